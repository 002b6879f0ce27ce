//! Players send each other `board=7`, so a number keeps its board in every release.
//! A better generator takes a new `Size`, or a new parameter, and leaves these as they are.

use dungeon_engine::crawl::map::{self, Map};
use dungeon_engine::race::{self, Board};

/// One number that stands for the boards of the first fifty seeds and of a daily dungeon.
fn digest(stored: impl Fn(u64) -> Vec<u8>) -> u32 {
    let bytes = (0..50).chain([20_261_225, u64::MAX]).flat_map(stored);
    bytes.fold(0, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn a_number_keeps_its_race_board() {
    let of_size = |size| digest(|seed| Board::generate(size, seed).to_string().into_bytes());
    assert_eq!(race::Size::ALL.map(of_size), [1_132_262_948, 3_702_093_515, 2_669_482_585]);
}

#[test]
fn a_number_keeps_its_dungeon() {
    let of_size = |size| digest(|seed| Map::generate(size, seed).as_bytes().to_vec());
    assert_eq!(
        [map::Size::Standard, map::Size::Quick].map(of_size),
        [2_067_139_063, 3_347_109_272]
    );
}
