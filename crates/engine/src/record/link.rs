//! A game as the text of a link: `KIND/link/FORMAT/DATA/CHECKSUM`.
//!
//! The data is a position a little way back and the steps since, so a link's length does not
//! grow with the game. It never holds the seed, which would give away the dice to come.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::de::DeserializeOwned;

use super::Record;
use super::error::ReadError;
use super::format::{check_format, open_table};
use super::ledger::{Ledger, Milestone, SeatChange};
use super::limits::{FORMAT, MAX_LINK_CHARS};
use super::mark::{Mark, checksum, pack};
use crate::{Cause, Game, Occasion, Party, Terms, WithTerms};

const CHECKSUM_DIGITS: usize = 8;
/// A dozen rounds of a ten-seat Crawl, or the whole of most Races.
const MOST_STEPS: usize = 600;
/// Notes are harmless, so more than the app ever writes are left behind, and the link still opens.
const MOST_NOTE_BYTES: usize = 1_000;
/// Spare classes come on top, since they take the room that they would have had in their seats.
const MOST_SPARE_BYTES: usize = 7_000;
/// What the room that callers give a link allows for its names.
const USUAL_NAME_BYTES: usize = 300;

/// The data opens with the id, the party, the handovers and the point where its steps begin.
type Head = ([u8; 8], Party, Vec<Mark>, Mark);
/// From format 2, the notes, the changes of seat, the table's terms and the position's follow.
/// The setup, the position at that point and the steps come last.
type Extras = (Terms, Vec<SeatChange>, Terms, Terms);

impl<G: Game> Record<G> {
    /// The game as it stands, with as much recent history as fits in `max_chars`. If none does,
    /// the link is as short as it can be. Very long names and a deck add to the room, since a link without its
    /// history and handovers would not be known as newer when it came back.
    pub fn to_link(&self, max_chars: usize) -> String {
        let names: usize = self.party().players.iter().map(|it| it.name.as_str().len()).sum();
        let beyond_usual = names.saturating_sub(USUAL_NAME_BYTES) + self.game().own_bytes();
        let max_chars = max_chars.saturating_add(beyond_usual * 4 / 3);
        let points: Vec<Milestone> = self.ledger.points().collect();
        let last = points.len() - 1;
        let mut first = last.saturating_sub(MOST_STEPS);
        let mut handovers = &self.ledger.handovers[..];
        let (mut position, mut played) = (self.origin, 0);
        // Gives up the oldest steps, and then the oldest handovers, until the link fits.
        loop {
            let point = points[first];
            (played..point.steps).for_each(|index| self.replay_step(index, &mut position, &mut ()));
            played = point.steps;
            let link = seal(&opening::<G>(), &self.link_data(point, &position, handovers));
            let excess = link.len().saturating_sub(max_chars);
            if excess == 0 || (first == last && handovers.is_empty()) {
                return link;
            } else if first == last {
                handovers = &handovers[1..];
            } else {
                // A step takes under three characters on average, so this does not overshoot far.
                first = last.min(first + excess / 3 + 1);
            }
        }
    }

    /// Opens a link to this kind of game.
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        let (format, bytes) = unseal(link, &opening::<G>())?;
        let data = &mut &bytes[..];
        let (id, party, handovers, origin): Head = take(data)?;
        let (notes, changes, terms, position_terms): Extras =
            if format > 1 { take(data)? } else { Extras::default() };
        let (id, origin) = (u64::from_le_bytes(id), origin.check()?);
        let ledger = Ledger { id, party, handovers, origin, notes, ..Ledger::default() };
        // The table comes first, since an unknown term may bring unknown steps with it.
        let mut record = Self::with_ledger(open_table(format, take(data)?, terms)?, ledger)?;
        let position =
            record.game.restore(WithTerms { fixed: take(data)?, terms: position_terms })?;
        (record.origin, record.position) = (position, position);
        record.follow(&take::<Vec<G::Step>>(data)?, &changes)?;
        Ok(record)
    }

    /// The game from a point on. `position` is the one at that point.
    fn link_data(&self, from: Milestone, position: &G::Position, handovers: &[Mark]) -> Vec<u8> {
        let (ledger, game) = (&self.ledger, self.game_after(from.changes));
        // Without its seed or its script, a daily or guided game goes on as an ordinary one.
        let party = Party { occasion: Occasion::Casual, ..ledger.party_after(from.changes) };
        let spare = ledger.notes.get::<String>(Terms::SPARE_CLASSES).map_or(0, |it| it.len());
        let room = MOST_NOTE_BYTES + spare.min(MOST_SPARE_BYTES);
        let notes = Some(pack(&ledger.notes)).filter(|notes| notes.len() <= room);
        let (setup, snapshot) = (game.setup(), game.snapshot(position));
        [
            pack(&(ledger.id.to_le_bytes(), party, handovers, from.mark)),
            notes.unwrap_or_else(|| pack(&Terms::default())),
            pack(&(&ledger.changes[from.changes..], setup.terms, snapshot.terms)),
            pack(&(setup.fixed, snapshot.fixed, &self.steps[from.steps..])),
        ]
        .concat()
    }
}

fn opening<G: Game>() -> String {
    format!("{}/link/", G::KIND)
}

/// Reads the value at the front of a link's data.
pub(crate) fn take<T: DeserializeOwned>(data: &mut &[u8]) -> Result<T, ReadError> {
    let (value, rest) =
        postcard::take_from_bytes(data).map_err(|_| damaged(Cause::LinkMisshapen))?;
    *data = rest;
    Ok(value)
}

pub(crate) fn seal(opening: &str, bytes: &[u8]) -> String {
    let data = URL_SAFE_NO_PAD.encode(bytes);
    format!("{opening}{FORMAT}/{data}/{:08x}", checksum(data.as_bytes()))
}

/// A link's format and data.
pub(crate) fn unseal(link: &str, opening: &str) -> Result<(u32, Vec<u8>), ReadError> {
    if link.len() > MAX_LINK_CHARS {
        return Err(ReadError::TooLong);
    }
    let Some(rest) = link.strip_prefix(opening) else {
        let is_cut = opening.starts_with(link);
        return Err(if is_cut { ReadError::CutShort } else { ReadError::NotAGame });
    };
    let mut parts = rest.split('/');
    let mut part = || parts.next().filter(|part| !part.is_empty()).ok_or(ReadError::CutShort);
    let format = check_format(part()?.parse().map_err(|_| ReadError::NotAGame)?)?;
    let data = part()?;
    // Whatever follows the checksum is punctuation that a chat app took for part of the link.
    let sum = part()?.get(..CHECKSUM_DIGITS).ok_or(ReadError::CutShort)?;
    if u32::from_str_radix(sum, 16) != Ok(checksum(data.as_bytes())) {
        return Err(damaged(Cause::LinkAltered));
    }
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged(Cause::LinkForeignCharacters))?;
    Ok((format, bytes))
}

fn damaged(cause: Cause) -> ReadError {
    ReadError::Damaged { path: Vec::new(), cause }
}
