//! A plan as bytes. Saves and links hold this format, so it never changes: add a version instead.
//!
//! After a header come the cells in reading order, each rock or the first cell of an area, and
//! then the walls between areas. The spaces' numbers and neighbours follow from those.

use strum::VariantArray;

use super::area::{Area, Form};
use super::coder::Coder;
use super::plan::{CELLS, Cell, FloorPlan, SIDE};
use super::space::{LEVELS, Size, SpaceKind};
use crate::{Cause, sort_by_key};

const VERSION: i32 = 0;

/// No packed map is longer than this.
pub(super) const MOST_BYTES: usize = 520;

/// What a cell may begin. One past the last is rock.
const KINDS: &[SpaceKind] = SpaceKind::VARIANTS;

// The first of the coder's contexts for each field.
const HEADER: u8 = 0;
const NAME: u8 = 4;
const FORM: u8 = 5;
const WIDTH: u8 = 7;
const HEIGHT: u8 = 9;
const KIND: u8 = 11;
const LEVEL: u8 = 20;
const GAP: u8 = 48;
const SECRET: u8 = 60;

pub(super) fn pack(plan: &FloorPlan) -> Result<Vec<u8>, Cause> {
    let mut coder = Coder::new(None);
    transcribe(&mut coder, plan)?;
    Ok(coder.finish())
}

pub(super) fn unpack(bytes: &[u8]) -> Result<FloorPlan, Cause> {
    Cause::MapTooLarge.unless(bytes.len() <= MOST_BYTES)?;
    let mut coder = Coder::new(Some(bytes));
    let plan = transcribe(&mut coder, &FloorPlan::new(Size::Standard))?;
    Cause::MapDamaged.unless(coder.finish() == bytes)?;
    Ok(plan)
}

/// Writes `source`, or reads in its place, and returns the plan that the bytes hold.
fn transcribe(coder: &mut Coder, source: &FloorPlan) -> Result<FloorPlan, Cause> {
    let version = coder.number(HEADER, 3, VERSION);
    Cause::MapVersion.unless(version == VERSION)?;
    let quick = coder.number(HEADER + 1, 1, (source.size == Size::Quick).into());
    let size = if quick == 1 { Size::Quick } else { Size::Standard };
    let [left, top, right, bottom] = source.bounds();
    let width = coder.number(HEADER + 2, 6, right - left);
    let height = coder.number(HEADER + 3, 6, bottom - top);
    // The result begins at column 1 and row 1, wherever the source does.
    let shift = (top - 1) * SIDE + left - 1;

    let mut plan = FloorPlan::new(size);
    for y in 1..=height {
        for cell in y * SIDE + 1..=y * SIDE + width {
            if plan.owner(cell).is_none() {
                code_cell(coder, &mut plan, cell, source.area_at(cell + shift))?;
            }
        }
    }
    Cause::MapDamaged.unless(plan.bounds() == [1, 1, width + 1, height + 1])?;
    let mut plan = numbered(&plan);
    code_walls(coder, &mut plan, source, shift);
    Ok(plan)
}

/// Codes a cell that no earlier area covers, with the odds that its neighbours suggest.
fn code_cell(
    coder: &mut Coder,
    plan: &mut FloorPlan,
    cell: Cell,
    source: Option<&Area>,
) -> Result<(), Cause> {
    let [west, north] = [cell - 1, cell - SIDE].map(|next| plan.area_at(next));
    let class = |area: Option<&Area>| area.map_or(0, |area| 1 + u8::from(area.kind.is_slab()));
    let written = source.map_or(KINDS.len(), |area| area.kind as usize);
    let context = KIND + class(west) * 3 + class(north);
    let kind = coder.number(context, 3, written as i32) as usize;
    if kind == KINDS.len() {
        return Ok(());
    }
    let kind = *KINDS.get(kind).ok_or(Cause::MapDamaged)?;
    let source = source.unwrap_or(&Area::SLAB);

    // A slab most often continues a slab, so a neighbouring slab's level is the better guess.
    let guide = if class(north) > class(west) { north } else { west };
    let context = LEVEL + guide.map_or(0, |area| area.level * 4) + class(guide) / 2 * 2;
    let level = coder.number(context + u8::from(kind.is_slab()), 3, source.level.into()) as u8;
    Cause::MapDamaged.unless((1..=LEVELS).contains(&level))?;

    let mut area = Area { kind, level, ..Area::SLAB };
    if !kind.is_slab() {
        let large = u8::from(kind != SpaceKind::Room);
        let written = Form::ALL.iter().position(|&form| form == source.form);
        let form = coder.number(FORM + large, 4, written.unwrap_or(0) as i32);
        area.form = *Form::ALL.get(form as usize).ok_or(Cause::MapDamaged)?;
        area.width = 2 + coder.number(WIDTH + large, 3, source.width - 2);
        area.height = 2 + coder.number(HEIGHT + large, 3, source.height - 2);
    }
    if kind == SpaceKind::Chamber {
        area.name = coder.number(NAME, 3, source.name.into()) as u8;
    }
    area.x = cell % SIDE - area.columns(0).start;
    area.y = cell / SIDE;
    plan.add(area).map(drop).ok_or(Cause::MapDamaged)
}

/// The same areas, by kind, then by level, then in reading order.
fn numbered(plan: &FloorPlan) -> FloorPlan {
    let (mut areas, mut numbered) = (plan.areas.clone(), FloorPlan::new(plan.size));
    sort_by_key(&mut areas, |area| (area.kind as u8, area.level));
    for area in areas {
        numbered.add(area);
    }
    numbered
}

/// Codes each wall between two spaces in which a door would fit.
fn code_walls(coder: &mut Coder, plan: &mut FloorPlan, source: &FloorPlan, shift: Cell) {
    let mut written = vec![[None; 2]; CELLS];
    for way in &source.ways {
        written[(way.y * SIDE + way.x - shift) as usize][usize::from(way.south)] = Some(way.secret);
    }
    for cell in 0..CELLS as Cell {
        for (next, written) in [cell + 1, cell + SIDE].into_iter().zip(written[cell as usize]) {
            let (Some(one), Some(other)) = (plan.owner(cell), plan.owner(next)) else {
                continue;
            };
            if one == other || !plan.takes_door(cell) || !plan.takes_door(next) {
                continue;
            }
            let [a, b] = [one, other].map(|space| plan.area(space));
            let slabs = u8::from(a.kind.is_slab()) + u8::from(b.kind.is_slab());
            // Halls are numbered before slabs, and a hall that has a door seldom gains another.
            let has_door = !plan.open[one.min(other).index()].is_empty();
            let context = slabs * 4 + u8::from(a.level == b.level) * 2 + u8::from(has_door);
            if coder.number(GAP + context, 1, written.is_some().into()) == 1 {
                let secret = coder.number(SECRET + context, 1, (written == Some(true)).into());
                plan.join(cell, next, secret == 1);
            }
        }
    }
}
