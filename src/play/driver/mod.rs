//! Every decision about a game in play: whose step is next, what a press does, and what is shown.
//! It has no browser, signal or clock. The runner tells it how things stand, and does its tasks.

mod copies;
mod hand;
mod picks;
#[cfg(test)]
mod tests;
mod watching;

use std::any::Any;
use std::sync::Arc;

use dungeon_engine::{Actor, Cause, Game, Player, Random, Refusal, Seat};

pub use copies::{Meeting, Stored};
pub use hand::HandPace;

use super::action::{Action, Aid};
use super::any_game::{AnyGame, Asked, Input, with_record};
use super::elsewhere;
use super::note::Note;
use super::phase::{Phase, Showing, Spotlight};
use super::playback::{Playback, Told};
use super::question::{Hint, Question};
use super::table::pace_of;
use crate::memory;
use crate::memory::settings::BotPace;
use hand::Waits;
use picks::LastPress;

/// How long the bots of a full round seem to think, in all, at normal speed, in milliseconds.
const BOT_PAUSES: u32 = 1_800;

/// How things stand outside the game.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// Nothing is animated: at instant speed, or while skipping ahead.
    pub is_instant: bool,
    /// A dialog covers the board.
    pub is_covered: bool,
    pub bot_pace: BotPace,
    pub is_live: bool,
    pub hand: Option<HandPace>,
    /// The seat that must act is another device's, at a live table.
    pub is_elsewhere: bool,
}

/// Where the next step comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// A person at this device.
    Person,
    /// A bot, a card, or a die that needs no press.
    Automatic,
    Elsewhere,
    Nobody,
}

/// What the runner is to do.
pub enum Task {
    /// Takes an automatic step.
    Decide,
    /// Nothing is shown or spoken where the player cannot follow it.
    AwaitUncovering,
    /// Waits so many milliseconds: for a shared screen, or while a bot seems to think and the move
    /// before can be taken back.
    Pause(u32),
    Perform(Told),
    /// Shows all that is unseen at once, and settles.
    Settle,
}

/// What the world outside has yet to hear of.
#[derive(Default)]
pub struct Arrears {
    pub is_unsaved: bool,
    /// Another seat must act, so a live table needs the steps.
    pub has_turn_passed: bool,
    /// The ending was taken back, and its results must be too.
    pub has_reopened: bool,
}

pub struct Driver {
    pub game: Box<dyn AnyGame>,
    pub arrears: Arrears,
    phase: Phase,
    playback: Playback,
    /// The game's intents as of the last pick or question, so that they trail as the position does.
    intents: Arc<dyn Any + Send + Sync>,
    hint: Option<Hint>,
    looker: Option<Seat>,
    last_press: LastPress,
    /// The seat that the screen had come to at the last task of this run.
    last_seat: Option<Seat>,
    waits: Waits,
    revision: u32,
}

impl Driver {
    /// Begins with what follows the first `seen` steps of the known history.
    pub fn new(game: Box<dyn AnyGame>, seen: usize) -> Self {
        let intents = game.facts().intents;
        Self {
            playback: Playback::new(&*game, seen),
            game,
            arrears: Arrears::default(),
            phase: Phase::Playing,
            intents,
            hint: None,
            looker: None,
            last_press: LastPress::default(),
            last_seat: None,
            waits: Waits::default(),
            revision: 0,
        }
    }

    /// At a live table, `held` are this device's seats.
    pub fn showing(&self, held: Option<Vec<Seat>>) -> Showing {
        let facts = self.game.facts();
        let held = held.unwrap_or_else(|| with_record!(self.game, |it| elsewhere::seats_here(it)));
        let is_replay = matches!(self.phase, Phase::Replay(_));
        let party = if is_replay { &self.playback.still.party } else { facts.party };
        Showing {
            phase: self.phase.clone(),
            playback: self.playback.clone(),
            id: facts.id,
            party: party.clone(),
            series: match &self.phase {
                Phase::Over(ending) => ending.evening.as_ref().map(|evening| evening.series),
                _ => with_record!(self.game, |record| record.series_before()),
            },
            picks: match &self.phase {
                Phase::Over(_) => with_record!(self.game, |record| memory::picks::of(record)),
                _ => Vec::new(),
            },
            characters: self.game.characters(party),
            looker: self.looker.filter(|&seat| party.is_person(seat) && held.contains(&seat)),
            held,
            can_undo: self.can_undo(),
            intents: self.intents.clone(),
            revision: self.revision,
        }
    }

