//! Places Start, the chambers and the rooms.
//!
//! Halls are packed wall to wall in small blocks, and blocks keep one cell apart. Those lanes of
//! rock wind round every block, and are where corridors can run.

use super::super::names::NAMES_A_LEVEL;
use super::super::plan::{Cell, SIDE, cells, slab_at};
use super::{Site, Wing};
use crate::crawl::map::area::{Area, Form, Theme};
use crate::crawl::map::space::{LEVELS, Size, Space, SpaceKind};

/// A wing's level, and where it aims to lie, in cells from the middle. Shallow wings come first.
type Aim = (u8, i8, i8);

/// Two arms that wind out from the middle, to level 6 in opposite corners.
#[rustfmt::skip]
const SPIRAL: &[Aim] = &[
    (1, 0, 0), (2, 10, 0), (2, -10, 0), (3, 1, -10), (3, -1, 10), (4, -12, -12), (4, 12, 12),
    (5, 17, 0), (5, -17, 0), (5, 0, -17), (5, 0, 17), (6, 13, -13), (6, -13, 13),
];

/// Two like halves, with level 6 in neighbouring corners.
#[rustfmt::skip]
const TWINS: &[Aim] = &[
    (1, 0, 0), (2, 10, 1), (2, -10, 1), (3, 0, 11), (3, 0, -10), (4, -12, 13), (4, 12, 13),
    (5, 17, 1), (5, -17, 1), (5, 5, -17), (5, -5, -17), (6, 14, -11), (6, -14, -11),
];

/// Two short arms that meet at level 6.
#[rustfmt::skip]
const HORSESHOE: &[Aim] = &[(1, 0, 0), (2, -7, 4), (3, 4, 7), (4, -7, -6), (5, 9, -1), (6, 3, -9)];

const ELL: Form = Form::ell(false, false);

/// The shapes of rooms, each as often as it is listed. They may be turned.
#[rustfmt::skip]
const ROOMS: [(u8, u8, Form); 16] = [
    (2, 2, Form::Square), (2, 2, Form::Square), (2, 2, Form::Square), (2, 2, Form::Octagon),
    (3, 2, Form::Square), (3, 2, Form::Square), (3, 2, Form::Square), (3, 2, Form::Square),
    (3, 2, Form::Octagon), (4, 2, Form::Square), (3, 3, Form::Round), (3, 3, Form::Round),
    (3, 3, Form::Octagon), (3, 3, ELL), (3, 3, ELL), (4, 3, ELL),
];

/// The shape of the chamber that has each of a level's names.
#[rustfmt::skip]
const CHAMBERS: [(u8, u8, Form); NAMES_A_LEVEL as usize] = [
    (6, 4, Form::Square), (5, 5, Form::Cross), (5, 5, Form::Round), (5, 5, Form::Octagon),
    (5, 4, Form::Square), (6, 4, Form::Octagon), (6, 4, Form::Cave), (5, 5, Form::Cave),
];

const MIDDLE: i32 = SIDE / 2;

/// How far from its aim a hall may lie, in cells.
const REACH: i32 = 10;

/// A set of cells, as a bit for each column of each row.
type Rows = [u64; SIDE as usize];

struct Mason<'a> {
    site: &'a mut Site,
    /// The finished blocks, with the lanes round them.
    finished: Rows,
    /// The halls of the block in hand.
    block: Rows,
}

