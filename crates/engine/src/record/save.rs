//! A game as JSON, for local storage and for files.

use std::borrow::Cow;

use serde::Serialize;

use super::error::check_format;
use super::json::Json;
use super::ledger::Ledger;
use super::{Mark, ReadError, Record};
use crate::{Game, Invalid, Party};

/// The format number of the saves and links that this release writes.
pub const FORMAT: u32 = 1;
/// The largest save that is read: twenty times the longest real game.
pub const MAX_SAVE_BYTES: usize = 4 << 20;

/// The keys that are the same for every game. The id and seed are text because JavaScript tools
/// round large numbers.
#[derive(Serialize)]
struct Common<'a> {
    format: u32,
    game: &'a str,
    id: String,
    played_at: u64,
    seed: Option<String>,
    party: &'a Party,
    handovers: &'a [Mark],
    unplayable: &'a str,
    history: &'a str,
}

/// The other keys of the same object. They are kept apart so that [`Common`] is compiled once.
#[derive(Serialize)]
struct Table<Setup, Snapshot> {
    setup: Setup,
    position: Snapshot,
    /// Where `history` begins, if not at the start.
    origin: Option<(Mark, Snapshot)>,
}

/// The [`Game::KIND`] that a save claims to hold, once its size, encoding and format are checked.
pub fn save_kind(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(kind_and_tree(bytes)?.0)
}

fn kind_and_tree(bytes: &[u8]) -> Result<(String, Json), ReadError> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = decode(bytes)?;
    match text.trim_start().chars().next() {
        None => return Err(ReadError::Empty),
        Some('{') => {}
        Some(_) => return Err(ReadError::NotAGame),
    }
    let save: Json = serde_json::from_str(&text)?;
    // The format comes first, since a newer one may change everything else.
    check_format(save.field::<Option<u32>>("format")?.ok_or(ReadError::NotAGame)?)?;
    Ok((save.field::<Option<String>>("game")?.ok_or(ReadError::NotAGame)?, save))
}

/// Editors add a byte-order mark, and some on Windows save as UTF-16.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let text: Result<String, _> = char::decode_utf16(units).collect();
        text.map(Cow::Owned).map_err(|_| ReadError::NotText)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [b'{', 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, b'{', ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => Ok(Cow::Borrowed(text)),
            Err(error) if error.error_len().is_none() => Err(ReadError::CutShort),
            Err(_) => Err(ReadError::NotText),
        },
    }
}

impl<G: Game> Record<G> {
    /// The whole game as a save.
    pub fn to_json(&self) -> String {
        let mark = self.ledger.origin;
        let from_start = mark == Mark::default() && self.origin == self.game.start();
        let table = Table {
            setup: self.game.setup(),
            position: self.game.snapshot(&self.position),
            origin: (!from_start).then(|| (mark, self.game.snapshot(&self.origin))),
        };
        with_common_keys(&json(&table), G::KIND, &self.ledger)
    }

    /// Opens a save of this kind of game. If its history no longer leads to its position, the
    /// game goes on from the position.
    pub fn from_json(bytes: &[u8]) -> Result<Self, ReadError> {
        let (save, ledger) = read_common_keys(bytes, G::KIND)?;
        let mut record = Self::with_ledger(G::new(save.field("setup")?)?, ledger)?;
        let position = record.game.restore(save.field("position")?)?;
        let history: &str = save.field("history")?;
        let mut replays = true;
        if let Some((mark, snapshot)) = save.field::<Option<(Mark, G::Snapshot)>>("origin")? {
            // A corrected rule may rule out the origin, just as it may a step.
            let origin = record.game.restore(snapshot);
            replays = origin.is_ok();
            record.begin_at(mark.check()?, origin.unwrap_or(position));
        }
        let mut play =
            |step: &str| step.parse().is_ok_and(|step| record.play(step, &mut ()).is_ok());
        if !(replays
            && history.split_ascii_whitespace().all(&mut play)
            && record.position == position)
        {
            let end = set_aside(&mut record.ledger, history)?;
            record.begin_at(end, position);
        }
        Ok(record)
    }

    /// Whether some of the history no longer replays, so that a replay begins after it.
    pub fn has_unplayable_history(&self) -> bool {
        !self.ledger.unplayable.is_empty()
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("a save has only text keys"))
}

/// Joins the JSON of a [`Table`] with the common keys, into one object.
fn with_common_keys(table: &str, kind: &str, ledger: &Ledger) -> String {
    let mut save = json(&Common {
        format: FORMAT,
        game: kind,
        id: format!("{:016x}", ledger.id),
        played_at: ledger.played_at,
        seed: ledger.seed.map(|seed| seed.to_string()),
        party: &ledger.party,
        handovers: &ledger.handovers,
        unplayable: &ledger.unplayable,
        history: &ledger.history,
    });
    save.pop();
    save + "," + table.trim_start_matches('{')
}

/// A save's tree, and its ledger with no step entered.
fn read_common_keys(bytes: &[u8], kind: &str) -> Result<(Json, Ledger), ReadError> {
    let (claimed, save) = kind_and_tree(bytes)?;
    if claimed != kind {
        return Err(ReadError::NotAGame);
    }
    let seed = save.field::<Option<String>>("seed")?.map(|seed| seed.parse()).transpose();
    let ledger = Ledger {
        id: u64::from_str_radix(save.field("id")?, 16)
            .map_err(|_| Invalid("its id is unreadable"))?,
        party: save.field("party")?,
        seed: seed.map_err(|_| Invalid("its seed is not a whole number"))?,
        played_at: save.field("played_at")?,
        unplayable: save.field("unplayable")?,
        handovers: save.field("handovers")?,
        ..Ledger::default()
    };
    Ok((save, ledger))
}

/// Keeps a history that does not replay, and gives the mark at its end.
fn set_aside(ledger: &mut Ledger, history: &str) -> Result<Mark, Invalid> {
    if !ledger.unplayable.is_empty() && !history.is_empty() {
        ledger.unplayable.push(' ');
    }
    ledger.unplayable.push_str(history);
    ledger.origin.after(history).check()
}
