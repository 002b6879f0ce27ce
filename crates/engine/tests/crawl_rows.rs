//! Rows as people type and save them, and the export.

use dungeon_engine::Random;
use dungeon_engine::crawl::rows::{self, Glossary, MOST_BYTES, MOST_ROWS, RowsCause, RowsError};
use dungeon_engine::crawl::{Column, Deck, MOST_ADDED, MonsterCard, PICTURES, Prize};

const PLAIN: &str = "Owl Bear,5,-,8,6,10,12\nBog Beast,7,2,6,3,4,5\n";
const HEADER: &str = "Name,Lightning,Fire Ball,Wizard,Superhero,Hero,Elf\n";

fn amend(deck: &Deck, text: impl AsRef<[u8]>) -> Result<Deck, RowsError> {
    rows::read(text.as_ref(), deck, &Glossary::default()).map(|amended| amended.deck)
}

fn read(text: impl AsRef<[u8]>) -> Deck {
    let text = text.as_ref();
    amend(Deck::standard(), text)
        .unwrap_or_else(|it| panic!("{it:?}: {}", String::from_utf8_lossy(text)))
}

fn card<'a>(deck: &'a Deck, name: &str) -> &'a MonsterCard {
    deck.monster_cards().iter().find(|card| card.name == name).unwrap()
}

fn refusal(text: impl AsRef<[u8]>) -> (usize, RowsCause) {
    match amend(Deck::standard(), &text) {
        Err(RowsError::Unread { row, cause, .. }) => (row, cause),
        other => panic!("{other:?}: {}", String::from_utf8_lossy(text.as_ref())),
    }
}

#[test]
fn six_numbers_are_in_the_articles_order() {
    let deck = read(PLAIN);
    let (bear, beast) = (card(&deck, "Owl Bear"), card(&deck, "Bog Beast"));
    assert_eq!(Column::ALL.map(|it| bear.need(it)), [12, 10, 6, 8, 13, 5]);
    assert_eq!(bear.copies, card(Deck::standard(), "Owl Bear").copies);
    assert_eq!((beast.need(Column::Lightning), beast.need(Column::Elf)), (7, 5));
    assert_eq!(deck.monsters().filter(|&it| deck.is_amended(it)).count(), 2);
}

