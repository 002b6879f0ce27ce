//! What must hold of any bytes at all, read as a save, a link, a backup or a made class. The
//! fuzzer runs this too.

use std::sync::LazyLock;

use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{Class, Crawl, MadeClass, Options};
use dungeon_engine::race::Race;
use dungeon_engine::{
    Actor, Backup, Detail, Explain, Game, Kinship, Player, Random, ReadError, Record, Seat, Skill,
    Summary, save_kind,
};

use crate::subject::{ENDLESS, Subject, check_position, legal_steps};
use crate::tables;

/// How many steps on from an opened game are checked in full.
const CHECKED_STEPS: usize = 30;
/// The most steps that a game may claim to have behind it.
const MAX_STEPS: usize = 10_000_000;

/// Offers the bytes to every reader, and says whether one opened them.
pub fn open(bytes: &[u8]) -> bool {
    let _ = (save_kind(bytes), Summary::read(bytes));
    open_backup(bytes) | open_class(bytes) | open_as::<Race>(bytes) | open_as::<Crawl>(bytes)
}

/// Whatever a backup holds may be stored, and then read as a save or a class.
fn open_backup(bytes: &[u8]) -> bool {
    let Ok(backup) = Backup::from_json(bytes).inspect_err(check_message) else { return false };
    assert_eq!(Backup::from_json(backup.to_json().as_bytes()).as_ref(), Ok(&backup));
    for text in backup.entries.values() {
        open(text.as_bytes());
    }
    true
}

/// A class that is read can be written again, seated and played.
fn open_class(bytes: &[u8]) -> bool {
    static MAP: LazyLock<Map> = LazyLock::new(|| Map::generate(Size::Quick, 1));
    let class = match String::from_utf8_lossy(bytes).parse::<MadeClass>() {
        Ok(class) => class,
        Err(flaw) => {
            quoted_briefly(&flaw);
            return false;
        }
    };
    assert_eq!(class.to_string().parse().as_ref(), Ok(&class));
    let options = Options { ambush: true, ..Options::default() };
    let game = Crawl::custom(MAP.clone(), vec![class, Class::Bard.into()], options).unwrap();
    play_on(tables::begin(game), &mut Random::new(bytes.len() as u64));
    true
}

fn open_as<G: Subject>(bytes: &[u8]) -> bool {
    let outcomes =
        [Record::<G>::from_json(bytes), Record::from_link(&String::from_utf8_lossy(bytes))];
    let mut opened = false;
    for outcome in outcomes {
        opened |= outcome.is_ok();
        match outcome {
            Ok(record) => play_on(record, &mut Random::new(bytes.len() as u64)),
            Err(cause) => check_message(&cause),
        }
    }
    opened
}

/// What an error repeats of a stranger's text, which must be little.
fn quoted_briefly(error: &impl Explain) -> String {
    let quote = |(_, detail)| if let Detail::Text(text) = detail { Some(text) } else { None };
    let quoted: String = error.explain().details.into_iter().filter_map(quote).collect();
    assert!(quoted.chars().count() < 100, "{quoted}");
    quoted
}

fn check_message(cause: &ReadError) {
    assert!(!quoted_briefly(cause).contains(char::is_control), "{cause:?}");
}

fn play_on<G: Subject>(mut record: Record<G>, random: &mut Random) {
    check_advice(&**record.game(), record.position());
    assert!(record.steps_seen() <= record.steps().len());
    assert_eq!(record.position_after(record.steps().len()), *record.position());
    let mut earlier = Record::<G>::from_json(record.to_json().as_bytes()).unwrap();
    assert_eq!((earlier.position(), earlier.steps()), (record.position(), record.steps()));

    record.note_handover();
    // Either may be refused, as when the table is full.
    let visitor = |token| Player { name: "Visitor".into(), bot: Some(Skill::Easy), token };
    let _ = match random.below(4) {
        0 => record.change_seat(Seat(0), visitor(record.party().players[0].token)),
        1 => record.join(visitor(9)).map(drop),
        _ => Ok(()),
    };
    let game = record.game().clone();
    for _ in 0..CHECKED_STEPS {
        check_position(&*game, record.position(), &[]);
        let Some(step) = game.random_step(record.position(), random) else { break };
        record.play(record.chance(random.seed()).unwrap_or(step), &mut Vec::new()).unwrap();
    }
    record.undo();
    if record.step_count() <= MAX_STEPS {
        let later = Record::<G>::from_link(&record.to_link(random.below(2_000) as usize)).unwrap();
        assert_eq!(later.position(), record.position());
        if earlier.kinship(&later) == Kinship::Newer {
            earlier.catch_up(&later);
            assert_eq!(earlier.position(), record.position());
        }
    }

    let mut position = *record.position();
    for _ in 0..ENDLESS {
        let Some(step) = game.random_step(&position, random) else {
            return check_position(&*game, &position, &[]);
        };
        game.apply(&mut position, step, &mut ()).unwrap();
    }
    panic!("the game does not end");
}

fn check_advice<G: Subject>(game: &G, position: &G::Position) {
    let chances = game.win_chances(position);
    assert_eq!(chances.len(), usize::from(Game::seat_count(game)));
    assert!(chances.iter().all(|chance| (0.0..=1.001).contains(chance)), "{chances:?}");
    assert!(game.can_be_lost() || (chances.iter().sum::<f32>() - 1.0).abs() < 0.001, "{chances:?}");
    for seat in game.seats() {
        game.progress(position, seat);
    }
    if let Actor::Seat(_) = game.actor(position) {
        let step = game.advise(position, Skill::Normal, 1).step;
        assert!(legal_steps(game, position).contains(&step), "the bot chose {step}");
    }
}
