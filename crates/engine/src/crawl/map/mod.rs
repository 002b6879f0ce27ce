//! The dungeon: its spaces, how they join, and where they lie.
