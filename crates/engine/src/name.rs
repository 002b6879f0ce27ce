//! What a player is called: one value from the box that it is typed in to the hall of fame.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// The word that begins the name of someone who has given none. Stored games also have it in
/// the languages that they were begun in.
const UNNAMED: [&str; 4] = ["Player", "Person", "Persona", "Personne"];

/// A name that is visible and fits [`Name::ROOM`]. It may be blank until it is seated.
///
/// A stored one is read as it stands, since a history's marks are hashes of it, and is then
/// checked with [`Name::is_tidy`].
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(String);

/// What is the same for every spelling of one person's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Person(String);

/// How long a name may be.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// As a reader counts them: a letter with its marks is one, and so is an emoji.
    pub characters: usize,
    /// Of UTF-8. A character may have any number of marks, and ten names must fit in a link.
    pub bytes: usize,
}

impl Name {
    pub const ROOM: Room = Room { characters: 40, bytes: 120 };

    /// As much of the text as is visible and fits.
    pub fn new(typed: &str) -> Self {
        Self(Self::ROOM.tidy(typed))
    }

    /// The name of someone who has given none. The app shows it in the reader's language.
    pub fn unnamed(number: u8) -> Self {
        Self(format!("{} {number}", UNNAMED[0]))
    }

    /// The number of a name that is [`Name::unnamed`].
    pub fn unnamed_number(&self) -> Option<u8> {
        let (word, digits) = self.0.split_once(' ')?;
        let is_plain = UNNAMED.contains(&word) && !digits.starts_with(['0', '+']);
        digits.parse().ok().filter(|_| is_plain)
    }

    /// The text as it is stored.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether [`Name::new`] could have made it.
    pub fn is_tidy(&self) -> bool {
        Self::new(&self.0) == *self
    }

    /// Who goes by this name, whatever its capitals.
    pub fn person(&self) -> Person {
        let unnamed = self.unnamed_number().map(Self::unnamed);
        Person(unnamed.as_ref().unwrap_or(self).0.to_lowercase())
    }

    /// The name with a number after it, shortened to make room.
    pub(crate) fn numbered(&self, number: u32) -> Self {
        let suffix = format!(" {number}");
        let Room { characters, bytes } = Self::ROOM;
        let rest = Room { characters: characters - suffix.len(), bytes: bytes - suffix.len() };
        Self::new(&(rest.tidy(&self.0) + &suffix))
    }
}

impl From<&str> for Name {
    fn from(typed: &str) -> Self {
        Self::new(typed)
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl Room {
    /// The visible text, up to the last whole character that fits.
    pub(crate) fn tidy(self, typed: &str) -> String {
        let shown = visible(typed);
        let ends = shown.grapheme_indices(true).map(|(at, character)| at + character.len());
        let end = ends.take(self.characters).take_while(|&end| end <= self.bytes).last();
        shown[..end.unwrap_or(0)].trim_end().to_owned()
    }
}

/// Collapses white space, and drops characters that show nothing or reverse the text round them.
fn visible(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
            || matches!(
                c,
                '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
            )
    };
    // These shape the letter or emoji before them, and are nothing on their own.
    let is_joiner =
        |c: char| matches!(c, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let mut shown = String::new();
    for c in text.chars() {
        let in_word = !shown.is_empty() && !shown.ends_with(' ');
        if c.is_whitespace() {
            if in_word {
                shown.push(' ');
            }
        } else if !is_hidden(c) && (in_word || !is_joiner(c)) {
            shown.push(c);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ordinary_full_name_is_kept_whole_in_any_script() {
        for name in [
            "María del Carmen García Fernández",
            "Zoe\u{308} Bronte\u{308} Smith",
            "प्रियदर्शिनी चट्टोपाध्याय",
            "வெங்கடராமன் ராமகிருஷ்ணன்",
            "พิมพ์ชนก ศรีสวัสดิ์วงศ์ไพศาล",
            "Александра Константиновна Иванова",
            "عبد الرحمن بن عبد العزيز",
            "李小龍",
            "<b>Jo</b>",
        ] {
            assert_eq!(Name::new(name).as_str(), name);
        }
    }

    #[test]
    fn a_long_name_is_cut_between_whole_characters() {
        let family = "👨\u{200d}👩\u{200d}👧\u{200d}👦";
        for (character, kept) in [
            ("x", 40),
            ("e\u{301}", 40),
            ("李", 40),
            ("प्रि", 10),
            ("🇧🇷", 15),
            ("👍🏽", 15),
            (family, 4),
        ] {
            assert_eq!(Name::new(&character.repeat(99)).as_str(), character.repeat(kept));
        }
        assert_eq!(
            Name::new(&format!("A{}", "🇧🇷".repeat(99))).as_str(),
            format!("A{}", "🇧🇷".repeat(14))
        );
    }

    #[test]
    fn what_shows_nothing_is_dropped_unless_it_shapes_a_character() {
        for blank in [" \t", "\u{200b}\u{202e}", "\u{200d}\u{fe0f}", "\u{3164} \u{2800}"] {
            assert!(Name::new(blank).is_blank(), "{blank:?}");
        }
        assert_eq!(Name::new(" 👩\u{200d}🚀 \n\u{202e}Jo ").as_str(), "👩\u{200d}🚀 Jo");
    }

    #[test]
    fn capitals_and_the_language_of_a_default_name_make_no_second_person() {
        let person = |name| Name::new(name).person();
        assert_eq!(person("ZOË "), person("Zoë"));
        assert_eq!(person("Personne 2"), Name::unnamed(2).person());
        assert_ne!(person("Player 02"), person("Player 2"));
        assert_ne!(person("Zoe"), person("Zoë"));
    }
}
