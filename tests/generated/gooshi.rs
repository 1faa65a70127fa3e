/// Generated from `schemas/gooshi/`. Do not edit.
use crate::model;
/// A drafted trigger, with its author's reasoning, for a person to review.
///
/// An intent-level planning format for preparing a trigger draft for human review in Gooshi.
/// This schema is not a publication, activation, import, or payment API.
///
/// An object with no other members than its fields.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Proposal {
    /// The `proposalVersion` member: always `1`.
    pub proposal_version: ProposalVersion,
    /// The `draft` member: a [`Draft`].
    pub draft: Draft,
    /// The `explanation` member: a string of 1 to 2000 characters.
    pub explanation: crate::Text<1, 2000>,
    /// The `assumptions` member: an array of at most 20 items, each a string of 1 to 500
    /// characters.
    pub assumptions: crate::List<crate::Text<1, 500>, crate::Len<0, 20>>,
    /// The `questions` member: an array of at most 20 items, each a string of 1 to 500 characters.
    pub questions: crate::List<crate::Text<1, 500>, crate::Len<0, 20>>,
}
impl Proposal {
    /// Makes one with its constants filled in, and no optional members.
    pub fn new(
        draft: Draft,
        explanation: crate::Text<1, 2000>,
        assumptions: crate::List<crate::Text<1, 500>, crate::Len<0, 20>>,
        questions: crate::List<crate::Text<1, 500>, crate::Len<0, 20>>,
    ) -> Self {
        Self {
            proposal_version: Default::default(),
            draft,
            explanation,
            assumptions,
            questions,
        }
    }
}
impl model::Model for Proposal {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Proposal"),
        members: &[
            model::Member::required::<ProposalVersion>("proposalVersion"),
            model::Member::required::<Draft>("draft"),
            model::Member::required::<crate::Text<1, 2000>>("explanation"),
            model::Member::required::<
                crate::List<crate::Text<1, 500>, crate::Len<0, 20>>,
            >("assumptions"),
            model::Member::required::<
                crate::List<crate::Text<1, 500>, crate::Len<0, 20>>,
            >("questions"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut proposal_version = None;
        let mut draft = None;
        let mut explanation = None;
        let mut assumptions = None;
        let mut questions = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "proposalVersion" => map_.fill(&mut proposal_version, "proposalVersion")?,
                "draft" => map_.fill(&mut draft, "draft")?,
                "explanation" => map_.fill(&mut explanation, "explanation")?,
                "assumptions" => map_.fill(&mut assumptions, "assumptions")?,
                "questions" => map_.fill(&mut questions, "questions")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            proposal_version: map_.required(proposal_version, "proposalVersion")?,
            draft: map_.required(draft, "draft")?,
            explanation: map_.required(explanation, "explanation")?,
            assumptions: map_.required(assumptions, "assumptions")?,
            questions: map_.required(questions, "questions")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Proposal {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { proposal_version, draft, explanation, assumptions, questions } = self;
        out_.member("proposalVersion", proposal_version)?;
        out_.member("draft", draft)?;
        out_.member("explanation", explanation)?;
        out_.member("assumptions", assumptions)?;
        out_.member("questions", questions)
    }
}
model::record_traits!(Proposal);
/// The version of the proposal format.
///
/// Always `1`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/properties/proposalVersion`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy, Default)]
pub enum ProposalVersion {
    /// Written `1`.
    #[default]
    V1,
}
impl ProposalVersion {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::V1];
}
impl model::Model for ProposalVersion {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Number(model::Num::Unsigned(1))],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(ProposalVersion);
/// The trigger itself: which tools it guards, when it applies, and what it charges.
///
/// An object with no other members than its fields.
///
/// A quota condition, at any depth, requires `usage`. This is checked on reading and on
/// writing.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/draft`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    /// The `contractVersion` member: always `1`.
    pub contract_version: ContractVersion,
    /// The `toolRefs` member: an array of 1 to 100 unique items, each a string of 1 to 128
    /// characters that matches `^[A-Za-z0-9][A-Za-z0-9._:-]*$`.
    pub tool_refs: crate::List<Identifier, crate::Unique<1, 100>>,
    /// The `condition` member: a [`Condition`].
    pub condition: Condition,
    /// The `payment` member: a [`Payment`].
    pub payment: Payment,
    /// The optional `usage` member: a [`Usage`].
    pub usage: Option<Usage>,
    /// The `resumable` member: true or false.
    pub resumable: bool,
    /// The optional `blockedCopy` member: a string of 1 to 1000 characters.
    pub blocked_copy: Option<crate::Text<1, 1000>>,
}
impl Draft {
    /// Makes one with its constants filled in, and no optional members.
    pub fn new(
        tool_refs: crate::List<Identifier, crate::Unique<1, 100>>,
        condition: Condition,
        payment: Payment,
        resumable: bool,
    ) -> Self {
        Self {
            contract_version: Default::default(),
            tool_refs,
            condition,
            payment,
            usage: None,
            resumable,
            blocked_copy: None,
        }
    }
}
impl model::Model for Draft {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Draft"),
        members: &[
            model::Member::required::<ContractVersion>("contractVersion"),
            model::Member::required::<
                crate::List<Identifier, crate::Unique<1, 100>>,
            >("toolRefs"),
            model::Member::required::<Condition>("condition"),
            model::Member::required::<Payment>("payment"),
            model::Member::optional::<Usage>("usage"),
            model::Member::required::<bool>("resumable"),
            model::Member::optional::<crate::Text<1, 1000>>("blockedCopy"),
        ],
        rules: &[model::RuleShape::of::<super::rules::QuotaNeedsUsage>()],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut contract_version = None;
        let mut tool_refs = None;
        let mut condition = None;
        let mut payment = None;
        let mut usage = None;
        let mut resumable = None;
        let mut blocked_copy = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "contractVersion" => map_.fill(&mut contract_version, "contractVersion")?,
                "toolRefs" => map_.fill(&mut tool_refs, "toolRefs")?,
                "condition" => map_.fill(&mut condition, "condition")?,
                "payment" => map_.fill(&mut payment, "payment")?,
                "usage" => map_.fill(&mut usage, "usage")?,
                "resumable" => map_.fill(&mut resumable, "resumable")?,
                "blockedCopy" => map_.fill(&mut blocked_copy, "blockedCopy")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            contract_version: map_.required(contract_version, "contractVersion")?,
            tool_refs: map_.required(tool_refs, "toolRefs")?,
            condition: map_.required(condition, "condition")?,
            payment: map_.required(payment, "payment")?,
            usage,
            resumable: map_.required(resumable, "resumable")?,
            blocked_copy,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Draft {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self {
            contract_version,
            tool_refs,
            condition,
            payment,
            usage,
            resumable,
            blocked_copy,
        } = self;
        out_.member("contractVersion", contract_version)?;
        out_.member("toolRefs", tool_refs)?;
        out_.member("condition", condition)?;
        out_.member("payment", payment)?;
        out_.optional("usage", usage)?;
        out_.member("resumable", resumable)?;
        out_.optional("blockedCopy", blocked_copy)
    }
    #[inline]
    fn rules(&self) -> Result<(), model::Breach> {
        <super::rules::QuotaNeedsUsage as model::Rule>::check(self)
    }
}
model::record_traits!(Draft);
/// The version of the draft format.
///
/// Always `1`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/draft/properties/contractVersion`.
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
/// A reference to a tool, a meter or a value in a Gooshi workspace.
///
/// A string of 1 to 128 characters that matches `^[A-Za-z0-9][A-Za-z0-9._:-]*$`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/identifier`.
pub type Identifier = crate::Text<1, 128, marker::IdentifierPattern>;
/// When a trigger applies. Groups nest, and [`walk`](Self::walk) visits them all.
///
/// An object whose `type` member picks the variant.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/condition`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    /// The object whose `type` is `"always"`.
    Always {
        /// The optional `reason` member: a string of 1 to 200 characters.
        reason: Option<Reason>,
    },
    /// The object whose `type` is `"quota_exceeded"`.
    QuotaExceeded {
        /// The `meterRef` member: a string of 1 to 128 characters that matches `^[A-Za-z0-9][A-Za-z0-9._:-]*$`.
        meter_ref: Identifier,
        /// The `freeUnits` member: a number, at least 0.
        free_units: FreeUnits,
        /// The optional `reason` member: a string of 1 to 200 characters.
        reason: Option<Reason>,
    },
    /// The object whose `type` is `"comparison"`.
    Comparison {
        /// The `left` member: an [`Operand`].
        left: Operand,
        /// The `operator` member: one of `">"`, `">="`, `"<"`, `"<="`, `"=="`, `"!="`.
        operator: Operator,
        /// The `right` member: a [`Scalar`].
        right: Scalar,
        /// The optional `reason` member: a string of 1 to 200 characters.
        reason: Option<Reason>,
    },
    /// The object whose `type` is `"all"`.
    All {
        /// The `conditions` member: an array of 1 to 20 items, each a [`Condition`].
        conditions: crate::List<Condition, crate::Len<1, 20>>,
        /// The optional `reason` member: a string of 1 to 200 characters.
        reason: Option<Reason>,
    },
    /// The object whose `type` is `"any"`.
    Any {
        /// The `conditions` member: an array of 1 to 20 items, each a [`Condition`].
        conditions: crate::List<Condition, crate::Len<1, 20>>,
        /// The optional `reason` member: a string of 1 to 200 characters.
        reason: Option<Reason>,
    },
}
impl Condition {
    /// Makes [`Always`](Self::Always) with no optional members.
    pub fn always() -> Self {
        Self::Always { reason: None }
    }
    /// Makes [`QuotaExceeded`](Self::QuotaExceeded) with no optional members.
    pub fn quota_exceeded(meter_ref: Identifier, free_units: FreeUnits) -> Self {
        Self::QuotaExceeded {
            meter_ref,
            free_units,
            reason: None,
        }
    }
    /// Makes [`Comparison`](Self::Comparison) with no optional members.
    pub fn comparison(left: Operand, operator: Operator, right: Scalar) -> Self {
        Self::Comparison {
            left,
            operator,
            right,
            reason: None,
        }
    }
    /// Makes [`All`](Self::All) with no optional members.
    pub fn all(conditions: crate::List<Condition, crate::Len<1, 20>>) -> Self {
        Self::All {
            conditions,
            reason: None,
        }
    }
    /// Makes [`Any`](Self::Any) with no optional members.
    pub fn any(conditions: crate::List<Condition, crate::Len<1, 20>>) -> Self {
        Self::Any {
            conditions,
            reason: None,
        }
    }
    /// The `reason` member, whichever variant this is.
    pub fn reason(&self) -> Option<&Reason> {
        match self {
            Self::Always { reason, .. }
            | Self::QuotaExceeded { reason, .. }
            | Self::Comparison { reason, .. }
            | Self::All { reason, .. }
            | Self::Any { reason, .. } => reason.as_ref(),
        }
    }
    /// The value of the `type` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Condition {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Condition",
        tag: "type",
        words: &[
            model::Found::Text("always"),
            model::Found::Text("quota_exceeded"),
            model::Found::Text("comparison"),
            model::Found::Text("all"),
            model::Found::Text("any"),
        ],
        variants: &[
            model::Object {
                tag: Some(("type", "always")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::optional::<Reason>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "quota_exceeded")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<Identifier>("meterRef"),
                    model::Member::required::<FreeUnits>("freeUnits"),
                    model::Member::optional::<Reason>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "comparison")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<Operand>("left"),
                    model::Member::required::<Operator>("operator"),
                    model::Member::required::<Scalar>("right"),
                    model::Member::optional::<Reason>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "all")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<
                        crate::List<Condition, crate::Len<1, 20>>,
                    >("conditions"),
                    model::Member::optional::<Reason>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "any")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<
                        crate::List<Condition, crate::Len<1, 20>>,
                    >("conditions"),
                    model::Member::optional::<Reason>("reason"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut reason = None;
        let mut meter_ref = None;
        let mut free_units = None;
        let mut left = None;
        let mut operator = None;
        let mut right = None;
        let mut conditions = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "type" => map_.fill(&mut tag_, "type")?,
                "reason" => map_.fill(&mut reason, "reason")?,
                "meterRef" => map_.fill(&mut meter_ref, "meterRef")?,
                "freeUnits" => map_.fill(&mut free_units, "freeUnits")?,
                "left" => map_.fill(&mut left, "left")?,
                "operator" => map_.fill(&mut operator, "operator")?,
                "right" => map_.fill(&mut right, "right")?,
                "conditions" => map_.fill(&mut conditions, "conditions")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Always {
                    reason: reason.take(),
                }
            }
            1 => {
                Self::QuotaExceeded {
                    meter_ref: map_.required(meter_ref.take(), "meterRef")?,
                    free_units: map_.required(free_units.take(), "freeUnits")?,
                    reason: reason.take(),
                }
            }
            2 => {
                Self::Comparison {
                    left: map_.required(left.take(), "left")?,
                    operator: map_.required(operator.take(), "operator")?,
                    right: map_.required(right.take(), "right")?,
                    reason: reason.take(),
                }
            }
            3 => {
                Self::All {
                    conditions: map_.required(conditions.take(), "conditions")?,
                    reason: reason.take(),
                }
            }
            _ => {
                Self::Any {
                    conditions: map_.required(conditions.take(), "conditions")?,
                    reason: reason.take(),
                }
            }
        };
        map_.unclaimed(&meter_ref, "meterRef")?;
        map_.unclaimed(&free_units, "freeUnits")?;
        map_.unclaimed(&left, "left")?;
        map_.unclaimed(&operator, "operator")?;
        map_.unclaimed(&right, "right")?;
        map_.unclaimed(&conditions, "conditions")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Condition {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Always { reason } => {
                out_.tag("type", "always")?;
                out_.optional("reason", reason)
            }
            Self::QuotaExceeded { meter_ref, free_units, reason } => {
                out_.tag("type", "quota_exceeded")?;
                out_.member("meterRef", meter_ref)?;
                out_.member("freeUnits", free_units)?;
                out_.optional("reason", reason)
            }
            Self::Comparison { left, operator, right, reason } => {
                out_.tag("type", "comparison")?;
                out_.member("left", left)?;
                out_.member("operator", operator)?;
                out_.member("right", right)?;
                out_.optional("reason", reason)
            }
            Self::All { conditions, reason } => {
                out_.tag("type", "all")?;
                out_.member("conditions", conditions)?;
                out_.optional("reason", reason)
            }
            Self::Any { conditions, reason } => {
                out_.tag("type", "any")?;
                out_.member("conditions", conditions)?;
                out_.optional("reason", reason)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Always { .. } => 0,
            Self::QuotaExceeded { .. } => 1,
            Self::Comparison { .. } => 2,
            Self::All { .. } => 3,
            Self::Any { .. } => 4,
        }
    }
}
model::record_traits!(Condition);
/// Why a condition is there, for the reviewer.
///
/// A string of 1 to 200 characters.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/reason`.
pub type Reason = crate::Text<1, 200>;
/// How much of a meter can be used before a quota is exceeded.
///
/// A number, at least 0.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/condition/oneOf/1/properties/freeUnits`.
pub type FreeUnits = crate::Number<marker::FreeUnitsRange>;
/// The left side of a comparison: a reference to the value to compare.
///
/// An object with no other members than its fields.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/condition/oneOf/2/properties/left`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    /// The `ref` member: a string of 1 to 128 characters that matches `^[A-Za-z0-9][A-Za-z0-9._:-]*$`.
    pub ref_: Identifier,
}
impl model::Model for Operand {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Operand"),
        members: &[model::Member::required::<Identifier>("ref")],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut ref_ = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "ref" => map_.fill(&mut ref_, "ref")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            ref_: map_.required(ref_, "ref")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Operand {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { ref_ } = self;
        out_.member("ref", ref_)
    }
}
model::record_traits!(Operand);
/// How a comparison relates its two sides.
///
/// One of `">"`, `">="`, `"<"`, `"<="`, `"=="`, `"!="`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/condition/oneOf/2/properties/operator`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Operator {
    /// Written `">"`.
    GreaterThan,
    /// Written `">="`.
    GreaterThanOrEqual,
    /// Written `"<"`.
    LessThan,
    /// Written `"<="`.
    LessThanOrEqual,
    /// Written `"=="`.
    Equal,
    /// Written `"!="`.
    NotEqual,
}
impl Operator {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[
        Self::GreaterThan,
        Self::GreaterThanOrEqual,
        Self::LessThan,
        Self::LessThanOrEqual,
        Self::Equal,
        Self::NotEqual,
    ];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::GreaterThan => ">",
            Self::GreaterThanOrEqual => ">=",
            Self::LessThan => "<",
            Self::LessThanOrEqual => "<=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
        }
    }
}
impl model::Model for Operator {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text(">"),
            model::Found::Text(">="),
            model::Found::Text("<"),
            model::Found::Text("<="),
            model::Found::Text("=="),
            model::Found::Text("!="),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Operator);
