/// Generated from `schemas/wtfp/`. Do not edit.
use crate::model;
/// The contract of one action: what it needs, reads, produces and does.
///
/// An object with no other members than its fields.
///
/// From `schemas/wtfp/action.schema.json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    /// The `schema` member: always `"wtfp.action/v1"`.
    pub schema: SchemaVersion,
    /// The `id` member: a string that matches `^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
    pub id: ActionId,
    /// The `title` member: a string of at least 1 character.
    pub title: crate::Text<1>,
    /// The `description` member: a string of at least 1 character.
    pub description: crate::Text<1>,
    /// The `alias` member: a string that matches `^wtfp:[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
    pub alias: Alias,
    /// The `surface` member: a [`Surface`].
    pub surface: Surface,
    /// The optional `workflow` member: a string that matches `^wtfp://workflows/[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
    pub workflow: Option<WorkflowUri>,
    /// The `requirements` member: a [`Requirements`].
    pub requirements: Requirements,
    /// The `reads` member: an array of unique items, each a string that matches `^(project|package|protocol)://`.
    pub reads: crate::List<InputUri, crate::Unique>,
    /// The `produces` member: an array, each item an [`Output`].
    pub produces: Vec<Output>,
    /// The `delegation` member: an array, each item a [`Delegation`].
    pub delegation: Vec<Delegation>,
    /// The `tools` member: an array of unique items, each a string that matches `^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$`.
    pub tools: crate::List<Tool, crate::Unique>,
    /// The `effects` member: an array, each item an [`Effect`].
    pub effects: Vec<Effect>,
}
impl model::Model for Action {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Action"),
        members: &[
            model::Member::required::<SchemaVersion>("schema"),
            model::Member::required::<ActionId>("id"),
            model::Member::required::<crate::Text<1>>("title"),
            model::Member::required::<crate::Text<1>>("description"),
            model::Member::required::<Alias>("alias"),
            model::Member::required::<Surface>("surface"),
            model::Member::optional::<WorkflowUri>("workflow"),
            model::Member::required::<Requirements>("requirements"),
            model::Member::required::<crate::List<InputUri, crate::Unique>>("reads"),
            model::Member::required::<Vec<Output>>("produces"),
            model::Member::required::<Vec<Delegation>>("delegation"),
            model::Member::required::<crate::List<Tool, crate::Unique>>("tools"),
            model::Member::required::<Vec<Effect>>("effects"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut schema = None;
        let mut id = None;
        let mut title = None;
        let mut description = None;
        let mut alias = None;
        let mut surface = None;
        let mut workflow = None;
        let mut requirements = None;
        let mut reads = None;
        let mut produces = None;
        let mut delegation = None;
        let mut tools = None;
        let mut effects = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "schema" => map_.fill(&mut schema, "schema")?,
                "id" => map_.fill(&mut id, "id")?,
                "title" => map_.fill(&mut title, "title")?,
                "description" => map_.fill(&mut description, "description")?,
                "alias" => map_.fill(&mut alias, "alias")?,
                "surface" => map_.fill(&mut surface, "surface")?,
                "workflow" => map_.fill(&mut workflow, "workflow")?,
                "requirements" => map_.fill(&mut requirements, "requirements")?,
                "reads" => map_.fill(&mut reads, "reads")?,
                "produces" => map_.fill(&mut produces, "produces")?,
                "delegation" => map_.fill(&mut delegation, "delegation")?,
                "tools" => map_.fill(&mut tools, "tools")?,
                "effects" => map_.fill(&mut effects, "effects")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            schema: map_.required(schema, "schema")?,
            id: map_.required(id, "id")?,
            title: map_.required(title, "title")?,
            description: map_.required(description, "description")?,
            alias: map_.required(alias, "alias")?,
            surface: map_.required(surface, "surface")?,
            workflow,
            requirements: map_.required(requirements, "requirements")?,
            reads: map_.required(reads, "reads")?,
            produces: map_.required(produces, "produces")?,
            delegation: map_.required(delegation, "delegation")?,
            tools: map_.required(tools, "tools")?,
            effects: map_.required(effects, "effects")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Action {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self {
            schema,
            id,
            title,
            description,
            alias,
            surface,
            workflow,
            requirements,
            reads,
            produces,
            delegation,
            tools,
            effects,
        } = self;
        out_.member("schema", schema)?;
        out_.member("id", id)?;
        out_.member("title", title)?;
        out_.member("description", description)?;
        out_.member("alias", alias)?;
        out_.member("surface", surface)?;
        out_.optional("workflow", workflow)?;
        out_.member("requirements", requirements)?;
        out_.member("reads", reads)?;
        out_.member("produces", produces)?;
        out_.member("delegation", delegation)?;
        out_.member("tools", tools)?;
        out_.member("effects", effects)
    }
}
model::record_traits!(Action);
/// The version of the action format.
///
/// Always `"wtfp.action/v1"`.
///
/// From `schemas/wtfp/action.schema.json#/properties/schema`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy, Default)]
pub enum SchemaVersion {
    /// Written `"wtfp.action/v1"`.
    #[default]
    WtfpActionV1,
}
impl SchemaVersion {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::WtfpActionV1];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::WtfpActionV1 => "wtfp.action/v1",
        }
    }
}
impl model::Model for SchemaVersion {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[model::Found::Text("wtfp.action/v1")],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(SchemaVersion);
/// An action's name, in kebab case.
///
/// A string that matches `^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/id`.
pub type ActionId = crate::Text<0, { crate::UNBOUNDED }, marker::ActionIdPattern>;
/// The name that an action is invoked by.
///
/// A string that matches `^wtfp:[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/alias`.
pub type Alias = crate::Text<0, { crate::UNBOUNDED }, marker::AliasPattern>;
/// What offers an action: a skill, or an operation.
///
/// An object whose `kind` member picks the variant.
///
/// From `schemas/wtfp/action.schema.json#/properties/surface`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// The object whose `kind` is `"skill"`.
    Skill {
        /// The `skill` member: a string that matches `^wtfp-[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
        skill: SkillName,
    },
    /// The object whose `kind` is `"operations"`.
    Operations {
        /// The `operation` member: a string of at least 1 character.
        operation: crate::Text<1>,
    },
}
impl Surface {
    /// The value of the `kind` member.
    pub fn tag(&self) -> &'static str {
        model::Record::object(self).tag.map_or("", |(_, word)| word)
    }
}
impl model::Model for Surface {
    const SHAPE: &'static model::Shape = &model::Shape::Tagged(model::Tagged {
        name: "Surface",
        tag: "kind",
        words: &[model::Found::Text("skill"), model::Found::Text("operations")],
        variants: &[
            model::Object {
                tag: Some(("kind", "skill")),
                members: &[
                    model::Member::required::<String>("kind"),
                    model::Member::required::<SkillName>("skill"),
                ],
                ..model::Object::CLOSED
            },
            model::Object {
                tag: Some(("kind", "operations")),
                members: &[
                    model::Member::required::<String>("kind"),
                    model::Member::required::<crate::Text<1>>("operation"),
                ],
                ..model::Object::CLOSED
            },
        ],
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut tag_ = None;
        let mut skill = None;
        let mut operation = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "kind" => map_.fill(&mut tag_, "kind")?,
                "skill" => map_.fill(&mut skill, "skill")?,
                "operation" => map_.fill(&mut operation, "operation")?,
                _ => map_.hold(key_)?,
            }
        }
        let value_ = match map_.variant::<Self>(tag_)? {
            0 => {
                Self::Skill {
                    skill: map_.required(skill.take(), "skill")?,
                }
            }
            _ => {
                Self::Operations {
                    operation: map_.required(operation.take(), "operation")?,
                }
            }
        };
        map_.unclaimed(&skill, "skill")?;
        map_.unclaimed(&operation, "operation")?;
        map_.finish(value_)
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Surface {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        match self {
            Self::Skill { skill } => {
                out_.tag("kind", "skill")?;
                out_.member("skill", skill)
            }
            Self::Operations { operation } => {
                out_.tag("kind", "operations")?;
                out_.member("operation", operation)
            }
        }
    }
    #[inline]
    fn variant(&self) -> usize {
        match self {
            Self::Skill { .. } => 0,
            Self::Operations { .. } => 1,
        }
    }
}
model::record_traits!(Surface);
/// The name of the skill that offers an action.
///
/// A string that matches `^wtfp-[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/surface/oneOf/0/properties/skill`.
pub type SkillName = crate::Text<0, { crate::UNBOUNDED }, marker::SkillNamePattern>;
/// The workflow that a skill follows for an action.
///
/// A string that matches `^wtfp://workflows/[a-z][a-z0-9]*(?:-[a-z0-9]+)*$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/workflow`.
pub type WorkflowUri = crate::Text<0, { crate::UNBOUNDED }, marker::WorkflowUriPattern>;
/// What must hold before an action can run.
///
/// An object with no other members than its fields.
///
/// From `schemas/wtfp/action.schema.json#/properties/requirements`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Requirements {
    /// The `capabilities` member: an array of unique items, each a string that matches `^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$`.
    pub capabilities: crate::List<Capability, crate::Unique>,
    /// The `conditions` member: an array of unique items, each a string of at least 1 character.
    pub conditions: crate::List<crate::Text<1>, crate::Unique>,
}
impl model::Model for Requirements {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Requirements"),
        members: &[
            model::Member::required::<
                crate::List<Capability, crate::Unique>,
            >("capabilities"),
            model::Member::required::<
                crate::List<crate::Text<1>, crate::Unique>,
            >("conditions"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut capabilities = None;
        let mut conditions = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "capabilities" => map_.fill(&mut capabilities, "capabilities")?,
                "conditions" => map_.fill(&mut conditions, "conditions")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            capabilities: map_.required(capabilities, "capabilities")?,
            conditions: map_.required(conditions, "conditions")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Requirements {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { capabilities, conditions } = self;
        out_.member("capabilities", capabilities)?;
        out_.member("conditions", conditions)
    }
}
model::record_traits!(Requirements);
/// Something that the host must be able to do, such as `filesystem.write`.
///
/// A string that matches `^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/requirements/properties/capabilities/items`.
pub type Capability = crate::Text<0, { crate::UNBOUNDED }, marker::CapabilityPattern>;
/// Something that an action reads.
///
/// A string that matches `^(project|package|protocol)://`.
///
/// From `schemas/wtfp/action.schema.json#/properties/reads/items`.
pub type InputUri = crate::Text<0, { crate::UNBOUNDED }, marker::InputUriPattern>;
/// Something that an action produces.
///
/// An object with no other members than its fields.
///
/// From `schemas/wtfp/action.schema.json#/properties/produces/items`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Output {
    /// The `uri` member: a string that matches `^(project|external|package|session)://`.
    pub uri: OutputUri,
    /// The `mode` member: one of `"create"`, `"update"`, `"delete"`, `"archive"`, `"display"`.
    pub mode: OutputMode,
}
impl model::Model for Output {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Output"),
        members: &[
            model::Member::required::<OutputUri>("uri"),
            model::Member::required::<OutputMode>("mode"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut uri = None;
        let mut mode = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "uri" => map_.fill(&mut uri, "uri")?,
                "mode" => map_.fill(&mut mode, "mode")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            uri: map_.required(uri, "uri")?,
            mode: map_.required(mode, "mode")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Output {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { uri, mode } = self;
        out_.member("uri", uri)?;
        out_.member("mode", mode)
    }
}
model::record_traits!(Output);
/// Where an output goes.
///
/// A string that matches `^(project|external|package|session)://`.
///
/// From `schemas/wtfp/action.schema.json#/properties/produces/items/properties/uri`.
pub type OutputUri = crate::Text<0, { crate::UNBOUNDED }, marker::OutputUriPattern>;
/// What an action does to an output.
///
/// One of `"create"`, `"update"`, `"delete"`, `"archive"`, `"display"`.
///
/// From `schemas/wtfp/action.schema.json#/properties/produces/items/properties/mode`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum OutputMode {
    /// Written `"create"`.
    Create,
    /// Written `"update"`.
    Update,
    /// Written `"delete"`.
    Delete,
    /// Written `"archive"`.
    Archive,
    /// Written `"display"`.
    Display,
}
impl OutputMode {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[
        Self::Create,
        Self::Update,
        Self::Delete,
        Self::Archive,
        Self::Display,
    ];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Update => "update",
            Self::Delete => "delete",
            Self::Archive => "archive",
            Self::Display => "display",
        }
    }
}
impl model::Model for OutputMode {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("create"),
            model::Found::Text("update"),
            model::Found::Text("delete"),
            model::Found::Text("archive"),
            model::Found::Text("display"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(OutputMode);
/// Work that an action hands to a specialist.
///
/// An object with no other members than its fields.
///
/// From `schemas/wtfp/action.schema.json#/properties/delegation/items`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Delegation {
    /// The `role` member: one of `"argument-verifier"`, `"citation-expert"`, `"citation-formatter"`, `"coherence-checker"`, `"outliner"`, `"plan-checker"`, `"prose-polisher"`, `"research-synthesizer"`, `"section-planner"`, `"section-reviewer"`, `"section-writer"`.
    pub role: Role,
    /// The `mode` member: one of `"required"`, `"optional"`, `"parallel"`.
    pub mode: DelegationMode,
    /// The `purpose` member: a string of at least 1 character.
    pub purpose: crate::Text<1>,
}
impl model::Model for Delegation {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Delegation"),
        members: &[
            model::Member::required::<Role>("role"),
            model::Member::required::<DelegationMode>("mode"),
            model::Member::required::<crate::Text<1>>("purpose"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut role = None;
        let mut mode = None;
        let mut purpose = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "role" => map_.fill(&mut role, "role")?,
                "mode" => map_.fill(&mut mode, "mode")?,
                "purpose" => map_.fill(&mut purpose, "purpose")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            role: map_.required(role, "role")?,
            mode: map_.required(mode, "mode")?,
            purpose: map_.required(purpose, "purpose")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Delegation {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { role, mode, purpose } = self;
        out_.member("role", role)?;
        out_.member("mode", mode)?;
        out_.member("purpose", purpose)
    }
}
model::record_traits!(Delegation);
/// A kind of specialist.
///
/// One of `"argument-verifier"`, `"citation-expert"`, `"citation-formatter"`, `"coherence-checker"`, `"outliner"`, `"plan-checker"`, `"prose-polisher"`, `"research-synthesizer"`, `"section-planner"`, `"section-reviewer"`, `"section-writer"`.
///
/// From `schemas/wtfp/action.schema.json#/properties/delegation/items/properties/role`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum Role {
    /// Written `"argument-verifier"`.
    ArgumentVerifier,
    /// Written `"citation-expert"`.
    CitationExpert,
    /// Written `"citation-formatter"`.
    CitationFormatter,
    /// Written `"coherence-checker"`.
    CoherenceChecker,
    /// Written `"outliner"`.
    Outliner,
    /// Written `"plan-checker"`.
    PlanChecker,
    /// Written `"prose-polisher"`.
    ProsePolisher,
    /// Written `"research-synthesizer"`.
    ResearchSynthesizer,
    /// Written `"section-planner"`.
    SectionPlanner,
    /// Written `"section-reviewer"`.
    SectionReviewer,
    /// Written `"section-writer"`.
    SectionWriter,
}
impl Role {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[
        Self::ArgumentVerifier,
        Self::CitationExpert,
        Self::CitationFormatter,
        Self::CoherenceChecker,
        Self::Outliner,
        Self::PlanChecker,
        Self::ProsePolisher,
        Self::ResearchSynthesizer,
        Self::SectionPlanner,
        Self::SectionReviewer,
        Self::SectionWriter,
    ];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::ArgumentVerifier => "argument-verifier",
            Self::CitationExpert => "citation-expert",
            Self::CitationFormatter => "citation-formatter",
            Self::CoherenceChecker => "coherence-checker",
            Self::Outliner => "outliner",
            Self::PlanChecker => "plan-checker",
            Self::ProsePolisher => "prose-polisher",
            Self::ResearchSynthesizer => "research-synthesizer",
            Self::SectionPlanner => "section-planner",
            Self::SectionReviewer => "section-reviewer",
            Self::SectionWriter => "section-writer",
        }
    }
}
impl model::Model for Role {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("argument-verifier"),
            model::Found::Text("citation-expert"),
            model::Found::Text("citation-formatter"),
            model::Found::Text("coherence-checker"),
            model::Found::Text("outliner"),
            model::Found::Text("plan-checker"),
            model::Found::Text("prose-polisher"),
            model::Found::Text("research-synthesizer"),
            model::Found::Text("section-planner"),
            model::Found::Text("section-reviewer"),
            model::Found::Text("section-writer"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(Role);
/// Whether delegating is required, optional, or done in parallel.
///
/// One of `"required"`, `"optional"`, `"parallel"`.
///
/// From `schemas/wtfp/action.schema.json#/properties/delegation/items/properties/mode`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Copy)]
pub enum DelegationMode {
    /// Written `"required"`.
    Required,
    /// Written `"optional"`.
    Optional,
    /// Written `"parallel"`.
    Parallel,
}
impl DelegationMode {
    /// Every value, in the schema's order.
    pub const ALL: &'static [Self] = &[Self::Required, Self::Optional, Self::Parallel];
    /// The word as a document spells it. `Display` and `FromStr` use the same.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Required => "required",
            Self::Optional => "optional",
            Self::Parallel => "parallel",
        }
    }
}
impl model::Model for DelegationMode {
    const SHAPE: &'static model::Shape = &model::Shape::Choice(
        &[
            model::Found::Text("required"),
            model::Found::Text("optional"),
            model::Found::Text("parallel"),
        ],
    );
    #[inline]
    fn read_scalar(found: model::Found<'_>) -> Result<Self, model::Flaw> {
        model::Choice::choose(found)
    }
}
model::choice_traits!(DelegationMode);
/// The name of a tool that an action calls.
///
/// A string that matches `^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/tools/items`.
pub type Tool = crate::Text<0, { crate::UNBOUNDED }, marker::ToolPattern>;
/// A side effect that an action declares, and what it touches.
///
/// An object with no other members than its fields.
///
/// From `schemas/wtfp/action.schema.json#/properties/effects/items`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    /// The `id` member: a string that matches `^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$`.
    pub id: EffectId,
    /// The `scope` member: a string of at least 1 character.
    pub scope: crate::Text<1>,
}
impl model::Model for Effect {
    const SHAPE: &'static model::Shape = &model::Shape::Object(model::Object {
        name: Some("Effect"),
        members: &[
            model::Member::required::<EffectId>("id"),
            model::Member::required::<crate::Text<1>>("scope"),
        ],
        ..model::Object::CLOSED
    });
    fn read_members<'de, A: serde::de::MapAccess<'de>>(
        mut map_: model::Members<'de, A>,
    ) -> Result<Self, A::Error> {
        let mut id = None;
        let mut scope = None;
        while let Some(key_) = map_.key()? {
            match &*key_ {
                "id" => map_.fill(&mut id, "id")?,
                "scope" => map_.fill(&mut scope, "scope")?,
                _ => return Err(map_.unknown(&key_)),
            }
        }
        map_.finish(Self {
            id: map_.required(id, "id")?,
            scope: map_.required(scope, "scope")?,
        })
    }
    fn verify_at(&self, trail: &model::Trail<'_>) -> Result<(), crate::Error> {
        model::verify(self, trail)
    }
}
impl model::Record for Effect {
    #[inline]
    fn members<V: model::Visit>(&self, out_: &mut V) -> Result<(), V::Error> {
        let Self { id, scope } = self;
        out_.member("id", id)?;
        out_.member("scope", scope)
    }
}
model::record_traits!(Effect);
/// A kind of side effect, such as `filesystem.modify`.
///
/// A string that matches `^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$`.
///
/// From `schemas/wtfp/action.schema.json#/properties/effects/items/properties/id`.
pub type EffectId = crate::Text<0, { crate::UNBOUNDED }, marker::EffectIdPattern>;
mod marker {
    use crate::model;
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum ActionIdPattern {}
    impl model::Syntax for ActionIdPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 4] = [
                model::State {
                    accepts: false,
                    edges: &[('a', 'z', 1)],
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
                    source: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum AliasPattern {}
    impl model::Syntax for AliasPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 9] = [
                model::State {
                    accepts: false,
                    edges: &[('w', 'w', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('t', 't', 2)],
                },
                model::State {
                    accepts: false,
                    edges: &[('f', 'f', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('p', 'p', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[(':', ':', 5)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'z', 6)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 7), ('0', '9', 6), ('a', 'z', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 8), ('a', 'z', 8)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 7), ('0', '9', 8), ('a', 'z', 8)],
                },
            ];
            static ASCII: [[u16; 256]; 9] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^wtfp:[a-z][a-z0-9]*(?:-[a-z0-9]+)*$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum SkillNamePattern {}
    impl model::Syntax for SkillNamePattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 9] = [
                model::State {
                    accepts: false,
                    edges: &[('w', 'w', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('t', 't', 2)],
                },
                model::State {
                    accepts: false,
                    edges: &[('f', 'f', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('p', 'p', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[('-', '-', 5)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'z', 6)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 7), ('0', '9', 6), ('a', 'z', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 8), ('a', 'z', 8)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 7), ('0', '9', 8), ('a', 'z', 8)],
                },
            ];
            static ASCII: [[u16; 256]; 9] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^wtfp-[a-z][a-z0-9]*(?:-[a-z0-9]+)*$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum WorkflowUriPattern {}
    impl model::Syntax for WorkflowUriPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 21] = [
                model::State {
                    accepts: false,
                    edges: &[('w', 'w', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('t', 't', 2)],
                },
                model::State {
                    accepts: false,
                    edges: &[('f', 'f', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('p', 'p', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[(':', ':', 5)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 7)],
                },
                model::State {
                    accepts: false,
                    edges: &[('w', 'w', 8)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 9)],
                },
                model::State {
                    accepts: false,
                    edges: &[('r', 'r', 10)],
                },
                model::State {
                    accepts: false,
                    edges: &[('k', 'k', 11)],
                },
                model::State {
                    accepts: false,
                    edges: &[('f', 'f', 12)],
                },
                model::State {
                    accepts: false,
                    edges: &[('l', 'l', 13)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 14)],
                },
                model::State {
                    accepts: false,
                    edges: &[('w', 'w', 15)],
                },
                model::State {
                    accepts: false,
                    edges: &[('s', 's', 16)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 17)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'z', 18)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 19), ('0', '9', 18), ('a', 'z', 18)],
                },
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 20), ('a', 'z', 20)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '-', 19), ('0', '9', 20), ('a', 'z', 20)],
                },
            ];
            static ASCII: [[u16; 256]; 21] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^wtfp://workflows/[a-z][a-z0-9]*(?:-[a-z0-9]+)*$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum CapabilityPattern {}
    impl model::Syntax for CapabilityPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 4] = [
                model::State {
                    accepts: false,
                    edges: &[('a', 'z', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('-', '.', 2), ('0', '9', 1), ('a', 'z', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('0', '9', 3), ('a', 'z', 3)],
                },
                model::State {
                    accepts: true,
                    edges: &[('-', '.', 2), ('0', '9', 3), ('a', 'z', 3)],
                },
            ];
            static ASCII: [[u16; 256]; 4] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum InputUriPattern {}
    impl model::Syntax for InputUriPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 21] = [
                model::State {
                    accepts: false,
                    edges: &[('p', 'p', 1)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'a', 2), ('r', 'r', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('c', 'c', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 5)],
                },
                model::State {
                    accepts: false,
                    edges: &[('k', 'k', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[('j', 'j', 7), ('t', 't', 8)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'a', 9)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 10)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 11)],
                },
                model::State {
                    accepts: false,
                    edges: &[('g', 'g', 12)],
                },
                model::State {
                    accepts: false,
                    edges: &[('c', 'c', 13)],
                },
                model::State {
                    accepts: false,
                    edges: &[('c', 'c', 14)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 15)],
                },
                model::State {
                    accepts: false,
                    edges: &[('t', 't', 15)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 16)],
                },
                model::State {
                    accepts: false,
                    edges: &[(':', ':', 17)],
                },
                model::State {
                    accepts: false,
                    edges: &[('l', 'l', 15)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 18)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 19)],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 20)],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 20)],
                },
            ];
            static ASCII: [[u16; 256]; 21] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^(project|package|protocol)://",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum OutputUriPattern {}
    impl model::Syntax for OutputUriPattern {
        const PATTERN: Option<&'static model::Pattern> = {
            static STATES: [model::State; 30] = [
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 1), ('p', 'p', 2), ('s', 's', 3)],
                },
                model::State {
                    accepts: false,
                    edges: &[('x', 'x', 4)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'a', 5), ('r', 'r', 6)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 7)],
                },
                model::State {
                    accepts: false,
                    edges: &[('t', 't', 8)],
                },
                model::State {
                    accepts: false,
                    edges: &[('c', 'c', 9)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 10)],
                },
                model::State {
                    accepts: false,
                    edges: &[('s', 's', 11)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 12)],
                },
                model::State {
                    accepts: false,
                    edges: &[('k', 'k', 13)],
                },
                model::State {
                    accepts: false,
                    edges: &[('j', 'j', 14)],
                },
                model::State {
                    accepts: false,
                    edges: &[('s', 's', 15)],
                },
                model::State {
                    accepts: false,
                    edges: &[('r', 'r', 16)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'a', 17)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 18)],
                },
                model::State {
                    accepts: false,
                    edges: &[('i', 'i', 19)],
                },
                model::State {
                    accepts: false,
                    edges: &[('n', 'n', 20)],
                },
                model::State {
                    accepts: false,
                    edges: &[('g', 'g', 21)],
                },
                model::State {
                    accepts: false,
                    edges: &[('c', 'c', 22)],
                },
                model::State {
                    accepts: false,
                    edges: &[('o', 'o', 23)],
                },
                model::State {
                    accepts: false,
                    edges: &[('a', 'a', 24)],
                },
                model::State {
                    accepts: false,
                    edges: &[('e', 'e', 25)],
                },
                model::State {
                    accepts: false,
                    edges: &[('t', 't', 25)],
                },
                model::State {
                    accepts: false,
                    edges: &[('n', 'n', 25)],
                },
                model::State {
                    accepts: false,
                    edges: &[('l', 'l', 25)],
                },
                model::State {
                    accepts: false,
                    edges: &[(':', ':', 26)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 27)],
                },
                model::State {
                    accepts: false,
                    edges: &[('/', '/', 28)],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 29)],
                },
                model::State {
                    accepts: true,
                    edges: &[('\0', '\u{10ffff}', 29)],
                },
            ];
            static ASCII: [[u16; 256]; 30] = model::ascii_table(&STATES);
            Some(
                &model::Pattern {
                    source: "^(project|external|package|session)://",
                    states: &STATES,
                    ascii: &ASCII,
                },
            )
        };
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum ToolPattern {}
    impl model::Syntax for ToolPattern {
        const PATTERN: Option<&'static model::Pattern> = CapabilityPattern::PATTERN;
    }
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum EffectIdPattern {}
    impl model::Syntax for EffectIdPattern {
        const PATTERN: Option<&'static model::Pattern> = CapabilityPattern::PATTERN;
    }
}
#[cfg(feature = "schemars")]
mod schemas {
    use crate::json_schema;
    use std::borrow::Cow;
    impl schemars::JsonSchema for super::Action {
        fn schema_name() -> Cow<'static, str> {
            "WtfpAction".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Action".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "title": "WTF-P action contract",
  "type": "object",
  "additionalProperties": false,
  "required": [
    "schema",
    "id",
    "title",
    "description",
    "alias",
    "surface",
    "requirements",
    "reads",
    "produces",
    "delegation",
    "tools",
    "effects"
  ],
  "properties": {
    "schema": {
      "const": "wtfp.action/v1"
    },
    "id": {
      "type": "string",
      "pattern": "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"
    },
    "title": {
      "type": "string",
      "minLength": 1
    },
    "description": {
      "type": "string",
      "minLength": 1
    },
    "alias": {
      "type": "string",
      "pattern": "^wtfp:[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"
    },
    "surface": {
      "oneOf": [
        {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "kind",
            "skill"
          ],
          "properties": {
            "kind": {
              "const": "skill"
            },
            "skill": {
              "type": "string",
              "pattern": "^wtfp-[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"
            }
          }
        },
        {
          "type": "object",
          "additionalProperties": false,
          "required": [
            "kind",
            "operation"
          ],
          "properties": {
            "kind": {
              "const": "operations"
            },
            "operation": {
              "type": "string",
              "minLength": 1
            }
          }
        }
      ]
    },
    "workflow": {
      "type": "string",
      "pattern": "^wtfp://workflows/[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"
    },
    "requirements": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "capabilities",
        "conditions"
      ],
      "properties": {
        "capabilities": {
          "type": "array",
          "items": {
            "type": "string",
            "pattern": "^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$"
          },
          "uniqueItems": true
        },
        "conditions": {
          "type": "array",
          "items": {
            "type": "string",
            "minLength": 1
          },
          "uniqueItems": true
        }
      }
    },
    "reads": {
      "type": "array",
      "items": {
        "type": "string",
        "pattern": "^(project|package|protocol)://"
      },
      "uniqueItems": true
    },
    "produces": {
      "type": "array",
      "items": {
        "type": "object",
        "additionalProperties": false,
        "required": [
          "uri",
          "mode"
        ],
        "properties": {
          "uri": {
            "type": "string",
            "pattern": "^(project|external|package|session)://"
          },
          "mode": {
            "enum": [
              "create",
              "update",
              "delete",
              "archive",
              "display"
            ]
          }
        }
      }
    },
    "delegation": {
      "type": "array",
      "items": {
        "type": "object",
        "additionalProperties": false,
        "required": [
          "role",
          "mode",
          "purpose"
        ],
        "properties": {
          "role": {
            "enum": [
              "argument-verifier",
              "citation-expert",
              "citation-formatter",
              "coherence-checker",
              "outliner",
              "plan-checker",
              "prose-polisher",
              "research-synthesizer",
              "section-planner",
              "section-reviewer",
              "section-writer"
            ]
          },
          "mode": {
            "enum": [
              "required",
              "optional",
              "parallel"
            ]
          },
          "purpose": {
            "type": "string",
            "minLength": 1
          }
        }
      }
    },
    "tools": {
      "type": "array",
      "items": {
        "type": "string",
        "pattern": "^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$"
      },
      "uniqueItems": true
    },
    "effects": {
      "type": "array",
      "items": {
        "type": "object",
        "additionalProperties": false,
        "required": [
          "id",
          "scope"
        ],
        "properties": {
          "id": {
            "type": "string",
            "pattern": "^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$"
          },
          "scope": {
            "type": "string",
            "minLength": 1
          }
        }
      }
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::SchemaVersion {
        fn schema_name() -> Cow<'static, str> {
            "WtfpSchemaVersion".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::SchemaVersion".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "const": "wtfp.action/v1"
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Surface {
        fn schema_name() -> Cow<'static, str> {
            "WtfpSurface".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Surface".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "oneOf": [
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "kind",
        "skill"
      ],
      "properties": {
        "kind": {
          "const": "skill"
        },
        "skill": {
          "type": "string",
          "pattern": "^wtfp-[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"
        }
      }
    },
    {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "kind",
        "operation"
      ],
      "properties": {
        "kind": {
          "const": "operations"
        },
        "operation": {
          "type": "string",
          "minLength": 1
        }
      }
    }
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Requirements {
        fn schema_name() -> Cow<'static, str> {
            "WtfpRequirements".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Requirements".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "capabilities",
    "conditions"
  ],
  "properties": {
    "capabilities": {
      "type": "array",
      "items": {
        "type": "string",
        "pattern": "^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$"
      },
      "uniqueItems": true
    },
    "conditions": {
      "type": "array",
      "items": {
        "type": "string",
        "minLength": 1
      },
      "uniqueItems": true
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Output {
        fn schema_name() -> Cow<'static, str> {
            "WtfpOutput".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Output".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "uri",
    "mode"
  ],
  "properties": {
    "uri": {
      "type": "string",
      "pattern": "^(project|external|package|session)://"
    },
    "mode": {
      "enum": [
        "create",
        "update",
        "delete",
        "archive",
        "display"
      ]
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::OutputMode {
        fn schema_name() -> Cow<'static, str> {
            "WtfpOutputMode".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::OutputMode".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "create",
    "update",
    "delete",
    "archive",
    "display"
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Delegation {
        fn schema_name() -> Cow<'static, str> {
            "WtfpDelegation".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Delegation".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "role",
    "mode",
    "purpose"
  ],
  "properties": {
    "role": {
      "enum": [
        "argument-verifier",
        "citation-expert",
        "citation-formatter",
        "coherence-checker",
        "outliner",
        "plan-checker",
        "prose-polisher",
        "research-synthesizer",
        "section-planner",
        "section-reviewer",
        "section-writer"
      ]
    },
    "mode": {
      "enum": [
        "required",
        "optional",
        "parallel"
      ]
    },
    "purpose": {
      "type": "string",
      "minLength": 1
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Role {
        fn schema_name() -> Cow<'static, str> {
            "WtfpRole".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Role".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "argument-verifier",
    "citation-expert",
    "citation-formatter",
    "coherence-checker",
    "outliner",
    "plan-checker",
    "prose-polisher",
    "research-synthesizer",
    "section-planner",
    "section-reviewer",
    "section-writer"
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::DelegationMode {
        fn schema_name() -> Cow<'static, str> {
            "WtfpDelegationMode".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::DelegationMode".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "enum": [
    "required",
    "optional",
    "parallel"
  ]
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
    impl schemars::JsonSchema for super::Effect {
        fn schema_name() -> Cow<'static, str> {
            "WtfpEffect".into()
        }
        fn schema_id() -> Cow<'static, str> {
            "agent_contracts::wtfp::Effect".into()
        }
        fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
            let excerpt = r##"{
  "type": "object",
  "additionalProperties": false,
  "required": [
    "id",
    "scope"
  ],
  "properties": {
    "id": {
      "type": "string",
      "pattern": "^[a-z][a-z0-9]*(?:[.-][a-z0-9]+)+$"
    },
    "scope": {
      "type": "string",
      "minLength": 1
    }
  }
}"##;
            json_schema::assemble(generator, excerpt, &[])
        }
    }
}
