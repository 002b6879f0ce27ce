//! The Race's rules in words, for the rules page, the tips and a tap on a space.

use crate::prelude::*;
use dungeon_art::dice::Face;
use dungeon_art::race::feature_picture;
use dungeon_engine::race::{Board, Kind};

use crate::play::{Note, NoteCard};
use crate::widgets::Picture;

#[derive(Clone, Copy)]
pub enum Topic {
    FirstTurn,
    Moving,
    Sharing,
    Space(Kind),
}

/// Every rule, in the order that the rules page gives them.
pub const TOPICS: [Topic; 9] = [
    Topic::Space(Kind::Start),
    Topic::FirstTurn,
    Topic::Moving,
    Topic::Sharing,
    Topic::Space(Kind::Exit),
    Topic::Space(Kind::Chest),
    Topic::Space(Kind::Pit),
    Topic::Space(Kind::Slime),
    Topic::Space(Kind::Door),
];

pub fn picture(kind: Kind) -> Picture {
    Picture(feature_picture(kind))
}

impl Topic {
    /// A title, Peter Vodden's rule, and our ruling where he is silent.
    pub fn words(self) -> [&'static str; 3] {
        match self {
            Self::Space(Kind::Start) => [
                "The Wizard’s Room",
                "Pick a colour. Everyone starts here, at the bottom of the dungeon.",
                "Every token has its own tile in the room.",
            ],
            Self::FirstTurn => [
                "Who goes first",
                "Everyone rolls once. The highest roll starts, and turns go round clockwise.",
                "If the highest is shared, those players roll again.",
            ],
            Self::Moving | Self::Space(Kind::Floor) => [
                "Moving",
                "Roll the die and walk that many spaces toward the Exit. The curved steps are the first.",
                "Count the spaces that other tokens stand on, too.",
            ],
            Self::Sharing => [
                "One to a space",
                "If you would stop on another token, go on to the next free space.",
                "Only the space where you finally stop counts. If Exit is taken, you are pushed out of the door and win.",
            ],
            Self::Space(Kind::Steps) => {
                ["Steps", "Steps lead up to the next level. A whole flight is one space.", ""]
            }
            Self::Space(Kind::Exit) => [
                "The Exit",
                "Be the first to go past the Exit space, with any roll. Stopping on it is not enough.",
                "The game ends at once, and the others are placed by how far they got.",
            ],
            Self::Space(Kind::Chest) => [
                "Treasure chest",
                "Take another turn.",
                "Every chest gives one, however many you find in a row.",
            ],
            Self::Space(Kind::Pit) => [
                "Pit",
                "Roll the Pit Dice. Stone takes you on to the first empty space. A pit slides you down a level.",
                "The slide ends straight across the wall, or on the next free space.",
            ],
            Self::Space(Kind::Slime) => [
                "Slime",
                "Stuck! Your next move is just one space.",
                "You do not roll for it. If that space has a chest, roll as usual for the extra turn.",
            ],
            Self::Space(Kind::Door) => [
                "Secret door",
                "Roll the Door Dice: if it shows open, go through. Doors on your left lead up; those on your right lead down.",
                "You choose whether to try, once for each landing. You are not offered the door that you have just come through.",
            ],
        }
    }

    pub fn note(self) -> Note {
        let [title, rule, _] = self.words();
        let picture = match self {
            Self::FirstTurn => Face::Pips(6).into(),
            Self::Moving | Self::Space(Kind::Floor) => Face::Pips(3).into(),
            Self::Sharing => Picture::token(1, None),
            Self::Space(kind) => picture(kind),
        };
        Note::new(picture, title, rule)
    }
}

/// A space as a noun, such as "space 23, a pit on level 2".
pub fn space_name(board: &Board, space: u8) -> String {
    let what = match board.kind(space) {
        Kind::Start => return "a tile of the Wizard’s Room".to_owned(),
        Kind::Floor => "floor on",
        Kind::Steps => "the steps to",
        Kind::Chest => "a chest on",
        Kind::Pit => "a pit on",
        Kind::Slime => "slime on",
        Kind::Door if board.leads_to(space) > Some(space) => "a door up from",
        Kind::Door => "a door down from",
        Kind::Exit => "the Exit on",
    };
    format!("space {space}, {what} level {}", board.level(space))
}

/// A kind's rule, with this space's and this board's figures.
pub fn space_note(board: &Board, space: u8) -> Note {
    let mut note = Topic::Space(board.kind(space)).note();
    note.text += &format!("\nThis is {}.", space_name(board, space));
    if let Some(to) = board.leads_to(space) {
        let faces =
            if board.kind(space) == Kind::Pit { board.pit_faces() } else { board.open_faces() };
        note.text += &format!(" It leads to space {to}, {faces} times in 6.");
    }
    note
}

pub fn guide() -> AnyView {
    let board = Board::standard();
    let rule = |topic: Topic| {
        view! {
            <li>
                <NoteCard note=topic.note() />
                <p class="ruling"><i>"Our ruling: "</i>{topic.words()[2]}</p>
            </li>
        }
    };
    view! {
        <h2>"How to play"</h2>
        <p>
            "The rules are Peter Vodden’s, from his game “Dungeon Race”. The board, the dice faces \
             and what is marked as a ruling are ours. "
            {format!(
                "On the standard board the Pit Dice has {} pits and the Door Dice {} open doors, out of six faces.",
                board.pit_faces(),
                board.open_faces()
            )}
        </p>
        <ol class="cards">{TOPICS.into_iter().map(rule).collect::<Vec<_>>()}</ol>
    }
}
