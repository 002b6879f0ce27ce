//! Names, lists, places, chances and dates.

use dungeon_engine::{Day, Name, Person};

use super::locale::{self, Joint};
use super::phrase::{Argument, t};

/// A name from a player. Some keyboards type "ë" as two characters, and it is the same person.
pub fn typed_name(typed: &str) -> Name {
    Name::new(&locale::composed(typed))
}

/// A whole number from a player, whose thousands may be set apart as any language does it.
pub fn typed_number(typed: &str) -> Option<u32> {
    let groups: Vec<_> =
        typed.trim().split(|c: char| c.is_whitespace() || ",.'’".contains(c)).collect();
    groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|it| it.len() == 3))
}

/// Who goes by a name from a saved game, which may hold it as it was typed.
pub fn person(name: &Name) -> Person {
    typed_name(name.as_str()).person()
}

/// A name as it is shown. That of someone who has given none follows the language.
pub fn name(name: &Name) -> String {
    match name.unnamed_number() {
        Some(number) => t!("player-unnamed", number = number),
        None => name.as_str().to_owned(),
    }
}

impl From<&Name> for Argument {
    fn from(player: &Name) -> Self {
        name(player).into()
    }
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    joined(items, Joint::And)
}

/// "a", "a or b", "a, b or c".
pub fn either(items: &[String]) -> String {
    joined(items, Joint::Or)
}

fn joined(items: &[String], joint: Joint) -> String {
    if items.len() < 2 { items.concat() } else { locale::list(items, joint) }
}

/// "1st", "2nd".
pub fn ordinal(place: u8) -> String {
    t!("ordinal", place = place)
}

/// A chance from 0 to 1, to the nearest whole per cent.
pub fn percent(chance: f32) -> String {
    t!("percent", number = (chance * 100.0).round() as u32)
}

/// A number to one decimal place. It stays a number, so that it can choose a plural.
pub fn tenths(number: f32) -> Argument {
    Argument::Tenths((f64::from(number) * 10.0).round() / 10.0)
}

pub fn date(day: Day) -> String {
    let [month, of_month] = [day.month(), day.of_month()].map(|number| format!("{number:02}"));
    t!("date", year = day.year().to_string(), month = month, day = of_month)
}

/// A time that was so many seconds ago.
pub fn ago(seconds: u64) -> String {
    let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
    match units.into_iter().find(|&(length, _)| seconds >= length) {
        Some((length, unit)) => locale::ago(seconds / length, unit),
        None => t!("ago-moments"),
    }
}

/// Enough of a stranger's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_have_their_endings() {
        assert_eq!([1, 2, 3, 4, 10].map(ordinal), ["1st", "2nd", "3rd", "4th", "10th"]);
    }

    #[test]
    fn a_time_is_told_in_its_largest_unit() {
        let told = [59, 60, 7_200, 86_400].map(ago);
        assert_eq!(told, ["just now", "-1 minute", "-2 hour", "-1 day"]);
    }

    #[test]
    fn a_date_keeps_its_leading_zeros() {
        assert_eq!(date(Day::new(2026, 3, 5).unwrap()), "2026-03-05");
    }

    #[test]
    fn an_excerpt_is_cut_between_characters() {
        assert_eq!(excerpt(&"李".repeat(50)), "李".repeat(40) + "…");
    }
}