#[test]
fn every_way_of_writing_the_same_rows_gives_the_same_deck() {
    let headed = format!("{HEADER}{PLAIN}");
    let mut texts: Vec<String> = [
        "owlbear 5 — 8 6 10 12\nBog Beast 7 2 6 3 4 5",
        "OWL BEARS: 5, –, 8, 6, 10, 12.\nBog  Beast: 7, 2, 6, 3, 4, 5",
        "Owl-Bear 5, −, 8, 6, 10, 12\nBog Beast;7;2;6;3;4;5",
        "Owl Bear\t5/--/8/6/10/12\nBog Beast\t7+\t2+\t6+\t3+\t4+\t5+",
        "1. Owl Bear 5 - 8 6 10 12\n2) Bog Beast, 7, 2, 6, 3, 4, 5",
        "• Owl Bear = 5 - 8 6 10 12\n- “Bog Beast” 7 2 6 3 4 5",
        "Owl Bear† ....... 5 - 8 6 10 12\n**Bog Beast**…7 2 6 3 4 5",
        "0wl Bear.....,5,-,8,6,10,12\nBog Beast....7 2 6 3 4 5",
        "Owl Bear - 5, -, 8, 6, 10, 12\nBog Beast — 7,2,6,3,4,5",
        "Owl Bear 5. - 8. 6 10 12. \nBog Beast 7-2-6-3-4-5",
        "Owl Bear 5 - 8 6 10 12\nBog Beast: 7.2.6.3.4.5",
        "14\nOwl Bear 5 - 8 6 10 12\nPage 15\nBog Beast 7 2 6 3 4 5",
        "Owl Bear;5,0;13;8,00;6;10;12\nBog Beast;７;2;6;3;4;5;;;",
        ",,,\n,Owl Bear,5,-,8,6,10,12\n,,,\n,\"Bog Beast\", \"7\",2,6,3,4,5",
        "From The Dragon, June 1976\n\nOwl Bear,5,-,8,6,10,12\nLevel 1 monsters\nBog Beast,7,2,6,3,4,5",
        "sep=;\nOur cards;;\nELF;hero;Monster;super-hero;WIZARD;fire_ball;Lightning;Notes\n\
         12;10;Owl Bear;6;8;-;5;\"big, and\nangry\"\n5;4;Bog Beast;3;6;2;7",
        "Name Elf Hero Superhero Wizard Fire Ball Lightning\nOwl Bear 12 10 6 8 - 5\nBog Beast 5 4 3 6 2 7",
        "Monster: E, H, SH, W, FB, L\nOwl Bear: 12, 10, 6, 8, -, 5\nBog Beast: 5, 4, 3, 6, 2, 7",
        "E,H,S,W,F,L\nOwl Bear,12,10,6,8,-,5\nBog Beast,5,4,3,6,2,7",
        "#,Foe,Elf (2d6),Hero,Super,Wiz,Fireball,Light.\n1,Owl Bear,12,10,6,8,-,5\n2,Bog Beast,5,4,3,6,2,7",
        "| Name | E | H | S | W | F | L |\n|---|---|\n| Owl Bear | 12 | 10 | 6 | 8 | - | 5 |\n| Bog Beast | 5 | 4 | 3 | 6 | 2 | 7 |",
    ]
    .map(String::from)
    .into();
    for text in [PLAIN, &headed] {
        texts.extend([";", "\t", " , ", " "].map(|separator| text.replace(',', separator)));
        texts.extend(["\r\n", "\r", "\n \n\n"].map(|ending| text.replace('\n', ending)));
        texts.extend([format!("\u{feff}{text}"), format!("Our monsters\n{text}"), text.repeat(2)]);
    }
    for text in texts {
        assert_eq!(read(&text), read(PLAIN), "{text}");
    }
    let utf16: Vec<_> =
        format!("\u{feff}{headed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), read(PLAIN));
}

#[test]
fn a_row_that_could_mean_two_things_is_named_with_its_cause() {
    use RowsCause::*;
    let headed = |rows: &str| format!("{HEADER}{rows}");
    for (text, row, cause) in [
        ("\n\r\n\nOgre,5,4,8,6,9".to_owned(), 4, TooFewNumbers),
        ("Orc 3 3 5 3 5 4\nOgre".into(), 2, TooFewNumbers),
        ("Orc 3 3 5 3 5 4\nOgre 5".into(), 2, TooFewNumbers),
        ("Orc 3 3 5 3 5 4\nImp,5,4".into(), 2, TooFewNumbers),
        ("Imp 2 5 4 8 6 9 8".into(), 1, TooManyNumbers),
        ("Ogre,5,4,8,6,9,8,3".into(), 1, ExtraCell),
        ("Ogre,5,4,8,6,9,8,level 7".into(), 1, ExtraCell),
        ("Ogre,5,4,8,6,9,level 3".into(), 1, BadNumber),
        ("Sack of Gold, 300".into(), 1, SharedName),
        ("Magic Sword, 300".into(), 1, UnknownPrize),
        ("Gold Cup, 2, 5".into(), 1, BadGold),
        ("Ogre,5,,8,6,9,8".into(), 1, BlankNumber),
        ("Ogre,5,4,8,6,9,1".into(), 1, BadNumber),
        ("Ogre;5;4;8;6;9;7,5".into(), 1, BadNumber),
        ("Ogre,5,4,8,6,9,-8".into(), 1, BadNumber),
        ("Orc 3 3 5 3 5 4 Imp 3 2 6 3 5 5".into(), 1, TooManyNumbers),
        (headed("Orc 3 3 5 3 5 4 Imp 3 2 6 3 5 5"), 2, TooManyNumbers),
        ("Imp: 5, 4, 8, 6, 9, 8, 3".into(), 1, TooManyNumbers),
        ("Ogre - 5 4 8 6 9 8".into(), 1, TooManyNumbers),
        ("Ogre - 5, 4, 8, 6, 9".into(), 1, TooFewNumbers),
        ("Orc 3 3 5 3 5 4\nImp 7-2-6-3-4".into(), 2, TooFewNumbers),
        ("Earth\nElemental 8 10 11 9 12 -".into(), 1, TooFewNumbers),
        ("Manti- 6 7 9 8 10 11\ncore".into(), 2, TooFewNumbers),
        ("Ogre 5,4,8,6,9,8,3".into(), 1, AnnotatedName),
        ("Orc 3 3 5 3 5 4\nOgre L5 F4 W8 S6 H9 E8".into(), 2, TooFewNumbers),
        ("🐉 Ogre 5 4 8 6 9 8".into(), 1, AnnotatedName),
        ("14 Ogre 5 4 8 6 9 8".into(), 1, AnnotatedName),
        ("Level 3: Ogre 5 4 8 6 9 8".into(), 1, AnnotatedName),
        ("Ogre (big) 5 4 8 6 9 8".into(), 1, AnnotatedName),
        ("5,4,8,6,9,8".into(), 1, NoName),
        (headed(",5,4,8,6,9,8"), 2, NoName),
        (headed("Ogre,5,4,8,6,9,8\n\nogre,5,4,8,6,9,7"), 4, RepeatedCard),
        (headed("Imp,5,4,8,6,9,8\nIMP,5,4,8,6,9,7"), 3, RepeatedCard),
        (headed("Orc,3,3,5,3,5,4\n\"Ogre,5,4,8,6,9,8\nImp,5,4,8,6,9,8"), 3, OpenQuote),
        (format!("{},5,4,8,6,9,8", "x".repeat(31)), 1, LongName),
        (format!("Ogre,5,4,8,6,9,8\n{}", headed(PLAIN)), 1, AboveHeader),
        (format!("Nom,Elfo,Held,Mago,Rayo,Blitz,Feu\n{PLAIN}"), 1, UnknownHeading),
        (format!("Name Elf Held Superheld Zauberer Feuerball Blitz\n{PLAIN}"), 1, UnknownHeading),
        ("Name,Hero,Wizzard\nOgre,5,5".into(), 2, UnknownHeading),
        ("Name,Hero,H\nOgre,5,5".into(), 1, RepeatedHeading),
        ("Name,Hero\nImp,5".into(), 2, NewWithoutNumbers),
        ("Name,Hero,Undead\nOgre,5,maybe".into(), 2, BadMark),
        ("Name,Hero,Level\nOgre,5,7".into(), 2, BadLevel),
        ("Name,Hero,Level 2\nOgre,5,two".into(), 2, BadCopies),
        ("Name,Gold\nSack of Gold,300".into(), 2, SharedName),
        ("Name,Gold\nMagic Sword,300".into(), 2, UnknownPrize),
        ("Name;Gold\nGold Cup;2,5".into(), 2, BadGold),
        ("Name,Hero,Gold\nOgre,5,300".into(), 2, GoldOnMonster),
        ("Foe,Kind,E,H,S,W,F,L\nOgre,Giant,5,4,3,6,2,7".into(), 2, UnclearName),
        ("Orc 3 3 5 3 5 4\nEvil Wizard".into(), 2, TooFewNumbers),
        (headed("Orc,3,3,5,3,5,4\nEvil Hero"), 3, TooFewNumbers),
        (headed(""), 0, NoCards),
    ] {
        assert_eq!(refusal(&text), (row, cause), "{text}");
    }
    assert_eq!(refusal(b"Orc,3,3,5,3,5,4\nD\xe4mon,3,3,5,3,5,4"), (2, NotUnicode));
    assert_eq!(refusal(b"PK\x03\x04\0\0"), (0, NotText));
}

#[test]
fn the_number_that_ends_a_cards_name_never_stands_in_for_a_missing_one() {
    let deck = read("Imp,3,3,5,3,5,4\nImp 2,3,3,5,3,5,4");
    let refused = amend(&deck, "Imp 2,5,4,8,6,9");
    assert!(matches!(refused, Err(RowsError::Unread { cause: RowsCause::TooFewNumbers, .. })));
    assert_eq!(card(&amend(&deck, "Imp 2,5,4,8,6,9,7").unwrap(), "Imp 2").need(Column::Elf), 7);
}

#[test]
fn a_plural_or_a_scanners_slip_amends_the_card_but_a_like_name_adds_one() {
    let deck = |name| read(format!("{name},2,2,2,2,2,2"));
    for (typed, name) in [
        ("Harpies", "Harpy"),
        ("WITCHES", "Witch"),
        ("Specters", "Spectre"),
        ("Wyvem", "Wyvern"),
        ("Basi1isk", "Basilisk"),
        ("Wlght", "Wight"),
    ] {
        assert_eq!(deck(typed), deck(name), "{typed}");
    }
    for name in ["Giant Bats", "Ogre King", "Mr. Toad Jr.", "3 Bears"] {
        assert!(deck(name).named(name).unwrap().is_added(), "{name}");
    }
    assert!(read(format!("{HEADER}Ogre 2,2,2,2,2,2,2")).named("Ogre 2").unwrap().is_added());
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(refusal(" ".repeat(MOST_BYTES + 1)), (0, RowsCause::TooLarge));
    assert_eq!(refusal("Orc,3,3,5,3,5,4\n".repeat(MOST_ROWS + 1)), (0, RowsCause::TooManyRows));
    let imps: String =
        (0..=MOST_ADDED).map(|number| format!("Imp {number},3,3,5,3,5,4\n")).collect();
    assert_eq!(refusal(imps), (usize::from(MOST_ADDED) + 1, RowsCause::TooManyAdded));
}

#[test]
fn a_header_may_give_some_numbers_or_the_mark_the_levels_and_the_gold() {
    let deck = read("Name;Hero;Undead;Level;Gold\nOgre;5;x;3, 4\nGold Cup;;;;1.250");
    let (ogre, standard) = (card(&deck, "Ogre"), card(Deck::standard(), "Ogre"));
    assert_eq!((ogre.need(Column::Hero), ogre.need(Column::Elf)), (5, standard.need(Column::Elf)));
    assert_eq!((ogre.unholy, ogre.copies), (true, [0, 0, 2, 1, 0, 0]));
    assert_eq!(deck.gold(Prize::plain().find(|it| it.name() == "Gold Cup").unwrap()), 1_250);
}

#[test]
fn a_level_may_follow_the_numbers_and_any_other_cell_is_quoted() {
    let row = "Cave Bear, 7, 6, 9, 6, 8, 9";
    assert_eq!(card(&read(format!("{row}, level 5")), "Cave Bear").copies, [0, 0, 0, 0, 1, 0]);
    assert_eq!(
        amend(Deck::standard(), format!("{row},, hairy, level 5")),
        Err(RowsError::Unread { row: 1, cause: RowsCause::ExtraCell, text: "hairy".into() })
    );
}

#[test]
fn a_prizes_name_and_a_number_are_its_gold() {
    let wanted = read(format!("{HEADER}{PLAIN}Name,Gold\nGold Cup,1500"));
    for row in ["Gold Cup, 1500", "gold cup 1,500", "• Gold Cup: 1.500", "Gold Cup\t1 500"] {
        for text in [
            format!("{PLAIN}{row}"),
            format!("{HEADER}{PLAIN}{row}"),
            format!("{row}\n{HEADER}{PLAIN}"),
        ] {
            assert_eq!(read(&text), wanted, "{text}");
        }
    }
    assert!(read("Gold Cup,7,6,9,6,8,9").named("Gold Cup").unwrap().is_added());
}

#[test]
fn a_new_monster_joins_the_level_of_the_one_most_like_it() {
    let deck = read("Imp,7,2,6,3,4,4\nTitan,8,-,12,12,-,-");
    assert_eq!(
        ["Imp", "Titan"].map(|it| card(&deck, it).copies),
        [[1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1]]
    );
}

#[test]
fn what_is_left_out_is_told() {
    let text = format!("Our cards\n{}{PLAIN}By Mia", HEADER.replace("Elf", "Elf,Notes"));
    let amended = rows::read(text.as_bytes(), Deck::standard(), &Glossary::default()).unwrap();
    assert_eq!(amended.ignored, ["Our cards", "Notes", "By Mia"]);
}

#[test]
fn rows_that_leave_a_level_without_monsters_are_refused() {
    let rows: String =
        Deck::standard().monster_cards().iter().map(|it| format!("{},5,0\n", it.name)).collect();
    let refused = amend(Deck::standard(), format!("Name,Hero,Level 6\n{rows}"));
    assert!(matches!(refused, Err(RowsError::Deck(_))), "{refused:?}");
}

const AWKWARD_NAMES: [&str; 14] = [
    "=1+1",
    "+1",
    "-1",
    "@home",
    "'Tis",
    "'=2",
    "12",
    "–",
    "a;=b,\"c\"",
    "Hero",
    "Orcs",
    "Zoë:",
    "🐉",
    "new",
];

#[test]
fn a_name_that_a_spreadsheet_would_work_out_is_exported_as_text() {
    let deck = Deck::standard().with_added(MonsterCard::new("=1+1", [5; 6])).unwrap();
    assert!(rows::write(&deck, b',').contains("\n\"'=1+1\",5,"));
}

#[test]
fn an_export_opens_as_the_same_deck() {
    for seed in 0..40 {
        let (mut random, mut cards) =
            (Random::new(seed), Deck::standard().monster_cards().to_vec());
        for name in AWKWARD_NAMES {
            let mut roll = |bound: u8| random.below(bound.into()) as u8;
            let mut card = MonsterCard::new(name, [0; 6].map(|_| 2 + roll(12)));
            (card.picture, card.unholy, card.copies) =
                (roll(PICTURES), roll(2) == 0, [0; 6].map(|_| roll(3)));
            match cards.get_mut(usize::from(roll(80))) {
                Some(place) => *place = card,
                None => cards.push(card),
            }
        }
        let prize = Prize::plain().nth(seed as usize % 16).unwrap();
        let deck = Deck::standard()
            .with_monsters(cards)
            .unwrap()
            .with_gold(prize, random.below(9_000))
            .unwrap();
        let deck = deck.with_targets((seed % 3 == 0).then_some([7_250; 10])).unwrap();
        let export = rows::write(&deck, b",;"[seed as usize % 2]);
        assert_eq!(read(&export), deck, "{export}");
        assert_eq!(amend(&deck, &export).unwrap(), deck, "{export}");
    }
}

#[test]
fn an_export_that_was_edited_brings_no_stale_targets() {
    let tuned = read(PLAIN).with_targets(Some([7_250; 10])).unwrap();
    let edited = rows::write(&tuned, b',').replace("\"Ogre\",5,", "\"Ogre\",6,");
    assert_eq!(
        (card(&read(&edited), "Ogre").need(Column::Lightning), read(&edited).targets()),
        (6, None)
    );
}

#[test]
fn no_jumble_of_cells_panics() {
    let pieces = [
        "Ogre", "Name", "Hero", "Gold", "é", "5", "-", "–", ",", ";", "\t", " ", "\"", "\n", "\r",
        "\u{feff}", ":",
    ];
    let (mut random, glossary) = (Random::new(1), Glossary::default());
    let mut accepted = 0;
    for round in 0..3_000 {
        let jumble: String =
            (0..round % 30).map(|_| pieces[random.below(pieces.len() as u32) as usize]).collect();
        accepted += usize::from(
            rows::read((jumble + "\n" + PLAIN).as_bytes(), Deck::standard(), &glossary).is_ok(),
        );
    }
    assert!((100..2_900).contains(&accepted), "{accepted}");
}
