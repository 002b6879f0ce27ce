//! Amended cards: how they are spelt, what is refused, and how they play.

use crate::prelude::*;

const BEAR: &str = "cave-bear.elf-8.hero-7.superhero-5.wizard-9.fireball-4.lightning-13";

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

/// One adventurer with these cards, and a Hero who looks on.
fn with(text: &str, class: Class) -> Stage {
    let classes = vec![class.into(), Hero.into()];
    Stage::at_table(Crawl::with_deck(MAP.clone(), classes, Options::default(), deck(text)).unwrap())
}

fn copies_at(game: &Crawl, level: u8, name: &str) -> usize {
    let card = Card::Monster(game.deck().named(name).unwrap());
    game.monster_deck(level).iter().filter(|&&it| it == card).count()
}

#[test]
fn a_spelling_gives_only_what_is_changed() {
    let text = "ogre.hero-5.elf-13.wizard-8,giant-rats.level1-0,sack-of-gold-250.gold-1";
    let spelt = "giant-rats.level1-0,ogre.elf-13.hero-5,sack-of-gold-250.gold-1";
    assert_eq!(deck(text).to_string(), spelt);
    assert_eq!(Deck::standard().to_string(), "");
    assert!(deck("").is_standard() && deck("ogre.hero-9").is_standard());
}

#[test]
fn an_added_monster_is_named_by_its_key_and_a_renamed_one_keeps_its_own() {
    let added = |name| MonsterCard::new(name, [7; 6]);
    let mut cards = deck(&format!("ogre.name-Shrek,{BEAR}"));
    for name in ["Ogre", "Höhlenbär", "cave-bear", "Targets", "Miser's Cat", "?"] {
        cards = cards.with_added(added(name)).unwrap();
    }
    let key = |name| cards.key(cards.named(name).unwrap());
    assert_eq!(
        ["shrek", "CAVE BEAR", "Ogre", "höhlenbär", "cave-bear", "Targets", "Miser's Cat", "?"]
            .map(key),
        ["ogre", "cave-bear", "added-2", "added-3", "added-4", "added-5", "misers-cat", "added-7"]
    );
    assert_eq!(deck(&cards.to_string()), cards);
}

#[test]
fn a_refusal_gives_the_cause_the_card_and_the_trait() {
    use DeckCause::*;
    let no_sixth = "purple-worm.level6-0,black-pudding.level6-0,evil-wizard.level6-0,\
        blue-dragon.level6-0,red-dragon.level6-0,white-dragon.level6-0,demon.level6-0";
    let one_too_many =
        (0..=MOST_ADDED).map(|number| format!("a{number}-{BEAR},")).collect::<String>();
    for (text, cause, card, field) in [
        ("orge.hero-5", UnknownCard, "orge", ""),
        ("ogre.hero-1", Need, "Ogre", "hero"),
        ("ogre.fireball-14", Need, "Ogre", "fireball"),
        ("ogre.hero-x", Need, "ogre", "hero"),
        ("ogre.hero", Need, "ogre", "hero"),
        ("ogre.level7-1", UnknownTrait, "ogre", "level7"),
        ("ogre.level2-61", Copies, "Ogre", "level2"),
        ("ogre.level2-60", CrowdedLevel, "", "2"),
        (no_sixth, EmptyLevel, "", "6"),
        ("ogre.hero-5.hero-6", RepeatedTrait, "ogre", "hero"),
        ("ogre.hero-5,Ogre.elf-6", RepeatedCard, "ogre", ""),
        ("ogre.unholy-yes", Mark, "ogre", "unholy"),
        ("ogre.picture-72", Picture, "Ogre", "picture"),
        ("ogre.name-", Name, "", "name"),
        ("ogre.name-~ff", Name, "ogre", "name"),
        ("ogre.name-TROLL", SameName, "Troll", "name"),
        ("cage.level1-1", FixedCard, "cage", ""),
        ("magic-sword.gold-1", FixedCard, "magic-sword", ""),
        ("gold-cup.gold-100001", Gold, "Gold Cup", "gold"),
        ("targets.elf-9000", Target, "", "hero"),
        (&one_too_many, TooManyAdded, "", ""),
        (&",".repeat(MOST_SPELT + 1), TooLong, "", ""),
        ("~AAEJ", Damaged, "", ""),
    ] {
        let flaw = DeckFlaw { cause, card: card.into(), field: field.into() };
        assert_eq!(text.parse::<Deck>(), Err(flaw), "{text:.60}");
    }
}

#[test]
fn a_number_is_published_ours_or_the_players_own() {
    let cards = deck(&format!("ogre.hero-5,{BEAR}"));
    let source = |name, column| cards.source(cards.named(name).unwrap(), column);
    assert_eq!(source("Ogre", Column::Elf), Source::Published);
    assert_eq!(source("Ogre", Column::Hero), Source::Yours);
    assert_eq!(source("Orc", Column::Hero), Source::Ours);
    assert_eq!(source("Cave Bear", Column::Hero), Source::Yours);
}

#[test]
fn an_amended_number_decides_the_fight() {
    let needs = |class| with("ogre.hero-5.elf-13", class).meets(3, "Ogre").lowest_hit();
    assert_eq!([Hero, Elf, Hobbit, Superhero].map(needs), [Some(5), None, None, Some(6)]);
}

