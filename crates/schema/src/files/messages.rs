//! What an operation takes and gives, in the same form for Swagger 2.0 and OpenAPI 3.

use super::direction::Direction;
use super::fragment::Fragment;
use super::operations::Operation;
use crate::error::Result;
use agent_contracts_core::message::{Quoted, listed};

/// A request, or one response.
pub struct Message<'a> {
    pub at: Fragment<'a>,
    /// One for each media type.
    pub bodies: Vec<Body<'a>>,
    pub needs_body: bool,
    /// Of a response, its headers.
    pub parameters: Vec<Parameter<'a>>,
}

pub struct Body<'a> {
    pub at: Fragment<'a>,
    /// In lower case.
    pub media: String,
    pub schema: Option<Fragment<'a>>,
}

pub struct Parameter<'a> {
    pub at: Fragment<'a>,
    /// Such as `query` or `header`.
    pub location: &'a str,
    pub name: &'a str,
    pub is_required: bool,
    pub schema: Option<Fragment<'a>>,
    /// That of a parameter which is written as a body is.
    pub media: Option<String>,
}

impl<'a> Operation<'a> {
    pub fn request(&self) -> Result<Message<'a>> {
        let mut parameters = Vec::new();
        for holder in [&self.at].into_iter().chain(&self.items) {
            for at in holder.entries("parameters")? {
                let at = at.dereferenced()?;
                let text = |name| at.text(name).unwrap_or_default();
                parameters.push(Parameter::of(at, text("in"), text("name"))?);
            }
        }
        // The operation's own take the place of its path's.
        let mut seen = std::collections::HashSet::new();
        parameters.retain(|it| seen.insert((it.location, it.name)) && !it.is_ignored());
        let in_body = parameters.iter().position(|it| it.location == "body");
        let body = in_body.map(|at| parameters.remove(at).at).or(self.at.child("requestBody"));
        let body = body.map(Fragment::dereferenced).transpose()?;
        let is_form = parameters.iter().any(|it| it.location == "formData");
        let bodies = match body {
            Some(body) => self.bodies(body, "consumes")?,
            None if is_form => self.media(self.at, "consumes", None),
            None => Vec::new(),
        };
        let needs_body = body.is_some_and(|it| it.flag("required"));
        Ok(Message { at: body.unwrap_or(self.at), bodies, needs_body, parameters })
    }

    /// As they are written: `200`, `2XX` or `default`.
    pub fn statuses(&self) -> Result<Vec<&'a str>> {
        /// More than HTTP has.
        const MOST: usize = 1000;
        let all = Vec::from_iter(self.at.entries("responses")?.into_iter().map(Fragment::key));
        if all.len() > MOST {
            Err(self.at.error(format_args!("this has over {MOST} responses")))
        } else {
            Ok(all)
        }
    }

    /// The entry of `responses` that applies to a status.
    pub fn written_response(&self, status: &str) -> Result<Option<Fragment<'a>>> {
        let (all, range) = (self.at.entries("responses")?, format!("{status:.1}XX"));
        let find = |key: &str| all.iter().copied().find(|it| it.key().eq_ignore_ascii_case(key));
        Ok([status, &range, "default"].into_iter().find_map(find))
    }

    /// That response, and the status that it is written under.
    pub fn response(&self, status: &str) -> Result<Option<(&'a str, Message<'a>)>> {
        let Some(written) = self.written_response(status)? else { return Ok(None) };
        let at = written.dereferenced()?;
        let header = |it: Fragment<'a>| Parameter::of(it.dereferenced()?, "header", it.key());
        let mut parameters =
            at.entries("headers")?.into_iter().map(header).collect::<Result<Vec<_>>>()?;
        parameters.retain(|it| !it.name.eq_ignore_ascii_case("content-type"));
        let bodies = self.bodies(at, "produces")?;
        Ok(Some((written.key(), Message { at, bodies, needs_body: false, parameters })))
    }

    /// The request and each response, with its status.
    pub fn messages(&self) -> impl Iterator<Item = Result<(Direction, &'a str, Message<'a>)>> {
        let responses = self
            .statuses()
            .into_iter()
            .flatten()
            .filter_map(|status| self.response(status).transpose());
        let responses =
            responses.map(|it| it.map(|(status, message)| (Direction::Response, status, message)));
        [self.request().map(|message| (Direction::Request, "", message))]
            .into_iter()
            .chain(responses)
    }

    pub(super) fn response_or_error(&self, status: &str) -> Result<Message<'a>> {
        let known = listed(self.statuses()?.into_iter().map(Quoted), "and");
        let missing =
            || self.at.error(format_args!("{self} has no response for {status}; it has {known}"));
        self.response(status)?.map(|(_, message)| message).ok_or_else(missing)
    }

    /// `list` is where Swagger names the media types.
    fn bodies(&self, message: Fragment<'a>, list: &str) -> Result<Vec<Body<'a>>> {
        match message.child("schema") {
            Some(schema) => Ok(self.media(message, list, Some(schema))),
            None => content(message),
        }
    }

    fn media(&self, at: Fragment<'a>, list: &str, schema: Option<Fragment<'a>>) -> Vec<Body<'a>> {
        let listed = self.inherited(list).into_iter().flat_map(Fragment::written);
        let mut names = Vec::from_iter(listed.filter_map(Fragment::as_str));
        let usual =
            if schema.is_some() { "application/json" } else { "application/x-www-form-urlencoded" };
        names.extend(names.is_empty().then_some(usual));
        names.into_iter().map(|name| Body { at, media: name.to_lowercase(), schema }).collect()
    }
}

