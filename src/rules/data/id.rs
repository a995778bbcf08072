//! Names that files use to refer to things, and the tables that turn them into indices.

use std::{fmt, marker::PhantomData, ops::Index};

use serde::{Deserialize, Serialize};

/// A name as a file gives it, without regard to letter case or surrounding space.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Id(String);

impl Id {
    pub(crate) fn new(text: &str) -> Self {
        Self(text.trim().to_lowercase())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Something that files refer to by an [`Id`].
pub(crate) trait Named {
    fn id(&self) -> &Id;

    /// The display name that its file gives it. When that is empty, one is made from the id.
    fn given_name(&self) -> &str {
        ""
    }
}

/// The place of a `T` in its [`Catalogue`].
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Key<T>(u16, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Key<T> {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

// Derives would ask the same of `T`.
impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Copy for Key<T> {}
impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Eq for Key<T> {}
impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// The most entries that a [`Catalogue`] can hold. It rises with the number of built-in entries,
/// so that a mod that once had room still has.
pub(crate) const CATALOGUE_LIMIT: usize = 340;

/// A list of named things, looked up by name once and by [`Key`] from then on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Catalogue<T>(Vec<T>);

impl<T> Default for Catalogue<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Named> Catalogue<T> {
    /// Adds an entry, or replaces the one of its id. Returns whether there was room.
    pub(crate) fn put(&mut self, entry: T) -> bool {
        match self.find(entry.id()) {
            Some(key) => self.0[key.index()] = entry,
            None if self.0.len() < CATALOGUE_LIMIT => self.0.push(entry),
            None => return false,
        }
        true
    }

    /// Whether a key from a file stands for an entry.
    pub(crate) fn has(&self, key: Key<T>) -> bool {
        key.index() < self.0.len()
    }

    pub(crate) fn entries(&self) -> &[T] {
        &self.0
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Key<T>, &T)> + Clone {
        let keys = (0..=u16::MAX).map(|index| Key(index, PhantomData));
        keys.zip(&self.0)
    }

    pub(crate) fn find(&self, id: &Id) -> Option<Key<T>> {
        let found = self.iter().find(|(_, entry)| entry.id() == id);
        found.map(|(key, _)| key)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| entry.id().as_str())
    }
}

impl<T> Index<Key<T>> for Catalogue<T> {
    type Output = T;

    #[inline]
    fn index(&self, key: Key<T>) -> &T {
        &self.0[key.index()]
    }
}

/// Implements [`Named`] for types with the fields `id` and `name`.
macro_rules! named {
    ($($name:ty),*) => {$(
        impl $crate::rules::Named for $name {
            fn id(&self) -> &$crate::rules::Id {
                &self.id
            }

            fn given_name(&self) -> &str {
                &self.name
            }
        }
    )*};
}
pub(crate) use named;
