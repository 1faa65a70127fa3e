//! Arrays.

use crate::error::{Error, ErrorKind, counted};
use crate::graph::{Array, Count, Id, Node, UNBOUNDED, Validator};
use crate::json::{Cursor, Segment};
use crate::validator::faults::{Flow, Sink};
use foldhash::HashMap;

impl Validator {
    #[inline(never)]
    pub(super) fn array<'a>(
        &mut self,
        node: Node<'a>,
        array: &Array,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        if !array.len.contains(value.count()) {
            sink.fault(value, || Error::item_count(array.len, value.count()))?;
        }
        let mut seen = None;
        for (index, item) in value.items().enumerate() {
            sink.at(Segment::Item(index), |sink| {
                let before = sink.total();
                self.value(node.at(array.item(index)), item, sink)?;
                let is_compared = array.unique && sink.total() == before;
                match is_compared.then(|| self.earlier(value, index, item, &mut seen)).flatten() {
                    Some(first) => sink.fault(item, || Error::repeated_item(item.found(), first)),
                    None => Ok(()),
                }
            })?;
        }
        Ok(())
    }

    pub(super) fn contains<'a>(
        &mut self,
        node: Node<'a>,
        item: Id,
        count: Count,
        value: Cursor<'a>,
        sink: &mut impl Sink<'a>,
    ) -> Flow {
        let enough = if count.max == UNBOUNDED { count.min } else { UNBOUNDED };
        let found = value.items().filter(|it| self.holds(node.at(item), *it)).take(enough).count();
        if count.contains(found) {
            return Ok(());
        }
        sink.fault(value, || {
            Error::new(ErrorKind::Rule, node.in_full(), counted(found, "such item"))
        })
    }

    /// The index of an item before this one that is equal to it.
    #[inline(never)]
    fn earlier<'a>(
        &mut self,
        array: Cursor<'a>,
        index: usize,
        item: Cursor<'a>,
        seen: &mut Option<HashMap<Cursor<'a>, usize>>,
    ) -> Option<usize> {
        // Comparing every pair beats hashing while the list is short.
        const SHORT: usize = 16;
        // One that is most of the array has no twin. Hashing it at each level would not be linear.
        if item.size() * 2 > array.size() {
            return None;
        }
        self.steps += item.size() as u64;
        if array.count() <= SHORT {
            return array.items().take(index).position(|other| other == item);
        }
        Some(*seen.get_or_insert_default().entry(item).or_insert(index)).filter(|it| *it < index)
    }
}
