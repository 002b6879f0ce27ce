//! What the players have chosen, not yet checked by the engine.

use std::ops::RangeInclusive;

use dungeon_engine::crawl::map::{self, Map};
use dungeon_engine::crawl::{self, Class, Crawl, Deck};
use dungeon_engine::race::{self, Board, Race};
use dungeon_engine::{Cause, Game, Name, Occasion, Party, Player, Skill, Speed};

use super::relaid::Relaid;
use super::seat::SeatPlan;
use super::suggest::Suggest;
use crate::memory::settings;
use crate::route::Kind;

/// The worth of each prize in the guided game, or near it. Two of them win.
pub const LESSON_PRIZE: u32 = 750;
/// The local note on a game that should ask its person's name.
pub const UNNAMED: &str = "unnamed";

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub kind: Kind,
    pub seats: Vec<SeatPlan>,
    pub own_dice: bool,
    pub speed: Speed,
    pub seed: Option<u64>,
    pub board: BoardPlan,
    /// The dungeon's size follows the table, to fit half an hour, until someone chooses one.
    pub fits_length: bool,
    /// How many wins take a series.
    pub series: Option<u8>,
    pub occasion: Occasion,
    /// Each game heeds only its own options.
    pub race: RacePlan,
    pub crawl: CrawlPlan,
    /// For a live game, in place of the site's list.
    pub relays: Vec<String>,
    /// A live game in which this device is the shared screen, and holds no seat.
    pub is_screen: bool,
    /// It has a shared screen and lists no seats: whoever comes has one.
    pub is_open: bool,
    /// The names that people last played under, for the seats that they take.
    pub known_names: Vec<Name>,
    /// The first seat's person has had no chance to give a name.
    pub asks_name: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RacePlan {
    pub size: race::Size,
    pub until_all_out: bool,
    /// Setup leads with the options for young players.
    pub is_young: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CrawlPlan {
    pub size: map::Size,
    pub options: crawl::Options,
    pub rules: crawl::HouseRules,
    pub deck: Deck,
    pub suggest: Suggest,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardPlan {
    Standard,
    Generated(u64),
    /// A board for the Race, as the workshop makes it.
    Layout(Board),
}

impl Plan {
    /// One person and three bots on the standard board, with the names and speed last used.
    pub fn usual(kind: Kind) -> Self {
        Self { speed: settings::speed(), ..Self::new(kind, settings::names()) }
    }

    /// The same for setup, with any names that were typed there and not yet played under.
    pub fn as_typed(kind: Kind) -> Self {
        Self { speed: settings::speed(), ..Self::new(kind, settings::typed_names()) }
    }

    /// The game that one tap on Home begins.
    pub fn from_home(kind: Kind) -> Self {
        let mut plan = Self::usual(kind);
        plan.crawl.options.even_targets = true;
        plan.crawl.suggest = Suggest::Plans;
        plan.fits_length = kind == Kind::Crawl;
        plan.asks_name = plan.seats[0].name.trim().is_empty();
        plan
    }

    /// The open table that Game night lays. A room watches it, so it is at normal speed.
    pub fn game_night(kind: Kind) -> Self {
        let fits_length = kind == Kind::Crawl;
        let plan = Self::from_home(kind);
        Self { is_screen: true, is_open: true, fits_length, speed: Speed::Normal, ..plan }
    }

    pub fn new(kind: Kind, known_names: Vec<Name>) -> Self {
        let mut plan = Self {
            kind,
            seats: Vec::new(),
            own_dice: false,
            speed: Speed::Normal,
            seed: None,
            board: BoardPlan::Standard,
            fits_length: false,
            series: None,
            occasion: Occasion::Casual,
            race: RacePlan { size: race::Size::Standard, until_all_out: false, is_young: false },
            crawl: CrawlPlan {
                size: map::Size::Standard,
                options: crawl::Options::default(),
                rules: crawl::HouseRules::default(),
                deck: Deck::default(),
                suggest: Suggest::On,
            },
            relays: Vec::new(),
            is_screen: false,
            is_open: false,
            known_names,
            asks_name: false,
        };
        for bot in [None, Some(Skill::Normal), Some(Skill::Normal), Some(Skill::Normal)] {
            plan.add_seat(bot);
        }
        plan
    }

    /// The guided game: a Hero alone.
    pub fn lesson() -> Self {
        let mut plan = Self { occasion: Occasion::Lesson, ..Self::usual(Kind::Crawl) };
        plan.seats.truncate(1);
        plan.seats[0].class = Class::Hero.into();
        plan
    }

    /// How many seats its game may have.
    pub fn seat_counts(&self) -> RangeInclusive<usize> {
        match self.kind {
            Kind::Race => race::MIN_SEATS.into()..=race::MAX_SEATS.into(),
            Kind::Crawl => 1..=crawl::MAX_SEATS,
        }
    }

    /// Adds a seat with the first token and class that nobody has. A person gets the name that
    /// was last used in their place, or if that is at the table, the first that is not.
    pub fn add_seat(&mut self, bot: Option<Skill>) {
        let token = (0..).find(|&token| self.seats.iter().all(|seat| seat.token != token));
        let is_free = |class: &Class| self.seats.iter().all(|seat| seat.class.base != *class);
        let usual = self.known_names.get(self.people().count()).filter(|_| bot.is_none());
        let absent =
            || self.known_names.iter().find(|name| !name.is_blank() && !self.seats_person(name));
        let name =
            usual.and_then(|name| if self.seats_person(name) { absent() } else { Some(name) });
        self.seats.push(SeatPlan {
            name: name.map_or("", Name::as_str).to_owned(),
            bot,
            is_friend: false,
            token: token.unwrap_or_default(),
            class: Class::ALL.into_iter().find(is_free).unwrap_or_default().into(),
            standard_target: None,
            character: None,
            ahead: 0,
        });
    }

    pub fn add_friend(&mut self) {
        self.add_seat(None);
        self.seats.last_mut().into_iter().for_each(SeatPlan::keep_for_friend);
    }

    /// Adds one more person here, friend or bot, whichever has the last seat.
    pub fn add_seat_like_the_last(&mut self) {
        match self.seats.last() {
            Some(last) if last.is_friend => self.add_friend(),
            last => self.add_seat(last.and_then(|seat| seat.bot)),
        }
    }

    /// Whether a series has been chosen for a game that could begin with no rival, and so without it.
    pub fn is_series_alone(&self) -> bool {
        self.series.is_some() && self.seats.len() == 1 && self.seat_counts().contains(&1)
    }

    /// Whether it is played on several devices.
    pub fn has_friends(&self) -> bool {
        self.is_screen || self.seats.iter().any(|seat| seat.is_friend)
    }

    pub fn has_standard_size(&self) -> bool {
        self.race.size == race::Size::Standard && self.crawl.size == map::Size::Standard
    }

    pub fn use_standard_board(&mut self) {
        self.board = BoardPlan::Standard;
        self.race.size = race::Size::Standard;
        self.resize_dungeon(map::Size::Standard);
    }

    /// Keeps the people's names for next time.
    pub fn remember_names(&self) {
        settings::remember_names(&self.names_to_remember());
    }

    /// Places that are empty today keep their names.
    pub fn names_to_remember(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.people().map(|seat| Name::new(&seat.name)).collect();
        let others = self.known_names.iter().skip(names.len());
        names.extend(others.filter(|name| !self.seats_person(name)).cloned());
        names
    }

    fn seats_person(&self, name: &Name) -> bool {
        self.seats.iter().any(|seat| seat.given_name().person() == name.person())
    }

    fn people(&self) -> impl Iterator<Item = &SeatPlan> {
        self.seats.iter().filter(|seat| seat.is_here())
    }

    pub fn party(&self) -> Party {
        let player =
            |seat: &SeatPlan| Player { name: seat.given_name(), bot: seat.bot, token: seat.token };
        Party {
            own_dice: self.own_dice,
            speed: self.speed,
            occasion: self.occasion,
            ..Party::of(self.seats.iter().map(player))
        }
    }

    pub fn race_board(&self) -> Board {
        match &self.board {
            BoardPlan::Standard => Board::standard(),
            BoardPlan::Generated(number) => Board::generate(self.race.size, *number),
            BoardPlan::Layout(board) => board.clone(),
        }
    }

    pub(super) fn race_rules(&self) -> race::HouseRules {
        let mut rules =
            race::HouseRules { until_all_out: self.race.until_all_out, ..Default::default() };
        rules.ahead.iter_mut().zip(&self.seats).for_each(|(ahead, seat)| *ahead = seat.ahead);
        rules
    }

    pub fn crawl_map(&self) -> Map {
        match self.board {
            BoardPlan::Generated(number) => Map::generate(self.crawl.size, number),
            BoardPlan::Standard | BoardPlan::Layout(_) => Map::standard(),
        }
    }

    /// The rules that the game will have. A solo rule waits until there is only one seat.
    pub fn house_rules(&self) -> crawl::HouseRules {
        let solo = self.crawl.rules.solo.filter(|_| self.seats.len() == 1);
        crawl::HouseRules { solo, ..self.crawl.rules }
    }
}

/// A game whose table a plan can describe.
pub trait Planned: Relaid {
    fn planned(plan: &Plan) -> Result<Self, Cause>;
}

impl Planned for Race {
    fn planned(plan: &Plan) -> Result<Self, Cause> {
        let setup = race::Setup { board: plan.race_board(), seats: plan.seats.len() as u8 };
        Self::new(setup)?.with_house_rules(plan.race_rules())
    }
}

impl Planned for Crawl {
    fn planned(plan: &Plan) -> Result<Self, Cause> {
        let (map, options) = (plan.crawl_map(), plan.crawl.options);
        let classes = plan.seats.iter().map(|seat| seat.class.clone());
        if plan.occasion == Occasion::Lesson {
            let mut setup = crawl::Setup::new(map, classes.map(|it| it.base).collect(), options);
            setup.targets.fill(2 * LESSON_PRIZE);
            return Self::new(setup);
        }
        Self::with_deck(map, classes.collect(), options, plan.crawl.deck.clone())?
            .with_house_rules(plan.house_rules())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(plan: &Plan) -> Vec<String> {
        plan.party().players.into_iter().map(|player| crate::text::name(&player.name)).collect()
    }

    #[test]
    fn people_get_the_names_last_used_and_bots_their_own() {
        let mut plan = Plan::new(Kind::Crawl, vec!["Mia".into(), "Ben".into()]);
        plan.add_seat(None);
        plan.add_seat(None);
        assert_eq!(names(&plan), ["Mia", "Ember", "Moss", "Flint", "Ben", "Player 6"]);
    }

    /// Types names in setup, and plays under them or not.
    fn type_names(kind: Kind, typed: &[&str], plays: bool) {
        let mut plan = Plan::as_typed(kind);
        plan.seats.clear();
        for (index, name) in typed.iter().enumerate() {
            plan.add_seat(None);
            plan.seats[index].name = name.to_string();
        }
        settings::keep_typed_names(&plan.names_to_remember());
        if plays {
            plan.remember_names();
        }
    }

    #[test]
    fn a_name_that_was_played_under_replaces_one_that_was_only_typed() {
        let first = |plan: Plan| plan.seats[0].name.clone();
        type_names(Kind::Race, &["Mia"], false);
        assert_eq!([Plan::as_typed(Kind::Race), Plan::usual(Kind::Race)].map(first), ["Mia", ""]);
        type_names(Kind::Crawl, &["Zoe"], true);
        assert_eq!(first(Plan::as_typed(Kind::Race)), "Zoe");
        type_names(Kind::Race, &[""], false);
        assert_eq!([Plan::as_typed(Kind::Race), Plan::usual(Kind::Race)].map(first), ["", "Zoe"]);
    }

    #[test]
    fn a_solo_game_does_not_forget_the_second_players_name() {
        type_names(Kind::Crawl, &["Mia", "Ben"], true);
        type_names(Kind::Crawl, &["Mia"], true);
        assert_eq!(Plan::as_typed(Kind::Race).known_names, ["Mia", "Ben"].map(Name::new));
    }

    #[test]
    fn removing_a_seat_and_adding_one_repeats_no_name() {
        let mut plan = Plan::new(Kind::Crawl, vec!["Mia".into(), "Ben".into()]);
        plan.seats.truncate(1);
        plan.add_seat(None);
        plan.seats.remove(0);
        assert_eq!(plan.names_to_remember(), ["Ben".into()]);
        plan.add_seat(None);
        plan.add_seat(None);
        assert_eq!(names(&plan), ["Ben", "Mia", "Player 3"]);
    }

    #[test]
    fn a_default_name_follows_the_language_that_it_is_read_in() {
        crate::text::install("fr", "player-unnamed = Personne { $number }".into());
        let name = Plan::new(Kind::Race, Vec::new()).party().players.remove(0).name;
        crate::text::install("de", "player-unnamed = Person { $number }".into());
        assert_eq!(
            [name, "Persona 2".into()].map(|it| crate::text::name(&it)),
            ["Person 1", "Person 2"]
        );
    }

    #[test]
    fn a_new_seat_takes_the_token_and_class_that_were_given_up() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        let left = plan.seats.remove(1);
        plan.add_seat(None);
        assert_eq!((plan.seats[3].token, &plan.seats[3].class), (left.token, &left.class));
    }
}
