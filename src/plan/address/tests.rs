use dungeon_engine::Speed;
use dungeon_engine::crawl::{Crawl, Solo};

use super::*;
use crate::plan::{BoardPlan, Plan, Planned};
use crate::route::Query;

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
        (Kind::Race, "seats=human,bot&speed=normal&series=5"),
        (Kind::Crawl, "seats=elf:human,monk:human&speed=normal&series=2&length=fit"),
        (Kind::Crawl, "seats=elf:human&speed=normal&suggest=off"),
        (Kind::Crawl, "seats=elf:human&speed=normal&suggest=plans"),
        (Kind::Crawl, "seats=elf:human&speed=normal&deck=giant-rats.level1-0,ogre.elf-13.hero-5"),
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
        assert_eq!((party.own_dice, party.speed), (false, Speed::Normal));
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
            ("series=6", "“6” should be 2, 3, 4 or 5"),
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
fn a_game_has_its_addresss_deck_and_a_wrong_deck_is_left_out_whole() {
    let (plan, _) = opened(Kind::Crawl, "solo=clock&deck=ogre.hero-5");
    assert_eq!(Crawl::planned(&plan).unwrap().deck().to_string(), "ogre.hero-5");
    let (plan, problems) = opened(Kind::Crawl, "deck=troll.elf-2,ogre.hero-14");
    assert!(matches!(&problems[..], [it] if it.contains("Ogre")), "{problems:?}");
    assert!(plan.crawl.deck.is_standard());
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

fn reread(query: &str) -> (String, Vec<String>) {
    let (plan, problems) = opened(Kind::Race, query);
    (write(&plan).to_string(), problems)
}

#[test]
fn the_options_may_come_before_the_seats_and_name_only_the_first() {
    let (written, problems) = reread("finish=all&ahead=8&characters=robot&seats=human,bot");
    assert_eq!(written, "seats=human,bot&speed=normal&ahead=8,0&characters=robot,frog&finish=all");
    assert!(problems.is_empty());
}

#[test]
fn wrong_head_starts_are_named_and_left_out() {
    for (ahead, problem) in [
        ("1,2,3", "“1,2,3” should be a number of spaces for each seat"),
        ("-1,0", "“-1,0” should be"),
        ("8,x", "“8,x” should be"),
        ("94,0", "a head start goes past the Exit"),
    ] {
        let (written, problems) = reread(&format!("seats=human,bot&ahead={ahead}"));
        assert_eq!(written, "seats=human,bot&speed=normal");
        assert!(problems[0].contains(problem), "{problems:?}");
    }
}

#[test]
fn a_second_seat_sets_a_solo_rule_aside() {
    let mut plan = opened(Kind::Crawl, "solo=chase").0;
    assert_eq!(Crawl::planned(&plan).unwrap().house_rules().solo, Some(Solo::Chase));
    plan.add_seat(None);
    assert_eq!(Crawl::planned(&plan).unwrap().house_rules().solo, None);
}
