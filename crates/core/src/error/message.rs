//! The message for each fault that a schema can find. Both paths take theirs from here.
//!
//! What is *expected* never holds a document's own text, so it is safe to show for private data.

use super::{Error, ErrorKind, Printable, Quoted, counted};
use crate::json::{Content, Found, JsonType, MAX_BYTES, MAX_DEPTH};
use crate::shape::{Breach, Cause, Count, Flaw, Object, Shape};

#[doc(hidden)]
impl Error {
    /// For a value that `shape` refuses.
    #[cold]
    pub fn flawed(flaw: Flaw, shape: &Shape, found: Found<'_>) -> Self {
        match flaw {
            Flaw::WrongType => Self::wrong_type(shape, found),
            Flaw::UnknownValue => {
                let near = shape.branch(found.json_type()).and_then(|it| it.word_meant(found));
                Self::new(ErrorKind::UnknownValue, shape, found).suggest(near)
            }
            Flaw::Length(allowed) => Self::length(allowed, found.as_text().unwrap_or_default()),
            Flaw::Pattern(source) => {
                Self::new(ErrorKind::Pattern, format_args!("a string that matches {source}"), found)
                    .with_message(format!("{found} does not match {source}"))
            }
            Flaw::Format(format) => Self::new(ErrorKind::Format, format, found),
            Flaw::NoSuchTime(format) => Self::new(ErrorKind::Format, format, found)
                .with_hint(Some("there is no such day or time")),
            Flaw::OutOfRange => Self::new(ErrorKind::OutOfRange, shape, found),
            Flaw::IntegerLimit { signed } => Self::integer_limit(signed, found),
            Flaw::NotFinite => {
                Self::new(ErrorKind::NumberLimit, "a number that a 64-bit float can hold", found)
            }
            Flaw::NoVariant => Self::new(ErrorKind::UnknownValue, shape, found),
            Flaw::Demand => Self::demanded(shape, found),
        }
    }

    #[cold]
    pub fn item_count(allowed: Count, found: usize) -> Self {
        let kind =
            if found < allowed.min { ErrorKind::TooFewItems } else { ErrorKind::TooManyItems };
        Self::new(kind, allowed.of("item"), counted(found, "item"))
    }

    #[cold]
    pub fn repeated_item(item: Found<'_>, first: usize) -> Self {
        let found = format_args!("{item} that repeats item {first}");
        Self::new(ErrorKind::RepeatedItem, "unique items", found)
    }

    #[cold]
    pub fn member_count(object: &Object, found: usize) -> Self {
        let too_few = found < object.count.min;
        let kind = if too_few { ErrorKind::TooFewMembers } else { ErrorKind::TooManyMembers };
        Self::new(kind, object.member_count(), counted(found, "member"))
    }

