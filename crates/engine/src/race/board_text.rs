//! A board as text that fits in an address: `3-c5s8d18p23-pit3-open3`.
//!
//! The parts are the levels, the features and the two dice. A feature is a letter and its
//! space; a door is given by its upper space. The dice come last so that text cut short
//! never reads as another board.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, Edit, Size, SpaceKind};
use crate::Cause;

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-", self.size.levels())?;
        for space in self.spaces() {
            let letter = match self.kind(space) {
                SpaceKind::Chest => "c",
                SpaceKind::Pit => "p",
                SpaceKind::Slime => "s",
                SpaceKind::Door if self.leads_to(space) < Some(space) => "d",
                _ => continue,
            };
            write!(f, "{letter}{space}")?;
        }
        write!(f, "-pit{}-open{}", self.pit_faces, self.open_faces)
    }
}

/// Takes `prefix` and the number after it from the front of the text.
fn take_number(text: &mut &[u8], prefix: &[u8]) -> Result<u8, Cause> {
    let rest = text.strip_prefix(prefix).ok_or(Cause::BoardGarbled)?;
    let (digits, rest) = rest.split_at(rest.iter().take_while(|b| b.is_ascii_digit()).count());
    Cause::BoardGarbled.unless(matches!(digits.len(), 1..=3))?;
    *text = rest;
    Ok(digits.iter().fold(0, |sum: u8, digit| sum.saturating_mul(10).saturating_add(digit - b'0')))
}

impl FromStr for Board {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let mut text = text.as_bytes();
        let levels = take_number(&mut text, b"")?;
        let size = Size::ALL.into_iter().find(|size| size.levels() == levels);
        let mut board = Self::empty(size.ok_or(Cause::BoardLevels)?);
        text = text.strip_prefix(b"-").ok_or(Cause::BoardGarbled)?;
        while let Some(&letter) = text.first().filter(|&&letter| letter != b'-') {
            let space = take_number(&mut text, &[letter])?;
            let bare = matches!(board.kind(space), SpaceKind::Floor);
            board.change(match letter {
                b'c' => Edit::Chest(space),
                b'p' => Edit::Pit(space),
                b's' => Edit::Slime(space),
                b'd' => Edit::DoorDown(space),
                _ => return Err(Cause::BoardGarbled),
            })?;
            Cause::BoardSpaceCrowded.unless(bare)?;
        }
        board.change(Edit::PitFaces(take_number(&mut text, b"-pit")?))?;
        board.change(Edit::OpenFaces(take_number(&mut text, b"-open")?))?;
        Cause::BoardGarbled.unless(text.is_empty())?;
        board.check_length()?;
        Ok(board)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
