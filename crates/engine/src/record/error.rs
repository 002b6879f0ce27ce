//! Why a save, a file or a link cannot be opened.

use crate::Cause;

/// Why a save, a backup or a link is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    /// A save of more than [`MAX_SAVE_BYTES`](super::MAX_SAVE_BYTES).
    TooLarge,
    /// A backup of more than [`Backup::MAX_BYTES`](super::Backup::MAX_BYTES).
    BackupTooLarge,
    /// A link of more than [`MAX_LINK_CHARS`](super::MAX_LINK_CHARS).
    TooLong,
    /// It begins as a save does, but is neither UTF-8 nor UTF-16 with a byte-order mark.
    NotText,
    CutShort,
    /// Something else altogether.
    NotAGame,
    /// Written by a later release, in this format.
    Newer(u32),
    /// Written by a later release, with a term that this one lacks.
    NewerRule,
    /// The text stops being JSON here. Both count from 1.
    Garbled {
        line: usize,
        column: usize,
    },
    /// Of the wrong shape. The path has the keys and indexes that lead to the fault, and is empty
    /// if that is in no one place.
    Damaged {
        path: Vec<String>,
        cause: Cause,
    },
    /// Well formed, but not something that play can lead to.
    Impossible(Cause),
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        if cause == Cause::UnknownTerm { Self::NewerRule } else { Self::Impossible(cause) }
    }
}
