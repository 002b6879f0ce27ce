//! The games that these tests play, and ways to play them.

pub use dungeon_engine::crawl::map::{Map, Size};
pub use dungeon_engine::crawl::{self, Class, Crawl, Options};
pub use dungeon_engine::race::{self, Board, Race};
pub use dungeon_engine::{
    Actor, Cause, Game, Kinship, Occasion, Party, Player, Random, ReadError, Record, Seat, Skill,
    Speed, Terms,
};
pub use serde_json::{Value, json};

pub use crate::subject::{ENDLESS, Subject, legal_steps};
pub(crate) use crate::tables::{self, begin, people};

/// What the page has room for, beside its own address.
pub const LINK_CHARS: usize = 1_900;

/// Makes each named function a test of the Race and a test of the Crawl.
macro_rules! for_both_games {
    ($($test:ident),+ $(,)?) => {
        mod in_the_race {
            $(#[test] fn $test() { super::$test::<super::Race>() })+
        }
        mod in_the_crawl {
            $(#[test] fn $test() { super::$test::<super::Crawl>() })+
        }
    };
}
pub(crate) use for_both_games;

pub trait Example: Subject {
    /// Where a save has the first seat's space.
    const FIRST_TOKEN: &str;

    /// A table on the standard board.
    fn seating(seats: u8) -> Self;

    /// A table whose games are short.
    fn brief(seats: u8) -> Self;
}

impl Example for Race {
    const FIRST_TOKEN: &str = "/position/tokens/0";

    fn seating(seats: u8) -> Self {
        tables::race(Board::standard(), seats)
    }

    fn brief(seats: u8) -> Self {
        tables::race(Board::generate(race::Size::Short, 1), seats)
    }
}

impl Example for Crawl {
    const FIRST_TOKEN: &str = "/position/players/0/at";

    fn seating(seats: u8) -> Self {
        tables::crawl(Map::standard(), &Class::ALL[..seats.into()], Options::default())
    }

    fn brief(seats: u8) -> Self {
        let options = Options { ambush: true, ..Options::default() };
        let classes = [Class::Wizard, Class::Thief, Class::Superhero][..seats.into()].to_vec();
        let setup = crawl::Setup::new(Map::generate(Size::Quick, 1), classes, options);
        Crawl::new(crawl::Setup { targets: vec![2_000; seats.into()], ..setup }).unwrap()
    }
}

/// Plays at random until `is_done`, and says whether that came before the end of the game.
pub fn play_until<G: Subject>(
    record: &mut Record<G>,
    seed: u64,
    mut is_done: impl FnMut(&Record<G>) -> bool,
) -> bool {
    let mut random = Random::new(seed);
    while !is_done(record) {
        let Some(step) = record.game().wander(record.position(), &mut random) else { return false };
        record.play(step, &mut ()).unwrap();
        assert!(record.steps().len() < ENDLESS);
    }
    true
}

pub fn play_steps<G: Subject>(record: &mut Record<G>, seed: u64, count: usize) {
    let goal = record.step_count() + count;
    assert!(play_until(record, seed, |record| record.step_count() == goal), "the game ended");
}

/// A game of three, forty steps in.
pub fn under_way<G: Example>() -> Record<G> {
    let mut record = begin(G::seating(3));
    play_steps(&mut record, 1, 40);
    record
}

/// The game as it is after a reload.
pub fn reloaded<G: Game>(record: &Record<G>) -> Record<G> {
    Record::from_json(record.to_json().as_bytes()).unwrap()
}

pub fn save_of<G: Game>(record: &Record<G>) -> Value {
    serde_json::from_str(&record.to_json()).unwrap()
}

/// Opens a game's save, with the value at a JSON pointer replaced.
pub fn edited<G: Game>(record: &Record<G>, at: &str, value: Value) -> Result<Record<G>, ReadError> {
    let mut save = save_of(record);
    *save.pointer_mut(at).unwrap() = value;
    Record::from_json(save.to_string().as_bytes())
}

pub fn impossible(cause: Cause) -> Option<ReadError> {
    Some(ReadError::Impossible(cause))
}

/// `pointer` is the path as a JSON pointer.
pub fn damaged(pointer: &str, cause: Cause) -> ReadError {
    ReadError::Damaged { path: pointer.split('/').skip(1).map(str::to_owned).collect(), cause }
}

/// Ten classes with ambushes and targets out of reach, so that they play every round.
pub fn longest_crawl(map: Map, party: Party) -> Record<Crawl> {
    let options = Options { ambush: true, ..Options::default() };
    let setup = crawl::Setup::new(map, Class::ALL.to_vec(), options);
    let game = Crawl::new(crawl::Setup { targets: vec![1_000_000; 10], ..setup }).unwrap();
    Record::new(u64::MAX, game, party, Some(u64::MAX)).unwrap()
}
