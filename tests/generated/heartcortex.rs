/// Generated from `schemas/heartcortex/`. Do not edit.
use crate::model;
/// A change a brain suggests (Core Standard, Section 7.3). Never a command: the Core checks
/// it, reads the current values itself, and it passes the gate as an Action with initiator 'ai'.
///
/// An object with no other members than its fields.
///
/// If there are `steps`, the last one's `arguments` must equal the proposal's, by JSON value.
/// This is checked on reading and on writing.
///
/// From `schemas/heartcortex/proposal.schema.json`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Proposal {
    /// Assumed from the name.
    ///
    /// The `id` member: a [`Uuid`](crate::Uuid).
    pub id: Uuid,
    /// Assumed from the name.
    ///
    /// The optional `consultationId` member: a [`Uuid`](crate::Uuid).
    pub consultation_id: Option<Uuid>,
    /// The optional `problemCode` member: a string.
    pub problem_code: Option<String>,
    /// A capability in the System Map whose callers include 'ai'.
    ///
    /// The `target` member: a string.
    pub target: String,
    /// The final value or values. The last step, if steps are given, MUST equal these.
    ///
    /// The `arguments` member: a free-form object.
    pub arguments: crate::JsonObject,
    /// How to get there in stages. Absent: one step.
    ///
    /// The optional `steps` member: an array of 1 to 20 items, each a [`Step`].
    pub steps: Option<crate::List<Step, crate::Len<1, 20>>>,
    /// All must hold for the change to be kept.
    ///
    /// The `expect` member: an array of 1 to 8 items, each a free-form object.
    pub expect: crate::List<Check, crate::Len<1, 8>>,
    /// The `undoIf` member: a [`UndoIf`].
    pub undo_if: UndoIf,
    /// Why, in plain language.
    ///
    /// The `basis` member: a string of at most 1000 characters.
    pub basis: crate::Text<0, 1000>,
    /// Assumed from the name: a probability.
    ///
    /// The optional `confidence` member: a number, at least 0, at most 1.
    pub confidence: Option<Confidence>,
    /// The optional `brain` member: a [`Brain`].
    pub brain: Option<Brain>,
    /// Assumed from the name: RFC 3339.
    ///
    /// The `createdAt` member: a [`Timestamp`](crate::Timestamp).
    pub created_at: Timestamp,
    /// Set by a Command Center: this Proposal is its signed answer to the Consultation
    /// consultationId (API Standard 7.4 rule 5). A system with the brain module refuses a Proposal
    /// without it.
    ///
    /// The optional `signed` member: any JSON value. It is private: `Debug` and errors do not show
    /// it.
    pub signed: Option<BrainSignature>,
    /// Extension data: any object is kept whole.
    ///
    /// The optional `ext` member: a free-form object. It is private: `Debug` and errors do not
    /// show it.
    pub ext: Option<Ext>,
}
impl Proposal {
    /// Makes one with no optional members.
    pub fn new(
        id: Uuid,
        target: String,
        arguments: crate::JsonObject,
        expect: crate::List<Check, crate::Len<1, 8>>,
        undo_if: UndoIf,
        basis: crate::Text<0, 1000>,
        created_at: Timestamp,
    ) -> Self {
        Self {
            id,
            consultation_id: None,
            problem_code: None,
            target,
            arguments,
            steps: None,
            expect,
            undo_if,
            basis,
            confidence: None,
            brain: None,
            created_at,
            signed: None,
            ext: None,
        }
    }
}
impl model::Model for Proposal {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Proposal"),
        members: &[
            model::Member::required::<Uuid>("id"),
            model::Member::optional::<Uuid>("consultationId"),
            model::Member::optional::<String>("problemCode"),
            model::Member::required::<String>("target"),
            model::Member::required::<crate::JsonObject>("arguments"),
            model::Member::optional::<crate::List<Step, crate::Len<1, 20>>>("steps"),
            model::Member::required::<crate::List<Check, crate::Len<1, 8>>>("expect"),
            model::Member::required::<UndoIf>("undoIf"),
            model::Member::required::<crate::Text<0, 1000>>("basis"),
            model::Member::optional::<Confidence>("confidence"),
            model::Member::optional::<Brain>("brain"),
            model::Member::required::<Timestamp>("createdAt"),
            model::Member::optional::<BrainSignature>("signed").private(),
            model::Member::optional::<Ext>("ext").private(),
        ],
        rules: &[model::RuleShape::of::<super::rules::LastStepIsFinal>()],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut id = None;
        let mut consultation_id = None;
        let mut problem_code = None;
        let mut target = None;
        let mut arguments = None;
        let mut steps = None;
        let mut expect = None;
        let mut undo_if = None;
        let mut basis = None;
        let mut confidence = None;
        let mut brain = None;
        let mut created_at = None;
        let mut signed = None;
        let mut ext = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "id" => map_.fill(&mut id, "id")?,
                "consultationId" => map_.fill(&mut consultation_id, "consultationId")?,
                "problemCode" => map_.fill(&mut problem_code, "problemCode")?,
                "target" => map_.fill(&mut target, "target")?,
                "arguments" => map_.fill(&mut arguments, "arguments")?,
                "steps" => map_.fill(&mut steps, "steps")?,
                "expect" => map_.fill(&mut expect, "expect")?,
                "undoIf" => map_.fill(&mut undo_if, "undoIf")?,
                "basis" => map_.fill(&mut basis, "basis")?,
                "confidence" => map_.fill(&mut confidence, "confidence")?,
                "brain" => map_.fill(&mut brain, "brain")?,
                "createdAt" => map_.fill(&mut created_at, "createdAt")?,
                "signed" => map_.privately(|map_| map_.fill(&mut signed, "signed"))?,
                "ext" => map_.privately(|map_| map_.fill(&mut ext, "ext"))?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            id: map_.required(id, "id")?,
            consultation_id,
            problem_code,
            target: map_.required(target, "target")?,
            arguments: map_.required(arguments, "arguments")?,
            steps,
            expect: map_.required(expect, "expect")?,
            undo_if: map_.required(undo_if, "undoIf")?,
            basis: map_.required(basis, "basis")?,
            confidence,
            brain,
            created_at: map_.required(created_at, "createdAt")?,
            signed,
            ext,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Proposal {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self {
            id,
            consultation_id,
            problem_code,
            target,
            arguments,
            steps,
            expect,
            undo_if,
            basis,
            confidence,
            brain,
            created_at,
            signed,
            ext,
        } = self;
        out_.member("id", id)?;
        out_.optional("consultationId", consultation_id)?;
        out_.optional("problemCode", problem_code)?;
        out_.member("target", target)?;
        out_.member("arguments", arguments)?;
        out_.optional("steps", steps)?;
        out_.member("expect", expect)?;
        out_.member("undoIf", undo_if)?;
        out_.member("basis", basis)?;
        out_.optional("confidence", confidence)?;
        out_.optional("brain", brain)?;
        out_.member("createdAt", created_at)?;
        out_.optional("signed", signed)?;
        out_.optional("ext", ext)
    }
    #[inline]
    fn rules(&self) -> Result<(), model::Breach> {
        <super::rules::LastStepIsFinal as model::Rule>::check(self)
    }
}
model::record_traits!(Proposal);
impl std::fmt::Debug for Proposal {
    fn fmt(&self, out_: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            id,
            consultation_id,
            problem_code,
            target,
            arguments,
            steps,
            expect,
            undo_if,
            basis,
            confidence,
            brain,
            created_at,
            signed,
            ext,
        } = self;
        out_.debug_struct("Proposal")
            .field("id", id)
            .field("consultation_id", consultation_id)
            .field("problem_code", problem_code)
            .field("target", target)
            .field("arguments", arguments)
            .field("steps", steps)
            .field("expect", expect)
            .field("undo_if", undo_if)
            .field("basis", basis)
            .field("confidence", confidence)
            .field("brain", brain)
            .field("created_at", created_at)
            .field("signed", &signed.as_ref().map(|_| model::Hidden))
            .field("ext", &ext.as_ref().map(|_| model::Hidden))
            .finish()
    }
}
/// Assumed from the name.
///
/// A [`Uuid`](crate::Uuid).
///
/// From `schemas/heartcortex/common.schema.json#/$defs/uuid`.
pub type Uuid = crate::Uuid;
/// One stage on the way to a proposal's final arguments.
///
/// An object with no other members than its fields.
///
/// From `schemas/heartcortex/proposal.schema.json#/properties/steps/items`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The `arguments` member: a free-form object.
    pub arguments: crate::JsonObject,
    /// How long to wait after this step before the next one.
    ///
    /// The optional `waitSec` member: an integer, at least 0, at most 86400.
    pub wait_sec: Option<crate::UInt<0, 86400>>,
}
impl Step {
    /// Makes one with no optional members.
    pub fn new(arguments: crate::JsonObject) -> Self {
        Self { arguments, wait_sec: None }
    }
}
impl model::Model for Step {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Step"),
        members: &[
            model::Member::required::<crate::JsonObject>("arguments"),
            model::Member::optional::<crate::UInt<0, 86400>>("waitSec"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut arguments = None;
        let mut wait_sec = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "arguments" => map_.fill(&mut arguments, "arguments")?,
                "waitSec" => map_.fill(&mut wait_sec, "waitSec")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            arguments: map_.required(arguments, "arguments")?,
            wait_sec,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Step {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { arguments, wait_sec } = self;
        out_.member("arguments", arguments)?;
        out_.optional("waitSec", wait_sec)
    }
}
model::record_traits!(Step);
/// The members are unknown, so any object is kept whole.
///
/// A free-form object.
///
/// From `schemas/heartcortex/common.schema.json#/$defs/check`.
pub type Check = crate::JsonObject;
/// What makes the system take a change back.
///
/// An object with no other members than its fields.
///
/// It must have at least 1 member. This is checked on reading and on writing.
///
/// From `schemas/heartcortex/proposal.schema.json#/properties/undoIf`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct UndoIf {
    /// Undo if any of these holds while watching.
    ///
    /// The optional `any` member: an array of at most 8 items, each a free-form object.
    pub any: Option<crate::List<Check, crate::Len<0, 8>>>,
    /// Undo if an alert of at least this severity appears.
    ///
    /// The optional `newAlert` member: a string.
    pub new_alert: Option<Severity>,
}
impl model::Model for UndoIf {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("UndoIf"),
        members: &[
            model::Member::optional::<crate::List<Check, crate::Len<0, 8>>>("any"),
            model::Member::optional::<Severity>("newAlert"),
        ],
        count: model::Count::new(1, crate::UNBOUNDED),
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut any = None;
        let mut new_alert = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "any" => map_.fill(&mut any, "any")?,
                "newAlert" => map_.fill(&mut new_alert, "newAlert")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self { any, new_alert })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for UndoIf {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { any, new_alert } = self;
        out_.optional("any", any)?;
        out_.optional("newAlert", new_alert)
    }
    #[inline]
    fn rules(&self) -> Result<(), model::Breach> {
        model::member_count(self)
    }
}
model::record_traits!(UndoIf);
/// The levels are unknown, so any name is kept.
///
/// A string.
///
/// From `schemas/heartcortex/common.schema.json#/$defs/severity`.
pub type Severity = String;
/// Assumed from the name: a probability.
///
/// A number, at least 0, at most 1.
///
/// From `schemas/heartcortex/common.schema.json#/$defs/confidence`.
pub type Confidence = crate::Number<marker::ConfidenceRange>;
/// Which brain made a proposal.
///
/// An object with no other members than its fields.
///
/// From `schemas/heartcortex/proposal.schema.json#/properties/brain`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Default)]
pub struct Brain {
    /// Where the brain is: local, gateway, cloud or fleet.
    ///
    /// The optional `tier` member: one of `"local"`, `"gateway"`, `"cloud"`, `"fleet"`.
    pub tier: Option<Tier>,
    /// The optional `model` member: a string.
    pub model: Option<String>,
    /// Assumed from the name.
    ///
    /// The optional `receiptId` member: a [`Uuid`](crate::Uuid).
    pub receipt_id: Option<Uuid>,
}
impl model::Model for Brain {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Brain"),
        members: &[
            model::Member::optional::<Tier>("tier"),
            model::Member::optional::<String>("model"),
            model::Member::optional::<Uuid>("receiptId"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tier = None;
        let mut model = None;
        let mut receipt_id = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "tier" => map_.fill(&mut tier, "tier")?,
                "model" => map_.fill(&mut model, "model")?,
                "receiptId" => map_.fill(&mut receipt_id, "receiptId")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self { tier, model, receipt_id })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Brain {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { tier, model, receipt_id } = self;
        out_.optional("tier", tier)?;
        out_.optional("model", model)?;
        out_.optional("receiptId", receipt_id)
    }
}
model::record_traits!(Brain);
/// The four values are listed in the description of brain.tier in proposal.schema.json.
///
/// One of `"local"`, `"gateway"`, `"cloud"`, `"fleet"`.
///
/// From `schemas/heartcortex/common.schema.json#/$defs/tier`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Tier {
    /// Written `"local"`.
    Local,
    /// Written `"gateway"`.
    Gateway,
    /// Written `"cloud"`.
    Cloud,
    /// Written `"fleet"`.
    Fleet,
}
impl Tier {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[
        Self::Local,
        Self::Gateway,
        Self::Cloud,
        Self::Fleet,
    ];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Local => "local",
            Self::Gateway => "gateway",
            Self::Cloud => "cloud",
            Self::Fleet => "fleet",
        }
    }
}
impl model::Model for Tier {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("local"),
            model::Found::Text("gateway"),
            model::Found::Text("cloud"),
            model::Found::Text("fleet"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Tier);
/// Assumed from the name: RFC 3339.
///
/// A [`Timestamp`](crate::Timestamp).
///
/// From `schemas/heartcortex/common.schema.json#/$defs/timestamp`.
pub type Timestamp = crate::Timestamp;
/// The shape is unknown, so any value is kept whole.
///
/// Any JSON value.
///
/// From `schemas/heartcortex/common.schema.json#/$defs/brainSignature`.
pub type BrainSignature = crate::JsonValue;
/// Extension data: any object is kept whole.
///
/// A free-form object.
///
/// From `schemas/heartcortex/common.schema.json#/$defs/ext`.
pub type Ext = crate::JsonObject;
mod marker {
    use crate::model;
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum ConfidenceRange {}
    impl model::Range for ConfidenceRange {
        const RANGE: model::NumberRange = model::NumberRange(
            std::ops::Bound::Included(model::Num::Unsigned(0)),
            std::ops::Bound::Included(model::Num::Unsigned(1)),
        );
    }
}
#[cfg(feature = "schemars")]
mod schemas {
    use crate::json_schema;
    use std::borrow::Cow;
    impl schemars::JsonSchema for super::Proposal {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexProposal".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Proposal".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "title": "proposal",
  "description": "A change a brain suggests (Core Standard, Section 7.3). Never a command: the Core checks it, reads the current values itself, and it passes the gate as an Action with initiator 'ai'.",
  "type": "object",
  "required": [
    "id",
    "target",
    "arguments",
    "expect",
    "undoIf",
    "basis",
    "createdAt"
  ],
  "properties": {
    "id": {
      "x-heart-privacy": "internal"
    },
    "consultationId": {
      "x-heart-privacy": "internal"
    },
    "problemCode": {
      "type": "string",
      "x-heart-privacy": "internal"
    },
    "target": {
      "type": "string",
      "x-heart-privacy": "internal",
      "description": "A capability in the System Map whose callers include 'ai'."
    },
    "arguments": {
      "type": "object",
      "x-heart-privacy": "internal",
      "description": "The final value or values. The last step, if steps are given, MUST equal these."
    },
    "steps": {
      "description": "How to get there in stages. Absent: one step.",
      "type": "array",
      "minItems": 1,
      "maxItems": 20,
      "items": {
        "type": "object",
        "required": [
          "arguments"
        ],
        "properties": {
          "arguments": {
            "type": "object"
          },
          "waitSec": {
            "type": "integer",
            "minimum": 0,
            "maximum": 86400,
            "description": "How long to wait after this step before the next one."
          }
        },
        "additionalProperties": false
      },
      "x-heart-privacy": "internal"
    },
    "expect": {
      "description": "All must hold for the change to be kept.",
      "type": "array",
      "minItems": 1,
      "maxItems": 8,
      "items": {},
      "x-heart-privacy": "internal"
    },
    "undoIf": {
      "type": "object",
      "minProperties": 1,
      "additionalProperties": false,
      "properties": {
        "any": {
          "description": "Undo if any of these holds while watching.",
          "type": "array",
          "maxItems": 8,
          "items": {}
        },
        "newAlert": {
          "description": "Undo if an alert of at least this severity appears."
        }
      },
      "x-heart-privacy": "internal"
    },
    "basis": {
      "description": "Why, in plain language.",
      "type": "string",
      "maxLength": 1000,
      "x-heart-privacy": "internal"
    },
    "confidence": {
      "x-heart-privacy": "internal"
    },
    "brain": {
      "type": "object",
      "properties": {
        "tier": {
          "description": "Where the brain is: local, gateway, cloud or fleet."
        },
        "model": {
          "type": "string"
        },
        "receiptId": {}
      },
      "x-heart-privacy": "internal",
      "additionalProperties": false
    },
    "createdAt": {
      "x-heart-privacy": "internal"
    },
    "signed": {
      "description": "Set by a Command Center: this Proposal is its signed answer to the Consultation consultationId (API Standard 7.4 rule 5). A system with the brain module refuses a Proposal without it."
    },
    "ext": {
      "x-heart-privacy": "private"
    }
  },
  "additionalProperties": false
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/properties/id", json_schema::link::<UuidDefinition>),
                    ("/properties/consultationId", json_schema::link::<UuidDefinition>),
                    ("/properties/expect/items", json_schema::link::<CheckDefinition>),
                    (
                        "/properties/undoIf/properties/any/items",
                        json_schema::link::<CheckDefinition>,
                    ),
                    (
                        "/properties/undoIf/properties/newAlert",
                        json_schema::link::<SeverityDefinition>,
                    ),
                    (
                        "/properties/confidence",
                        json_schema::link::<ConfidenceDefinition>,
                    ),
                    (
                        "/properties/brain/properties/tier",
                        json_schema::link::<super::Tier>,
                    ),
                    (
                        "/properties/brain/properties/receiptId",
                        json_schema::link::<UuidDefinition>,
                    ),
                    ("/properties/createdAt", json_schema::link::<TimestampDefinition>),
                    (
                        "/properties/signed",
                        json_schema::link::<BrainSignatureDefinition>,
                    ),
                    ("/properties/ext", json_schema::link::<ExtDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Step {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexStep".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Step".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "required": [
    "arguments"
  ],
  "properties": {
    "arguments": {
      "type": "object"
    },
    "waitSec": {
      "type": "integer",
      "minimum": 0,
      "maximum": 86400,
      "description": "How long to wait after this step before the next one."
    }
  },
  "additionalProperties": false
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::UndoIf {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexUndoIf".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::UndoIf".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "minProperties": 1,
  "additionalProperties": false,
  "properties": {
    "any": {
      "description": "Undo if any of these holds while watching.",
      "type": "array",
      "maxItems": 8,
      "items": {}
    },
    "newAlert": {
      "description": "Undo if an alert of at least this severity appears."
    }
  },
  "x-heart-privacy": "internal"
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/properties/any/items", json_schema::link::<CheckDefinition>),
                    ("/properties/newAlert", json_schema::link::<SeverityDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Brain {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexBrain".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Brain".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "properties": {
    "tier": {
      "description": "Where the brain is: local, gateway, cloud or fleet."
    },
    "model": {
      "type": "string"
    },
    "receiptId": {}
  },
  "x-heart-privacy": "internal",
  "additionalProperties": false
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/properties/tier", json_schema::link::<super::Tier>),
                    ("/properties/receiptId", json_schema::link::<UuidDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Tier {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexTier".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Tier".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "The four values are listed in the description of brain.tier in proposal.schema.json.",
  "enum": [
    "local",
    "gateway",
    "cloud",
    "fleet"
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum UuidDefinition {}
    impl schemars::JsonSchema for UuidDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexUuid".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Uuid".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "Assumed from the name.",
  "type": "string",
  "format": "uuid"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum CheckDefinition {}
    impl schemars::JsonSchema for CheckDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexCheck".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Check".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "The members are unknown, so any object is kept whole.",
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum SeverityDefinition {}
    impl schemars::JsonSchema for SeverityDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexSeverity".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Severity".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "The levels are unknown, so any name is kept.",
  "type": "string"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum ConfidenceDefinition {}
    impl schemars::JsonSchema for ConfidenceDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexConfidence".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Confidence".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "Assumed from the name: a probability.",
  "type": "number",
  "minimum": 0,
  "maximum": 1
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum TimestampDefinition {}
    impl schemars::JsonSchema for TimestampDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexTimestamp".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Timestamp".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "Assumed from the name: RFC 3339.",
  "type": "string",
  "format": "date-time"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum BrainSignatureDefinition {}
    impl schemars::JsonSchema for BrainSignatureDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexBrainSignature".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::BrainSignature".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "The shape is unknown, so any value is kept whole."
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum ExtDefinition {}
    impl schemars::JsonSchema for ExtDefinition {
        fn schema_name() -> Cow<'static, str> {
            "HeartcortexExt".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::heartcortex::Ext".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "$comment": "Extension data: any object is kept whole.",
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
}
