//! Made classes: how they are spelt and refused, and traits that no class of the ten combines.

use crate::prelude::*;

#[test]
fn the_ten_have_the_traits_that_the_rules_print() {
    let spelt = Class::ALL.map(|class| {
        assert_eq!(MadeClass::from(class).to_string(), class.word());
        let mut hero = MadeClass::from(Hero);
        hero.traits = class.traits();
        hero.to_string().replace("-on", "")
    });
    assert_eq!(
        spelt,
        [
            "hero.doors-4.column-elf",
            "hero",
            "hero.column-superhero",
            "hero.supplies-6.column-wizard.fireball.lightning.teleport.roll.swords-off",
            "hero.column-elf.cageproof.slideproof.fireproof.magicproof",
            "hero.supplies-4.hold.transference.ambush-off.holy.hardy",
            "hero.moves-4.doors-3.supplies-7.missile.cageproof.slideproof.fireproof.magicproof.small.frail",
            "hero.moves-6.cageproof.fireproof.magicproof.stealth",
            "hero.moves-6.column-elf.cageproof.fireproof.magicproof.ambush-off.hardy.twice.ascetic",
            "hero.supplies-4.song.entrancement.rest.warded.unholdable",
        ]
    );
}

#[test]
fn a_class_is_spelt_as_its_base_and_its_changes() {
    let mut scout = class("hero.target-15000.doors-4.moves-7.ambush-on.cageproof-on");
    assert_eq!((scout.traits.moves, scout.traits.door_roll, scout.target), (7, 4, Some(15_000)));
    scout.rename(" Zoë, the_2.0 ");
    let text = "hero.moves-7.doors-4.cageproof-on.target-15000.name-Zo~c3~ab~2c_the~5f2~2e0";
    assert_eq!((scout.to_string().as_str(), &class(text)), (text, &scout));
    assert!(class("hero.target-500").is_standard() && !scout.is_standard());
}

#[test]
fn a_class_that_cannot_work_is_refused_with_its_reason() {
    for (text, flaw) in [
        ("", Flaw::UnknownBase("".into())),
        ("ninja.moves-7", Flaw::UnknownBase("ninja".into())),
        ("hero.wings-2", Flaw::UnknownTrait("wings".into())),
        ("hero.moves-4.moves-5", Flaw::Repeated("moves".into())),
        ("hero.hardy", Flaw::NotOnOrOff("hardy".into())),
        ("hero.moves-2", Flaw::Moves),
        ("hero.moves-9", Flaw::Moves),
        ("hero.moves-300", Flaw::Moves),
        ("hero.doors-0", Flaw::Doors),
        ("hero.doors-7", Flaw::Doors),
        ("hero.column-lightning", Flaw::Column),
        ("wizard.supplies-13", Flaw::Supplies),
        ("wizard.missile-on", Flaw::TooManyKinds),
        ("hero.missile-on", Flaw::NoRoomForSupplies),
        ("cleric.teleport-on", Flaw::TwoTeleports),
        ("hero.target-0", Flaw::Target),
        ("hero.target-1000001", Flaw::Target),
        ("hero.name-a~0ab", Flaw::Name),
        ("hero.name-~ff", Flaw::Name),
        ("hero.name-Twenty_one_letters_in", Flaw::Name),
        ("hero.emblem-16", Flaw::Emblem),
        ("hero.levels-4-2", Flaw::Levels),
    ] {
        assert_eq!(text.parse::<MadeClass>(), Err(flaw), "{text}");
    }
    let mut runner = class("hero");
    runner.traits.moves = 12;
    assert!(Crawl::custom(MAP.clone(), vec![runner], Options::default()).is_err());
}

#[test]
fn eight_moves_walk_eight_spaces_and_boots_slow_nobody() {
    let scene = made("hero.moves-8").holding(&["Boots of Speed"]).at(room(3).away[1]).play();
    let walks = MAP.spaces().filter_map(|to| scene.game.path(&scene.position, to));
    assert_eq!(walks.map(|path| path.len()).max(), Some(8));
}

#[test]
fn a_changed_column_decides_the_number() {
    assert_eq!(made("elf.column-superhero").meets(3, "Ogre").lowest_hit(), Some(6));
    assert_eq!(made("wizard.holy-on").meets(3, "Evil Superhero").lowest_hit(), Some(7));
}

#[test]
fn a_missile_is_one_plain_blow_whoever_throws_it() {
    let Hall { inside, away } = room(3);
    let stage = made("hobbit.stealth-on.twice-on").with([1, 0, 0]).at(away[1]);
    let scene = stage.play().cast(Weapon::Missile, inside).draw("Ogre");
    assert_eq!(scene.lowest_hit(), Some(7));
    assert!(scene.clone().roll(6).is_turn_over());
    let scene = scene.roll(12).find("Gold Cup");
    assert!(saw!(scene, Event::Killed { .. }) && scene.is_turn_over());
}

#[test]
fn anti_magic_leaves_the_missiles_in_a_mix() {
    let Hall { inside, away } = room(5);
    let scene = made("bard.missile-on").with([2, 1, 1]).at(away[3]).play().go(inside);
    let scene = scene.draw("Anti-Magic");
    assert!(saw!(scene, Event::Drained { count: 2, .. }));
    assert_eq!((scene.me().supply(Supply::Missile), scene.me().supply_count()), (2, 2));
}

#[test]
fn an_ambusher_who_strikes_twice_has_both_blows_before_the_blow_back() {
    let away = room(3).away;
    let options = Options { ambush: true, ..Options::default() };
    let game = Crawl::custom(MAP.clone(), vec![class("monk.ambush-on"), class("monk")], options);
    let scene = Stage::at_table(game.unwrap()).at(away[1]).place(RIVAL, away[2]).play().stay();
    let scene = scene.step(Step::Ambush(Weapon::Hand, RIVAL));
    assert_eq!(scene.clone().roll(12).roll(6).prompt(), Prompt::Bonus);
    assert_eq!(scene.clone().roll(2).actor(), Actor::Die(ME));
    assert_eq!(scene.roll(2).roll(2).roll(2).actor(), Actor::Die(RIVAL));
}

#[test]
fn bots_play_by_traits_and_not_by_the_base() {
    let twin = "wizard.column-hero.fireball-off.lightning-off.teleport-off.swords-on.target-10000";
    let steps = |text| {
        let game = Crawl::custom(MAP.clone(), vec![class(text); 2], Options::default()).unwrap();
        let mut steps = Vec::new();
        play_with_bots(&game, 1, |_, step| steps.push(step));
        steps
    };
    assert_eq!(steps(twin), steps("hero"));
}

#[test]
fn a_stronger_class_is_advised_to_go_deeper() {
    let deepest = |text| *class(text).advised_levels(Deck::standard()).end();
    assert!(deepest("monk.column-superhero.ascetic-off") > deepest("monk"));
    assert!(deepest("wizard.supplies-1.roll-off") < deepest("wizard"));
}
