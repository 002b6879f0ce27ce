//! What a save holds of a table and a position, beyond its setup and its snapshot.

use super::house::{HouseRules, Pursuer, Solo};
use super::position::Position;
use super::setup::Setup;
use super::table::Crawl;
use crate::crawl::limits::LAST_ROUND;
use crate::crawl::map::Space;
use crate::crawl::tables::{Class, Deck, Flaw, MadeClass, Readings};
use crate::{Cause, Terms, WithTerms};

const MOVE_BY_DIE: &str = "die";
const NO_RACE_HOME: &str = "nohome";
/// Its value is the last round, so that retuning never changes a saved game.
const CLOCK: &str = "clock";
const CHASE: &str = "chase";
/// A miss with Hold is safe. Games stored without it keep the earlier reading, and a table where
/// nobody has Hold does without it, so that earlier releases can still open its games.
const SAFE_HOLD: &str = "hold";
/// Its value is the deck, packed. The standard cards have no term.
const DECK: &str = "deck";
/// Its space, its rest, whether it is striking, and the player's deaths.
const PURSUER: &str = "pursuer";

/// The term of a seat that plays a made class.
fn class_term(seat: usize) -> String {
    format!("class{seat}")
}

impl From<Setup> for WithTerms<Setup> {
    fn from(setup: Setup) -> Self {
        let mut terms = Terms::default();
        if setup.classes.iter().any(|class| class.traits().has_safe_hold()) {
            terms.set(SAFE_HOLD, "");
        }
        Self { fixed: setup, terms }
    }
}

impl Crawl {
    pub(crate) fn table_terms(&self) -> Terms {
        let mut terms = Terms::default();
        for (seat, seating) in self.seats.iter().enumerate() {
            if seating.class != seating.class.base.into() {
                terms.set(&class_term(seat), &seating.class);
            }
        }
        if !self.deck.is_standard() {
            terms.set(DECK, self.deck.packed());
        }
        let HouseRules { move_by_die, no_race_home, solo } = self.house_rules;
        for (name, holds) in [
            (MOVE_BY_DIE, move_by_die),
            (NO_RACE_HOME, no_race_home),
            (CHASE, solo == Some(Solo::Chase)),
            (Terms::FIRST_READINGS, self.readings() == Readings::First),
            (SAFE_HOLD, self.seats.iter().any(|seat| seat.traits.has_safe_hold())),
        ] {
            if holds {
                terms.set(name, "");
            }
        }
        if solo == Some(Solo::Clock) {
            terms.set(CLOCK, self.last_round);
        }
        terms
    }

    pub(crate) fn read(
        WithTerms { fixed: setup, mut terms }: WithTerms<Setup>,
    ) -> Result<Self, Cause> {
        setup.check()?;
        let class = |(seat, &base)| read_class(terms.remove(&class_term(seat)), base);
        let classes: Vec<_> =
            setup.classes.iter().enumerate().map(class).collect::<Result<_, _>>()?;
        let deck = terms.take::<Deck>(DECK).or(Err(Cause::Deck))?.unwrap_or_default();
        let clock = terms.take::<u16>(CLOCK)?;
        let mut holds = |name| match terms.remove(name) {
            Some(value) if !value.is_empty() => Err(Cause::UnreadableTerm),
            value => Ok(value.is_some()),
        };
        let solo = match (clock, holds(CHASE)?) {
            (None, chase) => chase.then_some(Solo::Chase),
            (Some(1..=LAST_ROUND), false) => Some(Solo::Clock),
            (Some(_), _) => return Err(Cause::UnreadableTerm),
        };
        let rules = HouseRules {
            move_by_die: holds(MOVE_BY_DIE)?,
            no_race_home: holds(NO_RACE_HOME)?,
            solo,
        };
        let has_hold = classes.iter().any(|class| class.traits.has_safe_hold());
        let readings = match (holds(Terms::FIRST_READINGS)?, holds(SAFE_HOLD)?) {
            (true, _) => Readings::First,
            (false, false) if has_hold => Readings::Second,
            (false, _) => Readings::Latest,
        };
        terms.finish()?;
        let game = Self::lay(setup, classes, deck, rules, readings)?;
        Ok(Self { last_round: clock.unwrap_or(LAST_ROUND), ..game })
    }

    pub(crate) fn pursuer_terms(&self, position: &Position) -> Terms {
        let mut terms = Terms::default();
        if let Some(Pursuer { at, rest, striking, deaths }) = self.pursuer(position) {
            terms.set_list(PURSUER, [at.0, rest.into(), striking.into(), deaths.into()]);
        }
        terms
    }

    /// Gives a pursuer that is on the map. Whether it fits the position is checked next.
    pub(crate) fn read_pursuer(&self, mut terms: Terms) -> Result<Pursuer, Cause> {
        let figures = terms.take_list::<u16>(PURSUER)?;
        terms.finish()?;
        match (self.house_rules.solo == Some(Solo::Chase), &figures[..]) {
            (false, []) => Ok(Pursuer::default()),
            (true, &[at, rest @ ..=255, striking @ ..=1, deaths @ ..=255])
                if usize::from(at) < self.map().space_count() =>
            {
                Ok(Pursuer {
                    at: Space(at),
                    rest: rest as u8,
                    striking: striking == 1,
                    deaths: deaths as u8,
                })
            }
            _ => Err(Cause::Pursuer),
        }
    }
}

fn read_class(text: Option<String>, base: Class) -> Result<MadeClass, Cause> {
    match text.map(|text| text.parse::<MadeClass>()) {
        None => Ok(base.into()),
        Some(Ok(class)) if class.base == base => Ok(class),
        Some(Err(Flaw::UnknownTrait(_))) => Err(Cause::UnknownTerm),
        Some(_) => Err(Cause::MadeClass),
    }
}
