//! Positions in lists, as types, so that a player's cannot be taken for a game's.

/// Declares `$name`, which indexes lists of `$item` and no others.
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident => $item:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
        pub struct $name(pub usize);

        impl $name {
            pub fn all(items: &[$item]) -> impl DoubleEndedIterator<Item = Self> + Clone + use<> {
                (0..items.len()).map(Self)
            }
        }

        impl std::ops::Index<$name> for [$item] {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self[id.0]
            }
        }

        impl std::ops::Index<$name> for Vec<$item> {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self[id.0]
            }
        }
    };
}
pub(crate) use id_type;
