//! The text of a file that may be a save.

use file_content::{TextData, TextDataError};

use super::error::ReadError;

/// The text of a file that opens as a JSON object does. Editors on Windows add a byte-order mark,
/// or save as UTF-16. `encoding_rs` would read those too, but brings 126 KB of other encodings.
pub(super) fn object_text(
    bytes: &[u8],
    most_bytes: usize,
    too_large: ReadError,
) -> Result<String, ReadError> {
    let opening = bytes.iter().take(most_bytes).find(|byte| byte.is_ascii_graphic());
    if opening.is_some_and(|&byte| byte != b'{') {
        return Err(ReadError::NotAGame);
    } else if bytes.len() > most_bytes {
        return Err(too_large);
    }
    match TextData::try_from(bytes) {
        Ok(text) if text.data.trim().is_empty() => Err(ReadError::Empty),
        _ if opening.is_none() => Err(ReadError::NotAGame),
        Ok(text) => Ok(text.data),
        Err(TextDataError::UnevenByteSequence(_)) => Err(ReadError::CutShort),
        Err(TextDataError::FromUtf8(error)) if error.utf8_error().error_len().is_none() => {
            Err(ReadError::CutShort)
        }
        Err(_) => Err(ReadError::NotText),
    }
}
