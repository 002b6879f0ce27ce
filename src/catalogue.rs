//! The games on offer. Screens reach a game through its [`Entry`], and so are written once.

use crate::prelude::*;
use dungeon_engine::crawl::Crawl;
use dungeon_engine::race::Race;
use dungeon_engine::{Invalid, ReadError};

use crate::alerts::Alerts;
use crate::memory::saves::{self, Summary};
use crate::play::{self, Presenter};
use crate::screens;
use crate::setup::{self, Plan, Preview, Spec};
use crate::widgets::Icon;

pub static GAMES: [Entry; 2] = [Entry::of::<Race>(), Entry::of::<Crawl>()];

/// A screen, or why it cannot be shown.
pub type Screen = Result<AnyView, String>;

/// One game's screens and services, with its types erased.
pub struct Entry {
    pub kind: &'static str,
    pub spec: &'static Spec,
    /// Creates and saves a game, and returns its address.
    pub begin: fn(&Plan, Alerts) -> Result<String, Invalid>,
    pub preview: fn(&Plan) -> Result<Preview, Invalid>,
    pub play: fn(u64) -> Screen,
    pub replay: fn(u64) -> Screen,
    pub open_link: fn(&str) -> Screen,
    pub open_file: fn(&[u8]) -> Result<AnyView, ReadError>,
    pub summarise: fn(&str) -> Result<Summary, ReadError>,
}

/// A page that one game has to itself, at `#/KIND/NAME`.
pub struct Page {
    pub name: &'static str,
    /// Its link on the home screen, if it has one.
    pub link: Option<(Icon, &'static str)>,
    /// Draws the page, given the address's query.
    pub show: fn(&str) -> AnyView,
}

impl Entry {
    const fn of<G: Presenter>() -> Self {
        Self {
            kind: G::KIND,
            spec: G::SPEC,
            begin: setup::begin::<G>,
            preview: |plan| Ok(G::from_plan(plan)?.preview()),
            play: play::game_screen::<G>,
            replay: play::replay_screen::<G>,
            open_link: screens::open_link::<G>,
            open_file: screens::open_file::<G>,
            summarise: saves::summarise::<G>,
        }
    }

    pub fn of_game<G: Presenter>() -> &'static Self {
        &const { Self::of::<G>() }
    }

    pub fn of_kind(kind: &str) -> Option<&'static Self> {
        GAMES.iter().find(|entry| entry.kind == kind)
    }

    /// The game that a save holds.
    pub fn of_save(bytes: &[u8]) -> Result<&'static Self, ReadError> {
        Self::of_kind(&dungeon_engine::save_kind(bytes)?).ok_or(ReadError::NotAGame)
    }
}
