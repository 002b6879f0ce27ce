//! What a game lets its players choose, and what they have chosen.

use std::ops::RangeInclusive;

use crate::prelude::*;
use dungeon_engine::{Invalid, Occasion, Party, Player, Record, Skill, Speed};

use super::speed;
use crate::alerts::Alerts;
use crate::browser;
use crate::catalogue::Page;
use crate::memory::{saves, storage};
use crate::play::Presenter;
use crate::route;
use crate::widgets::Icon;

const BOT_NAMES: [&str; 10] =
    ["Wick", "Ember", "Moss", "Flint", "Rune", "Soot", "Gale", "Thorn", "Pebble", "Echo"];
const NAMES_KEY: &str = "names";

/// What the shared screens need to know of a game before one is being played.
pub struct Spec {
    pub title: &'static str,
    pub blurb: &'static str,
    pub seats: RangeInclusive<usize>,
    /// The classes, where a game has them. In an address each is its name in lower case.
    pub classes: Option<Classes>,
    /// The boards' sizes: each one's word in an address, and its label.
    pub sizes: &'static [(&'static str, &'static str)],
    /// The index of the standard board's size.
    pub standard_size: usize,
    /// The index of the daily dungeon's size.
    pub daily_size: usize,
    /// The optional rules, in the order of [`Plan::rules`].
    pub rules: &'static [Rule],
    /// Bots come easy, normal and hard.
    pub has_skills: bool,
    pub has_undo: bool,
    /// Dice are rolled two at a time.
    pub rolls_pairs: bool,
    /// The illustrated rules. Their headings start at `<h2>`.
    pub guide: fn() -> AnyView,
    /// The keys that only this game has, and what each does.
    pub keys: &'static [(&'static str, &'static str)],
    pub pages: &'static [Page],
}

/// A game's classes, each known by its index.
pub struct Classes {
    pub count: usize,
    pub name_and_emblem: fn(usize) -> (&'static str, Icon),
    /// What a class's card says under its name, at a table with this plan.
    pub card: fn(usize, &Plan) -> AnyView,
}

/// An optional rule.
pub struct Rule {
    /// Its name in an address.
    pub word: &'static str,
    pub label: &'static str,
    pub detail: &'static str,
    pub default: bool,
}

#[derive(Clone, PartialEq)]
pub struct SeatPlan {
    /// Blank for the name that [`SeatPlan::default_name`] gives.
    pub name: String,
    pub bot: Option<Skill>,
    pub token: u8,
    pub class: usize,
}

#[derive(Clone, PartialEq)]
pub enum BoardPlan {
    Standard,
    Generated(u64),
    /// A board spelled out, as the workshop does.
    Layout(String),
}

/// A table as its players have set it up, not yet checked by the engine.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub seats: Vec<SeatPlan>,
    pub own_dice: bool,
    pub speed: Speed,
    pub seed: Option<u64>,
    pub board: BoardPlan,
    /// An index into [`Spec::sizes`].
    pub size: usize,
    pub rules: Vec<bool>,
    pub occasion: Occasion,
}

impl SeatPlan {
    pub fn default_name(&self) -> String {
        if self.bot.is_some() {
            return BOT_NAMES[usize::from(self.token)].to_owned();
        }
        let mut colour = dungeon_art::token::colour_name(self.token).to_owned();
        colour[..1].make_ascii_uppercase();
        colour
    }
}

impl Plan {
    /// One person and three bots on the standard board.
    pub fn usual(spec: &Spec) -> Self {
        let mut plan = Self {
            seats: Vec::new(),
            own_dice: false,
            speed: speed::remembered(),
            seed: None,
            board: BoardPlan::Standard,
            size: spec.standard_size,
            rules: spec.rules.iter().map(|rule| rule.default).collect(),
            occasion: Occasion::Casual,
        };
        for bot in [None, Some(Skill::Normal), Some(Skill::Normal), Some(Skill::Normal)] {
            plan.add_seat(bot);
        }
        plan
    }

    /// Adds a seat with the first token and class that nobody has. A person gets the name that
    /// was last used in their place.
    pub fn add_seat(&mut self, bot: Option<Skill>) {
        let token = (0..).find(|&token| self.seats.iter().all(|seat| seat.token != token));
        let class = (0..).find(|&class| self.seats.iter().all(|seat| seat.class != class));
        let names = storage::get(NAMES_KEY).filter(|_| bot.is_none()).unwrap_or_default();
        let name = names.split('\n').nth(self.people().count()).unwrap_or_default().to_owned();
        self.seats.push(SeatPlan {
            name,
            bot,
            token: token.unwrap_or(0),
            class: class.unwrap_or(0),
        });
    }

    /// Keeps the people's names for next time.
    pub(super) fn remember(&self) {
        let names: Vec<String> =
            self.people().map(|seat| seat.name.chars().take(40).collect()).collect();
        if !names.is_empty() {
            storage::remember(NAMES_KEY, &names.join("\n"));
        }
    }

    fn people(&self) -> impl Iterator<Item = &SeatPlan> {
        self.seats.iter().filter(|seat| seat.bot.is_none())
    }

    fn party(&self) -> Party {
        let player = |seat: &SeatPlan| Player {
            name: if seat.name.trim().is_empty() { seat.default_name() } else { seat.name.clone() },
            bot: seat.bot,
            token: seat.token,
        };
        Party {
            own_dice: self.own_dice,
            speed: self.speed,
            occasion: self.occasion,
            ..Party::of(self.seats.iter().map(player))
        }
    }
}

/// Creates and saves the game that a plan describes, and returns its address.
pub fn begin<G: Presenter>(plan: &Plan, alerts: Alerts) -> Result<String, Invalid> {
    let mut record = Record::new(saves::fresh_id(), G::from_plan(plan)?, plan.party(), plan.seed)?;
    saves::store(&mut record, alerts);
    browser::ask_to_keep_storage();
    Ok(route::game_address(G::KIND, record.id()))
}
