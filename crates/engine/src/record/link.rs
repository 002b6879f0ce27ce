//! A game as the text of a link: `KIND/link/FORMAT/DATA/CHECKSUM`.
//!
//! The data is a position a little way back and the steps since, so a link's length does not
//! grow with the game. It never holds the seed, which would give away the dice to come.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;

use super::error::check_format;
use super::ledger::Ledger;
use super::mark::checksum;
use super::{FORMAT, Mark, ReadError, Record};
use crate::{Game, Invalid, Occasion, Party};

/// The longest link that is read: four times the longest that is written.
pub const MAX_LINK_CHARS: usize = 8_000;
const CHECKSUM_DIGITS: usize = 8;
/// A dozen rounds of a ten-seat Crawl, or the whole of most Races.
const MOST_STEPS: usize = 600;
const MISSHAPEN: &str = "its data is of the wrong shape";

/// The data opens with the id, the party, the handovers and the point where its steps begin.
type Head = ([u8; 8], Party, Vec<Mark>, Mark);
/// The setup, the position at that point and the steps follow.
type Body<G> = (<G as Game>::Setup, <G as Game>::Snapshot, Vec<<G as Game>::Step>);

impl<G: Game> Record<G> {
    /// The game as it stands, with as much recent history as fits in `max_chars`. If none does,
    /// the link is as short as it can be.
    pub fn to_link(&self, max_chars: usize) -> String {
        let setup = self.game.setup();
        let (mut position, mut played) = (self.origin, 0);
        fit(G::KIND, &self.ledger, max_chars, &mut |first| {
            for &step in &self.steps[played..first] {
                self.replay(&mut position, step, &mut ());
            }
            played = first;
            pack(&(&setup, self.game.snapshot(&position), &self.steps[first..]))
        })
    }

    /// Opens a link to this kind of game.
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        let (ledger, body) = read_head(link, G::KIND)?;
        let (setup, snapshot, steps): Body<G> =
            postcard::from_bytes(&body).map_err(|_| damaged(MISSHAPEN))?;
        let mut record = Self::with_ledger(G::new(setup)?, ledger)?;
        record.begin_at(record.ledger.origin, record.game.restore(snapshot)?);
        record.play_all(&steps).map_err(|_| Invalid("one of its moves breaks the rules"))?;
        Ok(record)
    }
}

/// Gives up the oldest steps, and then the oldest handovers, until the link fits. `body_from` is
/// told how many steps to leave out, which never falls, so the history is replayed only once.
fn fit(
    kind: &str,
    ledger: &Ledger,
    max_chars: usize,
    body_from: &mut dyn FnMut(usize) -> Vec<u8>,
) -> String {
    let marks: Vec<Mark> = ledger.marks().collect();
    let last = marks.len() - 1;
    let mut first = last.saturating_sub(MOST_STEPS);
    // Without its seed or its script, a daily or guided game goes on as an ordinary one.
    let party = Party { occasion: Occasion::Casual, ..ledger.party.clone() };
    let mut head: Head = (ledger.id.to_le_bytes(), party, ledger.handovers.clone(), marks[first]);
    loop {
        let mut bytes = pack(&head);
        bytes.append(&mut body_from(first));
        let data = URL_SAFE_NO_PAD.encode(bytes);
        let link = format!("{kind}/link/{FORMAT}/{data}/{:08x}", checksum(data.as_bytes()));
        let excess = link.len().saturating_sub(max_chars);
        if excess == 0 || (first == last && head.2.is_empty()) {
            return link;
        } else if first == last {
            head.2.remove(0);
        } else {
            // A step takes under three characters on average, so this does not overshoot far.
            first = last.min(first + excess / 3 + 1);
            head.3 = marks[first];
        }
    }
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value)
        .unwrap_or_else(|_| unreachable!("every list in a link has a known length"))
}

/// The ledger that a link holds, and the bytes of its [`Body`].
fn read_head(link: &str, kind: &str) -> Result<(Ledger, Vec<u8>), ReadError> {
    let bytes = unwrap_link(link, kind)?;
    let ((id, party, handovers, origin), body): (Head, _) =
        postcard::take_from_bytes(&bytes).map_err(|_| damaged(MISSHAPEN))?;
    let (id, origin) = (u64::from_le_bytes(id), origin.check()?);
    Ok((Ledger { id, party, handovers, origin, ..Ledger::default() }, body.to_vec()))
}

fn unwrap_link(link: &str, kind: &str) -> Result<Vec<u8>, ReadError> {
    if link.len() > MAX_LINK_CHARS {
        return Err(ReadError::TooLong);
    }
    let opening = [kind, "/link/"].concat();
    let Some(rest) = link.strip_prefix(&opening) else {
        let is_cut = opening.starts_with(link);
        return Err(if is_cut { ReadError::CutShort } else { ReadError::NotAGame });
    };
    let mut parts = rest.split('/');
    let mut part = || parts.next().filter(|part| !part.is_empty()).ok_or(ReadError::CutShort);
    check_format(part()?.parse().map_err(|_| ReadError::NotAGame)?)?;
    let data = part()?;
    // Whatever follows the checksum is punctuation that a chat app took for part of the link.
    let sum = part()?.get(..CHECKSUM_DIGITS).ok_or(ReadError::CutShort)?;
    if u32::from_str_radix(sum, 16) != Ok(checksum(data.as_bytes())) {
        return Err(damaged("part of it is missing or changed"));
    }
    URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged("it has characters that no link has"))
}

fn damaged(detail: &str) -> ReadError {
    ReadError::Damaged(detail.to_owned())
}
