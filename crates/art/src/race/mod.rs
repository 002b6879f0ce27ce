//! The picture of a Race board.
