//! Makes dungeons: packs halls into wings, then digs corridors through the rock between them.

mod corridors;
mod halls;
mod routes;

use super::dungeon::Map;
use super::packing;
use super::plan::FloorPlan;
use super::space::{LEVELS, Size, Space, SpaceKind};
use super::walk::{LazyDistances, Passable};
use crate::Random;

/// A chamber and the rooms round it.
struct Wing {
    chamber: Space,
    rooms: std::ops::Range<u16>,
}

/// A dungeon that is being dug.
struct Site {
    plan: FloorPlan,
    /// For each cell, a bit for each level that has a hall beside it.
    beside: Vec<u8>,
    random: Random,
}

impl Site {
    /// A number from 0 up to, but not including, `bound`.
    fn roll(&mut self, bound: i32) -> i32 {
        self.random.below(bound as u32) as i32
    }
}

impl Map {
    /// A new dungeon. A size and a seed give the same one on every machine.
    pub fn generate(size: Size, seed: u64) -> Self {
        let mut seeds = Random::new(seed);
        // About every second attempt succeeds, and each is independent of the last.
        loop {
            if let Some(map) = attempt(size, seeds.seed()) {
                return map;
            }
        }
    }
}

fn attempt(size: Size, seed: u64) -> Option<Map> {
    let mut site = Site {
        plan: FloorPlan::new(size),
        beside: vec![0; super::plan::CELLS],
        random: Random::new(seed),
    };
    let wings = halls::place(&mut site)?;
    is_compact(&site.plan).then_some(())?;
    corridors::dig(&mut site, &wings)?;
    plays_well(&site.plan).then_some(())?;
    corridors::add_secret_doors(&mut site);
    Map::from_bytes(&packing::pack(&site.plan).ok()?).ok()
}

/// Whether the halls fill their rectangle well enough to be read on a small screen.
fn is_compact(plan: &FloorPlan) -> bool {
    let [left, top, right, bottom] = plan.bounds();
    let most_cells = match plan.size {
        Size::Standard => 1850,
        Size::Quick => 760,
    };
    (right - left) * (bottom - top) <= most_cells
}

/// Whether there is corridor enough, most rooms open on it, and each level lies at a distance
/// that suits the pace of the game.
fn plays_well(plan: &FloorPlan) -> bool {
    // For each level, the bounds on the mean walk from Start to such a room.
    let paces: [(u16, u16); LEVELS as usize] = match plan.size {
        Size::Standard => [(0, 8), (7, 14), (10, 20), (15, 28), (18, 32), (22, 35)],
        Size::Quick => [(0, 8), (6, 15), (8, 19), (11, 27), (13, 29), (17, 33)],
    };
    let mut home = LazyDistances::new(plan, Space::START, Passable::PastNoRoom);
    let (mut all_open, mut all_rooms) = (0, 0);
    for ((level, (least, most)), rooms) in (1..).zip(paces).zip(plan.size.rooms().map(u16::from)) {
        let (mut open, mut steps) = (0, 0_u16);
        for space in plan.spaces() {
            let area = plan.area(space);
            if (area.kind, area.level) == (SpaceKind::Room, level) && plan.opens_on_corridor(space)
            {
                open += 1;
                steps = steps.saturating_add(home.to(space));
            }
        }
        if 2 * open < rooms || !(least * open..=most * open).contains(&steps) {
            return false;
        }
        all_open += open;
        all_rooms += rooms;
    }
    10 * all_open >= 7 * all_rooms && plan.slab_count() + 24 >= plan.size.slabs()
}
