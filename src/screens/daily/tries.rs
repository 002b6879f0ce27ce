//! Finds or begins a person's try at a daily dungeon.

use dungeon_engine::daily::{Daily, SEAT};
use dungeon_engine::{Day, Name};

use crate::browser::clock;
use crate::memory::glance::Glance;
use crate::memory::scorecards::Results;
use crate::plan::{self, Plan};
use crate::route::{Kind, Route};
use crate::screens::listing::Listing;
use crate::text::person;

/// One date's daily, and the tries at it that are saved here.
pub struct Tries {
    pub kind: Kind,
    pub daily: Daily,
    pub results: Results,
    pub games: Vec<Listing>,
}

impl Tries {
    pub fn stored(kind: Kind, date: Day) -> Self {
        let of_date = Glance::all().into_iter().filter(|glance| glance.daily == Some(date));
        let games = of_date.filter_map(|glance| Listing::stored(&glance.key).ok());
        let (results, games) =
            (Results::stored(kind), games.filter(|it| it.kind == kind).collect());
        Self { kind, daily: results.daily(date, clock::today()), results, games }
    }

    /// Whose games they are.
    pub fn players(&self) -> impl Iterator<Item = Name> {
        self.games.iter().map(|game| game.party.player(SEAT).name.clone())
    }

    pub fn by(&self, name: &Name) -> Option<&Listing> {
        self.games.iter().find(|game| person(&game.party.player(SEAT).name) == person(name))
    }

    /// A person's game, which it starts unless it is already saved.
    pub fn game_for(&self, name: &Name) -> Result<Route, String> {
        let mut plan = Plan::for_daily(self.kind, self.daily);
        plan.asks_name = name.is_blank();
        // Someone who has given no name keeps the one that they had.
        let last = self.results.dailies.names(self.kind).next().filter(|_| plan.asks_name);
        plan.seats[SEAT.index()].name = last.as_ref().unwrap_or(name).as_str().to_owned();
        match self.by(&plan.party().player(SEAT).name) {
            Some(game) => Ok(Route::Play(self.kind, game.id)),
            None => plan::start_daily(&plan, self.daily),
        }
    }
}
