//! Objects.

use crate::error::{Error, ErrorKind, Quoted};
use crate::graph::{Id, Node, Object, Tagged, Types, Unevaluated, Validator};
use crate::json::{Cursor, Found, Key, Segment};
use crate::validator::faults::{Faults, Flow, Sink};
use std::cell::LazyCell;
use std::collections::HashSet;

impl Validator {
    /// `outer` is `node`, or the tagged union that it is a variant of.
    #[inline(never)]
    pub(super) fn object<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        object: &'a Object,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let (index, before) = (object.index(), sink.total());
        if let Some(faults) = sink.faults() {
            let slips = missing(node, value, faults);
            self.each_member(node, outer, value, &slips, faults);
        } else if index.required.1 & !value.names() != 0 || value.has_repeats() {
            return Err(());
        } else if object.members.len() <= value.count().min(8)
            && object.is_open()
            && !value.is_on_flawed_tape()
        {
            // As in most rules, which ask about a few members and leave the rest alone.
            for (member, &hash) in object.members.iter().zip(&index.hashes) {
                match value.member(Key { name: &member.name, hash }) {
                    Some(value) => self.value(node.at(member.node), value, sink)?,
                    None if member.required => return Err(()),
                    None => {}
                }
            }
        } else {
            let mut required = 0;
            for (key, value) in value.members() {
                let declared = object.find(index, key);
                required += usize::from(declared.is_some_and(|it| it.required));
                self.member(node, object, declared.map(|it| it.node), value, sink).ok_or(())??;
            }
            (required == index.required.0).then_some(()).ok_or(())?;
        }
        if sink.total() == before && !object.count.contains(value.count()) {
            sink.fault(value, || Error::member_count(object, value.count()))?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn tagged<'a>(
        &mut self,
        node: Node<'a>,
        union: &'a Tagged,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let tag = value.member(Key::new(&union.tag));
        let variant = match (sink.faults(), tag) {
            (None, _) => tag.and_then(|tag| node.variant(tag.found())).ok_or(())?.1,
            (Some(faults), _) => match self.variant_meant(node, union, value, faults) {
                Some(variant) => variant,
                None => return Ok(()),
            },
        };
        let (before, fork) = (sink.total(), usize::from(!variant.rules.is_empty()));
        self.forks += fork;
        let mut flow = self.object(variant, node, variant.object(), value, sink);
        if flow.is_ok() && sink.total() == before {
            flow = self.rules(variant, value, sink);
        }
        self.forks -= fork;
        flow
    }

