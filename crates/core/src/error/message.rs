//! The message for each fault that a schema can find. Both paths take theirs from here.
//!
//! What is *expected* never holds a document's own text, so it is safe to show for private data.

use super::describe::{LONGEST_LIST, some_of};
use super::{Error, ErrorKind, Printable, Quoted, counted};
use crate::graph::{Breach, Count, Id, Kind, NoVerdict, Node, Object, TextLimits, Violation};
use crate::json::{Found, JsonType, MAX_BYTES, MAX_DEPTH, MAX_EXPONENT_DIGITS, MAX_NUMBER_LEN};

/// In characters.
const LONGEST_PATTERN: usize = 200;
const LONGEST_HEAD: usize = 500;
const LONGEST_TAIL: usize = 200;

impl Error {
    /// For a scalar that `node` refuses. `outer` is that node, or a union that has it as a branch.
    #[cold]
    pub(crate) fn violated(
        violation: Violation,
        node: Node<'_>,
        outer: Node<'_>,
        found: Found<'_>,
    ) -> Self {
        let TextLimits { len, pattern, format } = node.text().unwrap_or(TextLimits::ANY);
        let source = pattern.map_or("", |it| it.source());
        let pattern = Printable::cut(source, LONGEST_PATTERN);
        let format = format.map(|it| it.to_string()).unwrap_or_default();
        match violation {
            Violation::WrongType => Self::wrong_type(outer, found),
            Violation::UnknownValue => {
                let error = Self::new(ErrorKind::UnknownValue, outer, found);
                match node.word_meant(found) {
                    // After a long list, nobody would see it.
                    near @ Some(_) if error.expected().len() > LONGEST_LIST / 2 => {
                        error.with_message(format!("unknown value {found}")).suggest(near)
                    }
                    near => error.suggest(near),
                }
            }
            Violation::Length => Self::length(len, found.as_text().unwrap_or_default()),
            Violation::Pattern => Self::new(
                ErrorKind::Pattern,
                format_args!("a string that matches {pattern}"),
                found,
            )
            .with_message(format!("{found} does not match {pattern}")),
            Violation::Unmatched(reason) => Self::unmatched(reason, source),
            Violation::Format => Self::new(ErrorKind::Format, format, found),
            Violation::NoSuchTime => Self::new(ErrorKind::Format, format, found)
                .with_hint(Some("there is no such day or time")),
            Violation::OutOfRange => Self::new(ErrorKind::OutOfRange, outer, found),
            Violation::NotMultiple => Self::new(ErrorKind::Rule, node.in_full(), found),
            Violation::IntegerLimit => {
                Self::integer_limit(matches!(node.kind(), Kind::Integer(it) if it.signed), found)
            }
            Violation::BadNumber => Self::bad_number(),
        }
    }

    #[cold]
    pub(crate) fn unmatched(reason: NoVerdict, pattern: &str) -> Self {
        let pattern = Printable::cut(pattern, LONGEST_PATTERN);
        match reason {
            NoVerdict::Engine => Self::unexplained(format_args!("could not compile {pattern}")),
            NoVerdict::Budget => {
                let expected =
                    format_args!("a string that takes at most the budget to match {pattern}");
                Self::new(ErrorKind::TooLarge, expected, "one that takes more than that")
            }
        }
    }

    /// Cuts the middle out of words that a schema has made too long. What was found, and any hint,
    /// are at the end.
    #[cold]
    pub(crate) fn abridged(&self) -> Self {
        let short = |text: &str| {
            let head = text.char_indices().nth(LONGEST_HEAD);
            match head.zip(text.char_indices().nth_back(LONGEST_TAIL)) {
                Some(((head, _), (tail, _))) if head < tail => {
                    format!("{} … {}", &text[..head], &text[tail..])
                }
                _ => text.to_owned(),
            }
        };
        let error = Self::new(self.kind(), short(self.expected()), self.found());
        error
            .with_message(short(self.message()))
            .with_pointer(self.pointer().to_owned())
            .with_location(self.location().cloned())
    }

    #[cold]
    pub(crate) fn bad_number() -> Self {
        let expected = format_args!(
            "a finite number of at most {MAX_NUMBER_LEN} characters, with at most {MAX_EXPONENT_DIGITS} digits in its exponent"
        );
        Self::new(ErrorKind::NumberLimit, expected, "another")
    }

    /// For a number on its way into a `Value`, or into a format that is not JSON.
    #[cold]
    pub(crate) fn inexact(found: Found<'_>) -> Self {
        let expected =
            "a number that a 64-bit integer or float holds, since only JSON text keeps any other";
        Self::new(ErrorKind::NumberLimit, expected, found)
    }