impl<'a> Message<'a> {
    /// The schema of its body as JSON.
    pub fn json(&self) -> Option<Fragment<'a>> {
        let bodies = self.bodies.iter().filter(|body| body.is_json() && body.schema.is_some());
        bodies
            .min_by_key(|body| (body.essence() != "application/json", body.media.contains('*')))?
            .schema
    }

    /// Every schema in it.
    pub fn schemas(&self) -> impl Iterator<Item = Fragment<'a>> {
        let bodies = self.bodies.iter().flat_map(|body| [body.schema, body.at.child("itemSchema")]);
        bodies.chain(self.parameters.iter().map(|it| it.schema)).flatten()
    }

    /// The body that applies to a media type: the most specific that covers it.
    pub fn body_for(&self, other: &Body<'_>) -> Option<&Body<'a>> {
        let family = format!("{}/*", other.media.split('/').next().unwrap_or_default());
        let exact = self
            .bodies
            .iter()
            .find(|body| body.media.replace(' ', "") == other.media.replace(' ', ""));
        let find =
            |name: &str| self.bodies.iter().find(|body| body.is_plain() && body.essence() == name);
        exact.or_else(|| [other.essence(), &family, "*/*"].into_iter().find_map(find))
    }
}

impl Fragment<'_> {
    /// Those that stand beside the schema of a body or a parameter.
    pub fn examples_of_message(self) -> Vec<Self> {
        let Some(holder) = self.parent().filter(|_| self.key() == "schema" && self.is_openapi())
        else {
            return Vec::new();
        };
        // Swagger has one for each media type, with no `value` around it.
        let value = |it: Self| {
            if it.key().contains('/') { Some(it) } else { it.dereferenced().ok()?.child("value") }
        };
        let named = holder.listed("examples").take(8).filter_map(value);
        holder.child("example").into_iter().chain(named).collect()
    }
}

impl Body<'_> {
    pub fn is_json(&self) -> bool {
        ["/json", "+json", "*/*", "application/*"].iter().any(|end| self.essence().ends_with(end))
    }

    /// Its media type, without any parameters.
    fn essence(&self) -> &str {
        self.media.split(';').next().unwrap_or_default().trim()
    }

    /// Whether it has no parameter, such as a version, that tells it from another.
    fn is_plain(&self) -> bool {
        self.media.split(';').skip(1).all(|it| it.trim().starts_with("charset="))
    }
}

impl<'a> Parameter<'a> {
    fn of(at: Fragment<'a>, location: &'a str, name: &'a str) -> Result<Self> {
        let (media, schema) = content(at)?.pop().map(|body| (body.media, body.schema)).unzip();
        // In Swagger it is its own schema.
        let own = at.child("type").map(|_| at);
        let schema = schema.flatten().or(at.child("schema")).or(own);
        let is_required = location == "path" || at.flag("required");
        Ok(Self { at, location, name, is_required, schema, media })
    }

    /// OpenAPI 3 has other places for these.
    fn is_ignored(&self) -> bool {
        let is_special =
            ["accept", "authorization", "content-type"].contains(&&*self.name.to_lowercase());
        self.location == "header" && is_special && self.at.child("type").is_none()
    }
}

fn content(holder: Fragment<'_>) -> Result<Vec<Body<'_>>> {
    let body = |written| {
        let at = Fragment::dereferenced(written)?;
        Ok(Body { at, media: written.key().to_lowercase(), schema: at.child("schema") })
    };
    holder.entries("content")?.into_iter().map(body).collect()
}
