//! Maps in saves, in links and in the program: packed bytes, or those bytes as base64 in text.
//! A link gives the standard map as no bytes at all, which no other map packs to.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::dungeon::Map;
use crate::Cause;

/// Data rather than a seed, so that no change to the generator moves it. Links rely on that.
const STANDARD: &str = include_str!("standard.txt");

impl Map {
    /// The dungeon that is played unless another is asked for.
    pub fn standard() -> Self {
        from_text(STANDARD.trim_ascii_end()).expect("a test reads the standard map")
    }
}

fn from_text(text: &str) -> Result<Map, Cause> {
    let bytes = URL_SAFE_NO_PAD.decode(text);
    Map::from_bytes(&bytes.map_err(|_| Cause::MapDamaged)?)
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = URL_SAFE_NO_PAD.encode(self.as_bytes());
        if serializer.is_human_readable() {
            serializer.serialize_str(&text)
        } else if text == STANDARD.trim_ascii_end() {
            serializer.serialize_bytes(&[])
        } else {
            serializer.serialize_bytes(self.as_bytes())
        }
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = if deserializer.is_human_readable() {
            from_text(&String::deserialize(deserializer)?)
        } else {
            match <&[u8]>::deserialize(deserializer)? {
                [] => Ok(Self::standard()),
                bytes => Self::from_bytes(bytes),
            }
        };
        map.map_err(de::Error::custom)
    }
}
