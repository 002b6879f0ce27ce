//! The board being built, with the boards that it was before.

use dungeon_engine::race::{Board, Edit};

use super::die::Die;
use crate::race::text::names::space_name;
use crate::text::{Clause, Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Done(Phrase),
    Refused(Phrase),
}

/// A board in the making.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub board: Board,
    /// The name on the shelf that it came from or was last saved under.
    pub name: Option<String>,
    /// For each die, which faces are pits or open doors. The board knows only how many.
    faces: [[bool; 6]; 2],
}

impl Draft {
    pub fn new(board: Board, name: Option<String>) -> Self {
        let faces = Die::BOTH.map(|die| [0, 1, 2, 3, 4, 5].map(|face| face < die.count(&board)));
        Self { board, name, faces }
    }

    pub fn is_counted(&self, die: Die, face: usize) -> bool {
        self.faces[die as usize][face]
    }
}

pub struct Bench {
    pub draft: Draft,
    /// What the last change did, or why it was refused.
    pub outcome: Outcome,
    earlier: Vec<Draft>,
}

impl Bench {
    /// Opens the board that an address asks for, or else the one that was left here. Undo brings
    /// back a board that another has displaced.
    pub fn new(asked_for: Option<Board>, left: Option<Draft>) -> Self {
        let (draft, earlier) = match (asked_for, left) {
            (Some(board), Some(left)) if board != left.board => {
                (Draft::new(board, None), vec![left])
            }
            (_, Some(left)) => (left, Vec::new()),
            (board, None) => (Draft::new(board.unwrap_or_else(Board::standard), None), Vec::new()),
        };
        Self { draft, outcome: Outcome::Done(phrase!("workshop-begin")), earlier }
    }

    pub fn replace(&mut self, draft: Draft, news: Phrase) {
        self.earlier.push(std::mem::replace(&mut self.draft, draft));
        self.outcome = Outcome::Done(news);
    }

    pub fn edit(&mut self, edit: Edit) {
        self.edit_into(self.draft.clone(), edit);
    }

    /// Turns over one face of a die, and no other.
    pub fn turn_face(&mut self, die: Die, face: usize) {
        let mut draft = self.draft.clone();
        let faces = &mut draft.faces[die as usize];
        faces[face] = !faces[face];
        let count = faces.iter().filter(|&&is_counted| is_counted).count();
        self.edit_into(draft, die.edit(count as u8));
    }

    fn edit_into(&mut self, mut draft: Draft, edit: Edit) {
        match draft.board.edit(edit) {
            Ok(()) => {
                let news = news_of(edit, &draft.board);
                self.replace(draft, news);
            }
            Err(refusal) => {
                self.outcome =
                    Outcome::Refused(phrase!("workshop-refused", cause = refusal.clause()));
            }
        }
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            self.draft = draft;
            self.outcome = Outcome::Done(phrase!("workshop-undone"));
        }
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

    #[test]
    fn a_refused_edit_gives_its_reason_and_is_not_undone() {
        let mut bench = Bench::new(Some(Board::empty(Size::Short)), None);
        bench.edit(Edit::Chest(3));
        bench.edit(Edit::Pit(5));
        let Outcome::Refused(reason) = bench.outcome.clone() else { panic!("the pit was placed") };
        assert_eq!(
            reason.worded(),
            "That cannot be done: a pit on the deepest level has nowhere to drop you."
        );
        assert_eq!(bench.draft.board.to_string(), "3-c3-pit3-open3");
        bench.undo();
        assert_eq!(bench.draft.board, Board::empty(Size::Short));
    }

    fn pits(bench: &Bench) -> String {
        (0..6).map(|face| if bench.draft.is_counted(Die::Pit, face) { 'P' } else { '.' }).collect()
    }

    #[test]
    fn a_tap_turns_one_face_and_only_the_last_stone_is_refused() {
        let mut bench = Bench::new(Some(Board::empty(Size::Short)), None);
        for (face, faces) in
            [(5, "PPP..P"), (0, ".PP..P"), (3, ".PPP.P"), (4, ".PPPPP"), (0, ".PPPPP")]
        {
            bench.turn_face(Die::Pit, face);
            assert_eq!(pits(&bench), faces);
            assert_eq!(usize::from(bench.draft.board.pit_faces()), faces.matches('P').count());
        }
        assert!(matches!(bench.outcome, Outcome::Refused(_)));
        bench.undo();
        assert_eq!(pits(&bench), ".PPP.P");
    }

    #[test]
    fn a_board_left_on_the_bench_is_there_again_or_one_undo_away() {
        let left = Draft::new(Board::empty(Size::Long), Some("Den".to_owned()));
        for asked_for in [None, Some(left.board.clone())] {
            assert_eq!(Bench::new(asked_for, Some(left.clone())).draft, left);
        }
        let mut bench = Bench::new(Some(Board::standard()), Some(left.clone()));
        assert_eq!(bench.draft, Draft::new(Board::standard(), None));
        bench.undo();
        assert_eq!(bench.draft, left);
    }
}
