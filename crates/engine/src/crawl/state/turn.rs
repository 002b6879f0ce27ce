//! How far the turn in hand has come.

use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::tables::Weapon;

/// What dice are being rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    /// Who goes first.
    Opening,
    /// How many spells a Wizard holds.
    SpellLimit,
    /// Whether a secret door opens.
    Door,
    /// A blow at a monster or a rival.
    Attack,
    /// The losing table.
    Losing,
    /// Whether a sword that was just found is +2.
    Sword,
    /// How many turns a cage holds.
    Cage,
    /// How far a pawn may walk, where pawns move by a die.
    Move,
    /// Whether a Fireball trap touches a Bard.
    Ward,
}

impl Roll {
    /// How many dice it takes: one or two.
    pub const fn dice(self) -> u8 {
        match self {
            Self::SpellLimit | Self::Door | Self::Cage | Self::Move => 1,
            Self::Opening | Self::Attack | Self::Losing | Self::Sword | Self::Ward => 2,
        }
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prompt {
    /// A new adventurer's mix of spells or songs.
    Equip,
    /// A move, or the rest of one: go, stay or attack, a door, a spell, a look.
    #[default]
    Move,
    /// After the ESP Medallion: go in, cast, or end the turn.
    Looked,
    /// The move has ended with a monster: how to meet it, or a teleport away.
    Engage,
    /// The foe is known, or a blow back is due: how to strike.
    Weapon,
    /// Which prize to give up.
    Drop,
    /// Which chamber a Slide leads to.
    Slide,
    /// A Thief's or a Monk's bonus move: go or stay.
    Bonus,
    /// Which supply an idle turn brings back.
    Regain,
    /// Whether to ambush a rival: an ambush, or stay.
    Ambush,
    /// Whether an ambushed Bard plays Entrancement: entrance, or stay.
    Defend,
    /// One die of this roll.
    Roll(Roll),
    /// A card from a monster deck.
    DrawMonster,
    /// A card from a prize deck.
    DrawPrize,
    /// Nothing.
    Over,
}

impl Prompt {
    /// Saves and links name a prompt by its place here, so a new one goes at the end.
    const ALL: [Self; 23] = [
        Self::Equip,
        Self::Move,
        Self::Looked,
        Self::Engage,
        Self::Weapon,
        Self::Drop,
        Self::Slide,
        Self::Bonus,
        Self::Regain,
        Self::Ambush,
        Self::Defend,
        Self::Roll(Roll::Opening),
        Self::Roll(Roll::SpellLimit),
        Self::Roll(Roll::Door),
        Self::Roll(Roll::Attack),
        Self::Roll(Roll::Losing),
        Self::Roll(Roll::Sword),
        Self::Roll(Roll::Cage),
        Self::DrawMonster,
        Self::DrawPrize,
        Self::Over,
        Self::Roll(Roll::Move),
        Self::Roll(Roll::Ward),
    ];

    /// The number by which a snapshot names it.
    pub(crate) fn number(self) -> u8 {
        Self::ALL.iter().take_while(|&&prompt| prompt != self).count() as u8
    }

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    /// Whether a seat answers it, rather than chance.
    pub const fn is_choice(self) -> bool {
        !matches!(self, Self::Roll(_) | Self::DrawMonster | Self::DrawPrize | Self::Over)
    }
}

/// Where play goes on once the card or the sword's roll that it waits for has come. Snapshots
/// name each by its place here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
pub(crate) enum Then {
    #[default]
    EndTurn,
    OfferAmbush,
    BonusMove,
    Slide,
    Fight,
    Look,
    Gaze,
}

/// All that is forgotten when the next turn begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    /// Whose turn it is; in the opening roll, who is rolling.
    pub seat: Seat,
    pub prompt: Prompt,
    pub then: Then,
    /// Spaces left to walk or, while a prize is being dropped, to retreat.
    pub left: u8,
    /// The space being fought for or looked at, or the far side of the door being tried.
    pub focus: Space,
    pub weapon: Weapon,
    /// The first die of a pair, or 0.
    pub die: u8,
    /// The prize card of the sword being tested.
    pub sword: u8,
    /// Where a Thief has attacked a monster that still lives, or Start.
    pub mark: Space,
    /// The seat that has been ambushed.
    pub rival: Option<Seat>,
    /// The player has done something, so this is no idle turn.
    pub acted: bool,
    /// The turn's one spell has been cast.
    pub spell_cast: bool,
    /// A secret door has failed to open, which ends the move.
    pub halted: bool,
    pub second_blow: bool,
    pub striking_back: bool,
    /// In the opening roll: one bit for each seat in this heat, and for each with its best total.
    pub contenders: u16,
    pub leaders: u16,
    pub best: u8,
}

impl Turn {
    #[inline(always)]
    pub fn new(seat: Seat, prompt: Prompt) -> Self {
        Self { seat, prompt, ..Self::default() }
    }

    /// In an ambush, who strikes the present blow and at whom.
    pub fn duel(&self) -> Option<(Seat, Seat)> {
        let rival = self.rival?;
        Some(if self.striking_back { (rival, self.seat) } else { (self.seat, rival) })
    }

    /// The seat that the prompt is for.
    #[inline(always)]
    pub fn acting(&self) -> Seat {
        if self.rival.is_none() { self.seat } else { self.acting_in_ambush() }
    }

    fn acting_in_ambush(&self) -> Seat {
        match (self.duel(), self.prompt) {
            (None, _) => self.seat,
            (Some((_, victim)), Prompt::Defend | Prompt::Drop | Prompt::Roll(Roll::Losing)) => {
                victim
            }
            (Some((striker, _)), _) => striker,
        }
    }
}
