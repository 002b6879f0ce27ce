//! From a setup address to a plan.

use dungeon_engine::crawl::{Class, Deck, Flaw, MadeClass, Solo};
use dungeon_engine::race;

use super::{CRAWL_SIZES, FINISHES, FRIEND, MOVES, ON_OFF, RACE_SIZES, SERIES, Words, occupants};
use crate::memory::settings::{SPEEDS, speed_word};
use crate::plan::seat::SeatPlan;
use crate::plan::suggest::Suggest;
use crate::plan::table::{BoardPlan, Plan, Planned};
use crate::route::{Kind, Query};
use crate::text::{Clause, either, excerpt, flaw, t};
use crate::widgets::Character;

/// Changes a plan as a query says, and gives a sentence for each part that had to be left out.
pub fn read(plan: &mut Plan, query: &Query) -> Vec<String> {
    // Other parameters speak of the seats, so those come first.
    let (seats, others): (Vec<_>, _) = query.pairs().partition(|(name, _)| *name == "seats");
    let names_seats = !seats.is_empty();
    if plan.kind == Kind::Race && !names_seats && query.get("young") == Some("on") {
        plan.lay_for_young_players();
    }
    let problems = [seats, others]
        .concat()
        .into_iter()
        .filter_map(|(name, value)| apply(plan, name, value, names_seats).err());
    let mut problems: Vec<String> = problems.collect();
    if query.get("screen").is_some() {
        lay_for_screen(plan, query);
    }
    match &plan.board {
        BoardPlan::Standard if !plan.has_standard_size() => plan.board = BoardPlan::Generated(1),
        BoardPlan::Layout(board) => plan.race.size = board.size(),
        _ => {}
    }
    if plan.fits_length {
        plan.fit_half_hour();
    }
    if plan.house_rules().solo.is_some() && plan.series.take().is_some() {
        problems.push(t!("address-series-alone"));
    }
    problems.extend(fit_head_starts(plan).err());
    problems
}

/// Everyone is on a phone. With no seats listed the table is open, and its dungeon fits half an
/// hour unless one is named.
fn lay_for_screen(plan: &mut Plan, query: &Query) {
    let has = |name| query.get(name).is_some();
    plan.is_open = plan.is_screen && !has("seats") && plan.house_rules().solo.is_none();
    plan.fits_length |= plan.is_open && plan.kind == Kind::Crawl && !has("board") && !has("size");
    for seat in &mut plan.seats {
        if plan.is_open || (plan.is_screen && seat.is_here()) {
            seat.keep_for_friend();
        }
    }
}

/// The other game's options are accepted, and have no effect.
fn apply(plan: &mut Plan, name: &str, value: &str, names_seats: bool) -> Result<(), String> {
    let options = &mut plan.crawl.options;
    match (name, plan.kind) {
        ("seats", _) => *plan = seated(plan, value)?,
        ("dice", _) => plan.own_dice = pick(name, value, &[("own", true)])?,
        ("speed", _) => plan.speed = pick(name, value, &SPEEDS.map(|it| (speed_word(it), it)))?,
        ("seed", _) => plan.seed = Some(number(name, value, &[])?),
        ("board", _) if value == "standard" => plan.board = BoardPlan::Standard,
        ("board", _) => plan.board = BoardPlan::Generated(number(name, value, &["standard"])?),
        ("layout", Kind::Race) => plan.board = BoardPlan::Layout(layout(value)?),
        ("layout", Kind::Crawl) => return Err(t!("address-layout-of-race")),
        ("size", Kind::Race) => plan.race.size = pick(name, value, RACE_SIZES)?,
        ("size", Kind::Crawl) => plan.crawl.size = pick(name, value, CRAWL_SIZES)?,
        ("length", _) => {
            plan.fits_length = pick(name, value, &[("fit", plan.kind == Kind::Crawl)])?
        }
        ("series", _) => plan.series = Some(pick(name, value, SERIES)?),
        ("cards", _) => options.new_cards = pick(name, value, ON_OFF)?,
        ("deck", Kind::Crawl) => plan.crawl.deck = deck(value)?,
        ("ambush", _) => options.ambush = pick(name, value, ON_OFF)?,
        ("even", _) => options.even_targets = pick(name, value, ON_OFF)?,
        ("suggest", _) => plan.crawl.suggest = pick(name, value, &Suggest::WORDS)?,
        ("move", _) => plan.crawl.rules.move_by_die = pick(name, value, MOVES)?,
        ("home", _) => plan.crawl.rules.no_race_home = !pick(name, value, ON_OFF)?,
        ("solo", Kind::Crawl) => {
            let solo = pick(name, value, &Solo::ALL.map(|it| (it.word(), it)))?;
            read_solo(plan, solo, names_seats)?
        }
        ("ahead", Kind::Race) => read_head_starts(plan, value)?,
        ("characters", Kind::Race) => read_characters(plan, value)?,
        ("ahead" | "characters", Kind::Crawl) | ("solo" | "deck", Kind::Race) => {}
        ("finish", _) => plan.race.until_all_out = pick(name, value, FINISHES)?,
        ("young", _) => plan.race.is_young = pick(name, value, ON_OFF)?,
        ("relay", _) => plan.relays = relays(value)?,
        ("screen", _) => plan.is_screen = pick(name, value, ON_OFF)?,
        // The language is chosen before the app starts.
        ("lang", _) => {}
        _ => return Err(t!("address-unknown-setting", name = excerpt(name))),
    }
    Ok(())
}

/// What to tell a player of the parts that [`read`] left out, if there were any.
pub fn warning(mut problems: Vec<String>) -> Option<String> {
    // More than this would bury the screen.
    problems.truncate(5);
    (!problems.is_empty()).then(|| t!("setup-wrong-address", problems = problems.join(" ")))
}

