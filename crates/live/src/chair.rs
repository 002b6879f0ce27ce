//! Who has a seat, and who has asked for it.

use dungeon_engine::{Party, Player, Skill, TOKENS};
use serde::{Deserialize, Serialize};

use crate::{Device, Wish};

/// Room for a made class with every trait changed and a name that is all escapes.
const LONGEST_CLASS: usize = 700;

/// What tells a chair from the others at its table. Chairs are in the order of their ids.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct ChairId {
    /// How many chairs its maker knew of.
    pub(crate) number: u32,
    /// 0 for one that the setup listed.
    pub(crate) maker: Device,
}

/// A choice in a draft. The later one stands, and of two made at once a card beats a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pick {
    round: u32,
    count: u32,
    card: Option<u8>,
}

/// One device's time in a seat. It never comes again, even if that device does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tenure {
    /// How many times the seat had changed hands when it began.
    pub number: u32,
    pub device: Option<Device>,
}

/// A device's wish for a seat. The later one stands, so the order of the fields matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Request {
    /// It lapses when the seat changes hands.
    tenure: u32,
    count: u32,
    asker: Device,
    /// It was refused or withdrawn.
    is_closed: bool,
}

/// One seat: its player, and the device that it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub(crate) id: ChairId,
    /// The game has begun, so no late claim from the lobby beats it.
    pub(crate) is_in_play: bool,
    /// It goes on while a bot stands in, so that the holder can take the seat back.
    pub(crate) tenure: Tenure,
    /// The tenure was handed on, and not taken as a free seat.
    pub(crate) is_handed_on: bool,
    /// How many times its player has changed in this tenure.
    pub(crate) version: u32,
    /// The most steps that its holder has sent, so that a rival who never played cannot win it.
    pub(crate) played: u32,
    pub(crate) player: Player,
    pub(crate) class: String,
    /// How many reactions have come from this seat, and the latest. This field and those after it
    /// each merge alone, so that no other change can undo them.
    pub(crate) reaction: (u32, u8),
    pub(crate) request: Option<Request>,
    /// The latest tenure whose holder left the table.
    pub(crate) left: Option<Tenure>,
    pub(crate) pick: Option<Pick>,
}

impl Chair {
    /// A person's seat with no `device` is free. `class` is as a setup address spells it.
    pub fn new(player: Player, class: String, device: Option<Device>) -> Self {
        Self {
            id: ChairId::default(),
            is_in_play: false,
            tenure: Tenure { number: 0, device },
            is_handed_on: false,
            version: 0,
            played: 0,
            player: tidy(player),
            class,
            reaction: (0, 0),
            request: None,
            left: None,
            pick: None,
        }
    }

    pub fn id(&self) -> ChairId {
        self.id
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn class(&self) -> &str {
        &self.class
    }

    pub fn holder(&self) -> Option<Device> {
        self.tenure.device.filter(|_| !self.is_left())
    }

    pub fn bot(&self) -> Option<Skill> {
        self.player.bot
    }

    /// Whether anyone with the invitation may take it. Only a lobby has such seats.
    pub fn is_free(&self) -> bool {
        !self.is_in_play && self.is_empty()
    }

    /// Whether its holder has left in mid-game, and no bot stands in yet.
    pub fn is_abandoned(&self) -> bool {
        self.is_in_play && self.is_empty()
    }

    /// Whether a bot plays it under the name of a person, who has left or lent it.
    pub fn has_stand_in(&self) -> bool {
        self.bot().is_some() && self.tenure.device.is_some()
    }

    /// The device that has asked for it, and awaits an answer.
    pub fn asker(&self) -> Option<Device> {
        let is_open = |it: &Request| it.tenure == self.tenure.number && !it.is_closed;
        self.request.filter(is_open).map(|request| request.asker)
    }

    fn is_empty(&self) -> bool {
        self.holder().is_none() && self.bot().is_none()
    }

    pub(crate) fn is_left(&self) -> bool {
        self.left == Some(self.tenure)
    }

    pub(crate) fn hand_to(&mut self, device: Option<Device>) {
        self.is_handed_on = device.is_some() && !self.is_free();
        self.tenure = Tenure { number: self.tenure.number.saturating_add(1), device };
        (self.version, self.played) = (0, 0);
    }

    pub(crate) fn seat(&mut self, player: Player) {
        self.recast(Player { token: self.player.token, ..player });
    }

    /// The same, with the player's own token.
    pub(crate) fn recast(&mut self, player: Player) {
        let player = tidy(player);
        if player != self.player {
            (self.player, self.version) = (player, self.version.saturating_add(1));
        }
    }

    pub(crate) fn set_bot(&mut self, bot: Option<Skill>) {
        self.seat(Player { bot, ..self.player.clone() });
    }

    pub(crate) fn vacate(&mut self) {
        self.set_bot(None);
        self.hand_to(None);
    }

    /// Whether it was given up before anything came of it.
    pub(crate) fn is_unused(&self) -> bool {
        self.is_free() && self.pick.is_none()
    }

    /// Chooses a card in the draft for a round, or with `None` has one dealt.
    pub(crate) fn pick(&mut self, round: u32, card: Option<u8>) {
        let count = self.pick.map_or(0, |pick| pick.count.saturating_add(1));
        self.pick = self.pick.max(Some(Pick { round, count, card }));
    }

    /// A bot is dealt its class, and so is someone who has left without one.
    pub(crate) fn wish(&self, round: u32) -> Wish {
        match self.pick.filter(|pick| pick.round == round) {
            Some(pick) => pick.card.map_or(Wish::Dealt, Wish::Card),
            None if self.bot().is_some() || self.holder().is_none() => Wish::Dealt,
            None => Wish::Undecided,
        }
    }

    pub(crate) fn ask(&mut self, asker: Device) {
        let count = self.request.map_or(0, |request| request.count.saturating_add(1));
        let request = Request { tenure: self.tenure.number, count, asker, is_closed: false };
        self.request = self.request.max(Some(request));
    }

    pub(crate) fn close_request(&mut self) {
        self.request.iter_mut().for_each(|request| request.is_closed = true);
    }

    pub(crate) fn leave(&mut self) {
        self.left = self.left.max(Some(self.tenure));
    }

    /// A change of hands beats any other. Of two made at once, the higher device number wins.
    fn rank(&self) -> impl Ord + '_ {
        let Player { name, bot, token } = &self.player;
        let age = (self.is_in_play, self.tenure.number, self.version, self.played);
        let bot = bot.map(|skill| skill as u8);
        (age, self.tenure.device, bot, name.as_str(), &self.class, token, self.is_handed_on)
    }

    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.rank() >= other.rank()
            && self.reaction >= other.reaction
            && self.request >= other.request
            && self.left >= other.left
            && self.pick >= other.pick
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        let winner = if self.rank() < other.rank() { other } else { &*self };
        *self = Self {
            reaction: self.reaction.max(other.reaction),
            request: self.request.max(other.request),
            left: self.left.max(other.left),
            pick: self.pick.max(other.pick),
            ..winner.clone()
        };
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
