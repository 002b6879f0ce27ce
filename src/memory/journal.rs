//! What was played, as lines in storage that outlive the saved games.
//!
//! A line is a game's id, an entry's fields and the time of writing, parted by tabs. Lines are only
//! ever added, so one that cannot be read is passed over but never lost, and two browsers' journals
//! are merged by keeping the lines of both.

use std::collections::{HashMap, HashSet};
use std::marker::PhantomData;

use dungeon_engine::sort_by_key;

use super::storage;
use crate::browser::clock;

/// Comes before the time, which the lines of formats 1 and 2 lack. No name can pass for it, since
/// none follows an empty field.
const TIME_MARK: &str = "\t\t@";
/// The one field of a line that takes back what came before it for its game.
const WITHDRAWN: &str = "withdrawn";

/// What a journal says of a game in one line.
pub trait JournalEntry: Sized {
    /// Where its journal is stored.
    const KEY: &str;

    fn game(&self) -> u64;
    /// None may hold a tab or a line break.
    fn fields(&self) -> Vec<String>;
    fn read(game: u64, fields: &[&str]) -> Option<Self>;
}

pub(super) struct JournalLine<'a> {
    pub game: u64,
    /// Seconds since 1970, or 0 if it does not say.
    pub time: u64,
    fields: &'a str,
}

impl<'a> JournalLine<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let (game, rest) = line.split_once('\t')?;
        let timed = || {
            let (fields, time) = rest.rsplit_once(TIME_MARK)?;
            Some((fields, time.parse().ok()?))
        };
        let (fields, time) = timed().unwrap_or((rest, 0));
        Some(Self { game: u64::from_str_radix(game, 16).ok()?, time, fields })
    }

    fn entry<E: JournalEntry>(&self) -> Option<E> {
        E::read(self.game, &self.fields.split('\t').collect::<Vec<_>>())
    }
}

pub struct Journal<E> {
    text: String,
    entries: PhantomData<E>,
}

impl<E: JournalEntry> Journal<E> {
    pub fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), entries: PhantomData }
    }

    pub fn stored() -> Self {
        let stored = storage::stored(E::KEY).unwrap_or_default();
        // Another tab may have found room for a line while this one holds its own.
        let with_held = storage::unstored(E::KEY).and_then(|held| united(&stored, &held));
        Self::of(with_held.unwrap_or(stored))
    }

    /// Stores what `write` adds, given the time. If it does not fit, the storage alert says so.
    pub fn update(write: impl FnOnce(&mut Self, u64)) {
        let mut journal = Self::stored();
        let before = journal.text.len();
        write(&mut journal, clock::seconds());
        if journal.text.len() > before {
            storage::set(E::KEY, &journal.text);
        }
    }

    /// From the earliest.
    pub fn entries(&self) -> Vec<E> {
        standing(&self.text, None).iter().filter_map(JournalLine::entry).collect()
    }

    pub fn entries_of(&self, game: u64) -> Vec<E> {
        standing(&self.text, Some(game)).iter().filter_map(JournalLine::entry).collect()
    }

    /// What was first written of each game. Two browsers may each have entered it.
    pub fn first_entries(&self) -> Vec<E> {
        let mut firsts = HashMap::new();
        let mut lines = standing(&self.text, None);
        lines.retain(|line| *firsts.entry(line.game).or_insert(line.time) == line.time);
        lines.iter().filter_map(JournalLine::entry).collect()
    }

    /// Whether this very entry stands, and not only another of its game.
    pub fn has(&self, entry: &E) -> bool {
        let fields = entry.fields().join("\t");
        standing(&self.text, Some(entry.game())).iter().any(|line| line.fields == fields)
    }

    /// Adds a finished game's entries, unless it has some.
    pub fn add_once(&mut self, entries: &[E], now: u64) {
        let new = entries.first().map(E::game).filter(|&game| self.entries_of(game).is_empty());
        if let Some(game) = new {
            let time = self.time_after(now, |line| line.game == game);
            entries.iter().for_each(|entry| self.push(game, &entry.fields().join("\t"), time));
        }
    }

    /// Adds an entry, later than each that it `follows`.
    pub fn add(&mut self, entry: &E, now: u64, follows: impl Fn(E) -> bool) {
        let time = self.time_after(now, |line| line.entry().is_some_and(&follows));
        self.push(entry.game(), &entry.fields().join("\t"), time);
    }

    /// Takes back a game's entries, even from a backup that still has them.
    pub fn withdraw(&mut self, game: u64, now: u64) {
        if !self.entries_of(game).is_empty() {
            self.push(game, WITHDRAWN, self.time_after(now, |line| line.game == game));
        }
    }

    /// A clock may stand still or be put back, and the order must hold.
    fn time_after(&self, now: u64, is_earlier: impl Fn(&JournalLine) -> bool) -> u64 {
        let lines = self.text.lines().filter_map(JournalLine::read);
        let ahead = lines.filter(|line| line.time >= now && is_earlier(line));
        ahead.map(|line| line.time.saturating_add(1)).max().unwrap_or(now)
    }

    fn push(&mut self, game: u64, fields: &str, time: u64) {
        self.text += &format!("\n{game:016x}\t{fields}{TIME_MARK}{time}");
    }

    #[cfg(test)]
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// My lines and then those of theirs that I lack, unless there are none.
pub(super) fn united(mine: &str, theirs: &str) -> Option<String> {
    let known: HashSet<&str> = mine.lines().chain([""]).collect();
    let new: Vec<&str> = theirs.lines().filter(|line| !known.contains(line)).collect();
    // Some lists end each line, and some begin it. This is right for both.
    (!new.is_empty()).then(|| format!("{}\n{}\n", mine.trim_end_matches('\n'), new.join("\n")))
}

