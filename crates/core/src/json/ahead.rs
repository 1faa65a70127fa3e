//! Looking at the first members of an object in a text, before it is read.
//!
//! A look stops at nested data. Stepping over that at each level would not be linear.

use super::{Found, Key, Scanner};

impl<'a> Scanner<'a> {
    /// Shows `look` each member of the object that is next, until that gives `false` or the text shows no
    /// more at a glance. True if those were all that the object has.
    #[inline]
    pub fn members_ahead(&self, mut look: impl FnMut(&str, Option<Found<'a>>) -> bool) -> bool {
        let (mut ahead, mut is_first) = (self.clone(), true);
        let mut all = || {
            (ahead.peek() == b'{').then(|| ahead.advance())?;
            while ahead.next_within(b'}', std::mem::take(&mut is_first)).ok()? {
                let (name, found) = (ahead.name().ok()?, ahead.glance());
                match look(&name, found).then_some(found)? {
                    Some(Found::Object) => return None,
                    Some(Found::Array) => ahead.skip_scalars()?,
                    Some(_) => {}
                    None => ahead.skip_escaped_string()?,
                }
            }
            Some(())
        };
        all().is_some()
    }

    /// A member of the object that is next, if it has one. `None` if the text does not show that.
    #[inline]
    pub fn member_ahead(&self, name: &str) -> Option<Option<Found<'a>>> {
        let mut value = None;
        let is_absent = self.members_ahead(|own, found| {
            let is_it = Key { name, hash: 0 }.is(own);
            value = found.filter(|_| is_it);
            !is_it
        });
        (is_absent || value.is_some()).then_some(value)
    }

    /// Steps over an array, unless it has an array or an object in it.
    fn skip_scalars(&mut self) -> Option<()> {
        let mut is_first = true;
        self.advance();
        while self.next_within(b']', std::mem::take(&mut is_first)).ok()? {
            match self.glance() {
                Some(Found::Array | Found::Object) => return None,
                Some(_) => {}
                None => self.skip_escaped_string()?,
            }
        }
        Some(())
    }

    fn skip_escaped_string(&mut self) -> Option<()> {
        (self.peek() == b'"').then(|| self.skip_string().ok())?
    }
}
