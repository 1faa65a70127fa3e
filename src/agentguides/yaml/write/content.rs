//! YAML that is yet to be printed.

use agent_contracts_core::yaml::{Layout, Markup, Member, Scalar, Yaml};

/// Its styles are hints: the printer takes another where one cannot hold the value.
pub enum Content<'a> {
    Scalar(Scalar<'a>),
    Collection { is_mapping: bool, is_flow: bool, children: Vec<Entry<'a>> },
}

/// An item, or a key and its value.
pub type Entry<'a> = (Option<Content<'a>>, Content<'a>);

impl<'a> Content<'a> {
    /// The same data with no anchor, alias or merge key. Each scalar keeps its spelling, and so
    /// means to the runtime what it meant before.
    pub fn copy(yaml: &Yaml<'a>) -> Self {
        match &yaml.markup {
            Markup::Alias(target) => Self::copy(target),
            Markup::Scalar(scalar) => Self::Scalar(scalar.clone()),
            Markup::Collection(collection) => Self::Collection {
                is_mapping: collection.is_mapping,
                is_flow: collection.layout != Layout::Block,
                children: match collection.is_mapping {
                    true => yaml.members().iter().flatten().map(Self::copy_member).collect(),
                    false => {
                        collection.children.iter().map(|it| (None, Self::copy(&it.value))).collect()
                    }
                },
            },
        }
    }

    pub fn copy_member(member: &Member<'_, 'a>) -> Entry<'a> {
        (Some(Self::copy(member.key)), Self::copy(member.value))
    }
}
