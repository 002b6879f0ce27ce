//! Who sits at the table, and how they like to play.
//!
//! Links hold these types by the order of their fields and variants, so that order stays.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{Cause, Day, Name, Seat, Skill};

/// How many different playing pieces there are.
pub const TOKENS: u8 = 10;

/// One seat's occupant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Not blank, and unlike the others, once [`Party::of`] has seated them.
    pub name: Name,
    /// `None` for a person.
    pub bot: Option<Skill>,
    /// Which of the [`TOKENS`] playing pieces is theirs.
    pub token: u8,
}

/// How quickly a game is shown.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long anything is shown for, in per cent of its time at normal speed.
    pub const fn percent(self) -> u32 {
        match self {
            Self::Slow => 160,
            Self::Normal => 100,
            Self::Fast => 45,
            Self::Instant => 0,
        }
    }
}

/// Why a game is being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    #[default]
    Casual,
    /// The guided first game.
    Lesson,
    /// The daily dungeon of a day.
    Daily(Day),
}

impl Occasion {
    /// The day of a daily.
    pub fn day(self) -> Option<Day> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

/// The part of a setup that the rules never see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    /// In seat order.
    pub players: Vec<Player>,
    /// People roll real dice and enter the results.
    pub own_dice: bool,
    /// How quickly the game is shown.
    pub speed: Speed,
    /// Why it is being played.
    pub occasion: Occasion,
}

impl Party {
    /// Seats these players, with their names made distinct.
    pub fn of(players: impl IntoIterator<Item = Player>) -> Self {
        let mut party = Self::default();
        for player in players {
            let seat = Seat(party.players.len() as u8);
            party.players.push(party.named_for(seat, player));
        }
        party
    }

    /// Who sits in a seat.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Whether a seat is a person's, not a bot's.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).bot.is_none()
    }

    /// How many of the players are people.
    pub fn people(&self) -> usize {
        self.players.iter().filter(|player| player.bot.is_none()).count()
    }

    pub(crate) fn check(&self, seat_count: u8) -> Result<(), Cause> {
        Cause::PartyMismatch.unless(self.players.len() == usize::from(seat_count))?;
        let holders = |token| self.players.iter().filter(|other| other.token == token).count();
        Cause::BadToken.unless(
            self.players.iter().all(|player| player.token < TOKENS && holders(player.token) == 1),
        )?;
        Cause::UntidyName.unless(self.players.iter().all(|player| player.name.is_tidy()))?;
        // A stored game may seat both "Zoë" and "ZOË".
        let namesakes = |name: &Name| {
            let names = self.players.iter().map(|other| other.name.as_str());
            names.filter(|other| other.eq_ignore_ascii_case(name.as_str())).count()
        };
        Cause::BadName
            .unless(self.players.iter().all(|it| !it.name.is_blank() && namesakes(&it.name) == 1))
    }

    /// Whether a seat other than this one goes by the name.
    pub fn is_taken(&self, name: &Name, except: Seat) -> bool {
        let mut seats = (0..).map(Seat).zip(&self.players);
        seats.any(|(seat, other)| seat != except && other.name.person() == name.person())
    }

    /// A player with a name that is fit for `seat`, which may be the next after the last. A blank
    /// name leaves the seat the one that it has.
    pub(crate) fn named_for(&self, seat: Seat, player: Player) -> Player {
        let is_free = |name: &Name| !self.is_taken(name, seat);
        let name = match self.players.get(seat.index()).map(|sitting| &sitting.name) {
            Some(sitting) if player.name.is_blank() || player.name == *sitting => {
                Some(sitting.clone())
            }
            _ if player.name.is_blank() => (seat.0 + 1..=u8::MAX).map(Name::unnamed).find(is_free),
            _ if is_free(&player.name) => None,
            _ => (2..).map(|copy| player.name.numbered(copy)).find(is_free),
        };
        Player { name: name.unwrap_or(player.name), ..player }
    }

    /// Puts a player in a seat, which may be the next after the last.
    pub(crate) fn sit(&mut self, seat: Seat, player: Player) {
        match self.players.get_mut(seat.index()) {
            Some(sitting) => *sitting = player,
            None => self.players.push(player),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seated(names: &[&str]) -> Vec<String> {
        let person = |(token, &name): (u8, &&str)| Player { name: name.into(), bot: None, token };
        let party = Party::of((0..).zip(names).map(person));
        assert_eq!(party.check(names.len() as u8), Ok(()));
        party.players.into_iter().map(|player| player.name.as_str().to_owned()).collect()
    }

    #[test]
    fn a_blank_name_becomes_the_first_default_that_is_free_from_its_seat_on() {
        assert_eq!(
            seated(&["", " \t", "Persona 4", ""]),
            ["Player 1", "Player 2", "Persona 4", "Player 5"]
        );
    }

    #[test]
    fn whatever_is_typed_makes_a_party_that_a_save_accepts() {
        let letters: Vec<char> =
            "aA2 \n李🚀\u{200d}\u{202e}\u{a0}\u{301}\u{600}🇧".chars().collect();
        let mut random = crate::Random::new(1);
        for _ in 0..200 {
            let alphabet = &letters[random.below(11) as usize..][..3];
            let names: [String; 10] = std::array::from_fn(|_| {
                (0..random.below(60)).filter_map(|_| random.pick(alphabet)).collect()
            });
            assert!(seated(&names.each_ref().map(String::as_str)).iter().all(|it| it.len() <= 120));
        }
    }

    #[test]
    fn repeated_names_are_numbered() {
        assert_eq!(seated(&["Jo", " jo ", "Jo 2", "Jo"]), ["Jo", "jo 2", "Jo 2 2", "Jo 3"]);
        assert_eq!(seated(&["Zoë", "ZOË"]), ["Zoë", "ZOË 2"]);
    }

    #[test]
    fn a_stored_party_keeps_names_that_would_now_be_numbered() {
        let person = |(token, name): (u8, &str)| Player { name: name.into(), bot: None, token };
        let players = (0..).zip(["Zoë", "ZOË"]).map(person).collect();
        let party = Party { players, ..Party::default() };
        assert_eq!(party.check(2), Ok(()));
        assert_eq!(party.named_for(Seat(1), party.players[1].clone()), party.players[1]);
    }

    #[test]
    fn long_names_are_cut_and_still_told_apart() {
        let (latin, chinese) = ("x".repeat(200), "李".repeat(200));
        assert_eq!(
            seated(&[&latin, &latin, &chinese, &chinese]),
            ["x".repeat(40), "x".repeat(38) + " 2", "李".repeat(40), "李".repeat(38) + " 2"]
        );
    }
}
