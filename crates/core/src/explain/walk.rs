//! Walks a tree beside its shape, and collects every fault: one for each mistake.

use super::nearness::Distance;
use crate::error::{Error, Report, Trail};
use crate::json::{Content, Entry, Found, Locator, Node, Spot};
use crate::shape::{Breach, Count, Either, Flaw, Member, Object, Shape, Tagged};
use std::collections::HashSet;
use std::collections::hash_map::{self, HashMap};

/// Advice on a value of the wrong type, from a syntax that has its own ways to go wrong.
pub type Hint<'a> = &'a dyn Fn(&Shape, &Node<'_>) -> Option<&'static str>;

pub struct Walk<'a> {
    faults: Vec<(Spot, Error)>,
    total: usize,
    hint: Hint<'a>,
    /// Whether a variant is being tried. Faults are then only counted, and no hand-written rule is
    /// judged, since that would read the value once more at each level.
    is_trial: bool,
    /// The nearest variant of each union at each node, which keeps nested unions polynomial.
    tried: HashMap<(*const Either, *const ()), Nearest>,
}

#[derive(Clone, Copy)]
struct Nearest {
    index: usize,
    faults: usize,
    /// Another that is just as near.
    rival: Option<&'static Shape>,
}

impl<'a> Walk<'a> {
    pub fn json() -> Self {
        Self::with_hint(&|_, _| None)
    }

    pub fn with_hint(hint: Hint<'a>) -> Self {
        Self { faults: Vec::new(), total: 0, hint, is_trial: false, tried: HashMap::new() }
    }

    /// The branch of a union that a value is, if it is valid apart from hand-written rules.
    pub fn variant(union: &'static Shape, node: &Node<'_>) -> Option<usize> {
        let Shape::Either(either) = union else { return None };
        let mut walk = Self { is_trial: true, ..Self::json() };
        let index = walk.either(either, node, &Trail::root(union));
        index.filter(|_| walk.total == 0)
    }

    /// `text` is what the tree was read from, if it was read from text.
    pub fn report(mut self, shape: &'static Shape, root: &Node<'_>, text: Option<&str>) -> Report {
        self.value(shape, root, &Trail::root(shape));
        // The walk is in document order already, but for members that YAML merged in.
        self.faults.sort_by_key(|(spot, _)| spot.value.range().start);
        let omitted = self.total - self.faults.len();
        let mut locator = text.map(|text| Locator::new(text.as_bytes()));
        let located = self.faults.into_iter().map(|(spot, error)| {
            error.with_location(locator.as_mut().map(|locator| locator.locate(spot)))
        });
        Report::new(located.collect(), omitted)
    }

    fn value(&mut self, shape: &Shape, node: &Node<'_>, trail: &Trail<'_>) {
        let found = node.found();
        match (shape.branch(found.json_type()), &node.content) {
            (Some(&Shape::List { item, len, unique }), Content::Array(_)) => {
                self.list(item(), len, unique, node, trail);
            }
            (Some(Shape::Object(object)), Content::Object(entries)) => {
                self.object(shape, object, node, entries, trail);
            }
            (Some(Shape::Tagged(union)), Content::Object(entries)) => {
                self.tagged(shape, union, node, entries, trail);
            }
            (Some(Shape::Either(either)), Content::Array(_) | Content::Object(_)) => {
                self.either(either, node, trail);
            }
            _ => {
                if let Err(flaw) = shape.check_scalar(found) {
                    let hint = self.hint;
                    let hint = || matches!(flaw, Flaw::WrongType).then(|| hint(shape, node))?;
                    let error = || Error::flawed(flaw, shape, found).with_hint(hint());
                    self.fault(node.spot(), || trail.blame(error()));
                }
            }
        }
    }

