//! What one cell says.

use crate::crawl::tables::DASH;

/// With what a spreadsheet or a space after the separator leaves round it removed, and with
/// full-width digits as plain ones.
fn bare(cell: &str) -> String {
    let plain = |c| match c {
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    cell.trim_matches(['"', '\'', ' ']).chars().map(plain).collect()
}

pub(super) fn is_dash(cell: &str) -> bool {
    let cell = bare(cell);
    !cell.is_empty()
        && cell.chars().all(|c| matches!(c, '-' | '‐'..='―' | '−' | '﹘' | '﹣' | '－'))
}

/// Whether it is written as a number or a dash, though perhaps not one that a card may have.
pub(super) fn is_figure(cell: &str) -> bool {
    let cell = bare(cell);
    is_dash(&cell) || whole(cell.trim_end_matches('+')).is_some()
}

/// A whole number, also as a spreadsheet formats it: "7.0", "7,00", "1,000" or "1 000".
pub(super) fn whole(cell: &str) -> Option<u32> {
    let cell = bare(cell);
    let mut groups: Vec<_> = cell.split(['.', ',', '\'', '’', ' ', '\u{a0}', '\u{202f}']).collect();
    if groups.len() > 1 {
        groups.pop_if(|last| matches!(*last, "0" | "00"));
    }
    groups.iter().skip(1).all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// A number of a monster's card, which the screen shows as "7+".
pub(super) fn need(cell: &str) -> Option<u8> {
    let number = if is_dash(cell) { DASH } else { small(cell.trim_end_matches('+'))? };
    (2..=DASH).contains(&number).then_some(number)
}

pub(super) fn copies(cell: &str) -> Option<u8> {
    if cell.is_empty() || is_dash(cell) { Some(0) } else { small(cell) }
}

pub(super) fn small(cell: &str) -> Option<u8> {
    whole(cell)?.try_into().ok()
}

/// Whether each level is among those listed, as in "3" or "3, 4".
pub(super) fn levels(cell: &str) -> Option<[bool; 6]> {
    let mut listed = [false; 6];
    let single = small(cell).map(|level| level.to_string());
    for level in single.as_deref().unwrap_or(cell).split([',', ';', '/', '&', '+', ' ']) {
        if !level.is_empty() {
            *listed.get_mut(usize::from(small(level)?.checked_sub(1)?))? = true;
        }
    }
    Some(listed)
}

/// A spreadsheet may take what begins with no letter for a formula, a number or a date.
fn needs_guard(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_alphabetic())
}

/// A name that a spreadsheet leaves as text.
pub(super) fn guarded(name: &str) -> String {
    if needs_guard(name) { format!("'{name}") } else { name.to_owned() }
}

pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|name| needs_guard(name)).unwrap_or(cell)
}
