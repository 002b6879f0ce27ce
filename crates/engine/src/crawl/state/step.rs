//! Choices, dice and cards, and their text.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::crawl::map::Space;
use crate::crawl::tables::{Card, Prize, Supply, Weapon};
use crate::{Cause, Seat};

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
            Self::Attack(weapon) => ("", weapon.into(), &[]),
            Self::Cast(weapon, at) => ("", weapon.into(), &[at.0]),
            Self::Teleport(to) => ("", "teleport", &[to.0]),
            Self::Look(at) => ("", "look", &[at.0]),
            Self::Gaze(at) => ("", "gaze", &[at.0]),
            Self::Entrance => ("", "entrance", &[]),
            Self::Drop(prize) => ("", "drop", &[prize.number().into()]),
            Self::Slide(to) => ("", "slide", &[to.0]),
            Self::Regain(supply) => ("regain-", supply.into(), &[]),
            Self::Ambush(weapon, seat) => ("ambush-", weapon.into(), &[seat.0.into()]),
        };
        write!(f, "{prefix}{word}")?;
        numbers.iter().try_for_each(|number| write!(f, "-{number}"))
    }
}

impl FromStr for Step {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        parse(text).ok_or(Cause::CrawlStep)
    }
}

fn parse(text: &str) -> Option<Step> {
    let byte = |number: u16| u8::try_from(number).ok();
    let weapon = |word: &str| word.parse::<Weapon>().ok();
    let Some((word, number)) = split_number(text) else {
        return match text {
            "stay" => Some(Step::Stay),
            "entrance" => Some(Step::Entrance),
            _ => match text.strip_prefix("regain-") {
                Some(word) => word.parse().ok().map(Step::Regain),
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

/// Parts a text from the number that ends it. Each number has one spelling: no sign or padding.
fn split_number(text: &str) -> Option<(&str, u16)> {
    let (rest, digits) = text.rsplit_once('-')?;
    let plain = matches!(digits.as_bytes(), [b'0'] | [b'1'..=b'9', ..]);
    Some((rest, digits.parse().ok().filter(|_| plain)?))
}

/// A link stores a step as `kind + KINDS * detail`: one byte for a die, and two for a walk.
/// New kinds take the numbers that are free.
const KINDS: u32 = 20;

impl Step {
    fn code(self) -> u32 {
        let aimed = |weapon: Weapon, target: u16| u32::from(target) << 3 | weapon as u32;
        let (kind, detail) = match self {
            Self::Die(face) => (0, face.into()),
            Self::Monster(card) => (1, card.number().into()),
            Self::Prize(prize) => (2, prize.number().into()),
            Self::Equip([a, b, c]) => (3, u32::from_le_bytes([a, b, c, 0])),
            Self::Go(to) => (4, to.0.into()),
            Self::Stay => (5, 0),
            Self::Door(to) => (6, to.0.into()),
            Self::Attack(weapon) => (7, weapon as u32),
            Self::Cast(weapon, at) => (8, aimed(weapon, at.0)),
            Self::Teleport(to) => (9, to.0.into()),
            Self::Look(at) => (10, at.0.into()),
            Self::Gaze(at) => (11, at.0.into()),
            Self::Entrance => (12, 0),
            Self::Drop(prize) => (13, prize.number().into()),
            Self::Slide(to) => (14, to.0.into()),
            Self::Regain(supply) => (15, supply as u32),
            Self::Ambush(weapon, seat) => (16, aimed(weapon, seat.0.into())),
        };
        kind + KINDS * detail
    }

    fn from_code(code: u32) -> Option<Self> {
        let detail = code / KINDS;
        let ([byte, b, c, _], space) = (detail.to_le_bytes(), Space(detail as u16));
        let (weapon, target) = (Weapon::ALL.get(detail as usize & 7).copied(), detail >> 3);
        let step = match code % KINDS {
            0 => Self::Die(byte),
            1 => Self::Monster(Card::numbered(byte)?),
            2 => Self::Prize(Prize::numbered(byte)?),
            3 => Self::Equip([byte, b, c]),
            4 => Self::Go(space),
            5 => Self::Stay,
            6 => Self::Door(space),
            7 => Self::Attack(weapon?),
            8 => Self::Cast(weapon?, Space(target as u16)),
            9 => Self::Teleport(space),
            10 => Self::Look(space),
            11 => Self::Gaze(space),
            12 => Self::Entrance,
            13 => Self::Drop(Prize::numbered(byte)?),
            14 => Self::Slide(space),
            15 => Self::Regain(*Supply::ALL.get(usize::from(byte))?),
            16 => Self::Ambush(weapon?, Seat(target as u8)),
            _ => return None,
        };
        // A detail that was cut to fit gives another code.
        (step.code() == code).then_some(step)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u32(self.code())
        }
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let step = if deserializer.is_human_readable() {
            String::deserialize(deserializer)?.parse()
        } else {
            Self::from_code(u32::deserialize(deserializer)?).ok_or(Cause::CrawlStep)
        };
        step.map_err(de::Error::custom)
    }
}
