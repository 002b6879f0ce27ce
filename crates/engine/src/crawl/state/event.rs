//! What happens in play, for the log, the animation and the speech.

use super::turn::Roll;
use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::map::routes::Path;
use crate::crawl::tables::{Attack, Loss, Monster, Prize, Supply, Trap, Weapon};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat reached Start with its target or, with no race home, came to hold it.
    Home(Seat),
    /// No prize is left in the dungeon, and nobody has the target.
    Emptied,
    /// The last round has been played: the 300th, or the clock's last.
    LastRound,
    /// The player of a chase has died a second time.
    Slain,
}

/// One thing that happened. `seat` is always the player who did or suffered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// One die fell. The event that gives the whole roll's result follows the last die.
    Die { seat: Seat, roll: Roll, face: u8, first: bool },
    /// A seat's roll for the first turn.
    OpeningRoll { seat: Seat, dice: [u8; 2] },
    /// Several seats share the highest opening roll, and roll again.
    OpeningTied { total: u8 },
    /// This seat won the opening roll.
    GoesFirst { seat: Seat },
    /// A turn that is played, rather than lost, began.
    TurnBegan { seat: Seat, round: u16 },
    /// A turn was lost, with `more` still to lose.
    TurnLost { seat: Seat, round: u16, caged: bool, more: u8 },
    /// A Wizard rolled how many spells he holds.
    SpellLimit { seat: Seat, face: u8, limit: u8 },
    /// Supplies were filled, in the order of the class's.
    Equipped { seat: Seat, mix: [u8; 3] },
    /// A die gave a pawn so many spaces to walk in this turn.
    MoveRolled { seat: Seat, face: u8, spaces: u8 },
    /// A pawn walked.
    Walked { seat: Seat, from: Space, path: Path },
    /// A pawn passed its turn where it stood.
    Stayed { seat: Seat, at: Space },
    /// A secret door was tried. It opens if `face` is at most `highest`.
    TriedDoor { seat: Seat, from: Space, to: Space, face: u8, highest: u8, opened: bool },
    /// A spell, missile or song was used up.
    Spent { seat: Seat, supply: Supply },
    /// An idle turn brought one back.
    Regained { seat: Seat, supply: Supply },
    /// A pawn went from chamber to chamber by Teleport or Transference.
    Teleported { seat: Seat, from: Space, to: Space },
    /// A look by ESP Medallion or Crystal Ball. No event holds a secret, so it names no card.
    Looked { seat: Seat, at: Space, crystal_ball: bool },
    /// A monster was faced; `turned` if its card was face down until now.
    Met { seat: Seat, at: Space, monster: Monster, turned: bool },
    /// The card that was turned is a trap.
    Trapped { seat: Seat, at: Space, trap: Trap, ignored: bool },
    /// A Bard rolled for whether a Fireball trap touches him.
    WardRolled { seat: Seat, dice: [u8; 2], touched: bool },
    /// A cage holds a pawn for this many turns.
    Caged { seat: Seat, turns: u8 },
    /// A pawn came down a Slide.
    Slid { seat: Seat, from: Space, to: Space },
    /// Anti-Magic took this many spells or songs.
    Drained { seat: Seat, count: u8 },
    /// Anti-Magic took this prize out of the game.
    Dispelled { seat: Seat, prize: Prize },
    /// An ambush began.
    Ambushed { seat: Seat, rival: Seat, weapon: Weapon },
    /// A Bard ended a fight or an ambush with a song.
    Entranced { seat: Seat },
    /// The dice of a blow, at a monster or a rival. A theft is a hit.
    Struck { seat: Seat, attack: Attack, dice: [u8; 2], hit: bool },
    /// A monster died.
    Killed { seat: Seat, at: Space, monster: Monster },
    /// A Thief robbed a monster, which stays.
    Stole { seat: Seat, at: Space, monster: Monster },
    /// A roll on the losing table, and what it means for this player.
    Lost { seat: Seat, dice: [u8; 2], loss: Loss },
    /// A prize was dropped, and lies at this space.
    Dropped { seat: Seat, at: Space, prize: Prize },
    /// A prize went from the loser of a blow in an ambush to its striker.
    Seized { seat: Seat, from: Seat, prize: Prize },
    /// A pawn fell back. The path is empty if it had nowhere to go.
    Retreated { seat: Seat, from: Space, path: Path },
    /// A pawn went to Start, seriously wounded or killed.
    SentHome { seat: Seat, from: Space, killed: bool },
    /// A room's own prize was turned face up.
    Found { seat: Seat, at: Space, prize: Prize },
    /// A sword that was just found is +2 if the dice reach `need`.
    SwordTested { seat: Seat, dice: [u8; 2], need: u8, bonus: u8 },
    /// A prize was picked up.
    Took { seat: Seat, at: Space, prize: Prize },
    /// A Monk left a prize where it lies.
    Left { seat: Seat, at: Space, prize: Prize },
    /// A level's last monster card was drawn, and a full deck took its place.
    DeckReplaced { level: u8 },
    /// The pursuer walked toward the player.
    PursuerWalked { from: Space, path: Path },
    /// The pursuer rested, and will for `more` turns yet.
    PursuerRested { more: u8 },
    /// The pursuer reached the player, who must roll on the losing table.
    Caught { seat: Seat, at: Space },
    /// The game ended.
    Over(Ending),
}

impl Event {
    /// Whether it shows anyone a die or a card that was not to be seen before.
    pub(crate) const fn reveals(self) -> bool {
        matches!(
            self,
            Self::Die { .. }
                | Self::Looked { .. }
                | Self::Met { turned: true, .. }
                | Self::Trapped { .. }
                | Self::Found { .. }
        )
    }
}
