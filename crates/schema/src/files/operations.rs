//! The operations of an OpenAPI document, and the names that people call them by.

use super::direction::Direction;
use super::fragment::Fragment;
use super::store::Index;
use crate::error::Result;
use agent_contracts_core::message::{Quoted, listed, meant};
use std::fmt;

pub const METHODS: [&str; 9] =
    ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/// References can repeat one path or callback many times.
const MOST_OPERATIONS: usize = 20_000;

#[derive(Clone)]
pub struct Operation<'a> {
    pub at: Fragment<'a>,
    /// In capitals.
    pub method: String,
    /// Or the name of a webhook, or that of a callback after its operation's.
    pub path: String,
    /// What it is known by on the wire: its method and its path, less any name that no request shows.
    pub identity: String,
    /// Whether the API is the caller, as it is of a webhook or a callback.
    pub is_reversed: bool,
    /// Its path's item, and each that this refers to.
    pub(super) items: Vec<Fragment<'a>>,
    pub(super) document: Fragment<'a>,
}

impl<'a> Fragment<'a> {
    /// Those of an OpenAPI document: of its paths, of their callbacks, and of its webhooks.
    pub fn operations(self) -> Result<Vec<Operation<'a>>> {
        let mut all = Vec::new();
        // Those with an `x-` are from before the standard had a place for them.
        for list in ["paths", "x-ms-paths", "webhooks", "x-webhooks"] {
            for item in self.entries(list)?.into_iter().filter(|_| self.is_openapi_document()) {
                let (path, is_reversed) = (item.key(), list.ends_with("webhooks"));
                let identity =
                    if is_reversed { format!("webhook {path}") } else { template(path).0 };
                self.add_operations(item, [path, &identity], is_reversed, &mut all)?;
            }
        }
        Ok(all)
    }

    /// The schema of the JSON body that a name stands for: an operation's, perhaps with a space and
    /// the status of a response after it. The direction is as the API sees it.
    pub(super) fn body_named(self, name: &str) -> Result<(Index, Direction)> {
        let operations = self.operations()?;
        let is_status =
            |it: &str| it == "default" || it.len() == 3 && it.starts_with(char::is_numeric);
        let (name, status) = match name.rsplit_once(' ') {
            Some((start, status))
                if is_status(status) && !operations.iter().any(|it| it.is_called(name)) =>
            {
                (start, Some(status))
            }
            _ => (name, None),
        };
        let operation = self.operation_named(&operations, name)?;
        let (message, direction) = match status {
            Some(status) => (operation.response_or_error(status)?, Direction::Response),
            None => (operation.request()?, Direction::Request),
        };
        let others = listed(message.bodies.iter().map(|it| Quoted(&it.media)), "and");
        let advice = match status {
            _ if message.bodies.iter().any(|it| it.is_json()) => "it has no schema".into(),
            _ if !message.bodies.is_empty() => format!("it has {others}"),
            None => "for a response, add its status, as with `--response 200`".into(),
            Some(_) => "it has no body at all".into(),
        };
        let missing =
            format!("there is no JSON body to check in this {direction} of {operation}; {advice}");
        let schema = message.json().ok_or_else(|| message.at.error(missing))?;
        Ok((schema.at.index, operation.seen_by_api(direction)))
    }

    /// The one of its `operations` that has this `operationId`, or this method and path.
    pub fn operation_named<'o>(
        self,
        operations: &'o [Operation<'a>],
        name: &str,
    ) -> Result<&'o Operation<'a>> {
        let mut named = operations.iter().filter(|it| it.is_called(name));
        match (named.next(), named.next()) {
            (Some(only), None) => return Ok(only),
            (Some(one), Some(other)) => {
                return Err(self.error(format_args!(
                    "this names both {one} and {other}; give a method and a path"
                )));
            }
            _ => {}
        }
        let ids = operations.iter().filter_map(|it| it.id().map(str::to_owned));
        let names = Vec::from_iter(ids.chain(operations.iter().map(Operation::route)));
        let definition = self.library().into_iter().find(|it| it.key() == name);
        let advice = match (definition, meant(name, names.iter().map(|it| &**it)), names.first()) {
            (Some(schema), ..) => format!("for that schema, write #{}", schema.pointer()),
            (_, Some(near), _) => format!("did you mean {}?", Quoted(near)),
            (.., Some(first)) => format!("one is {}", Quoted(first)),
            _ => "the document has none".into(),
        };
        Err(self.error(format_args!("no operation is called {}; {advice}", Quoted(name))))
    }

    /// A part of an OpenAPI document, and each that it refers to in turn.
    pub(super) fn chain(self) -> Result<Vec<Self>> {
        let mut chain = vec![self];
        while let Some(reference) =
            chain[chain.len() - 1].child("$ref").filter(|it| it.as_str().is_some())
        {
            if chain.len() == 32 {
                return Err(reference.error("these references go round in a circle"));
            }
            chain.push(reference.lexical_target()?);
        }
        Ok(chain)
    }

    /// The last of that chain.
    pub fn dereferenced(self) -> Result<Self> {
        Ok(self.chain()?.pop().unwrap_or(self))
    }

    /// The items or the members of one member, wherever that is kept. Only a header's name may
    /// start as an extension's does.
    pub fn entries(self, name: &str) -> Result<Vec<Self>> {
        let list = self.child(name).map(Self::dereferenced).transpose()?;
        let is_entry = |it: &Self| name == "headers" || !it.key().starts_with("x-");
        Ok(list.into_iter().flat_map(Self::written).filter(is_entry).collect())
    }

    fn add_operations(
        self,
        item: Self,
        [path, identity]: [&str; 2],
        is_reversed: bool,
        all: &mut Vec<Operation<'a>>,
    ) -> Result<()> {
        let items = item.chain()?;
        let first = |name| items.iter().find_map(|item| item.child(name));
        let others = first("additionalOperations").into_iter().flat_map(Self::written);
        for written in METHODS.into_iter().filter_map(first).chain(others) {
            if all.len() == MOST_OPERATIONS {
                return Err(
                    item.error(format_args!("a document may have {MOST_OPERATIONS} operations"))
                );
            }
            let (at, method) = (written.dereferenced()?, written.key().to_uppercase());
            let (path, items) = (path.to_owned(), items.clone());
            let identity = format!("{method} {identity}");
            let operation =
                Operation { at, method, path, identity, is_reversed, items, document: self };
            let (route, identity) = (operation.route(), operation.identity.clone());
            all.push(operation);
            for callback in at.entries("callbacks")?.into_iter().filter(|_| !is_reversed) {
                for item in
                    callback.dereferenced()?.written().filter(|it| !it.key().starts_with("x-"))
                {
                    let path = format!("{} ({} of {route})", item.key(), callback.key());
                    let identity = format!("{} of {identity}", item.key());
                    self.add_operations(item, [&path, &identity], true, all)?;
                }
            }
        }
        Ok(())
    }
}

