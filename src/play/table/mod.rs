//! What the components of either game read, and how they report a pick.

mod seats;

use std::collections::VecDeque;
use std::sync::Arc;

use dungeon_engine::daily::{Daily, Score};
use dungeon_engine::{Occasion, Party, Seat, Series, Speed};
use leptos::prelude::*;

use super::action::Action;
use super::command::{Command, DriverHandle};
use super::ending::Aftermath;
use super::hand::Handheld;
use super::manner::Manner;
use super::narration::Gait;
use super::note::Note;
use super::phase::{Phase, Showing, Spotlight, State};
use super::playback::{Entry, Placing, Still};
use super::question::Question;
use super::standing::Standing;
use crate::live::Live;
use crate::memory::settings::BotPace;
use crate::memory::{Settings, saves};
use crate::plan::{DraftCard, Suggest};
use crate::route::Kind;
use crate::widgets::Character;

/// What never changes while a game is on the screen.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub kind: Kind,
    pub manner: &'static Manner,
    /// Advice is given only by a hint, which is counted.
    pub is_unaided: bool,
    pub suggest: Suggest,
    /// The id that its results are kept under, which a copy shares with its original.
    pub first_id: u64,
    pub daily: Option<Daily>,
    /// A daily's par, if that is on record.
    pub par: Option<Score>,
}

/// Memos of the one [`Showing`], and the few things that a player opens and closes.
#[derive(Clone, Copy)]
pub struct Table {
    pub kind: Kind,
    pub manner: &'static Manner,
    pub is_unaided: bool,
    pub suggest: Suggest,
    pub first_id: u64,
    pub daily: Option<Daily>,
    /// A daily's par, if that is on record.
    pub par: Option<Score>,
    pub settings: Settings,
    /// The table on the relays, if friends play from other devices.
    pub(super) live: Option<Live>,
    /// This device is the one that a room watches.
    pub is_shared_screen: bool,
    /// `None` in a replay.
    pub(super) driver: StoredValue<Option<DriverHandle>>,
    now: Signal<Showing>,

    pub id: Memo<u64>,
    pub party: Memo<Party>,
    /// It counts this game once its end has been shown.
    pub series: Memo<Option<Series>>,
    pub speed: Memo<Speed>,
    pub state: Memo<State>,
    /// What a person has just picked, in the one frame that still shows their question.
    pub pressed: Memo<Option<Action>>,
    /// All has been shown, and another device must act.
    pub awaits_friend: Memo<bool>,
    /// The seat in play, or the winner.
    pub turn: Memo<Seat>,
    /// How many steps have been shown.
    pub steps: Memo<usize>,
    /// Empty unless a person must act.
    pub question: Memo<Question>,
    /// The step that a hint or a review advises.
    pub hinted: Memo<Option<Action>>,
    pub spotlight: Memo<Option<Spotlight>>,
    /// By seat.
    pub standings: Memo<Vec<Standing>>,
    pub pawns: Memo<Vec<Placing>>,
    /// Who is looking at the screen: the person here who is in play, or else who played last.
    pub viewer: Memo<Seat>,
    /// Whoever ended their turn with a private look, until the next person takes the device.
    pub looker: Memo<Option<Seat>>,
    /// The one seat whose secrets the screen is given.
    pub confidant: Memo<Option<Seat>>,
    pub(super) still: Memo<Arc<Still>>,
    pub(super) log: Memo<Arc<VecDeque<Entry>>>,
    pub(super) ending: Memo<Option<Arc<Aftermath>>>,
    pub(super) characters: Memo<Vec<Character>>,
    held: Memo<Vec<Seat>>,

    pub hand: Handheld,
    pub note: RwSignal<Option<Note>>,
    /// The player whose sheet is open.
    pub inspected: RwSignal<Option<Seat>>,
    /// Whether the list of destinations is open.
    pub is_listing: RwSignal<bool>,
    /// Whether the draft for the next game is open.
    pub is_drafting: RwSignal<bool>,
}

