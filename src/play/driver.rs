//! Plays a game on: takes each step, saves it, and only then shows it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use dungeon_engine::{Actor, Advice, Record, Skill};
use leptos::task::spawn_local;

use super::pace::{Cancelled, Pace, Run};
use super::stage::State;
use super::story::Passage;
use super::{Presenter, Prompt, Scene, controls, ending};
use crate::alerts::Alerts;
use crate::browser::entropy;
use crate::memory::{saves, storage};

/// How long the bots of a full round seem to think, in all, at normal speed, in milliseconds.
const BOT_PAUSES: u32 = 1_800;
/// Each step of a batch holds a position, and wasm memory never shrinks.
const LONGEST_BATCH: usize = 32;
/// A tab that follows another takes over its bots after this silence, in milliseconds.
const FOLLOWER_PATIENCE: u32 = 6_000;

/// What a run does before it lets dice and bots play on.
pub enum Opening<G: Presenter> {
    Resume,
    Step(G::Step),
    /// Shows the known history again from this step.
    Watch(usize),
    /// Leaves dice and bots to the tab that saved last.
    Follow,
}

pub struct Driver<G: Presenter> {
    pub scene: Scene<G>,
    pub record: RefCell<Record<G>>,
    pub pace: Pace,
    pub alerts: Alerts,
    /// When the last press was accepted.
    pub pressed_at: Cell<f64>,
    /// What storage held when this tab last read or wrote the game.
    pub stored: RefCell<Option<String>>,
    /// Steps taken at instant speed, which are saved and shown a batch at a time.
    batch: RefCell<Vec<Passage<G>>>,
}

impl<G: Presenter> Driver<G> {
    pub fn new(record: Record<G>, scene: Scene<G>) -> Rc<Self> {
        Rc::new(Self {
            scene,
            stored: RefCell::new(storage::stored(&saves::key(record.id()))),
            record: RefCell::new(record),
            pace: Pace::new(scene.stage),
            alerts: Alerts::get(),
            pressed_at: Cell::new(f64::MIN),
            batch: RefCell::default(),
        })
    }

    /// Cancels whatever is running, and plays on until a person must act.
    pub fn start(self: Rc<Self>, opening: Opening<G>) {
        let run = self.pace.begin();
        if matches!(opening, Opening::Resume | Opening::Follow) && self.settle() {
            return;
        }
        self.ask(State::Busy, Prompt::default(), Vec::new());
        spawn_local(async move {
            if self.run(run, opening).await.is_err() && self.pace.check(run).is_ok() {
                self.start(Opening::Follow);
            }
        });
    }

    async fn run(&self, run: Run, opening: Opening<G>) -> Result<(), Cancelled> {
        self.pace.check(run)?;
        match opening {
            Opening::Resume => {}
            Opening::Step(step) => self.play(run, step).await?,
            Opening::Watch(first) => self.watch(run, first).await?,
            Opening::Follow => self.pace.sleep(run, FOLLOWER_PATIENCE).await?,
        }
        let mut last_seat = None;
        while !self.needs_person() {
            let actor = self.record.borrow().actor();
            let Some(seat) = actor.seat() else { break };
            let bot = self.record.borrow().party().player(seat).bot;
            if bot.is_some() && last_seat.replace(seat) != Some(seat) {
                let seats = u32::from(self.scene.game().seat_count());
                self.pace.pause(run, BOT_PAUSES / seats.max(4)).await?;
            }
            let step = match (actor, bot) {
                (Actor::Seat(_), Some(skill)) => self.think(run, skill).await?.step,
                _ => self.chance(),
            };
            self.play(run, step).await?;
        }
        self.flush();
        self.settle();
        Ok(())
    }

    pub fn chance(&self) -> G::Step {
        let record = self.record.borrow();
        let step = G::staged_chance(&record).or_else(|| record.chance(entropy()));
        step.unwrap_or_else(|| unreachable!("no die or card is asked for"))
    }

    /// Runs a bot's search in slices, so that the page stays alive.
    pub async fn think(
        &self,
        run: Run,
        skill: Skill,
    ) -> Result<Advice<G::Step, G::Reason>, Cancelled> {
        let game = self.scene.game();
        let mut search = self.record.borrow().search(skill, entropy());
        loop {
            if let Some(advice) = game.advance(&mut search) {
                return Ok(advice);
            }
            self.breathe(run).await?;
        }
    }

