//! What follows the `?` of an address.

use std::fmt::{self, Display};
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// People read and type these addresses, so the marks of their lists and spellings stay plain.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~')
    .remove(b':')
    .remove(b',')
    .remove(b'/');

/// Names and values, decoded and in their order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        // Only a form means a space by `+`. In an address it stands for itself.
        Self(form_urlencoded::parse(text.replace('+', "%2B").as_bytes()).into_owned().collect())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    /// A new name goes last.
    pub fn set(&mut self, name: &str, value: impl Display) {
        match self.0.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((name.to_owned(), value.to_string())),
        }
    }

    /// The same, with one more parameter if that has a value.
    pub fn with(mut self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().for_each(|value| self.set(name, value));
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(other, _)| other != name);
        self
    }

    pub fn read<T: FromStr>(&self, name: &str) -> Param<T> {
        let Some(text) = self.get(name) else { return Param::Absent };
        text.parse()
            .map_or_else(|cause| Param::Wrong { text: text.to_owned(), cause }, Param::Valid)
    }
}

impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escaped = |text| utf8_percent_encode(text, ESCAPED);
        let pairs = self.pairs().map(|(name, it)| format!("{}={}", escaped(name), escaped(it)));
        let text = pairs.collect::<Vec<_>>().join("&");
        // A plain mark at the very end would be taken for the end of a sentence.
        let (most, marks) = text.split_at(text.trim_end_matches(['.', ',', ':']).len());
        write!(f, "{most}{}", utf8_percent_encode(marks, NON_ALPHANUMERIC))
    }
}

/// What an address gives for one parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum Param<T: FromStr> {
    Absent,
    Valid(T),
    /// It is kept so that its screen can say what is wrong with it.
    Wrong {
        text: String,
        cause: T::Err,
    },
}

impl<T: FromStr + Display> Param<T> {
    /// Its value, if it has one, or why that cannot be read.
    pub fn value(self) -> Result<Option<T>, T::Err> {
        match self {
            Self::Absent => Ok(None),
            Self::Valid(value) => Ok(Some(value)),
            Self::Wrong { cause, .. } => Err(cause),
        }
    }

    pub(super) fn text(&self) -> Option<String> {
        match self {
            Self::Absent => None,
            Self::Valid(value) => Some(value.to_string()),
            Self::Wrong { text, .. } => Some(text.clone()),
        }
    }
}

impl<T: FromStr> From<Option<T>> for Param<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Self::Valid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_query_is_decoded_even_where_it_is_not_text() {
        let query = Query::parse("seats=elf%3Ahuman&&bare&odd=%ff&sum=1=1");
        let expected = [("seats", "elf:human"), ("bare", ""), ("odd", "\u{fffd}"), ("sum", "1=1")];
        assert_eq!(query.pairs().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_plus_and_a_percent_sign_that_escapes_nothing_stand_for_themselves() {
        for (text, value) in [
            ("A+B", "A+B"),
            ("A%2BB", "A+B"),
            ("100%", "100%"),
            ("%+5%2", "%+5%2"),
            ("%2541", "%41"),
        ] {
            assert_eq!(Query::parse(&format!("name={text}")).get("name"), Some(value));
        }
    }

    #[test]
    fn lists_and_spellings_are_written_plainly() {
        let text = "seats=elf.name-Zo~c3~ab_B:human,monk:hard&relay=wss://a.example/b";
        assert_eq!(Query::parse(text).to_string(), text);
    }
}
