//! Looking a day up.

use super::edition::{Daily, Draw, SEEDS_A_DAY};
use super::games::DailyGame;
use super::score::Score;
use crate::Day;

impl Daily {
    /// The chosen game of any day from [`Daily::first_chosen`] on. An almanac that has run out
    /// begins again, and since it holds whole weeks, each day keeps its twist.
    pub fn chosen<G: DailyGame>(day: Day) -> Option<Self> {
        let mut entries = G::ALMANAC.split_ascii_whitespace();
        let index =
            day.days_since(Self::first_chosen())?.checked_rem(entries.clone().count() as u32)?;
        let Draw { seed, par } = Draw::parse(entries.nth(index as usize)?)?;
        let seed = G::SEEDS + index * SEEDS_A_DAY + seed;
        Some(Self { day, draw: Some(Draw { seed, par }) })
    }

    /// The game for someone who has not begun this day's. [`Daily::first_chosen`] was also played
    /// by its date, so once it is past, that is the game that a link to it means.
    pub fn usual<G: DailyGame>(day: Day, today: Day) -> Self {
        let chosen = Self::chosen::<G>(day).filter(|_| day != Self::first_chosen() || day >= today);
        chosen.unwrap_or(Self::by_date(day))
    }

    /// Whether this release gives anyone this game.
    pub fn is_known<G: DailyGame>(self) -> bool {
        match self.draw {
            Some(_) => Self::chosen::<G>(self.day) == Some(self),
            None => self.day <= Self::first_chosen(),
        }
    }

    /// Its par, if that is on record. Otherwise [`Daily::begin_for_par`] must be played out.
    /// A stored game's `table` may follow an earlier reading of the rules.
    pub fn par<G: DailyGame>(self, table: Option<&G>) -> Option<Score> {
        if let Some(draw) = self.draw {
            return Some(Score::won_in(draw.par));
        }
        let index = Self::first_chosen().days_since(self.day)?;
        let mut numbers =
            G::earlier_pars(table).split_ascii_whitespace().nth(index as usize)?.split('.');
        let mut number = || numbers.next()?.parse::<u32>().ok();
        Some(Score { place: number()? as u8, turns: number()?, progress: number()? })
    }
}
