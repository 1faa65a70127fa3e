//! Reading and writing a struct or a tagged enum, from the list of its fields.
//!
//! A list reads `{ id: member "id", note: optional "note", ..extra }`. The word before a member's name
//! is the function of `field` that writes it, and `escaped` follows a name that needs an escape in JSON. A
//! number after `extra` is `maxProperties`.

/// For a struct. The flag says whether it has generated rules. Any tokens at the end are more items of
/// `Writable`.
#[doc(hidden)]
#[macro_export]
macro_rules! __structure {
    (
        $record:ty, $id:literal, $is_ruled:tt,
        { $($field:ident: $how:ident $name:literal $($escaped:ident)?,)* $(..$extra:ident $($most:literal)?)? } $(, $($more:tt)*)?
    ) => {
        $crate::__model_traits!($record);

        impl $crate::__private::Declared for $record {
            $crate::__node!($id);
        }

        impl $crate::__private::Model for $record {
            $crate::__root!($id);

            fn read_from(reader: &mut $crate::__private::Reader<'_>) -> Result<Self, $crate::__private::Refused> {
                $crate::__keep!($is_ruled, reader, $crate::__read_fields!(reader, [Self] { $($field: $how $name,)* $(..$extra $($most)?)? }))
            }
        }

        impl $crate::__private::Writable for $record {
            $crate::__outline!($is_ruled, self => $crate::__private::Outline::Object(self));

            #[inline]
            fn each_part(&self, _out: $crate::__private::Parts<'_>) {
                $($crate::__part!(_out, $how $name $($escaped)?, &self.$field);)*
                $($crate::__private::Writable::each_part(&self.$extra, _out);)?
            }

            $(#[inline]
            fn undeclared(&self) -> Option<(&dyn $crate::__private::Writable, $crate::__private::Node<'static>)> {
                $crate::__private::undeclared(self, &self.$extra)
            })?

            $($($more)*)?
        }
    };
}

/// Shows one field to a writer.
#[doc(hidden)]
#[macro_export]
macro_rules! __part {
    ($out:ident, $how:ident $name:literal, $value:expr) => {
        $crate::__private::field::$how(
            $out,
            $crate::__private::Label::Written(concat!(",\"", $name, "\":")),
            $value,
        )
    };
    ($out:ident, $how:ident $name:literal escaped, $value:expr) => {
        $crate::__private::field::$how($out, $crate::__private::Label::Name($name), $value)
    };
}

/// The body of `read_from`, for a struct that has generated rules, or has none.
#[doc(hidden)]
#[macro_export]
macro_rules! __keep {
    (false, $reader:ident, $read:expr) => {
        $read
    };
    (true, $reader:ident, $read:expr) => {
        $reader.ruled(<Self as $crate::__private::Declared>::node(), |$reader| $read)
    };
}

/// The same for the methods of `Writable` that give a value's outline.
#[doc(hidden)]
#[macro_export]
macro_rules! __outline {
    (false, $this:ident => $outline:expr) => {
        #[inline]
        fn outline(&$this) -> $crate::__private::Outline<'_> {
            $outline
        }
    };
    (true, $this:ident => $outline:expr) => {
        #[inline]
        fn outline(&self) -> $crate::__private::Outline<'_> {
            $crate::__private::Outline::Ruled(<Self as $crate::__private::Declared>::node(), self)
        }

        #[inline]
        fn unruled(&$this) -> $crate::__private::Outline<'_> {
            $outline
        }
    };
}

/// Reads the members of a struct, or of a variant whose tag has been looked at, with a slot for each.
#[doc(hidden)]
#[macro_export]
macro_rules! __read_fields {
    ($reader:ident, [$($case:tt)*] $($tag:literal)? { $($field:ident: $how:ident $name:literal $(escaped)?,)* $(..$extra:ident $($most:literal)?)? }) => {{
        let (mut object, mut _is_tag_seen) = ($reader.object()?, false);
        $(let mut $field = None;)*
        $(let mut $extra = $crate::__private::Extra::default();)?
        while let Some(name) = $reader.name(&mut object, const { $crate::__private::known(&[$($tag,)? $($name),*]) })? {
            match name {
                $($tag => $reader.skip_tag(&mut _is_tag_seen)?,)?
                $($name => $reader.fill(&mut $field)?,)*
                _ => $crate::__other_member!($reader, object $(, $extra $($most)?)?),
            }
        }
        $(let $extra = $extra.finish($reader)?;)?
        $reader.finish(&object, $($case)* { $($field: $crate::__filled!($how, $field),)* $($extra)? })
    }};
}

/// Reads a member that has no field.
#[doc(hidden)]
#[macro_export]
macro_rules! __other_member {
    ($reader:ident, $object:ident) => {
        return Err($crate::__private::Refused)
    };
    ($reader:ident, $object:ident, $extra:ident) => {
        $extra.read($reader, &$object, $crate::UNBOUNDED)?
    };
    ($reader:ident, $object:ident, $extra:ident $most:literal) => {
        $extra.read($reader, &$object, $most)?
    };
}

/// A field, from its slot.
#[doc(hidden)]
#[macro_export]
macro_rules! __filled {
    (optional, $slot:expr) => {
        $slot
    };
    (maybe, $slot:expr) => {
        $crate::__private::maybe($slot)
    };
    (member, $slot:expr) => {
        match $slot {
            Some(value) => value,
            None => return Err($crate::__private::Refused),
        }
    };
}
