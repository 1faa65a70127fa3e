//! Builds JSON that a node accepts, and that some pins hold in.

mod list;
mod object;
mod retry;
mod suited;

pub use object::plain_name;

use super::choices::{Choices, Chooser};
use super::effort::Effort;
use super::entropy::Rng;
use super::fit::Fitter;
use super::nesting::{Nesting, identity};
use super::repair::prefer;
use super::{Scale, numbers, strings};
use crate::error::{Error, ErrorKind};
use crate::graph::{Kind, Node, Pins, Types};
use crate::json::{Found, JsonValue, MAX_BYTES, Num, NumBuf};
use std::rc::Rc;
use suited::Hints;

/// How often to roll again, for a unique item, a rule or a lint, before giving up.
pub const ATTEMPTS: u64 = 200;

/// What a document can do without is left out if it takes more bytes than this.
const HEAVY: usize = 1 << 18;
/// So many bytes cost as much fuel as one more value does.
const BYTES_PER_FUEL: usize = 4096;

pub struct Builder {
    hints: Hints,
    scale: Scale,
    nesting: Nesting,
    fitter: Fitter,
    /// How many more values are rolled. Wide and deep would otherwise multiply.
    fuel: usize,
    effort: Rc<Effort>,
    /// How many repairs are waiting for this builder's value.
    repairs: usize,
    /// Whether it makes an item in place of one that was taken.
    is_fresh: bool,
}

/// A value, or the constraint that could not be met.
pub type Built<T = JsonValue> = Result<T, Error>;

/// The pins must fit the node.
pub fn document(node: Node<'_>, scale: Scale, pins: &Pins, chooser: Chooser<'_>) -> Built {
    let mut builder = Builder::new(scale);
    if !builder.nesting.can_end(node) {
        return Err(unmet("a schema that has a finite value"));
    } else if node.least_bytes() > MAX_BYTES {
        return Err(unmet("a document of at most 16 MiB, since the schema asks for more"));
    }
    builder.value(node, pins, chooser).or_else(|error| {
        // Its retries may all have gone on parts that a smaller document does without.
        let smaller = |seed| {
            let mut builder = Builder::new(scale.size(0).depth(scale.depth.min(seed as usize)));
            builder
                .value(node, pins, Chooser::new(&mut Choices::default(), Some(&mut Rng(seed))))
                .ok()
        };
        (0..3).find_map(smaller).ok_or(error)
    })
}

pub fn simplest(node: Node<'_>, scale: Scale) -> Option<JsonValue> {
    document(node, scale, Pins::NONE, Chooser::new(&mut Choices::default(), None)).ok()
}

pub fn unmet(what: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Impossible, &what, "no way to make it")
        .with_message(format!("could not make {what}"))
}

impl Builder {
    pub fn new(scale: Scale) -> Self {
        let fuel = 100 * (scale.size + 1);
        Self {
            hints: Hints::default(),
            scale,
            nesting: Nesting::default(),
            fitter: Fitter::default(),
            fuel,
            effort: Rc::default(),
            repairs: 0,
            is_fresh: false,
        }
    }

    fn value(&mut self, node: Node<'_>, pins: &Pins, chooser: Chooser<'_>) -> Built {
        self.value_at(self.hints.clone(), node, pins, chooser)
    }

    fn value_at(
        &mut self,
        hints: Hints,
        node: Node<'_>,
        pins: &Pins,
        chooser: Chooser<'_>,
    ) -> Built {
        let outer = std::mem::replace(&mut self.hints, hints.at(node));
        let value = self.value_here(node, pins, chooser);
        self.hints = outer;
        value
    }

    fn value_here(&mut self, node: Node<'_>, pins: &Pins, mut chooser: Chooser<'_>) -> Built {
        if let Some(value) = &pins.value {
            return Ok(value.clone());
        } else if self.nesting.is_too_deep() {
            return Err(Error::too_deep());
        } else if !self.effort.has_hope_for(node) || node.least_bytes() > MAX_BYTES {
            return Err(unmet(node));
        }
        if let Some(value) = pins.is_empty().then(|| self.suited(node, &mut chooser)).flatten() {
            return Ok(value);
        }
        self.fuel = self.fuel.saturating_sub(1 + node.least_bytes() / BYTES_PER_FUEL);
        if self.fuel == 0 {
            chooser.settle();
        }
        chooser.label(identity(node));
        let mark = self.nesting.enter(node, self.scale.depth);
        let mut value = self.contents(node, pins, chooser.again());
        if value.is_err() && self.scale.is_plain {
            // Any value is better than none.
            let (mut builder, rng) = (self.again(0), &mut Rng(chooser.aside()));
            builder.scale = Scale::default().depth(self.scale.depth);
            value = builder.contents(node, pins, Chooser::new(&mut Choices::default(), Some(rng)));
        }
        self.nesting.leave(mark);
        if value.is_err() && pins.is_empty() {
            self.effort.despair_of(node);
        }
        value
    }

    fn contents(&mut self, node: Node<'_>, pins: &Pins, mut chooser: Chooser<'_>) -> Built {
        match node.kind() {
            Kind::Array(array) => Ok(self.list(node, array, pins, chooser)?.into()),
            Kind::Object(_) => self.object(node, node, pins, chooser),
            Kind::Tagged(_) => {
                let variants =
                    node.objects().filter(|it| self.fitter.object(node, *it, pins).is_ok());
                let variants = Vec::from_iter(variants);
                let variants =
                    self.nesting.possible(node, self.preferred(variants), Nesting::can_end);
                self.one_of(node, &variants, chooser, |this, it, chooser| {
                    this.object(node, it, pins, chooser)
                })
            }
            Kind::Union(_) => {
                let draw = |this: &mut Self, chooser: Chooser<'_>| this.branch(node, pins, chooser);
                let first = draw(self, chooser.again())?;
                let mut broken = None;
                let keep = |json: &mut JsonValue| {
                    self.keep(node, node, pins, json).map_err(|it| broken = Some(it)).ok()
                };
                let found = self.search(self.attempts(), first, draw, keep).map(|(json, ())| json);
                found.ok_or_else(|| broken.map_or_else(|| unmet(node), |it| unmet(it.in_full())))
            }
            _ => scalar(node, self.scale, pins, chooser).ok_or_else(|| unmet(node)),
        }
    }