    /// Gives the branch that the value was judged as.
    fn either(&mut self, either: &Either, node: &Node<'_>, trail: &Trail<'_>) -> Option<usize> {
        let (before, worded) = (self.total, self.faults.len());
        let Nearest { index, faults, rival } = self.nearest(either, node, trail)?;
        if self.is_trial {
            self.total += faults;
        } else {
            self.value(either.branches[index](), node, trail);
        }
        if let Some((rival, (_, error))) = rival.zip(self.faults.get_mut(worded)) {
            *error = error.clone().with_hint(Some(format_args!("or else write {rival}")));
        }
        if self.total == before {
            for breach in either.demands.iter().filter_map(|demand| demand.breach(node)) {
                self.breach(&Object::CLOSED, &breach, node, trail);
            }
        }
        Some(index)
    }

    fn nearest(&mut self, either: &Either, node: &Node<'_>, trail: &Trail<'_>) -> Option<Nearest> {
        let key = (std::ptr::from_ref(either), std::ptr::from_ref(node).cast());
        if let Some(&known) = self.tried.get(&key) {
            return Some(known);
        }
        let outer = (self.total, std::mem::replace(&mut self.is_trial, true));
        let trials = either.taking(node.found().json_type()).map(|(index, branch)| {
            self.total = 0;
            self.value(branch, node, trail);
            (Distance::of(branch, node, self.total), index, self.total)
        });
        let mut trials = Vec::from_iter(trials);
        (self.total, self.is_trial) = outer;
        trials.sort();
        let &(distance, index, faults) = trials.first()?;
        let rival = trials.get(1).filter(|it| faults > 0 && it.0 == distance);
        let rival = rival.map(|it| either.branches[it.1]());
        Some(*self.tried.entry(key).or_insert(Nearest { index, faults, rival }))
    }

    fn list(&mut self, item: &Shape, len: Count, unique: bool, node: &Node<'_>, trail: &Trail<'_>) {
        let Content::Array(items) = &node.content else {
            return;
        };
        if !len.contains(items.len()) {
            self.fault(node.spot(), || trail.blame(Error::item_count(len, items.len())));
        }
        let mut seen = HashMap::new();
        for (index, node) in items.iter().enumerate() {
            let (before, trail) = (self.total, trail.item(index));
            self.value(item, node, &trail);
            if unique && self.total == before {
                match seen.entry(node) {
                    hash_map::Entry::Vacant(entry) => drop(entry.insert(index)),
                    hash_map::Entry::Occupied(first) => self.fault(node.spot(), || {
                        trail.blame(Error::repeated_item(node.found(), *first.get()))
                    }),
                }
            }
        }
    }

