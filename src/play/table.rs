//! What is on the screen in either game. It trails the saved game while a step is being shown.

use std::collections::VecDeque;
use std::sync::Arc;

use dungeon_art::dice::Face;
use dungeon_engine::{Game, Occasion, Party, Player, Record, Seat, Skill, Speed};
use leptos::prelude::*;

use super::action::Action;
use super::award::Award;
use super::narration::{Banner, Figures, Gait, Line};
use super::note::Note;
use super::question::Question;
use super::solo::Scored;
use super::standing::{Chip, Standing};
use super::unaided::is_unaided;
use crate::live::Live;
use crate::memory::dailies::Score;
use crate::memory::settings::BotPace;
use crate::memory::{Settings, saves};
use crate::route::Kind;
use crate::text;
use crate::widgets::Character;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum State {
    #[default]
    Busy,
    /// A person must act.
    Waiting,
    Over,
}

/// What the screen may ask of the driver.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Takes a step, if a person may take it now.
    Take {
        action: Action,
        is_repeated_click: bool,
    },
    /// Skips ahead to the next question.
    Hurry,
    Undo,
    Hint,
    SetSpeed(Speed),
    /// Gives a seat's token another character.
    Wear(Seat, Character),
    /// Starts another game at the same table.
    Rematch,
    Export,
    /// The game is about to be sent to the next person.
    HandOver,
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
    pub step: usize,
    pub line: Arc<Line>,
}

/// How the screen reaches the driver.
#[derive(Clone, Copy)]
pub struct Connection {
    pub command: Callback<Command>,
    pub reseat: Callback<(Seat, Player)>,
    /// A link to the game of at most about so many characters, unless it would fork the game.
    pub link: Callback<usize, Option<String>>,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub kind: Kind,
    /// Advice is given only by a hint, which is counted.
    pub is_unaided: bool,
    /// The id of the saved game.
    pub id: RwSignal<u64>,
    /// The id that its results are kept under, which a copy shares with its original.
    pub first_id: u64,
    pub party: RwSignal<Party>,
    /// By seat. Empty in the Crawl, whose tokens wear their classes.
    pub characters: RwSignal<Vec<Character>>,
    pub settings: Settings,
    pub speed: RwSignal<Speed>,
    pub state: RwSignal<State>,
    /// The seat in play, or the winner.
    pub turn: RwSignal<Seat>,
    /// How many steps have been shown.
    pub steps: RwSignal<usize>,
    /// Fires whenever the game is saved, which may be ahead of what is shown.
    pub saved: Trigger,
    /// How many moves have been taken back. One that was still being shown leaves `steps` as it was.
    pub undos: RwSignal<u32>,
    pub can_undo: RwSignal<bool>,
    pub can_hint: RwSignal<bool>,
    /// Empty unless a person must act.
    pub question: RwSignal<Question>,
    /// The step that a hint advises.
    pub hinted: RwSignal<Option<Action>>,
    /// By seat.
    pub pawns: RwSignal<Vec<Placing>>,
    pub dice: RwSignal<Vec<Die>>,
    /// The dice belong to an earlier turn.
    pub dice_are_spent: RwSignal<bool>,
    /// The board is showing the dice, so the controls do not.
    pub dice_are_on_board: RwSignal<bool>,
    /// The player whose sheet is open.
    pub inspected: RwSignal<Option<Seat>>,
    pub banner: RwSignal<Option<Banner>>,
    pub note: RwSignal<Option<Note>>,
    pub log: RwSignal<VecDeque<Entry>>,
    pub standings: RwSignal<Vec<Standing>>,
    /// Each seat's chance of winning, or empty with the meter off.
    pub chances: RwSignal<Vec<f32>>,
    pub figures: RwSignal<Figures>,
    /// What the winner carries out.
    pub haul: RwSignal<Vec<Chip>>,
    /// The person in play is at another device, and is waiting for a link.
    pub awaits_link: RwSignal<bool>,
    /// By seat, once the game is over.
    pub awards: RwSignal<Vec<Award>>,
    /// Once a daily dungeon is over. Par follows when it has been played.
    pub(super) score: RwSignal<Option<Score>>,
    pub(super) par: RwSignal<Option<Score>>,
    /// How many hints were taken, in a game that counts them.
    pub(super) hints: RwSignal<Option<u32>>,
    /// Why nobody has won, once a solo game is lost.
    pub(super) defeat: RwSignal<Option<Note>>,
    /// Once a game against the clock or the pursuer is over.
    pub(super) scored: RwSignal<Option<Scored>>,
    /// The table on the relays, if friends play from other devices.
    pub(super) live: Option<Live>,
    /// All has been shown, and another device must act.
    pub(super) awaits_friend: RwSignal<bool>,
    /// `None` in a replay, where nothing can be played.
    pub(super) driver: StoredValue<Option<Connection>>,
    listener: StoredValue<Option<Callback<Action>>>,
    describer: Callback<(Seat, String), Note>,
    numbers: StoredValue<u32>,
}