/// Places every hall, and returns the wings from the shallowest down.
pub(super) fn place(site: &mut Site) -> Option<Vec<Wing>> {
    let size = site.plan.size;
    let aims = match size {
        Size::Standard => [SPIRAL, TWINS][site.roll(2) as usize],
        Size::Quick => HORSESHOE,
    };
    let flips = site.roll(4);
    let mut mason = Mason { site, finished: [0; SIDE as usize], block: [0; SIDE as usize] };
    let (mut rooms_left, mut wings_left) = (size.rooms(), size.chambers());
    let mut names_taken = [0_u8; LEVELS as usize];
    let mut wings = Vec::new();
    for &(level, x, y) in aims {
        let aim = [(x, 1), (y, 2)].map(|(along, flip)| {
            let along = i32::from(if flips & flip == 0 { along } else { -along });
            MIDDLE + along + if level == 1 { 0 } else { mason.site.roll(3) - 1 }
        });
        let at = usize::from(level - 1);
        let rooms = rooms_left[at] / wings_left[at];
        rooms_left[at] -= rooms;
        wings_left[at] -= 1;
        let chamber = if level == 1 {
            mason.entrance()?
        } else {
            mason.chamber(level, aim, &mut names_taken[at])?
        };
        let first_room = mason.site.plan.areas.len() as u16;
        mason.rooms(chamber, aim, rooms)?;
        wings.push(Wing { chamber, rooms: first_room..mason.site.plan.areas.len() as u16 });
    }
    Some(wings)
}

