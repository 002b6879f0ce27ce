//! A game's history as it lies on the table: put there beat by beat, skimmed, or at a jump.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use dungeon_art::dice::Face;
use dungeon_engine::{Party, Seat};

use super::narration::{Banner, Beat, Cue, Gait, Line};
use super::note::Note;
use super::standing::Standing;

/// The log keeps this many lines; the replay has the rest.
const LOG_LINES: usize = 150;
/// Enough steps to fill the log.
const LOG_STEPS: usize = 2 * LOG_LINES;

/// A position of either game.
pub trait AnyPosition: Any + Send + Sync {
    fn standings(&self) -> Vec<Standing>;
    /// All that the table can see of one seat, on one line.
    fn describe(&self, seat: Seat, name: &str) -> Note;
    fn win_chances(&self) -> Vec<f32>;
}

/// An event of either game.
pub type AnyEvent = Arc<dyn Any + Send + Sync>;

/// The game at rest between two steps.
pub struct Still {
    /// How many steps of the known history lead to it.
    pub count: usize,
    /// The same, with those that came before the known history.
    pub steps: usize,
    /// The seat in play, or the winner.
    pub turn: Seat,
    /// The round, in a daily.
    pub daily_round: u32,
    /// Who sat at the table then.
    pub party: Party,
    pub position: Box<dyn AnyPosition>,
}

/// A step of either game, ready to be shown.
pub struct Told {
    /// Each beat, with the event that it came from.
    pub beats: Vec<(Beat, AnyEvent)>,
    pub lines: Vec<Line>,
    pub after: Arc<Still>,
}

/// The known steps of a game.
pub trait History {
    /// The position after the first `count` of them.
    fn still(&self, count: usize) -> Arc<Still>;
    /// Narrates a stretch of them, which begins at `from` or later.
    fn narrate(&self, from: &Still, stretch: Range<usize>) -> Vec<Told>;
}

/// Where a pawn is, and how it got there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placing {
    pub space: u16,
    pub gait: Gait,
}

/// A die on the table. Its number tells one roll from the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub number: u32,
    pub face: Face,
}

/// A line of the log. No number is ever used twice.
#[derive(Clone)]
pub struct Entry {
    pub number: u32,
    /// How many steps came before the one that it tells of.
    step: usize,
    pub line: Arc<Line>,
}

/// How far the animation of the next step has come.
#[derive(Clone, Default)]
pub struct Animation {
    pub event: Option<AnyEvent>,
    pub banner: Option<Banner>,
    /// The pawns that have moved, in order.
    pub moves: Vec<(Seat, Placing)>,
}

#[derive(Clone)]
pub struct Playback {
    /// As of the last step that has been shown whole.
    pub still: Arc<Still>,
    pub animation: Animation,
    pub dice: Vec<Die>,
    /// The dice belong to an earlier turn.
    pub dice_are_spent: bool,
    pub log: Arc<VecDeque<Entry>>,
    /// The last number that a die or a line was given.
    number: u32,
}

impl Playback {
    /// Shows a game after the first `count` steps of its known history.
    pub fn new(game: &dyn History, count: usize) -> Self {
        let mut playback = Self {
            still: game.still(0),
            animation: Animation::default(),
            dice: Vec::new(),
            dice_are_spent: false,
            log: Arc::default(),
            number: 0,
        };
        playback.skim_to(game, count);
        playback
    }

    /// Goes on to the position after `count` steps with no animation, and gives the notes passed.
    pub fn skim_to(&mut self, game: &dyn History, count: usize) -> Vec<Note> {
        let first = self.still.count.max(count.saturating_sub(LOG_STEPS));
        let mut notes = Vec::new();
        self.rest_at(self.still.clone());
        for Told { beats, lines, after } in game.narrate(&self.still.clone(), first..count) {
            lines.into_iter().for_each(|line| self.tell(after.steps - 1, line));
            for (beat, _) in beats {
                self.lay_dice(&beat);
                notes.extend(beat.note);
            }
            self.still = after;
        }
        notes
    }

    /// Jumps to the position after `count` steps, with a new log that leads up to it.
    pub fn cut_to(&mut self, game: &dyn History, count: usize) {
        (self.still, self.log) = (game.still(0), Arc::default());
        self.dice.clear();
        self.skim_to(game, count);
    }

    /// Ends any animation. The log loses the lines of later steps: they were taken back, or cut off
    /// half told.
    pub fn rest_at(&mut self, still: Arc<Still>) {
        if self.log.back().is_some_and(|entry| entry.step >= still.steps) {
            Arc::make_mut(&mut self.log).retain(|entry| entry.step < still.steps);
        }
        (self.still, self.animation) = (still, Animation::default());
    }

    /// Shows one beat of the next step. One that is not animated leaves only its dice and its line.
    pub fn perform(&mut self, step: &Told, index: usize, is_animated: bool) {
        let (beat, event) = &step.beats[index];
        self.lay_dice(beat);
        if is_animated {
            let animation = &mut self.animation;
            (animation.event, animation.banner) = (Some(event.clone()), None);
            if let Cue::Banner(banner) = &beat.cue {
                animation.banner = Some(banner.clone());
            } else if let Cue::Pawn(space, gait) = beat.cue {
                animation.moves.push((beat.seat, Placing { space, gait }));
            }
        }
        if let Some(line) = step.lines.iter().find(|line| line.last_beat == index) {
            self.tell(self.still.steps, line.clone());
        }
    }

    fn tell(&mut self, step: usize, line: Line) {
        self.number += 1;
        let log = Arc::make_mut(&mut self.log);
        if log.len() == LOG_LINES {
            log.pop_front();
        }
        log.push_back(Entry { number: self.number, step, line: Arc::new(line) });
    }

    fn lay_dice(&mut self, beat: &Beat) {
        let (face, kept) = match beat.cue {
            Cue::NewTurn => return self.dice_are_spent = true,
            Cue::Die(face) => (face, 0),
            Cue::SecondDie(face) => (face, 1),
            Cue::Nothing | Cue::Pawn(..) | Cue::Banner(_) | Cue::Pause | Cue::Card => return,
        };
        self.number += 1;
        self.dice.truncate(kept);
        self.dice.push(Die { number: self.number, face });
        self.dice_are_spent = false;
    }
}
