//! What each game supplies to have a daily. Days that have been played rest on all of it.

use super::edition::{CRAWL_SEEDS, Daily, PAR, RACE_SEEDS, SEAT};
use super::footprints;
use super::score::{Score, Square};
use super::scorecard::Scorecard;
use super::twist::Twist;
use crate::crawl::map::{self, Map};
use crate::crawl::{self, Class, Crawl, Follower, Habit, Readings, Solo};
use crate::race::{self, Board, Edit, Race};
use crate::review::Judge;
use crate::{Advisor, Cause, Game, Occasion, Party, Player, Random, Record, Seat, Skill};

/// A way to choose for the person's seat through one game.
pub type Policy<G> = Box<dyn FnMut(&G, &<G as Game>::Position) -> <G as Game>::Step>;

/// A game that has a daily.
pub trait DailyGame: Judge {
    /// The first seed of its chosen days.
    const SEEDS: u32;
    /// `NUMBER.PAR` for each chosen day, a week to a line. `dungeon-sim daily --write` writes it.
    const ALMANAC: &'static str;

    /// The day's table.
    fn lay_daily(daily: Daily) -> Result<Self, Cause>;

    /// The ways to play without thought, from the quickest to run.
    fn careless() -> Vec<Policy<Self>>;

    /// The round after the first `count` known steps, which lead to `position`.
    fn round_at(record: &Record<Self>, count: usize, position: &Self::Position) -> u32;

    /// `PLACE.TURNS.PROGRESS` for the games by date, from [`Daily::first_chosen`] backward: the par
    /// that was told at such a table, which must not move with the hard bot.
    fn earlier_pars(_table: Option<&Self>) -> &'static str {
        ""
    }

    /// Where the person's pawn went, in a game that has more than one way.
    fn waypoints(_record: &Record<Self>) -> Vec<u16> {
        Vec::new()
    }
}

/// The classes whose gold lies on the lowest levels.
const DELVERS: [Class; 4] = [Class::Superhero, Class::Wizard, Class::Cleric, Class::Thief];

impl DailyGame for Crawl {
    const SEEDS: u32 = CRAWL_SEEDS;
    const ALMANAC: &'static str = include_str!("crawl-almanac.txt");

    fn careless() -> Vec<Policy<Self>> {
        let easy: Policy<Self> = Box::new(|game, at| game.advise(at, Skill::Easy, 0).step);
        let by_habit = |habit: Habit| -> Policy<Self> {
            let mut follower = Follower::default();
            Box::new(move |game, at| follower.step(game, at, |plans| habit.pick(game, at, plans)))
        };
        [easy].into_iter().chain(Habit::ALL.map(by_habit)).collect()
    }

    fn lay_daily(daily: Daily) -> Result<Self, Cause> {
        let is = |twist| daily.twist() == Some(twist);
        let mut classes = Class::ALL.to_vec();
        Random::new(daily.table_seed()).shuffle(&mut classes);
        if is(Twist::Mastery) {
            classes.fill(daily.class_of_week());
        } else if is(Twist::Deep) {
            classes.retain(|class| DELVERS.contains(class));
        }
        let classes = classes.into_iter().take(daily.seats().into()).map(Into::into).collect();
        let size = if is(Twist::Deep) { map::Size::Standard } else { map::Size::Quick };
        let options =
            crawl::Options { ambush: is(Twist::Ambush), new_cards: true, even_targets: true };
        let solo =
            is(Twist::Clock).then_some(Solo::Clock).or(is(Twist::Chase).then_some(Solo::Chase));
        let rules =
            crawl::HouseRules { move_by_die: is(Twist::Dice), no_race_home: is(Twist::Rush), solo };
        Self::custom(Map::generate(size, daily.table_seed()), classes, options)?
            .with_house_rules(rules)
    }

    fn round_at(_: &Record<Self>, _: usize, position: &crawl::Position) -> u32 {
        position.round().into()
    }

