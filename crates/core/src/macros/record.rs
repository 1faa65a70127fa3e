//! Reading and writing a struct or a tagged enum, from the list of its fields.
//!
//! A list reads `{ id: member "id", note: optional "note" private, ..extra }`. The words
//! around a member's name are the methods of `Visit` that write it.

/// For a struct. It is `direct`, or else `ruled` by generated rules, and so read from a tape. Any
/// tokens at the end are more items of `Record`.
#[doc(hidden)]
#[macro_export]
macro_rules! __structure {
    ($record:ty, $id:literal, direct $($most:literal)?, $fields:tt $(, $($more:tt)*)?) => {
        $crate::__structure!(@ $record, $fields, $($($more)*)?);

        impl $crate::__private::Declared for $record {
            $crate::__node!($id);
            $(const MOST_MEMBERS: usize = $most;)?
        }

        impl $crate::__private::Model for $record {
            $crate::__record_model!($id);

            fn read_members<'de, S_: $crate::__private::MemberSource<'de>>(source: S_) -> Result<Self, S_::Error> {
                let mut map = $crate::__private::Members::<_, Self>::new(source);
                $crate::__read_fields!(map, [Self] $fields)
            }
        }
    };
    ($record:ty, $id:literal, ruled $($most:literal)?, $fields:tt $(, $($more:tt)*)?) => {
        $crate::__structure!(@ $record, $fields, $($($more)*)?);

        impl $crate::__private::Declared for $record {
            $crate::__node!($id);
            const HAS_RULES: bool = true;
            $(const MOST_MEMBERS: usize = $most;)?

            #[inline]
            fn read_taped(value: $crate::__private::Taped<'_, '_>) -> Result<Self, $crate::__private::Refused> {
                let mut map = value.keeping(<Self as $crate::__private::Declared>::node())?.members::<Self>(0);
                $crate::__read_fields!(map, [Self] $fields)
            }
        }

        impl $crate::__private::Model for $record {
            $crate::__record_model!($id);
            $crate::__taped!(members);
        }
    };
    (@ $record:ty, { $($field:ident: $how:ident $name:literal $($private:ident)?,)* $(..$extra:ident)? }, $($more:tt)*) => {
        $crate::__record!($record);

        impl $crate::__private::Record for $record {
            #[inline]
            fn members<V_: $crate::__private::Visit>(&self, _out: &mut V_) {
                $($(_out.$private(&self.$field);)? _out.$how($name, &self.$field);)*
                $(_out.extra(self, &self.$extra);)?
            }

            $($more)*
        }
    };
}

/// The methods of `Model` and of `Declared` that read a tagged enum by way of `Variants`.
#[doc(hidden)]
#[macro_export]
macro_rules! __tagged {
    (members $tag:literal) => {
        fn read_members<'de, S_: $crate::__private::MemberSource<'de>>(source: S_) -> Result<Self, S_::Error> {
            $crate::__private::Variants::read_tagged(source, $tag)
        }
    };
    (taped $($choose:tt)*) => {
        #[inline]
        fn read_taped(value: $crate::__private::Taped<'_, '_>) -> Result<Self, $crate::__private::Refused> {
            let (variant, value) = value.$($choose)*?;
            $crate::__private::Variants::read_variant(variant, value.members(variant))
        }
    };
}

/// Reads the members of a struct, or of a variant whose tag has been looked at, with a slot for each.
#[doc(hidden)]
#[macro_export]
macro_rules! __read_fields {
    ($map:ident, [$($case:tt)*] $($tag:literal)? { $($field:ident: $how:ident $name:literal $($private:ident)?,)* ..$extra:ident }) => {{
        $(let mut $field = None;)*
        let mut $extra = Default::default();
        while let Some(key) = $map.key(const { $crate::__private::known(&[$($name),*]) })? {
            match &*key {
                $($tag => $map.skip()?,)?
                $($name => $map.fill(&mut $field, $name)?,)*
                _ => $map.extra(&mut $extra, key)?,
            }
        }
        $map.finish($($case)* { $($field: $crate::__filled!($how, $map, $field, $name, &$extra),)* $extra })
    }};
    ($map:ident, [$($case:tt)*] $($tag:literal)? { $($field:ident: $how:ident $name:literal $($private:ident)?,)* }) => {{
        $(let mut $field = None;)*
        while let Some(key) = $map.key(const { $crate::__private::known(&[$($name),*]) })? {
            match &*key {
                $($tag => $map.skip()?,)?
                $($name => $map.fill(&mut $field, $name)?,)*
                _ => return Err($map.unknown(&key, &[$($field.is_some()),*])),
            }
        }
        $map.finish($($case)* { $($field: $crate::__filled!($how, $map, $field, $name),)* })
    }};
}

/// A field, from its slot.
#[doc(hidden)]
#[macro_export]
macro_rules! __filled {
    (optional, $map:ident, $slot:expr, $($rest:tt)*) => {
        $slot
    };
    (maybe, $map:ident, $slot:expr, $($rest:tt)*) => {
        $map.maybe($slot)
    };
    (member, $map:ident, $slot:expr, $name:literal) => {
        $map.required($slot, $name)?
    };
    (member, $map:ident, $slot:expr, $name:literal, $extra:expr) => {
        $map.required_beside($slot, $name, $extra)?
    };
}

/// The methods of `Model` for a `Record`, but for its way to read an object.
#[doc(hidden)]
#[macro_export]
macro_rules! __record_model {
    ($id:literal) => {
        $crate::__root!($id);

        #[inline]
        fn put_on(&self, tape: &mut $crate::__private::Tape<'_>) {
            $crate::__private::put_record(self, tape);
        }

        #[inline]
        fn verify_at(&self, trail: &$crate::__private::Trail<'_>) -> Result<(), $crate::Error> {
            $crate::__private::verify(self, trail)
        }
    };
}

/// The other traits of a `Record`.
#[doc(hidden)]
#[macro_export]
macro_rules! __record {
    ($record:ty) => {
        $crate::__model_traits!($record);

        impl $crate::__private::Serialize for $record {
            fn serialize<S_: $crate::__private::Serializer>(
                &self,
                to: S_,
            ) -> Result<S_::Ok, S_::Error> {
                $crate::__private::serialize(self, to)
            }
        }
    };
}