    /// Shows the table as it was after `count` known steps.
    pub fn replay(&mut self, count: usize, moment: Option<Spotlight>) -> Showing {
        // Going on adds to the log, so that a screen reader hears only what is new.
        match count >= self.playback.still.count {
            true => _ = self.playback.skim_to(&*self.game, count),
            false => self.playback.cut_to(&*self.game, count),
        }
        self.phase = Phase::Replay(moment);
        self.showing(None)
    }

    pub fn next(&self, around: Surroundings) -> Next {
        let facts = self.game.facts();
        let is_pressed = facts.party.own_dice || facts.waits_for_roll;
        match facts.actor {
            Actor::Nobody => Next::Nobody,
            _ if around.is_elsewhere => Next::Elsewhere,
            Actor::Seat(seat) if facts.party.is_person(seat) => Next::Person,
            Actor::Die(seat) if facts.party.is_person(seat) && is_pressed => Next::Person,
            Actor::Seat(_) | Actor::Die(_) | Actor::Card(_) => Next::Automatic,
        }
    }

    pub fn has_unseen_steps(&self) -> bool {
        self.playback.still.count < self.game.facts().known
    }

    /// A link that is made while bots have steps to take would fork the game, since both devices
    /// would roll for them.
    pub fn would_fork(&self, around: Surroundings) -> bool {
        self.next(around) == Next::Automatic && self.game.facts().party.people() > 0
    }

    /// Whether the next step is taken before those behind it are shown: a link may be wanted, or a
    /// shared screen shows them.
    pub fn plays_ahead(&self, around: Surroundings) -> bool {
        let has_company = self.game.facts().party.people() > 1 || around.hand.is_some();
        self.would_fork(around) && (has_company || around.is_covered)
    }

    /// Begins a run, which drops any step that was half shown. Says whether it has tasks to do
    /// before it settles.
    pub fn begin(&mut self, around: Surroundings) -> bool {
        (self.phase, self.hint, self.last_seat) = (Phase::Playing, None, None);
        self.waits = Waits::default();
        self.playback.rest_at(self.playback.still.clone());
        self.has_unseen_steps() || self.next(around) == Next::Automatic
    }

    pub fn task(&mut self, around: Surroundings) -> Task {
        let seats = self.game.facts().party.players.len() as u32;
        if self.plays_ahead(around) {
            Task::Decide
        } else if around.is_covered {
            Task::AwaitUncovering
        } else if let Some(task) = self.cut_short(around) {
            task
        } else if !around.is_instant && self.bot_comes_into_play(around) {
            Task::Pause(BOT_PAUSES / seats.max(4))
        } else if !around.is_instant && self.has_unseen_steps() {
            let still = &self.playback.still;
            let step = self.game.narrate(still, still.count..still.count + 1).remove(0);
            self.perform_after_screen(step, around)
        } else if self.next(around) == Next::Automatic {
            Task::Decide
        } else {
            Task::Settle
        }
    }

    /// Whether the screen has just come to a bot's turn, and should wait there. A bot that is cut
    /// short waits only while a person may take back the move before.
    fn bot_comes_into_play(&mut self, around: Surroundings) -> bool {
        let (facts, seat) = (self.game.facts(), self.playback.still.turn);
        let before = self.last_seat.replace(seat);
        let is_bot = |seat| !facts.party.is_person(seat);
        let is_over = facts.actor == Actor::Nobody && !self.has_unseen_steps();
        let may_undo = !before.is_some_and(is_bot) && facts.can_undo;
        let waits = may_undo || pace_of(seat, facts.party, around.bot_pace) == BotPace::Full;
        before != Some(seat) && is_bot(seat) && waits && !is_over
    }

    /// Shows one beat of a step, and gives its milliseconds at normal speed unless it is only told.
    pub fn perform(&mut self, step: &Told, index: usize, around: Surroundings) -> Option<u32> {
        let beat = &step.beats[index].0;
        let millis = match pace_of(beat.seat, self.game.facts().party, around.bot_pace) {
            _ if around.is_instant => None,
            BotPace::Full => Some(beat.duration()),
            BotPace::Brief => (beat.brief != Some(0)).then(|| beat.brief_duration()),
            BotPace::Skipped => None,
        };
        self.playback.perform(step, index, millis.is_some());
        millis
    }

