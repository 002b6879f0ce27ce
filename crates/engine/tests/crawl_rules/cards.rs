//! What the rooms and chambers hold, and what the decks are made of.

use crate::prelude::*;

fn game(size: Size, new_cards: bool) -> Crawl {
    let map = if size == Size::Quick { Map::generate(size, 1) } else { MAP.clone() };
    Crawl::new(Setup::new(map, vec![Hero], Options { new_cards, ..Options::default() })).unwrap()
}

/// The sizes of the six monster decks, and of the six prize decks.
fn sizes(game: &Crawl) -> [[usize; 6]; 2] {
    let (start, levels) = (game.start(), [1, 2, 3, 4, 5, 6]);
    [
        levels.map(|level| game.monsters_left(&start, level).count()),
        levels.map(|level| game.prizes_left(&start, level).count()),
    ]
}

#[test]
fn a_room_holds_a_monster_over_a_prize_and_a_chamber_three_monsters() {
    let scene = a(Hero).play();
    for space in MAP.spaces() {
        let (cards, face_down_prize) = match MAP.kind(space) {
            SpaceKind::Room => (1, true),
            SpaceKind::Chamber => (3, false),
            _ => (0, false),
        };
        assert_eq!(scene.sight(space), Sight { cards, face_down_prize, ..Sight::default() });
    }
}

#[test]
fn the_main_gallery_is_one_space_from_start_and_safe() {
    let scene = a(Hero).play();
    assert_eq!(*scene.game.path(&scene.position, Space::GALLERY).unwrap(), [Space::GALLERY]);
    let scene = scene.go(Space::GALLERY);
    assert!(!saw!(scene, Event::Met { .. }) && scene.prompt() == Prompt::Move);
}

#[test]
fn the_base_decks_have_one_prize_for_each_room() {
    assert_eq!(
        sizes(&game(Size::Standard, false)),
        [[7, 8, 11, 12, 16, 7], [9, 9, 16, 18, 16, 12]]
    );
}

#[test]
fn new_cards_are_on_by_default_and_leave_a_prize_undealt_on_levels_3_and_5() {
    assert_eq!(Options::default(), Options { ambush: false, new_cards: true, even_targets: false });
    assert_eq!(
        sizes(&game(Size::Standard, true)),
        [[9, 10, 14, 16, 21, 9], [9, 9, 17, 18, 17, 12]]
    );
    assert_eq!(Monster::all().count(), 40);
}

#[test]
fn without_new_cards_none_of_them_can_be_drawn() {
    let plain = || table(&[Hero, Hero], Options { new_cards: false, ..Options::default() });
    let scene = plain().at(room(3).away[1]).play().go(room(3).inside);
    assert!(!scene.offers(Step::Monster(card("Owl Bear"))));
    assert!(!scene.draw("Ogre").roll(12).offers(Step::Prize(prize("Boots of Speed"))));
    assert!(a(Hero).meets(3, "Owl Bear").roll(12).offers(Step::Prize(prize("Boots of Speed"))));
}

#[test]
fn each_monster_deck_has_its_levels_traps() {
    let traps = |new_cards| {
        let game = game(Size::Standard, new_cards);
        [1, 2, 3, 4, 5, 6].map(|level| {
            let traps = game.monster_deck(level).iter().filter(|card| card.monster().is_none());
            traps.map(|card| card.name()).collect::<Vec<_>>().join(" ")
        })
    };
    assert_eq!(traps(false), ["", "Cage", "Slide", "Cage", "Slide", ""]);
    assert_eq!(traps(true), ["", "Cage", "Slide", "Cage Fireball", "Slide Anti-Magic", ""]);
}

#[test]
fn a_drawn_card_leaves_its_deck() {
    let scene = a(Hero).meets(3, "Gargoyle").roll(12).find("Sack of Gold 750");
    assert!(scene.game.monsters_left(&scene.position, 3).all(|left| left != card("Gargoyle")));
    assert!(
        scene.game.prizes_left(&scene.position, 3).all(|left| scene.game.deck().gold(left) != 750)
    );
    assert_eq!(scene.game.prizes_left(&scene.position, 3).count(), 16);
}

#[test]
fn an_empty_monster_deck_is_replaced_by_a_full_one() {
    let last = room(1);
    let others = MAP.rooms().filter(|&room| MAP.level(room) == 1 && room != last.inside);
    let scene = others.fold(a(Hero), Stage::emptied).at(last.away[1]).play().go(last.inside);
    let [only] = scene.steps()[..] else { panic!("eight of the nine cards are gone") };
    let scene = scene.step(only);
    assert!(saw!(scene, Event::DeckReplaced { level: 1 }));
    assert_eq!(scene.game.monsters_left(&scene.position, 1).count(), 9);
}

#[test]
fn cards_are_drawn_at_their_true_odds() {
    let scene = a(Hero).at(room(5).away[1]).play().go(room(5).inside);
    let mut random = Random::new(1);
    let draws: Vec<_> =
        (0..21_000).map(|_| scene.game.random_step(&scene.position, &mut random)).collect();
    for (name, copies) in [("Vampire", 3), ("Troll", 2), ("Slide", 1), ("Ogre", 0)] {
        let drawn = draws.iter().filter(|&&step| step == Some(Step::Monster(card(name)))).count();
        assert!(drawn.abs_diff(copies * 1_000) <= copies * 100, "{name}: {drawn}");
    }
}

#[test]
fn a_quick_dungeon_has_smaller_decks_with_every_monster_and_every_kind_of_magic() {
    let game = game(Size::Quick, true);
    assert_eq!(sizes(&game), [[7, 8, 11, 12, 13, 7], [5, 5, 9, 9, 9, 6]]);
    assert!(Card::all().all(|card| (1..=6).any(|level| game.monster_deck(level).contains(&card))));
    let start = game.start();
    let magic: Vec<_> =
        (1..=6).flat_map(|level| game.prizes_left(&start, level)).map(Prize::magic).collect();
    assert!(Prize::all().all(|prize| magic.contains(&prize.magic())));
    assert!(game.target(ME) < Hero.target(Size::Standard, false));
}
