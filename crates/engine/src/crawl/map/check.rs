//! The validator: what the rules and the picture may assume of any map.
//!
//! Stored maps must go on passing it, so it may be loosened but never tightened.

use super::area::Form;
use super::plan::FloorPlan;
use super::space::{LEVELS, Space, SpaceKind};
use super::walk::{FAR, LazyDistances, Passable};
use crate::Cause;

const MOST_NEIGHBOURS: usize = 8;

/// Checks a plan whose spaces are numbered.
pub(super) fn check(plan: &FloorPlan) -> Result<(), Cause> {
    check_counts(plan)?;
    check_shapes(plan)?;
    check_ways(plan)?;
    check_reach(plan)
}

fn check_counts(plan: &FloorPlan) -> Result<(), Cause> {
    let size = plan.size;
    for level in 1..=LEVELS {
        let (at, top) = (usize::from(level - 1), u8::from(level == 1));
        for (kind, wanted) in [
            (SpaceKind::Start, top),
            (SpaceKind::Gallery, top),
            (SpaceKind::Chamber, size.chambers()[at] - top),
            (SpaceKind::Room, size.rooms()[at]),
        ] {
            let areas = plan.areas.iter();
            let found = areas.filter(|area| (area.kind, area.level) == (kind, level));
            Cause::MapRoomCount.unless(found.count() == usize::from(wanted))?;
        }
    }
    let about = |found: usize, wanted: usize| found.abs_diff(wanted) <= wanted / 6;
    Cause::MapCorridor.unless(about(plan.slab_count(), size.slabs()))?;
    Cause::MapSecretDoors.unless(about(plan.secret_door_count(), size.secret_doors()))
}

fn check_shapes(plan: &FloorPlan) -> Result<(), Cause> {
    let mut names = 0_u64;
    for area in &plan.areas {
        let least = match (area.kind, area.form) {
            (SpaceKind::Gallery | SpaceKind::Chamber, _) | (_, Form::Cross) => 4,
            (SpaceKind::Start, _) | (_, Form::Round | Form::Ell { .. }) => 3,
            _ => 1,
        };
        let fits = area.width.min(area.height) >= least;
        Cause::MapRoomTooSmall.unless(fits)?;
        if area.kind == SpaceKind::Chamber {
            let name = 1 << (area.level * super::names::NAMES_A_LEVEL + area.name);
            Cause::MapChamberNames.unless(names & name == 0)?;
            names |= name;
        }
    }
    Ok(())
}

fn check_ways(plan: &FloorPlan) -> Result<(), Cause> {
    Cause::MapStart.unless(plan.open[0] == [Space::GALLERY] && plan.secret[0].is_empty())?;
    for space in plan.spaces() {
        let (open, secret) = (&plan.open[space.index()], &plan.secret[space.index()]);
        let ways = || open.iter().chain(secret);
        Cause::MapTooManyDoors.unless(
            ways().count() <= MOST_NEIGHBOURS
                && ways().all(|next| ways().filter(|&other| other == next).count() == 1),
        )?;
        let area = plan.area(space);
        Cause::MapStairs.unless(
            open.iter().any(|&next| plan.area(next).level < area.level)
                == (area.kind == SpaceKind::Stairs),
        )?;
    }
    Ok(())
}

fn check_reach(plan: &FloorPlan) -> Result<(), Cause> {
    let mut anyhow = LazyDistances::new(plan, Space::START, Passable::Anywhere);
    let mut openly = LazyDistances::new(plan, Space::START, Passable::PastNoRoom);
    for space in plan.spaces() {
        Cause::MapUnreachable.unless(anyhow.to(space) != FAR)?;
        Cause::MapHiddenWay
            .unless(plan.area(space).kind == SpaceKind::Room || openly.to(space) != FAR)?;
    }
    Ok(())
}
