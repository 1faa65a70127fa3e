//! From schemas to types. This file picks which sort of type a schema is; its siblings fill it in.

mod branches;
mod choice;
mod demands;
mod dispatch;
mod enumeration;
mod list;
mod object;
mod privacy;
mod roots;
mod site;
mod tolerance;
mod union;

use crate::error::{Result, WarningKind};
use crate::files::{Address, Fragment, SimpleType};
use crate::logic::{
    Alternative, Conjunction, Context, Key, alternatives, key, merge_alike, scalars,
};
use crate::plan::{Body, Definition, Index, NameHint, Object, Plan, Priority, Text, Type};
use agent_contracts_core::graph::{Id, Kind, Prose};
use privacy::Marks;
use site::{Site, Subject};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// The types of the roots, and of these `bodies` of operations by their names.
pub fn lower<'a>(cx: &'a Context<'a>, bodies: &[(&str, Fragment<'a>)]) -> Result<Plan> {
    let mut lowering = Lowering::new(cx)?;
    lowering.roots(bodies)?;
    Ok(lowering.plan)
}

/// The types of one schema, whose own is the last.
#[cfg(feature = "diff")]
pub fn alone<'a>(cx: &'a Context<'a>, schema: Fragment<'a>) -> Result<Plan> {
    let (mut lowering, hint) = (Lowering::new(cx)?, NameHint::new("Document", Priority::Inline));
    let ty = lowering.lower(&[schema], hint.clone())?.unwrap_or(Type::Never);
    lowering.define(Subject::at(&Conjunction::of(cx, &[schema])?, hint), Body::Alias(ty));
    Ok(lowering.plan)
}

/// Schemas can combine in exponentially many ways, so the work needs an end.
const MOST_TYPES: usize = 10_000;

struct Lowering<'a> {
    cx: &'a Context<'a>,
    marks: Marks<'a>,
    plan: Plan,
    /// Structs and enums, entered before their members are lowered, so that recursion ends.
    known: HashMap<Key, Index>,
    /// The arrays and maps being lowered, since the nearest struct or enum.
    open: Vec<Key>,
    /// Where to look for a type that equals another.
    by_members: HashMap<String, Vec<Index>>,
    /// The values whose configured name has been used.
    named: HashSet<u32>,
    /// The alternatives of each definition alone.
    own: HashMap<Address, Rc<[Alternative<'a>]>>,
    /// Each method that a call has, with the type of its parameters.
    calls: Vec<(String, Type)>,
}

impl<'a> Lowering<'a> {
    fn new(cx: &'a Context<'a>) -> Result<Self> {
        Ok(Self {
            cx,
            marks: Marks::new(cx)?,
            plan: Plan { converts: !cx.config.exact_arguments, ..Plan::default() },
            known: HashMap::new(),
            open: Vec::new(),
            by_members: HashMap::new(),
            named: HashSet::new(),
            own: HashMap::new(),
            calls: Vec::new(),
        })
    }