impl Table {
    pub(super) fn new(fixture: Fixture, live: Option<Live>, now: Signal<Showing>) -> Self {
        let Fixture { kind, manner, is_unaided, suggest, first_id, daily, par } = fixture;
        let still = shared(now, |now| now.playback.still.clone());
        let (party, held) = (memo(now, |now| now.party.clone()), memo(now, |now| now.held.clone()));
        let characters = memo(now, |now| now.characters.clone());
        let spotlight =
            memo(now, |now| if let Phase::Replay(moment) = now.phase { moment } else { None });
        let turn = Memo::new(move |_| spotlight.get().map_or(still.read().turn, |it| it.seat));
        let asked = Memo::new_with_compare(
            move |_| now.read().phase.question().cloned(),
            |old, new| old.map(address) != new.map(address),
        );
        let question = Memo::new(move |_| asked.read().as_deref().cloned().unwrap_or_default());
        let standings = Memo::new(move |_| {
            let mut standings = still.read().position.standings();
            for (standing, character) in standings.iter_mut().zip(characters.get()) {
                standing.character = Some(character.icon);
            }
            standings
        });
        let pawns = Memo::new(move |_| {
            let at_rest = |it: &Standing| Placing { space: it.space, gait: Gait::Still };
            let mut pawns: Vec<_> = standings.read().iter().map(at_rest).collect();
            for &(seat, placing) in &now.read().playback.animation.moves {
                pawns[seat.index()] = placing;
            }
            pawns
        });
        let state = memo(now, |now| now.phase.state());
        let people = memo(now, |now| {
            let is_person = |seat: &Seat| {
                now.party.players.get(seat.index()).is_some_and(|player| player.bot.is_none())
            };
            now.held.iter().copied().filter(is_person).collect::<Vec<_>>()
        });
        let hand = Handheld::new(live, people, state);
        let seat_count = memo(now, |now| now.party.players.len() as u8);
        let viewer = Memo::new(move |_| {
            let (turn, people) = (turn.get(), people.read());
            match hand.taker.get().filter(|taker| people.contains(taker)) {
                _ if asked.read().is_some() || people.contains(&turn) => turn,
                Some(taker) => taker,
                None => last_person_here(turn, seat_count.get(), &people),
            }
        });
        let looker = memo(now, |now| now.looker);
        Self {
            kind,
            manner,
            is_unaided,
            suggest,
            first_id,
            daily,
            par,
            settings: Settings::get(),
            live,
            is_shared_screen: live.is_some_and(Live::is_screen),
            driver: StoredValue::new(None),
            now,
            id: memo(now, |now| now.id),
            party,
            series: memo(now, |now| now.series),
            speed: memo(now, |now| now.party.speed),
            state,
            pressed: memo(now, |now| {
                if let Phase::Answered(_, action) = now.phase { Some(action) } else { None }
            }),
            awaits_friend: memo(now, |now| matches!(now.phase, Phase::Elsewhere)),
            turn,
            steps: Memo::new(move |_| still.read().steps),
            question,
            hinted: Memo::new(move |_| {
                spotlight.get().map_or(question.read().hinted, |it| it.better)
            }),
            spotlight,
            standings,
            pawns,
            viewer,
            looker,
            confidant: Memo::new(move |_| {
                let seat = looker.get().unwrap_or(viewer.get());
                held.read().contains(&seat).then_some(seat)
            }),
            still,
            log: shared(now, |now| now.playback.log.clone()),
            ending: Memo::new_with_compare(
                move |_| {
                    if let Phase::Over(it) = &now.read().phase { Some(it.clone()) } else { None }
                },
                |old, new| old.map(address) != new.map(address),
            ),
            characters,
            held,
            hand,
            note: RwSignal::default(),
            inspected: RwSignal::default(),
            is_listing: RwSignal::default(),
            is_drafting: RwSignal::default(),
        }
    }

