//! The few ways in which the shared screens differ from one game to the other.

pub struct Manner {
    /// Undo is offered even where the app rolls the dice.
    pub has_undo: bool,
    /// Dice are rolled two at a time.
    pub rolls_pairs: bool,
    /// Each token wears a character of its player's choosing, and so do the buttons in their turn.
    pub has_characters: bool,
    /// A player is shown on a sheet of the game's own, and not in a note.
    pub has_sheets: bool,
    /// The board takes whatever height the controls leave, so they keep theirs between questions.
    pub has_fluid_board: bool,
    /// The menu lets newcomers join until the table has this many seats.
    pub open_seats: u8,
}
