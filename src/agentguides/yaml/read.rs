//! YAML to the same positioned tree that JSON gives.

use crate::agentguides::Frontmatter;
use crate::{Error, ErrorKind, MAX_BYTES, MAX_DEPTH};
use agent_contracts_core::__private::Printable;
use agent_contracts_core::__private::{Content, Entry, Locator, Node, Span};
use agent_contracts_core::__private::{Found, JsonType, Model, Num, Place, Segment, Shape};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, NonFiniteFloatPolicy, Spanned, UserMessageFormatter};
use serde_saphyr::{Error as YamlError, MessageFormatter};
use std::ops::Range;
use std::{fmt, thread};

/// Both are far more than a step needs, and few enough that an alias bomb is refused at once.
const MAX_NODES: usize = 100_000;
const MAX_ALIASED: usize = 10_000;

/// serde-saphyr recurses, with frames so large in a debug build that [`MAX_DEPTH`] levels overflow
/// a thread's usual 2 MiB. This many are safe anywhere, and no real step has more.
const SHALLOW: usize = 16;
const DEEP_STACK_BYTES: usize = 32 << 20;

/// Reads the part of `text` that is YAML. Positions count from the start of `text`.
///
/// Repeated keys are kept, to be reported with every other fault, and with a pointer.
pub fn read(text: &str, yaml: Range<usize>) -> Result<Node<'static>, Error> {
    let mut root = parse(text, yaml.clone(), DuplicateKeyPolicy::PassThrough)?;
    settle(&mut root, &Place::root(Frontmatter::SHAPE), text, yaml.start);
    Ok(root)
}

/// Refuses a repeated key in a mapping that is merged in, which [`read`] never gets to see.
pub fn check_merges(text: &str, yaml: Range<usize>) -> Result<(), Error> {
    if text[yaml.clone()].contains("<<") {
        parse(text, yaml, DuplicateKeyPolicy::Error)?;
    }
    Ok(())
}

/// What to tell the author of a value of the wrong type, where YAML itself is the likely cause.
pub fn hint(shape: &Shape, node: &Node<'_>) -> Option<&'static str> {
    let wants = |json_type| shape.branch(json_type).is_some();
    let has_leading_zero = |text: &str| {
        let digits = text.trim_start_matches(['+', '-']);
        digits.len() > 1 && digits.starts_with('0') && digits.bytes().all(|it| it.is_ascii_digit())
    };
    match node.found() {
        Found::Null => Some("where nothing is written, YAML reads null"),
        Found::Text(text) if wants(JsonType::Number) && has_leading_zero(text) => {
            Some("remove the leading zero, which YAML readers disagree on")
        }
        Found::Text(_) | Found::Array => None,
        _ => wants(JsonType::Text).then_some("quote it to make it a string"),
    }
}

fn parse(
    text: &str,
    yaml: Range<usize>,
    repeats: DuplicateKeyPolicy,
) -> Result<Node<'static>, Error> {
    let attempt = |max_depth| {
        let options = serde_saphyr::options! {
            strict_booleans: true,
            leading_zero_numbers_as_strings: true,
            duplicate_keys: repeats,
            non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
            reject_unsupported_tags: true,
            with_snippet: false,
            alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MAX_ALIASED },
            budget: serde_saphyr::budget! {
                max_nodes: MAX_NODES,
                max_depth: max_depth,
                max_total_scalar_bytes: MAX_BYTES,
                max_recorded_anchor_bytes: MAX_BYTES,
                enforce_alias_anchor_ratio: false,
            },
        };
        let root = serde_saphyr::from_str_with_options(&text[yaml.clone()], options);
        root.map(node).map_err(|error| refusal(&error, text, yaml.start))
    };
    match attempt(SHALLOW) {
        Err(error) if error.kind() == ErrorKind::TooDeep => thread::scope(|scope| {
            let roomy = thread::Builder::new().stack_size(DEEP_STACK_BYTES);
            let deep =
                roomy.spawn_scoped(scope, || attempt(MAX_DEPTH)).map_err(Error::unexplained)?;
            deep.join().unwrap_or(Err(error))
        }),
        result => result,
    }
}

