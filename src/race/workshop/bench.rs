//! The board being built, and the edits that a player may make to it.

use std::fmt::{self, Display};
use std::str::FromStr;

use dungeon_engine::race::{Board, Edit};

use super::die::SpecialDie;
use crate::memory::shelf::Shelf;
use crate::race::text::names::space_name;
use crate::text::{Clause, Phrase, phrase, t};
use crate::workbench::{Handiwork, Remark, Workbench};

pub type BoardBench = Workbench<Sketch>;

/// A board in the making.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub board: Board,
    /// For each die, which faces are pits or open doors. The board knows only how many.
    faces: [[bool; 6]; 2],
}

impl Sketch {
    pub fn is_counted(&self, die: SpecialDie, face: usize) -> bool {
        self.faces[die as usize][face]
    }
}

impl From<Board> for Sketch {
    fn from(board: Board) -> Self {
        let faces = SpecialDie::BOTH.map(|die| [0, 1, 2, 3, 4, 5].map(|it| it < die.count(&board)));
        Self { board, faces }
    }
}

impl FromStr for Sketch {
    type Err = <Board as FromStr>::Err;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<Board>().map(Self::from)
    }
}

impl Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}

impl Handiwork for Sketch {
    const SHELF: Shelf = Shelf::BOARDS;

    fn usual_name(&self) -> String {
        t!("shelf-default-name")
    }

    fn is_stock(&self) -> bool {
        [Board::standard(), Board::empty(self.board.size())].contains(&self.board)
    }
}

impl BoardBench {
    pub fn say(&mut self, news: Phrase) {
        self.remark = Some(Remark::Done(news));
    }

    pub fn edit_board(&mut self, edit: Edit) {
        self.edit_sketch(self.work().clone(), edit);
    }

    /// Turns over one face of a die, and no other.
    pub fn turn_face(&mut self, die: SpecialDie, face: usize) {
        let mut sketch = self.work().clone();
        let faces = &mut sketch.faces[die as usize];
        faces[face] = !faces[face];
        let count = faces.iter().filter(|&&is_counted| is_counted).count();
        self.edit_sketch(sketch, die.edit(count as u8));
    }

    fn edit_sketch(&mut self, mut sketch: Sketch, edit: Edit) {
        match sketch.board.edit(edit) {
            Ok(()) => {
                self.edit(sketch);
                self.say(news_of(edit, &self.work().board));
            }
            Err(refusal) => self.refuse(phrase!("workshop-refused", cause = refusal.clause())),
        }
    }

    /// Under the name that it has, it replaces its earlier self. Under another, it is a copy.
    pub fn save_board(&mut self, typed: &str) {
        self.save_as(typed, phrase!("shelf-not-saved"));
    }
}

fn news_of(edit: Edit, board: &Board) -> Phrase {
    match edit {
        Edit::PitFaces(count) => phrase!("workshop-pit-faces", count = count),
        Edit::OpenFaces(count) => phrase!("workshop-open-faces", count = count),
        Edit::Chest(space)
        | Edit::Pit(space)
        | Edit::Slime(space)
        | Edit::Door(space)
        | Edit::DoorDown(space)
        | Edit::Clear(space) => phrase!("workshop-placed", space = space_name(board, space)),
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::race::Size;

    use super::*;
    use crate::memory::pretend_storage;

    fn open(layout: &str) -> BoardBench {
        Workbench::open(layout.parse().ok(), Board::standard().into())
    }

    fn refusal(bench: &BoardBench) -> String {
        let Some(Remark::Refused(why)) = bench.remark.clone() else { panic!("it was done") };
        why.worded()
    }

    #[test]
    fn a_refused_edit_gives_its_reason_and_is_not_undone() {
        let mut bench = open("4--pit3-open3");
        bench.edit_board(Edit::Chest(7));
        for (edit, reason) in [
            (Edit::Chest(13), "must stay clear"),
            (Edit::Pit(5), "a pit on the deepest level has nowhere to drop you"),
            (Edit::Pit(33), "may not end on the steps"),
            (Edit::Slime(93), "must stay clear"),
            (Edit::Door(66), "needs floor on the other side"),
        ] {
            bench.edit_board(edit);
            let said = refusal(&bench);
            assert!(said.starts_with("That cannot be done: ") && said.contains(reason), "{said}");
            assert_eq!(bench.work().to_string(), "4-c7-pit3-open3");
        }
        bench.undo();
        assert_eq!(bench.work().board, Board::empty(Size::Standard));
    }

    fn pits(bench: &BoardBench) -> String {
        let is_pit = |face| bench.work().is_counted(SpecialDie::Pit, face);
        (0..6).map(|face| if is_pit(face) { 'P' } else { '.' }).collect()
    }

    #[test]
    fn a_tap_turns_one_face_and_only_the_last_stone_is_refused() {
        let mut bench = open("3--pit3-open3");
        for (face, faces) in
            [(5, "PPP..P"), (0, ".PP..P"), (3, ".PPP.P"), (4, ".PPPPP"), (0, ".PPPPP")]
        {
            bench.turn_face(SpecialDie::Pit, face);
            assert_eq!(pits(&bench), faces);
            assert_eq!(usize::from(bench.work().board.pit_faces()), faces.matches('P').count());
        }
        assert!(refusal(&bench).contains("one stone face"));
        bench.undo();
        assert_eq!(pits(&bench), ".PPP.P");
    }

    #[test]
    fn a_board_that_a_released_workshop_left_is_there_again_with_its_name() {
        pretend_storage::set("board:My den", "4-s3-pit3-open3");
        pretend_storage::set("workshop-bench", "4-s3s4-pit3-open3 My den");
        open("").save_board(" My den ");
        assert_eq!(pretend_storage::keys(), ["board:My den", "workshop-bench"]);
        assert_eq!(pretend_storage::get("board:My den").unwrap(), "4-s3s4-pit3-open3");
    }

    #[test]
    fn a_board_that_storage_refuses_is_not_called_saved() {
        pretend_storage::fill();
        let mut bench = open("");
        bench.save_board("");
        assert!(refusal(&bench).starts_with("The board is not saved"));
        assert_eq!(bench.shelved()[0].name, "My board");
    }
}