pub fn pick<T: Copy>(name: &str, value: &str, words: &Words<T>) -> Result<T, String> {
    let found = words.iter().find(|(word, _)| *word == value).map(|&(_, meaning)| meaning);
    found.ok_or_else(|| {
        expected(name, value, words.iter().map(|(word, _)| word.to_string()).collect())
    })
}

fn number(name: &str, value: &str, other_words: &[&str]) -> Result<u64, String> {
    value.parse().map_err(|_| {
        let words = other_words.iter().map(ToString::to_string);
        expected(name, value, words.chain([t!("address-whole-number")]).collect())
    })
}

fn relays(value: &str) -> Result<Vec<String>, String> {
    match value.split(',').find(|relay| !dungeon_live::is_relay_address(relay)) {
        Some(wrong) => Err(expected("relay", wrong, vec![t!("address-relay-shape")])),
        None => Ok(value.split(',').map(String::from).collect()),
    }
}

fn layout(value: &str) -> Result<race::Board, String> {
    value.parse::<race::Board>().map_err(|cause| t!("address-bad-layout", cause = cause.clause()))
}

fn deck(value: &str) -> Result<Deck, String> {
    value.parse::<Deck>().map_err(|cause| t!("address-bad-deck", reason = cause.clause()))
}

fn expected(name: &str, value: &str, allowed: Vec<String>) -> String {
    t!("address-expected", name = name, value = excerpt(value), allowed = either(&allowed))
}

fn seated(plan: &Plan, value: &str) -> Result<Plan, String> {
    let (count, allowed) = (value.split_terminator(',').count(), plan.seat_counts());
    if !allowed.contains(&count) {
        let (fewest, most) = allowed.into_inner();
        let game = t!(format!("game-{}", plan.kind.word()));
        return Err(t!(
            "address-seat-count",
            game = game,
            fewest = fewest,
            most = most,
            count = count
        ));
    }
    let mut plan = Plan { seats: Vec::new(), ..plan.clone() };
    for (index, seat) in value.split_terminator(',').enumerate() {
        let (class, occupant) = match plan.kind {
            Kind::Race => (Class::default().into(), seat),
            Kind::Crawl => class_and_occupant(seat)?,
        };
        let occupant =
            if plan.kind == Kind::Crawl && occupant == "master" { "hard" } else { occupant };
        let bot = pick("seats", occupant, occupants(plan.kind))?;
        if occupant == FRIEND {
            plan.add_friend()
        } else {
            plan.add_seat(bot)
        }
        plan.seats[index].class = class;
    }
    Ok(plan)
}

fn class_and_occupant(seat: &str) -> Result<(MadeClass, &str), String> {
    let misshapen = || expected("seats", seat, vec![t!("address-seat-shape")]);
    let (class, occupant) = seat.split_once(':').ok_or_else(misshapen)?;
    Ok((read_class(class)?, occupant))
}

/// A class as an address spells it. Capitals matter only in its name.
fn read_class(text: &str) -> Result<MadeClass, String> {
    let (traits, name) = text.split_at(text.find(".name-").unwrap_or(text.len()));
    (traits.to_ascii_lowercase() + name).parse().map_err(|cause| match cause {
        Flaw::UnknownBase(word) => {
            let allowed = either(&Class::ALL.map(|class| class.word().to_owned()));
            t!("address-expected", name = "seats", value = excerpt(&word), allowed = allowed)
        }
        _ => t!("address-bad-class", value = excerpt(text), reason = flaw(&cause)),
    })
}

/// An address that names no seats asks for a table of one.
fn read_solo(plan: &mut Plan, solo: Solo, names_seats: bool) -> Result<(), String> {
    if !names_seats {
        plan.seats.truncate(1);
    } else if plan.seats.len() > 1 {
        return Err(t!("address-solo-seats", count = plan.seats.len()));
    }
    plan.crawl.rules.solo = Some(solo);
    Ok(())
}

/// Reads a value for each of the first seats. One that is wrong, or too many, changes nothing.
fn read_list<T>(
    plan: &mut Plan,
    list: &str,
    read: fn(&str) -> Option<T>,
    set: fn(&mut SeatPlan, T),
) -> Option<()> {
    let values: Vec<T> = list.split(',').map(read).collect::<Option<_>>()?;
    let seats = plan.seats.get_mut(..values.len())?;
    seats.iter_mut().zip(values).for_each(|(seat, value)| set(seat, value));
    Some(())
}

fn read_head_starts(plan: &mut Plan, value: &str) -> Result<(), String> {
    read_list(plan, value, |spaces| spaces.parse().ok(), |seat, spaces| seat.ahead = spaces)
        .ok_or_else(|| t!("address-head-starts", value = excerpt(value)))
}

fn read_characters(plan: &mut Plan, value: &str) -> Result<(), String> {
    let named = |word: &str| Character::ALL.into_iter().find(|character| character.word == word);
    read_list(plan, value, named, |seat, character| seat.character = Some(character)).ok_or_else(
        || {
            let allowed = either(&Character::ALL.map(|character| character.word.to_owned()));
            t!("address-characters", value = excerpt(value), allowed = allowed)
        },
    )
}

/// Drops head starts that the board has no room for, and says so.
fn fit_head_starts(plan: &mut Plan) -> Result<(), String> {
    if plan.seats.iter().any(|seat| seat.ahead > 0)
        && let Err(cause) = race::Race::planned(plan)
    {
        plan.seats.iter_mut().for_each(|seat| seat.ahead = 0);
        return Err(t!("address-bad-head-starts", cause = cause.clause()));
    }
    Ok(())
}