    /// The type of the values that satisfy all of `schemas`, or `None` if no value does.
    fn lower(&mut self, schemas: &[Fragment<'a>], hint: NameHint) -> Result<Option<Type>> {
        self.lower_some(schemas, hint, |_| true)
    }

    /// The same, for those alternatives alone that are wanted.
    fn lower_some(
        &mut self,
        schemas: &[Fragment<'a>],
        hint: NameHint,
        is_wanted: impl FnMut(&mut Alternative<'a>) -> bool,
    ) -> Result<Option<Type>> {
        let Some(&first) = schemas.first() else { return Ok(Some(Type::Any)) };
        let all = Conjunction::of(self.cx, schemas)?;
        self.warn_of_prose_rules(&all);
        let mut options = alternatives(&all)?;
        self.check_rules_apply(&options)?;
        let total = options.len();
        options.retain_mut(is_wanted);
        let unwanted = total - options.len();
        let options = merge_alike(options)?;
        let site = Site::new(schemas, all, &options, options.len() + unwanted, hint);
        let (nulls, others): (Vec<_>, Vec<_>) =
            options.iter().cloned().partition(|it| it.simple == SimpleType::Null);
        self.cx.deeper(first, || {
            Ok(Some(match (&nulls[..], &others[..]) {
                ([], []) => return Ok(None),
                ([_], _) if is_free(&options) => {
                    let subject = self.subject(&site, &options)?;
                    self.alias(subject, Type::Any)
                }
                (_, []) => self.ty(&site, &nulls)?,
                ([], _) => self.ty(&site, &others)?,
                _ => Type::Nullable(self.ty(&site, &others)?.into()),
            }))
        })
    }

    fn ty(&mut self, site: &Site<'a>, options: &[Alternative<'a>]) -> Result<Type> {
        let subject = self.subject(site, options)?;
        if let Some(&index) = self.known.get(&key(options)) {
            // It may have been met first where it has no name, as a part of a wider union.
            let known = &mut self.plan.definitions[index];
            if subject.hint.priority == Priority::Defined && known.hint.priority == Priority::Inline
            {
                Subject { hint: known.hint, prose: known.prose, origin: known.origin } = subject;
            }
            return Ok(Type::Named(index));
        }
        let first = &options[0];
        if let Some(groups) = self.groups(site, options)? {
            return self.nominal(subject, options, |this, index| {
                this.enumeration(site, options, &groups, index)
            });
        } else if options.iter().all(|option| option.literals.is_some()) {
            let body = self.open_choice(choice::choice(options));
            return Ok(Type::Named(self.intern(subject, body)));
        }
        match first.simple {
            SimpleType::Object => self.object(subject, options),
            SimpleType::Array => self.list(subject, first),
            _ => self.scalar(subject, options),
        }
    }

    fn scalar(&mut self, subject: Subject, options: &[Alternative<'a>]) -> Result<Type> {
        let Alternative { all, simple, rules, .. } = &options[0];
        let spec = scalars::scalar(all, *simple)?;
        let ty = match spec.kind {
            Kind::Text(len, pattern, format) => {
                Type::String(Text { len, pattern, format, is_unknown: false })
            }
            Kind::Integer(range) => Type::Integer(range, spec.rules),
            Kind::Number(range) => Type::Number(range),
            _ => Type::Boolean,
        };
        let is_newtype = self.cx.config.newtypes
            && subject.hint.priority != Priority::Inline
            && ty != Type::Boolean;
        if rules.is_empty() && !is_newtype {
            return Ok(self.alias(subject, ty));
        }
        let name = format!("{}Value", subject.hint.name);
        let hint =
            NameHint { name, priority: Priority::Inline, title: None, ..subject.hint.clone() };
        let inner = self
            .alias(Subject { hint, prose: Prose::default(), origin: subject.origin.clone() }, ty);
        self.nominal(subject, options, |_, _| {
            Ok(if rules.is_empty() {
                Body::Wrapper(inner)
            } else {
                Body::Refined(inner, rules.clone())
            })
        })
    }

    /// Makes a struct or an enum that its own members can refer to.
    fn nominal(
        &mut self,
        subject: Subject,
        options: &[Alternative<'a>],
        fill: impl FnOnce(&mut Self, Index) -> Result<Body>,
    ) -> Result<Type> {
        let at = self.cx.files.get(subject.origin.at());
        let mut index = self.define(subject, Body::Struct(Object::default()));
        if index >= MOST_TYPES {
            return Err(at.error(format!("this takes more than {MOST_TYPES} types")));
        }
        self.known.insert(key(options), index);
        let open = std::mem::take(&mut self.open);
        let body = fill(self, index)?;
        self.by_members.entry(member_names(&body)).or_default().push(index);
        self.plan.definitions[index].body = body;
        self.open = open;
        // One that equals an earlier type has brought in no other, and nothing refers to it yet.
        if index + 1 == self.plan.definitions.len() {
            let Definition { hint, prose, origin, body, .. } = self.plan.definitions.remove(index);
            let (last, subject) = (index, Subject { hint, prose, origin });
            index = self.intern(subject, body);
            if index != last {
                self.known.insert(key(options), index);
            }
        }
        Ok(Type::Named(index))
    }

    /// Gives a type a name if the schema does, or if users could not write it without one.
    fn alias(&mut self, subject: Subject, ty: Type) -> Type {
        if subject.hint.priority == Priority::Inline && !ty.needs_marker() {
            return ty;
        }
        Type::Named(self.intern(subject, Body::Alias(ty)))
    }

    /// Schemas repeat things, such as a pattern in each variant. Those become one type.
    fn intern(&mut self, subject: Subject, body: Body) -> Index {
        let hint = &subject.hint;
        // One that is still being filled in looks like this.
        let is_blank = body == Body::Struct(Object::default());
        let may_be = |other: &NameHint| !is_blank && self.plan.are_namesakes(hint, other);
        let alike = self.by_members.get(&member_names(&body)).map_or(&[][..], Vec::as_slice);
        self.cx.charge(alike.len() / 16);
        let is_it = |it: &Definition| may_be(&it.hint) && it.body == body;
        let Some(&known) =
            alike.iter().find(|at| self.plan.definitions.get(**at).is_some_and(is_it))
        else {
            return self.define(subject, body);
        };
        self.plan.shared.insert(known);
        known
    }

    fn define(&mut self, Subject { hint, prose, origin }: Subject, body: Body) -> Index {
        self.by_members.entry(member_names(&body)).or_default().push(self.plan.definitions.len());
        self.plan.definitions.push(Definition {
            name: String::new(),
            node: Id::NOTHING,
            hint,
            summary: None,
            prose,
            origin,
            body,
            undeclared: Default::default(),
            is_blank: false,
        });
        self.plan.definitions.len() - 1
    }

    fn warn_of_prose_rules(&self, all: &Conjunction<'_>) {
        for description in all
            .uses("description")
            .filter(|it| it.as_str().is_some_and(|text| text.contains("MUST")))
        {
            let warning =
                description.error("this states a MUST, and no hand-written rule enforces it");
            self.cx.warn(warning.of_kind(WarningKind::ProseRule));
        }
    }

    /// A rule only ever sees objects, so it cannot stand in for a keyword that limits other values.
    fn check_rules_apply(&self, options: &[Alternative<'_>]) -> Result<()> {
        let others = options.iter().filter(|option| option.simple != SimpleType::Object);
        match others.flat_map(|option| &option.all.parts).find(|part| self.cx.has_rule_at(**part)) {
            Some(part) => Err(part.error("a hand-written rule needs `\"type\": \"object\"` here")),
            None => Ok(()),
        }
    }
}

fn member_names(body: &Body) -> String {
    body.objects().iter().flat_map(|it| &it.members).map(|member| &*member.name).collect()
}

/// Whether these are all the JSON types, with nothing said about any.
fn is_free(options: &[Alternative<'_>]) -> bool {
    let is_plain = |it: &Alternative<'_>| {
        // A rule on a boolean has become the list of those that keep it.
        let is_listed = it.simple == SimpleType::Boolean && it.literals.is_some();
        !is_listed && it.rules.is_empty() && it.all.constraining(None).is_empty()
    };
    options.len() == SimpleType::ALL.len() - 1 && options.iter().all(is_plain)
}
