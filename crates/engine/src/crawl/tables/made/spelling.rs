//! A class as text: its base, then `.TRAIT-VALUE` for each change. No character of it needs
//! escaping in an address, and none is a comma or a colon.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::MadeClass;
use super::flaw::Flaw;
use crate::crawl::tables::ability::Ability;
use crate::crawl::tables::class::Class;
use crate::crawl::tables::escaping::{Escaped, quoted, unescaped};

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
            write!(f, ".column-{}", own.column.word())?;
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
            write!(f, ".name-{}", Escaped(&self.name))?;
        }
        Ok(())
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
            let column = MadeClass::COLUMNS.into_iter().find(|column| column.word() == value);
            traits.column = column.ok_or(Flaw::Column)?;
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

fn levels(value: &str) -> Option<[u8; 2]> {
    let (shallowest, deepest) = value.split_once('-')?;
    Some([shallowest.parse().ok()?, deepest.parse().ok()?])
}
