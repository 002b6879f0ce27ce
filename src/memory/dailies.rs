//! Every try at a daily dungeon: a line of a journal as a try begins, and one as it ends. They
//! outlive the saved games.

use std::collections::{BTreeMap, HashMap, HashSet};

use dungeon_engine::daily::{Daily, Draw, Score};
use dungeon_engine::{Day, Name, sort_by_key};

use super::cut_names;
use super::journal::{Journal, JournalEntry, JournalLine};
use crate::route::Kind;
use crate::text::person;

#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub game: u64,
    pub kind: Kind,
    /// The dungeon's date, and the date on which the try began.
    pub date: Day,
    pub begun: Day,
    /// What was chosen for that date, unless its game came from the date alone.
    pub draw: Option<Draw>,
    pub name: Name,
    /// `None` until it is finished.
    pub score: Option<Score>,
}

impl Try {
    pub fn daily(&self) -> Daily {
        Daily { day: self.date, draw: self.draw }
    }

    pub fn is_late(&self) -> bool {
        self.begun > self.date
    }

    /// Takes in a later line of the same game. A finished try stays as it ended.
    fn follow(&mut self, later: Self) {
        self.begun = self.begun.min(later.begun);
        if self.score.is_none() {
            (self.name, self.score) = (later.name, later.score);
        }
    }
}

impl JournalEntry for Try {
    const KEY: &str = "dailies";

    fn game(&self) -> u64 {
        self.game
    }

    fn fields(&self) -> Vec<String> {
        let [date, begun] = [self.date, self.begun].map(|day| u32::from(day).to_string());
        let score = self.score.iter().flat_map(|it| [it.place.into(), it.turns, it.progress]);
        let opening = [self.kind.word().into(), date, begun, self.name.as_str().into()];
        let fields = opening.into_iter().chain(score.map(|number| number.to_string()));
        fields.chain(self.draw.map(|draw| draw.to_string())).collect()
    }

    fn read(game: u64, fields: &[&str]) -> Option<Self> {
        let &[kind, date, begun, name, ref rest @ ..] = fields else { return None };
        let score = || {
            let [place, turns, progress, ..] = rest else { return None };
            let (turns, progress) = (turns.parse().ok()?, progress.parse().ok()?);
            Some(Score { place: place.parse().ok()?, turns, progress })
        };
        Some(Self {
            game,
            kind: Kind::named(kind)?,
            date: read_day(date)?,
            begun: read_day(begun)?,
            draw: rest.iter().find_map(|field| Draw::parse(field)),
            name: name.into(),
            score: score(),
        })
    }
}

/// A day as a journal has it.
pub(super) fn read_day(field: &str) -> Option<Day> {
    field.parse::<u32>().ok()?.try_into().ok()
}

pub struct Dailies {
    /// The tries that count: each person's first at each dungeon, finished or not.
    firsts: Vec<Try>,
    /// The games of all other tries.
    repeats: HashSet<u64>,
}

impl Dailies {
    pub fn stored() -> Self {
        Self::of(&Journal::stored())
    }

    pub(super) fn of(journal: &Journal<Try>) -> Self {
        let (mut firsts, mut places) = (Vec::<Try>::new(), HashMap::new());
        let mut last_lines = HashMap::new();
        let entries = cut_names::restored(journal.entries(), |it| &mut it.name);
        for (line, next) in entries.into_iter().enumerate() {
            last_lines.insert(next.game, line);
            let place = *places.entry(next.game).or_insert(firsts.len());
            match firsts.get_mut(place) {
                Some(same) => same.follow(next),
                None => firsts.push(next),
            }
        }
        // A try is its latest name's, so repeats can be told only now.
        let mut seen = HashSet::new();
        let is_repeat = |it: &mut Try| !seen.insert((it.date, it.kind.word(), it.name.person()));
        let repeats = firsts.extract_if(.., is_repeat).map(|it| it.game).collect();
        sort_by_key(&mut firsts, |it| last_lines[&it.game]);
        Self { firsts, repeats }
    }

    pub fn of_game(&self, game: u64) -> Option<&Try> {
        self.firsts.iter().find(|it| it.game == game)
    }

