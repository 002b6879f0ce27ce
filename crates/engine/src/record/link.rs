//! A game as the text of a link: `KIND/link/FORMAT/DATA/CHECKSUM`.
//!
//! The data is a position a little way back and the steps since, so a link's length does not
//! grow with the game. It never holds the seed, which would give away the dice to come.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::error::check_format;
use super::lineage::check_handovers;
use super::mark::checksum;
use super::{FORMAT, Mark, ReadError, Record};
use crate::{Game, Party};

/// The longest link that is read: four times the longest that is written.
pub const MAX_LINK_CHARS: usize = 8_000;
const CHECKSUM_DIGITS: usize = 8;
/// Several rounds of a ten-seat Crawl, or the whole of most Races.
const MOST_STEPS: usize = 600;

/// The id, party, setup, handovers, origin, and the steps from there.
type Payload<G> = (
    [u8; 8],
    Party,
    <G as Game>::Setup,
    Vec<Mark>,
    (Mark, <G as Game>::Snapshot),
    Vec<<G as Game>::Step>,
);

impl<G: Game> Record<G> {
    /// The game as it stands, with as much recent history as fits in `max_chars`.
    pub fn to_link(&self, max_chars: usize) -> String {
        let mut kept = self.steps.len().min(MOST_STEPS);
        loop {
            let link = self.link_from(self.steps.len() - kept);
            if link.len() <= max_chars || kept == 0 {
                return link;
            }
            // A step takes two or three characters, so this closes in without overshooting far.
            kept = kept.saturating_sub((link.len() - max_chars) / 3 + 4);
        }
    }

    fn link_from(&self, first: usize) -> String {
        let mark = self.marks().nth(first).unwrap_or(self.origin.0);
        let payload: Payload<G> = (
            self.id.to_le_bytes(),
            self.party.clone(),
            self.game.setup(),
            self.handovers.iter().copied().filter(|old| old.steps < mark.steps).collect(),
            (mark, self.game.snapshot(&self.position_after(first))),
            self.steps[first..].to_vec(),
        );
        let bytes = postcard::to_allocvec(&payload)
            .unwrap_or_else(|_| unreachable!("every list in a link has a known length"));
        let data = URL_SAFE_NO_PAD.encode(bytes);
        format!("{}/link/{FORMAT}/{data}/{:08x}", G::KIND, checksum(data.as_bytes()))
    }

    /// Opens a link to this kind of game.
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        let bytes = unwrap_link(link, G::KIND)?;
        let (id, party, setup, handovers, (mark, snapshot), steps): Payload<G> =
            postcard::from_bytes(&bytes).map_err(|_| damaged("its data is of the wrong shape"))?;
        let mut record = Self::new(u64::from_le_bytes(id), G::new(setup)?, party, None)?;
        record.handovers = check_handovers(handovers)?;
        record.begin_at(mark.check()?, record.game.restore(snapshot)?);
        record.play_all(steps.into_iter().map(Ok))?;
        Ok(record)
    }
}

fn unwrap_link(link: &str, kind: &str) -> Result<Vec<u8>, ReadError> {
    if link.len() > MAX_LINK_CHARS {
        return Err(ReadError::TooLong);
    }
    let mut parts = link.split('/');
    let mut part = || parts.next().filter(|part| !part.is_empty()).ok_or(ReadError::CutShort);
    if part()? != kind || !"link".starts_with(part()?) {
        return Err(ReadError::NotAGame);
    }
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
