//! The Race: Peter Vodden's roll-and-move race out of the dungeon.
