//! Holds a finished schema to a provider's limits on size.

use super::dialect::{Measure, Provider};
use crate::error::{Error, ErrorKind};
use crate::json::JsonView;
use std::collections::HashMap;

/// From here on, OpenAI limits the text of one `enum` too.
const LONG_ENUM: usize = 250;

pub fn check(schema: &JsonView, provider: Provider) -> Result<(), Error> {
    for &(measure, most) in provider.dialect().limits {
        let found = Meter { root: schema, measure, known: HashMap::from([("#", 0)]) }.of(schema);
        if found > most {
            let expected =
                format_args!("a schema within {provider}'s limit of {most} {}", noun(measure));
            return Err(Error::new(ErrorKind::TooLarge, expected, found));
        }
    }
    Ok(())
}

struct Meter<'a> {
    root: &'a JsonView,
    measure: Measure,
    /// The measure of each definition, by the reference to it. One that is being measured has 0.
    known: HashMap<&'a str, usize>,
}

impl<'a> Meter<'a> {
    fn of(&mut self, schema: &'a JsonView) -> usize {
        if let Some((reference, target)) = self.target(schema) {
            // Anthropic does not say that a shared definition counts once, so each use counts.
            let each_use = matches!(
                self.measure,
                Measure::OptionalMembers | Measure::UnionMembers | Measure::Levels
            );
            if let Some(&known) = self.known.get(reference) {
                return if each_use { known } else { 0 };
            }
            self.known.insert(reference, 0);
            let name = reference.rsplit('/').next().unwrap_or_default();
            let own = if let Measure::Characters = self.measure { name.len() } else { 0 };
            let found = own + self.of(target);
            self.known.insert(reference, found);
            return found;
        }
        let own = self.own(schema);
        let members = schema["properties"].members().map(|(_, member)| member);
        let others = ["items", "additionalProperties"].map(|keyword| schema.get(keyword));
        let inner = members.chain(schema["anyOf"].items()).chain(others.into_iter().flatten());
        let measure = self.measure;
        let inner = inner.map(|it| self.of(it));
        match measure {
            Measure::Levels => own + inner.max().unwrap_or(0),
            Measure::LongEnumCharacters => inner.fold(own, usize::max),
            _ => inner.fold(own, usize::saturating_add),
        }
    }

    /// The measure of a schema, apart from those inside it.
    fn own(&self, schema: &'a JsonView) -> usize {
        let (members, values) = (&schema["properties"], &schema["enum"]);
        let length = |text: &str| text.chars().count();
        let enum_text = || values.items().filter_map(JsonView::as_str).map(length).sum();
        let is_union = |&(_, member): &(_, &'a JsonView)| {
            self.target(member).map_or(member, |(_, target)| target).get("anyOf").is_some()
        };
        match self.measure {
            Measure::Members => members.len(),
            Measure::OptionalMembers => members.len() - schema["required"].len(),
            Measure::UnionMembers => members.members().filter(is_union).count(),
            Measure::Levels => usize::from(members.is_object()),
            Measure::EnumValues => values.len(),
            Measure::Characters => {
                members.members().map(|(name, _)| length(name)).fold(enum_text(), |a, b| a + b)
            }
            Measure::LongEnumCharacters if values.len() > LONG_ENUM => enum_text(),
            Measure::LongEnumCharacters => 0,
        }
    }

    fn target(&self, schema: &'a JsonView) -> Option<(&'a str, &'a JsonView)> {
        let reference = schema["$ref"].as_str()?;
        Some((reference, self.root.pointer(reference.strip_prefix('#')?)?))
    }
}

fn noun(measure: Measure) -> &'static str {
    match measure {
        Measure::Members => "members",
        Measure::OptionalMembers => "optional members",
        Measure::UnionMembers => "members of a union type",
        Measure::Levels => "levels of objects",
        Measure::EnumValues => "enum values",
        Measure::Characters => "characters in names and enum values",
        Measure::LongEnumCharacters => "characters in one long enum",
    }
}