    /// Takes a step. If another tab has played first, takes that tab's game instead, and fails.
    async fn play(&self, run: Run, step: G::Step) -> Result<(), Cancelled> {
        if self.batch.borrow().is_empty() && self.catch_up_with_other_tabs() {
            return Err(Cancelled);
        }
        let passage = {
            let mut record = self.record.borrow_mut();
            let mut events = Vec::new();
            if let Err(refusal) = record.play(step, &mut events) {
                unreachable!("the step {step} was offered and then refused: {refusal}");
            }
            Passage::of(&record, &events, *record.position())
        };
        if self.pace.is_instant() {
            self.batch.borrow_mut().push(passage);
            return self.breathe(run).await;
        }
        self.save();
        let steps = self.record.borrow().step_count();
        // A press is answered in a frame of its own, before its step is animated.
        self.pace.draw(run).await?;
        self.perform(run, &passage, steps).await
    }

    async fn watch(&self, run: Run, first: usize) -> Result<(), Cancelled> {
        let (passages, last_step) = {
            let record = self.record.borrow();
            let unseen = Passage::of_history(&record, first..record.steps().len());
            (unseen.collect::<Vec<_>>(), record.step_count())
        };
        for (index, passage) in passages.iter().enumerate() {
            self.perform(run, passage, last_step + index + 1 - passages.len()).await?;
        }
        Ok(())
    }

    async fn perform(&self, run: Run, passage: &Passage<G>, steps: usize) -> Result<(), Cancelled> {
        let stage = self.scene.stage;
        let mut lines = stage.lines(&passage.beats).into_iter().peekable();
        for (index, beat) in passage.beats.iter().enumerate() {
            if self.pace.is_instant() {
                stage.lay_dice(beat);
            } else {
                self.scene.event.change_to(Some(passage.events[index]));
                stage.perform(beat);
            }
            if let Some((_, line)) = lines.next_if(|(last_beat, _)| *last_beat == index) {
                stage.tell(line);
            }
            self.pace.pause(run, beat.show.duration() * (100 - beat.cut) / 100).await?;
        }
        self.scene.show(&passage.after, steps);
        Ok(())
    }

    async fn breathe(&self, run: Run) -> Result<(), Cancelled> {
        let is_spent = self.pace.is_slice_spent();
        if is_spent || self.batch.borrow().len() == LONGEST_BATCH {
            self.flush();
        }
        if is_spent {
            self.pace.sleep(run, 0).await?;
        }
        Ok(())
    }

    /// Saves the batch, then shows it.
    fn flush(&self) {
        let batch = self.batch.take();
        let Some(last) = batch.last() else { return };
        self.save();
        for passage in &batch {
            self.scene.stage.skim(&passage.beats);
            let notes = passage.beats.iter().filter_map(|beat| beat.note.as_ref());
            notes.for_each(|note| self.scene.stage.tip(note));
        }
        self.scene.show(&last.after, self.record.borrow().step_count());
    }

    pub fn save(&self) {
        let mut record = self.record.borrow_mut();
        if let Some(text) = saves::store(&mut record, self.alerts) {
            self.stored.replace(Some(text));
        }
        self.scene.stage.status.update(|status| status.can_undo = record.can_undo());
    }

    fn needs_person(&self) -> bool {
        let record = self.record.borrow();
        let party = record.party();
        match record.actor() {
            Actor::Seat(seat) => party.is_person(seat),
            Actor::Die(seat) => {
                party.is_person(seat)
                    && (party.own_dice || record.game().waits_for_roll(record.position()))
            }
            Actor::Card(_) | Actor::Nobody => false,
        }
    }

    /// Shows the question or the ending, if the game has come to either.
    fn settle(&self) -> bool {
        let record = self.record.borrow();
        if record.actor() == Actor::Nobody {
            ending::conclude(&record, self.scene.stage);
            self.ask(State::Over, Prompt::default(), Vec::new());
        } else if self.needs_person() {
            let (prompt, choices) = controls::question(&record);
            self.ask(State::Waiting, prompt, choices);
        } else {
            return false;
        }
        true
    }

    fn ask(&self, state: State, prompt: Prompt, choices: Vec<G::Step>) {
        let (record, stage) = (self.record.borrow(), self.scene.stage);
        stage.status.update(|status| {
            status.state = state;
            status.winner =
                record.game().winner(record.position()).filter(|_| state == State::Over);
            status.can_undo = record.can_undo();
            status.can_hint = choices.len() > 1;
        });
        stage.prompt.set(prompt);
        stage.hinted.change_to(String::new());
        self.scene.choices.change_to(choices);
    }
}
