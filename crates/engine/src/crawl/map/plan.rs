//! A floor plan, checked or not: areas on a grid, and the gaps in the walls between them.

use super::area::Area;
use super::space::{Size, Space};

/// The side of the grid. Its outermost cells stay rock, so every other cell has four neighbours.
pub(super) const SIDE: i32 = 64;
pub(super) const CELLS: usize = (SIDE * SIDE) as usize;

/// A cell of the grid, numbered in reading order.
pub(super) type Cell = i32;

/// What to add to a cell to step east, south, west and north.
pub(super) const STEPS: [Cell; 4] = [1, SIDE, -1, -SIDE];

/// A gap in the wall between two cells: a door, a secret door, or the joint between two slabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// The spaces that it joins, the western or northern first.
    pub spaces: [Space; 2],
    /// The column of the western or northern cell.
    pub x: i32,
    /// The row of that cell.
    pub y: i32,
    /// Whether it leads south from that cell, rather than east.
    pub south: bool,
    pub secret: bool,
}

#[derive(Clone, Debug)]
pub(super) struct FloorPlan {
    pub size: Size,
    pub areas: Vec<Area>,
    pub ways: Vec<Way>,
    /// Each space's neighbours by open ways, in ascending order.
    pub open: Vec<Vec<Space>>,
    /// Each space's neighbours by secret doors.
    pub secret: Vec<Vec<Space>>,
    /// For each cell, one more than the space that covers it, or 0 for rock.
    owners: Vec<u16>,
}

impl FloorPlan {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            areas: Vec::new(),
            ways: Vec::new(),
            open: Vec::new(),
            secret: Vec::new(),
            owners: vec![0; CELLS],
        }
    }

    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        (0..self.areas.len() as u16).map(Space)
    }

    pub fn area(&self, space: Space) -> &Area {
        &self.areas[space.index()]
    }

    pub fn owner(&self, cell: Cell) -> Option<Space> {
        self.owners.get(cell as usize)?.checked_sub(1).map(Space)
    }

    pub fn area_at(&self, cell: Cell) -> Option<&Area> {
        self.owner(cell).map(|space| self.area(space))
    }

    /// Whether a door fits in the outer walls of a cell.
    pub fn takes_door(&self, cell: Cell) -> bool {
        let area = self.area_at(cell);
        area.is_some_and(|area| area.takes_door(cell % SIDE, cell / SIDE))
    }

    /// Adds an area, unless it would overlap another or leave the grid.
    pub fn add(&mut self, area: Area) -> Option<Space> {
        if area.x.min(area.y) < 1 || (area.x + area.width).max(area.y + area.height) >= SIDE {
            return None;
        }
        let cells = cells(&area);
        if cells.iter().any(|&cell| self.owner(cell).is_some()) {
            return None;
        }
        self.areas.push(area);
        self.open.push(Vec::new());
        self.secret.push(Vec::new());
        let count = self.areas.len() as u16;
        for cell in cells {
            self.owners[cell as usize] = count;
        }
        Some(Space(count - 1))
    }

    /// Opens the wall between two neighbouring cells, unless either is rock.
    pub fn join(&mut self, one: Cell, other: Cell, secret: bool) {
        let (first, second) = (one.min(other), one.max(other));
        let (Some(a), Some(b)) = (self.owner(first), self.owner(second)) else {
            return;
        };
        self.ways.push(Way {
            spaces: [a, b],
            x: first % SIDE,
            y: first / SIDE,
            south: second - first == SIDE,
            secret,
        });
        let lists = if secret { &mut self.secret } else { &mut self.open };
        for (from, to) in [(a, b), (b, a)] {
            let list = &mut lists[from.index()];
            list.insert(list.partition_point(|&next| next < to), to);
        }
    }

    /// The first column and row in use, then the column and row after the last.
    pub fn bounds(&self) -> [i32; 4] {
        self.areas.iter().fold([SIDE, SIDE, 0, 0], |[left, top, right, bottom], area| {
            let Area { x, y, width, height, .. } = *area;
            [left.min(x), top.min(y), right.max(x + width), bottom.max(y + height)]
        })
    }

    pub fn opens_on_corridor(&self, space: Space) -> bool {
        self.open[space.index()].iter().any(|&next| self.area(next).kind.is_slab())
    }

    pub fn slab_count(&self) -> usize {
        self.areas.iter().filter(|area| area.kind.is_slab()).count()
    }

    pub fn secret_door_count(&self) -> usize {
        self.ways.iter().filter(|way| way.secret).count()
    }
}

/// One slab of corridor on level 1.
pub(super) fn slab_at(cell: Cell) -> Area {
    Area { x: cell % SIDE, y: cell / SIDE, ..Area::SLAB }
}

/// The cells that an area covers, in reading order.
pub(super) fn cells(area: &Area) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in 0..area.height {
        for column in area.columns(row) {
            cells.push((area.y + row) * SIDE + area.x + column);
        }
    }
    cells
}