    /// A value of a union, apart from its rules.
    pub fn branch(&mut self, node: Node<'_>, pins: &Pins, chooser: Chooser<'_>) -> Built {
        let Kind::Union(union) = node.kind() else { return Err(unmet(node)) };
        let pinned = union.branches.iter().find(|it| Some(&it.name) == pins.variant.as_ref());
        let branches = union.branches.iter().filter(|it| pinned.is_none_or(|pinned| pinned == *it));
        let branches = branches.map(|it| node.at(it.node));
        let branches = branches.filter(|it| self.fitter.node(*it, pins).is_ok()).collect();
        let mut branches = self.preferred(branches);
        // Free-form data is plainest as a word or a number.
        if self.scale.is_plain && node.is_free() && pins.is_empty() {
            branches.retain(|it| (Types::STRING | Types::NUMBER).covers(it.types));
        }
        // A schema with no `type` is meant for the types that its keywords are about.
        if self.scale.is_plain && node.types.covers(!Types::NULL) {
            prefer(&mut branches, |it| !it.plain.covers(it.types));
        }
        let branches = self.nesting.possible(node, branches, Nesting::can_end);
        self.one_of(node, &branches, chooser, |this, it, mut chooser| {
            this.value(it, pins, chooser.part(0))
        })
    }

    /// Those of a union's options that the schema knows, that are not heavy, and for a plain value that
    /// are not `null`, as far as any are.
    fn preferred<'g>(&self, mut options: Vec<Node<'g>>) -> Vec<Node<'g>> {
        let is_known = |it: &Node<'_>| {
            !it.is_unknown && it.object().required().all(|member| !it.at(member.node).is_unknown)
        };
        prefer(&mut options, is_known);
        prefer(&mut options, |it| it.least_bytes() <= HEAVY);
        prefer(&mut options, |it| !self.scale.is_plain || it.types != Types::NULL);
        options
    }

    /// Whether a value that the document can do without is worth making.
    fn affords(&mut self, node: Node<'_>) -> bool {
        node.least_bytes() <= if self.fuel > 0 { HEAVY } else { BYTES_PER_FUEL }
            && self.nesting.can_end(node)
    }

    /// The option that the chooser chooses or, if that has no value, the next that has.
    fn one_of<T: Copy>(
        &mut self,
        node: Node<'_>,
        options: &[T],
        mut chooser: Chooser<'_>,
        build: impl Fn(&mut Self, T, Chooser<'_>) -> Built,
    ) -> Built {
        let chosen =
            chooser.choose(&Vec::from_iter(0..options.len())).ok_or_else(|| unmet(node))?;
        let mut value = build(self, options[chosen], chooser.again());
        for &option in options[chosen + 1..].iter().chain(&options[..chosen]) {
            if value.is_err() && !self.effort.has_given_up() && self.effort.spend() {
                value = build(self, option, chooser.again()).or(value);
            }
        }
        value
    }

    /// Leaves out what has no value, if the document can do without it.
    fn unless_needed<T>(&self, built: Built<T>, is_needed: bool) -> Built<Option<T>> {
        if is_needed || self.effort.has_given_up() { built.map(Some) } else { Ok(built.ok()) }
    }

    /// A builder for another try at this place, which is the same on playback whatever fuel is
    /// left. Half of a document's retries are kept for values that need not be plain.
    fn again(&self, size: usize) -> Self {
        let is_plain = self.scale.is_plain && !self.effort.is_half_spent();
        Self {
            hints: self.hints.clone(),
            nesting: self.nesting.clone(),
            effort: self.effort.clone(),
            repairs: self.repairs,
            is_fresh: self.is_fresh,
            ..Self::new(Scale { is_plain, ..self.scale.size(size) })
        }
    }
}

fn scalar(
    node: Node<'_>,
    scale: Scale,
    pins: &Pins,
    mut chooser: Chooser<'_>,
) -> Option<JsonValue> {
    Some(match (node.kind(), node.text()) {
        (Kind::Any, _) if node.types == Types::BOOLEAN => chooser.flag().into(),
        (Kind::Integer(range), _) => {
            let usual = numbers::integer(*range, chooser.again());
            let fits = |it: &NumBuf| node.rules.is_empty() || node.admits(Found::Number(it.get()));
            match node.rules().next().map(Node::kind) {
                Some(Kind::Number(far)) if !fits(&usual) => {
                    numbers::multiples(Num::ONE, numbers::number(far, chooser)?.get())
                        .into_iter()
                        .find(fits)?
                        .into()
                }
                _ => usual.into(),
            }
        }
        (Kind::Number(range), _) => numbers::number(range, chooser)?.into(),
        (_, Some(limits)) => strings::matching(limits, scale, chooser)?.into(),
        _ => {
            let fits = |it: &Found<'_>| pins.json_type.is_none_or(|ty| ty == it.json_type());
            chooser.choose(&Vec::from_iter(node.constants().values().filter(fits)))?.into()
        }
    })
}
