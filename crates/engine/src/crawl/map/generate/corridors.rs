//! Decides what joins what: first a way to every hall, then loops, then secret doors.

use super::super::walk::{FAR, LazyDistances, Passable};
use super::routes::Tunnel;
use super::{Site, Wing};
use crate::crawl::map::area::Area;
use crate::crawl::map::space::{Space, SpaceKind};

// The most that a route may cost, at about three for each slab.
const SHORT: i32 = 8;
const MIDDLING: i32 = 32;
const LONG: i32 = 120;

/// The kinds of short cut, in the order that they are dug.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// From corridor to corridor, until the dungeon has its slabs.
    Loop,
    /// A second door for a room.
    BackDoor,
    /// Until the dungeon has its secret doors.
    Secret,
}

/// Gives every hall a way in, and adds the loops that anyone may walk.
pub(super) fn dig(site: &mut Site, wings: &[Wing]) -> Option<()> {
    // The deep wings' stairs come before their rooms take the lanes, so that the way down is direct.
    let shallow = 1 + usize::from(site.plan.size.chambers()[1]);
    let mut shut = Vec::new();
    for wings in [&wings[..shallow], &wings[shallow..]] {
        for wing in wings.iter().filter(|wing| wing.chamber != Space::GALLERY) {
            site.lead_up(wing.chamber)?;
        }
        for wing in wings {
            // One room is hidden on purpose, more often in a large wing than in a small one.
            let hidden = wing.rooms.start + site.roll(13) as u16;
            for room in wing.rooms.clone().map(Space) {
                if room.0 == hidden || site.open(room).is_none() {
                    shut.push(room);
                }
            }
        }
    }
    for door in site.plan.open[Space::GALLERY.index()].clone() {
        if door != Space::START && site.plan.open[door.index()].len() == 1 {
            site.lead_on(door)?;
        }
    }
    for room in shut {
        site.hide(room)?;
    }
    for wing in &wings[1..] {
        site.short_cut(wing.chamber, 3, SHORT + SHORT / 2, false);
    }
    site.add_short_cuts(Cut::Loop);
    site.add_short_cuts(Cut::BackDoor);
    Some(())
}

/// Adds secret doors where they save the longest walks.
pub(super) fn add_secret_doors(site: &mut Site) {
    site.add_short_cuts(Cut::Secret);
}

impl Site {
    /// Joins a chamber, by stairs, to a corridor one level up or else two, on a short way home.
    fn lead_up(&mut self, chamber: Space) -> Option<()> {
        let level = self.plan.area(chamber).level;
        let mut home = LazyDistances::new(&self.plan, Space::START, Passable::PastNoRoom);
        let passage = self.find(chamber, LONG, &mut |space, area, route| {
            let climb = i32::from(level) - i32::from(area.level);
            (area.kind == SpaceKind::Corridor && route.has_straight && (1..=2).contains(&climb))
                .then(|| 3 * i32::from(home.to(space)) + 6 * (climb - 1))
        })?;
        self.carve(passage, false)
    }

    /// Joins a room to a corridor of its level or, if that is far, to the hall next door.
    fn open(&mut self, room: Space) -> Option<()> {
        let plan = &self.plan;
        let passage = self.find(room, LONG / 2, &mut |space, area, route| match area.kind {
            _ if area.level != plan.area(room).level => None,
            SpaceKind::Corridor => Some(0),
            _ => (route.slabs == 0 && plan.opens_on_corridor(space)).then_some(MIDDLING * 2 / 3),
        })?;
        self.carve(passage, false)
    }

    /// Joins a dead end to whatever corridor or room it can.
    fn lead_on(&mut self, slab: Space) -> Option<()> {
        let plan = &self.plan;
        let passage = self.find(slab, LONG / 2, &mut |space, area, route| {
            let is_open_room = area.kind == SpaceKind::Room
                && area.level == 1
                && !plan.open[space.index()].is_empty();
            (is_open_room || may_join(plan.area(slab), area, route, false)).then_some(0)
        })?;
        self.carve(passage, false)
    }

