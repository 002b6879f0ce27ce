//! Beats: the pieces that an event is shown, heard and told in.

use dungeon_art::dice::Face;
use dungeon_engine::Seat;

use crate::browser::sound::Sound;
use crate::play::note::Note;
use crate::text::Phrase;
use crate::widgets::Icon;

/// The share of its time that a beat usually keeps when bots are shown briefly.
const BRIEF_PERCENT: u32 = 50;

/// How a pawn gets to a space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Gait {
    /// It is simply there.
    #[default]
    Still,
    Walk,
    /// One space of the Race, with its count if it is a pip of the die.
    Hop(Option<u8>),
    Fall,
    Leap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

/// A picture and a word or two across the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub icon: Icon,
    pub title: Phrase,
    pub tone: Tone,
}

/// What a beat puts on the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Cue {
    #[default]
    Nothing,
    /// The dice on the table now belong to an earlier turn.
    NewTurn,
    /// The first die of a roll.
    Die(Face),
    /// The second die of a pair.
    SecondDie(Face),
    Pawn(u16, Gait),
    Banner(Banner),
    /// Time for the board or the panel to animate the event.
    Pause,
    /// Time to read a card that the board shows for the event.
    Card,
}

/// What a beat adds to the summary of a round.
#[derive(Clone, Debug)]
pub enum Gist {
    /// A turn in which there may be nothing more to tell.
    Moved,
    /// What the seat did, without its name: "killed the Ogre".
    News(Phrase),
    /// Gold gained, or lost.
    Gold(i32),
}

/// One thing that happens to one seat.
#[derive(Clone, Debug, Default)]
pub struct Beat {
    pub seat: Seat,
    pub cue: Cue,
    /// How much of the cue's usual time is cut, in per cent.
    pub cut: u32,
    /// Its milliseconds when bots are shown briefly, if not the usual share. 0 leaves it out.
    pub brief: Option<u32>,
    pub gist: Option<Gist>,
    pub sound: Option<Sound>,
    /// What the seat does, without its name: "rolls 4". One step's clauses make one sentence.
    pub clause: Option<Phrase>,
    /// A whole sentence, on a line of its own.
    pub sentence: Option<Phrase>,
    /// The rule behind it: a tip the first time, and what its line of the log opens.
    pub note: Option<Note>,
    /// The message that names one of the end screen's figures, and what to add to the seat's.
    pub tally: Option<(&'static str, u32)>,
}

impl Beat {
    /// How long it takes at normal speed, in milliseconds.
    pub fn duration(&self) -> u32 {
        let usual = match self.cue {
            Cue::Nothing | Cue::NewTurn | Cue::Pawn(_, Gait::Still) => 0,
            Cue::Die(_) => 620,
            Cue::SecondDie(_) | Cue::Pause | Cue::Pawn(_, Gait::Leap) => 520,
            Cue::Pawn(_, Gait::Walk) => 170,
            Cue::Pawn(_, Gait::Hop(_)) => 260,
            Cue::Pawn(_, Gait::Fall) => 650,
            Cue::Card => 780,
            Cue::Banner(_) => 950,
        };
        usual * (100 - self.cut) / 100
    }

    /// How long it takes when bots are shown briefly.
    pub fn brief_duration(&self) -> u32 {
        self.brief.unwrap_or(self.duration() * BRIEF_PERCENT / 100)
    }

    /// The number that is said as a token hops.
    pub fn count(&self) -> Option<u8> {
        if let Cue::Pawn(_, Gait::Hop(count)) = self.cue { count } else { None }
    }

    pub fn gist(&mut self, gist: Gist) -> &mut Self {
        self.gist = Some(gist);
        self
    }

    pub fn show(&mut self, cue: Cue) -> &mut Self {
        self.sound = self.sound.or(match cue {
            Cue::Die(_) | Cue::SecondDie(_) => Some(Sound::Dice),
            Cue::Pawn(_, Gait::Walk | Gait::Hop(_)) => Some(Sound::Step),
            Cue::Pawn(_, Gait::Fall) => Some(Sound::Fall),
            _ => None,
        });
        self.cue = cue;
        self
    }

    pub fn banner(&mut self, icon: Icon, title: Phrase, tone: Tone) -> &mut Self {
        self.show(Cue::Banner(Banner { icon, title, tone }))
    }

    pub fn sound(&mut self, sound: Sound) -> &mut Self {
        self.sound = Some(sound);
        self
    }

    pub fn does(&mut self, clause: Phrase) -> &mut Self {
        self.clause = Some(clause);
        self
    }

    pub fn say(&mut self, sentence: Phrase) -> &mut Self {
        self.sentence = Some(sentence);
        self
    }

    pub fn note(&mut self, note: Note) -> &mut Self {
        self.note = Some(note);
        self
    }

    pub fn tally(&mut self, figure: &'static str, amount: u32) -> &mut Self {
        self.tally = Some((figure, amount));
        self
    }
}