/// The lines that have not been withdrawn, of one game or all, from the earliest.
fn standing(text: &str, game: Option<u64>) -> Vec<JournalLine<'_>> {
    let lines = text.lines().filter_map(JournalLine::read);
    let mut lines: Vec<JournalLine> =
        lines.filter(|it| game.is_none_or(|game| it.game == game)).collect();
    sort_by_key(&mut lines, |line| line.time);
    let mut withdrawn = HashMap::new();
    for line in lines.iter().filter(|line| line.fields == WITHDRAWN) {
        withdrawn.insert(line.game, line.time);
    }
    lines.retain(|line| withdrawn.get(&line.game).is_none_or(|&time| time < line.time));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    struct Winner(u64, String);

    impl JournalEntry for Winner {
        const KEY: &str = "winners";

        fn game(&self) -> u64 {
            self.0
        }

        fn fields(&self) -> Vec<String> {
            vec!["won".into(), self.1.clone()]
        }

        fn read(game: u64, fields: &[&str]) -> Option<Self> {
            let ["won", name] = fields else { return None };
            Some(Self(game, name.to_string()))
        }
    }

    fn won(name: &str) -> [Winner; 1] {
        [Winner(1, name.into())]
    }

    fn after_a_win(name: &str, time: u64) -> Journal<Winner> {
        let mut journal = Journal::of("");
        journal.add_once(&won(name), time);
        journal
    }

    fn together(one: &Journal<Winner>, other: &Journal<Winner>) -> Vec<Winner> {
        Journal::of([one.text(), other.text()].concat()).first_entries()
    }

    #[test]
    fn a_damaged_line_is_kept_and_passed_over() {
        let mut journal = Journal::of("[{\n1\tlost");
        journal.add_once(&won("Mia"), 5);
        assert_eq!(journal.text(), "[{\n1\tlost\n0000000000000001\twon\tMia\t\t@5");
        assert_eq!(journal.entries(), won("Mia"));
    }

    #[test]
    fn lines_that_were_held_join_those_of_another_tab_and_none_is_doubled() {
        let text = united("1\twon\tMia\n2\twon\tBen", "1\twon\tMia\n3\twon\tCy");
        assert_eq!(text.unwrap(), "1\twon\tMia\n2\twon\tBen\n3\twon\tCy\n");
    }

    #[test]
    fn a_name_cannot_pass_for_a_time() {
        assert_eq!(Journal::<Winner>::of("1\twon\t@7").entries(), won("@7"));
        assert_eq!(after_a_win("@7", 5).entries(), won("@7"));
    }

    #[test]
    fn of_two_endings_of_one_game_the_first_counts_in_both_browsers() {
        let (mut phone, laptop) = (after_a_win("Mia", 5), after_a_win("Ben", 6));
        assert_eq!(
            [together(&phone, &laptop), together(&laptop, &phone)],
            [won("Mia"), won("Mia")]
        );
        phone.add_once(&won("Ben"), 7);
        assert_eq!(phone.entries(), won("Mia"));
        assert!(phone.has(&won("Mia")[0]) && !phone.has(&won("Ben")[0]));
    }

    #[test]
    fn a_withdrawn_result_stays_out_and_gives_way_to_the_next_though_the_clock_goes_back() {
        let (mut journal, backup) = (after_a_win("Mia", 5), after_a_win("Mia", 5));
        journal.withdraw(1, 5);
        assert_eq!(together(&journal, &backup), []);
        journal.add_once(&won("Ben"), 2);
        assert_eq!(together(&journal, &backup), won("Ben"));
    }
}