    /// Gives a room a secret door as its only door, from a corridor if one runs near.
    fn hide(&mut self, room: Space) -> Option<()> {
        let level = self.plan.area(room).level;
        let mut home = LazyDistances::new(&self.plan, Space::START, Passable::Anywhere);
        let passage = self.find(room, LONG / 2, &mut |space, area, route| {
            let apart = i32::from(area.level.abs_diff(level));
            let is_hall = !area.kind.is_slab();
            (home.to(space) != FAR && !(is_hall && route.slabs > 0))
                .then_some(14 * i32::from(is_hall) + 10 * apart)
        })?;
        self.carve(passage, true)
    }

    /// Tries spaces in a random order, asking less of each, until there are enough short cuts.
    fn add_short_cuts(&mut self, cut: Cut) {
        let size = self.plan.size;
        let (budget, most_asked, least_asked) = match cut {
            Cut::Loop => (MIDDLING, 14, 0),
            Cut::BackDoor => (0, 10, 6),
            Cut::Secret => (SHORT, 14, 4),
        };
        let mut spaces: Vec<Space> = self.plan.spaces().collect();
        spaces.retain(|&space| match self.plan.area(space).kind {
            SpaceKind::Corridor => cut != Cut::BackDoor,
            SpaceKind::Room => cut != Cut::Loop && !self.plan.open[space.index()].is_empty(),
            _ => false,
        });
        self.random.shuffle(&mut spaces);
        let (tries, mut dug, mut enough) = (2 * spaces.len(), 0, None);
        for tried in 0..tries {
            if *enough.get_or_insert_with(|| match cut {
                Cut::Loop => self.plan.slab_count() >= size.slabs() - size.secret_doors() / 4,
                Cut::BackDoor => dug >= size.secret_doors() / 4,
                Cut::Secret => self.plan.secret_door_count() >= size.secret_doors(),
            }) {
                return;
            }
            let (space, secret) = (spaces[tried % spaces.len()], cut == Cut::Secret);
            let asked = most_asked
                - (tried * (most_asked - least_asked) / spaces.len()).min(most_asked - least_asked);
            if !(secret && self.is_near_secret_door(space))
                && self.short_cut(space, asked as i32, budget, secret).is_some()
            {
                (dug, enough) = (dug + 1, None);
            }
        }
    }

    fn is_near_secret_door(&self, space: Space) -> bool {
        let area = self.plan.area(space);
        let near = |at: i32, first: i32, span: i32| (first - 3..first + span + 2).contains(&at);
        let mut ways = self.plan.ways.iter();
        ways.any(|way| {
            way.secret && near(way.x, area.x, area.width) && near(way.y, area.y, area.height)
        })
    }

    /// Carves the route from a space that saves the most steps, if it saves enough.
    fn short_cut(
        &mut self,
        from: Space,
        least_saving: i32,
        budget: i32,
        secret: bool,
    ) -> Option<()> {
        let (plan, start) = (&self.plan, self.plan.area(from));
        let walk = if secret { Passable::Anywhere } else { Passable::PastNoRoom };
        let mut distances = LazyDistances::new(plan, from, walk);
        let passage = self.find(from, budget, &mut |space, area, route| {
            if !may_join(start, area, route, secret) {
                return None;
            }
            let distance = distances.to(space);
            let saving = i32::from(distance) - route.slabs - 1;
            (saving >= least_saving && distance > 2).then_some((16 - saving).max(0))
        })?;
        self.carve(passage, secret)
    }
}

/// Whether a short cut may run from one area to another. None skips a level.
fn may_join(from: &Area, to: &Area, route: &Tunnel, secret: bool) -> bool {
    let to_corridor = to.kind == SpaceKind::Corridor;
    match from.level.abs_diff(to.level) {
        0 | 1 if secret => to_corridor || route.slabs == 0,
        0 => to_corridor,
        1 => to_corridor && from.kind == SpaceKind::Corridor && route.has_straight,
        _ => false,
    }
}