/// Moves positions to count from the top of the file, and reads YAML 1.1's booleans.
fn settle(node: &mut Node<'_>, place: &Place, text: &str, offset: usize) {
    let moved = |span: Span| Span::from(span.range().start + offset..span.range().end + offset);
    node.span = moved(node.span);
    match &mut node.content {
        Content::Text(word) if matches!(place.shapes[..], [Shape::Bool, ..]) => {
            if let Some(value) = old_boolean(word).filter(|_| is_plain(text, node.span, word)) {
                node.content = Content::Bool(value);
            }
        }
        Content::Array(items) => {
            let place = place.enter(Segment::Item(0));
            items.iter_mut().for_each(|item| settle(item, &place, text, offset));
        }
        Content::Object(entries) => {
            for Entry { name, name_span, value } in entries {
                *name_span = moved(*name_span);
                settle(value, &place.enter(Segment::Member(name)), text, offset);
            }
        }
        _ => {}
    }
}

fn old_boolean(word: &str) -> Option<bool> {
    match word {
        "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true),
        "no" | "No" | "NO" | "off" | "Off" | "OFF" => Some(false),
        _ => None,
    }
}

/// Whether the word has no quotes, tag or block header to make it a string. The parser does not say.
fn is_plain(text: &str, span: Span, word: &str) -> bool {
    let before = text.get(..span.range().start).unwrap_or_default().split_whitespace().next_back();
    text.get(span.range()) == Some(word)
        && !before.is_some_and(|it| it.starts_with(['!', '|', '>']))
}

fn refusal(error: &YamlError, text: &str, offset: usize) -> Error {
    let reason = UserMessageFormatter.format_message(error.original_error());
    let fault = match (error.budget_breach(), error.original_error()) {
        (Some(BudgetBreach::Depth { .. }), _) => Error::too_deep(),
        // The scanner reads ahead through brackets, and so meets its own limit before the budget's.
        _ if reason == "recursion limit exceeded" => Error::too_deep(),
        (Some(_), _) | (_, YamlError::AliasReplayLimitExceeded { .. }) => {
            let expected = format_args!(
                "YAML of at most {MAX_NODES} nodes, {MAX_ALIASED} of them from aliases, and 16 MiB"
            );
            Error::new(ErrorKind::TooLarge, expected, "more")
        }
        (_, YamlError::DuplicateMappingKey { key, .. }) => {
            Error::repeated_member(key.as_deref().unwrap_or_default())
        }
        _ => Error::malformed("YAML", Printable::cut(&reason, 200)).with_hint(Some(
            "check the indentation, and quote any text that has \": \" in it or starts with a symbol",
        )),
    };
    // The parser's errors count characters, where its values count bytes.
    let characters = error.location().map_or(0, |location| location.span().offset() as usize);
    let within = text[offset..].char_indices().nth(characters).map_or(0, |(index, _)| index);
    fault.with_location(Some(Locator::new(text.as_bytes()).at(offset + within)))
}

/// A value whose parts are nodes already.
struct Parsed(Content<'static>);

fn node(content: Spanned<Parsed>) -> Node<'static> {
    // Through an alias, only the place where such a word was written shows whether it is plain.
    let is_word = matches!(&content.value.0, Content::Text(word) if old_boolean(word).is_some());
    let location = if is_word { content.defined } else { content.referenced };
    Node { span: span(location), content: content.value.0 }
}

fn span(location: serde_saphyr::Location) -> Span {
    let span = location.span();
    let [start, length] = [span.byte_offset(), span.byte_len()].map(|it| it.unwrap_or(0) as usize);
    (start..start + length).into()
}

impl<'de> Deserialize<'de> for Parsed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ParsedVisitor).map(Self)
    }
}

struct ParsedVisitor;

impl<'de> Visitor<'de> for ParsedVisitor {
    type Value = Content<'static>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that JSON can hold")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Content::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Self::Value, E> {
        Ok(Content::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Self::Value, E> {
        Ok(Content::Number(Some(Num::Unsigned(value))))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Self::Value, E> {
        Ok(Content::Number(Some(Num::Signed(value))))
    }

    fn visit_u128<E>(self, value: u128) -> Result<Self::Value, E> {
        Ok(Content::Number(Num::parse(&value.to_string())))
    }

    fn visit_i128<E>(self, value: i128) -> Result<Self::Value, E> {
        Ok(Content::Number(Some(Num::from_i128(value))))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Self::Value, E> {
        Ok(Content::Number(Num::from_f64(value)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Content::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = seq.next_element()? {
            items.push(node(item));
        }
        Ok(Content::Array(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(name) = map.next_key::<Spanned<String>>()? {
            let (name_span, mut value) = (span(name.referenced), node(map.next_value()?));
            if matches!(value.content, Content::Null) && value.span.range().is_empty() {
                // Nothing was written, so the parser's position is that of whatever comes next.
                value.span = name_span;
            }
            entries.push(Entry { name: name.value.into(), name_span, value });
        }
        Ok(Content::Object(entries.into()))
    }
}
