//! Reading JSON, with the place of whatever is wrong in it.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_path_to_error::{Error, Segment};

use super::error::ReadError;
use crate::Cause;

/// A longer key is not one of ours, and is not repeated to the player.
const LONGEST_KEY: usize = 32;

pub(super) fn check_syntax(json: &str) -> Result<(), ReadError> {
    match serde_json::from_str::<IgnoredAny>(json) {
        Ok(_) => Ok(()),
        Err(error) if error.is_eof() => Err(ReadError::CutShort),
        Err(error) => Err(ReadError::Garbled { line: error.line(), column: error.column() }),
    }
}

/// Reads well-formed JSON that stands under `key`, or with none, is the whole file.
pub(super) fn read<'a, T: Deserialize<'a>>(
    key: Option<&str>,
    json: &'a str,
) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| damage(key, &error))
}

fn damage(key: Option<&str>, error: &Error<serde_json::Error>) -> ReadError {
    let inner = error.path().iter().map_while(|segment| match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } | Segment::Enum { variant: key } => {
            let is_ours = key.len() <= LONGEST_KEY && key.bytes().all(|c| c.is_ascii_graphic());
            is_ours.then(|| key.clone())
        }
        Segment::Unknown => None,
    });
    let mut path: Vec<String> = key.map(str::to_owned).into_iter().chain(inner).collect();
    // The path stops at an object that lacks or repeats a key, which serde names only in its text.
    let text = error.inner().to_string();
    let (field, cause) = match text.splitn(3, '`').collect::<Vec<_>>()[..] {
        ["missing field ", field, _] => (Some(field), Cause::ValueMissing),
        ["duplicate field ", field, _] => (Some(field), Cause::ValueRepeated),
        _ => (None, Cause::ValueWrong),
    };
    path.extend(field.map(str::to_owned));
    ReadError::Damaged { path, cause }
}
