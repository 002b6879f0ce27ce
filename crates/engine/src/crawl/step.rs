//! Choices, dice and cards, and their text.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::map::Space;
use super::{Card, Prize, Supply, Weapon};
use crate::{Invalid, Seat};

/// One choice, die or card. Its text is given with each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// `die-4`: the face of one die.
    Die(u8),
    /// `monster-12`: the card drawn from a monster deck.
    Monster(Card),
    /// `prize-7`: the card drawn from a prize deck.
    Prize(Prize),
    /// `equip-4-3-2`: how many to hold of each of the class's supplies, in their order.
    Equip([u8; 3]),
    /// `go-123`: walk there by a shortest way.
    Go(Space),
    /// `stay`: end the move here, or decline what is on offer.
    Stay,
    /// `door-123`: try the secret door to that space.
    Door(Space),
    /// `attack`, `unarmed`, `hold`, `combat-song`: fight the monster here, or strike back.
    Attack(Weapon),
    /// `fire-ball-40`, `lightning-40`, `missile-40`: attack the monster in that space.
    Cast(Weapon, Space),
    /// `teleport-5`: cast Teleport or Transference to that chamber.
    Teleport(Space),
    /// `look-40`: use the ESP Medallion on that space.
    Look(Space),
    /// `gaze-40`: use the Crystal Ball on that room.
    Gaze(Space),
    /// `entrance`: play Entrancement.
    Entrance,
    /// `drop-7`: give up this prize.
    Drop(Prize),
    /// `slide-5`: come out of a Slide in that chamber.
    Slide(Space),
    /// `regain-hold`: take back one of this supply.
    Regain(Supply),
    /// `ambush-attack-2`, `ambush-missile-2`: ambush that seat.
    Ambush(Weapon, Seat),
}

const WEAPON_WORDS: [&str; 7] =
    ["attack", "unarmed", "hold", "combat-song", "fire-ball", "lightning", "missile"];
const SUPPLY_WORDS: [&str; 8] = [
    "fire-ball",
    "lightning",
    "teleport",
    "hold",
    "transference",
    "missile",
    "combat-song",
    "entrancement",
];
const UNKNOWN: Invalid = Invalid("a step is not one of the Crawl's");

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, word, numbers): (&str, &str, &[u16]) = match *self {
            Self::Die(face) => ("", "die", &[face.into()]),
            Self::Monster(card) => ("", "monster", &[card.number().into()]),
            Self::Prize(prize) => ("", "prize", &[prize.number().into()]),
            Self::Equip(mix) => ("", "equip", &mix.map(u16::from)),
            Self::Go(to) => ("", "go", &[to.0]),
            Self::Stay => ("", "stay", &[]),
            Self::Door(to) => ("", "door", &[to.0]),
            Self::Attack(weapon) => ("", WEAPON_WORDS[weapon as usize], &[]),
            Self::Cast(weapon, at) => ("", WEAPON_WORDS[weapon as usize], &[at.0]),
            Self::Teleport(to) => ("", "teleport", &[to.0]),
            Self::Look(at) => ("", "look", &[at.0]),
            Self::Gaze(at) => ("", "gaze", &[at.0]),
            Self::Entrance => ("", "entrance", &[]),
            Self::Drop(prize) => ("", "drop", &[prize.number().into()]),
            Self::Slide(to) => ("", "slide", &[to.0]),
            Self::Regain(supply) => ("regain-", SUPPLY_WORDS[supply as usize], &[]),
            Self::Ambush(weapon, seat) => {
                ("ambush-", WEAPON_WORDS[weapon as usize], &[seat.0.into()])
            }
        };
        write!(f, "{prefix}{word}")?;
        numbers.iter().try_for_each(|number| write!(f, "-{number}"))
    }
}

impl FromStr for Step {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        parse(text).ok_or(UNKNOWN)
    }
}

fn parse(text: &str) -> Option<Step> {
    let byte = |number: u16| u8::try_from(number).ok();
    let Some((word, number)) = split_number(text) else {
        return match text {
            "stay" => Some(Step::Stay),
            "entrance" => Some(Step::Entrance),
            _ => match text.strip_prefix("regain-") {
                Some(word) => Some(Step::Regain(Supply::ALL[place_of(word, &SUPPLY_WORDS)?])),
                None => weapon(text).filter(|weapon| !weapon.is_ranged()).map(Step::Attack),
            },
        };
    };
    let space = Space(number);
    Some(match word {
        "go" => Step::Go(space),
        "die" if (1..=6).contains(&number) => Step::Die(number as u8),
        "monster" => Step::Monster(Card::numbered(byte(number)?)?),
        "prize" => Step::Prize(Prize::numbered(byte(number)?)?),
        "drop" => Step::Drop(Prize::numbered(byte(number)?)?),
        "door" => Step::Door(space),
        "teleport" => Step::Teleport(space),
        "look" => Step::Look(space),
        "gaze" => Step::Gaze(space),
        "slide" => Step::Slide(space),
        _ => {
            if let Some(word) = word.strip_prefix("ambush-") {
                Step::Ambush(weapon(word)?, Seat(byte(number)?))
            } else if let Some((rest, second)) = split_number(word) {
                let (_, first) = split_number(rest).filter(|(word, _)| *word == "equip")?;
                Step::Equip([byte(first)?, byte(second)?, byte(number)?])
            } else {
                Step::Cast(weapon(word).filter(|weapon| weapon.is_ranged())?, space)
            }
        }
    })
}

fn place_of(word: &str, words: &[&str]) -> Option<usize> {
    words.iter().position(|&other| other == word)
}

fn weapon(word: &str) -> Option<Weapon> {
    Some(Weapon::ALL[place_of(word, &WEAPON_WORDS)?])
}

/// Parts a text from the number that ends it. Each number has one spelling: no sign or padding.
fn split_number(text: &str) -> Option<(&str, u16)> {
    let hyphen = text.bytes().rposition(|byte| byte == b'-')?;
    let digits = text.get(hyphen + 1..)?;
    let plain = matches!(digits.as_bytes(), [b'0'] | [b'1'..=b'9', ..]);
    Some((text.get(..hyphen)?, digits.parse().ok().filter(|_| plain)?))
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