impl Mason<'_> {
    /// Builds Start, and the Main Gallery south of it.
    fn entrance(&mut self) -> Option<Space> {
        let hall = |kind, form, y, width, height| Area {
            x: MIDDLE - width / 2,
            y: MIDDLE + y,
            width,
            height,
            form,
            kind,
            ..Area::SLAB
        };
        let width = if self.site.plan.size == Size::Quick { 5 } else { 7 };
        let form = [Form::Square, Form::Octagon][self.site.roll(2) as usize];
        self.build(hall(SpaceKind::Start, Form::Octagon, -4, 5, 3))?;
        let gallery = self.build(hall(SpaceKind::Gallery, form, -1, width, 4));
        let middle = MIDDLE * SIDE + MIDDLE;
        self.site.plan.join(middle - 2 * SIDE, middle - SIDE, false);
        // A lane is kept clear from each of its doors, so that no block stands across the way out.
        for step in [1, -1, SIDE] {
            let door = middle + if step == SIDE { 3 * SIDE } else { step * (width / 2 + 1) };
            self.site.plan.add(slab_at(door))?;
            self.site.plan.join(door, door - step, false);
            self.keep_clear(door, step);
        }
        let aside = self.site.roll(2) * 6 - 3;
        self.keep_clear(middle - 5 * SIDE + aside, -SIDE);
        gallery
    }

    fn keep_clear(&mut self, from: Cell, step: Cell) {
        for along in 0..4 + self.site.roll(3) {
            let cell = from + along * step;
            self.finished[(cell / SIDE) as usize] |= 1 << (cell % SIDE);
            self.site.beside[cell as usize] |= 1;
        }
    }

    fn chamber(&mut self, level: u8, aim: [i32; 2], names_taken: &mut u8) -> Option<Space> {
        let mut name = self.site.roll(NAMES_A_LEVEL.into()) as u8;
        while *names_taken & (1 << name) != 0 {
            name = (name + 3) % NAMES_A_LEVEL;
        }
        *names_taken |= 1 << name;
        let (width, height, form) = CHAMBERS[usize::from(name)];
        let (width, height, kind) = (width.into(), height.into(), SpaceKind::Chamber);
        self.fit(&[Area { width, height, form, kind, level, name, ..Area::SLAB }], aim)
    }

    fn rooms(&mut self, chamber: Space, aim: [i32; 2], count: u8) -> Option<()> {
        let chamber = *self.site.plan.area(chamber);
        let mut left_in_block = if chamber.level == 1 { 0 } else { 1 + self.site.roll(2) };
        for _ in 0..count {
            if left_in_block == 0 {
                self.finish_block();
                left_in_block = 3 + self.site.roll(2);
            }
            left_in_block -= 1;
            let (long, short, mut form) = ROOMS[self.site.roll(ROOMS.len() as i32) as usize];
            if chamber.theme() == Theme::Cavern && long > 2 && self.site.roll(4) > 0 {
                form = Form::Cave;
            }
            let turns = [(long, short), (short, long)].map(|(width, height)| Area {
                width: width.into(),
                height: height.into(),
                form: match form {
                    ELL => Form::ell(self.site.roll(2) == 0, self.site.roll(2) == 0),
                    _ => form,
                },
                kind: SpaceKind::Room,
                level: chamber.level,
                ..Area::SLAB
            });
            self.fit(&turns[..1 + usize::from(turns[0] != turns[1])], aim)?;
        }
        self.finish_block();
        Some(())
    }

    /// Builds one of the shapes where it sits most snugly, near the aim.
    fn fit(&mut self, shapes: &[Area], aim: [i32; 2]) -> Option<Space> {
        let half_side = if self.site.plan.size == Size::Quick { 12 } else { 19 };
        let mut best = (i32::MAX, None);
        for shape in shapes {
            let (body, rim) = stencil(shape);
            let [columns, rows] =
                [(aim[0], shape.width), (aim[1], shape.height)].map(|(aim, span)| {
                    let centred = aim - span / 2;
                    (centred - REACH).max(3)..(centred + REACH).min(SIDE - 3 - span)
                });
            // What it costs to lie far from the aim or the middle, or beyond the dungeon's side.
            let stray = |at: i32, span: i32, aim: i32| {
                // In half cells, so that a hall's middle is a whole number.
                let (off_aim, out) = (2 * (at - aim) + span, (2 * (at - MIDDLE) + span).abs());
                off_aim * off_aim / 4 + out + 14 * (out + span - 2 * half_side).max(0)
            };
            for y in rows {
                let row_cost = stray(y, shape.height, aim[1]);
                'place: for x in columns.clone() {
                    let mut cost = row_cost + stray(x, shape.width, aim[0]);
                    for row in 0..shape.height as usize + 2 {
                        let at = y as usize - 1 + row;
                        let block = self.block[at] >> (x - 1);
                        let taken = block | self.finished[at] >> (x - 1);
                        // Each cell of its rim costs something unless it is the block's, and more
                        // if it is not even a lane.
                        let (apart, bare) = (rim[row] & !block, rim[row] & !taken);
                        cost += (5 * apart.count_ones() + 7 * bare.count_ones()) as i32;
                        if cost >= best.0 || taken & body[row] != 0 {
                            continue 'place;
                        }
                    }
                    best = (cost, Some(Area { x, y, ..*shape }));
                }
            }
        }
        self.build(best.1?)
    }

    fn build(&mut self, hall: Area) -> Option<Space> {
        for cell in cells(&hall) {
            self.block[(cell / SIDE) as usize] |= 1 << (cell % SIDE);
            for near in 0..9 {
                let near = cell + (near / 3 - 1) * SIDE + near % 3 - 1;
                self.site.beside[near as usize] |= 1 << hall.level;
            }
        }
        self.site.plan.add(hall)
    }

    fn finish_block(&mut self) {
        spread(&self.block, &mut self.finished);
        self.block.fill(0);
    }
}

/// A shape's cells and the ring of cells round them, with its corner at column 1 and row 1.
fn stencil(shape: &Area) -> (Rows, Rows) {
    let (mut body, mut rim) = ([0; SIDE as usize], [0; SIDE as usize]);
    for cell in cells(&Area { x: 1, y: 1, ..*shape }) {
        body[(cell / SIDE) as usize] |= 1 << (cell % SIDE);
    }
    spread(&body, &mut rim);
    for (rim, body) in rim.iter_mut().zip(&body) {
        *rim &= !body;
    }
    (body, rim)
}

/// Adds each cell of `cells`, and the eight round it, to `into`.
fn spread(cells: &Rows, into: &mut Rows) {
    for row in 0..cells.len() - 1 {
        let near = cells[row.saturating_sub(1)] | cells[row] | cells[row + 1];
        into[row] |= near << 1 | near | near >> 1;
    }
}
