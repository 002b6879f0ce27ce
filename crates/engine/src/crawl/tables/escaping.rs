//! Players' own words inside a spelling.

use std::fmt::{self, Display, Write};

/// How much of a word that is not understood is quoted back.
const QUOTED_CHARS: usize = 24;

/// A name in which `_` is a space, and `~` and two hexadecimal digits are a byte.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.bytes().try_for_each(|byte| match byte {
            b' ' => f.write_char('_'),
            _ if byte.is_ascii_alphanumeric() => f.write_char(byte.into()),
            _ => write!(f, "~{byte:02x}"),
        })
    }
}

/// Reads what [`Escaped`] writes.
pub(super) fn unescaped(value: &str) -> Option<String> {
    let (mut bytes, mut name) = (value.bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        let mut digit = || char::from(bytes.next()?).to_digit(16);
        name.push(match byte {
            b'_' => b' ',
            b'~' => (16 * digit()? + digit()?) as u8,
            _ => byte,
        });
    }
    String::from_utf8(name).ok()
}

pub(super) fn quoted(word: &str) -> String {
    word.chars().take(QUOTED_CHARS).collect()
}
