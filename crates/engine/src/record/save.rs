//! A game as JSON, for local storage and for files.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Record;
use super::error::ReadError;
use super::format::{kind_of, open_table};
use super::json::read;
use super::ledger::{Ledger, SeatChange, tip};
use super::limits::{FORMAT, MAX_SAVE_BYTES};
use super::mark::Mark;
use super::text::object_text;
use crate::{Cause, Game, Party, Player, Terms, WithTerms};

/// A save of any game. The keys with defaults came with format 2. The id and seed are text because
/// JavaScript tools round large numbers. The order of the fields stays, since a list of games reads
/// only the text before `history`.
#[derive(Serialize, Deserialize)]
struct Save<'a> {
    format: u32,
    game: String,
    id: String,
    played_at: u64,
    seed: Option<String>,
    party: Party,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    notes: Terms,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    local_notes: Terms,
    handovers: Vec<Mark>,
    unplayable: Cow<'a, str>,
    history: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seating: Option<Seating>,
    setup: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    terms: Terms,
    position: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    position_terms: Terms,
    /// Where `history` begins, if not at the start.
    origin: Option<(Mark, Box<RawValue>)>,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    origin_terms: Terms,
}

/// Who sat at the table where the history begins, and how that has changed.
#[derive(Serialize, Deserialize)]
struct Seating {
    first: Vec<Player>,
    changes: Vec<SeatChange>,
}

/// What a save says of itself, read without setting up its table or replaying its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: u64,
    pub played_at: u64,
    pub party: Party,
    pub step_count: usize,
    pub local_notes: Terms,
}

impl Summary {
    /// Reads a save of any game. Opening it may still find that its position is impossible.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let save = Save::read(bytes, None)?;
        let Ledger { id, played_at, party, local_notes, .. } = save.ledger()?;
        party.check(party.players.len() as u8)?;
        let step_count =
            save.origin_mark()?.steps as usize + save.history.split_whitespace().count();
        Ok(Self { id, played_at, party, step_count, local_notes })
    }
}

/// The [`Game::KIND`] that a save claims to hold, once its size, encoding and format are checked.
pub fn save_kind(bytes: &[u8]) -> Result<String, ReadError> {
    kind_of(&object_text(bytes, MAX_SAVE_BYTES, ReadError::TooLarge)?)
}

impl Save<'_> {
    fn read(bytes: &[u8], wanted_kind: Option<&str>) -> Result<Self, ReadError> {
        let text = object_text(bytes, MAX_SAVE_BYTES, ReadError::TooLarge)?;
        let kind = kind_of(&text)?;
        if wanted_kind.is_some_and(|wanted| wanted != kind) {
            return Err(ReadError::NotAGame);
        }
        read(None, &text)
    }

    /// The ledger, with no step entered.
    fn ledger(&self) -> Result<Ledger, Cause> {
        let seed = self.seed.as_deref().map(str::parse).transpose();
        Ok(Ledger {
            id: u64::from_str_radix(&self.id, 16).map_err(|_| Cause::UnreadableId)?,
            party: self.party.clone(),
            seed: seed.map_err(|_| Cause::UnreadableSeed)?,
            played_at: self.played_at,
            notes: self.notes.clone(),
            local_notes: self.local_notes.clone(),
            unplayable: self.unplayable.to_string(),
            handovers: self.handovers.clone(),
            ..Ledger::default()
        })
    }

    fn origin_mark(&self) -> Result<Mark, Cause> {
        self.origin.as_ref().map_or(Mark::default(), |&(mark, _)| mark).check()
    }

    fn changes(&self) -> &[SeatChange] {
        self.seating.as_ref().map_or(&[], |seating| &seating.changes)
    }
}

