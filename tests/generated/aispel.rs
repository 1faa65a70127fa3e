/// Generated from `schemas/aispel/`. Do not edit.
use crate::model;
/// A request to evaluate one rule against a snapshot of a world.
///
/// An object with no other members than its fields.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    /// The `contract_version` member: always `1`.
    pub contract_version: ContractVersion,
    /// The `correlation_id` member: a [`Uuid`](crate::Uuid).
    pub correlation_id: crate::Uuid,
    /// The `invocation` member: an [`Invocation`].
    pub invocation: Invocation,
}
impl Request {
    /// Makes one with its constants filled in, and no optional members.
    pub fn new(correlation_id: crate::Uuid, invocation: Invocation) -> Self {
        Self {
            contract_version: Default::default(),
            correlation_id,
            invocation,
        }
    }
}
impl model::Model for Request {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Request"),
        members: &[
            model::Member::required::<ContractVersion>("contract_version"),
            model::Member::required::<crate::Uuid>("correlation_id"),
            model::Member::required::<Invocation>("invocation"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut contract_version = None;
        let mut correlation_id = None;
        let mut invocation = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "contract_version" => {
                    map_.fill(&mut contract_version, "contract_version")?
                }
                "correlation_id" => map_.fill(&mut correlation_id, "correlation_id")?,
                "invocation" => map_.fill(&mut invocation, "invocation")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            contract_version: map_.required(contract_version, "contract_version")?,
            correlation_id: map_.required(correlation_id, "correlation_id")?,
            invocation: map_.required(invocation, "invocation")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Request {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { contract_version, correlation_id, invocation } = self;
        out_.member("contract_version", contract_version)?;
        out_.member("correlation_id", correlation_id)?;
        out_.member("invocation", invocation)
    }
}
model::record_traits!(Request);
/// The version of the contract, in requests and responses alike.
///
/// Always `1`.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json#/properties/contract_version`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy, Default)]
pub enum ContractVersion {
    /// Written `1`.
    #[default]
    V1,
}
impl ContractVersion {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::V1];
}
impl model::Model for ContractVersion {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Number(model::Num::Unsigned(1))],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(ContractVersion);
/// The rule to evaluate, with its Luau source, and what to evaluate it against.
///
/// An object with no other members than its fields.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json#/properties/invocation`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Invocation {
    /// The `rule_id` member: a [`Uuid`](crate::Uuid).
    pub rule_id: crate::Uuid,
    /// The `rule_version` member: an integer, at least 1.
    pub rule_version: crate::UInt<1>,
    /// The `source` member: a string of at most 16384 characters.
    pub source: crate::Text<0, 16384>,
    /// The `snapshot` member: a [`Snapshot`].
    pub snapshot: Snapshot,
}
impl model::Model for Invocation {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Invocation"),
        members: &[
            model::Member::required::<crate::Uuid>("rule_id"),
            model::Member::required::<crate::UInt<1>>("rule_version"),
            model::Member::required::<crate::Text<0, 16384>>("source"),
            model::Member::required::<Snapshot>("snapshot"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut rule_id = None;
        let mut rule_version = None;
        let mut source = None;
        let mut snapshot = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "rule_id" => map_.fill(&mut rule_id, "rule_id")?,
                "rule_version" => map_.fill(&mut rule_version, "rule_version")?,
                "source" => map_.fill(&mut source, "source")?,
                "snapshot" => map_.fill(&mut snapshot, "snapshot")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            rule_id: map_.required(rule_id, "rule_id")?,
            rule_version: map_.required(rule_version, "rule_version")?,
            source: map_.required(source, "source")?,
            snapshot: map_.required(snapshot, "snapshot")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Invocation {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { rule_id, rule_version, source, snapshot } = self;
        out_.member("rule_id", rule_id)?;
        out_.member("rule_version", rule_version)?;
        out_.member("source", source)?;
        out_.member("snapshot", snapshot)
    }
}
model::record_traits!(Invocation);
/// The facts of a world at one version and time.
///
/// An object with no other members than its fields.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json#/properties/invocation/properties/snapshot`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    /// The `world_id` member: a [`Uuid`](crate::Uuid).
    pub world_id: crate::Uuid,
    /// The `version` member: an integer.
    pub version: i64,
    /// The `world_time` member: an integer.
    pub world_time: i64,
    /// The `facts` member: a free-form object.
    pub facts: crate::JsonObject,
}
impl model::Model for Snapshot {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Snapshot"),
        members: &[
            model::Member::required::<crate::Uuid>("world_id"),
            model::Member::required::<i64>("version"),
            model::Member::required::<i64>("world_time"),
            model::Member::required::<crate::JsonObject>("facts"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut world_id = None;
        let mut version = None;
        let mut world_time = None;
        let mut facts = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "world_id" => map_.fill(&mut world_id, "world_id")?,
                "version" => map_.fill(&mut version, "version")?,
                "world_time" => map_.fill(&mut world_time, "world_time")?,
                "facts" => map_.fill(&mut facts, "facts")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            world_id: map_.required(world_id, "world_id")?,
            version: map_.required(version, "version")?,
            world_time: map_.required(world_time, "world_time")?,
            facts: map_.required(facts, "facts")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Snapshot {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { world_id, version, world_time, facts } = self;
        out_.member("world_id", world_id)?;
        out_.member("version", version)?;
        out_.member("world_time", world_time)?;
        out_.member("facts", facts)
    }
}
model::record_traits!(Snapshot);
/// The answer to the [`Request`] that has the same correlation id.
///
/// An object with no other members than its fields.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json#/$defs/response`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Response {
    /// The `contract_version` member: always `1`.
    pub contract_version: ContractVersion,
    /// The `correlation_id` member: a [`Uuid`](crate::Uuid).
    pub correlation_id: crate::Uuid,
    /// The `outcome` member: an [`Outcome`].
    pub outcome: Outcome,
}
impl Response {
    /// Makes one with its constants filled in, and no optional members.
    pub fn new(correlation_id: crate::Uuid, outcome: Outcome) -> Self {
        Self {
            contract_version: Default::default(),
            correlation_id,
            outcome,
        }
    }
}
impl model::Model for Response {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Response"),
        members: &[
            model::Member::required::<ContractVersion>("contract_version"),
            model::Member::required::<crate::Uuid>("correlation_id"),
            model::Member::required::<Outcome>("outcome"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut contract_version = None;
        let mut correlation_id = None;
        let mut outcome = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "contract_version" => {
                    map_.fill(&mut contract_version, "contract_version")?
                }
                "correlation_id" => map_.fill(&mut correlation_id, "correlation_id")?,
                "outcome" => map_.fill(&mut outcome, "outcome")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            contract_version: map_.required(contract_version, "contract_version")?,
            correlation_id: map_.required(correlation_id, "correlation_id")?,
            outcome: map_.required(outcome, "outcome")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Response {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { contract_version, correlation_id, outcome } = self;
        out_.member("contract_version", contract_version)?;
        out_.member("correlation_id", correlation_id)?;
        out_.member("outcome", outcome)
    }
}
model::record_traits!(Response);
/// The effects of a rule that was evaluated, or why it was rejected.
///
/// An object whose `status` member picks the variant.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json#/$defs/response/properties/outcome`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The object whose `status` is `"evaluated"`.
    Evaluated {
        /// The `effects` member: an array of at most 16 items, each an [`Effect`].
        effects: crate::List<Effect, crate::Len<0, 16>>,
    },
    /// The object whose `status` is `"rejected"`.
    Rejected {
        /// The `code` member: a string.
        code: String,
        /// The `detail` member: a string.
        detail: String,
    },
}
impl Outcome {
    /// The value of the `status` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Outcome {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Outcome",
        tag: "status",
        words: &[model::Found::Text("evaluated"), model::Found::Text("rejected")],
        variants: &[
            model::Object {
                tag: Some(("status", "evaluated")),
                members: &[
                    model::Member::required::<String>("status"),
                    model::Member::required::<
                        crate::List<Effect, crate::Len<0, 16>>,
                    >("effects"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("status", "rejected")),
                members: &[
                    model::Member::required::<String>("status"),
                    model::Member::required::<String>("code"),
                    model::Member::required::<String>("detail"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut effects = None;
        let mut code = None;
        let mut detail = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "status" => map_.fill(&mut tag_, "status")?,
                "effects" => map_.fill(&mut effects, "effects")?,
                "code" => map_.fill(&mut code, "code")?,
                "detail" => map_.fill(&mut detail, "detail")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Evaluated {
                    effects: map_.required(effects.take(), "effects")?,
                }
            }
            _ => {
                Self::Rejected {
                    code: map_.required(code.take(), "code")?,
                    detail: map_.required(detail.take(), "detail")?,
                }
            }
        };
        map_.unclaimed(&effects, "effects")?;
        map_.unclaimed(&code, "code")?;
        map_.unclaimed(&detail, "detail")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Outcome {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Evaluated { effects } => {
                out_.tag("status", "evaluated")?;
                out_.member("effects", effects)
            }
            Self::Rejected { code, detail } => {
                out_.tag("status", "rejected")?;
                out_.member("code", code)?;
                out_.member("detail", detail)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Evaluated { .. } => 0,
            Self::Rejected { .. } => 1,
        }
    }
}
model::record_traits!(Outcome);
/// One thing that a rule asks to happen.
///
/// An object with no other members than its fields.
///
/// From `schemas/aispel/rule-evaluation-v1.schema.json#/$defs/effect`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    /// The `kind` member: a string of 1 to 64 characters.
    pub kind: crate::Text<1, 64>,
    /// The `payload` member: a free-form object.
    pub payload: crate::JsonObject,
}
impl model::Model for Effect {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Effect"),
        members: &[
            model::Member::required::<crate::Text<1, 64>>("kind"),
            model::Member::required::<crate::JsonObject>("payload"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut kind = None;
        let mut payload = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "kind" => map_.fill(&mut kind, "kind")?,
                "payload" => map_.fill(&mut payload, "payload")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            kind: map_.required(kind, "kind")?,
            payload: map_.required(payload, "payload")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Effect {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { kind, payload } = self;
        out_.member("kind", kind)?;
        out_.member("payload", payload)
    }
}
model::record_traits!(Effect);
#[cfg(feature = "schemars")]
mod schemas {
    use crate::json_schema;
    use std::borrow::Cow;
    impl schemars::JsonSchema for super::Request {
        fn schema_name() -> Cow<'static, str> {
            "AispelRequest".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::Request".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "title": "AI Spel Luau rule evaluation contract v1",
  "type": "object",
  "additionalProperties": false,
  "required": [
    "contract_version",
    "correlation_id",
    "invocation"
  ],
  "properties": {
    "contract_version": {
      "const": 1
    },
    "correlation_id": {
      "type": "string",
      "format": "uuid"
    },
    "invocation": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "rule_id",
        "rule_version",
        "source",
        "snapshot"
      ],
      "properties": {
        "rule_id": {
          "type": "string",
          "format": "uuid"
        },
        "rule_version": {
          "type": "integer",
          "minimum": 1
        },
        "source": {
          "type": "string",
          "maxLength": 16384
        },
        "snapshot": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "world_id",
            "version",
            "world_time",
            "facts"
          ],
          "properties": {
            "world_id": {
              "type": "string",
              "format": "uuid"
            },
            "version": {
              "type": "integer"
            },
            "world_time": {
              "type": "integer"
            },
            "facts": {
              "type": "object"
            }
          }
        }
      }
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::ContractVersion {
        fn schema_name() -> Cow<'static, str> {
            "AispelContractVersion".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::ContractVersion".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "const": 1
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Invocation {
        fn schema_name() -> Cow<'static, str> {
            "AispelInvocation".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::Invocation".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "rule_id",
    "rule_version",
    "source",
    "snapshot"
  ],
  "properties": {
    "rule_id": {
      "type": "string",
      "format": "uuid"
    },
    "rule_version": {
      "type": "integer",
      "minimum": 1
    },
    "source": {
      "type": "string",
      "maxLength": 16384
    },
    "snapshot": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "world_id",
        "version",
        "world_time",
        "facts"
      ],
      "properties": {
        "world_id": {
          "type": "string",
          "format": "uuid"
        },
        "version": {
          "type": "integer"
        },
        "world_time": {
          "type": "integer"
        },
        "facts": {
          "type": "object"
        }
      }
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Snapshot {
        fn schema_name() -> Cow<'static, str> {
            "AispelSnapshot".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::Snapshot".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "world_id",
    "version",
    "world_time",
    "facts"
  ],
  "properties": {
    "world_id": {
      "type": "string",
      "format": "uuid"
    },
    "version": {
      "type": "integer"
    },
    "world_time": {
      "type": "integer"
    },
    "facts": {
      "type": "object"
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Response {
        fn schema_name() -> Cow<'static, str> {
            "AispelResponse".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::Response".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "contract_version",
    "correlation_id",
    "outcome"
  ],
  "properties": {
    "contract_version": {
      "const": 1
    },
    "correlation_id": {
      "type": "string",
      "format": "uuid"
    },
    "outcome": {
      "oneOf": [
        {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "status",
            "effects"
          ],
          "properties": {
            "status": {
              "const": "evaluated"
            },
            "effects": {
              "type": "array",
              "maxItems": 16,
              "items": {}
            }
          }
        },
        {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "status",
            "code",
            "detail"
          ],
          "properties": {
            "status": {
              "const": "rejected"
            },
            "code": {
              "type": "string"
            },
            "detail": {
              "type": "string"
            }
          }
        }
      ]
    }
  }
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    (
                        "/properties/outcome/oneOf/0/properties/effects/items",
                        json_schema::link::<super::Effect>,
                    ),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Outcome {
        fn schema_name() -> Cow<'static, str> {
            "AispelOutcome".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::Outcome".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "status",
        "effects"
      ],
      "properties": {
        "status": {
          "const": "evaluated"
        },
        "effects": {
          "type": "array",
          "maxItems": 16,
          "items": {}
        }
      }
    },
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "status",
        "code",
        "detail"
      ],
      "properties": {
        "status": {
          "const": "rejected"
        },
        "code": {
          "type": "string"
        },
        "detail": {
          "type": "string"
        }
      }
    }
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    (
                        "/oneOf/0/properties/effects/items",
                        json_schema::link::<super::Effect>,
                    ),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Effect {
        fn schema_name() -> Cow<'static, str> {
            "AispelEffect".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::aispel::Effect".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "kind",
    "payload"
  ],
  "properties": {
    "kind": {
      "type": "string",
      "minLength": 1,
      "maxLength": 64
    },
    "payload": {
      "type": "object"
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
}
