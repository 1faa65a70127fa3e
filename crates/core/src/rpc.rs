//! JSON-RPC: the method that a type of parameters belongs to, and the reply that it gets.
//!
//! The generator implements these traits where a schema ties parameters and results to methods, as
//! `x-method` does. So a caller cannot read a reply as another method's, and a handler cannot give one.
//!
//! ```
//! # use orders::till::{Call, Sale, Sold};
//! use agent_contracts_core::Contract;
//! use agent_contracts_core::rpc::{Failure, Request};
//!
//! let call = Sale::new("TEA-1", 2).call(7)?;
//! let reply = match Call::from_json(call)? {
//!     Call::TillSell { id, params, .. } => params.reply(id, &Sold::new("R-1", 900)),
//!     other => Failure::method_not_found().reply(other.id()),
//! }?;
//! assert_eq!(Sale::read_reply(reply)?.result?.total_cents, 900);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::error::{Error, ErrorKind, Printable};
use crate::graph::{Id, Kind, Literal, Member, Root, Spec, Types, Validator};
use crate::input;
use crate::json::{Found, JsonValue, Key, Locator, MAX_BYTES, Tape};
use crate::outline::{Label, Outline, Parts, Writable};
use crate::read::{Model, read_valid};
use crate::write::Document;
use serde::Serialize;
use std::fmt;

/// The parameters of one method.
pub trait Method: Model {
    /// Its name, such as `session/prompt`.
    const METHOD: &'static str;

    /// The members of a message that have the method, the parameters and the result.
    const MEMBERS: [&'static str; 3] = ["method", "params", "result"];

    /// The message that calls it, and asks for no reply.
    ///
    /// # Errors
    ///
    /// If the parameters break a rule, as for [`to_json`](crate::Contract::to_json).
    fn notification(&self) -> Result<String, Error> {
        call(self, None)
    }
}

/// The parameters of a method that has a result.
pub trait Request: Method {
    /// That result.
    type Reply: Model;

    /// The message that calls it.
    ///
    /// # Errors
    ///
    /// If the parameters break a rule, or the id is no JSON.
    fn call(&self, id: impl Serialize) -> Result<String, Error> {
        call(self, Some(&JsonValue::new(id)?))
    }

    /// The message that answers the call with this id.
    ///
    /// # Errors
    ///
    /// If the result breaks a rule, or the id is no JSON.
    fn reply(&self, id: impl Serialize, result: &Self::Reply) -> Result<String, Error> {
        let members = [("id", &JsonValue::new(id)? as &dyn Writable), (Self::MEMBERS[2], result)];
        write(&members, &|| holding(Self::MEMBERS[2], Self::Reply::graph_root()))
    }

    /// Reads the message that answers a call of this method.
    ///
    /// # Errors
    ///
    /// If it is no reply, or its result is not this method's. A reply that says that the call has
    /// failed is no error here.
    fn read_reply(json: impl AsRef<[u8]>) -> Result<Reply<Self::Reply>, Error> {
        Self::read_reply_within(json, MAX_BYTES)
    }

    /// The same, with another limit on size than [`MAX_BYTES`].
    ///
    /// # Errors
    ///
    /// Those of [`read_reply`](Self::read_reply).
    fn read_reply_within(
        json: impl AsRef<[u8]>,
        max_bytes: usize,
    ) -> Result<Reply<Self::Reply>, Error> {
        let (text, name) = (input::utf8(json.as_ref(), max_bytes)?, Self::MEMBERS[2]);
        let tape = Tape::from_json(text)?;
        let member = |name| tape.root().member(Key::new(name));
        // Some servers write both members, and `null` for the one that does not apply.
        let error = member("error").filter(|it| it.found() != Found::Null);
        let result = member(name).filter(|it| error.is_none() || it.found() != Found::Null);
        let expected =
            if result.is_some() { Self::Reply::graph_root() } else { JsonValue::graph_root() };
        let locator = &mut Locator::new(text.as_bytes());
        let report =
            reply_root(name, expected).node().report(tape.root(), Some(locator), &|_, _| None);
        report.into_iter().next().map_or(Ok(()), Err)?;
        let result = match (result, error) {
            (Some(result), None) => read_valid(&mut Validator::default(), result).map(Ok),
            (None, Some(error)) => Failure::of(&JsonValue::of(error)).map(Err),
            (both, _) => {
                let expected = format_args!(r#"one of the members "{name}" and "error""#);
                let error = Error::new(
                    ErrorKind::Rule,
                    expected,
                    if both.is_some() { "both" } else { "neither" },
                );
                return Err(error.with_location(Some(locator.locate(tape.root().span(), None))));
            }
        };
        let id = member("id").map(JsonValue::of).unwrap_or_default();
        Ok(Reply {
            id,
            result: result.ok_or_else(|| Error::unexplained("a valid reply was refused"))?,
        })
    }
}

/// The answer to one call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply<T> {
    /// That of the call.
    pub id: JsonValue,
    /// What the method gave, or why it failed.
    pub result: Result<T, Failure>,
}

/// The `error` of a reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// From -32768 to -32000, JSON-RPC gives these their meaning.
    pub code: i64,
    /// One sentence.
    pub message: String,
    /// Any details.
    pub data: Option<JsonValue>,
}

