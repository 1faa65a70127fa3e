//! Arrays of a fixed length, with a type for each place.

use crate::error::{Error, Trail};
use crate::graph::{Array, Count, Id, Kind, Root, Spec, Types};
use crate::json::Tape;
use crate::read::{ItemSource, Model};

macro_rules! tuples {
    ([$($before:tt)*]) => {};
    ([$($before:tt)*] $index:tt $item:ident $($after:tt)*) => {
        tuples!($index + 1; $($before)* $index $item);
        tuples!([$($before)* $index $item] $($after)*);
    };
    ($len:expr; $($index:tt $item:ident)*) => {
        impl<$($item: Model),*> Model for ($($item,)*) {
            fn graph_root() -> Root {
                Root::of([$($item::graph_root()),*], |prefix| {
                    let len = Count::new($len, $len);
                    let array = Array { prefix: prefix.into(), items: Id::ANYTHING, len, unique: false };
                    Spec::new(Types::ARRAY, Kind::Array(array))
                })
            }

            fn read_items<S: ItemSource>(mut source: S) -> Result<Self, S::Error> {
                let miscounted = |source: &S, total| source.raise(|| Error::item_count(Count::new($len, $len), total));
                let tuple = ($(source.item($index)?.ok_or_else(|| miscounted(&source, $index))?,)*);
                if source.item::<super::JsonValue>($len)?.is_some() {
                    let total = $len + 1 + source.skip_rest()?;
                    return Err(miscounted(&source, total));
                }
                Ok(tuple)
            }

            fn put_on(&self, tape: &mut Tape<'_>) {
                let start = tape.open();
                $(self.$index.put_on(tape);)*
                tape.close_array(start, $len);
            }

            fn verify_at(&self, trail: &Trail<'_>) -> Result<(), Error> {
                trail.check_depth()$(.and_then(|()| self.$index.verify_at(&trail.item($index))))*
            }
        }
    };
}

tuples!([] 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K 11 L);