    fn tagged(
        &mut self,
        shape: &Shape,
        union: &Tagged,
        node: &Node<'_>,
        entries: &[Entry<'_>],
        trail: &Trail<'_>,
    ) {
        let slip = || self.has_room().then(|| union.misspelled_tag(names(entries)))?;
        let Some(tag) = find(entries, union.tag).or_else(|| find(entries, slip()?)) else {
            let error = || Error::missing_tag(union.tag, union.words);
            return self.fault(node.spot(), || trail.blame(error()));
        };
        let disagrees =
            |it: &&Entry<'_>| it.name == union.tag && it.value.found() != tag.value.found();
        if let Some(again) = entries.iter().filter(|_| tag.name == union.tag).find(disagrees) {
            // There is no knowing which variant was meant.
            let error = || Error::repeated_member(union.tag);
            return self.fault(again.spot(), || trail.member(union.tag).blame(error()));
        }
        let (words, found) = (Shape::Choice(union.words), tag.value.found());
        let variant = |word| {
            let index = union.words.iter().position(|it| *it == word)?;
            union.variants.get(index)
        };
        if let Some(variant) = variant(found) {
            return self.object(shape, variant, node, entries, trail);
        }
        if tag.name != union.tag {
            let error = || Error::misspelled_tag(union.tag, &tag.name);
            return self.fault(tag.spot(), || trail.member(&tag.name).blame(error()));
        }
        self.value(&words, &tag.value, &trail.member(union.tag));
        // If the word is a slip and the members bear that out, their faults are worth knowing now.
        let meant = self
            .has_room()
            .then(|| words.word_meant(found))
            .flatten()
            .and_then(|word| variant(Found::Text(word)));
        if let Some(variant) = meant.filter(|variant| fits(variant, entries)) {
            self.members(shape, variant, entries, &[], trail);
        }
    }

    fn object(
        &mut self,
        shape: &Shape,
        object: &Object,
        node: &Node<'_>,
        entries: &[Entry<'_>],
        trail: &Trail<'_>,
    ) {
        let before = self.total;
        let mut slips = Vec::new();
        for member in missing(object, entries) {
            let may_slip = object.extra.is_none() && self.has_room();
            match may_slip.then(|| object.misspelling(member.name, names(entries))).flatten() {
                // In a closed object the misspelled member is the fault, and it suggests this one.
                Some(slip) => slips.push((slip, member)),
                None => self.fault(node.spot(), || {
                    trail.blame(Error::missing_member(object, member.name, names(entries)))
                }),
            }
        }
        self.members(shape, object, entries, &slips, trail);
        if self.total > before {
            return;
        }
        if !object.count.contains(entries.len()) {
            let error = || Error::member_count(object, entries.len());
            return self.fault(node.spot(), || trail.blame(error()));
        }
        let mut breaches = Vec::from_iter(object.demands.iter().filter_map(|it| it.breach(node)));
        if breaches.is_empty() && !self.is_trial {
            breaches.extend(object.rules.iter().filter_map(|rule| (rule.judge)(node)));
        }
        breaches.iter().for_each(|breach| self.breach(object, breach, node, trail));
    }

    fn breach(&mut self, object: &Object, breach: &Breach, node: &Node<'_>, trail: &Trail<'_>) {
        let spot = node.find(&breach.pointer).unwrap_or(node).spot();
        self.fault(spot, || trail.blame(Error::breached(object, breach)));
    }

    fn members(
        &mut self,
        shape: &Shape,
        object: &Object,
        entries: &[Entry<'_>],
        slips: &[(&str, &Member)],
        trail: &Trail<'_>,
    ) {
        let mut seen = HashSet::with_capacity(entries.len());
        for entry in entries {
            let (name, trail) = (&*entry.name, trail.member(&entry.name));
            if !seen.insert(name) {
                self.fault(entry.spot(), || trail.blame(Error::repeated_member(name)));
            } else if let Some(shape) = object.shape_of(name) {
                self.value(shape, &entry.value, &trail);
            } else {
                let is_there = |near: &str| find(entries, near).is_some();
                let error = || Error::unknown_member(shape, object, name, &is_there);
                self.fault(entry.spot(), || trail.blame(error()));
                // If it stands in for a required member, that one's faults are worth knowing now.
                // Under the wrong name, though, nothing would mark what is private in it.
                let meant = slips.iter().find(|(slip, _)| *slip == name).map(|(_, it)| it);
                if let Some(member) =
                    meant.filter(|it| !it.private && !(it.shape)().has_private_members())
                {
                    self.value((member.shape)(), &entry.value, &trail);
                }
            }
        }
    }

    /// Slips are slow to find, and are not looked for among faults that are only counted.
    fn has_room(&self) -> bool {
        !self.is_trial && self.faults.len() < Report::MAX_FAULTS
    }

    /// Counts a fault, and words it only if the report has room.
    fn fault(&mut self, spot: Spot, error: impl FnOnce() -> Error) {
        self.total += 1;
        if self.has_room() {
            self.faults.push((spot, error()));
        }
    }
}

fn names<'a>(entries: &'a [Entry<'_>]) -> impl Iterator<Item = &'a str> {
    entries.iter().map(|entry| &*entry.name)
}

fn find<'a, 'b>(entries: &'a [Entry<'b>], name: &str) -> Option<&'a Entry<'b>> {
    entries.iter().find(|entry| entry.name == name)
}

fn missing(object: &Object, entries: &[Entry<'_>]) -> impl Iterator<Item = &'static Member> {
    let required = object.members.iter().filter(|member| member.required);
    required.filter(|member| find(entries, member.name).is_none())
}

/// Whether the names alone are right for this object.
fn fits(object: &Object, entries: &[Entry<'_>]) -> bool {
    missing(object, entries).next().is_none()
        && names(entries).all(|name| object.shape_of(name).is_some())
}
