//! One seat of a plan.

use dungeon_engine::crawl::MadeClass;
use dungeon_engine::{Name, Skill};

use crate::route::Kind;
use crate::text::{t, typed_name};
use crate::widgets::{Character, Icon};

const BOT_NAMES: [&str; 10] =
    ["Wick", "Ember", "Moss", "Flint", "Rune", "Soot", "Gale", "Thorn", "Pebble", "Echo"];

#[derive(Clone, Debug, PartialEq)]
pub struct SeatPlan {
    /// As it is being typed. Blank for the name that [`SeatPlan::default_name`] gives.
    pub name: String,
    pub bot: Option<Skill>,
    /// A person on another device, who will take it by invitation.
    pub is_friend: bool,
    pub token: u8,
    /// Only the Crawl has classes.
    pub class: MadeClass,
    /// What its own target was for a standard dungeon, since a quick one rounds it.
    pub standard_target: Option<u32>,
    /// Only the Race has characters, and head starts in spaces.
    pub character: Option<Character>,
    pub ahead: u8,
}

impl SeatPlan {
    /// Whether it is a person's, at this device.
    pub fn is_here(&self) -> bool {
        self.bot.is_none() && !self.is_friend
    }

    pub fn wears(&self) -> Character {
        self.character.unwrap_or(Character::usual(self.token))
    }

    /// What its token wears in setup. A class is shown beside the token.
    pub fn emblem(&self, kind: Kind) -> Option<Icon> {
        (kind == Kind::Race).then(|| self.wears().icon)
    }

    /// The friend will give their own name.
    pub fn keep_for_friend(&mut self) {
        (self.name, self.bot, self.is_friend) = (String::new(), None, true);
    }

    pub fn default_name(&self) -> Name {
        match self.bot {
            Some(_) => BOT_NAMES[usize::from(self.token)].into(),
            None => Name::unnamed(self.token + 1),
        }
    }

    /// The name that it will play under.
    pub fn given_name(&self) -> Name {
        Some(typed_name(&self.name))
            .filter(|name| !name.is_blank())
            .unwrap_or_else(|| self.default_name())
    }
}

/// Who may take a seat: the word in `data-occupant`, the label, and the bot's skill. The Race's bots
/// are all alike.
pub fn occupants(kind: Kind) -> Vec<(&'static str, String, Option<Skill>)> {
    let person = ("human", t!("occupant-person"), None);
    match kind {
        Kind::Race => vec![person, ("bot", t!("occupant-bot"), Some(Skill::Normal))],
        Kind::Crawl => vec![
            person,
            ("easy", t!("occupant-easy"), Some(Skill::Easy)),
            ("normal", t!("occupant-normal"), Some(Skill::Normal)),
            ("hard", t!("occupant-hard"), Some(Skill::Hard)),
        ],
    }
}