    /// `undeclared` are the names that an open object has instead, one of which may be a slip.
    #[cold]
    pub fn missing_member<'a>(
        object: &Object,
        name: &str,
        undeclared: impl Iterator<Item = &'a str>,
    ) -> Self {
        let value = object.shape_of(name).unwrap_or(&Shape::Object(Object::CLOSED));
        let slip = object.misspelling(name, undeclared).map(Quoted);
        Self::missing(name, &object.condition(), value)
            .with_hint(slip.map(|slip| format!("is {slip} a misspelling of it?")))
    }

    #[cold]
    pub fn missing_tag(tag: &str, words: &'static [Found<'static>]) -> Self {
        Self::missing(tag, "", &Shape::Choice(words))
    }

    /// `object` is `shape` itself or one of its variants, and `is_there` says whether the document
    /// has one of its members.
    #[cold]
    pub fn unknown_member(
        shape: &Shape,
        object: &Object,
        name: &str,
        is_there: &dyn Fn(&str) -> bool,
    ) -> Self {
        let expected = match object.members {
            [] => "no members".to_owned(),
            _ => format!("only {}{}", object.member_names(), object.condition()),
        };
        let unknown = format!("unknown member {}", Quoted(name));
        let message = format!("{unknown}; expected {expected}");
        let error = Self::new(ErrorKind::UnknownMember, expected, &unknown);
        // A member of another variant is no misspelling.
        let variants = shape.branch(JsonType::Object).map_or(&[][..], Shape::objects);
        let is_known = variants.iter().any(|variant| variant.member(name).is_some());
        match object.member_meant(name).filter(|_| !is_known) {
            Some(near) if !is_there(near) => error.with_message(unknown).suggest(Some(near)),
            near => {
                let is_surplus = near.is_some() || name.starts_with('$');
                error.with_message(message).with_hint(is_surplus.then_some("remove it"))
            }
        }
    }

    #[cold]
    pub fn misspelled_tag(tag: &str, name: &str) -> Self {
        let unknown = format!("unknown member {}", Quoted(name));
        Self::new(ErrorKind::UnknownMember, format_args!("the member {}", Quoted(tag)), &unknown)
            .with_message(unknown)
            .suggest(Some(tag))
    }

    #[cold]
    pub fn repeated_member(name: &str) -> Self {
        let found = format!("{} again", Quoted(name));
        Self::new(ErrorKind::RepeatedMember, "each member only once", found)
    }

    /// For a rule that `object` breaks.
    #[cold]
    pub fn breached(object: &Object, breach: &Breach) -> Self {
        let error = match &breach.cause {
            Cause::Worded { expected, found } => {
                Self::new(ErrorKind::Rule, Printable::whole(expected), Printable::cut(found, 300))
            }
            Cause::MemberCount(found) => Self::member_count(object, *found),
            Cause::DeclaredInExtra(name) => Self::repeated_member(name)
                .with_hint(Some("it has a field, so it cannot be in `extra`")),
        };
        error.with_pointer(breach.pointer.clone())
    }

    /// For a generated rule of a value that is no object.
    #[cold]
    pub fn unkept(breach: &Breach) -> Self {
        Self::breached(&Object::CLOSED, breach)
    }

    /// For bytes that are not text in this encoding.
    #[cold]
    pub fn bad_encoding(encoding: &str, bytes: &[u8]) -> Self {
        let found = match bytes {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] if encoding == "UTF-8" => {
                "the byte order mark of UTF-16"
            }
            _ => "a byte of another encoding",
        };
        Self::new(ErrorKind::Syntax, format_args!("{encoding} text"), found)
    }

    #[cold]
    pub fn too_deep() -> Self {
        let expected = format_args!("at most {MAX_DEPTH} levels of nesting");
        Self::new(ErrorKind::TooDeep, expected, "more")
    }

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

    fn demanded(shape: &Shape, found: Found<'_>) -> Self {
        let (node, mut shape) = (Content::from(found).into(), Some(shape));
        let mut breach = None;
        // The innermost rule is the first to be judged.
        while let Some(Shape::Either(either)) = shape.and_then(|it| it.branch(found.json_type())) {
            breach = either.demands.iter().find_map(|demand| demand.breach(&node)).or(breach);
            let mut branches = either.taking(found.json_type()).map(|(_, branch)| branch);
            shape = branches.next().filter(|_| branches.next().is_none());
        }
        breach.map_or_else(|| Self::unexplained("no rule is broken"), |it| Self::unkept(&it))
    }

    fn wrong_type(shape: &Shape, found: Found<'_>) -> Self {
        let Found::Text(text) = found else {
            let noun = if matches!(found, Found::Number(_)) { "the number " } else { "" };
            return Self::new(ErrorKind::WrongType, shape, format_args!("{noun}{found}"));
        };
        let encodes = |bracket, json_type| {
            text.trim_start().starts_with(bracket) && shape.branch(json_type).is_some()
        };
        let is_encoded = encodes('{', JsonType::Object) || encodes('[', JsonType::Array);
        // The string may be the value in another form, with nothing to mark what is private in it.
        let found = match shape.has_private_members() {
            true => "a string".to_owned(),
            false => format!("the string {found}"),
        };
        Self::new(ErrorKind::WrongType, shape, found)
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
        let expected = format_args!(
            "an integer that fits in 64 bits ({min} to {max}), in plain digits from 2^53 on"
        );
        Self::new(ErrorKind::NumberLimit, expected, found)
    }

    fn missing(name: &str, condition: &str, value: &Shape) -> Self {
        let name = Quoted(name);
        let expected = format_args!("the member {name}{condition}: {value}");
        Self::new(ErrorKind::MissingMember, expected, "no such member")
            .with_message(format!("missing member {name}{condition}; expected {value}"))
    }

    pub fn suggest(self, near: Option<&str>) -> Self {
        self.with_hint(near.map(|near| format!("did you mean {}?", Quoted(near))))
    }
}
