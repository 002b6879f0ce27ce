//! Beats: the pieces that an event is shown, heard and told in.

use dungeon_art::dice::Face;
use dungeon_engine::{Party, Seat};

use crate::browser::sound::Sound;
use crate::widgets::{Icon, Picture};

/// An explanation of a rule, a space, a card or a player.
#[derive(Clone, PartialEq)]
pub struct Note {
    pub picture: Picture,
    /// A tip is shown once for each title.
    pub title: String,
    /// Line breaks are kept.
    pub text: String,
}

impl Note {
    pub fn new(picture: impl Into<Picture>, title: &str, text: &str) -> Self {
        Self { picture: picture.into(), title: title.to_owned(), text: text.to_owned() }
    }
}

/// How a pawn gets to a space.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gait {
    /// It is simply there.
    #[default]
    Still,
    Walk,
    Fall,
    Leap,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

/// Something worth a picture across the board.
#[derive(Clone, PartialEq)]
pub struct Moment {
    pub icon: Icon,
    pub title: String,
    pub tone: Tone,
}

/// What a beat puts on the screen.
#[derive(Clone, Default, PartialEq)]
pub enum Show {
    #[default]
    Nothing,
    /// The dice on the table now belong to an earlier turn.
    NewTurn,
    /// The first die of a roll.
    Die(Face),
    /// The second die of a pair.
    SecondDie(Face),
    Pawn(u16, Gait),
    Moment(Moment),
    /// Time for the board or the panel to animate the scene's event.
    Pause,
}

impl Show {
    /// How long it takes at normal speed, in milliseconds.
    pub fn duration(&self) -> u32 {
        match self {
            Self::Nothing | Self::NewTurn | Self::Pawn(_, Gait::Still) => 0,
            Self::Die(_) => 620,
            Self::SecondDie(_) | Self::Pause | Self::Pawn(_, Gait::Leap) => 520,
            Self::Pawn(_, Gait::Walk) => 170,
            Self::Pawn(_, Gait::Fall) => 650,
            Self::Moment(_) => 950,
        }
    }
}

/// One thing that happens to one seat. Build it through [`Script::beat`].
#[derive(Clone, Default)]
pub struct Beat {
    pub seat: Seat,
    pub show: Show,
    /// How much of the show's usual time is cut, in per cent.
    pub cut: u32,
    pub sound: Option<Sound>,
    /// What the seat does, without its name: "rolls 4". One step's clauses make one sentence.
    pub clause: String,
    /// A whole sentence, on a line of its own.
    pub sentence: String,
    /// The rule behind it: a tip the first time, and what its line of the log opens.
    pub note: Option<Note>,
    /// A column of the end screen's figures, and what to add to the seat's.
    pub tally: Option<(&'static str, u32)>,
}

impl Beat {
    pub fn show(&mut self, show: Show) -> &mut Self {
        self.sound = self.sound.or(match show {
            Show::Die(_) | Show::SecondDie(_) => Some(Sound::Dice),
            Show::Pawn(_, Gait::Walk) => Some(Sound::Step),
            Show::Pawn(_, Gait::Fall) => Some(Sound::Fall),
            _ => None,
        });
        self.show = show;
        self
    }

    pub fn moment(&mut self, icon: Icon, title: &str, tone: Tone) -> &mut Self {
        self.show(Show::Moment(Moment { icon, title: title.to_owned(), tone }))
    }

    pub fn sound(&mut self, sound: Sound) -> &mut Self {
        self.sound = Some(sound);
        self
    }

    pub fn does(&mut self, clause: &str) -> &mut Self {
        clause.clone_into(&mut self.clause);
        self
    }

    pub fn say(&mut self, sentence: &str) -> &mut Self {
        sentence.clone_into(&mut self.sentence);
        self
    }

    pub fn note(&mut self, note: Note) -> &mut Self {
        self.note = Some(note);
        self
    }

    pub fn tally(&mut self, column: &'static str, amount: u32) -> &mut Self {
        self.tally = Some((column, amount));
        self
    }
}

/// The beats of one step, in order.
pub struct Script<'a> {
    pub party: &'a Party,
    pub beats: Vec<Beat>,
}

impl<'a> Script<'a> {
    /// Adds an empty beat, for the caller to fill in.
    pub fn beat(&mut self, seat: Seat) -> &mut Beat {
        let index = self.beats.len();
        self.beats.push(Beat { seat, ..Beat::default() });
        &mut self.beats[index]
    }

    pub fn name(&self, seat: Seat) -> &'a str {
        &self.party.player(seat).name
    }
}
