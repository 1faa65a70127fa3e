//! One schema while it is being put together.

use crate::json::{Content, Entry, Found, Num, Tree};

pub type Json = Tree<'static>;

#[derive(Clone, Default, PartialEq)]
pub struct Sketch {
    /// The lines of its description.
    notes: Vec<String>,
    keywords: Vec<(&'static str, Json)>,
}

impl Sketch {
    pub fn typed(name: &'static str) -> Self {
        Self::default().with("type", text(name))
    }

    /// A union, with the branches of any bare union in it taken as its own.
    pub fn any_of(mut branches: Vec<Self>) -> Self {
        if branches.len() == 1 {
            return branches.remove(0);
        }
        let mut flat = Vec::new();
        for branch in branches {
            match (&branch.notes[..], &branch.keywords[..]) {
                ([], [("anyOf", Tree { content: Content::Array(inner), .. })]) => {
                    flat.extend_from_slice(inner);
                }
                _ => flat.push(branch.finish(true)),
            }
        }
        Self::default().with("anyOf", array(flat))
    }

    /// An object with these members, each with whether it is required.
    pub fn object(members: Vec<(&str, Json, bool)>, extra: Json) -> Self {
        let required = array(members.iter().filter(|it| it.2).map(|it| text(it.0)));
        let properties =
            object(members.into_iter().map(|(name, it, _)| Entry::new(name.to_owned(), it)));
        (Self::typed("object").with("properties", properties))
            .with("required", required)
            .with("additionalProperties", extra)
    }

    /// Gives an [`object`](Self::object) a required member before all its others.
    pub fn led_by(mut self, name: &str, schema: Json) -> Self {
        for (keyword, value) in &mut self.keywords {
            *value = match (*keyword, &value.content) {
                ("properties", Content::Object(rest)) => object(
                    [Entry::new(name.to_owned(), schema.clone())].into_iter().chain(rest.clone()),
                ),
                ("required", Content::Array(rest)) => {
                    array([text(name)].into_iter().chain(rest.clone()))
                }
                _ => continue,
            };
        }
        self
    }

    pub fn with(mut self, keyword: &'static str, value: impl Into<Option<Json>>) -> Self {
        self.keywords.extend(value.into().map(|value| (keyword, value)));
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
    pub fn finish(mut self, described_references: bool) -> Json {
        if self.notes.is_empty() {
            return object(self.keywords.into_iter().map(|(name, it)| Entry::new(name, it)));
        }
        if !described_references && matches!(self.keywords[..], [("$ref", _)]) {
            let bare = Self { notes: Vec::new(), keywords: self.keywords };
            self.keywords = vec![("anyOf", array([bare.finish(true)]))];
        }
        let description = Content::Text(std::mem::take(&mut self.notes).join("\n").into());
        self.keywords.insert(0, ("description", description.into()));
        self.finish(true)
    }
}

pub fn text(text: &str) -> Json {
    Content::Text(text.to_owned().into()).into()
}

pub fn number(number: Num) -> Json {
    scalar(Found::Number(number))
}

pub fn scalar(found: Found<'_>) -> Json {
    match found {
        Found::Text(word) => text(word),
        Found::Bool(value) => Content::Bool(value).into(),
        Found::Number(value) => Content::Number(Some(value)).into(),
        _ => Content::Null.into(),
    }
}

pub fn array<'a>(items: impl IntoIterator<Item = Tree<'a>>) -> Tree<'a> {
    Content::Array(items.into_iter().collect()).into()
}

pub fn object<'a>(entries: impl IntoIterator<Item = Entry<'a>>) -> Tree<'a> {
    Content::Object(entries.into_iter().collect()).into()
}
