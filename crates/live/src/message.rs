//! A table as the text of a message: a line of packed data, then a link on a line for each game.

use crate::packing::{TABLE_FORMAT, Unreadable, pack, unpack};
use crate::{SharedTable, format_1, format_2};

/// The longest message that is read: longer than that of a table with the largest deck.
pub const MAX_MESSAGE_BYTES: usize = 48_000;

pub(crate) fn write(table_id: u64, table: &SharedTable) -> String {
    let head = pack(TABLE_FORMAT, &(table_id, table));
    table.rounds.iter().fold(head, |text, round| text + "\n" + &round.link)
}

/// A post may end with one more line, which is for making direct links.
const GREETING: &str = "\n>";

pub(crate) fn with_greeting(message: String, greeting: &str) -> String {
    let fits = message.len() + GREETING.len() + greeting.len() <= MAX_MESSAGE_BYTES;
    if fits { message + GREETING + greeting } else { message }
}

pub(crate) fn greeting_in(text: &str) -> Option<&str> {
    text.rsplit_once(GREETING).map(|(_, greeting)| greeting)
}

/// Whether a page that knows only format 1 would take a sound message for a later release's.
pub(crate) fn is_current(text: &str) -> bool {
    !text.starts_with("1/")
}

/// The links are not checked here, since most are old news and need never be opened.
pub(crate) fn read(table_id: u64, text: &str) -> Result<SharedTable, Unreadable> {
    Unreadable::unless(text.len() <= MAX_MESSAGE_BYTES)?;
    let mut lines = text.split('\n');
    let head = lines.next().unwrap_or_default();
    let earlier = format_1::table(head).or_else(|| format_2::table(head));
    let (id, mut table) = earlier.map_or_else(|| unpack(TABLE_FORMAT, head), Ok)?;
    for round in &mut table.rounds {
        round.link = lines.next().ok_or(Unreadable::Damaged)?.to_owned();
    }
    Unreadable::unless(id == table_id && table.is_sound())?;
    Ok(table)
}
