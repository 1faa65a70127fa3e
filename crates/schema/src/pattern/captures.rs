//! Finds the backreferences that our engine would not match as ECMA-262 does.
//!
//! ECMA-262 forgets a group's text each time that a repetition around it goes round, and undoes a
//! round that matched nothing. fancy-regex does neither. So the two can differ for a group that a
//! round may pass over, or whose round may be empty. They also read a lookbehind from opposite ends.

const REFUSAL: &str = "\
this pattern is not supported: it has a backreference to a group that a repetition may pass over, \
or that is in a lookbehind";

#[derive(Default)]
pub struct Captures<'a> {
    groups: Vec<Capture<'a>>,
}

#[derive(Default)]
struct Capture<'a> {
    name: &'a str,
    is_closed: bool,
    is_in_lookaround: bool,
    /// Whether what has been read so far can match without it.
    is_optional: bool,
    /// Whether a backreference may be reached without it.
    is_needed: bool,
    /// Whether it may hold text other than ECMA-262 gives it.
    is_stale: bool,
}

impl<'a> Captures<'a> {
    /// How many have been opened.
    pub fn count(&self) -> usize {
        self.groups.len()
    }

    pub fn open(&mut self, name: &'a str) {
        self.groups.push(Capture { name, ..Capture::default() });
    }

    pub fn close(&mut self, index: usize) {
        self.groups[index].is_closed = true;
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.groups.iter().position(|group| group.name == name)
    }

    /// Those from this index on are in one of several alternatives, or are repeated perhaps never.
    pub fn make_optional(&mut self, first: usize) {
        self.groups[first..].iter_mut().for_each(|group| group.is_optional = true);
    }

    /// Those from this index on are in a lookaround, where the two engines may find different matches.
    pub fn look_around(&mut self, first: usize, may_differ: bool) {
        for group in &mut self.groups[first..] {
            (group.is_in_lookaround, group.is_stale) = (true, group.is_stale || may_differ);
        }
    }

    /// Those from this index on are in a round that may match nothing. A lookaround captures even so.
    pub fn empty_round(&mut self, first: usize) {
        self.groups[first..].iter_mut().for_each(|group| group.is_stale |= group.is_in_lookaround);
    }

    /// Those from this index on are repeated. `may_be_empty` is about a round.
    pub fn repeat(&mut self, first: usize, may_be_empty: bool) -> Result<(), String> {
        for group in &mut self.groups[first..] {
            if group.is_needed {
                return Err(REFUSAL.to_owned());
            }
            group.is_stale |= group.is_optional || may_be_empty;
        }
        Ok(())
    }

    /// For a backreference: whether its group can have matched by now.
    pub fn refer(&mut self, index: usize) -> Result<bool, String> {
        match self.groups.get_mut(index).filter(|group| group.is_closed) {
            Some(group) if group.is_stale => Err(REFUSAL.to_owned()),
            Some(group) => {
                group.is_needed |= group.is_optional;
                Ok(true)
            }
            None => Ok(false),
        }
    }
}