impl<'a> Operation<'a> {
    pub fn id(&self) -> Option<&'a str> {
        self.at.text("operationId")
    }

    /// Such as `POST /pets`.
    pub fn route(&self) -> String {
        format!("{} {}", self.method, self.path)
    }

    /// The names of the parameters in its path, in order.
    pub fn names_in_path(&self) -> Vec<&str> {
        template(&self.path).1
    }

    /// A webhook's request comes from the API, as a response does.
    pub fn seen_by_api(&self, direction: Direction) -> Direction {
        match (direction == Direction::Request) != self.is_reversed {
            true => Direction::Request,
            false => Direction::Response,
        }
    }

    /// A member that its path or the whole document can give it, such as `servers`.
    pub fn inherited(&self, name: &str) -> Option<Fragment<'a>> {
        [&self.at]
            .into_iter()
            .chain(&self.items)
            .chain([&self.document])
            .find_map(|it| it.child(name))
            .map(|it| it.dereferenced().unwrap_or(it))
    }

    fn is_called(&self, name: &str) -> bool {
        let is_route = |(method, path): (&str, &str)| {
            method.eq_ignore_ascii_case(&self.method) && path.trim_start() == self.path
        };
        self.id() == Some(name) || name.split_once(' ').is_some_and(is_route)
    }
}

impl fmt::Display for Operation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.route())?;
        self.id().map_or(Ok(()), |id| write!(f, " ({id})"))
    }
}

/// A path without the names of its parameters, and those names.
fn template(path: &str) -> (String, Vec<&str>) {
    let mut pieces = path.split('{');
    let start = pieces.next().unwrap_or_default();
    let (names, rest): (Vec<_>, Vec<_>) =
        pieces.map(|it| it.split_once('}').unwrap_or(("", it))).unzip();
    ([&[start], &rest[..]].concat().join("{}"), names)
}