impl Failure {
    /// One with no details.
    pub fn new(code: i64, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), data: None }
    }

    /// For a method that the handler does not have.
    pub fn method_not_found() -> Self {
        Self::new(-32601, "Method not found")
    }

    /// The message that answers a call which was refused for `error`, with the code that JSON-RPC
    /// gives that. A notification gets none.
    pub fn refusal(call: impl AsRef<[u8]>, error: &Error) -> Option<String> {
        let call = input::utf8(call.as_ref(), MAX_BYTES).and_then(str::parse::<JsonValue>);
        let call = call.unwrap_or_default();
        let is_in_params = error.pointer().split('/').nth(1) == Some("params");
        let code = match error.kind() {
            ErrorKind::Syntax => -32700,
            _ if is_in_params
                || error.pointer().is_empty() && call["method"].as_str().is_some() =>
            {
                -32602
            }
            _ => -32600,
        };
        let is_notification = call.get("id").is_none() && call["method"].as_str().is_some();
        Self::new(code, error.to_string()).reply(&call["id"]).ok().filter(|_| !is_notification)
    }

    /// The message that answers the call with this id.
    ///
    /// # Errors
    ///
    /// If the id is no JSON, or the details nest too deep.
    pub fn reply(&self, id: impl Serialize) -> Result<String, Error> {
        let members = [("code", self.code.into()), ("message", self.message.as_str().into())];
        let error =
            JsonValue::object(members.into_iter().chain(self.data.clone().map(|it| ("data", it))));
        write(&[("id", &JsonValue::new(id)?), ("error", &error)], &JsonValue::graph_root)
    }

    fn of(error: &JsonValue) -> Option<Self> {
        let data = error.get("data").map(ToOwned::to_owned);
        Some(Self { data, ..Self::new(error["code"].as_i64()?, error["message"].as_str()?) })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (code {})", Printable::cut(&self.message, 1000), self.code)
    }
}

impl std::error::Error for Failure {}

fn call<T: Method>(params: &T, id: Option<&JsonValue>) -> Result<String, Error> {
    let ([tag, content, _], method) = (T::MEMBERS, T::METHOD.to_owned());
    let id = id.map(|id| ("id", id as &dyn Writable));
    let members =
        Vec::from_iter(id.into_iter().chain([(tag, &method as _), (content, params as _)]));
    write(&members, &|| holding(content, T::graph_root()))
}

fn write(members: &[(&str, &dyn Writable)], root: &dyn Fn() -> Root) -> Result<String, Error> {
    struct Message<'a>(&'a [(&'a str, &'a dyn Writable)]);

    impl Writable for Message<'_> {
        fn outline(&self) -> Outline<'_> {
            Outline::Object(self)
        }

        fn each_part(&self, out: Parts<'_>) {
            out(Label::Name("jsonrpc"), Outline::Scalar(Found::Text("2.0")));
            self.0.iter().for_each(|(name, value)| out(Label::Name(name), value.outline()));
        }
    }

    Document(Message(members).outline(), root).to_json()
}

fn reply_root(name: &str, result: Root) -> Root {
    let error = Root::of([i64::graph_root()], |[code]| {
        let members =
            vec![Member::new("code", code, true), Member::new("message", Id::STRING, true)];
        Spec { types: Types::OBJECT | Types::NULL, ..Spec::open(members) }
    });
    let private = result.node().has_private_members();
    let id = Root::of([], |[]| Spec::new(Types::STRING | Types::NUMBER | Types::NULL, Kind::Any));
    let version = Root::of([], |[]| Spec::one_of([Literal::String("2.0".into())]));
    Root::of([version, id, result, error], |[version, id, result, error]| {
        let members = vec![
            Member::new("jsonrpc", version, false),
            Member::new("id", id, true),
            Member { private, ..Member::new(name, result, false) },
            Member::new("error", error, false),
        ];
        Spec { types: Types::OBJECT, ..Spec::open(members) }
    })
}

/// For placing a fault of writing, which must not show what is private.
fn holding(name: &str, value: Root) -> Root {
    let private = value.node().has_private_members();
    Root::of([value], |[value]| {
        Spec::open(vec![Member { private, ..Member::new(name, value, true) }])
    })
}
