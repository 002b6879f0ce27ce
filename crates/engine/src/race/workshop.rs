//! Changing a board, and the rules that every board keeps.

use super::board::{Board, SpaceKind, Tile};
use super::solo::WaysOut;
use super::{MAX_SEATS, spiral};
use crate::Cause;

/// One change to a board. A placing replaces whatever was on its space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Chest(u8),
    Pit(u8),
    Slime(u8),
    /// Puts a door between a space and one that faces it: on the level above if there is
    /// room, or else on the level below.
    Door(u8),
    /// Puts a door between a space and the one across its inner wall.
    DoorDown(u8),
    /// Leaves bare floor on a space, and on the other side of its door.
    Clear(u8),
    /// Sets how many of the Pit Dice's faces are pits.
    PitFaces(u8),
    /// Sets how many of the Door Dice's faces are open.
    OpenFaces(u8),
}

impl Board {
    /// Makes one change. A refused change leaves the board as it was.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Cause> {
        let mut changed = self.clone();
        changed.change(edit)?;
        changed.check_length()?;
        *self = changed;
        Ok(())
    }

    pub(super) fn check_length(&self) -> Result<(), Cause> {
        WaysOut::solve(self).map(drop)
    }

    /// Makes a change under every rule but the one on length. A refusal may leave it half made.
    pub(super) fn change(&mut self, edit: Edit) -> Result<(), Cause> {
        match edit {
            Edit::Clear(space) => self.put(space, SpaceKind::Floor, None)?,
            Edit::Chest(space) => self.put(space, SpaceKind::Chest, None)?,
            Edit::Slime(space) => self.put(space, SpaceKind::Slime, None)?,
            Edit::Pit(space) => {
                self.change(Edit::Clear(space))?;
                self.put(space, SpaceKind::Pit, Some(slide_end(space)?))?;
            }
            Edit::Door(space) => {
                self.change(Edit::Clear(space))?;
                let above = self.spaces().filter(|&upper| spiral::below(upper) == Some(space));
                self.join(space, &mut above.chain(spiral::below(space)))?;
            }
            Edit::DoorDown(space) => {
                self.change(Edit::Clear(space))?;
                self.join(space, &mut spiral::below(space).into_iter())?;
            }
            Edit::PitFaces(7..) | Edit::OpenFaces(7..) => return Err(Cause::TooManyFaces),
            Edit::PitFaces(6) => return Err(Cause::NoStoneFace),
            Edit::PitFaces(faces) => self.pit_faces = faces,
            Edit::OpenFaces(faces) => self.open_faces = faces,
        }
        Ok(())
    }

    fn put(&mut self, space: u8, kind: SpaceKind, to: Option<u8>) -> Result<(), Cause> {
        let old = *self.tiles.get(usize::from(space)).ok_or(Cause::NoSuchSpace)?;
        match (old.kind, old.to) {
            (SpaceKind::Start | SpaceKind::Steps | SpaceKind::Exit, _) => {
                return Err(Cause::FixedSpace);
            }
            (SpaceKind::Door, Some(other)) => {
                self.tiles[usize::from(other)] = Tile::plain(SpaceKind::Floor)
            }
            _ => {}
        }
        self.tiles[usize::from(space)] = Tile { kind, to };
        Ok(())
    }

    /// Puts a door between `space` and the first of the facing spaces that is bare.
    fn join(&mut self, space: u8, facing: &mut dyn Iterator<Item = u8>) -> Result<(), Cause> {
        let mut refusal = Cause::DoorToNowhere;
        for other in facing {
            match self.kind(other) {
                SpaceKind::Floor => {
                    self.put(space, SpaceKind::Door, Some(other))?;
                    return self.put(other, SpaceKind::Door, Some(space));
                }
                SpaceKind::Steps => {}
                _ => refusal = Cause::DoorBlocked,
            }
        }
        Err(refusal)
    }
}

/// Where the slide of a pit on this space would end.
pub(super) fn slide_end(space: u8) -> Result<u8, Cause> {
    let level = spiral::level(space);
    if level < 2 {
        return Err(Cause::PitOnBottomLevel);
    }
    let end = spiral::below(space).ok_or(Cause::PitInCorner)?;
    // Even when pushed on past every rival, a fallen token stays on the level below.
    let furthest = end + (MAX_SEATS - 1);
    if end == spiral::first_space(level - 1) || furthest >= spiral::first_space(level) {
        return Err(Cause::SlideNearSteps);
    }
    Ok(end)
}
