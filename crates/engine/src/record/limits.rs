//! How new and how large a save or a link may be.

/// The format number of the saves and links that this release writes. It reads every earlier one.
pub const FORMAT: u32 = 2;
/// The largest save that is read: twenty times the longest real game.
pub const MAX_SAVE_BYTES: usize = 4 << 20;
/// The longest link that is read: room for ten made classes, the longest names and the largest deck.
pub const MAX_LINK_CHARS: usize = 32_000;
