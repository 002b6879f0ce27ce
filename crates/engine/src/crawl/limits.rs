//! The figures that bound a game, and size its positions.

use std::ops::RangeInclusive;

use crate::Room;

/// The most seats at one table.
pub const MAX_SEATS: usize = 10;
/// The game ends when this round does.
pub const LAST_ROUND: u16 = 300;

pub(crate) const LEVELS: usize = 6;
/// Start, the chambers and the rooms all have lower numbers than this.
pub(crate) const SITES: usize = 96;
/// The most that any dungeon has of those.
pub(crate) const MOST_SITES: usize = 94;
/// The longest walk of any game: the fastest class's, moving by a die that shows 6.
pub(crate) const MAX_MOVES: usize = 11;
/// Every standard prize is worth a multiple of this, so a finer target would only look odd.
pub const SMALLEST_PRIZE: u32 = 250;
pub(crate) const MAX_LOST_TURNS: u8 = 6;
/// The spaces that a Thief may run after a theft.
pub const THIEF_BONUS_MOVES: u8 = 3;
/// The spaces that a Monk may move after a first blow that tells.
pub const MONK_BONUS_MOVES: u8 = 1;
/// How many of their own turns a player is safe for after an ambush.
pub const SAFE_TURNS: u8 = 3;

/// The spaces that a made class may walk in a turn.
pub const MOVES: RangeInclusive<u8> = 3..=8;
/// The highest face that opens a secret door, for a made class.
pub const DOOR_ROLLS: RangeInclusive<u8> = 1..=6;
/// The most supplies that a made class holds, before any die is added.
pub const MOST_SUPPLIES: u8 = 12;
/// The most kinds of supply in one mix.
pub const MOST_SUPPLY_KINDS: usize = 3;
/// The gold that a seat may need: up to far more than any dungeon holds.
pub const TARGETS: RangeInclusive<u32> = 1..=1_000_000;
/// How many emblems a made class may choose from.
pub const EMBLEMS: u8 = 16;

/// The most kinds of monster that a deck may add.
pub const MOST_ADDED: u8 = 100;
/// The most monster cards on one level. With its traps, they are the bits of one word.
pub const MOST_ON_LEVEL: u8 = 60;
/// How many pictures a monster may choose from.
pub const PICTURES: u8 = 72;
/// The gold that a plain prize may be worth.
pub const PRIZE_GOLD: RangeInclusive<u32> = 0..=100_000;
pub(crate) const MONSTER_NAME_ROOM: Room = Room { characters: 30, bytes: 90 };
/// The bytes of all the names that a deck gives, which must fit in a link with its game.
pub const MOST_NAME_BYTES: usize = 3_000;
/// The longest spelling of a deck that is read: longer than any that is written.
pub const MOST_SPELT: usize = 40_000;

/// What is taken from a die and a class's moves, where pawns move by a die.
pub const MOVE_DIE_OFFSET: u8 = 3;
/// The spaces that the pursuer walks after a turn.
pub const PURSUER_MOVES: u8 = 5;
/// The turns for which the pursuer rests once it has reached the player.
pub const PURSUER_REST: u8 = 2;
/// The deaths that lose a chase.
pub const CHASE_LIVES: u8 = 2;
