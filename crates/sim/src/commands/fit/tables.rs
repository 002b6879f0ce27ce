//! The tables that the estimator learns from: the usual one most, and some of every other sort.

use dungeon_engine::Random;
use dungeon_engine::crawl::{Class, Crawl, Solo};

use crate::report::Fallible;
use crate::tables::{TableFlags, random_class};

const SEAT_COUNTS: [usize; 18] = [1, 1, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 8, 10];

pub fn any_table(random: &mut Random) -> Fallible<Crawl> {
    let (seats, board) = (random.pick(&SEAT_COUNTS).unwrap_or(1), random.seed());
    let solo = random.pick(&[Solo::Clock, Solo::Chase, Solo::Chase]).filter(|_| seats == 1);
    let mut one_in = |count| random.below(count) == 0;
    let dungeon = TableFlags {
        board: one_in(3).then_some(board),
        quick: false,
        even: !one_in(3),
        ambush: one_in(7),
        old_cards: one_in(8),
        move_by_die: one_in(8),
        no_race_home: one_in(8),
        solo,
    };
    let dungeon = TableFlags { quick: dungeon.board.is_some() && one_in(2), ..dungeon }.dungeon();
    let (are_alike, some_are_made, mut classes) = (one_in(6), one_in(4), Class::ALL);
    random.shuffle(&mut classes);
    let class = |seat: usize| match some_are_made && random.below(3) > 0 {
        true => random_class(dungeon.map.size(), random),
        false => classes[if are_alike { 0 } else { seat }].into(),
    };
    dungeon.lay((0..seats).map(class).collect())
}
