//! Which game a day is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::twist::Twist;
use crate::crawl::Class;
use crate::{Day, Game, Player, Record, Seat, Skill};

/// The person's seat in every daily.
pub const SEAT: Seat = Seat(0);

/// Where the seeds of each game's chosen days begin. They lie above every date's own number.
pub(super) const CRAWL_SEEDS: u32 = 100_000_000;
pub(super) const RACE_SEEDS: u32 = 200_000_000;
/// Each day of an almanac has so many seeds to be chosen from.
pub(super) const SEEDS_A_DAY: u32 = 10_000;
/// So many seeds running share a table, since laying one takes longer than playing it.
pub(super) const SEEDS_A_TABLE: u32 = 20;
/// The local note in which a chosen day's game keeps its par.
pub(super) const PAR: &str = "par";

/// One day's game of one kind. It is whole in itself, so a stored one outlives any almanac.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    /// `None` for a game that comes from its date alone, as all did before [`Daily::first_chosen`].
    pub draw: Option<Draw>,
}

/// What was chosen for a day. Its text is `SEED.PAR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    /// It gives the table and the dice.
    pub seed: u32,
    /// The round in which the hard bot won.
    pub par: u32,
}

impl Daily {
    /// The day on which the almanacs begin.
    pub fn first_chosen() -> Day {
        Day::new(2026, 12, 31).unwrap_or(Day::EPOCH)
    }

    /// The game that comes from this date alone.
    pub const fn by_date(day: Day) -> Self {
        Self { day, draw: None }
    }

    /// The daily that a game is, if it is one.
    pub fn of<G: Game>(record: &Record<G>) -> Option<Self> {
        let draw = || {
            let par = record.local_notes().get(PAR)?;
            Some(Draw { seed: record.seed()?.try_into().ok()?, par })
        };
        Some(Self { day: record.party().occasion.day()?, draw: draw() })
    }

    /// What a chosen day asks.
    pub fn twist(self) -> Option<Twist> {
        let week = if self.draw?.seed < RACE_SEEDS { Twist::CRAWL_WEEK } else { Twist::RACE_WEEK };
        Some(week[usize::from(self.day.of_week())])
    }

    /// The class of [`Twist::Mastery`]. Each comes once in ten weeks.
    pub fn class_of_week(self) -> Class {
        let week = self.seed() % CRAWL_SEEDS / SEEDS_A_DAY / 7;
        // Strides of three part the classes that are alike.
        Class::ALL[(7 + 3 * week as usize) % Class::ALL.len()]
    }

    /// How many play.
    pub fn seats(self) -> u8 {
        self.twist().map_or(4, Twist::seats)
    }

    /// Who sits in a seat: the person, or a bot of this skill.
    pub fn occupant(seat: Seat) -> Option<Skill> {
        (seat != SEAT).then_some(Skill::Normal)
    }

    /// Whether a seat is played as the daily sets it for everyone. Names do not matter.
    pub fn is_as_set(self, seat: Seat, player: &Player) -> bool {
        seat.0 < self.seats() && player.bot == Self::occupant(seat)
    }

    pub(super) fn seed(self) -> u32 {
        self.draw.map_or(self.day.into(), |draw| draw.seed)
    }

    /// The number of its board, which also deals its classes.
    pub(super) fn table_seed(self) -> u64 {
        self.draw.map_or(self.day.into(), |it| it.seed - it.seed % SEEDS_A_TABLE).into()
    }
}

impl Draw {
    /// Reads its text.
    pub fn parse(text: &str) -> Option<Self> {
        let (seed, par) = text.split_once('.')?;
        Some(Self { seed: seed.parse().ok()?, par: par.parse().ok()? })
    }
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.seed, self.par)
    }
}