impl<G: Game> Record<G> {
    /// The whole game as a save.
    pub fn to_json(&self) -> String {
        let (ledger, first_game) = (&self.ledger, self.game_after(0));
        let from_start = ledger.origin == Mark::default() && self.origin == first_game.start();
        let origin = (!from_start).then(|| first_game.snapshot(&self.origin));
        let (setup, position) = (self.game.setup(), self.game.snapshot(&self.position));
        let save = Save {
            format: FORMAT,
            game: G::KIND.to_owned(),
            id: format!("{:016x}", ledger.id),
            played_at: ledger.played_at,
            seed: ledger.seed.map(|seed| seed.to_string()),
            party: ledger.party.clone(),
            notes: ledger.notes.clone(),
            local_notes: ledger.local_notes.clone(),
            handovers: ledger.handovers.clone(),
            unplayable: ledger.unplayable.as_str().into(),
            history: ledger.history.as_str().into(),
            seating: (!ledger.changes.is_empty()).then(|| Seating {
                first: ledger.first_players.clone(),
                changes: ledger.changes.clone(),
            }),
            setup: json(&setup.fixed),
            terms: setup.terms,
            position: json(&position.fixed),
            position_terms: position.terms,
            origin: origin.as_ref().map(|origin| (ledger.origin, json(&origin.fixed))),
            origin_terms: origin.map(|origin| origin.terms).unwrap_or_default(),
        };
        Box::<str>::from(json(&save)).into()
    }

    /// Opens a save of this kind of game. If its history no longer leads to its position, the
    /// game goes on from the position.
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        let save = Save::read(bytes, Some(G::KIND))?;
        let ledger = save.ledger()?;
        let setup = read(Some("setup"), save.setup.get())?;
        let mut record =
            Self::with_ledger(open_table(save.format, setup, save.terms.clone())?, ledger)?;
        let game = record.game.clone();
        let fixed = read(Some("position"), save.position.get())?;
        let position = game.restore(WithTerms { fixed, terms: save.position_terms.clone() })?;
        if !(record.retrace(&save)? && record.position == position) {
            let end = tip(save.origin_mark()?, &save.history, save.changes()).check()?;
            set_aside(&mut record.ledger.unplayable, &save.history);
            record.begin_at(end, game, save.party.players.clone(), position);
        }
        Cause::SeatChangesMismatch.unless(record.party().players == save.party.players)?;
        Ok(record)
    }

    /// Whether some of the history no longer replays, so that a replay begins after it.
    pub fn has_unplayable_history(&self) -> bool {
        !self.ledger.unplayable.is_empty()
    }

    /// Goes back to a save's origin, and says whether its history can be played from there.
    fn retrace(&mut self, save: &Save) -> Result<bool, ReadError> {
        let first = save.seating.as_ref().map_or(&save.party.players, |seating| &seating.first);
        let game = match u8::try_from(first.len()) {
            Ok(seats) if seats == self.game.seat_count() => Some(self.game.clone()),
            seats => seats.ok().and_then(|seats| self.game.with_seats(seats)).map(Arc::new),
        };
        let game = game.ok_or(Cause::SeatChangesMismatch)?;
        Party { players: first.clone(), ..Party::default() }.check(game.seat_count())?;
        let origin = match &save.origin {
            Some((_, snapshot)) => {
                let fixed = read(Some("origin"), snapshot.get())?;
                game.restore(WithTerms { fixed, terms: save.origin_terms.clone() })
            }
            None => Ok(game.start()),
        };
        let steps: Result<Vec<G::Step>, _> =
            save.history.split_whitespace().map(str::parse).collect();
        // A corrected rule may rule out the origin, just as it may a step.
        let (Ok(origin), Ok(steps)) = (origin, steps) else { return Ok(false) };
        self.begin_at(save.origin_mark()?, game, first.clone(), origin);
        Ok(self.follow(&steps, save.changes()).is_ok())
    }
}

fn json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).unwrap_or_else(|_| unreachable!("a save has only text keys"))
}

/// Keeps a history that does not replay.
fn set_aside(unplayable: &mut String, history: &str) {
    if !unplayable.is_empty() && !history.is_empty() {
        unplayable.push(' ');
    }
    unplayable.push_str(history);
}
