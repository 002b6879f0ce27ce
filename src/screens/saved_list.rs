//! Which saved games the home screen lists, and in what order.

use crate::memory::glance::Glance;

/// The readable games shown before "Show all" is pressed.
pub const AT_FIRST: usize = 3;

/// The keys of the games in which something was played. Only the first few are shown, and opened.
#[derive(Debug, Default, PartialEq)]
pub struct SavedList {
    keys: Vec<String>,
    room: usize,
}

impl SavedList {
    pub fn of(glances: Vec<Glance>) -> Self {
        let damaged = glances.iter().filter(|glance| glance.played_at.is_none()).count();
        let played = glances.into_iter().filter(|glance| glance.has_steps);
        Self { keys: played.map(|glance| glance.key).collect(), room: damaged + AT_FIRST }
    }

    /// The list as storage now has it, with at least as many shown as before.
    pub fn refresh(&mut self, glances: Vec<Glance>) {
        let room = self.room;
        *self = Self::of(glances);
        self.room = self.room.max(room);
    }

    pub fn shown(&self) -> &[String] {
        &self.keys[..self.room.min(self.keys.len())]
    }

    pub fn has_more(&self) -> bool {
        self.room < self.keys.len()
    }

    pub fn show_more(&mut self, count: usize) {
        self.room += count;
    }

    pub fn remove(&mut self, key: &str) {
        self.keys.retain(|other| other != key);
    }

    /// Follows a game that another tab has saved. No row on screen moves among the others or is
    /// pushed out, since it may have the focus.
    pub fn note_saved(&mut self, glance: Glance) {
        if glance.has_steps && !self.shown().contains(&glance.key) {
            self.remove(&glance.key);
            self.keys.insert(0, glance.key);
            self.room += usize::from(self.has_more());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(key: &str) -> Glance {
        Glance { key: key.into(), played_at: Some(1), first_id: None, has_steps: true, daily: None }
    }

    fn five() -> SavedList {
        SavedList::of(["a", "b", "c", "d", "e"].map(played).into())
    }

    #[test]
    fn damaged_games_take_no_place_from_sound_ones_and_unplayed_games_have_none() {
        let damaged = Glance { played_at: None, ..played("x") };
        let unplayed = Glance { has_steps: false, ..played("y") };
        let glances = [damaged, unplayed].into_iter().chain(["a", "b", "c", "d"].map(played));
        assert_eq!(SavedList::of(glances.collect()).shown(), ["x", "a", "b", "c"]);
    }

    #[test]
    fn the_next_game_takes_the_place_of_a_deleted_one() {
        let mut list = five();
        list.remove("b");
        assert_eq!((list.shown(), list.has_more()), (&["a", "c", "d"].map(String::from)[..], true));
    }

    #[test]
    fn play_in_another_tab_never_moves_or_hides_a_row() {
        let mut list = five();
        list.note_saved(played("c"));
        assert_eq!(list, five());
        list.note_saved(played("e"));
        assert_eq!(list.shown(), ["e", "a", "b", "c"]);
    }
}
