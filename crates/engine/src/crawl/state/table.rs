//! What never changes at one table, and the questions about it that every rule asks.

use super::atlas::Atlas;
use super::house::{HouseRules, Pursuer};
use super::pile::Pile;
use super::player::Adventurer;
use super::position::{Place, Position, Sites};
use super::setup::{Options, Setup};
use super::turn::{Prompt, Roll, Turn};
use crate::crawl::limits::{MAX_SEATS, MOST_SITES};
use crate::crawl::map::routes::Routes;
use crate::crawl::map::{Map, START, Space, SpaceKind};
use crate::crawl::tables::{Ability, Deck, MadeClass, Prowess, Readings, Stacks, TraitSet};
use crate::{Game, Seat};

const CHAMBER_CARDS: u8 = 3;

/// One seat's class, and what follows from it.
#[derive(Clone, Debug)]
pub(crate) struct SeatClass {
    pub class: MadeClass,
    pub traits: TraitSet,
    pub prowess: Prowess,
}

impl SeatClass {
    const fn newcomer(&self) -> Adventurer {
        Adventurer::new(self.class.base, self.traits)
    }
}

/// The rules at one table.
#[derive(Clone, Debug)]
pub struct Crawl {
    pub(crate) setup: Setup,
    pub(crate) seats: Vec<SeatClass>,
    pub(crate) house_rules: HouseRules,
    pub(crate) last_round: u16,
    /// Where the pursuer of a chase begins.
    pub(crate) pursuer: Pursuer,
    pub(crate) routes: Routes,
    pub(crate) deck: Deck,
    /// [`Deck::wealth`], by which bots scale the amounts that they go by.
    pub(crate) wealth: f32,
    pub(crate) stacks: Stacks,
    /// The Main Gallery and the other chambers.
    pub(crate) chambers: Vec<Space>,
    pub(crate) rooms: Vec<Space>,
    pub(crate) atlas: Atlas,
}

impl Crawl {
    pub const fn map(&self) -> &Map {
        &self.setup.map
    }

    pub const fn options(&self) -> Options {
        self.setup.options
    }

    /// The cards that it is played with.
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    pub const fn house_rules(&self) -> HouseRules {
        self.house_rules
    }

    /// The round with which the game ends: the clock's last, or the 300th.
    pub const fn last_round(&self) -> u16 {
        self.last_round
    }

    /// The readings of the rules that the game began with.
    pub fn readings(&self) -> Readings {
        self.seats[0].traits.readings()
    }

    /// A seat's class, whole.
    pub fn class(&self, seat: Seat) -> &MadeClass {
        &self.seats[seat.index()].class
    }

    pub(crate) fn prowess(&self, seat: Seat) -> Prowess {
        self.seats[seat.index()].prowess
    }

    /// The gold that a seat needs.
    pub fn target(&self, seat: Seat) -> u32 {
        self.setup.targets[seat.index()]
    }

    /// Whether any number of pawns may stop on a space: Start and the chambers, which come first.
    pub(crate) fn is_shared(&self, space: Space) -> bool {
        space.index() <= self.chambers.len()
    }

    pub(crate) fn is_chamber(&self, space: Space) -> bool {
        (space != START) & self.is_shared(space)
    }

    /// Whether a space is one step from a player, by a way that is open to them.
    pub(crate) fn is_next_to(&self, player: &Adventurer, space: Space) -> bool {
        self.routes
            .ways(player.at)
            .iter()
            .any(|way| way.to == space && way.door & player.shut_doors() == 0)
    }

    /// The monster cards that a space starts with.
    pub(crate) fn cards_dealt(&self, space: Space) -> u8 {
        match self.map().kind(space) {
            SpaceKind::Room => 1,
            SpaceKind::Chamber => CHAMBER_CARDS,
            _ => 0,
        }
    }

    /// The table as it is laid out, with the opening roll to come.
    pub(crate) fn laid_out(&self) -> Position {
        let mut position = Position {
            turn: Turn::new(Seat(0), Prompt::Roll(Roll::Opening)),
            round: 1,
            first: Seat(0),
            seat_count: self.seat_count(),
            players: [self.seats[0].newcomer(); MAX_SEATS],
            piles: [Pile::default(); MOST_SITES],
            lairs: Sites::default(),
            unopened: Sites::default(),
            places: self
                .stacks
                .prizes
                .map(|in_play| if in_play { Place::DECK } else { Place::BOX }),
            pursuer: self.pursuer,
            littered: 0,
            keen_swords: 0,
            monster_decks: std::array::from_fn(|deck| self.stacks.full(deck as u8 + 1)),
        };
        position.turn.contenders = (1 << self.seat_count()) - 1;
        for (player, seating) in position.players.iter_mut().zip(&self.seats) {
            *player = seating.newcomer();
        }
        for site in self.sites() {
            let cards = self.cards_dealt(site);
            *position.pile_mut(site) = Pile::new(cards);
            position.lairs.set(site, cards > 0);
            position.unopened.set(site, !self.is_shared(site));
        }
        position
    }

    /// Start, the chambers and the rooms.
    pub(crate) fn sites(&self) -> impl Iterator<Item = Space> + use<> {
        (0..=(self.chambers.len() + self.rooms.len()) as u16).map(Space)
    }

    /// Whether one more pawn may stop on a space.
    #[inline(always)]
    pub fn has_room(&self, position: &Position, space: Space) -> bool {
        // Looking at every pawn is quicker than guessing where to stop, and quicker still with no
        // loop at the usual table. The pawn of an empty seat is on Start, which is shared.
        let [a, b, c, d, others @ ..] = &position.players;
        let mut is_free = (a.at != space) & (b.at != space) & (c.at != space) & (d.at != space);
        if position.seat_count > 4 {
            for player in others {
                is_free &= player.at != space;
            }
        }
        is_free | self.is_shared(space)
    }

    pub(crate) fn chambers_below(&self, space: Space) -> impl Iterator<Item = Space> {
        let level = self.map().level(space) + 1;
        self.chambers.iter().copied().filter(move |&chamber| self.map().level(chamber) == level)
    }

    /// Whether two pawns stand where the first could ambush the second.
    pub(crate) fn can_come_to_blows(&self, position: &Position, seat: Seat, rival: Seat) -> bool {
        let (ambusher, defender) = (position.player(seat), position.player(rival));
        let exposed = [ambusher, defender].iter().all(|player| {
            !player.caged
                && !position.has_monster(player.at)
                && !matches!(self.map().kind(player.at), SpaceKind::Start | SpaceKind::Gallery)
        });
        seat != rival
            && self.options().ambush
            && ambusher.traits().has(Ability::Ambushes)
            && exposed
            && (ambusher.at == defender.at || self.is_next_to(ambusher, defender.at))
    }
}
