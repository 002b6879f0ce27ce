//! Why a save, a file or a link cannot be opened.

use std::fmt::{self, Display};

use super::json::WrongShape;
use super::{FORMAT, MAX_LINK_CHARS, MAX_SAVE_BYTES};
use crate::Invalid;

/// The cause, shown as a clause such as "it is empty".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    /// A save of more than [`MAX_SAVE_BYTES`].
    TooLarge,
    /// A link of more than [`MAX_LINK_CHARS`].
    TooLong,
    /// Neither UTF-8 nor UTF-16.
    NotText,
    CutShort,
    /// Something else altogether.
    NotAGame,
    /// Written in this later format.
    Newer(u32),
    /// Of the wrong shape, with the reader's account of where.
    Damaged(String),
    /// Well formed, but not something that play can lead to.
    Impossible(Invalid),
}

impl Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("it is empty"),
            Self::TooLarge => {
                write!(f, "it is over {} MB, larger than any saved game", MAX_SAVE_BYTES >> 20)
            }
            Self::TooLong => {
                write!(f, "it is over {MAX_LINK_CHARS} characters, longer than any link to a game")
            }
            Self::NotText => f.write_str("it is not a text file in UTF-8 or UTF-16"),
            Self::CutShort => f.write_str("it has been cut short"),
            Self::NotAGame => f.write_str("it is not a Dungeon Race game"),
            Self::Newer(format) => write!(
                f,
                "it comes from a newer release of Dungeon Race (format {format}; this release reads format {FORMAT})"
            ),
            Self::Damaged(detail) => write!(f, "it is damaged ({detail})"),
            Self::Impossible(cause) => write!(f, "it holds an impossible game: {cause}"),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<Invalid> for ReadError {
    fn from(cause: Invalid) -> Self {
        Self::Impossible(cause)
    }
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutShort } else { Self::Damaged(error.to_string()) }
    }
}

impl From<WrongShape> for ReadError {
    fn from(error: WrongShape) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// Accepts only the format that this release writes.
pub(super) fn check_format(format: u32) -> Result<(), ReadError> {
    match format {
        0 => Err(ReadError::NotAGame),
        FORMAT => Ok(()),
        newer => Err(ReadError::Newer(newer)),
    }
}
