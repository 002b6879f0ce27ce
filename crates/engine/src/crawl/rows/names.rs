//! A monster's name, among what a list, a scanner or a typist puts round it.

use super::cells::is_gap;
use super::glossary::{Glossary, Heading, Term, folded};
use super::values;
use crate::crawl::tables::Monster;

/// Without a bullet or a number before it, or leaders and footnote marks after it.
pub(super) fn bare(cell: &str) -> &str {
    let is_bullet = |word: &str| {
        let number = word.strip_suffix(['.', ')']).filter(|it| it.parse::<u32>().is_ok());
        number.is_some() || values::is_dash(word)
    };
    let name = cell.split_once(' ').filter(|it| is_bullet(it.0)).map_or(cell, |it| it.1);
    let name = name.trim_start_matches([' ', '•', '·', '◦', '▪', '●', '*']);
    let name = if name.ends_with("..") { name.trim_end_matches('.') } else { name };
    let name = name.trim_end_matches([' ', ':', '=', '…', '*', '†', '‡']);
    name.strip_prefix(['“', '„']).and_then(|it| it.strip_suffix(['”', '“'])).unwrap_or(name)
}

/// The standard monster whose English name a scanner may have read so, as in "0gre" or "Wyvem".
pub(super) fn misscanned(name: &str) -> Option<Monster> {
    let shape = |word| folded(word).replace('0', "o").replace(['1', 'i'], "l").replace("rn", "m");
    let scanned = shape(name);
    Monster::all().find(|monster| shape(monster.name()) == scanned)
}

/// Whether numbers have run into it, as when two rows share a line.
pub(super) fn holds_numbers(name: &str) -> bool {
    name.split(is_gap).filter(|word| values::is_figure(word)).count() > 2
        || name.rsplit_once(':').is_some_and(|(_, last)| values::is_figure(last))
}

/// Whether it is a standard monster's but for a number, a sign, a level or a remark in brackets.
pub(super) fn is_annotated(name: &str, glossary: &Glossary) -> bool {
    let is_note = |word: &str| {
        !word.contains(char::is_alphabetic) || glossary.heading(word) == Some(Heading::Levels)
    };
    let words = name.split(['(', '[']).next().unwrap_or(name).split(is_gap);
    let rest: String = words.filter(|word| !is_note(word)).collect();
    glossary.meanings(&rest).any(|term| matches!(term, Term::Monster(_)))
}
