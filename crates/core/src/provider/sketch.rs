//! One schema while it is being put together.

use crate::json::{Found, JsonValue};

#[derive(Clone, Default, PartialEq)]
pub struct Sketch {
    /// The lines of its description.
    notes: Vec<String>,
    keywords: Vec<(&'static str, JsonValue)>,
}

impl Sketch {
    pub fn typed(name: &'static str) -> Self {
        Self::default().with("type", name)
    }

    /// A union, with the branches of any bare union in it taken as its own.
    pub fn any_of(mut branches: Vec<Self>) -> Self {
        if branches.len() == 1 {
            return branches.remove(0);
        }
        let mut flat = Vec::new();
        for branch in branches {
            match (&branch.notes[..], &branch.keywords[..]) {
                ([], [("anyOf", inner)]) => flat.extend(inner.items().map(JsonValue::from)),
                _ => flat.push(branch.finish(true)),
            }
        }
        Self::default().with("anyOf", flat)
    }

    /// An object with these members, each with whether it is required.
    pub fn object(members: Vec<(&str, JsonValue, bool)>, extra: JsonValue) -> Self {
        let required = JsonValue::from_iter(members.iter().filter(|it| it.2).map(|it| it.0));
        let properties = JsonValue::object(members.into_iter().map(|(name, it, _)| (name, it)));
        (Self::typed("object").with("properties", properties))
            .with("required", required)
            .with("additionalProperties", extra)
    }

    /// Gives an [`object`](Self::object) a required member before all its others.
    pub fn led_by(mut self, name: &str, schema: JsonValue) -> Self {
        for (keyword, value) in &mut self.keywords {
            *value = match *keyword {
                "properties" => {
                    JsonValue::object([(name, &*schema)].into_iter().chain(value.members()))
                }
                "required" => [&*JsonValue::from(name)].into_iter().chain(value.items()).collect(),
                _ => continue,
            };
        }
        self
    }

    /// Adds a keyword, unless its value is `None`.
    pub fn with(mut self, keyword: &'static str, value: impl Into<JsonValue>) -> Self {
        let value = Some(value.into()).filter(|it| it.found() != Found::Null);
        self.keywords.extend(value.map(|value| (keyword, value)));
        self
    }

    pub fn has(&self, keyword: &str) -> bool {
        self.keywords.iter().any(|(name, _)| *name == keyword)
    }

    /// Adds a line to the description, unless it is empty or there already.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        let note = note.into();
        if !note.is_empty() && !self.notes.contains(&note) {
            self.notes.push(note);
        }
        self
    }

    /// Like [`note`](Self::note), for what should be read first.
    pub fn about(mut self, description: &str) -> Self {
        let notes = std::mem::take(&mut self.notes);
        notes.into_iter().fold(self.note(description), Self::note)
    }

    /// Says what the keywords could not.
    pub fn must_be(self, words: Option<impl std::fmt::Display>) -> Self {
        self.note(words.map(|it| format!("Must be {it}.")).unwrap_or_default())
    }

    /// Lets the value be `null` too. The description moves out to cover both.
    pub fn or_null(mut self) -> Self {
        let notes = std::mem::take(&mut self.notes);
        Self { notes, ..Self::any_of(vec![self, Self::typed("null")]) }
    }

    /// Where nothing may stand beside `$ref`, a described one goes in a union of its own.
    pub fn finish(mut self, described_references: bool) -> JsonValue {
        if self.notes.is_empty() {
            return JsonValue::object(self.keywords);
        }
        if !described_references && matches!(self.keywords[..], [("$ref", _)]) {
            let bare = Self { notes: Vec::new(), keywords: self.keywords };
            self.keywords = vec![("anyOf", vec![bare.finish(true)].into())];
        }
        let description = std::mem::take(&mut self.notes).join("\n");
        self.keywords.insert(0, ("description", description.into()));
        self.finish(true)
    }
}
