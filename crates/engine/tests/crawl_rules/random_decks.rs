//! Random decks, the oddest that are legal among them, played to the end.

use dungeon_engine::{Advisor, MAX_LINK_CHARS, Party, Player, Record};

use crate::prelude::*;
use crate::random_classes::any_class;
use crate::whole_games::assert_random_play_is_sound;

const NAMES: [&str; 6] = ["Cave Bear", "Höhlenbär", "李.~_,:", "<b>", "=1+1", "تنين"];

/// Its numbers, copies and gold are each as printed, all least, all most or mixed, by the seed.
fn any_deck(seed: u64) -> Deck {
    let (random, manner) = (&mut Random::new(seed), |digit: u32| seed / 4u64.pow(digit) % 4);
    let mut cards = Deck::standard().monster_cards().to_vec();
    for number in 0..random.pick(&[0, 3, MOST_ADDED]).unwrap() {
        let name = format!("{} {number}", random.pick(&NAMES).unwrap());
        cards.push(MonsterCard {
            picture: random.below(PICTURES.into()) as u8,
            ..MonsterCard::new(&name, [7; 6])
        });
    }
    cards[random.below(40) as usize].rename(random.pick(&NAMES).unwrap());
    for card in &mut cards {
        card.unholy ^= random.below(8) == 0;
        card.needs =
            card.needs.map(|need| [need, 2, DASH, 2 + random.below(12) as u8][manner(0) as usize]);
    }
    for level in (0..6).filter(|_| manner(1) > 0) {
        cards.iter_mut().for_each(|card| card.copies[level] = 0);
        for _ in 0..[1, MOST_ON_LEVEL.into(), 1 + random.below(30)][manner(1) as usize - 1] {
            let card = random.below(cards.len() as u32) as usize;
            cards[card].copies[level] += 1;
        }
    }
    let most = *PRIZE_GOLD.end();
    Prize::plain().fold(Deck::standard().with_monsters(cards).unwrap(), |deck, prize| {
        let gold = [deck.gold(prize), 0, most, random.below(5_000)][manner(2) as usize];
        deck.with_gold(prize, gold).unwrap()
    })
}

fn any_table(seed: u64) -> Crawl {
    let random = &mut Random::new(seed);
    let seats = 1 + random.below(3);
    let mut class = |_| match random.below(3) {
        0 => any_class(random),
        _ => random.pick(&Class::ALL).unwrap().into(),
    };
    let classes = (0..seats).map(&mut class).collect();
    let map = if random.below(5) == 0 { MAP.clone() } else { Map::generate(Size::Quick, 1) };
    let options = Options {
        ambush: random.below(2) == 0,
        new_cards: random.below(3) > 0,
        even_targets: false,
    };
    let rules = HouseRules {
        move_by_die: random.below(4) == 0,
        no_race_home: random.below(4) == 0,
        solo: random.pick(&Solo::ALL).filter(|_| seats == 1),
    };
    let game = Crawl::with_deck(map, classes, options, any_deck(seed)).unwrap();
    Crawl::new(game.with_house_rules(rules).unwrap().setup()).unwrap()
}

#[test]
fn every_deck_reads_back_as_it_was_spelt_or_packed() {
    for deck in (0..64).map(any_deck) {
        let tuned = deck.with_targets(Some([1, 2, 3, 4, 5, 6, 7, 8, 9, 1_000_000])).unwrap();
        for deck in [deck, tuned] {
            for text in [deck.to_string(), deck.packed()] {
                assert!(
                    text.bytes().all(|it| it.is_ascii_alphanumeric() || b".-_~,".contains(&it))
                );
                assert_eq!(text.parse().as_ref(), Ok(&deck));
            }
        }
    }
}

#[test]
fn random_play_with_any_deck_keeps_every_invariant_and_ends() {
    for seed in (0..64).step_by(3) {
        let game = any_table(seed);
        assert_eq!(game.deck(), &any_deck(seed));
        assert_random_play_is_sound(&game, seed);
    }
}

#[test]
fn bots_end_a_game_with_any_deck_and_its_chances_are_chances() {
    let mut endings = Vec::new();
    for seed in 0..64 {
        let (game, mut steps) = (any_table(seed), 0);
        let end = play_with_bots(&game, seed, |position, _| {
            steps += 1;
            assert!(steps < 30_000, "seed {seed}");
            if steps % 150 == 20 {
                let chances = game.win_chances(position);
                assert!(
                    chances.iter().all(|it| (0. ..=1.001).contains(it)),
                    "seed {seed}: {chances:?}"
                );
            }
        });
        endings.push(game.ending(&end).unwrap());
    }
    assert!(endings.contains(&Ending::LastRound) && endings.contains(&Ending::Home(Seat(0))));
}

#[test]
fn a_save_and_a_link_carry_the_largest_deck_and_lose_no_history_to_it() {
    let mut cards = Deck::standard().monster_cards().to_vec();
    cards.resize(cards.len() + usize::from(MOST_ADDED), MonsterCard::new("", [7; 6]));
    let mut spare = MOST_NAME_BYTES - 21 * cards.len();
    for (number, card) in cards.iter_mut().enumerate() {
        let more = spare.min(3);
        spare -= more;
        card.rename(&format!("{}{number:03}{}", "李".repeat(6), "x".repeat(more)));
        card.needs = [DASH - 1; 6];
    }
    let deck = Deck::standard().with_monsters(cards).unwrap();
    assert_eq!(deck.to_string().parse().as_ref(), Ok(&deck));
    let one_more = MonsterCard { name: "李".repeat(9), ..deck.card(monster("Ogre")).clone() };
    assert_eq!(deck.with_card(monster("Ogre"), one_more), Err(DeckCause::NamesTooLong.into()));

    let random = &mut Random::new(2);
    let classes = (0..MAX_SEATS).map(|_| any_class(random)).collect();
    let game = Crawl::with_deck(MAP.clone(), classes, Options::default(), deck.clone()).unwrap();
    let person = |token| Player { name: "李".repeat(40).into(), bot: None, token };
    let mut record = Record::new(1, game, Party::of((0..10).map(person)), None).unwrap();
    for _ in 0..60 {
        let step = record.game().random_step(record.position(), random).unwrap();
        record.play(step, &mut ()).unwrap();
    }
    let link = record.to_link(8_000);
    assert!((8_000..MAX_LINK_CHARS).contains(&link.len()), "{}", link.len());
    for opened in
        [Record::<Crawl>::from_json(record.to_json().as_bytes()), Record::from_link(&link)]
    {
        let opened = opened.unwrap();
        assert_eq!((opened.game().deck(), opened.steps()), (&deck, record.steps()));
    }
}
