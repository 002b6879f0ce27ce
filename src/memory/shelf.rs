//! What players make, stored as an address spells it: under a name on a shelf, or left on a bench.

use std::str::FromStr;

use dungeon_engine::sort_by_key;

#[cfg(test)]
use super::pretend_storage as storage;
#[cfg(not(test))]
use super::storage;

/// Where one sort of thing is kept.
#[derive(Clone, Copy)]
pub struct Shelf {
    prefix: &'static str,
    bench: &'static str,
}

/// One place on a shelf. Text from a later release or a damaged backup is kept, though unreadable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shelved {
    pub name: String,
    pub text: String,
}

/// What was last on a bench.
#[derive(Clone, Debug, PartialEq)]
pub struct Leftover {
    pub text: String,
    /// The name on the shelf that it came from, or was last saved under.
    pub origin: Option<String>,
}

impl Shelf {
    pub const BOARDS: Self = Self { prefix: "board:", bench: "workshop-bench" };
    pub const CLASSES: Self = Self { prefix: "class:", bench: "forge-bench" };
    pub const DECKS: Self = Self { prefix: "deck:", bench: "bestiary-bench" };

    /// Whether a stored key is a bench's, numbered or not.
    pub(super) fn is_bench(key: &str) -> bool {
        [Self::BOARDS, Self::CLASSES, Self::DECKS].iter().any(|shelf| key.starts_with(shelf.bench))
    }

    fn key(self, name: &str) -> String {
        [self.prefix, name].concat()
    }

    /// In the order of their names.
    pub fn all(self) -> Vec<Shelved> {
        let keys = storage::keys();
        let mut all: Vec<_> =
            keys.iter().filter_map(|key| self.get(key.strip_prefix(self.prefix)?)).collect();
        sort_by_key(&mut all, |it| it.name.to_lowercase());
        all
    }

    /// Those that can be read.
    pub fn readable<T: FromStr>(self) -> Vec<T> {
        self.all().iter().filter_map(|it| it.text.parse().ok()).collect()
    }

    pub fn get(self, name: &str) -> Option<Shelved> {
        Some(Shelved { name: name.to_owned(), text: storage::get(&self.key(name))? })
    }

    /// Whether it would still be here after a reload.
    pub fn is_stored(self, name: &str) -> bool {
        storage::unstored(&self.key(name)).is_none()
    }

    /// Shelves a text in nothing else's place: its name is numbered if need be.
    pub fn add(self, wanted: &str, text: &str) -> Shelved {
        let numbered = (2..).map(|copy| format!("{wanted} {copy}"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        let name = names.find(|name| self.get(name).is_none_or(|held| held.text == text));
        self.put(&name.unwrap_or_default(), text)
    }

    pub fn put(self, name: &str, text: &str) -> Shelved {
        // What cannot be stored is held, and `is_stored` says so.
        storage::set(&self.key(name), text);
        Shelved { name: name.to_owned(), text: text.to_owned() }
    }

    pub fn remove(self, name: &str) {
        storage::remove(&self.key(name));
    }

    pub fn leave_on_bench(self, Leftover { text, origin }: &Leftover) {
        storage::remember(self.bench, &format!("{text} {}", origin.as_deref().unwrap_or_default()));
    }

    pub fn left_on_bench(self) -> Option<Leftover> {
        leftover(self.bench)
    }

    /// Offers each bench that a backup has brought, and forgets those that are taken.
    pub fn clear_other_benches(self, mut take: impl FnMut(Leftover) -> bool) {
        let numbered = format!("{} ", self.bench);
        for key in storage::keys().iter().filter(|key| key.starts_with(&numbered)) {
            if leftover(key).is_some_and(&mut take) {
                storage::remove(key);
            }
        }
    }
}

fn leftover(key: &str) -> Option<Leftover> {
    let stored = storage::get(key)?;
    let (text, origin) = stored.split_once(' ').unwrap_or((&stored, ""));
    Some(Leftover { text: text.to_owned(), origin: (!origin.is_empty()).then(|| origin.into()) })
}