    #[cold]
    pub(crate) fn item_count(allowed: Count, found: usize) -> Self {
        let kind =
            if found < allowed.min { ErrorKind::TooFewItems } else { ErrorKind::TooManyItems };
        Self::new(kind, allowed.of("item"), counted(found, "item"))
    }

    #[cold]
    pub(crate) fn repeated_item(item: Found<'_>, first: usize) -> Self {
        let found = format_args!("{item} that repeats item {first}");
        Self::new(ErrorKind::RepeatedItem, "unique items", found)
    }

    #[cold]
    pub(crate) fn member_count(object: &Object, found: usize) -> Self {
        let too_few = found < object.count.min;
        let kind = if too_few { ErrorKind::TooFewMembers } else { ErrorKind::TooManyMembers };
        Self::new(kind, object.member_count(), counted(found, "member"))
    }

    /// `slip` is a name that an open object has instead.
    #[cold]
    pub(crate) fn missing_member(node: Node<'_>, name: &str, slip: Option<&str>) -> Self {
        let (object, value, slip) = (node.object(), node.value_of(name), slip.map(Quoted));
        Self::missing(name, &object.condition(), value.unwrap_or(node.at(Id::ANYTHING)))
            .with_hint(slip.map(|slip| format!("is {slip} a misspelling of it?")))
    }

    #[cold]
    pub(crate) fn missing_tag(union: Node<'_>) -> Self {
        let Kind::Tagged(tagged) = union.kind() else { return Self::unexplained("it has no tag") };
        Self::missing(&tagged.tag, "", union.at(tagged.words))
    }

    /// `node` is `outer` itself or one of its variants, and `is_there` says whether the document
    /// has one of its members.
    #[cold]
    pub(crate) fn unknown_member(
        outer: Node<'_>,
        node: Node<'_>,
        name: &str,
        is_there: &dyn Fn(&str) -> bool,
    ) -> Self {
        let object = node.object();
        let declared = object.members.iter().map(|member| Quoted(&member.name).to_string());
        let matched = object.patterns.iter().map(|it| format!("names that are {}", node.at(it.0)));
        let expected = match some_of(declared.chain(matched), "and") {
            names if names.is_empty() => "no members".to_owned(),
            names => format!("only {names}{}", object.condition()),
        };
        let unknown = format!("unknown member {}", Quoted(name));
        let message = format!("{unknown}; expected {expected}");
        let error = Self::new(ErrorKind::UnknownMember, expected, &unknown);
        // A member of another variant is no misspelling.
        let is_known = outer.objects().any(|variant| variant.object().member(name).is_some());
        match object.member_meant(name).filter(|_| !is_known) {
            Some(near) if !is_there(near) => error.with_message(unknown).suggest(Some(near)),
            near => {
                let is_surplus = near.is_some() || name.starts_with('$');
                error.with_message(message).with_hint(is_surplus.then_some("remove it"))
            }
        }
    }

    #[cold]
    pub(crate) fn misspelled_tag(tag: &str, name: &str) -> Self {
        let unknown = format!("unknown member {}", Quoted(name));
        Self::new(ErrorKind::UnknownMember, format_args!("the member {}", Quoted(tag)), &unknown)
            .with_message(unknown)
            .suggest(Some(tag))
    }

    #[cold]
    pub(crate) fn repeated_member(name: &str) -> Self {
        let found = format!("{} again", Quoted(name));
        Self::new(ErrorKind::RepeatedMember, "each member only once", found)
    }

    /// For a hand-written rule.
    #[cold]
    pub(crate) fn breached(Breach { pointer, expected, found }: Breach) -> Self {
        Self::new(ErrorKind::Rule, Printable::whole(&expected), Printable::cut(&found, 300))
            .with_pointer(pointer)
    }

    /// Says when it is that the schema asks for this, as in ` when the object has "card"`.
    #[cold]
    pub(crate) fn because(self, reason: &str) -> Self {
        let (expected, message) = (self.expected(), self.message());
        let message = match self.kind() {
            ErrorKind::MissingMember => match message.split_once("; ") {
                Some((missing, rest)) => format!("{missing}{reason}; {rest}"),
                None => format!("{message}{reason}"),
            },
            _ if message.contains(expected) => {
                message.replacen(expected, &format!("{expected}{reason}"), 1)
            }
            _ => format!("{message}, which the schema refuses{reason}"),
        };
        Self::new(self.kind(), format_args!("{expected}{reason}"), self.found())
            .with_message(message)
            .with_pointer(self.pointer().to_owned())
    }

