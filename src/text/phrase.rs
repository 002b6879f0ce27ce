//! A message and its arguments, as a value.

use std::borrow::Cow;

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue;

/// A message with its arguments, not yet worded. `"id.part"` names one of a message's attributes.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::of($id)$(.with(stringify!($name), $value))*
    };
}

/// A message in the player's language.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::text::phrase!($($message)*).worded()
    };
}

pub(crate) use {phrase, t};

/// Words that are looked up when they are needed.
///
/// As the argument `place` of another message, a phrase is `$place`, and each attribute of its
/// own message is there too: `.to` as `$place-to`, `.gender` as `$place-gender`. So a language
/// keeps whatever articles and cases it needs beside each noun, and the code knows none of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(Source);

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Message {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// A player's own text, or words that are already in their language.
    Worded(String),
}

/// A number chooses a plural, and is written as the player's locale writes it.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(f64),
    /// A number that is written with one decimal place.
    Tenths(f64),
    Words(Phrase),
}

impl Phrase {
    #[inline(never)]
    pub fn of(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Source::Message { id: id.into(), arguments: Vec::new() })
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Source::Message { arguments, .. } = &mut self.0 {
            arguments.push((name, value.into()));
        }
        self
    }

    /// An attribute of the same message, with the same arguments.
    pub fn part(&self, attribute: &str) -> Self {
        let mut part = self.clone();
        if let Source::Message { id, .. } = &mut part.0 {
            *id = format!("{id}.{attribute}").into();
        }
        part
    }

    /// The message's stable id, unless this is already worded.
    pub fn id(&self) -> Option<&str> {
        match &self.0 {
            Source::Message { id, .. } => Some(id),
            Source::Worded(_) => None,
        }
    }

    /// Whether the catalogue has this message, for parts that only some messages have.
    pub fn exists(&self) -> bool {
        self.id().is_none_or(catalogue::has)
    }

    /// The words, in the player's language.
    #[inline(never)]
    pub fn worded(self) -> String {
        match self.0 {
            Source::Message { id, arguments } => catalogue::word(&id, &resolve(arguments)),
            Source::Worded(text) => text,
        }
    }
}

fn resolve(arguments: Vec<(&'static str, Argument)>) -> FluentArgs<'static> {
    let mut resolved = FluentArgs::new();
    let mut set = |name: Cow<'static, str>, value: FluentValue<'static>| resolved.set(name, value);
    for (name, argument) in arguments {
        match argument {
            Argument::Number(number) => set(name.into(), number.into()),
            Argument::Tenths(number) => {
                let mut number = FluentNumber::from(number);
                number.options.minimum_fraction_digits = Some(1);
                set(name.into(), FluentValue::Number(number));
            }
            Argument::Words(Phrase(Source::Worded(text))) => set(name.into(), text.into()),
            Argument::Words(Phrase(Source::Message { id, arguments })) => {
                let arguments = resolve(arguments);
                set(name.into(), catalogue::word(&id, &arguments).into());
                for (form, text) in catalogue::word_attributes(&id, &arguments) {
                    set(format!("{name}-{form}").into(), text.into());
                }
            }
        }
    }
    resolved
}

impl Default for Phrase {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(Source::Worded(text))
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.worded()
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Words(phrase)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Words(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// A message selects on a flag with the variants `[yes]` and `[no]`.
impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        if flag { "yes" } else { "no" }.into()
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

numbers_are_arguments!(u8, u16, u32, u64, usize, i32);

#[cfg(test)]
mod tests {
    use crate::text::install;

    const GERMAN: &str = "\
witch = Hexe
    .den = die Hexe
room = Raum { $level }
    .in = in Raum { $level }
kills = besiegt { $foe-den } { $place-in }
turns = { $count ->
    [one] ein Zug
   *[other] { $count } Züge
}
hello = Hallo, { $name }!
";

    #[test]
    fn a_noun_brings_its_own_forms_into_a_sentence() {
        install("de", GERMAN.to_owned());
        let (foe, place) = (phrase!("witch"), phrase!("room", level = 3));
        assert_eq!(t!("kills", foe = foe, place = place), "besiegt die Hexe in Raum 3");
    }

    #[test]
    fn a_number_chooses_the_plural() {
        install("de", GERMAN.to_owned());
        assert_eq!([t!("turns", count = 1), t!("turns", count = 2)], ["ein Zug", "2 Züge"]);
    }

    #[test]
    fn a_name_is_never_read_as_a_message() {
        install("de", GERMAN.to_owned());
        assert_eq!(t!("hello", name = "{ witch }"), "Hallo, { witch }!");
    }
}