/// The right side of a comparison.
///
/// A string of at most 500 characters, or a number, or true or false.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/scalar`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// A string of at most 500 characters.
    String(crate::Text<0, 500>),
    /// A number.
    Number(crate::Number),
    /// True or false.
    Boolean(bool),
}
impl model::Model for Scalar {
    const SHAPE: &'static model::Shape = &model::Shape::Either(model::Either {
        name: Some("Scalar"),
        branches: &[
            model::shape_of::<crate::Text<0, 500>>,
            model::shape_of::<crate::Number>,
            model::shape_of::<bool>,
        ],
    });
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        match found.json_type() {
            model::JsonType::Text => model::Model::read_scalar(found).map(Self::String),
            model::JsonType::Number => model::Model::read_scalar(found).map(Self::Number),
            model::JsonType::Bool => model::Model::read_scalar(found).map(Self::Boolean),
            _ => Err(model::Flaw::WrongType),
        }
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        match self {
            Self::String(value) => model::Model::verify_at(value, trail),
            Self::Number(value) => model::Model::verify_at(value, trail),
            Self::Boolean(value) => model::Model::verify_at(value, trail),
        }
    }
}
impl serde::Serialize for Scalar {
    fn serialize<A: serde::Serializer>(&self, serializer: A) -> Result<A::Ok, A::Error> {
        match self {
            Self::String(value) => serde::Serialize::serialize(value, serializer),
            Self::Number(value) => serde::Serialize::serialize(value, serializer),
            Self::Boolean(value) => serde::Serialize::serialize(value, serializer),
        }
    }
}
model::model_traits!(Scalar);
/// What a trigger charges.
///
/// An object whose `type` member picks the variant.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/payment`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Payment {
    /// The object whose `type` is `"one_time"`.
    OneTime {
        /// The `amountMinor` member: an integer, at least 1, at most 999999999.
        amount_minor: AmountMinor,
        /// The `currency` member: a string that matches `^[A-Z]{3}$`.
        currency: Currency,
        /// The optional `label` member: a string of 1 to 120 characters.
        label: Option<crate::Text<1, 120>>,
    },
    /// The object whose `type` is `"subscription"`.
    Subscription {
        /// The `amountMinor` member: an integer, at least 1, at most 999999999.
        amount_minor: AmountMinor,
        /// The `currency` member: a string that matches `^[A-Z]{3}$`.
        currency: Currency,
        /// The `interval` member: one of `"month"`, `"year"`.
        interval: Interval,
        /// The optional `label` member: a string of 1 to 120 characters.
        label: Option<crate::Text<1, 120>>,
    },
}
impl Payment {
    /// Makes [`OneTime`](Self::OneTime) with no optional members.
    pub fn one_time(amount_minor: AmountMinor, currency: Currency) -> Self {
        Self::OneTime {
            amount_minor,
            currency,
            label: None,
        }
    }
    /// Makes [`Subscription`](Self::Subscription) with no optional members.
    pub fn subscription(
        amount_minor: AmountMinor,
        currency: Currency,
        interval: Interval,
    ) -> Self {
        Self::Subscription {
            amount_minor,
            currency,
            interval,
            label: None,
        }
    }
    /// The `amountMinor` member, whichever variant this is.
    pub fn amount_minor(&self) -> AmountMinor {
        match self {
            Self::OneTime { amount_minor, .. }
            | Self::Subscription { amount_minor, .. } => *amount_minor,
        }
    }
    /// The `currency` member, whichever variant this is.
    pub fn currency(&self) -> &Currency {
        match self {
            Self::OneTime { currency, .. } | Self::Subscription { currency, .. } => {
                currency
            }
        }
    }
    /// The `label` member, whichever variant this is.
    pub fn label(&self) -> Option<&crate::Text<1, 120>> {
        match self {
            Self::OneTime { label, .. } | Self::Subscription { label, .. } => {
                label.as_ref()
            }
        }
    }
    /// The value of the `type` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Payment {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Payment",
        tag: "type",
        words: &[model::Found::Text("one_time"), model::Found::Text("subscription")],
        variants: &[
            model::Object {
                tag: Some(("type", "one_time")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<AmountMinor>("amountMinor"),
                    model::Member::required::<Currency>("currency"),
                    model::Member::optional::<crate::Text<1, 120>>("label"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "subscription")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<AmountMinor>("amountMinor"),
                    model::Member::required::<Currency>("currency"),
                    model::Member::required::<Interval>("interval"),
                    model::Member::optional::<crate::Text<1, 120>>("label"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut amount_minor = None;
        let mut currency = None;
        let mut label = None;
        let mut interval = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "type" => map_.fill(&mut tag_, "type")?,
                "amountMinor" => map_.fill(&mut amount_minor, "amountMinor")?,
                "currency" => map_.fill(&mut currency, "currency")?,
                "label" => map_.fill(&mut label, "label")?,
                "interval" => map_.fill(&mut interval, "interval")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::OneTime {
                    amount_minor: map_.required(amount_minor.take(), "amountMinor")?,
                    currency: map_.required(currency.take(), "currency")?,
                    label: label.take(),
                }
            }
            _ => {
                Self::Subscription {
                    amount_minor: map_.required(amount_minor.take(), "amountMinor")?,
                    currency: map_.required(currency.take(), "currency")?,
                    interval: map_.required(interval.take(), "interval")?,
                    label: label.take(),
                }
            }
        };
        map_.unclaimed(&interval, "interval")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Payment {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::OneTime { amount_minor, currency, label } => {
                out_.tag("type", "one_time")?;
                out_.member("amountMinor", amount_minor)?;
                out_.member("currency", currency)?;
                out_.optional("label", label)
            }
            Self::Subscription { amount_minor, currency, interval, label } => {
                out_.tag("type", "subscription")?;
                out_.member("amountMinor", amount_minor)?;
                out_.member("currency", currency)?;
                out_.member("interval", interval)?;
                out_.optional("label", label)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::OneTime { .. } => 0,
            Self::Subscription { .. } => 1,
        }
    }
}
model::record_traits!(Payment);
/// An amount in the currency's smallest unit, such as cents.
///
/// An integer, at least 1, at most 999999999.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/payment/oneOf/0/properties/amountMinor`.
pub type AmountMinor = crate::UInt<1, 999999999>;
/// A currency code. The schema does not require that ISO 4217 lists it; a lint does.
///
/// A string that matches `^[A-Z]{3}$`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/payment/oneOf/0/properties/currency`.
pub type Currency = crate::Text<0, { crate::UNBOUNDED }, marker::CurrencyPattern>;
/// How often a subscription is charged.
///
/// One of `"month"`, `"year"`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/payment/oneOf/1/properties/interval`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Interval {
    /// Written `"month"`.
    Month,
    /// Written `"year"`.
    Year,
}
impl Interval {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::Month, Self::Year];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Month => "month",
            Self::Year => "year",
        }
    }
}
impl model::Model for Interval {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Text("month"), model::Found::Text("year")],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Interval);
/// How calls are counted against a quota.
///
/// An object with no other members than its fields.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/draft/properties/usage`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Usage {
    /// The optional `meterRef` member: a string of 1 to 128 characters that matches `^[A-Za-z0-9][A-Za-z0-9._:-]*$`.
    pub meter_ref: Option<Identifier>,
    /// The `increment` member: one of `"on_success"`, `"on_attempt"`.
    pub increment: Increment,
}
impl Usage {
    /// Makes one with no optional members.
    pub fn new(increment: Increment) -> Self {
        Self { meter_ref: None, increment }
    }
}
impl model::Model for Usage {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Usage"),
        members: &[
            model::Member::optional::<Identifier>("meterRef"),
            model::Member::required::<Increment>("increment"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut meter_ref = None;
        let mut increment = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "meterRef" => map_.fill(&mut meter_ref, "meterRef")?,
                "increment" => map_.fill(&mut increment, "increment")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            meter_ref,
            increment: map_.required(increment, "increment")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Usage {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { meter_ref, increment } = self;
        out_.optional("meterRef", meter_ref)?;
        out_.member("increment", increment)
    }
}
model::record_traits!(Usage);
/// Which calls count as usage.
///
/// One of `"on_success"`, `"on_attempt"`.
///
/// From `schemas/gooshi/trigger-draft-proposal-v1.schema.json#/$defs/draft/properties/usage/properties/increment`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Increment {
    /// Written `"on_success"`.
    OnSuccess,
    /// Written `"on_attempt"`.
    OnAttempt,
}
impl Increment {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::OnSuccess, Self::OnAttempt];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::OnSuccess => "on_success",
            Self::OnAttempt => "on_attempt",
        }
    }
}
impl model::Model for Increment {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Text("on_success"), model::Found::Text("on_attempt")],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Increment);
mod marker {
    use crate::model;
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum IdentifierPattern {}
    impl model::Syntax for IdentifierPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 2] = [
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 1), ('A', 'Z', 1), ('a', 'z', 1)],
                },
                model::State {
                    accepts: true,
                    edges: &[
                        ('-', '.', 1),
                        ('0', ':', 1),
                        ('A', 'Z', 1),
                        ('_', '_', 1),
                        ('a', 'z', 1),
                    ],
                },
            ];
            static ASCII: [[u16; 256]; 2] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^[A-Za-z0-9][A-Za-z0-9._:-]*$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum FreeUnitsRange {}
    impl model::Range for FreeUnitsRange {
        const RANGE: model::NumberRange = model::NumberRange(
            std::ops::Bound::Included(model::Num::Unsigned(0)),
            std::ops::Bound::Unbounded,
        );
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum CurrencyPattern {}
    impl model::Syntax for CurrencyPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 4] = [
                model::State {
                    accepts: false,
                    edges: &[('A', 'Z', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('A', 'Z', 2)],
                },
                model::State {
                    accepts: false,
                    edges: &[('A', 'Z', 3)],
                },
                model::State {
                    accepts: true,
                    edges: &[],
                },
            ];
            static ASCII: [[u16; 256]; 4] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^[A-Z]{3}$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
}
#[cfg(feature = "schemars")]
mod schemas {
    use crate::json_schema;
    use std::borrow::Cow;
    impl schemars::JsonSchema for super::Proposal {
        fn schema_name() -> Cow<'static, str> {
            "GooshiProposal".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Proposal".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "title": "Gooshi trigger draft proposal v1",
  "description": "An intent-level planning format for preparing a trigger draft for human review in Gooshi. This schema is not a publication, activation, import, or payment API.",
  "type": "object",
  "additionalProperties": false,
  "required": [
    "proposalVersion",
    "draft",
    "explanation",
    "assumptions",
    "questions"
  ],
  "properties": {
    "proposalVersion": {
      "const": 1
    },
    "draft": {},
    "explanation": {
      "type": "string",
      "minLength": 1,
      "maxLength": 2000
    },
    "assumptions": {
      "type": "array",
      "maxItems": 20,
      "items": {
        "type": "string",
        "minLength": 1,
        "maxLength": 500
      }
    },
    "questions": {
      "type": "array",
      "maxItems": 20,
      "items": {
        "type": "string",
        "minLength": 1,
        "maxLength": 500
      }
    }
  },
  "examples": [
    {
      "proposalVersion": 1,
      "draft": {
        "contractVersion": 1,
        "toolRefs": [
          "tool_ref_from_gooshi"
        ],
        "condition": {
          "type": "quota_exceeded",
          "meterRef": "meter_ref_from_gooshi",
          "freeUnits": 10,
          "reason": "Require payment after the included calls are used."
        },
        "payment": {
          "type": "one_time",
          "amountMinor": 250,
          "currency": "USD",
          "label": "Additional tool access"
        },
        "usage": {
          "meterRef": "meter_ref_from_gooshi",
          "increment": "on_success"
        },
        "resumable": true,
        "blockedCopy": "Your included calls are used. Complete payment to continue this request."
      },
      "explanation": "Allow ten completed calls, then present a one-time offer.",
      "assumptions": [
        "The displayed tool and meter references were copied from the current Gooshi workspace."
      ],
      "questions": [
        "Should failed attempts count toward the included allowance?"
      ]
    }
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[("/properties/draft", json_schema::link::<super::Draft>)],
            )
        }
    }
    impl schemars::JsonSchema for super::ProposalVersion {
        fn schema_name() -> Cow<'static, str> {
            "GooshiProposalVersion".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::ProposalVersion".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "const": 1
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Draft {
        fn schema_name() -> Cow<'static, str> {
            "GooshiDraft".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Draft".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "contractVersion",
    "toolRefs",
    "condition",
    "payment",
    "resumable"
  ],
  "properties": {
    "contractVersion": {
      "const": 1
    },
    "toolRefs": {
      "type": "array",
      "minItems": 1,
      "maxItems": 100,
      "uniqueItems": true,
      "items": {}
    },
    "condition": {},
    "payment": {},
    "usage": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "increment"
      ],
      "properties": {
        "meterRef": {},
        "increment": {
          "enum": [
            "on_success",
            "on_attempt"
          ]
        }
      }
    },
    "resumable": {
      "type": "boolean"
    },
    "blockedCopy": {
      "type": "string",
      "minLength": 1,
      "maxLength": 1000
    }
  },
  "allOf": [
    {
      "if": {
        "properties": {
          "condition": {}
        },
        "required": [
          "condition"
        ]
      },
      "then": {
        "properties": {
          "usage": {}
        },
        "required": [
          "usage"
        ]
      }
    }
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    (
                        "/properties/toolRefs/items",
                        json_schema::link::<IdentifierDefinition>,
                    ),
                    ("/properties/condition", json_schema::link::<super::Condition>),
                    ("/properties/payment", json_schema::link::<super::Payment>),
                    (
                        "/properties/usage/properties/meterRef",
                        json_schema::link::<IdentifierDefinition>,
                    ),
                    (
                        "/allOf/0/if/properties/condition",
                        json_schema::link::<QuotaConditionPresenceDefinition>,
                    ),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::ContractVersion {
        fn schema_name() -> Cow<'static, str> {
            "GooshiContractVersion".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::ContractVersion".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "const": 1
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Condition {
        fn schema_name() -> Cow<'static, str> {
            "GooshiCondition".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Condition".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type"
      ],
      "properties": {
        "type": {
          "const": "always"
        },
        "reason": {}
      }
    },
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type",
        "meterRef",
        "freeUnits"
      ],
      "properties": {
        "type": {
          "const": "quota_exceeded"
        },
        "meterRef": {},
        "freeUnits": {
          "type": "number",
          "minimum": 0
        },
        "reason": {}
      }
    },
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type",
        "left",
        "operator",
        "right"
      ],
      "properties": {
        "type": {
          "const": "comparison"
        },
        "left": {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "ref"
          ],
          "properties": {
            "ref": {}
          }
        },
        "operator": {
          "enum": [
            ">",
            ">=",
            "<",
            "<=",
            "==",
            "!="
          ]
        },
        "right": {},
        "reason": {}
      }
    },
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type",
        "conditions"
      ],
      "properties": {
        "type": {
          "enum": [
            "all",
            "any"
          ]
        },
        "conditions": {
          "type": "array",
          "minItems": 1,
          "maxItems": 20,
          "items": {}
        },
        "reason": {}
      }
    }
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    (
                        "/oneOf/0/properties/reason",
                        json_schema::link::<ReasonDefinition>,
                    ),
                    (
                        "/oneOf/1/properties/meterRef",
                        json_schema::link::<IdentifierDefinition>,
                    ),
                    (
                        "/oneOf/1/properties/reason",
                        json_schema::link::<ReasonDefinition>,
                    ),
                    (
                        "/oneOf/2/properties/left/properties/ref",
                        json_schema::link::<IdentifierDefinition>,
                    ),
                    ("/oneOf/2/properties/right", json_schema::link::<super::Scalar>),
                    (
                        "/oneOf/2/properties/reason",
                        json_schema::link::<ReasonDefinition>,
                    ),
                    (
                        "/oneOf/3/properties/conditions/items",
                        json_schema::link::<super::Condition>,
                    ),
                    ("/oneOf/3/properties/reason", json_schema::link::<ReasonDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Operand {
        fn schema_name() -> Cow<'static, str> {
            "GooshiOperand".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Operand".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "ref"
  ],
  "properties": {
    "ref": {}
  }
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[("/properties/ref", json_schema::link::<IdentifierDefinition>)],
            )
        }
    }
    impl schemars::JsonSchema for super::Operator {
        fn schema_name() -> Cow<'static, str> {
            "GooshiOperator".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Operator".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    ">",
    ">=",
    "<",
    "<=",
    "==",
    "!="
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Scalar {
        fn schema_name() -> Cow<'static, str> {
            "GooshiScalar".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Scalar".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {
      "type": "string",
      "maxLength": 500
    },
    {
      "type": "number"
    },
    {
      "type": "boolean"
    }
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Payment {
        fn schema_name() -> Cow<'static, str> {
            "GooshiPayment".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Payment".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type",
        "amountMinor",
        "currency"
      ],
      "properties": {
        "type": {
          "const": "one_time"
        },
        "amountMinor": {
          "type": "integer",
          "minimum": 1,
          "maximum": 999999999
        },
        "currency": {
          "type": "string",
          "pattern": "^[A-Z]{3}$"
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 120
        }
      }
    },
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "type",
        "amountMinor",
        "currency",
        "interval"
      ],
      "properties": {
        "type": {
          "const": "subscription"
        },
        "amountMinor": {
          "type": "integer",
          "minimum": 1,
          "maximum": 999999999
        },
        "currency": {
          "type": "string",
          "pattern": "^[A-Z]{3}$"
        },
        "interval": {
          "enum": [
            "month",
            "year"
          ]
        },
        "label": {
          "type": "string",
          "minLength": 1,
          "maxLength": 120
        }
      }
    }
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Interval {
        fn schema_name() -> Cow<'static, str> {
            "GooshiInterval".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Interval".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "month",
    "year"
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Usage {
        fn schema_name() -> Cow<'static, str> {
            "GooshiUsage".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Usage".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "increment"
  ],
  "properties": {
    "meterRef": {},
    "increment": {
      "enum": [
        "on_success",
        "on_attempt"
      ]
    }
  }
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[("/properties/meterRef", json_schema::link::<IdentifierDefinition>)],
            )
        }
    }
    impl schemars::JsonSchema for super::Increment {
        fn schema_name() -> Cow<'static, str> {
            "GooshiIncrement".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Increment".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "on_success",
    "on_attempt"
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum IdentifierDefinition {}
    impl schemars::JsonSchema for IdentifierDefinition {
        fn schema_name() -> Cow<'static, str> {
            "GooshiIdentifier".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Identifier".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "string",
  "minLength": 1,
  "maxLength": 128,
  "pattern": "^[A-Za-z0-9][A-Za-z0-9._:-]*$"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum QuotaConditionPresenceDefinition {}
    impl schemars::JsonSchema for QuotaConditionPresenceDefinition {
        fn schema_name() -> Cow<'static, str> {
            "GooshiQuotaConditionPresence".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::QuotaConditionPresence".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "anyOf": [
    {
      "type": "object",
      "required": [
        "type"
      ],
      "properties": {
        "type": {
          "const": "quota_exceeded"
        }
      }
    },
    {
      "type": "object",
      "required": [
        "type",
        "conditions"
      ],
      "properties": {
        "type": {
          "enum": [
            "all",
            "any"
          ]
        },
        "conditions": {
          "type": "array",
          "contains": {}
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
                        "/anyOf/1/properties/conditions/contains",
                        json_schema::link::<QuotaConditionPresenceDefinition>,
                    ),
                ],
            )
        }
    }
    enum ReasonDefinition {}
    impl schemars::JsonSchema for ReasonDefinition {
        fn schema_name() -> Cow<'static, str> {
            "GooshiReason".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::gooshi::Reason".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "string",
  "minLength": 1,
  "maxLength": 200
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
}