#[test]
fn a_cleric_fights_a_marked_monster_as_a_superhero() {
    assert_eq!(with("ogre.unholy-on", Cleric).meets(3, "Ogre").lowest_hit(), Some(6));
    assert_eq!(with("mummy.unholy-off", Cleric).meets(3, "Mummy").lowest_hit(), Some(10));
}

#[test]
fn an_added_monster_is_drawn_and_fought_on_its_levels_only() {
    let stage = || with(&format!("{BEAR}.level3-40"), Hero);
    let bear = Step::Monster(Card::Monster(stage().game.deck().named("Cave Bear").unwrap()));
    let entering = |level| stage().at(room(level).away[3]).play().go(room(level).inside);
    assert_eq!("monster-44".parse(), Ok(bear));
    assert_eq!(entering(3).step(bear).lowest_hit(), Some(7));
    assert!(!entering(2).offers(bear));
    assert!(!a(Hero).at(room(3).away[3]).play().go(room(3).inside).offers(bear));
}

#[test]
fn amended_gold_counts_and_a_monk_goes_by_it() {
    let gold = |class, name| {
        let stage = with("gold-cup.gold-3001,silver-ring.gold-7", class);
        stage.meets(3, "Ogre").roll(12).find(name).me().gold()
    };
    assert_eq!(
        [gold(Hero, "Gold Cup"), gold(Monk, "Gold Cup"), gold(Monk, "Silver Ring")],
        [3_001, 0, 7]
    );
}

#[test]
fn a_worthless_prize_is_still_dropped() {
    let scene = with("gold-cup.gold-0", Hero).holding(&["Gold Cup"]).loses().roll(6);
    assert_eq!(scene.lying(room(3).inside), ["Gold Cup"]);
}

#[test]
fn a_quick_dungeon_and_the_old_cards_keep_what_the_deck_asks_for() {
    let only_demons = "purple-worm.level6-0,black-pudding.level6-0,evil-wizard.level6-0,\
        blue-dragon.level6-0,red-dragon.level6-0,white-dragon.level6-0";
    let cards = deck(&format!("{only_demons},goblins.level1-5,{BEAR}.level1-2"));
    let options = Options { new_cards: false, ..Options::default() };
    let game =
        Crawl::with_deck(Map::generate(Size::Quick, 1), vec![Hero.into()], options, cards).unwrap();
    let on_first =
        ["Goblins", "Cave Bear", "Giant Rats", "Orc"].map(|name| copies_at(&game, 1, name));
    assert_eq!(on_first, [5, 2, 1, 0]);
    assert_eq!(game.monster_deck(6), [card("Demon")]);
}

#[test]
fn tuned_targets_travel_with_the_deck_until_its_play_changes() {
    let tuned = deck("ogre.hero-5").with_targets(Some([7_000; 10])).unwrap();
    let classes = vec![Elf.into(), class("hero.moves-6"), class("hero.target-500")];
    let options = Options { even_targets: true, ..Options::default() };
    let game = Crawl::with_deck(MAP.clone(), classes, options, deck(&tuned.to_string())).unwrap();
    for game in [&game, &game.afresh().unwrap()] {
        assert!(game.seats().map(|seat| game.target(seat)).eq([7_000, 7_000, 500]));
    }
    assert_eq!(tuned.target(Elf, Size::Quick, false), 3_000);

    let ogre = monster("Ogre");
    let renamed = MonsterCard { name: "Shrek".into(), ..tuned.card(ogre).clone() };
    assert_eq!(tuned.with_card(ogre, renamed).unwrap().targets(), tuned.targets());
    assert_eq!(tuned.with_standard(ogre), Ok(Deck::default()));
}

#[test]
fn only_a_change_of_play_changes_the_fingerprint() {
    let print = |text| deck(text).fingerprint();
    assert_eq!([print(""), print("ogre.name-Shrek.picture-3")], [None; 2]);
    assert_eq!(print("ogre.hero-5"), print("ogre.hero-5.name-Shrek"));
    assert_ne!(print("ogre.hero-5"), print("ogre.elf-5"));
    assert_ne!(print("gold-cup.gold-1"), print("gold-cup.gold-2"));
}

#[test]
fn a_column_of_dashes_leaves_no_way_to_those_who_have_no_other() {
    let dashes = |column: &str| {
        let keys = Monster::all().map(|it| format!("{}.{column}-13,", Deck::standard().key(it)));
        deck(&keys.collect::<String>()).hopeless(Size::Standard, Options::default())
    };
    assert_eq!(dashes("elf"), [Elf, Dwarf, Monk], "the Hobbit has missiles");
    assert_eq!(dashes("hero"), [Hero], "the others have Hold, missiles, theft or songs");
    assert_eq!(dashes("wizard"), [], "he has spells");
    for size in [Size::Standard, Size::Quick] {
        let options = Options { new_cards: false, ..Options::default() };
        assert_eq!(Deck::standard().hopeless(size, options), []);
    }
}

#[test]
fn the_clock_and_the_advised_levels_follow_the_deck() {
    let poor =
        Prize::plain().try_fold(Deck::default(), |cards, it| cards.with_gold(it, 500)).unwrap();
    let rounds =
        |cards| HouseRules::default().clock(cards, Superhero.traits(), 20_000, Size::Standard);
    assert!(rounds(&poor) > 2 * rounds(Deck::standard()));
    let deepest = |cards| *MadeClass::from(Wizard).advised_levels(cards).end();
    assert!(deepest(&poor) < deepest(Deck::standard()));
}
