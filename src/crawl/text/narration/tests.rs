use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{
    Attack, Card, Class, Deck, Event, Losses, Monster, Prize, Readings, Weapon,
};
use dungeon_engine::{Game, Random, Record, Seat, Skill};

use super::narrate;
use crate::crawl::staged;
use crate::play::{Beat, Narration, told};

const ANN: Seat = Seat(0);

fn beats(bot: Option<Skill>, events: &[Event]) -> Vec<Beat> {
    let game = staged::table(&[Class::Hero]);
    let mut party = staged::people(&game);
    party.players[0].bot = bot;
    let mut narration = Narration { party: &party, beats: Vec::new() };
    events.iter().for_each(|&event| narrate(&game, event, &game.start(), &mut narration));
    narration.beats
}

#[test]
fn a_run_of_prizes_shares_one_verb() {
    let (seat, at, prize) = (ANN, Space::START, Prize::all().next().unwrap());
    let (drop, take) = (Event::Dropped { seat, at, prize }, Event::Took { seat, at, prize });
    let clauses = beats(None, &[drop, drop, drop, take]).into_iter().filter_map(|it| it.clause);
    let sack = "the Sack of Gold (250)";
    assert_eq!(
        clauses.map(String::from).collect::<Vec<_>>(),
        [&format!("drops {sack}"), sack, sack, &format!("takes {sack}")]
    );
}

#[test]
fn a_private_look_names_no_card() {
    let look = Event::Looked { seat: ANN, at: Space::GALLERY, crystal_ball: true };
    let clause = beats(None, &[look]).remove(0).clause.unwrap();
    assert_eq!(clause.worded(), "looks in private into the Main Gallery");
}

/// The clauses that tell of these events, for one of this class.
fn clauses(class: Class, events: &[Event]) -> Vec<String> {
    let game = staged::table(&[class]);
    let party = staged::people(&game);
    let mut narration = Narration { party: &party, beats: Vec::new() };
    events.iter().for_each(|&event| narrate(&game, event, &game.start(), &mut narration));
    narration.beats.into_iter().filter_map(|it| it.clause).map(String::from).collect()
}

fn lost(table: Losses, total: u8) -> Event {
    Event::Lost { seat: ANN, dice: [total / 2, total - total / 2], loss: table.loss(total) }
}

fn plain(class: Class) -> Losses {
    class.traits().into()
}

#[test]
fn a_rule_that_changes_the_losing_table_is_named() {
    let told = |table, total| clauses(Class::Hero, &[lost(table, total)]).join("; ");
    let stealthy = Losses { stealthy: true, armor: true, ..plain(Class::Thief) };
    let armored = Losses { armor: true, ..plain(Class::Hero) };
    assert_eq!(told(plain(Class::Hero), 7), "rolls 7 on the losing table; is unhurt");
    assert_eq!(told(stealthy, 9), "rolls 9 on the losing table; is unhurt thanks to stealth");
    assert_eq!(
        told(armored, 8),
        "rolls 8 on the losing table (Magic Armor makes it 7); is unhurt thanks to the armor"
    );
    assert!(told(armored, 2).ends_with("(Magic Armor makes it 3); is seriously wounded"));
    assert!(told(plain(Class::Hobbit), 11).ends_with("is beaten (the frail retreat even on 11)"));
    assert!(told(plain(Class::Monk), 4).ends_with("is beaten; is hardy enough to miss no turn"));
    assert!(told(plain(Class::Cleric), 3).ends_with("(the hardy only retreat); will miss a turn"));
}

#[test]
fn a_wound_is_told_in_the_order_that_it_happens() {
    let (seat, at, prize) = (ANN, Space::GALLERY, Prize::all().next().unwrap());
    let home = Event::SentHome { seat, from: at, killed: false };
    let wound = [lost(plain(Class::Hero), 3), Event::Dropped { seat, at, prize }, home];
    assert_eq!(
        clauses(Class::Hero, &wound)[1..],
        [
            "is seriously wounded",
            "drops the Sack of Gold (250)",
            "goes back to Start",
            "will miss a turn"
        ]
    );
}

#[test]
fn a_blow_names_what_changed_its_number_or_its_dice() {
    let mummy = Monster::all().find(|monster| monster.name() == "Mummy").unwrap();
    let told = |class: Class, weapon| {
        let attack = Attack::by(Deck::standard(), class.traits(), mummy, weapon, 0, true);
        clauses(class, &[Event::Struck { seat: ANN, attack, dice: [5, 6], hit: true }]).remove(0)
    };
    assert_eq!(told(Class::Superhero, Weapon::Hand), "rolls 11 against 8");
    assert!(told(Class::Thief, Weapon::Hand).ends_with("(with +1 for stealth)"));
    assert_eq!(
        told(Class::Cleric, Weapon::Hold),
        "rolls 11 + 2 against 8 (with a Superhero’s number against the undead or evil and +2 for Hold)"
    );
}

#[test]
fn a_miss_with_hold_says_why_no_losing_table_follows() {
    let ogre = Monster::all().find(|monster| monster.name() == "Ogre").unwrap();
    let told = |readings| {
        let attack = Attack::by(
            Deck::standard(),
            Class::Cleric.traits().in_play(readings),
            ogre,
            Weapon::Hold,
            0,
            true,
        );
        let miss = Event::Struck { seat: ANN, attack, dice: [1, 2], hit: false };
        clauses(Class::Cleric, &[miss]).remove(1)
    };
    assert_eq!(told(Readings::Latest), "misses (the held monster cannot strike back)");
    assert_eq!(told(Readings::Second), "misses");
}

#[test]
fn a_brief_bot_keeps_its_kills_and_deaths_and_loses_the_rest() {
    let (seat, at, monster) = (ANN, Space::GALLERY, Card::all().find_map(Card::monster).unwrap());
    let millis = |event| -> u32 {
        beats(Some(Skill::Normal), &[event]).iter().map(Beat::brief_duration).sum()
    };
    assert_eq!(millis(Event::Met { seat, at, monster, turned: true }), 0);
    assert_eq!(millis(lost(plain(Class::Hero), 7)), 0);
    assert!(millis(Event::Killed { seat, at, monster }) >= 500);
    assert!(millis(Event::SentHome { seat, from: at, killed: true }) >= 500);
}

#[test]
fn a_game_of_every_class_is_told_in_whole_sentences() {
    let game = staged::table(&Class::ALL);
    let party = staged::people(&game);
    let (mut record, mut random) = (Record::new(1, game, party, None).unwrap(), Random::new(5));
    while let Some(step) = record.game().random_step(record.position(), &mut random) {
        record.play(step, &mut ()).unwrap();
    }
    let lines = told(&record);
    assert!(lines[0].starts_with("Ann rolls "), "{}", lines[0]);
    assert!(lines.iter().all(|line| line.ends_with('.') && !line.contains('{')));
    for deed in ["kills the", "ambushes", "springs a trap", "on the losing table", "drops the"] {
        assert!(lines.iter().any(|line| line.contains(deed)), "{deed}");
    }
}