    /// A part of the state that only one component needs.
    pub(super) fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: fn(&Showing) -> T,
    ) -> Memo<T> {
        memo(self.now, of)
    }

    /// Asks something of the game in play. In a replay it does nothing.
    pub fn command(self, command: Command) {
        if let Some(driver) = self.driver.get_value() {
            driver.command.run(command);
        }
    }

    /// Reports a pick that was made by a key, or that a double click may well repeat.
    pub fn pick(self, action: impl Into<Action>) {
        self.report(action.into(), false);
    }

    /// Reports the pick that a click stands for.
    pub fn press(self, action: impl Into<Action>, click: &web_sys::MouseEvent) {
        self.report(action.into(), click.detail() > 1);
    }

    fn report(self, action: Action, is_repeated_click: bool) {
        if action == Action::ListDestinations {
            self.is_listing.set(true);
        } else {
            self.command(Command::Pick { action, is_repeated_click });
        }
    }

    /// False in a replay.
    pub fn is_in_play(self) -> bool {
        self.driver.read_value().is_some()
    }

    /// Whether a pick would be taken.
    pub fn is_asking(self) -> bool {
        self.state.get() == State::Waiting && self.pressed.read().is_none()
    }

    /// The value of `data-state`.
    pub(super) fn state_word(self) -> &'static str {
        match self.state.get() {
            State::Waiting if self.is_asking() => "waiting",
            State::Busy | State::Waiting => "busy",
            State::Over => "over",
        }
    }

    /// The first, in a tie. A lost solo game has none.
    pub(super) fn winner(self) -> Option<Seat> {
        self.ending.get().filter(|it| it.spoils.defeat.is_none()).map(|_| self.turn.get())
    }

    /// Whether all has been shown, and the game waits for someone or is over.
    pub fn is_at_rest(self) -> bool {
        self.state.get() != State::Busy || self.awaits_friend.get()
    }

    /// A link to the saved game, if there is one that cannot fork it.
    pub fn link(self, max_chars: usize) -> Option<String> {
        self.driver.get_value()?.link.run(max_chars)
    }

    /// Who picks when, if the people round this device may now draft classes for the next game of
    /// a series. A live table has its draft in its lobby.
    pub fn draft_order(self) -> Option<Vec<Seat>> {
        let ending = self.ending.get()?;
        let evening = ending.evening.as_ref().filter(|it| !saves::has(it.sequel))?;
        let can_draft = self.kind == Kind::Crawl && self.live.is_none();
        (can_draft && self.party.read().people() > 0).then(|| evening.draft_order.clone())
    }

    pub fn draft_cards(self) -> Vec<DraftCard> {
        let cards = |ending: Arc<Aftermath>| Some(ending.evening.as_ref()?.draft_cards.clone());
        self.ending.get().and_then(cards).unwrap_or_default()
    }

    /// The cards that people have taken so far in that draft, in order.
    pub fn draft_picks(self) -> Memo<Vec<u8>> {
        self.part(|now| now.picks.clone())
    }

    pub fn explain(self, note: Note) {
        self.note.set(Some(note));
    }

    /// Shows a note the first time that it matters, unless another is being read. A hand has no
    /// tips, which would tell of things before the screen does.
    pub fn tip(self, note: &Note) {
        let is_due = |id| self.note.with_untracked(Option::is_none) && self.settings.claim_tip(id);
        let has_tips = !self.is_shared_screen && !self.hand.is_up.get_untracked();
        if has_tips && note.tip.is_some_and(is_due) {
            self.explain(note.clone());
        }
    }

    /// All that the table can see of a seat.
    pub fn describe(self, seat: Seat) -> Note {
        untrack(|| self.still.get().position.describe(seat, &self.name(seat)))
    }

    pub fn inspect(self, seat: Seat) {
        match self.manner.has_sheets {
            true => self.inspected.set(Some(seat)),
            false => self.explain(self.describe(seat)),
        }
    }

    /// Whether the player may change the speed, or cut bots short. A room sees all, and its phones
    /// keep in step with it.
    pub(super) fn has_choice_of_pace(self) -> bool {
        self.is_in_play() && !untrack(|| self.live.is_some_and(Live::has_screen))
    }

    pub(super) fn bot_pace(self) -> BotPace {
        if self.has_choice_of_pace() { self.settings.bot_pace().get() } else { BotPace::Full }
    }

    /// How much is shown of a seat's turns.
    pub fn pace_of(self, seat: Seat) -> BotPace {
        pace_of(seat, &self.party.read(), self.bot_pace())
    }

    pub fn occasion(self) -> Occasion {
        self.party.read_untracked().occasion
    }
}

fn memo<T: PartialEq + Send + Sync + 'static>(
    now: Signal<Showing>,
    of: fn(&Showing) -> T,
) -> Memo<T> {
    Memo::new(move |_| of(&now.read()))
}

/// A memo of a value that is replaced, and never changed in place.
fn shared<T: Send + Sync + 'static>(
    now: Signal<Showing>,
    of: fn(&Showing) -> Arc<T>,
) -> Memo<Arc<T>> {
    Memo::new_with_compare(
        move |_| of(&now.read()),
        |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
    )
}

fn address<T>(value: &Option<Arc<T>>) -> Option<*const T> {
    value.as_ref().map(Arc::as_ptr)
}

fn last_person_here(turn: Seat, seats: u8, people: &[Seat]) -> Seat {
    let mut earlier = (0..seats).map(|back| Seat((turn.0 + seats - back) % seats));
    earlier.find(|seat| people.contains(seat)).unwrap_or(turn)
}

/// Bots are cut short, to the pace that was chosen for them, only while a person waits for them.
pub(super) fn pace_of(seat: Seat, party: &Party, chosen: BotPace) -> BotPace {
    let is_bot = party.players.get(seat.index()).is_some_and(|player| player.bot.is_some());
    let is_awaited = is_bot && party.people() > 0 && party.occasion != Occasion::Lesson;
    if is_awaited { chosen } else { BotPace::Full }
}
