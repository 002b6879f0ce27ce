//! What is on the screen. It trails the saved game while a step is being shown.

use std::rc::Rc;

use crate::prelude::*;
use dungeon_art::dice::Face;
use dungeon_engine::{Occasion, Party, Seat, Speed};

use super::requests::Requests;
use super::story::{self, Figures, Line};
use super::{Beat, Gait, Moment, Note, Prompt, Show, Standing};
use crate::memory::Settings;

/// The log keeps this many lines; the replay has the rest.
pub(super) const LOG_LINES: usize = 150;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Busy,
    /// A person must act.
    Waiting,
    Over,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Status {
    pub state: State,
    pub turn: Seat,
    pub steps: usize,
    pub winner: Option<Seat>,
    pub can_undo: bool,
    pub can_hint: bool,
}

/// The part of the screen that is the same for both games.
#[derive(Clone, Copy)]
pub struct Stage {
    pub party: StoredValue<Party>,
    pub settings: Settings,
    pub speed: RwSignal<Speed>,
    pub status: RwSignal<Status>,
    /// Empty unless a person must act.
    pub prompt: RwSignal<Prompt>,
    /// The step that a hint advises.
    pub hinted: RwSignal<String>,
    pub pawns: RwSignal<Vec<(u16, Gait)>>,
    /// Each die on the table, with a count that tells one roll from the next.
    pub dice: RwSignal<[Option<(u32, Face)>; 2]>,
    pub dice_are_spent: RwSignal<bool>,
    pub moment: RwSignal<Option<Moment>>,
    pub note: RwSignal<Option<Note>>,
    /// The latest lines, and the number of the first of them. No number is ever used twice.
    pub log: RwSignal<(usize, Vec<Line>)>,
    pub standings: RwSignal<Vec<Standing>>,
    /// Each seat's chance of winning, or empty with the meter off.
    pub chances: RwSignal<Vec<f32>>,
    pub figures: RwSignal<Figures>,
    /// `None` in a replay, where nothing can be played.
    pub requests: StoredValue<Option<Rc<dyn Requests>>>,
    describer: Callback<Seat, Note>,
    serial: StoredValue<u32>,
}

impl Stage {
    pub(super) fn new(party: Party, describer: Callback<Seat, Note>) -> Self {
        Self {
            speed: RwSignal::new(party.speed),
            party: StoredValue::new(party),
            settings: Settings::get(),
            status: RwSignal::default(),
            prompt: RwSignal::default(),
            hinted: RwSignal::default(),
            pawns: RwSignal::default(),
            dice: RwSignal::default(),
            dice_are_spent: RwSignal::default(),
            moment: RwSignal::default(),
            note: RwSignal::default(),
            log: RwSignal::default(),
            standings: RwSignal::default(),
            chances: RwSignal::default(),
            figures: RwSignal::default(),
            requests: StoredValue::new(None),
            describer,
            serial: StoredValue::new(0),
        }
    }

    /// Asks something of the game in play. In a replay it does nothing.
    pub fn request(self, ask: impl FnOnce(Rc<dyn Requests>)) {
        if let Some(requests) = self.requests.get_value() {
            ask(requests);
        }
    }

    /// Takes the step that a click on an element with this `data-action` stands for.
    pub fn press(self, action: &str, click: &web_sys::MouseEvent) {
        self.request(|game| game.take(action, click.detail() > 1));
    }

    pub fn explain(self, note: Note) {
        self.note.set(Some(note));
    }

    /// Shows a note the first time that it matters, unless another is being read.
    pub fn tip(self, note: &Note) {
        if self.note.with_untracked(Option::is_none) && self.settings.claim_tip(&note.title) {
            self.explain(note.clone());
        }
    }

    /// All that the table can see of a seat.
    pub fn describe(self, seat: Seat) -> Note {
        self.describer.run(seat)
    }

    pub fn name(self, seat: Seat) -> String {
        self.party.with_value(|party| party.player(seat).name.clone())
    }

    pub fn occasion(self) -> Occasion {
        self.party.with_value(|party| party.occasion)
    }

    pub fn token(self, seat: Seat) -> u8 {
        self.party.with_value(|party| party.player(seat).token)
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        (0..self.party.with_value(|party| party.players.len() as u8)).map(Seat)
    }

    /// Starts one beat's animation and sound.
    pub(super) fn perform(self, beat: &Beat) {
        self.lay_dice(beat);
        self.moment.change_to(match &beat.show {
            Show::Moment(moment) => Some(moment.clone()),
            _ => None,
        });
        if let Show::Pawn(space, gait) = beat.show {
            self.pawns.update(|pawns| pawns[beat.seat.index()] = (space, gait));
        }
        if let Some(sound) = beat.sound.filter(|_| self.settings.sound.is_on()) {
            sound.play();
        }
        if let Some(note) = &beat.note {
            self.tip(note);
        }
    }

    /// Leaves a step's dice and lines on the stage, with no animation.
    pub(super) fn skim(self, beats: &[Beat]) {
        beats.iter().for_each(|beat| self.lay_dice(beat));
        for (_, line) in self.lines(beats) {
            self.tell(line);
        }
    }

    pub(super) fn lines(self, beats: &[Beat]) -> Vec<(usize, Line)> {
        self.party.with_value(|party| story::lines(beats, party))
    }

    pub(super) fn tell(self, line: Line) {
        self.log.update(|(first, lines)| {
            if lines.len() == LOG_LINES {
                lines.remove(0);
                *first += 1;
            }
            lines.push(line);
        });
    }

    pub(super) fn lay_dice(self, beat: &Beat) {
        match beat.show {
            Show::NewTurn => self.dice_are_spent.change_to(true),
            Show::Die(face) => {
                self.dice.set([Some((self.next_serial(), face)), None]);
                self.dice_are_spent.change_to(false);
            }
            Show::SecondDie(face) => {
                self.dice.update(|dice| dice[1] = Some((self.next_serial(), face)));
            }
            _ => {}
        }
    }

    fn next_serial(self) -> u32 {
        self.serial.update_value(|serial| *serial += 1);
        self.serial.get_value()
    }
}