    /// `propertyNames`.
    pub(super) fn names<'a>(
        &mut self,
        names: Node<'a>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        for (key, value) in value.members().filter(|(_, it)| !self.holds(names, it.name())) {
            let error = || {
                let expected = format_args!("a name that {}", names.predicate());
                Error::new(ErrorKind::Rule, expected, format_args!("the name {}", Quoted(key.name)))
            };
            sink.at(Segment::Member(key.name), |sink| sink.member_fault(value, error))?;
        }
        Ok(())
    }

    /// For the items of an array too.
    pub(super) fn unevaluated<'a>(
        &mut self,
        node: Node<'a>,
        Unevaluated { of, covers, rest }: &'a Unevaluated,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let mut counting = Vec::from_iter(covers);
        counting.retain(|cover| cover.when.iter().all(|it| self.holds(node.at(*it), value)));
        let mut next = value.inside();
        for index in 0..value.count() {
            let (segment, validated, inner) = match *of == Types::ARRAY {
                true => (Segment::Item(index), next, next),
                false => (Segment::Member(next.key().name), next, next.inside()),
            };
            next = inner.after();
            if counting
                .iter()
                .any(|it| index < it.first || self.holds(node.at(it.fitting), validated))
            {
                continue;
            }
            sink.at(segment, |sink| match (segment, *rest) {
                (Segment::Member(name), Id::NOTHING) => sink.member_fault(inner, || {
                    let expected = "only the members that the schema has for an object like this";
                    let unknown = format!("unknown member {}", Quoted(name));
                    Error::new(ErrorKind::UnknownMember, expected, &unknown)
                        .with_message(format!("{unknown}; expected {expected}"))
                }),
                _ => self.value(node.at(*rest), inner, sink),
            })?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn hand_rules<'a>(
        &mut self,
        object: &Object,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        for hooks in object.hand_rules.iter().filter_map(|rule| rule.hooks) {
            // It reads the whole object.
            self.steps += value.size() as u64;
            if !self.skips_hand_rules
                && let Some(breach) = (hooks.check)(self, value)
            {
                self.has_exceeded_schema = true;
                sink.fault(value.find(&breach.pointer).unwrap_or(value), || {
                    Error::breached(breach)
                })?;
            }
        }
        Ok(())
    }

    /// Validates a member's value by its own node, and by those of the patterns that its name matches.
    /// `None` if the object has no place for it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn member<'a>(
        &mut self,
        node: Node<'a>,
        object: &Object,
        declared: Option<Id>,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Option<Flow> {
        let mut is_matched = false;
        for &(names, values) in &object.patterns {
            if self.holds(node.at(names), value.name()) {
                is_matched = true;
                if self.rule(node.at(values), value, sink).is_err() {
                    return Some(Err(()));
                }
            }
        }
        let id = declared.or(if is_matched { Some(Id::ANYTHING) } else { object.extra })?;
        Some(self.value(node.at(id), value, sink))
    }

    /// `slips` are the misspelled names, each with the required member that it stands in for.
    fn each_member<'a>(
        &mut self,
        node: Node<'a>,
        outer: Node<'a>,
        whole: Cursor<'a>,
        slips: &[(&str, &str)],
        faults: &mut Faults<'a>,
    ) {
        let (object, mut seen) = (node.object(), HashSet::new());
        for (key @ Key { name, .. }, value) in whole.members() {
            let _ = faults.at(Segment::Member(name), |faults| {
                if whole.has_repeats() && !seen.insert(name) {
                    return faults.member_fault(value, || Error::repeated_member(name));
                }
                let declared = object.find(object.index(), key).map(|it| it.node);
                if let Some(flow) = self.member(node, object, declared, value, faults) {
                    return flow;
                }
                let is_there = |near: &str| whole.member(Key::new(near)).is_some();
                faults
                    .member_fault(value, || Error::unknown_member(outer, node, name, &is_there))?;
                // If it stands in for a required member, that one's faults are worth knowing now.
                // Under the wrong name, though, nothing would mark what is private in it.
                let meant = slips.iter().find(|it| it.0 == name).and_then(|it| object.member(it.1));
                match meant.filter(|it| !it.private && !node.at(it.node).has_private_members()) {
                    Some(member) => self.value(node.at(member.node), value, faults),
                    None => Ok(()),
                }
            });
        }
    }

    /// The variant that the tag names. If there is none, the faults say why.
    fn variant_meant<'a>(
        &mut self,
        node: Node<'a>,
        union: &'a Tagged,
        value: Cursor<'a>,
        faults: &mut Faults<'a>,
    ) -> Option<Node<'a>> {
        let slip = || faults.has_room().then(|| node.misspelled_tag(names(value)))?;
        let find = |name| Some((name, value.member(Key::new(name))?));
        let Some((name, tag)) = find(&*union.tag).or_else(|| find(slip()?)) else {
            return faults.fault(value, || Error::missing_tag(node)).ok().and(None);
        };
        let disagrees =
            |(key, it): &(Key<'_>, Cursor<'_>)| key.name == union.tag && it.found() != tag.found();
        let again =
            value.members().filter(|_| value.has_repeats() && name == union.tag).find(disagrees);
        let variant = node.variant(tag.found()).filter(|_| again.is_none());
        let _ = faults.at(Segment::Member(name), |faults| match again {
            _ if variant.is_some() => Ok(()),
            // There is no knowing which variant was meant.
            Some((_, again)) => faults.member_fault(again, || Error::repeated_member(name)),
            None if name != union.tag => {
                faults.member_fault(tag, || Error::misspelled_tag(&union.tag, name))
            }
            None => self.value(node.at(union.words), tag, faults),
        });
        // If the word is a slip and the members bear that out, their faults are worth knowing now.
        if variant.is_none() && again.is_none() && name == union.tag && faults.has_room() {
            let (_, meant) = node.variant(Found::Text(node.word_meant(tag.found())?))?;
            let has_all = meant.object().required().all(|it| find(&it.name).is_some());
            if has_all && names(value).all(|name| meant.value_of(name).is_some()) {
                self.each_member(meant, node, value, &[], faults);
            }
        }
        variant.map(|(_, variant)| variant)
    }
}

/// Reports the required members that are missing, and gives those that are misspelled instead.
fn missing<'a>(
    node: Node<'a>,
    value: Cursor<'a>,
    faults: &mut Faults<'a>,
) -> Vec<(&'a str, &'a str)> {
    let (object, mut slips) = (node.object(), Vec::new());
    let near = LazyCell::new(|| object.slips(names(value)));
    for name in object.required().map(|it| &*it.name) {
        if value.member(Key::new(name)).is_some() {
            continue;
        }
        match faults.has_room().then(|| near.get(name).copied()).flatten() {
            // In a closed object the misspelled member is the fault, and it suggests this one.
            Some(slip) if object.extra.is_none() && object.patterns.is_empty() => {
                slips.push((slip, name))
            }
            slip => drop(faults.fault(value, || Error::missing_member(node, name, slip))),
        }
    }
    slips
}

fn names(object: Cursor<'_>) -> impl Iterator<Item = &str> {
    object.members().map(|(key, _)| key.name)
}
