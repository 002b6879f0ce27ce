//! A class as text: its base, then `.TRAIT-VALUE` for each change. No character of it needs
//! escaping in an address, and none is a comma or a colon.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use super::MadeClass;
use super::flaw::Flaw;
use crate::crawl::tables::ability::Ability;
use crate::crawl::tables::class::Class;

/// In the order of [`MadeClass::COLUMNS`].
const COLUMN_WORDS: [&str; 4] = ["elf", "hero", "superhero", "wizard"];
/// How much of a word that is not understood is quoted back.
const QUOTED_CHARS: usize = 24;

impl Display for MadeClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (own, base) = (self.traits, self.base.traits());
        f.write_str(self.base.word())?;
        for (word, own, base) in [
            ("moves", own.moves, base.moves),
            ("doors", own.door_roll, base.door_roll),
            ("supplies", own.supply_limit, base.supply_limit),
        ] {
            if own != base {
                write!(f, ".{word}-{own}")?;
            }
        }
        if own.column != base.column {
            write!(f, ".column-{}", COLUMN_WORDS.get(own.column as usize).unwrap_or(&"spell"))?;
        }
        for ability in Ability::all().filter(|&ability| own.has(ability) != base.has(ability)) {
            write!(f, ".{}-{}", ability.word(), if own.has(ability) { "on" } else { "off" })?;
        }
        if let Some(target) = self.target {
            write!(f, ".target-{target}")?;
        }
        if let Some([shallowest, deepest]) = self.levels {
            write!(f, ".levels-{shallowest}-{deepest}")?;
        }
        if let Some(emblem) = self.emblem {
            write!(f, ".emblem-{emblem}")?;
        }
        if !self.name.is_empty() {
            f.write_str(".name-")?;
        }
        self.name.bytes().try_for_each(|byte| match byte {
            b' ' => f.write_char('_'),
            _ if byte.is_ascii_alphanumeric() => f.write_char(byte.into()),
            _ => write!(f, "~{byte:02x}"),
        })
    }
}

impl FromStr for MadeClass {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let mut parts = text.split('.');
        let base = parts.next().unwrap_or_default();
        let base = base.parse::<Class>().map_err(|_| Flaw::UnknownBase(quoted(base)))?;
        let (mut class, mut seen) = (Self::from(base), Vec::new());
        for part in parts {
            let (word, value) = part.split_once('-').unwrap_or((part, ""));
            if seen.contains(&word) {
                return Err(Flaw::Repeated(quoted(word)));
            }
            seen.push(word);
            change(&mut class, word, value)?;
        }
        class.check()?;
        Ok(class)
    }
}

fn change(class: &mut MadeClass, word: &str, value: &str) -> Result<(), Flaw> {
    let traits = &mut class.traits;
    match word {
        "moves" => traits.moves = value.parse().or(Err(Flaw::Moves))?,
        "doors" => traits.door_roll = value.parse().or(Err(Flaw::Doors))?,
        "supplies" => traits.supply_limit = value.parse().or(Err(Flaw::Supplies))?,
        "column" => {
            let place = COLUMN_WORDS.iter().position(|&column| column == value);
            traits.column = MadeClass::COLUMNS[place.ok_or(Flaw::Column)?];
        }
        "target" => class.target = Some(value.parse().or(Err(Flaw::Target))?),
        "emblem" => class.emblem = Some(value.parse().or(Err(Flaw::Emblem))?),
        "levels" => class.levels = Some(levels(value).ok_or(Flaw::Levels)?),
        "name" => class.name = unescaped(value).ok_or(Flaw::Name)?,
        _ => {
            let ability = Ability::all().find(|ability| ability.word() == word);
            let ability = ability.ok_or_else(|| Flaw::UnknownTrait(quoted(word)))?;
            match value {
                "on" | "off" => traits.set(ability, value == "on"),
                _ => return Err(Flaw::NotOnOrOff(quoted(word))),
            }
        }
    }
    Ok(())
}

fn quoted(word: &str) -> String {
    word.chars().take(QUOTED_CHARS).collect()
}

fn levels(value: &str) -> Option<[u8; 2]> {
    let (shallowest, deepest) = value.split_once('-')?;
    Some([shallowest.parse().ok()?, deepest.parse().ok()?])
}

/// `_` is a space, and `~` and two hexadecimal digits are a byte.
fn unescaped(value: &str) -> Option<String> {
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
