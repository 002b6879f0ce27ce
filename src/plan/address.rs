//! Setup addresses, which let one player send another a table.

use dungeon_engine::crawl::{self, Class, MadeClass, Solo, map};
use dungeon_engine::{Skill, race};

use super::table::{BoardPlan, Plan};
use super::{house, young};
use crate::memory::settings::{SPEEDS, speed_word};
use crate::route::{Kind, Query};
use crate::text::{Clause, either, excerpt, t};

/// The words that a parameter may be, each with what it means.
type Words<T> = [(&'static str, T)];

const FRIEND: &str = "friend";
const ON_OFF: &Words<bool> = &[("on", true), ("off", false)];
const MOVES: &Words<bool> = &[("fixed", false), ("die", true)];
const RACE_SIZES: &Words<race::Size> =
    &[("short", race::Size::Short), ("standard", race::Size::Standard), ("long", race::Size::Long)];
const CRAWL_SIZES: &Words<map::Size> =
    &[("standard", map::Size::Standard), ("quick", map::Size::Quick)];
const RACE_OCCUPANTS: &Words<Option<Skill>> =
    &[("human", None), ("bot", Some(Skill::Normal)), (FRIEND, None)];
const CRAWL_OCCUPANTS: &Words<Option<Skill>> = &[
    ("human", None),
    ("bot", Some(Skill::Normal)),
    ("easy", Some(Skill::Easy)),
    ("normal", Some(Skill::Normal)),
    ("hard", Some(Skill::Hard)),
    (FRIEND, None),
];

/// Changes a plan as a query says, and gives a sentence for each part that had to be left out.
pub fn read(plan: &mut Plan, query: &Query) -> Vec<String> {
    // Other parameters speak of the seats, so those come first.
    let (seats, others): (Vec<_>, _) = query.pairs().partition(|(name, _)| *name == "seats");
    let names_seats = !seats.is_empty();
    let problems = [seats, others]
        .concat()
        .into_iter()
        .filter_map(|(name, value)| apply(plan, name, value, names_seats).err());
    let mut problems: Vec<String> = problems.collect();
    match &plan.board {
        BoardPlan::Standard if !plan.has_standard_size() => plan.board = BoardPlan::Generated(1),
        BoardPlan::Layout(board) => plan.race.size = board.size(),
        _ => {}
    }
    problems.extend(young::fit_head_starts(plan).err());
    problems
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
        ("cards", _) => options.new_cards = pick(name, value, ON_OFF)?,
        ("ambush", _) => options.ambush = pick(name, value, ON_OFF)?,
        ("even", _) => options.even_targets = pick(name, value, ON_OFF)?,
        ("suggest", _) => plan.crawl.suggests = pick(name, value, ON_OFF)?,
        ("move", _) => plan.crawl.rules.move_by_die = pick(name, value, MOVES)?,
        ("home", _) => plan.crawl.rules.no_race_home = !pick(name, value, ON_OFF)?,
        ("solo", Kind::Crawl) => {
            let solo = pick(name, value, &Solo::ALL.map(|it| (it.word(), it)))?;
            house::read_solo(plan, solo, names_seats)?
        }
        ("ahead", Kind::Race) => young::read_head_starts(plan, value)?,
        ("characters", Kind::Race) => young::read_characters(plan, value)?,
        ("ahead" | "characters", Kind::Crawl) | ("solo", Kind::Race) => {}
        ("finish", _) => {
            plan.race.until_all_out = pick(name, value, &[("first", false), ("all", true)])?
        }
        ("relay", _) => plan.relays = relays(value)?,
        // The language is chosen before the app starts.
        ("lang", _) => {}
        _ => return Err(t!("address-unknown-setting", name = excerpt(name))),
    }
    Ok(())
}

fn pick<T: Copy>(name: &str, value: &str, words: &Words<T>) -> Result<T, String> {
    let found = words.iter().find(|(word, _)| *word == value).map(|&(_, meaning)| meaning);
    found.ok_or_else(|| {
        expected(name, value, words.iter().map(|(word, _)| word.to_string()).collect())
    })
}

fn word_for<T: PartialEq>(meaning: T, words: &Words<T>) -> &'static str {
    words.iter().find(|(_, other)| *other == meaning).map_or("", |(word, _)| word)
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

fn expected(name: &str, value: &str, allowed: Vec<String>) -> String {
    t!("address-expected", name = name, value = excerpt(value), allowed = either(&allowed))
}

fn occupants(kind: Kind) -> &'static Words<Option<Skill>> {
    match kind {
        Kind::Race => RACE_OCCUPANTS,
        Kind::Crawl => CRAWL_OCCUPANTS,
    }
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
    Ok((house::read_class(class)?, occupant))
}