    fn earlier_pars(table: Option<&Self>) -> &'static str {
        match table.map(Self::readings) {
            None | Some(Readings::Latest) => include_str!("crawl-earlier-pars.txt"),
            // The days of the release that had a Cleric. A loss is ranked without its turns.
            Some(Readings::First | Readings::Second) => "- 3.0.30 3.0.83 4.0.0 - - 1.10.100",
        }
    }

    fn waypoints(record: &Record<Self>) -> Vec<u16> {
        footprints::waypoints(record)
    }
}

impl DailyGame for Race {
    const SEEDS: u32 = RACE_SEEDS;
    const ALMANAC: &'static str = include_str!("race-almanac.txt");

    fn careless() -> Vec<Policy<Self>> {
        let always = |choice| -> Policy<Self> {
            Box::new(move |_, position| match position.prompt() == race::Prompt::DoorChoice {
                true => choice,
                false => race::Step::Wade,
            })
        };
        vec![always(race::Step::TryDoor), always(race::Step::LeaveDoor)]
    }

    fn lay_daily(daily: Daily) -> Result<Self, Cause> {
        let is = |twist| daily.twist() == Some(twist);
        let size = match (is(Twist::Sprint), is(Twist::Marathon)) {
            (true, _) => race::Size::Short,
            (_, true) => race::Size::Long,
            _ => race::Size::Standard,
        };
        let mut board = Board::generate(size, daily.table_seed());
        if is(Twist::Pits) {
            board.edit(Edit::PitFaces(4))?;
        } else if is(Twist::Doors) {
            board.edit(Edit::OpenFaces(5))?;
        }
        let ahead = if is(Twist::CatchUp) { [0, 6, 9, 12] } else { [0; 4] };
        Self::new(race::Setup { board, seats: daily.seats() })?
            .with_house_rules(race::HouseRules { ahead, until_all_out: false })
    }

    fn round_at(record: &Record<Self>, count: usize, _: &race::Position) -> u32 {
        turns_begun(record, count)
    }
}

/// How many turns the person has begun in the first `count` known steps.
fn turns_begun<G: Judge>(record: &Record<G>, count: usize) -> u32 {
    record.events_until(count).iter().filter(|event| G::turn_begun(event) == Some(SEAT)).count()
        as u32
}

impl Daily {
    /// Begins its game, for a party of [`Daily::seats`] players.
    pub fn begin<G: DailyGame>(self, id: u64, party: Party) -> Result<Record<G>, Cause> {
        let party = Party { occasion: Occasion::Daily(self.day), ..party };
        let mut record = Record::new(id, G::lay_daily(self)?, party, Some(self.seed().into()))?;
        self.draw.inspect(|draw| record.local_notes_mut().set(PAR, draw.par));
        Ok(record)
    }

    /// Begins it with the hard bot in the person's seat.
    pub fn begin_for_par<G: DailyGame>(self) -> Result<Record<G>, Cause> {
        let player = |token| {
            let bot = Self::occupant(Seat(token)).or(Some(Skill::Hard));
            Player { name: Default::default(), bot, token }
        };
        self.begin(0, Party::of((0..self.seats()).map(player)))
    }

    /// How the person's seat stands in its game.
    pub fn score<G: DailyGame>(self, record: &Record<G>) -> Score {
        let (game, position, steps) = (record.game(), record.position(), record.steps().len());
        Score {
            place: game.place(position, SEAT),
            turns: match self.draw {
                Some(_) => G::round_at(record, steps, position),
                None => turns_begun(record, steps),
            },
            progress: game.progress(position, SEAT).min(1000) / 10,
        }
    }

    /// The scorecard of its finished game, as if begun on the day and played with no hint.
    pub fn scorecard<G: DailyGame>(self, record: &Record<G>) -> Scorecard {
        Scorecard {
            game: record.id(),
            daily: self,
            name: record.party().player(SEAT).name.clone(),
            score: self.score(record),
            hints: 0,
            is_late: false,
            squares: Square::row(record),
            waypoints: G::waypoints(record),
        }
    }
}
