//! Who has a seat.

use dungeon_engine::{Party, Player, Skill, TOKENS};
use serde::{Deserialize, Serialize};

use crate::Device;

/// Set in every version once the game has begun, so that no late claim from the lobby beats it.
const IN_PLAY: u32 = 1 << 16;
/// Room for a made class with every trait changed and a name that is all escapes.
const LONGEST_CLASS: usize = 700;

/// One seat: its player, and the device that it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    /// How many times it has changed.
    version: u32,
    /// It stays while a bot stands in, so that the owner can take the seat back.
    pub(crate) device: Option<Device>,
    /// The device that had it before, which tells a seat that moved from one that two took at once.
    pub(crate) moved_from: Option<Device>,
    pub(crate) player: Player,
    pub(crate) class: String,
    /// How many reactions have come from this seat, and the latest.
    pub(crate) reaction: (u32, u8),
}

impl Chair {
    /// A person's seat with no `device` is free. `class` is as a setup address spells it.
    pub fn new(player: Player, class: String, device: Option<Device>) -> Self {
        Self { version: 0, device, moved_from: None, player: tidy(player), class, reaction: (0, 0) }
    }

    pub fn class(&self) -> &str {
        &self.class
    }

    pub fn device(&self) -> Option<Device> {
        self.device
    }

    pub fn bot(&self) -> Option<Skill> {
        self.player.bot
    }

    pub fn is_free(&self) -> bool {
        self.device.is_none() && self.bot().is_none()
    }

    pub(crate) fn change(&mut self, device: Option<Device>, player: Player) {
        self.version = self.version.saturating_add(1);
        if device != self.device {
            self.moved_from = std::mem::replace(&mut self.device, device);
        }
        self.player = tidy(Player { token: self.player.token, ..player });
    }

    pub(crate) fn begin_play(&mut self) {
        self.version |= IN_PLAY;
    }

    /// The later change stands. Of two made at once, the one from the higher device number does.
    fn rank(&self) -> impl Ord + '_ {
        let Player { name, bot, token } = &self.player;
        let bot = bot.map(|skill| skill as u8);
        (self.version, self.device, bot, name, &self.class, token, self.moved_from)
    }

    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.rank() >= other.rank() && self.reaction >= other.reaction
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        let reaction = self.reaction.max(other.reaction);
        if self.rank() < other.rank() {
            self.clone_from(other);
        }
        self.reaction = reaction;
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.player.token < TOKENS
            && self.class.len() <= LONGEST_CLASS
            && self.player.name.is_tidy()
            && !self.player.name.is_blank()
    }
}

fn tidy(player: Player) -> Player {
    Party::of([player]).players.remove(0)
}
