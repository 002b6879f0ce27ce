//! How long a game takes at a table.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::crawl::{self, map};
use crate::{Party, race};

/// A line for each variant: its name, a colon, and the median turns of a game for each number of
/// seats. `dungeon-sim length --write` makes it.
const TURNS: &str = include_str!("turns.txt");

/// The seconds that a person is assumed to take over a turn.
const RACE_TURN: u32 = 8;
const CRAWL_TURN: u32 = 20;
/// The same for a bot's, as it is shown at normal speed.
const BOT_TURN: u32 = 3;

/// The choices, seats aside, that the length of a game is measured for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Race { size: race::Size, until_all_out: bool },
    Crawl { size: map::Size, even_targets: bool, no_race_home: bool },
}

impl Variant {
    pub fn all() -> Vec<Self> {
        let (both, mut all) = ([false, true], Vec::new());
        for size in race::Size::ALL {
            all.extend(both.map(|until_all_out| Self::Race { size, until_all_out }));
        }
        for size in [map::Size::Standard, map::Size::Quick] {
            for even_targets in both {
                all.extend(both.map(|no_race_home| Self::Crawl {
                    size,
                    even_targets,
                    no_race_home,
                }));
            }
        }
        all
    }

    /// How many seats its game may have.
    pub fn seat_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Race { .. } => race::MIN_SEATS.into()..=race::MAX_SEATS.into(),
            Self::Crawl { .. } => 1..=crawl::MAX_SEATS,
        }
    }

    /// The turns of the median game between so many bots, if the game can seat them.
    pub fn turns(self, seats: usize) -> Option<u32> {
        let name = format!("{self}:");
        let row = TURNS.lines().find_map(|line| line.strip_prefix(&name))?;
        row.split_whitespace().nth(seats.checked_sub(*self.seat_counts().start())?)?.parse().ok()
    }

    /// About how long this party will play, in minutes: from a quarter of an hour, to the nearest five.
    pub fn minutes(self, party: &Party) -> Option<u32> {
        let turns = self.turns(party.players.len())?;
        let (seats, people) = (party.players.len() as u32, party.people() as u32);
        let person = if matches!(self, Self::Race { .. }) { RACE_TURN } else { CRAWL_TURN };
        let round = people * person * 100 + (seats - people) * BOT_TURN * party.speed.percent();
        let seconds = turns * round / seats / 100;
        let unit = if seconds < 15 * 60 { 1 } else { 5 };
        Some(((seconds + unit * 30) / (unit * 60) * unit).max(1))
    }
}

/// Its name in the table, in the words of a setup address.
impl Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |holds, word| if holds { word } else { "" };
        match *self {
            Self::Race { size, until_all_out } => {
                let size = ["short", "standard", "long"][size as usize];
                write!(f, "race {size}{}", word(until_all_out, " finish=all"))
            }
            Self::Crawl { size, even_targets, no_race_home } => {
                let size = if size == map::Size::Quick { "quick" } else { "standard" };
                let (even, home) =
                    (word(even_targets, " even=on"), word(no_race_home, " home=off"));
                write!(f, "crawl {size}{even}{home}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Player, Skill, Speed};

    const CRAWL: Variant =
        Variant::Crawl { size: map::Size::Standard, even_targets: true, no_race_home: false };

    fn party(people: u8, bots: u8, speed: Speed) -> Party {
        let bot = |token| (token >= people).then_some(Skill::Normal);
        let player = |token| Player { name: "".into(), bot: bot(token), token };
        Party { speed, ..Party::of((0..people + bots).map(player)) }
    }

    #[test]
    fn every_table_that_can_be_laid_has_been_measured_and_no_other() {
        for variant in Variant::all() {
            for seats in 0..12 {
                let is_measured = variant.turns(seats).is_some();
                assert_eq!(
                    is_measured,
                    variant.seat_counts().contains(&seats),
                    "{variant}, {seats}"
                );
            }
        }
    }

    #[test]
    fn a_person_takes_twenty_seconds_over_a_turn_and_a_bot_three() {
        let rounds = f64::from(CRAWL.turns(4).unwrap()) / 4.;
        for (people, speed, seconds, slack) in [
            (4, Speed::Normal, 80., 2.5),
            (1, Speed::Normal, 29., 0.52),
            (1, Speed::Instant, 20., 0.52),
            (0, Speed::Slow, 19.2, 0.52),
        ] {
            let minutes = CRAWL.minutes(&party(people, 4 - people, speed)).unwrap();
            assert!((f64::from(minutes) - rounds * seconds / 60.).abs() <= slack, "{minutes}");
        }
        assert_eq!(CRAWL.minutes(&party(0, 4, Speed::Instant)), Some(1));
        assert_eq!(CRAWL.minutes(&party(0, 0, Speed::Normal)), None);
    }
}
