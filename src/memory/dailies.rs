//! Every try at a daily dungeon: a line of a journal as a try begins, and one as it ends. They
//! outlive the saved games.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use dungeon_engine::Name;
use time::{Date, Month};

use super::journal::Journal;
use crate::route::Kind;

const TRIES: Journal = Journal("dailies");

/// How a seat did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub place: u8,
    pub turns: u32,
    /// How far it came toward its goal, in per cent.
    pub progress: u32,
}

impl Score {
    /// A win is better the sooner it comes, and any other result the further it got.
    pub fn against(self, other: Self) -> Ordering {
        match (self.place == 1, other.place == 1) {
            (true, true) => other.turns.cmp(&self.turns),
            (false, false) => self.progress.cmp(&other.progress),
            (mine, theirs) => mine.cmp(&theirs),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub game: u64,
    pub kind: Kind,
    /// The dungeon's date, and the date on which the try began, as YYYYMMDD.
    pub date: u32,
    pub begun: u32,
    pub name: Name,
    /// `None` until it is finished.
    pub score: Option<Score>,
}

impl Try {
    pub fn is_late(&self) -> bool {
        self.begun > self.date
    }

    fn line(&self) -> String {
        let Self { game, kind, date, begun, name, score } = self;
        let name = name.as_str();
        let score = score.map(|it| format!("\t{}\t{}\t{}", it.place, it.turns, it.progress));
        format!("{game:x}\t{}\t{date}\t{begun}\t{name}{}", kind.word(), score.unwrap_or_default())
    }

    fn of_line(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let number = |index: usize| fields.get(index)?.parse::<u32>().ok();
        let score =
            || Some(Score { place: number(5)? as u8, turns: number(6)?, progress: number(7)? });
        Some(Self {
            game: u64::from_str_radix(fields[0], 16).ok()?,
            kind: Kind::named(fields.get(1)?)?,
            date: number(2)?,
            begun: number(3)?,
            name: Name::new(fields.get(4)?),
            score: score(),
        })
    }
}

/// The tries that count: each person's first at each dungeon, finished or not.
pub struct Dailies(Vec<Try>);

impl Dailies {
    pub fn stored() -> Self {
        Self::read(&TRIES.text())
    }

    fn read(lines: &str) -> Self {
        let mut tries: Vec<Try> = Vec::new();
        for next in lines.lines().filter_map(Try::of_line) {
            match tries.iter_mut().find(|it| it.game == next.game) {
                Some(same) => (same.name, same.score) = (next.name, same.score.or(next.score)),
                None => tries.push(next),
            }
        }
        // A try is its latest name's, so repeats can be told only now.
        let mut seen = BTreeSet::new();
        tries.retain(|it| seen.insert((it.kind.word(), it.date, it.name.person())));
        Self(tries)
    }

    pub fn of_game(&self, game: u64) -> Option<&Try> {
        self.0.iter().find(|it| it.game == game)
    }

    /// Everyone who has tried this kind of dungeon, the latest first.
    pub fn names(&self, kind: Kind) -> impl Iterator<Item = Name> {
        self.0.iter().rev().filter(move |it| it.kind == kind).map(|it| it.name.clone())
    }

    pub fn of_person(&self, kind: Kind, name: &Name) -> Run {
        let is_theirs = |it: &&Try| it.kind == kind && it.name.person() == name.person();
        Run(self.0.iter().filter(is_theirs).cloned().collect())
    }
}

/// Notes a try as it stands, unless nothing about it is new.
pub fn enter(now: &Try) {
    let lines = TRIES.text();
    let mut known = lines.lines().filter_map(Try::of_line).filter(|it| it.game == now.game);
    if !known.any(|it| (&it.name, it.score) == (&now.name, now.score)) {
        TRIES.add(&now.line());
    }
}

/// One person's first tries at one kind of dungeon.
pub struct Run(Vec<Try>);

impl Run {
    pub fn on(&self, date: u32) -> Option<&Try> {
        self.0.iter().find(|it| it.date == date)
    }

    /// How many days running, up to this one, were begun on the day and finished.
    fn streak_to(&self, date: u32) -> usize {
        let is_kept = |day: &Date| {
            self.on(number_of(*day)).is_some_and(|it| it.score.is_some() && !it.is_late())
        };
        std::iter::successors(day_of(date), |day| day.previous_day()).take_while(is_kept).count()
    }

    /// A streak lives until the day after its last is over.
    pub fn streak(&self, today: u32) -> usize {
        let yesterday = day_of(today).and_then(Date::previous_day).map_or(0, number_of);
        self.streak_to(today).max(self.streak_to(yesterday))
    }

    pub fn longest_streak(&self) -> usize {
        self.0.iter().map(|it| self.streak_to(it.date)).max().unwrap_or(0)
    }

    pub fn scores(&self) -> impl Iterator<Item = Score> {
        self.0.iter().filter_map(|it| it.score)
    }

    pub fn best(&self) -> Option<Score> {
        self.scores().max_by(|one, other| one.against(*other))
    }
}

/// The day that is written as the number YYYYMMDD, if there is one.
pub fn day_of(date: u32) -> Option<Date> {
    let month = Month::try_from((date / 100 % 100) as u8).ok()?;
    Date::from_calendar_date((date / 10_000) as i32, month, (date % 100) as u8).ok()
}

pub fn number_of(day: Date) -> u32 {
    day.year() as u32 * 10_000 + day.month() as u32 * 100 + u32::from(day.day())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WON: Score = Score { place: 1, turns: 20, progress: 100 };
    const LOST: Score = Score { place: 3, turns: 9, progress: 60 };

    fn line(game: u64, date: u32, begun: u32, name: &str, score: Option<Score>) -> String {
        Try { game, kind: Kind::Race, date, begun, name: name.into(), score }.line()
    }

    fn mias(lines: &[String]) -> Run {
        Dailies::read(&lines.join("\n")).of_person(Kind::Race, &"Mia".into())
    }

    #[test]
    fn a_first_try_that_was_given_up_is_still_the_one_that_counts() {
        let day = 20_260_101;
        let run = mias(&[line(1, day, day, "Mia", None), line(2, day, day, "mia", Some(WON))]);
        assert_eq!((run.on(day).unwrap().game, run.best()), (1, None));
    }

    #[test]
    fn a_second_try_that_is_renamed_to_the_first_ones_player_does_not_count() {
        let day = 20_260_101;
        let second = [line(2, day, day, "X", None), line(2, day, day, "Mia", Some(WON))];
        let run = mias(&[&[line(1, day, day, "Mia", Some(LOST))], &second[..]].concat());
        assert_eq!(run.scores().collect::<Vec<_>>(), [LOST]);
    }

    #[test]
    fn a_try_that_ends_after_midnight_is_not_late() {
        let (day, next) = (20_260_101, 20_260_102);
        let run = mias(&[line(1, day, day, "Mia", None), line(1, day, next, "Mia", Some(LOST))]);
        assert_eq!((run.streak(next), run.best()), (1, Some(LOST)));
    }

    #[test]
    fn a_streak_crosses_the_year_and_is_broken_by_a_late_day() {
        let days = [20_251_230, 20_251_231, 20_260_101, 20_260_102, 20_260_103];
        let tried = |(game, day): (u64, u32)| {
            line(game, day, day + u32::from(day == 20_260_102), "Mia", Some(LOST))
        };
        let run = mias(&(1..).zip(days).map(tried).collect::<Vec<_>>());
        assert_eq!([20_260_103, 20_260_104, 20_260_105].map(|day| run.streak(day)), [1, 1, 0]);
        assert_eq!(run.longest_streak(), 3);
    }

    #[test]
    fn any_win_beats_any_loss_and_a_quicker_win_a_slower() {
        assert!(WON.against(LOST).is_gt());
        assert!(Score { turns: 19, ..WON }.against(WON).is_gt());
        assert!(Score { progress: 59, turns: 1, ..LOST }.against(LOST).is_lt());
    }
}
