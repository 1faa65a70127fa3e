//! Finding which variant of an enum the next value is.
//!
//! Each method that gives an index reads nothing. It gives `None` where the text does not show the
//! answer at a glance, and the caller then asks again on a tape.

use super::model::{Choice, Model};
use super::reader::{Reader, Refused, Result, require};
use crate::graph::{Kind, Node};
use crate::json::{Found, Key};
use crate::outline::{Demand, Demands};

impl<'a> Reader<'a> {
    /// Reads a constant of `T`, and gives its index.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn choice<T: Choice>(&mut self) -> Result<usize> {
        T::position(self.scalar()?).ok_or(Refused)
    }

    /// Reads the tag of an enum whose members can be read before its variant is known.
    #[inline]
    pub fn fill_tag<T: Choice>(&mut self, slot: &mut Option<usize>) -> Result {
        require(slot.replace(self.choice::<T>()?).is_none())
    }

    /// For a tagged enum. Any word that has no variant, or none at all, gives the index after the last.
    #[inline]
    pub fn tagged<T: Choice>(&self, tag: &str) -> Option<usize> {
        Some(self.member_ahead(tag)?.and_then(T::position).unwrap_or(T::CONSTANTS.len()))
    }

    /// For an enum whose variants overlap: the index of the branch, and that of the constant or the word
    /// in a branch that has a variant for each.
    pub fn variant(&mut self, node: Node<'_>) -> Result<Option<(usize, usize)>> {
        let Kind::Union(union) = node.kind() else { return Ok(Some(0).zip(self.by_tag(node)?)) };
        let (at, found) = match &mut self.on_tape {
            Some(_) => self.validate_variant(node)?,
            None => match node.branch_ahead(union, &self.scanner) {
                Some(chosen) => chosen,
                None => return Ok(None),
            },
        };
        if !union.branches[at].is_group {
            return Ok(Some((at, 0)));
        }
        let branch = node.at(union.branches[at].node);
        Ok(Some(at).zip(match branch.kind() {
            Kind::Tagged(_) => self.by_tag(branch)?,
            _ => Some(branch.constants().position(found).ok_or(Refused)?),
        }))
    }

    pub fn constant(&mut self, constant: Found<'_>) -> Result {
        require(self.scalar()? == constant)
    }

    /// Reads the value of an object's only member.
    pub fn sole<T: Model>(&mut self, name: &str) -> Result<T> {
        let mut object = self.object()?;
        require(self.name(&mut object, &[])? == Some(name))?;
        let value = T::read_from(self)?;
        require(self.name(&mut object, &[])?.is_none()).map(|()| value)
    }

    /// Reads an object that meets these demands, less the members that are constants.
    pub fn enveloped<T: Model>(&mut self, demands: Demands) -> Result<T> {
        self.taped(|reader| reader.open_envelope(demands).and_then(|()| T::read_from(reader)))
    }

    fn open_envelope(&mut self, demands: Demands) -> Result {
        let on = self.on_tape.as_mut().ok_or(Refused)?;
        let object = on.next;
        // Those that are left are the envelopes of objects that this one is in, or is.
        let is_over = |index: usize| object.at(index).after().index() <= object.index();
        while on.hidden.pop_if(|(index, _)| is_over(*index)).is_some() {}
        for &(name, demand) in demands {
            let member = object.member(Key::new(name));
            require(member.map_or(demand.filler().is_none(), |it| demand.allows(it.found())))?;
            on.hidden
                .extend(matches!(demand, Demand::Constant(_)).then_some((object.index(), name)));
        }
        Ok(())
    }

    fn validate_variant(&mut self, node: Node<'_>) -> Result<(usize, Found<'a>)> {
        self.keep(node)?;
        let on = self.on_tape.as_mut().ok_or(Refused)?;
        let (at, is_valid) = on.validator.variant(node, on.next).ok_or(Refused)?;
        if is_valid && !on.valid.contains(&on.next.index()) {
            on.valid = on.next.index()..on.next.after().index();
        }
        Ok((at, on.next.found()))
    }

    fn by_tag(&self, node: Node<'_>) -> Result<Option<usize>> {
        let Kind::Tagged(union) = node.kind() else { return Err(Refused) };
        let position = |word: Option<Found<'_>>| node.constants().position(word?);
        self.member_ahead(&union.tag).map(|word| position(word).ok_or(Refused)).transpose()
    }

    /// A member of the next value, if it has one. `None` if that takes a tape.
    #[inline]
    fn member_ahead(&self, name: &str) -> Option<Option<Found<'a>>> {
        match &self.on_tape {
            Some(on) => Some(on.next.member(Key::new(name)).map(|value| value.found())),
            None => self.scanner.member_ahead(name),
        }
    }
}