    pub fn is_repeat(&self, game: u64) -> bool {
        self.repeats.contains(&game)
    }

    /// Whether a game is a try of anyone here, first or not.
    pub fn has(&self, game: u64) -> bool {
        self.of_game(game).is_some() || self.is_repeat(game)
    }

    /// Each person's first try at one dungeon.
    pub fn on(&self, kind: Kind, date: Day) -> impl Iterator<Item = &Try> {
        self.firsts.iter().filter(move |it| (it.kind, it.date) == (kind, date))
    }

    /// Everyone who has tried this kind of dungeon, from the last to begin or end a try.
    pub fn names(&self, kind: Kind) -> impl Iterator<Item = Name> {
        self.firsts.iter().rev().filter(move |it| it.kind == kind).map(|it| it.name.clone())
    }

    pub fn of_person(&self, kind: Kind, name: &Name) -> DailyHistory {
        let who = person(name);
        let theirs = self.firsts.iter().filter(|it| it.kind == kind && it.name.person() == who);
        let mut by_day = BTreeMap::new();
        by_day.extend(theirs.map(|it| (it.date, it.clone())));
        DailyHistory(by_day)
    }
}

/// Notes a try as it stands, unless nothing about it is new.
pub fn enter(now: &Try) {
    Journal::update(|journal, time| note(journal, now, time));
}

pub(super) fn note(journal: &mut Journal<Try>, now: &Try, time: u64) {
    let known = journal.entries_of(now.game);
    let is_as_noted = known.last().is_some_and(|it| (&it.name, it.score) == (&now.name, now.score));
    if !is_as_noted && known.iter().all(|it| it.score.is_none()) {
        journal.add(now, time, |other| (other.kind, other.date) == (now.kind, now.date));
    }
}

/// Puts the `united` lines of two journals in an order that both browsers reach, unless that
/// changes nothing. Where times are missing or equal, the order decides which try was first: it is
/// one that counted in its own browser, and if both did, a finished one.
pub(super) fn settle(united: &str, sides: [&str; 2]) -> Option<String> {
    let firsts = |text: &str| Dailies::of(&Journal::of(text)).firsts;
    let mut ranks = HashMap::new();
    for it in sides.into_iter().flat_map(firsts) {
        let rank = (it.begun, it.score.is_none(), it.game);
        ranks.insert(it.game, ranks.get(&it.game).map_or(rank, |&other| rank.min(other)));
    }
    let mut lines: Vec<&str> = united.split('\n').collect();
    sort_by_key(&mut lines, |line| {
        JournalLine::read(line).and_then(|it| ranks.get(&it.game)).ok_or(())
    });
    let settled = lines.join("\n");
    let games = |text| firsts(text).iter().map(|it| it.game).collect::<HashSet<_>>();
    (games(&settled) != games(united)).then_some(settled)
}

/// One person's first tries at one kind of dungeon.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyHistory(BTreeMap<Day, Try>);

impl DailyHistory {
    pub fn on(&self, date: Day) -> Option<&Try> {
        self.0.get(&date)
    }

    /// Each day that was begun on the day and finished, with how many such days run up to it.
    fn streaks(&self) -> impl Iterator<Item = (Day, usize)> {
        let kept = self.0.values().filter(|it| it.score.is_some() && !it.is_late());
        kept.scan((None, 0), |(last, days), it| {
            *days = if *last == it.date.previous() { *days + 1 } else { 1 };
            *last = Some(it.date);
            Some((it.date, *days))
        })
    }

    /// A streak lives until the day after its last is over.
    pub fn streak(&self, today: Day) -> usize {
        let living = self.streaks().filter(|&(day, _)| day == today || day.next() == Some(today));
        living.last().map_or(0, |(_, days)| days)
    }