    /// For bytes that are not text in this encoding.
    #[cold]
    pub(crate) fn bad_encoding(encoding: &str, bytes: &[u8]) -> Self {
        let found = match bytes {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] if encoding == "UTF-8" => {
                "the byte order mark of UTF-16"
            }
            _ => "a byte of another encoding",
        };
        Self::new(ErrorKind::Syntax, format_args!("{encoding} text"), found)
    }

    /// For a value that nests past [`MAX_DEPTH`].
    #[cold]
    pub fn too_deep() -> Self {
        let expected = format_args!("at most {MAX_DEPTH} levels of nesting");
        Self::new(ErrorKind::TooDeep, expected, "more")
    }

    /// For input past [`MAX_BYTES`].
    #[cold]
    pub fn too_large() -> Self {
        let expected = format_args!("at most {} MiB of input", MAX_BYTES >> 20);
        Self::new(ErrorKind::TooLarge, expected, "more")
    }

    /// For bad syntax, in the words of the parser that found it.
    #[cold]
    pub fn malformed(language: &str, reason: impl std::fmt::Display) -> Self {
        Self::new(ErrorKind::Syntax, language, "bad syntax")
            .with_message(format!("not valid {language}: {reason}"))
    }

    /// For a failure that no fault of the document accounts for. That would be a bug, and the
    /// refusal must stand all the same.
    #[cold]
    pub fn unexplained(failure: impl std::fmt::Display) -> Self {
        let failure = failure.to_string();
        let failure = Printable::cut(&failure, 300);
        Self::new(ErrorKind::Internal, "success, or a fault to report", &failure).with_message(
            format!(
                "a bug in agent-contracts or in a rule, and no fault of the document: {failure}"
            ),
        )
    }

    fn wrong_type(node: Node<'_>, found: Found<'_>) -> Self {
        let Found::Text(text) = found else {
            let noun = if matches!(found, Found::Number(_)) { "the number " } else { "" };
            return Self::new(ErrorKind::WrongType, node, format_args!("{noun}{found}"));
        };
        let encodes = |bracket, json_type| {
            text.trim_start().starts_with(bracket) && node.types.takes(json_type)
        };
        let is_encoded = encodes('{', JsonType::Object) || encodes('[', JsonType::Array);
        // The string may be the value in another form, with nothing to mark what is private in it.
        let found = match node.has_private_members() {
            true => "a string".to_owned(),
            false => format!("the string {found}"),
        };
        Self::new(ErrorKind::WrongType, node, found)
            .with_hint(is_encoded.then_some("was it encoded as JSON twice?"))
    }

    fn length(allowed: Count, text: &str) -> Self {
        let length = text.chars().count();
        let kind = if length < allowed.min { ErrorKind::TooShort } else { ErrorKind::TooLong };
        let found = match length {
            0 => "an empty string".to_owned(),
            _ => format!("{} in {}", counted(length, "character"), Quoted(text)),
        };
        Self::new(kind, allowed.of("character"), found)
    }

    fn integer_limit(signed: bool, found: Found<'_>) -> Self {
        let (min, max): (i128, i128) = match signed {
            true => (i64::MIN.into(), i64::MAX.into()),
            false => (0, u64::MAX.into()),
        };
        let expected = format_args!("an integer that fits in 64 bits ({min} to {max})");
        Self::new(ErrorKind::NumberLimit, expected, found)
    }

    fn missing(name: &str, condition: &str, value: Node<'_>) -> Self {
        let name = format!("member {}{condition}", Quoted(name));
        let (expected, message) = match value.is_free() {
            true => (format!("the {name}"), format!("missing {name}")),
            false => (format!("the {name}: {value}"), format!("missing {name}; expected {value}")),
        };
        Self::new(ErrorKind::MissingMember, expected, "no such member").with_message(message)
    }

    /// The same, with "did you mean ...?" if there is a near name.
    pub fn suggest(self, near: Option<&str>) -> Self {
        self.with_hint(near.map(|near| format!("did you mean {}?", Quoted(near))))
    }
}

#[cfg(all(test, feature = "patterns"))]
mod tests {
    use super::{Error, ErrorKind};
    use crate::graph::Backtracking;

    #[test]
    fn a_pattern_that_does_not_compile_is_no_fault_of_the_document() {
        let reason = Backtracking::checked("(").matches("a").unwrap_err();
        assert_eq!(Error::unmatched(reason, "(").kind(), ErrorKind::Internal);
    }
}