    /// Ends a step whose beats have all been shown.
    pub fn finish(&mut self, step: Told) {
        self.playback.rest_at(step.after);
    }

    /// Shows all that is unseen at once, and gives the notes that were passed.
    pub fn skim(&mut self) -> Vec<Note> {
        self.playback.skim_to(&*self.game, self.game.facts().known)
    }

    /// Shows the question or the ending, unless a standing order has an answer for the runner to
    /// [`Driver::take`].
    pub fn settle(&mut self, around: Surroundings) -> Option<Action> {
        let mut ordered = None;
        self.waits = Waits::default();
        self.phase = match self.next(around) {
            Next::Nobody => Phase::Over(Arc::new(self.game.ending())),
            Next::Elsewhere => Phase::Elsewhere,
            Next::Automatic => Phase::Playing,
            Next::Person => match self.game.ask(self.hint.as_ref()) {
                Asked::Question(question) => {
                    let awaits_link = !around.is_live && self.awaits_link();
                    Phase::Asking(Arc::new(Question { awaits_link, ..question }))
                }
                Asked::Ordered(action) => {
                    (ordered, self.hint, self.last_seat) = (Some(action), None, None);
                    Phase::Playing
                }
            },
        };
        self.intents = self.game.facts().intents;
        ordered
    }

    fn awaits_link(&self) -> bool {
        let away = with_record!(self.game, |record| elsewhere::seats(record));
        self.game.facts().actor.seat().is_some_and(|seat| away.contains(&seat))
    }

    /// Every change to the history comes in here. The screen catches up in the next run.
    pub fn accept(&mut self, input: Input) -> Result<(), Refusal> {
        let (before, is_step) = (self.game.facts().actor, matches!(input, Input::Step(_)));
        let (is_undo, known) = (matches!(input, Input::Undo), self.game.facts().known);
        let (is_copy, steps) = (matches!(input, Input::Copy(_)), self.game.facts().steps);
        let kept = self.game.accept(input)?;
        // Someone who has played on in another tab, or on another device, has left their plan here.
        if let Some(seat) = before.seat().filter(|_| is_copy && self.game.facts().steps > steps) {
            self.game.pick(&Question::default(), Aid::GiveUp(seat).into());
        }
        self.note_change();
        self.arrears.has_turn_passed |= is_step && self.game.facts().actor.seat() != before.seat();
        self.arrears.has_reopened |= is_undo && before == Actor::Nobody;
        if kept.is_none_or(|count| count < known) {
            self.looker = None;
        }
        match kept {
            _ if is_step => return Ok(()),
            Some(count) => self.rewind_to(count),
            None => self.playback.cut_to(&*self.game, self.game.facts().known),
        }
        self.intents = self.game.facts().intents;
        Ok(())
    }

    /// Takes an automatic step. The game must go on, so if it is refused, any legal one is taken.
    pub fn accept_automatic(&mut self, action: Action, entropy: u64) -> Result<(), Refusal> {
        self.accept(Input::Step(action)).inspect_err(|_| {
            let any = with_record!(self.game, |record| {
                let (game, mut random) = (&**record.game(), Random::new(entropy));
                game.random_step(record.position(), &mut random).map(Action::from)
            });
            any.into_iter().for_each(|action| _ = self.accept(Input::Step(action)));
        })
    }

    /// Goes back to no later than `count` steps, at the table as it now is.
    fn rewind_to(&mut self, count: usize) {
        self.playback.rest_at(self.game.still(count.min(self.playback.still.count)));
    }

    /// While someone is reading a look that ended their turn, the last move is not theirs.
    fn can_undo(&self) -> bool {
        self.game.facts().can_undo && self.looker.is_none()
    }

    /// Takes back a person's last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.accept(Input::Undo).is_ok()
    }

    /// Gives a seat to another player, or renames it.
    pub fn reseat(&mut self, seat: Seat, player: Player) -> Result<(), Cause> {
        let is_bot = player.bot.is_some();
        with_record!(self.game, |mut record| {
            record.change_seat(seat, player)?;
            if is_bot {
                elsewhere::set(record, seat, false);
            }
        });
        self.note_change();
        self.rewind_to(usize::MAX);
        Ok(())
    }

    /// Notes that the game has changed, and must be saved.
    pub fn note_change(&mut self) {
        self.arrears.is_unsaved = true;
        self.revision += 1;
    }
}