    pub fn longest_streak(&self) -> usize {
        self.streaks().map(|(_, days)| days).max().unwrap_or(0)
    }

    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.0.values().filter_map(|it| it.score)
    }

    /// The win that did best against par or, until there is one, the best score.
    pub fn best(&self) -> Option<(Daily, Score)> {
        let scores = self.0.values().filter_map(|it| Some((it.daily(), it.score?)));
        scores
            .min_by_key(|&(daily, score)| (daily.over_par(score).unwrap_or(i32::MAX), score.rank()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: Score = Score { place: 1, turns: 20, progress: 100 };
    const LOST: Score = Score { place: 3, turns: 9, progress: 60 };

    fn day(number: u32) -> Day {
        number.try_into().unwrap()
    }

    fn tried(game: u64, name: &str, score: Option<Score>) -> Try {
        let date = day(20_260_101);
        Try { game, kind: Kind::Race, date, draw: None, begun: date, name: name.into(), score }
    }

    /// Mia's run, after these were noted by a clock that stands still.
    fn mias(tries: &[Try]) -> DailyHistory {
        let mut journal = Journal::of("");
        tries.iter().for_each(|it| note(&mut journal, it, 5));
        Dailies::of(&journal).of_person(Kind::Race, &"Mia".into())
    }

    #[test]
    fn a_first_try_that_was_given_up_is_still_the_one_that_counts() {
        let run = mias(&[tried(2, "Mia", None), tried(1, "mia", Some(WON))]);
        assert_eq!((run.on(day(20_260_101)).unwrap().game, run.best()), (2, None));
    }

    #[test]
    fn a_second_try_that_is_renamed_to_the_first_ones_player_does_not_count() {
        let second = [tried(2, "X", None), tried(2, "Mia", Some(WON))];
        let run = mias(&[&[tried(1, "Mia", Some(LOST))], &second[..]].concat());
        assert_eq!(run.scores().collect::<Vec<_>>(), [LOST]);
    }

    #[test]
    fn a_try_that_is_renamed_and_named_back_is_its_first_names() {
        let run = mias(&["Mia", "Ben", "Mia"].map(|name| tried(1, name, None)));
        assert!(run.on(day(20_260_101)).is_some());
    }

    #[test]
    fn whoever_last_began_or_ended_a_try_is_named_first() {
        let mut journal = Journal::of("");
        for it in [tried(1, "Mia", None), tried(2, "Ben", None), tried(1, "Mia", Some(WON))] {
            note(&mut journal, &it, 5);
        }
        assert_eq!(Dailies::of(&journal).names(Kind::Race).next(), Some("Mia".into()));
    }

    #[test]
    fn a_try_that_ends_after_midnight_is_not_late() {
        let next = day(20_260_102);
        let run =
            mias(&[tried(1, "Mia", None), Try { begun: next, ..tried(1, "Mia", Some(LOST)) }]);
        assert_eq!((run.streak(next), run.best().unwrap().1), (1, LOST));
    }

    #[test]
    fn a_streak_crosses_the_year_and_is_broken_by_a_late_day() {
        let run = mias(&[20_251_230, 20_251_231, 20_260_101, 20_260_102, 20_260_103].map(|date| {
            let begun = day(date + u32::from(date == 20_260_102));
            Try { date: day(date), begun, ..tried(date.into(), "Mia", Some(LOST)) }
        }));
        let todays = [20_260_101, 20_260_103, 20_260_104, 20_260_105];
        assert_eq!(todays.map(|today| run.streak(day(today))), [3, 1, 1, 0]);
        assert_eq!(run.longest_streak(), 3);
    }

    #[test]
    fn the_best_of_days_of_any_length_is_the_furthest_under_its_own_par() {
        let won = |date: u32, par: Option<u32>, turns| Try {
            date: day(date),
            draw: par.map(|par| Draw { seed: 100_000_000, par }),
            ..tried(date.into(), "Mia", Some(Score::won_in(turns)))
        };
        let days =
            [won(20_261_225, None, 6), won(20_270_101, Some(9), 8), won(20_270_102, Some(24), 21)];
        let best =
            |days| mias(days).best().map(|(daily, score)| (score.turns, daily.over_par(score)));
        assert_eq!([best(&days[..1]), best(&days)], [Some((6, None)), Some((21, Some(-3)))]);
    }

    #[test]
    fn any_win_beats_any_loss_and_a_quicker_win_a_slower() {
        assert!(WON.against(LOST).is_gt());
        assert!(Score { turns: 19, ..WON }.against(WON).is_gt());
        assert!(Score { progress: 59, turns: 1, ..LOST }.against(LOST).is_lt());
    }
}
