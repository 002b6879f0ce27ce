//! From a plan to its setup address.

use dungeon_engine::crawl::{Options, Solo};

use super::{CRAWL_SIZES, FINISHES, FRIEND, MOVES, ON_OFF, RACE_SIZES, Words, occupants};
use crate::memory::settings::speed_word;
use crate::plan::seat::SeatPlan;
use crate::plan::suggest::Suggest;
use crate::plan::table::{BoardPlan, Plan};
use crate::route::{Kind, Query, deck_text};

/// The query that reads as this plan, but for its names and tokens. What is usual is left out.
pub fn write(plan: &Plan) -> Query {
    let seats = each_seat(plan, |seat| {
        let occupant =
            if seat.is_friend { FRIEND } else { word_for(seat.bot, occupants(plan.kind)) };
        match plan.kind {
            Kind::Race => occupant.to_owned(),
            Kind::Crawl => format!("{}:{occupant}", seat.class),
        }
    });
    let query = Query::default()
        .with("seats", (!plan.is_open).then_some(seats))
        .with("speed", Some(speed_word(plan.speed)))
        .with("dice", plan.own_dice.then_some("own"))
        .with("seed", plan.seed)
        .with("screen", unless_usual(plan.is_screen, false, ON_OFF))
        .with("series", plan.series.filter(|_| plan.house_rules().solo.is_none()))
        .with("length", plan.fits_length.then_some("fit"))
        .with("relay", (!plan.relays.is_empty()).then(|| plan.relays.join(",")));
    let size = match plan.kind {
        Kind::Race => word_for(plan.race.size, RACE_SIZES),
        Kind::Crawl => word_for(plan.crawl.size, CRAWL_SIZES),
    };
    let query = match &plan.board {
        BoardPlan::Standard => {
            let is_named = plan.is_open && plan.kind == Kind::Crawl && !plan.fits_length;
            query.with("board", is_named.then_some("standard"))
        }
        BoardPlan::Generated(number) => query.with("board", Some(number)).with("size", Some(size)),
        BoardPlan::Layout(board) => query.with("layout", Some(board)),
    };
    match plan.kind {
        Kind::Race => with_race_options(query, plan),
        Kind::Crawl => with_crawl_options(query, plan),
    }
}

fn with_race_options(query: Query, plan: &Plan) -> Query {
    let ahead = each_seat(plan, |seat| seat.ahead.to_string());
    let characters = each_seat(plan, |seat| seat.wears().word.to_owned());
    let any = |has: fn(&SeatPlan) -> bool| plan.seats.iter().any(has);
    query
        .with("ahead", any(|seat| seat.ahead > 0).then_some(ahead))
        .with("characters", any(|seat| seat.character.is_some()).then_some(characters))
        .with("finish", unless_usual(plan.race.until_all_out, false, FINISHES))
        .with("young", unless_usual(plan.race.is_young, false, ON_OFF))
}

fn with_crawl_options(query: Query, plan: &Plan) -> Query {
    let (chosen, usual, rules) = (plan.crawl.options, Options::default(), plan.house_rules());
    query
        .with("solo", rules.solo.map(Solo::word))
        .with("move", unless_usual(rules.move_by_die, false, MOVES))
        .with("home", unless_usual(!rules.no_race_home, true, ON_OFF))
        .with("cards", unless_usual(chosen.new_cards, usual.new_cards, ON_OFF))
        .with("ambush", unless_usual(chosen.ambush, usual.ambush, ON_OFF))
        .with("even", unless_usual(chosen.even_targets, usual.even_targets, ON_OFF))
        .with("suggest", unless_usual(plan.crawl.suggest, Suggest::On, &Suggest::WORDS))
        .with("deck", Some(&plan.crawl.deck).filter(|deck| !deck.is_standard()).map(deck_text))
}

fn each_seat(plan: &Plan, value: impl Fn(&SeatPlan) -> String) -> String {
    plan.seats.iter().map(value).collect::<Vec<_>>().join(",")
}

fn unless_usual<T: PartialEq>(chosen: T, usual: T, words: &Words<T>) -> Option<&'static str> {
    (chosen != usual).then(|| word_for(chosen, words))
}

fn word_for<T: PartialEq>(meaning: T, words: &Words<T>) -> &'static str {
    words.iter().find(|(_, other)| *other == meaning).map_or("", |(word, _)| word)
}
