//! The table that was last on the setup screen. An address holds no names or colours, so these
//! are kept here across a reload, Back, or a trip through the workshop.

use dungeon_engine::crawl::{Deck, MadeClass};
use serde::{Deserialize, Serialize};

use super::address;
use super::seat::SeatPlan;
use super::table::Plan;
use crate::memory::storage;
use crate::route::{Kind, Query, Route};

#[derive(Serialize, Deserialize)]
pub struct Draft {
    query: String,
    /// Each seat's name and token. A person's name is blank here, since it follows them to any table.
    seats: Vec<(String, u8)>,
}

impl Draft {
    fn of(plan: &Plan) -> Self {
        let seat = |seat: &SeatPlan| {
            (if seat.is_here() { String::new() } else { seat.name.clone() }, seat.token)
        };
        Self {
            query: address::write(plan).to_string(),
            seats: plan.seats.iter().map(seat).collect(),
        }
    }

    pub fn load(kind: Kind) -> Option<Self> {
        storage::get_json(&key(kind))
    }

    pub fn keep(plan: &Plan) {
        storage::remember_json(&key(plan.kind), &Self::of(plan));
    }

    /// Reads an address into a plan, with as much of the draft as belongs to it. Gives a sentence
    /// for each part of the address that had to be left out.
    pub fn open(draft: Option<Self>, plan: &mut Plan, query: &Query) -> Vec<String> {
        let has = |name| query.get(name).is_some();
        // The workshop hands back only a board.
        if let Some(draft) = draft.as_ref().filter(|_| has("layout") && !has("seats")) {
            address::read(plan, &draft.query());
        }
        let problems = address::read(plan, query);
        if let Some(draft) = draft.filter(|draft| draft.has_the_seats_of(plan)) {
            for (seat, (name, token)) in plan.seats.iter_mut().zip(draft.seats) {
                seat.token = token;
                if !seat.is_here() {
                    seat.name = name;
                }
            }
        }
        problems
    }

    /// Setup with a class from the forge in one seat: of the table that was left for the forge,
    /// or else the first of a new table.
    pub fn with_class(class: &MadeClass, seat: Option<usize>) -> Route {
        Self::return_to(seat.is_some(), |plan| {
            plan.seat_class(seat.unwrap_or(0).min(plan.seats.len() - 1), class);
        })
    }

    /// Setup with a deck from the bestiary: at the table that was left for it, or at a new one.
    pub fn with_deck(deck: Deck, was_left: bool) -> Route {
        Self::return_to(was_left, |plan| plan.crawl.deck = deck)
    }

    /// The table that setup will show on the way back: the one that was left, or a new one.
    pub fn table(was_left: bool) -> Plan {
        let mut plan = Plan::from_home(Kind::Crawl);
        if let Some(draft) = Self::load(Kind::Crawl).filter(|_| was_left) {
            let query = draft.query();
            plan = Plan::usual(Kind::Crawl);
            Self::open(Some(draft), &mut plan, &query);
        }
        plan
    }

    fn return_to(was_left: bool, change: impl FnOnce(&mut Plan)) -> Route {
        let mut plan = Self::table(was_left);
        change(&mut plan);
        Self::keep(&plan);
        Route::Setup(Kind::Crawl, address::write(&plan))
    }

    fn query(&self) -> Query {
        Query::parse(&self.query)
    }

    fn has_the_seats_of(&self, plan: &Plan) -> bool {
        let is_token = |(_, token): &(String, u8)| usize::from(*token) < *plan.seat_counts().end();
        self.query().get("seats") == address::write(plan).get("seats")
            && self.seats.iter().all(is_token)
    }
}

fn key(kind: Kind) -> String {
    format!("draft-{}", kind.word())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPED_AT: &str = "seats=human,bot&dice=own";

    fn reopened_at(query: &str) -> Plan {
        let mut typed = Plan::new(Kind::Race, Vec::new());
        address::read(&mut typed, &Query::parse(TYPED_AT));
        (typed.seats[1].name, typed.seats[1].token) = ("Ben".into(), 3);
        let mut plan = Plan::new(Kind::Race, Vec::new());
        assert_eq!(Draft::open(Some(Draft::of(&typed)), &mut plan, &Query::parse(query)), [""; 0]);
        plan
    }

    #[test]
    fn bots_names_and_colours_outlive_a_reload_and_the_workshop() {
        for query in [TYPED_AT, "layout=3-c2-pit3-open3"] {
            let plan = reopened_at(query);
            assert_eq!(
                (&*plan.seats[1].name, plan.seats[1].token, plan.own_dice),
                ("Ben", 3, true)
            );
        }
    }

    #[test]
    fn another_table_takes_nothing_from_the_draft() {
        assert_eq!(reopened_at(""), Plan::new(Kind::Race, Vec::new()));
    }
}
