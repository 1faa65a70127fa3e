//! Reads a schema's keywords as its draft means them, and accounts for every one.

use super::derived::OWN_WORDS;
use super::draft::{Dialect, Draft};
use super::fragment::Fragment;
use super::vocabulary::{
    self, COMMON_FORMATS, COMMON_KEYWORDS, Keyword, OPENAPI_FORMATS, OPENAPI_KEYWORDS, Operand,
    Role, SimpleType, integer_size,
};
use crate::error::{Error, Result, WarningKind};
use agent_contracts_core::json::{Found, Num};
use agent_contracts_core::message::meant;

impl<'a> Fragment<'a> {
    /// What stands for the keyword that 2020-12 calls `name`, if that has any effect here.
    pub fn keyword(self, name: &str) -> Option<Self> {
        self.inner(self.effective().iter().find(|it| it.0.name == name)?.1)
    }

    /// The items or the members of a keyword's value.
    pub fn operands(self, name: &str) -> impl Iterator<Item = Self> + Clone + use<'a> {
        self.keyword(name).into_iter().flat_map(Self::children)
    }

    /// Those that have an effect, in the order of the file, by their names in 2020-12.
    pub fn keywords(self) -> impl Iterator<Item = (&'static str, Self)> {
        self.roles().map(|(keyword, value)| (keyword.name, value))
    }

    /// Whether the schema itself limits a value of this type, or with `None` of any, apart from the
    /// schemas that it brings in.
    pub fn constrains(self, simple: Option<SimpleType>) -> bool {
        self.asserting().any(|it| match (it.role, simple) {
            (Role::Constraint(only), Some(simple)) => only == Some(simple.json_type()),
            (role, _) => matches!(role, Role::Constraint(_)),
        })
    }

    /// Whether each keyword is one of `allowed`, or an annotation.
    pub fn has_only(self, allowed: &[&str]) -> bool {
        self.found() == Found::Object && self.asserting().all(|it| allowed.contains(&it.name))
    }

    /// The schemas directly inside this one, under any standard keyword.
    pub fn subschemas(self) -> Vec<Self> {
        self.subschemas_under(|_| true)
    }

    /// Those of the keywords that are wanted.
    pub fn subschemas_under(self, is_wanted: impl Fn(&str) -> bool) -> Vec<Self> {
        let inner = |(keyword, value): (Keyword, Self)| match keyword.operand {
            Operand::Schema => vec![value],
            Operand::SchemaList | Operand::SchemaMap | Operand::Dependents => {
                value.children().collect()
            }
            _ => Vec::new(),
        };
        let wanted = self.roles().filter(|(keyword, _)| is_wanted(keyword.name));
        wanted.flat_map(inner).filter(|it| it.is_a(Operand::Schema)).collect()
    }

    /// The values of its `oneOf` and its `anyOf`.
    pub fn unions(self) -> impl Iterator<Item = Self> {
        ["oneOf", "anyOf"].into_iter().filter_map(move |name| self.keyword(name))
    }

    /// The outermost schema that has this one in an `allOf`, or else itself.
    pub fn with_siblings(self) -> Self {
        let list =
            self.parent().filter(|list| list.key() == "allOf" && list.found() == Found::Array);
        list.and_then(Self::parent).map_or(self, Self::with_siblings)
    }

    /// The schema that has this one as a part or a branch, for the same value.
    pub fn outer_schema(self) -> Option<Self> {
        match self.parent()? {
            list if list.found() == Found::Array
                && matches!(list.key(), "allOf" | "anyOf" | "oneOf") =>
            {
                list.parent()
            }
            outer if matches!(self.key(), "then" | "else") && outer.keyword("if").is_some() => {
                Some(outer)
            }
            _ => None,
        }
    }

    /// A member that its draft gives no meaning, where it would have effect as a keyword.
    pub fn extension(self, name: &str) -> Option<Self> {
        self.child(name).filter(|_| self.value().nullable.is_none() && !self.has_lone_ref())
    }

    /// Whether the items that its `contains` finds count as evaluated.
    pub fn evaluates_by_contains(self) -> bool {
        self.draft() >= Draft::Of2020 && self.keyword("contains").is_some()
    }

    pub fn is_openapi_document(self) -> bool {
        self.own_file().is_document && self.at.index == self.own_file().root
    }

    /// Refuses a schema with a keyword that is not well formed. Gives a warning about each keyword
    /// or format that constrains nothing though it might seem to.
    pub fn account(self, is_declared: impl Fn(&str) -> bool) -> Result<Vec<(WarningKind, Error)>> {
        if !self.is_a(Operand::Schema) {
            return Err(self.error(format!("expected {}", Operand::Schema.describe())));
        }
        if let Some((keyword, value)) = self.roles().find(|(keyword, it)| !it.is_a(keyword.operand))
        {
            let error = value.error(format!("expected {}", keyword.operand.describe()));
            return Err(match (keyword.name, value.found()) {
                ("required", Found::Bool(true)) => error.with_advice(format_args!(
                    r#"remove this, and write "required": [{}] beside the "properties" that have the member"#,
                    Found::Text(self.key()),
                )),
                ("required", Found::Bool(false)) => error.with_advice("remove this, since a member is optional anyway"),
                _ => error,
            });
        }
        let idle =
            self.children().filter(|it| self.meaning(it.key()).is_none() && !is_declared(it.key()));
        Ok(idle
            .filter_map(|it| self.doubt(it.key()).map(|(doubt, words)| (doubt, it.error(words))))
            .collect())
    }

    /// Refuses a file that was surely given by mistake, and would accept anything.
    pub(super) fn check_is_a_schema(self) -> Result<()> {
        let is_known =
            |it: &Self| vocabulary::keyword(it.key()).is_some() || it.key().starts_with("x-");
        let (known, unknown): (Vec<_>, Vec<_>) = self.written().partition(is_known);
        let names_draft = self.child("$schema").and_then(|it| Draft::of(it.as_str()?)).is_some();
        // Such as the `name` and the `version` of a package.
        let is_ill_formed = |(keyword, value): &(Keyword, Self)| !value.is_a(keyword.operand);
        let (ill_formed, is_openapi) =
            (self.roles().filter(is_ill_formed).count(), self.is_openapi());
        let is_mostly_unknown =
            self.found() == Found::Object && unknown.len() + 2 * ill_formed > known.len();
        // `{"name": "string"}` was meant as one, and each of its members gets a warning.
        let names_type =
            |it: &Self| SimpleType::ALL.iter().any(|ty| it.as_str() == Some(ty.keyword()));
        let is_meant = names_draft || is_openapi || unknown.iter().all(names_type);
        match unknown.first() {
            Some(first) if is_mostly_unknown && !is_meant && !self.says_something() => {
                Err(self.error(format_args!(
                    "this is not a JSON Schema: nothing in it constrains anything, and most of its keys, \
                     such as {}, are no keywords",
                    Found::Text(first.key()),
                )))
            }
            _ => Ok(()),
        }
    }

    /// Whether it has a keyword that is well formed, and is more than a label.
    pub(super) fn says_something(self) -> bool {
        self.roles().any(|(keyword, value)| {
            let is_empty = matches!(value.found(), Found::Object | Found::Array)
                && value.children().next().is_none();
            let matters = keyword.role != Role::Annotation || keyword.operand == Operand::SchemaMap;
            matters && value.is_a(keyword.operand) && !is_empty
        })
    }

    fn roles(self) -> impl Iterator<Item = (Keyword, Self)> {
        self.effective()
            .iter()
            .filter_map(move |&(keyword, index)| Some((keyword, self.inner(index)?)))
    }

    /// The keywords that can refuse a value.
    fn asserting(self) -> impl Iterator<Item = Keyword> {
        let is_idle = |(keyword, value): &(Keyword, Self)| {
            keyword.role == Role::Annotation
                || keyword.name.starts_with("unevaluated") && value.is(true)
        };
        self.roles().filter(move |it| !is_idle(it)).map(|(keyword, _)| keyword)
    }

    pub(super) fn effective(self) -> &'a [(Keyword, u32)] {
        self.value().keywords.get_or_init(|| {
            let members = self.as_written().written().filter(|_| self.found() == Found::Object);
            let all = members.filter_map(|it| self.as_written().meaning(it.key()));
            let mut all = Vec::from_iter(all.map(|(keyword, value)| (keyword, value.at.index)));
            // A nullable schema keeps its annotations, and its twin has the rest.
            if self.value().nullable.is_some() || self.is_twin() {
                all.retain(|(keyword, _)| (keyword.role == Role::Annotation) != self.is_twin());
                all.extend(vocabulary::keyword("anyOf").zip(self.value().nullable));
            }
            all
        })
    }

    /// The keyword that is written `key` here, and its value, if it has any effect.
    fn meaning(self, key: &str) -> Option<(Keyword, Self)> {
        let (draft, value) = (self.draft(), self.child(key)?);
        let is_tuple = || self.child("items").is_some_and(|it| it.found() == Found::Array);
        let (name, value) = match key {
            "items" if is_tuple() => ("prefixItems", value),
            "additionalItems" if is_tuple() => ("items", value),
            "prefixItems" if is_tuple() => return None,
            "required" if self.is_swagger() && self.child("in").is_some() => return None,
            "type" if self.is_swagger() && value.as_str() == Some("file") => return None,
            _ if key == OWN_WORDS.name && self.is_derived() => return Some((OWN_WORDS, value)),
            "exclusiveMinimum" | "exclusiveMaximum" if value.is(false) => return None,
            "exclusiveMinimum" if value.is(true) => (key, self.child("minimum")?),
            "exclusiveMaximum" if value.is(true) => (key, self.child("maximum")?),
            "id" if draft == Draft::Four => ("$id", value),
            "$id" if draft <= Draft::Four => return None,
            _ => (key, value),
        };
        let keyword = vocabulary::keyword(name)?;
        let is_void = match keyword.role {
            Role::Annotation if name != "$id" => !value.is_a(keyword.operand),
            _ => self.has_lone_ref() && name != "$ref",
        };
        let is_checked = |(format, since)| {
            value.as_str() == Some(format) && (draft.has(since) || draft == Draft::OpenApi30)
        };
        let is_known = match name {
            "format" => vocabulary::formats().any(is_checked),
            "$recursiveRef" if self.is_openapi() => true,
            _ => draft.has(keyword.since) || key != name,
        };
        (is_known && !is_void).then_some((keyword, value))
    }

    /// There a parameter is its own schema.
    fn is_swagger(self) -> bool {
        self.own_file().dialect == Dialect::Swagger
    }

    /// Before 2019-09, a `$ref` takes the place of all that is beside it.
    fn has_lone_ref(self) -> bool {
        self.draft() < Draft::Of2019 && self.child("$ref").is_some()
    }

    fn is_a(self, operand: Operand) -> bool {
        let (found, number) = (self.found(), self.as_number());
        let all = |test: &dyn Fn(Self) -> bool| found == Found::Array && self.children().all(test);
        let is_type =
            |it: Self| SimpleType::ALL.iter().any(|simple| it.as_str() == Some(simple.keyword()));
        match operand {
            Operand::Anything => true,
            Operand::Boolean => matches!(found, Found::Bool(_)),
            Operand::Count => number.and_then(|it| it.whole()).is_some_and(|it| it >= 0),
            Operand::Number => number.is_some(),
            Operand::Positive => number.is_some_and(|it| it > Num::ZERO),
            Operand::String => self.as_str().is_some(),
            Operand::Strings => all(&|it| it.as_str().is_some()),
            Operand::Types => is_type(self) || all(&is_type),
            Operand::Values | Operand::SchemaList => found == Found::Array,
            Operand::Schema => matches!(found, Found::Object | Found::Bool(_)),
            Operand::SchemaMap => found == Found::Object,
            Operand::Dependents => {
                found == Found::Object
                    && self
                        .children()
                        .all(|it| it.is_a(Operand::Schema) || it.is_a(Operand::Strings))
            }
        }
    }

    fn doubt(self, key: &str) -> Option<(WarningKind, String)> {
        let (draft, format) = (self.draft(), self.text("format").unwrap_or_default());
        let advice = |near: Option<&str>| {
            near.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default()
        };
        let (is_openapi, ignored) =
            (self.is_openapi(), |words| Some((WarningKind::IgnoredKeyword, words)));
        match vocabulary::keyword(key) {
            Some(Keyword { role: Role::Annotation, .. }) => None,
            Some(Keyword { since, .. }) if !draft.has(since) => {
                ignored(format!("`{key}` is not in {draft}, and constrains nothing"))
            }
            Some(_) if self.has_lone_ref() => ignored(format!("`{key}` is beside `$ref`, where {draft} ignores it")),
            Some(_) if key != "format" || is_openapi && OPENAPI_FORMATS.contains(&format) => None,
            Some(_) if COMMON_FORMATS.contains(&format) || integer_size(format).is_some() => None,
            Some(_) if vocabulary::formats().any(|it| it.0 == format) => {
                ignored(format!("the format `{format}` is not in {draft}, and constrains nothing"))
            }
            Some(_) => {
                let advice = advice(meant(format, vocabulary::formats().map(|it| it.0)));
                Some((WarningKind::UnknownFormat, format!("`{format}` is not a known format, and constrains nothing{advice}")))
            }
            None if COMMON_KEYWORDS.contains(&key) => None,
            None if self.is_swagger() && ["name", "in", "collectionFormat", "allowEmptyValue"].contains(&key) => None,
            None if is_openapi && (OPENAPI_KEYWORDS.contains(&key) || key.starts_with("x-")) => None,
            None if key == "additionalItems" => ignored(format!("`{key}` constrains nothing unless `items` is an array")),
            None if key == "nullable" => ignored(
                r#"`nullable` has a meaning only in an OpenAPI document; to admit null, list it, as in "type": ["string", "null"]"#.into(),
            ),
            None => {
                let advice = advice(meant(key, vocabulary::keywords()));
                Some((WarningKind::UnknownKeyword, format!("`{key}` is not a known keyword, and constrains nothing{advice}")))
            }
        }
    }
}