impl Table {
    pub(super) fn new<G: Game>(
        record: &Record<G>,
        describer: Callback<(Seat, String), Note>,
    ) -> Self {
        let party = record.party().clone();
        Self {
            kind: Kind::of::<G>(),
            is_unaided: is_unaided(record),
            id: RwSignal::new(record.id()),
            first_id: saves::first_id(record),
            speed: RwSignal::new(party.speed),
            party: RwSignal::new(party),
            characters: RwSignal::default(),
            settings: Settings::get(),
            state: RwSignal::default(),
            turn: RwSignal::default(),
            steps: RwSignal::default(),
            saved: Trigger::new(),
            undos: RwSignal::default(),
            can_undo: RwSignal::default(),
            can_hint: RwSignal::default(),
            question: RwSignal::default(),
            hinted: RwSignal::default(),
            pawns: RwSignal::default(),
            dice: RwSignal::default(),
            dice_are_spent: RwSignal::default(),
            dice_are_on_board: RwSignal::default(),
            inspected: RwSignal::default(),
            banner: RwSignal::default(),
            note: RwSignal::default(),
            log: RwSignal::default(),
            standings: RwSignal::default(),
            chances: RwSignal::default(),
            figures: RwSignal::default(),
            haul: RwSignal::default(),
            awaits_link: RwSignal::default(),
            awards: RwSignal::default(),
            score: RwSignal::default(),
            par: RwSignal::default(),
            hints: RwSignal::default(),
            defeat: RwSignal::default(),
            scored: RwSignal::default(),
            live: None,
            awaits_friend: RwSignal::default(),
            driver: StoredValue::new(None),
            listener: StoredValue::new(None),
            describer,
            numbers: StoredValue::new(0),
        }
    }

    /// Asks something of the game in play. In a replay it does nothing.
    pub fn command(self, command: Command) {
        if let (Command::Take { action, .. }, Some(listener)) = (command, self.listener.get_value())
        {
            listener.run(action);
        }
        let is_aid = matches!(command, Command::Take { action: Action::Aid(_), .. });
        if let Some(driver) = self.driver.get_value().filter(|_| !is_aid) {
            driver.command.run(command);
        }
    }

    /// Lets the board hear of each press before the driver does.
    pub fn overhear(self, listener: Callback<Action>) {
        self.listener.set_value(Some(listener));
    }

    /// False in a replay.
    pub fn is_in_play(self) -> bool {
        self.driver.read_value().is_some()
    }

    /// Gives a seat to another player, or renames it. The seat after the last is a newcomer's.
    pub fn reseat(self, seat: Seat, player: Player) {
        if let Some(driver) = self.driver.get_value() {
            driver.reseat.run((seat, player));
        }
    }

    /// Takes the step that a click stands for.
    pub fn press(self, action: impl Into<Action>, click: &web_sys::MouseEvent) {
        let (action, is_repeated_click) = (action.into(), click.detail() > 1);
        self.command(Command::Take { action, is_repeated_click });
    }

    /// A link to the saved game, if there is one that cannot fork it.
    pub fn link(self, max_chars: usize) -> Option<String> {
        self.saved.track();
        self.driver.get_value()?.link.run(max_chars)
    }

    pub fn explain(self, note: Note) {
        self.note.set(Some(note));
    }

    /// Shows a note the first time that it matters, unless another is being read.
    pub fn tip(self, note: &Note) {
        let is_due = |id| self.note.with_untracked(Option::is_none) && self.settings.claim_tip(id);
        if note.tip.is_some_and(is_due) {
            self.explain(note.clone());
        }
    }

    /// All that the table can see of a seat.
    pub fn describe(self, seat: Seat) -> Note {
        self.describer.run((seat, untrack(|| self.name(seat))))
    }

    /// Shows a player: on a sheet in the Crawl, and in a note in the Race.
    pub fn inspect(self, seat: Seat) {
        match self.kind {
            Kind::Crawl => self.inspected.set(Some(seat)),
            Kind::Race => self.explain(self.describe(seat)),
        }
    }

    /// When a replay goes back to before a newcomer, their seat is read once more before it goes.
    pub fn player(self, seat: Seat) -> Player {
        let player = self.party.read().players.get(seat.index()).cloned();
        player.unwrap_or(Player { name: Default::default(), bot: None, token: seat.0 })
    }

    pub fn character(self, seat: Seat) -> Option<Character> {
        self.characters.read().get(seat.index()).copied()
    }

    pub fn name(self, seat: Seat) -> String {
        text::name(&self.player(seat).name)
    }

    pub fn token(self, seat: Seat) -> u8 {
        self.player(seat).token
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.player(seat).bot.is_none()
    }

    /// How much is shown of a seat's turns. Bots are cut short only while a person waits for them.
    pub fn pace_of(self, seat: Seat) -> BotPace {
        let is_watched = self.party.read().people() > 0;
        let is_awaited = is_watched && !self.is_person(seat) && self.occasion() != Occasion::Lesson;
        if is_awaited && self.is_in_play() { self.settings.bot_pace().get() } else { BotPace::Full }
    }

    /// Whether a seat is another device's, so that its secrets are not for this screen.
    pub fn is_elsewhere(self, seat: Seat) -> bool {
        self.live.is_some_and(|live| !live.is(|session| session.owns(seat)))
    }

    /// The party as this screen should see it: only those who play here count as people.
    pub fn party_here(self) -> Party {
        let mut party = self.party.get();
        for seat in self.seats().into_iter().filter(|&seat| self.is_elsewhere(seat)) {
            party.players[seat.index()].bot.get_or_insert(Skill::Normal);
        }
        party
    }

    pub fn seats(self) -> Vec<Seat> {
        (0..self.party.read().players.len() as u8).map(Seat).collect()
    }

    pub fn occasion(self) -> Occasion {
        self.party.read_untracked().occasion
    }

    /// A number that no die or line of the log has had.
    pub(super) fn next_number(self) -> u32 {
        *self.numbers.write_value() += 1;
        self.numbers.get_value()
    }
}

/// Sets a signal only if that changes it, so that nothing is redrawn or spoken again.
pub trait Change<T> {
    fn change_to(self, value: T);
}

impl<T: PartialEq + Send + Sync + 'static> Change<T> for RwSignal<T> {
    fn change_to(self, value: T) {
        if *self.read_untracked() != value {
            self.set(value);
        }
    }
}