/// The query that [`read`] turns back into this plan, but for its names and tokens.
pub fn write(plan: &Plan) -> Query {
    let seats = plan.seats.iter().map(|seat| {
        let occupant =
            if seat.is_friend { FRIEND } else { word_for(seat.bot, occupants(plan.kind)) };
        match plan.kind {
            Kind::Race => occupant.to_owned(),
            Kind::Crawl => format!("{}:{occupant}", seat.class),
        }
    });
    let mut query = Query::default();
    let mut add = |name: &str, value: &str| query.set(name, value);
    add("seats", &seats.collect::<Vec<_>>().join(","));
    add("speed", speed_word(plan.speed));
    if plan.own_dice {
        add("dice", "own");
    }
    if let Some(seed) = plan.seed {
        add("seed", &seed.to_string());
    }
    if !plan.relays.is_empty() {
        add("relay", &plan.relays.join(","));
    }
    match &plan.board {
        BoardPlan::Standard => {}
        BoardPlan::Generated(number) => {
            add("board", &number.to_string());
            match plan.kind {
                Kind::Race => add("size", word_for(plan.race.size, RACE_SIZES)),
                Kind::Crawl => add("size", word_for(plan.crawl.size, CRAWL_SIZES)),
            }
        }
        BoardPlan::Layout(board) => add("layout", &board.to_string()),
    }
    for (name, value) in young::parameters(plan) {
        add(name, &value);
    }
    if plan.kind == Kind::Crawl {
        let (chosen, usual) = (plan.crawl.options, crawl::Options::default());
        let rules = plan.house_rules();
        if let Some(solo) = rules.solo {
            add("solo", solo.word());
        }
        if rules.move_by_die {
            add("move", word_for(true, MOVES));
        }
        for (name, is_on, is_usually_on) in [
            ("home", !rules.no_race_home, true),
            ("cards", chosen.new_cards, usual.new_cards),
            ("ambush", chosen.ambush, usual.ambush),
            ("even", chosen.even_targets, usual.even_targets),
            ("suggest", plan.crawl.suggests, true),
        ] {
            if is_on != is_usually_on {
                add(name, word_for(is_on, ON_OFF));
            }
        }
    }
    query
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(kind: Kind, query: &str) -> (Plan, Vec<String>) {
        let mut plan = Plan::new(kind, Vec::new());
        let problems = read(&mut plan, &Query::parse(query));
        (plan, problems)
    }

    #[test]
    fn an_address_is_written_as_it_was_read() {
        for (kind, query) in [
            (Kind::Race, "seats=human,bot&speed=slow&dice=own&seed=9&board=12&size=long"),
            (Kind::Race, "seats=bot,bot&speed=normal&layout=4-c2s8c10d18p23-pit3-open3"),
            (Kind::Crawl, "seats=thief:human,monk:hard&speed=fast&cards=off&ambush=on&even=on"),
            (Kind::Crawl, "seats=elf:human&speed=normal&suggest=off"),
            (Kind::Crawl, "seats=elf.target-900:human&speed=normal&solo=chase&move=die&home=off"),
            (Kind::Crawl, "seats=hero.moves-7.doors-4.name-Sir_Kay:easy&speed=slow"),
        ] {
            let (plan, problems) = opened(kind, query);
            assert_eq!((write(&plan).to_string(), problems), (query.to_owned(), Vec::new()));
        }
    }

    #[test]
    fn a_bare_address_seats_one_person_and_three_bots() {
        for kind in Kind::ALL {
            let party = opened(kind, "").0.party();
            let bots: Vec<_> = party.players.iter().map(|player| player.bot).collect();
            assert_eq!(bots, [None, Some(Skill::Normal), Some(Skill::Normal), Some(Skill::Normal)]);
            assert_eq!((party.own_dice, party.speed), (false, dungeon_engine::Speed::Normal));
        }
    }

    #[test]
    fn each_wrong_part_is_named_and_changes_nothing() {
        for (kind, seat, too_many) in [(Kind::Race, "", 5), (Kind::Crawl, "elf:", 11)] {
            let crowd = format!("seats={}", format!("{seat}bot,").repeat(too_many));
            for (wrong, named) in [
                (&*crowd, &*format!("asks for {too_many}")),
                ("seats=", "asks for 0"),
                (&format!("seats={seat}robot,{seat}human"), "“robot”"),
                ("speed=warp", "“warp” should be slow, normal, fast or instant"),
                ("speed=a+b%", "“a+b%”"),
                ("seed=-1", "“-1” should be a whole number"),
                (&format!("seed={}", "9".repeat(30)), "should be a whole number"),
                ("board=%3Cb%3Ebig", "“<b>big”"),
                ("size=vast", "“vast”"),
                ("ambush=maybe", "“maybe” should be on or off"),
                ("colour=%ff", "no setting called “colour”"),
                ("layout=9-nonsense", "layout"),
            ] {
                let (plan, problems) = opened(kind, &format!("{wrong}&dice=own"));
                assert!(matches!(&problems[..], [it] if it.contains(named)), "{problems:?}");
                assert_eq!(plan, opened(kind, "dice=own").0, "{wrong}");
            }
        }
    }

    #[test]
    fn a_plus_and_a_percent_sign_stay_in_a_classs_name() {
        let (plan, _) = opened(Kind::Crawl, "seats=elf.name-A+B_100%:human&seed=+7");
        assert_eq!((&*plan.seats[0].class.name, plan.seed), ("A+B 100%", Some(7)));
    }

    #[test]
    fn master_is_another_name_for_hard() {
        let (plan, problems) = opened(Kind::Crawl, "seats=elf:human,monk:master&speed=fast");
        assert_eq!(write(&plan).to_string(), "seats=elf:human,monk:hard&speed=fast");
        assert!(problems.is_empty(), "{problems:?}");
    }

    #[test]
    fn a_size_without_a_board_means_board_1() {
        assert_eq!(opened(Kind::Crawl, "size=quick").0.board, BoardPlan::Generated(1));
    }

    #[test]
    fn a_workshop_board_brings_its_own_size() {
        assert_eq!(opened(Kind::Race, "layout=3-c2-pit3-open3").0.race.size, race::Size::Short);
    }

    #[test]
    fn a_wrong_part_is_named_and_the_rest_is_kept() {
        let (plan, problems) = opened(Kind::Crawl, "speed=warp&dice=own&seats=elf&colour=red");
        assert!(plan.own_dice && plan.seats.len() == 4);
        assert_eq!(
            problems,
            [
                "For seats, “elf” should be a class, a colon and a player, as in elf:human.",
                "For speed, “warp” should be slow, normal, fast or instant.",
                "There is no setting called “colour”.",
            ]
        );
    }

    #[test]
    fn a_class_that_cannot_work_and_a_crowded_solo_game_are_refused_with_their_reasons() {
        let problems = |query| opened(Kind::Crawl, query).1;
        assert_eq!(
            problems("seats=Hero.Moves-9:human"),
            ["For seats, “Hero.Moves-9” cannot be played. A class moves 3 to 8 spaces."]
        );
        assert_eq!(
            problems("solo=clock&seats=elf:human,hero:bot"),
            ["For solo, the table should have one seat, and the address asks for 2."]
        );
    }

    #[test]
    fn too_many_seats_are_counted() {
        let (_, problems) = opened(Kind::Race, "seats=bot,bot,bot,bot,bot");
        assert_eq!(problems, ["The Race has 2 to 4 seats, and the address asks for 5."]);
    }
}
