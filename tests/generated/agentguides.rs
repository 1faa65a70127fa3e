/// Generated from `schemas/agentguides/`. Do not edit.
use crate::model;
/// The YAML at the top of a step file, or the same data as JSON.
///
/// JSON Schema for the YAML frontmatter of a step file (steps/NNN\[a-z\]?-\<id\>.md).
/// Generated from agentguides.spec.step.
///
/// An object that may have other members than its fields.
///
/// From `schemas/agentguides/step.schema.json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frontmatter {
    /// The `step` member: a [`Step`].
    pub step: Step,
    /// The members that the schema does not declare, as a free-form object.
    pub extra: crate::JsonObject,
}
impl Frontmatter {
    /// Makes one with no optional members.
    pub fn new(step: Step) -> Self {
        Self {
            step,
            extra: Default::default(),
        }
    }
}
impl model::Model for Frontmatter {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Frontmatter"),
        members: &[model::Member::required::<Step>("step")],
        extra: Some(model::shape_of::<<crate::JsonObject as model::Entries>::Item>),
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut step = None;
        let mut extra = Default::default();
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "step" => map_.fill(&mut step, "step")?,
                _ => map_.extra(&mut extra, key_)?,
            }
        }
        map_.finish(Self {
            step: map_.required_beside(step, "step", &extra)?,
            extra,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Frontmatter {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { step, extra } = self;
        out_.member("step", step)?;
        out_.extra(extra)
    }
    #[inline]
    fn rules(&self) -> Result<(), model::Breach> {
        let Self { extra, .. } = self;
        model::distinct_extra(self, extra)
    }
}
model::record_traits!(Frontmatter);
/// One step of a guide: who does what, how it is verified, and what follows.
///
/// An object with no other members than its fields.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Unique kebab-case identifier within the Guide.
    ///
    /// The `id` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
    pub id: StepId,
    /// The `title` member: a string of at least 1 character.
    pub title: crate::Text<1>,
    /// The optional `requires` member: an array, each item a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
    pub requires: Option<Vec<StepId>>,
    /// The optional `accepts_skipped` member: true or false. Absent means `false`.
    pub accepts_skipped: Option<bool>,
    /// The `performer` member: one of `"agent"`, `"human"`, `"either"`.
    pub performer: Performer,
    /// The `action` member: an [`Action`].
    pub action: Action,
    /// The optional `verify` member: a [`Verify`].
    pub verify: Option<Verify>,
    /// The optional `on_success` member: an [`OnSuccess`].
    pub on_success: Option<OnSuccess>,
    /// The optional `on_failure` member: an [`OnFailure`].
    pub on_failure: Option<OnFailure>,
    /// The optional `rollback` member: a [`Rollback`].
    pub rollback: Option<Rollback>,
    /// The optional `effect` member: one of `"read-only"`, `"none"`, `"reversible"`, `"irreversible"`.
    pub effect: Option<Effect>,
    /// The optional `terminates_at` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
    pub terminates_at: Option<EndState>,
    /// The optional `interactions` member: an array, each item an [`Interaction`].
    pub interactions: Option<Vec<Interaction>>,
    /// The optional `estimated_duration_minutes` member: an integer, at least 0.
    pub estimated_duration_minutes: Option<u64>,
    /// The optional `tags` member: an array, each item a string.
    pub tags: Option<Vec<String>>,
}
impl Step {
    /// Makes one with no optional members.
    pub fn new(
        id: StepId,
        title: crate::Text<1>,
        performer: Performer,
        action: Action,
    ) -> Self {
        Self {
            id,
            title,
            requires: None,
            accepts_skipped: None,
            performer,
            action,
            verify: None,
            on_success: None,
            on_failure: None,
            rollback: None,
            effect: None,
            terminates_at: None,
            interactions: None,
            estimated_duration_minutes: None,
            tags: None,
        }
    }
    /// The `accepts_skipped` member, or its default if it is absent.
    pub fn accepts_skipped(&self) -> bool {
        let Self { accepts_skipped, .. } = self;
        accepts_skipped.unwrap_or(false)
    }
}
impl model::Model for Step {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Step"),
        members: &[
            model::Member::required::<StepId>("id"),
            model::Member::required::<crate::Text<1>>("title"),
            model::Member::optional::<Vec<StepId>>("requires"),
            model::Member::optional::<bool>("accepts_skipped"),
            model::Member::required::<Performer>("performer"),
            model::Member::required::<Action>("action"),
            model::Member::optional::<Verify>("verify"),
            model::Member::optional::<OnSuccess>("on_success"),
            model::Member::optional::<OnFailure>("on_failure"),
            model::Member::optional::<Rollback>("rollback"),
            model::Member::optional::<Effect>("effect"),
            model::Member::optional::<EndState>("terminates_at"),
            model::Member::optional::<Vec<Interaction>>("interactions"),
            model::Member::optional::<u64>("estimated_duration_minutes"),
            model::Member::optional::<Vec<String>>("tags"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut id = None;
        let mut title = None;
        let mut requires = None;
        let mut accepts_skipped = None;
        let mut performer = None;
        let mut action = None;
        let mut verify = None;
        let mut on_success = None;
        let mut on_failure = None;
        let mut rollback = None;
        let mut effect = None;
        let mut terminates_at = None;
        let mut interactions = None;
        let mut estimated_duration_minutes = None;
        let mut tags = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "id" => map_.fill(&mut id, "id")?,
                "title" => map_.fill(&mut title, "title")?,
                "requires" => map_.fill(&mut requires, "requires")?,
                "accepts_skipped" => map_.fill(&mut accepts_skipped, "accepts_skipped")?,
                "performer" => map_.fill(&mut performer, "performer")?,
                "action" => map_.fill(&mut action, "action")?,
                "verify" => map_.fill(&mut verify, "verify")?,
                "on_success" => map_.fill(&mut on_success, "on_success")?,
                "on_failure" => map_.fill(&mut on_failure, "on_failure")?,
                "rollback" => map_.fill(&mut rollback, "rollback")?,
                "effect" => map_.fill(&mut effect, "effect")?,
                "terminates_at" => map_.fill(&mut terminates_at, "terminates_at")?,
                "interactions" => map_.fill(&mut interactions, "interactions")?,
                "estimated_duration_minutes" => {
                    map_.fill(
                        &mut estimated_duration_minutes,
                        "estimated_duration_minutes",
                    )?
                }
                "tags" => map_.fill(&mut tags, "tags")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            id: map_.required(id, "id")?,
            title: map_.required(title, "title")?,
            requires,
            accepts_skipped,
            performer: map_.required(performer, "performer")?,
            action: map_.required(action, "action")?,
            verify,
            on_success,
            on_failure,
            rollback,
            effect,
            terminates_at,
            interactions,
            estimated_duration_minutes,
            tags,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Step {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self {
            id,
            title,
            requires,
            accepts_skipped,
            performer,
            action,
            verify,
            on_success,
            on_failure,
            rollback,
            effect,
            terminates_at,
            interactions,
            estimated_duration_minutes,
            tags,
        } = self;
        out_.member("id", id)?;
        out_.member("title", title)?;
        out_.optional("requires", requires)?;
        out_.optional("accepts_skipped", accepts_skipped)?;
        out_.member("performer", performer)?;
        out_.member("action", action)?;
        out_.optional("verify", verify)?;
        out_.optional("on_success", on_success)?;
        out_.optional("on_failure", on_failure)?;
        out_.optional("rollback", rollback)?;
        out_.optional("effect", effect)?;
        out_.optional("terminates_at", terminates_at)?;
        out_.optional("interactions", interactions)?;
        out_.optional("estimated_duration_minutes", estimated_duration_minutes)?;
        out_.optional("tags", tags)
    }
}
model::record_traits!(Step);
/// The name of a step.
///
/// Unique kebab-case identifier within the Guide.
///
/// A string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/id`.
pub type StepId = crate::Text<0, { crate::UNBOUNDED }, marker::StepIdPattern>;
/// Who carries a step out.
///
/// One of `"agent"`, `"human"`, `"either"`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/performer`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Performer {
    /// Written `"agent"`.
    Agent,
    /// Written `"human"`.
    Human,
    /// Written `"either"`.
    Either,
}
impl Performer {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::Agent, Self::Human, Self::Either];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Agent => "agent",
            Self::Human => "human",
            Self::Either => "either",
        }
    }
}
impl model::Model for Performer {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("agent"),
            model::Found::Text("human"),
            model::Found::Text("either"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Performer);
/// What a step does.
///
/// An object whose `type` member picks the variant.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/action`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The object whose `type` is `"script"`.
    Script {
        /// The `script` member: a string of at least 1 character.
        script: crate::Text<1>,
        /// The optional `args` member: an array, each item a string.
        args: Option<Vec<String>>,
        /// The optional `timeout_seconds` member: an integer, at least 1.
        timeout_seconds: Option<crate::UInt<1>>,
    },
    /// The object whose `type` is `"prompt"`.
    Prompt {
        /// The `prompt` member: a string of at least 1 character.
        prompt: crate::Text<1>,
    },
    /// The object whose `type` is `"skill_ref"`.
    SkillRef {
        /// The `ref` member: a string that matches `^skill:.+`.
        ref_: SkillRef,
        /// The optional `inputs` member: a free-form object.
        inputs: Option<crate::JsonObject>,
    },
    /// The object whose `type` is `"guide_ref"`.
    GuideRef {
        /// The `ref` member: a string that matches `^guide:.+`.
        ref_: GuideRef,
        /// The optional `on_complete` member: one of `"continue"`, `"end"`. Absent means `"continue"`.
        on_complete: Option<OnComplete>,
    },
    /// The object whose `type` is `"manual"`.
    Manual,
}
impl Action {
    /// Makes [`Script`](Self::Script) with no optional members.
    pub fn script(script: crate::Text<1>) -> Self {
        Self::Script {
            script,
            args: None,
            timeout_seconds: None,
        }
    }
    /// Makes [`SkillRef`](Self::SkillRef) with no optional members.
    pub fn skill_ref(ref_: SkillRef) -> Self {
        Self::SkillRef {
            ref_,
            inputs: None,
        }
    }
    /// Makes [`GuideRef`](Self::GuideRef) with no optional members.
    pub fn guide_ref(ref_: GuideRef) -> Self {
        Self::GuideRef {
            ref_,
            on_complete: None,
        }
    }
    /// The `on_complete` member or its default, in a variant that has it.
    pub fn on_complete(&self) -> Option<OnComplete> {
        match self {
            Self::Script { .. } | Self::Prompt { .. } | Self::SkillRef { .. } => None,
            Self::GuideRef { on_complete, .. } => {
                Some(on_complete.unwrap_or(OnComplete::Continue))
            }
            Self::Manual => None,
        }
    }
    /// The value of the `type` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Action {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Action",
        tag: "type",
        words: &[
            model::Found::Text("script"),
            model::Found::Text("prompt"),
            model::Found::Text("skill_ref"),
            model::Found::Text("guide_ref"),
            model::Found::Text("manual"),
        ],
        variants: &[
            model::Object {
                tag: Some(("type", "script")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<crate::Text<1>>("script"),
                    model::Member::optional::<Vec<String>>("args"),
                    model::Member::optional::<crate::UInt<1>>("timeout_seconds"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "prompt")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<crate::Text<1>>("prompt"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "skill_ref")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<SkillRef>("ref"),
                    model::Member::optional::<crate::JsonObject>("inputs"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "guide_ref")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<GuideRef>("ref"),
                    model::Member::optional::<OnComplete>("on_complete"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "manual")),
                members: &[model::Member::required::<String>("type")],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut script = None;
        let mut args = None;
        let mut timeout_seconds = None;
        let mut prompt = None;
        let mut inputs = None;
        let mut on_complete = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "type" => map_.fill(&mut tag_, "type")?,
                "script" => map_.fill(&mut script, "script")?,
                "args" => map_.fill(&mut args, "args")?,
                "timeout_seconds" => map_.fill(&mut timeout_seconds, "timeout_seconds")?,
                "prompt" => map_.fill(&mut prompt, "prompt")?,
                "inputs" => map_.fill(&mut inputs, "inputs")?,
                "on_complete" => map_.fill(&mut on_complete, "on_complete")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Script {
                    script: map_.required(script.take(), "script")?,
                    args: args.take(),
                    timeout_seconds: timeout_seconds.take(),
                }
            }
            1 => {
                Self::Prompt {
                    prompt: map_.required(prompt.take(), "prompt")?,
                }
            }
            2 => {
                Self::SkillRef {
                    ref_: {
                        let slot_ = map_.held("ref")?;
                        map_.required(slot_, "ref")?
                    },
                    inputs: inputs.take(),
                }
            }
            3 => {
                Self::GuideRef {
                    ref_: {
                        let slot_ = map_.held("ref")?;
                        map_.required(slot_, "ref")?
                    },
                    on_complete: on_complete.take(),
                }
            }
            _ => Self::Manual,
        };
        map_.unclaimed(&script, "script")?;
        map_.unclaimed(&args, "args")?;
        map_.unclaimed(&timeout_seconds, "timeout_seconds")?;
        map_.unclaimed(&prompt, "prompt")?;
        map_.unclaimed(&inputs, "inputs")?;
        map_.unclaimed(&on_complete, "on_complete")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Action {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Script { script, args, timeout_seconds } => {
                out_.tag("type", "script")?;
                out_.member("script", script)?;
                out_.optional("args", args)?;
                out_.optional("timeout_seconds", timeout_seconds)
            }
            Self::Prompt { prompt } => {
                out_.tag("type", "prompt")?;
                out_.member("prompt", prompt)
            }
            Self::SkillRef { ref_, inputs } => {
                out_.tag("type", "skill_ref")?;
                out_.member("ref", ref_)?;
                out_.optional("inputs", inputs)
            }
            Self::GuideRef { ref_, on_complete } => {
                out_.tag("type", "guide_ref")?;
                out_.member("ref", ref_)?;
                out_.optional("on_complete", on_complete)
            }
            Self::Manual => out_.tag("type", "manual"),
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Script { .. } => 0,
            Self::Prompt { .. } => 1,
            Self::SkillRef { .. } => 2,
            Self::GuideRef { .. } => 3,
            Self::Manual => 4,
        }
    }
}
model::record_traits!(Action);
/// A reference to a skill.
///
/// A string that matches `^skill:.+`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/SkillRefAction/properties/ref`.
pub type SkillRef = crate::Text<0, { crate::UNBOUNDED }, marker::SkillRefPattern>;
/// A reference to another guide.
///
/// A string that matches `^guide:.+`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/GuideRefAction/properties/ref`.
pub type GuideRef = crate::Text<0, { crate::UNBOUNDED }, marker::GuideRefPattern>;
/// Whether a guide goes on once the guide that it refers to is complete.
///
/// One of `"continue"`, `"end"`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/GuideRefAction/properties/on_complete`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum OnComplete {
    /// Written `"continue"`.
    Continue,
    /// Written `"end"`.
    End,
}
impl OnComplete {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::Continue, Self::End];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Continue => "continue",
            Self::End => "end",
        }
    }
}
impl model::Model for OnComplete {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Text("continue"), model::Found::Text("end")],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(OnComplete);
/// How to tell that a step worked.
///
/// An object whose `type` member picks the variant.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/verify`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Verify {
    /// The object whose `type` is `"script"`.
    Script {
        /// The `script` member: a string of at least 1 character.
        script: crate::Text<1>,
        /// The optional `args` member: an array, each item a string.
        args: Option<Vec<String>>,
        /// The optional `success_exit` member: an integer. Absent means `0`.
        success_exit: Option<i64>,
        /// The optional `output_schema` member: one of `"json"`, `"text"`. Absent means `"text"`.
        output_schema: Option<OutputSchema>,
    },
    /// The object whose `type` is `"agent_judgment"`.
    AgentJudgment,
    /// The object whose `type` is `"human_confirm"`.
    HumanConfirm,
    /// The object whose `type` is `"none"`.
    None,
}
impl Verify {
    /// Makes [`Script`](Self::Script) with no optional members.
    pub fn script(script: crate::Text<1>) -> Self {
        Self::Script {
            script,
            args: None,
            success_exit: None,
            output_schema: None,
        }
    }
    /// The `success_exit` member or its default, in a variant that has it.
    pub fn success_exit(&self) -> Option<i64> {
        match self {
            Self::Script { success_exit, .. } => Some(success_exit.unwrap_or(0)),
            Self::AgentJudgment | Self::HumanConfirm | Self::None => None,
        }
    }
    /// The `output_schema` member or its default, in a variant that has it.
    pub fn output_schema(&self) -> Option<OutputSchema> {
        match self {
            Self::Script { output_schema, .. } => {
                Some(output_schema.unwrap_or(OutputSchema::Text))
            }
            Self::AgentJudgment | Self::HumanConfirm | Self::None => None,
        }
    }
    /// The value of the `type` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Verify {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Verify",
        tag: "type",
        words: &[
            model::Found::Text("script"),
            model::Found::Text("agent_judgment"),
            model::Found::Text("human_confirm"),
            model::Found::Text("none"),
        ],
        variants: &[
            model::Object {
                tag: Some(("type", "script")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<crate::Text<1>>("script"),
                    model::Member::optional::<Vec<String>>("args"),
                    model::Member::optional::<i64>("success_exit"),
                    model::Member::optional::<OutputSchema>("output_schema"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "agent_judgment")),
                members: &[model::Member::required::<String>("type")],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "human_confirm")),
                members: &[model::Member::required::<String>("type")],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "none")),
                members: &[model::Member::required::<String>("type")],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut script = None;
        let mut args = None;
        let mut success_exit = None;
        let mut output_schema = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "type" => map_.fill(&mut tag_, "type")?,
                "script" => map_.fill(&mut script, "script")?,
                "args" => map_.fill(&mut args, "args")?,
                "success_exit" => map_.fill(&mut success_exit, "success_exit")?,
                "output_schema" => map_.fill(&mut output_schema, "output_schema")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Script {
                    script: map_.required(script.take(), "script")?,
                    args: args.take(),
                    success_exit: success_exit.take(),
                    output_schema: output_schema.take(),
                }
            }
            1 => Self::AgentJudgment,
            2 => Self::HumanConfirm,
            _ => Self::None,
        };
        map_.unclaimed(&script, "script")?;
        map_.unclaimed(&args, "args")?;
        map_.unclaimed(&success_exit, "success_exit")?;
        map_.unclaimed(&output_schema, "output_schema")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Verify {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Script { script, args, success_exit, output_schema } => {
                out_.tag("type", "script")?;
                out_.member("script", script)?;
                out_.optional("args", args)?;
                out_.optional("success_exit", success_exit)?;
                out_.optional("output_schema", output_schema)
            }
            Self::AgentJudgment => out_.tag("type", "agent_judgment"),
            Self::HumanConfirm => out_.tag("type", "human_confirm"),
            Self::None => out_.tag("type", "none"),
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Script { .. } => 0,
            Self::AgentJudgment => 1,
            Self::HumanConfirm => 2,
            Self::None => 3,
        }
    }
}
model::record_traits!(Verify);
/// What a verifying script prints.
///
/// One of `"json"`, `"text"`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/ScriptVerify/properties/output_schema`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum OutputSchema {
    /// Written `"json"`.
    Json,
    /// Written `"text"`.
    Text,
}
impl OutputSchema {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::Json, Self::Text];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "text",
        }
    }
}
impl model::Model for OutputSchema {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Text("json"), model::Found::Text("text")],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(OutputSchema);
/// Which steps follow one that worked.
///
/// An object with no other members than its fields.
///
/// From `schemas/agentguides/step.schema.json#/$defs/OnSuccess`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Default)]
pub struct OnSuccess {
    /// The optional `next` member: an array, each item a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
    pub next: Option<Vec<StepId>>,
}
impl model::Model for OnSuccess {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("OnSuccess"),
        members: &[model::Member::optional::<Vec<StepId>>("next")],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut next = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "next" => map_.fill(&mut next, "next")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self { next })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for OnSuccess {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { next } = self;
        out_.optional("next", next)
    }
}
model::record_traits!(OnSuccess);
/// What to do when a step fails. [`Step::failure_clause`] finds the clause for a reason.
///
/// A [`FailureClause`], or an array of at least 1 item, each a [`LabeledFailureClause`].
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/on_failure`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum OnFailure {
    /// A [`FailureClause`].
    Single(FailureClause),
    /// An array of at least 1 item, each a [`LabeledFailureClause`].
    Labeled(crate::List<LabeledFailureClause, crate::Len<1>>),
}
impl model::Model for OnFailure {
    const SHAPE: &'static model::Shape = &model::Shape::Either(model::Either {
        name: Some("OnFailure"),
        branches: &[
            model::shape_of::<FailureClause>,
            model::shape_of::<crate::List<LabeledFailureClause, crate::Len<1>>>,
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        model::Model::read_members(map_).map(Self::Single)
    }
    fn read_items<'de, A: serde::de::SeqAccess<'de>>(
        items: model::Items<A>,
    ) -> Result<Self, A::Error> {
        model::Model::read_items(items).map(Self::Labeled)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        match self {
            Self::Single(value) => model::Model::verify_at(value, trail),
            Self::Labeled(value) => model::Model::verify_at(value, trail),
        }
    }
}
impl serde::Serialize for OnFailure {
    fn serialize<A: serde::Serializer>(&self, serializer: A) -> Result<A::Ok, A::Error> {
        match self {
            Self::Single(value) => serde::Serialize::serialize(value, serializer),
            Self::Labeled(value) => serde::Serialize::serialize(value, serializer),
        }
    }
}
model::model_traits!(OnFailure);
/// A strategy for a step that failed.
///
/// An object whose `strategy` member picks the variant.
///
/// From `schemas/agentguides/step.schema.json#/$defs/SingleFailureClause`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FailureClause {
    /// The object whose `strategy` is `"retry"`.
    Retry {
        /// The `max_retries` member: an integer, at least 1.
        max_retries: crate::UInt<1>,
        /// The optional `recover_with` member: a string that matches `^guide:.+`.
        recover_with: Option<GuideRef>,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
    },
    /// The object whose `strategy` is `"recover"`.
    Recover {
        /// The optional `max_retries` member: an integer, at least 1.
        max_retries: Option<crate::UInt<1>>,
        /// The `recover_with` member: a string that matches `^guide:.+`.
        recover_with: GuideRef,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
    },
    /// The object whose `strategy` is `"abort"`.
    Abort {
        /// The optional `max_retries` member: an integer, at least 1.
        max_retries: Option<crate::UInt<1>>,
        /// The optional `recover_with` member: a string that matches `^guide:.+`.
        recover_with: Option<GuideRef>,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
    },
    /// The object whose `strategy` is `"ask"`.
    Ask {
        /// The optional `max_retries` member: an integer, at least 1.
        max_retries: Option<crate::UInt<1>>,
        /// The optional `recover_with` member: a string that matches `^guide:.+`.
        recover_with: Option<GuideRef>,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
    },
}
impl FailureClause {
    /// Makes [`Retry`](Self::Retry) with no optional members.
    pub fn retry(max_retries: crate::UInt<1>) -> Self {
        Self::Retry {
            max_retries,
            recover_with: None,
            resume_after_recovery: None,
        }
    }
    /// Makes [`Recover`](Self::Recover) with no optional members.
    pub fn recover(recover_with: GuideRef) -> Self {
        Self::Recover {
            max_retries: None,
            recover_with,
            resume_after_recovery: None,
        }
    }
    /// Makes [`Abort`](Self::Abort) with no optional members.
    pub fn abort() -> Self {
        Self::Abort {
            max_retries: None,
            recover_with: None,
            resume_after_recovery: None,
        }
    }
    /// Makes [`Ask`](Self::Ask) with no optional members.
    pub fn ask() -> Self {
        Self::Ask {
            max_retries: None,
            recover_with: None,
            resume_after_recovery: None,
        }
    }
    /// The `max_retries` member, whichever variant this is.
    pub fn max_retries(&self) -> Option<crate::UInt<1>> {
        match self {
            Self::Retry { max_retries, .. } => Some(*max_retries),
            Self::Recover { max_retries, .. }
            | Self::Abort { max_retries, .. }
            | Self::Ask { max_retries, .. } => *max_retries,
        }
    }
    /// The `recover_with` member, whichever variant this is.
    pub fn recover_with(&self) -> Option<&GuideRef> {
        match self {
            Self::Retry { recover_with, .. } => recover_with.as_ref(),
            Self::Recover { recover_with, .. } => Some(recover_with),
            Self::Abort { recover_with, .. } | Self::Ask { recover_with, .. } => {
                recover_with.as_ref()
            }
        }
    }
    /// The `resume_after_recovery` member, or its default if it is absent.
    pub fn resume_after_recovery(&self) -> bool {
        match self {
            Self::Retry { resume_after_recovery, .. }
            | Self::Recover { resume_after_recovery, .. }
            | Self::Abort { resume_after_recovery, .. }
            | Self::Ask { resume_after_recovery, .. } => {
                resume_after_recovery.unwrap_or(true)
            }
        }
    }
    /// The value of the `strategy` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for FailureClause {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "FailureClause",
        tag: "strategy",
        words: &[
            model::Found::Text("retry"),
            model::Found::Text("recover"),
            model::Found::Text("abort"),
            model::Found::Text("ask"),
        ],
        variants: &[
            model::Object {
                tag: Some(("strategy", "retry")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::required::<crate::UInt<1>>("max_retries"),
                    model::Member::optional::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("strategy", "recover")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::optional::<crate::UInt<1>>("max_retries"),
                    model::Member::required::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("strategy", "abort")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::optional::<crate::UInt<1>>("max_retries"),
                    model::Member::optional::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("strategy", "ask")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::optional::<crate::UInt<1>>("max_retries"),
                    model::Member::optional::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut max_retries = None;
        let mut recover_with = None;
        let mut resume_after_recovery = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "strategy" => map_.fill(&mut tag_, "strategy")?,
                "max_retries" => map_.fill(&mut max_retries, "max_retries")?,
                "recover_with" => map_.fill(&mut recover_with, "recover_with")?,
                "resume_after_recovery" => {
                    map_.fill(&mut resume_after_recovery, "resume_after_recovery")?
                }
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Retry {
                    max_retries: map_.required(max_retries.take(), "max_retries")?,
                    recover_with: recover_with.take(),
                    resume_after_recovery: resume_after_recovery.take(),
                }
            }
            1 => {
                Self::Recover {
                    max_retries: max_retries.take(),
                    recover_with: map_.required(recover_with.take(), "recover_with")?,
                    resume_after_recovery: resume_after_recovery.take(),
                }
            }
            2 => {
                Self::Abort {
                    max_retries: max_retries.take(),
                    recover_with: recover_with.take(),
                    resume_after_recovery: resume_after_recovery.take(),
                }
            }
            _ => {
                Self::Ask {
                    max_retries: max_retries.take(),
                    recover_with: recover_with.take(),
                    resume_after_recovery: resume_after_recovery.take(),
                }
            }
        };
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for FailureClause {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Retry { max_retries, recover_with, resume_after_recovery } => {
                out_.tag("strategy", "retry")?;
                out_.member("max_retries", max_retries)?;
                out_.optional("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)
            }
            Self::Recover { max_retries, recover_with, resume_after_recovery } => {
                out_.tag("strategy", "recover")?;
                out_.optional("max_retries", max_retries)?;
                out_.member("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)
            }
            Self::Abort { max_retries, recover_with, resume_after_recovery } => {
                out_.tag("strategy", "abort")?;
                out_.optional("max_retries", max_retries)?;
                out_.optional("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)
            }
            Self::Ask { max_retries, recover_with, resume_after_recovery } => {
                out_.tag("strategy", "ask")?;
                out_.optional("max_retries", max_retries)?;
                out_.optional("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Retry { .. } => 0,
            Self::Recover { .. } => 1,
            Self::Abort { .. } => 2,
            Self::Ask { .. } => 3,
        }
    }
}
model::record_traits!(FailureClause);
/// A strategy for a step that failed for one reason.
///
/// An object whose `strategy` member picks the variant.
///
/// From `schemas/agentguides/step.schema.json#/$defs/LabeledFailureClause`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LabeledFailureClause {
    /// The object whose `strategy` is `"retry"`.
    Retry {
        /// The `max_retries` member: an integer, at least 1.
        max_retries: crate::UInt<1>,
        /// The optional `recover_with` member: a string that matches `^guide:.+`.
        recover_with: Option<GuideRef>,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
        /// The `reason` member: a string of at least 1 character.
        reason: crate::Text<1>,
    },
    /// The object whose `strategy` is `"recover"`.
    Recover {
        /// The optional `max_retries` member: an integer, at least 1.
        max_retries: Option<crate::UInt<1>>,
        /// The `recover_with` member: a string that matches `^guide:.+`.
        recover_with: GuideRef,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
        /// The `reason` member: a string of at least 1 character.
        reason: crate::Text<1>,
    },
    /// The object whose `strategy` is `"abort"`.
    Abort {
        /// The optional `max_retries` member: an integer, at least 1.
        max_retries: Option<crate::UInt<1>>,
        /// The optional `recover_with` member: a string that matches `^guide:.+`.
        recover_with: Option<GuideRef>,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
        /// The `reason` member: a string of at least 1 character.
        reason: crate::Text<1>,
    },
    /// The object whose `strategy` is `"ask"`.
    Ask {
        /// The optional `max_retries` member: an integer, at least 1.
        max_retries: Option<crate::UInt<1>>,
        /// The optional `recover_with` member: a string that matches `^guide:.+`.
        recover_with: Option<GuideRef>,
        /// The optional `resume_after_recovery` member: true or false. Absent means `true`.
        resume_after_recovery: Option<bool>,
        /// The `reason` member: a string of at least 1 character.
        reason: crate::Text<1>,
    },
}
impl LabeledFailureClause {
    /// Makes [`Retry`](Self::Retry) with no optional members.
    pub fn retry(max_retries: crate::UInt<1>, reason: crate::Text<1>) -> Self {
        Self::Retry {
            max_retries,
            recover_with: None,
            resume_after_recovery: None,
            reason,
        }
    }
    /// Makes [`Recover`](Self::Recover) with no optional members.
    pub fn recover(recover_with: GuideRef, reason: crate::Text<1>) -> Self {
        Self::Recover {
            max_retries: None,
            recover_with,
            resume_after_recovery: None,
            reason,
        }
    }
    /// Makes [`Abort`](Self::Abort) with no optional members.
    pub fn abort(reason: crate::Text<1>) -> Self {
        Self::Abort {
            max_retries: None,
            recover_with: None,
            resume_after_recovery: None,
            reason,
        }
    }
    /// Makes [`Ask`](Self::Ask) with no optional members.
    pub fn ask(reason: crate::Text<1>) -> Self {
        Self::Ask {
            max_retries: None,
            recover_with: None,
            resume_after_recovery: None,
            reason,
        }
    }
    /// The `max_retries` member, whichever variant this is.
    pub fn max_retries(&self) -> Option<crate::UInt<1>> {
        match self {
            Self::Retry { max_retries, .. } => Some(*max_retries),
            Self::Recover { max_retries, .. }
            | Self::Abort { max_retries, .. }
            | Self::Ask { max_retries, .. } => *max_retries,
        }
    }
    /// The `recover_with` member, whichever variant this is.
    pub fn recover_with(&self) -> Option<&GuideRef> {
        match self {
            Self::Retry { recover_with, .. } => recover_with.as_ref(),
            Self::Recover { recover_with, .. } => Some(recover_with),
            Self::Abort { recover_with, .. } | Self::Ask { recover_with, .. } => {
                recover_with.as_ref()
            }
        }
    }
    /// The `resume_after_recovery` member, or its default if it is absent.
    pub fn resume_after_recovery(&self) -> bool {
        match self {
            Self::Retry { resume_after_recovery, .. }
            | Self::Recover { resume_after_recovery, .. }
            | Self::Abort { resume_after_recovery, .. }
            | Self::Ask { resume_after_recovery, .. } => {
                resume_after_recovery.unwrap_or(true)
            }
        }
    }
    /// The `reason` member, whichever variant this is.
    pub fn reason(&self) -> &crate::Text<1> {
        match self {
            Self::Retry { reason, .. }
            | Self::Recover { reason, .. }
            | Self::Abort { reason, .. }
            | Self::Ask { reason, .. } => reason,
        }
    }
    /// The value of the `strategy` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for LabeledFailureClause {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "LabeledFailureClause",
        tag: "strategy",
        words: &[
            model::Found::Text("retry"),
            model::Found::Text("recover"),
            model::Found::Text("abort"),
            model::Found::Text("ask"),
        ],
        variants: &[
            model::Object {
                tag: Some(("strategy", "retry")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::required::<crate::UInt<1>>("max_retries"),
                    model::Member::optional::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                    model::Member::required::<crate::Text<1>>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("strategy", "recover")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::optional::<crate::UInt<1>>("max_retries"),
                    model::Member::required::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                    model::Member::required::<crate::Text<1>>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("strategy", "abort")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::optional::<crate::UInt<1>>("max_retries"),
                    model::Member::optional::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                    model::Member::required::<crate::Text<1>>("reason"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("strategy", "ask")),
                members: &[
                    model::Member::required::<String>("strategy"),
                    model::Member::optional::<crate::UInt<1>>("max_retries"),
                    model::Member::optional::<GuideRef>("recover_with"),
                    model::Member::optional::<bool>("resume_after_recovery"),
                    model::Member::required::<crate::Text<1>>("reason"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut max_retries = None;
        let mut recover_with = None;
        let mut resume_after_recovery = None;
        let mut reason = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "strategy" => map_.fill(&mut tag_, "strategy")?,
                "max_retries" => map_.fill(&mut max_retries, "max_retries")?,
                "recover_with" => map_.fill(&mut recover_with, "recover_with")?,
                "resume_after_recovery" => {
                    map_.fill(&mut resume_after_recovery, "resume_after_recovery")?
                }
                "reason" => map_.fill(&mut reason, "reason")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Retry {
                    max_retries: map_.required(max_retries.take(), "max_retries")?,
                    recover_with: recover_with.take(),
                    resume_after_recovery: resume_after_recovery.take(),
                    reason: map_.required(reason.take(), "reason")?,
                }
            }
            1 => {
                Self::Recover {
                    max_retries: max_retries.take(),
                    recover_with: map_.required(recover_with.take(), "recover_with")?,
                    resume_after_recovery: resume_after_recovery.take(),
                    reason: map_.required(reason.take(), "reason")?,
                }
            }
            2 => {
                Self::Abort {
                    max_retries: max_retries.take(),
                    recover_with: recover_with.take(),
                    resume_after_recovery: resume_after_recovery.take(),
                    reason: map_.required(reason.take(), "reason")?,
                }
            }
            _ => {
                Self::Ask {
                    max_retries: max_retries.take(),
                    recover_with: recover_with.take(),
                    resume_after_recovery: resume_after_recovery.take(),
                    reason: map_.required(reason.take(), "reason")?,
                }
            }
        };
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for LabeledFailureClause {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Retry { max_retries, recover_with, resume_after_recovery, reason } => {
                out_.tag("strategy", "retry")?;
                out_.member("max_retries", max_retries)?;
                out_.optional("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)?;
                out_.member("reason", reason)
            }
            Self::Recover {
                max_retries,
                recover_with,
                resume_after_recovery,
                reason,
            } => {
                out_.tag("strategy", "recover")?;
                out_.optional("max_retries", max_retries)?;
                out_.member("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)?;
                out_.member("reason", reason)
            }
            Self::Abort { max_retries, recover_with, resume_after_recovery, reason } => {
                out_.tag("strategy", "abort")?;
                out_.optional("max_retries", max_retries)?;
                out_.optional("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)?;
                out_.member("reason", reason)
            }
            Self::Ask { max_retries, recover_with, resume_after_recovery, reason } => {
                out_.tag("strategy", "ask")?;
                out_.optional("max_retries", max_retries)?;
                out_.optional("recover_with", recover_with)?;
                out_.optional("resume_after_recovery", resume_after_recovery)?;
                out_.member("reason", reason)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Retry { .. } => 0,
            Self::Recover { .. } => 1,
            Self::Abort { .. } => 2,
            Self::Ask { .. } => 3,
        }
    }
}
model::record_traits!(LabeledFailureClause);
/// How to undo a step.
///
/// An object whose `type` member picks the variant.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/rollback`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rollback {
    /// The object whose `type` is `"script"`.
    Script {
        /// The `script` member: a string of at least 1 character.
        script: crate::Text<1>,
        /// The optional `terminates_at` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
        terminates_at: Option<EndState>,
    },
    /// The object whose `type` is `"none"`.
    None,
}
impl Rollback {
    /// Makes [`Script`](Self::Script) with no optional members.
    pub fn script(script: crate::Text<1>) -> Self {
        Self::Script {
            script,
            terminates_at: None,
        }
    }
    /// The value of the `type` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Rollback {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Rollback",
        tag: "type",
        words: &[model::Found::Text("script"), model::Found::Text("none")],
        variants: &[
            model::Object {
                tag: Some(("type", "script")),
                members: &[
                    model::Member::required::<String>("type"),
                    model::Member::required::<crate::Text<1>>("script"),
                    model::Member::optional::<EndState>("terminates_at"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("type", "none")),
                members: &[model::Member::required::<String>("type")],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut script = None;
        let mut terminates_at = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "type" => map_.fill(&mut tag_, "type")?,
                "script" => map_.fill(&mut script, "script")?,
                "terminates_at" => map_.fill(&mut terminates_at, "terminates_at")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Script {
                    script: map_.required(script.take(), "script")?,
                    terminates_at: terminates_at.take(),
                }
            }
            _ => Self::None,
        };
        map_.unclaimed(&script, "script")?;
        map_.unclaimed(&terminates_at, "terminates_at")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Rollback {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Script { script, terminates_at } => {
                out_.tag("type", "script")?;
                out_.member("script", script)?;
                out_.optional("terminates_at", terminates_at)
            }
            Self::None => out_.tag("type", "none"),
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Script { .. } => 0,
            Self::None => 1,
        }
    }
}
model::record_traits!(Rollback);
/// The name of an end state, which the guide declares elsewhere. It is not a step.
///
/// A string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/ScriptRollback/properties/terminates_at`.
pub type EndState = crate::Text<0, { crate::UNBOUNDED }, marker::EndStatePattern>;
/// How far a step changes things, and whether that can be undone.
///
/// One of `"read-only"`, `"none"`, `"reversible"`, `"irreversible"`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/StepBlock/properties/effect`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Effect {
    /// Written `"read-only"`.
    ReadOnly,
    /// Written `"none"`.
    None,
    /// Written `"reversible"`.
    Reversible,
    /// Written `"irreversible"`.
    Irreversible,
}
impl Effect {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[
        Self::ReadOnly,
        Self::None,
        Self::Reversible,
        Self::Irreversible,
    ];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::ReadOnly => "read-only",
            Self::None => "none",
            Self::Reversible => "reversible",
            Self::Irreversible => "irreversible",
        }
    }
}
impl model::Model for Effect {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("read-only"),
            model::Found::Text("none"),
            model::Found::Text("reversible"),
            model::Found::Text("irreversible"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Effect);
/// A question for the person who is following the guide.
///
/// An object whose `kind` member picks the variant.
///
/// From `schemas/agentguides/step.schema.json#/$defs/Interaction`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Interaction {
    /// The object whose `kind` is `"confirm"`.
    Confirm {
        /// The `id` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
        id: InteractionId,
        /// The optional `when` member: one of `"before"`, `"after"`, `"on_failure"`. Absent means `"before"`.
        when: Option<When>,
        /// The `prompt` member: a string of at least 1 character.
        prompt: crate::Text<1>,
        /// The optional `choices` member: an array, each item a string.
        choices: Option<Vec<String>>,
        /// The optional `required` member: true or false. Absent means `true`.
        required: Option<bool>,
    },
    /// The object whose `kind` is `"choice"`.
    Choice {
        /// The `id` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
        id: InteractionId,
        /// The optional `when` member: one of `"before"`, `"after"`, `"on_failure"`. Absent means `"before"`.
        when: Option<When>,
        /// The `prompt` member: a string of at least 1 character.
        prompt: crate::Text<1>,
        /// The `choices` member: an array, each item a string.
        choices: Vec<String>,
        /// The optional `required` member: true or false. Absent means `true`.
        required: Option<bool>,
    },
    /// The object whose `kind` is `"text"`.
    Text {
        /// The `id` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
        id: InteractionId,
        /// The optional `when` member: one of `"before"`, `"after"`, `"on_failure"`. Absent means `"before"`.
        when: Option<When>,
        /// The `prompt` member: a string of at least 1 character.
        prompt: crate::Text<1>,
        /// The optional `choices` member: an array, each item a string.
        choices: Option<Vec<String>>,
        /// The optional `required` member: true or false. Absent means `true`.
        required: Option<bool>,
    },
    /// The object whose `kind` is `"multiline"`.
    Multiline {
        /// The `id` member: a string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
        id: InteractionId,
        /// The optional `when` member: one of `"before"`, `"after"`, `"on_failure"`. Absent means `"before"`.
        when: Option<When>,
        /// The `prompt` member: a string of at least 1 character.
        prompt: crate::Text<1>,
        /// The optional `choices` member: an array, each item a string.
        choices: Option<Vec<String>>,
        /// The optional `required` member: true or false. Absent means `true`.
        required: Option<bool>,
    },
}
impl Interaction {
    /// Makes [`Confirm`](Self::Confirm) with no optional members.
    pub fn confirm(id: InteractionId, prompt: crate::Text<1>) -> Self {
        Self::Confirm {
            id,
            when: None,
            prompt,
            choices: None,
            required: None,
        }
    }
    /// Makes [`Choice`](Self::Choice) with no optional members.
    pub fn choice(
        id: InteractionId,
        prompt: crate::Text<1>,
        choices: Vec<String>,
    ) -> Self {
        Self::Choice {
            id,
            when: None,
            prompt,
            choices,
            required: None,
        }
    }
    /// Makes [`Text`](Self::Text) with no optional members.
    pub fn text(id: InteractionId, prompt: crate::Text<1>) -> Self {
        Self::Text {
            id,
            when: None,
            prompt,
            choices: None,
            required: None,
        }
    }
    /// Makes [`Multiline`](Self::Multiline) with no optional members.
    pub fn multiline(id: InteractionId, prompt: crate::Text<1>) -> Self {
        Self::Multiline {
            id,
            when: None,
            prompt,
            choices: None,
            required: None,
        }
    }
    /// The `id` member, whichever variant this is.
    pub fn id(&self) -> &InteractionId {
        match self {
            Self::Confirm { id, .. }
            | Self::Choice { id, .. }
            | Self::Text { id, .. }
            | Self::Multiline { id, .. } => id,
        }
    }
    /// The `when` member, or its default if it is absent.
    pub fn when(&self) -> When {
        match self {
            Self::Confirm { when, .. }
            | Self::Choice { when, .. }
            | Self::Text { when, .. }
            | Self::Multiline { when, .. } => when.unwrap_or(When::Before),
        }
    }
    /// The `prompt` member, whichever variant this is.
    pub fn prompt(&self) -> &crate::Text<1> {
        match self {
            Self::Confirm { prompt, .. }
            | Self::Choice { prompt, .. }
            | Self::Text { prompt, .. }
            | Self::Multiline { prompt, .. } => prompt,
        }
    }
    /// The `choices` member, whichever variant this is.
    pub fn choices(&self) -> Option<&[String]> {
        match self {
            Self::Confirm { choices, .. } => choices.as_deref(),
            Self::Choice { choices, .. } => Some(&choices[..]),
            Self::Text { choices, .. } | Self::Multiline { choices, .. } => {
                choices.as_deref()
            }
        }
    }
    /// The `required` member, or its default if it is absent.
    pub fn required(&self) -> bool {
        match self {
            Self::Confirm { required, .. }
            | Self::Choice { required, .. }
            | Self::Text { required, .. }
            | Self::Multiline { required, .. } => required.unwrap_or(true),
        }
    }
    /// The value of the `kind` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Interaction {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Interaction",
        tag: "kind",
        words: &[
            model::Found::Text("confirm"),
            model::Found::Text("choice"),
            model::Found::Text("text"),
            model::Found::Text("multiline"),
        ],
        variants: &[
            model::Object {
                tag: Some(("kind", "confirm")),
                members: &[
                    model::Member::required::<InteractionId>("id"),
                    model::Member::optional::<When>("when"),
                    model::Member::required::<String>("kind"),
                    model::Member::required::<crate::Text<1>>("prompt"),
                    model::Member::optional::<Vec<String>>("choices"),
                    model::Member::optional::<bool>("required"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("kind", "choice")),
                members: &[
                    model::Member::required::<InteractionId>("id"),
                    model::Member::optional::<When>("when"),
                    model::Member::required::<String>("kind"),
                    model::Member::required::<crate::Text<1>>("prompt"),
                    model::Member::required::<Vec<String>>("choices"),
                    model::Member::optional::<bool>("required"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("kind", "text")),
                members: &[
                    model::Member::required::<InteractionId>("id"),
                    model::Member::optional::<When>("when"),
                    model::Member::required::<String>("kind"),
                    model::Member::required::<crate::Text<1>>("prompt"),
                    model::Member::optional::<Vec<String>>("choices"),
                    model::Member::optional::<bool>("required"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("kind", "multiline")),
                members: &[
                    model::Member::required::<InteractionId>("id"),
                    model::Member::optional::<When>("when"),
                    model::Member::required::<String>("kind"),
                    model::Member::required::<crate::Text<1>>("prompt"),
                    model::Member::optional::<Vec<String>>("choices"),
                    model::Member::optional::<bool>("required"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut id = None;
        let mut when = None;
        let mut prompt = None;
        let mut choices = None;
        let mut required = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "kind" => map_.fill(&mut tag_, "kind")?,
                "id" => map_.fill(&mut id, "id")?,
                "when" => map_.fill(&mut when, "when")?,
                "prompt" => map_.fill(&mut prompt, "prompt")?,
                "choices" => map_.fill(&mut choices, "choices")?,
                "required" => map_.fill(&mut required, "required")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Confirm {
                    id: map_.required(id.take(), "id")?,
                    when: when.take(),
                    prompt: map_.required(prompt.take(), "prompt")?,
                    choices: choices.take(),
                    required: required.take(),
                }
            }
            1 => {
                Self::Choice {
                    id: map_.required(id.take(), "id")?,
                    when: when.take(),
                    prompt: map_.required(prompt.take(), "prompt")?,
                    choices: map_.required(choices.take(), "choices")?,
                    required: required.take(),
                }
            }
            2 => {
                Self::Text {
                    id: map_.required(id.take(), "id")?,
                    when: when.take(),
                    prompt: map_.required(prompt.take(), "prompt")?,
                    choices: choices.take(),
                    required: required.take(),
                }
            }
            _ => {
                Self::Multiline {
                    id: map_.required(id.take(), "id")?,
                    when: when.take(),
                    prompt: map_.required(prompt.take(), "prompt")?,
                    choices: choices.take(),
                    required: required.take(),
                }
            }
        };
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Interaction {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Confirm { id, when, prompt, choices, required } => {
                out_.member("id", id)?;
                out_.optional("when", when)?;
                out_.tag("kind", "confirm")?;
                out_.member("prompt", prompt)?;
                out_.optional("choices", choices)?;
                out_.optional("required", required)
            }
            Self::Choice { id, when, prompt, choices, required } => {
                out_.member("id", id)?;
                out_.optional("when", when)?;
                out_.tag("kind", "choice")?;
                out_.member("prompt", prompt)?;
                out_.member("choices", choices)?;
                out_.optional("required", required)
            }
            Self::Text { id, when, prompt, choices, required } => {
                out_.member("id", id)?;
                out_.optional("when", when)?;
                out_.tag("kind", "text")?;
                out_.member("prompt", prompt)?;
                out_.optional("choices", choices)?;
                out_.optional("required", required)
            }
            Self::Multiline { id, when, prompt, choices, required } => {
                out_.member("id", id)?;
                out_.optional("when", when)?;
                out_.tag("kind", "multiline")?;
                out_.member("prompt", prompt)?;
                out_.optional("choices", choices)?;
                out_.optional("required", required)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Confirm { .. } => 0,
            Self::Choice { .. } => 1,
            Self::Text { .. } => 2,
            Self::Multiline { .. } => 3,
        }
    }
}
model::record_traits!(Interaction);
/// The name of an interaction.
///
/// A string that matches `^[a-z0-9]+(-[a-z0-9]+)*$`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/Interaction/properties/id`.
pub type InteractionId = crate::Text<
    0,
    { crate::UNBOUNDED },
    marker::InteractionIdPattern,
>;
/// When an interaction takes place, relative to its step.
///
/// One of `"before"`, `"after"`, `"on_failure"`.
///
/// From `schemas/agentguides/step.schema.json#/$defs/Interaction/properties/when`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum When {
    /// Written `"before"`.
    Before,
    /// Written `"after"`.
    After,
    /// Written `"on_failure"`.
    OnFailure,
}
impl When {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::Before, Self::After, Self::OnFailure];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Before => "before",
            Self::After => "after",
            Self::OnFailure => "on_failure",
        }
    }
}
impl model::Model for When {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("before"),
            model::Found::Text("after"),
            model::Found::Text("on_failure"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(When);
mod marker {
    use crate::model;
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum StepIdPattern {}
    impl model::Syntax for StepIdPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 4] = [
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 1), ('a', 'z', 1)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 2), ('0', '9', 1), ('a', 'z', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 3), ('a', 'z', 3)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 2), ('0', '9', 3), ('a', 'z', 3)],
                },
            ];
            static ASCII: [[u16; 256]; 4] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^[a-z0-9]+(-[a-z0-9]+)*$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum SkillRefPattern {}
    impl model::Syntax for SkillRefPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 9] = [
                model::State {
                    accepts: false,
                    edges: &[('s', 's', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('k', 'k', 2)],
                },
                model::State {
                    accepts: false,
                    edges: &[('i', 'i', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('l', 'l', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[('l', 'l', 5)],
                },
                model::State {
                    accepts: false,
                    edges: &[(':', ':', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[
                        ('\0', '\t', 7),
                        ('\u{b}', '\u{c}', 7),
                        ('\u{e}', '‧', 7),
                        ('\u{202a}', '\u{10ffff}', 7),
                    ],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 8)],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 8)],
                },
            ];
            static ASCII: [[u16; 256]; 9] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^skill:.+",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum GuideRefPattern {}
    impl model::Syntax for GuideRefPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 9] = [
                model::State {
                    accepts: false,
                    edges: &[('g', 'g', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('u', 'u', 2)],
                },
                model::State {
                    accepts: false,
                    edges: &[('i', 'i', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('d', 'd', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 5)],
                },
                model::State {
                    accepts: false,
                    edges: &[(':', ':', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[
                        ('\0', '\t', 7),
                        ('\u{b}', '\u{c}', 7),
                        ('\u{e}', '‧', 7),
                        ('\u{202a}', '\u{10ffff}', 7),
                    ],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 8)],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 8)],
                },
            ];
            static ASCII: [[u16; 256]; 9] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^guide:.+",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum EndStatePattern {}
    impl model::Syntax for EndStatePattern {
        const PATTERN: Option<&'static model::Pattern> = StepIdPattern::PATTERN;
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum InteractionIdPattern {}
    impl model::Syntax for InteractionIdPattern {
        const PATTERN: Option<&'static model::Pattern> = StepIdPattern::PATTERN;
    }
}
#[cfg(feature = "schemars")]
mod schemas {
    use crate::json_schema;
    use std::borrow::Cow;
    impl schemars::JsonSchema for super::Frontmatter {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesFrontmatter".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Frontmatter".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "title": "Step file frontmatter",
  "description": "JSON Schema for the YAML frontmatter of a step file (steps/NNN[a-z]?-<id>.md). Generated from agentguides.spec.step.",
  "properties": {
    "step": {}
  },
  "required": [
    "step"
  ],
  "type": "object"
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[("/properties/step", json_schema::link::<super::Step>)],
            )
        }
    }
    impl schemars::JsonSchema for super::Step {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesStep".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Step".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "id": {
      "description": "Unique kebab-case identifier within the Guide.",
      "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
      "type": "string"
    },
    "title": {
      "minLength": 1,
      "type": "string"
    },
    "requires": {
      "items": {
        "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
        "type": "string"
      },
      "type": "array"
    },
    "accepts_skipped": {
      "default": false,
      "type": "boolean"
    },
    "performer": {
      "enum": [
        "agent",
        "human",
        "either"
      ],
      "type": "string"
    },
    "action": {
      "oneOf": [
        {},
        {},
        {},
        {},
        {}
      ]
    },
    "verify": {
      "oneOf": [
        {},
        {},
        {},
        {}
      ]
    },
    "on_success": {},
    "on_failure": {
      "anyOf": [
        {},
        {
          "items": {},
          "minItems": 1,
          "type": "array"
        }
      ]
    },
    "rollback": {
      "oneOf": [
        {},
        {}
      ]
    },
    "effect": {
      "enum": [
        "read-only",
        "none",
        "reversible",
        "irreversible"
      ],
      "type": "string"
    },
    "terminates_at": {
      "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
      "type": "string"
    },
    "interactions": {
      "items": {},
      "type": "array"
    },
    "estimated_duration_minutes": {
      "minimum": 0,
      "type": "integer"
    },
    "tags": {
      "items": {
        "type": "string"
      },
      "type": "array"
    }
  },
  "required": [
    "id",
    "title",
    "performer",
    "action"
  ],
  "type": "object"
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    (
                        "/properties/action/oneOf/0",
                        json_schema::link::<ScriptActionDefinition>,
                    ),
                    (
                        "/properties/action/oneOf/1",
                        json_schema::link::<PromptActionDefinition>,
                    ),
                    (
                        "/properties/action/oneOf/2",
                        json_schema::link::<SkillRefActionDefinition>,
                    ),
                    (
                        "/properties/action/oneOf/3",
                        json_schema::link::<GuideRefActionDefinition>,
                    ),
                    (
                        "/properties/action/oneOf/4",
                        json_schema::link::<ManualActionDefinition>,
                    ),
                    (
                        "/properties/verify/oneOf/0",
                        json_schema::link::<ScriptVerifyDefinition>,
                    ),
                    (
                        "/properties/verify/oneOf/1",
                        json_schema::link::<AgentJudgmentVerifyDefinition>,
                    ),
                    (
                        "/properties/verify/oneOf/2",
                        json_schema::link::<HumanConfirmVerifyDefinition>,
                    ),
                    (
                        "/properties/verify/oneOf/3",
                        json_schema::link::<NoneVerifyDefinition>,
                    ),
                    ("/properties/on_success", json_schema::link::<super::OnSuccess>),
                    (
                        "/properties/on_failure/anyOf/0",
                        json_schema::link::<super::FailureClause>,
                    ),
                    (
                        "/properties/on_failure/anyOf/1/items",
                        json_schema::link::<super::LabeledFailureClause>,
                    ),
                    (
                        "/properties/rollback/oneOf/0",
                        json_schema::link::<ScriptRollbackDefinition>,
                    ),
                    (
                        "/properties/rollback/oneOf/1",
                        json_schema::link::<NoneRollbackDefinition>,
                    ),
                    (
                        "/properties/interactions/items",
                        json_schema::link::<super::Interaction>,
                    ),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Performer {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesPerformer".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Performer".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "agent",
    "human",
    "either"
  ],
  "type": "string"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Action {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Action".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {},
    {},
    {},
    {},
    {}
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/oneOf/0", json_schema::link::<ScriptActionDefinition>),
                    ("/oneOf/1", json_schema::link::<PromptActionDefinition>),
                    ("/oneOf/2", json_schema::link::<SkillRefActionDefinition>),
                    ("/oneOf/3", json_schema::link::<GuideRefActionDefinition>),
                    ("/oneOf/4", json_schema::link::<ManualActionDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::OnComplete {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesOnComplete".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::OnComplete".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "default": "continue",
  "enum": [
    "continue",
    "end"
  ],
  "type": "string"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Verify {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesVerify".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Verify".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {},
    {},
    {},
    {}
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/oneOf/0", json_schema::link::<ScriptVerifyDefinition>),
                    ("/oneOf/1", json_schema::link::<AgentJudgmentVerifyDefinition>),
                    ("/oneOf/2", json_schema::link::<HumanConfirmVerifyDefinition>),
                    ("/oneOf/3", json_schema::link::<NoneVerifyDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::OutputSchema {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesOutputSchema".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::OutputSchema".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "default": "text",
  "enum": [
    "json",
    "text"
  ],
  "type": "string"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::OnSuccess {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesOnSuccess".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::OnSuccess".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "next": {
      "items": {
        "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
        "type": "string"
      },
      "type": "array"
    }
  },
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::OnFailure {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesOnFailure".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::OnFailure".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "anyOf": [
    {},
    {
      "items": {},
      "minItems": 1,
      "type": "array"
    }
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/anyOf/0", json_schema::link::<super::FailureClause>),
                    ("/anyOf/1/items", json_schema::link::<super::LabeledFailureClause>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::FailureClause {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesFailureClause".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::FailureClause".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "allOf": [
    {
      "if": {
        "properties": {
          "strategy": {
            "const": "recover"
          }
        }
      },
      "then": {
        "required": [
          "recover_with"
        ]
      }
    },
    {
      "if": {
        "properties": {
          "strategy": {
            "const": "retry"
          }
        }
      },
      "then": {
        "required": [
          "max_retries"
        ]
      }
    }
  ],
  "properties": {
    "strategy": {
      "enum": [
        "retry",
        "recover",
        "abort",
        "ask"
      ],
      "type": "string"
    },
    "max_retries": {
      "minimum": 1,
      "type": "integer"
    },
    "recover_with": {
      "pattern": "^guide:.+",
      "type": "string"
    },
    "resume_after_recovery": {
      "default": true,
      "type": "boolean"
    }
  },
  "required": [
    "strategy"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::LabeledFailureClause {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesLabeledFailureClause".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::LabeledFailureClause".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "allOf": [
    {
      "if": {
        "properties": {
          "strategy": {
            "const": "recover"
          }
        }
      },
      "then": {
        "required": [
          "recover_with"
        ]
      }
    },
    {
      "if": {
        "properties": {
          "strategy": {
            "const": "retry"
          }
        }
      },
      "then": {
        "required": [
          "max_retries"
        ]
      }
    }
  ],
  "properties": {
    "strategy": {
      "enum": [
        "retry",
        "recover",
        "abort",
        "ask"
      ],
      "type": "string"
    },
    "max_retries": {
      "minimum": 1,
      "type": "integer"
    },
    "recover_with": {
      "pattern": "^guide:.+",
      "type": "string"
    },
    "resume_after_recovery": {
      "default": true,
      "type": "boolean"
    },
    "reason": {
      "minLength": 1,
      "type": "string"
    }
  },
  "required": [
    "strategy",
    "reason"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Rollback {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesRollback".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Rollback".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {},
    {}
  ]
}"##;
            json_schema::assemble(
                generator,
                excerpt,
                &[
                    ("/oneOf/0", json_schema::link::<ScriptRollbackDefinition>),
                    ("/oneOf/1", json_schema::link::<NoneRollbackDefinition>),
                ],
            )
        }
    }
    impl schemars::JsonSchema for super::Effect {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesEffect".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Effect".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "read-only",
    "none",
    "reversible",
    "irreversible"
  ],
  "type": "string"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Interaction {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesInteraction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::Interaction".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "allOf": [
    {
      "if": {
        "properties": {
          "kind": {
            "const": "choice"
          }
        }
      },
      "then": {
        "required": [
          "choices"
        ]
      }
    }
  ],
  "properties": {
    "id": {
      "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
      "type": "string"
    },
    "when": {
      "default": "before",
      "enum": [
        "before",
        "after",
        "on_failure"
      ],
      "type": "string"
    },
    "kind": {
      "enum": [
        "confirm",
        "choice",
        "text",
        "multiline"
      ],
      "type": "string"
    },
    "prompt": {
      "minLength": 1,
      "type": "string"
    },
    "choices": {
      "items": {
        "type": "string"
      },
      "type": "array"
    },
    "required": {
      "default": true,
      "type": "boolean"
    }
  },
  "required": [
    "id",
    "kind",
    "prompt"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::When {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesWhen".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::When".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "default": "before",
  "enum": [
    "before",
    "after",
    "on_failure"
  ],
  "type": "string"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum ScriptActionDefinition {}
    impl schemars::JsonSchema for ScriptActionDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesScriptAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::ScriptAction".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "script",
      "type": "string"
    },
    "script": {
      "minLength": 1,
      "type": "string"
    },
    "args": {
      "items": {
        "type": "string"
      },
      "type": "array"
    },
    "timeout_seconds": {
      "minimum": 1,
      "type": "integer"
    }
  },
  "required": [
    "type",
    "script"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum PromptActionDefinition {}
    impl schemars::JsonSchema for PromptActionDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesPromptAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::PromptAction".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "prompt",
      "type": "string"
    },
    "prompt": {
      "minLength": 1,
      "type": "string"
    }
  },
  "required": [
    "type",
    "prompt"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum SkillRefActionDefinition {}
    impl schemars::JsonSchema for SkillRefActionDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesSkillRefAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::SkillRefAction".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "skill_ref",
      "type": "string"
    },
    "ref": {
      "pattern": "^skill:.+",
      "type": "string"
    },
    "inputs": {
      "additionalProperties": true,
      "type": "object"
    }
  },
  "required": [
    "type",
    "ref"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum GuideRefActionDefinition {}
    impl schemars::JsonSchema for GuideRefActionDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesGuideRefAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::GuideRefAction".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "guide_ref",
      "type": "string"
    },
    "ref": {
      "pattern": "^guide:.+",
      "type": "string"
    },
    "on_complete": {
      "default": "continue",
      "enum": [
        "continue",
        "end"
      ],
      "type": "string"
    }
  },
  "required": [
    "type",
    "ref"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum ManualActionDefinition {}
    impl schemars::JsonSchema for ManualActionDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesManualAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::ManualAction".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "manual",
      "type": "string"
    }
  },
  "required": [
    "type"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum ScriptVerifyDefinition {}
    impl schemars::JsonSchema for ScriptVerifyDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesScriptVerify".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::ScriptVerify".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "script",
      "type": "string"
    },
    "script": {
      "minLength": 1,
      "type": "string"
    },
    "args": {
      "items": {
        "type": "string"
      },
      "type": "array"
    },
    "success_exit": {
      "default": 0,
      "type": "integer"
    },
    "output_schema": {
      "default": "text",
      "enum": [
        "json",
        "text"
      ],
      "type": "string"
    }
  },
  "required": [
    "type",
    "script"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum AgentJudgmentVerifyDefinition {}
    impl schemars::JsonSchema for AgentJudgmentVerifyDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesAgentJudgmentVerify".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::AgentJudgmentVerify".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "agent_judgment",
      "type": "string"
    }
  },
  "required": [
    "type"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum HumanConfirmVerifyDefinition {}
    impl schemars::JsonSchema for HumanConfirmVerifyDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesHumanConfirmVerify".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::HumanConfirmVerify".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "human_confirm",
      "type": "string"
    }
  },
  "required": [
    "type"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum NoneVerifyDefinition {}
    impl schemars::JsonSchema for NoneVerifyDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesNoneVerify".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::NoneVerify".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "none",
      "type": "string"
    }
  },
  "required": [
    "type"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum ScriptRollbackDefinition {}
    impl schemars::JsonSchema for ScriptRollbackDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesScriptRollback".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::ScriptRollback".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "script",
      "type": "string"
    },
    "script": {
      "minLength": 1,
      "type": "string"
    },
    "terminates_at": {
      "pattern": "^[a-z0-9]+(-[a-z0-9]+)*$",
      "type": "string"
    }
  },
  "required": [
    "type",
    "script"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    enum NoneRollbackDefinition {}
    impl schemars::JsonSchema for NoneRollbackDefinition {
        fn schema_name() -> Cow<'static, str> {
            "AgentguidesNoneRollback".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::agentguides::NoneRollback".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "additionalProperties": false,
  "properties": {
    "type": {
      "const": "none",
      "type": "string"
    }
  },
  "required": [
    "type"
  ],
  "type": "object"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
}
