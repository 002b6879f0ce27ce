//! The ways out of each space, and every walk that a single move could take, worked out once.

use std::ops::Deref;

use super::dungeon::Map;
use super::space::{START, Space, SpaceKind};
use crate::Cause;
use crate::crawl::limits::{MAX_MOVES, SITES};

/// A trail names a way by four bits, of which 0 is its end.
const MAX_WAYS: usize = 15;
/// For walks of up to six spaces, and for longer ones: several times what any real dungeon has.
/// It bounds the work that a stored map can cause.
const MAX_ROUTES: [usize; 2] = [1_000, 4_000];
const NO_ROUTE: u16 = u16::MAX;
/// A space's routes are filed in so many lists, by their ends.
const FILES: usize = 64;

/// The spaces of a walk, in order, without the one that it began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    spaces: [Space; MAX_MOVES],
    len: u8,
}

impl Path {
    pub(crate) const EMPTY: Self = Self { spaces: [START; MAX_MOVES], len: 0 };

    pub(crate) fn push(&mut self, space: Space) {
        self.spaces[usize::from(self.len)] = space;
        self.len += 1;
    }
}

impl Deref for Path {
    type Target = [Space];

    fn deref(&self) -> &[Space] {
        &self.spaces[..usize::from(self.len)]
    }
}

/// The last steps that a pawn walked, newest lowest: four bits each, naming the way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(4))]
pub(crate) struct Trail(pub u64);

impl Trail {
    pub const NONE: Self = Self(0);
    /// Two whole moves: six of the longest retreats with no walk between them.
    pub const LENGTH: u32 = 12;

    pub fn extend(&mut self, route: &Walk) {
        self.0 = (self.0 << (4 * route.len) | route.back) & ((1 << (4 * Self::LENGTH)) - 1);
    }

    /// Takes off the newest step, and gives the place of its way back among the space's ways.
    pub fn pop(&mut self) -> Option<usize> {
        let way = (self.0 & 15).checked_sub(1)?;
        self.0 >>= 4;
        Some(way as usize)
    }
}

/// A way to the next space.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Exit {
    pub to: Space,
    /// The bit of the secret door that it goes through, or 0.
    pub door: u32,
    /// The trail's name for the same way, taken from the other side.
    back: u8,
}

/// One walk from a space. It is kept to 32 bytes, since play mostly waits for these to be read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    /// What must be clear: a bit for each site passed through, and above those each secret door.
    needs: u128,
    back: u64,
    pub to: Space,
    /// The previous route from the same space to the same end.
    rival: u16,
    /// The next route in the same file.
    next: u16,
    pub len: u8,
}

impl Walk {
    /// The secret doors that it passes.
    pub const fn doors(&self) -> u32 {
        (self.needs >> SITES) as u32
    }
}

/// What stands in one player's way: the sites with a monster card, and the doors that are shut.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles(u128);

impl Obstacles {
    pub const fn new(lairs: u128, shut_doors: u32) -> Self {
        Self(lairs | (shut_doors as u128) << SITES)
    }

    #[inline(always)]
    pub const fn allow(self, route: &Walk) -> bool {
        self.0 & route.needs == 0
    }

    /// Whether a route is clear, and no earlier one in its list to the same end is.
    pub fn choose(self, route: &Walk, routes: &[Walk]) -> bool {
        self.allow(route) && !chain(routes, route.rival).any(|earlier| self.allow(earlier))
    }
}

fn chain(routes: &[Walk], last: u16) -> impl Iterator<Item = &Walk> {
    std::iter::successors(routes.get(usize::from(last)), |route| {
        routes.get(usize::from(route.rival))
    })
}

/// What starts from one space. Nearly every step reads one, so it is kept to one line of cache.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
struct Origin {
    /// The bits of the secret doors among its ways.
    doors: u32,
    /// A bit for each site that they lead to.
    sites: u128,
    /// Where the first that is open leads.
    next: Option<Space>,
    /// Shortest first. A route is left out if one as short, to the same end, needs no more.
    routes: Box<[Walk]>,
    /// How many of them are no longer than each length.
    within: [u16; MAX_MOVES + 1],
}

/// The first route in each of one space's files.
type Files = [u16; FILES];

#[derive(Clone, Debug)]
pub(crate) struct Routes {
    origins: Box<[Origin]>,
    ways: Box<[Vec<Exit>]>,
    files: Box<[Files]>,
}

impl Routes {
    /// Works out the walks of up to `reach` spaces.
    pub fn new(map: &Map, reach: usize) -> Result<Self, Cause> {
        let mut origins = vec![Origin::default(); map.space_count()];
        let open = |&to| Exit { to, door: 0, back: 0 };
        let mut ways: Vec<Vec<Exit>> = Vec::new();
        for (space, origin) in map.spaces().zip(&mut origins) {
            ways.push(map.neighbours(space).iter().map(open).collect());
            origin.next = map.neighbours(space).first().copied();
        }
        for (door, &[one, other]) in map.secret_doors().iter().enumerate() {
            for (from, to) in [(one, other), (other, one)] {
                ways[from.index()].push(Exit { to, door: 1 << door, back: 0 });
                origins[from.index()].doors |= 1 << door;
            }
        }
        let mut all = Self {
            origins: origins.into(),
            ways: ways.into(),
            files: vec![[NO_ROUTE; FILES]; map.space_count()].into(),
        };
        for from in 0..all.origins.len() {
            Cause::MapTangled.unless(all.ways[from].len() <= MAX_WAYS)?;
            for way in 0..all.ways[from].len() {
                let to = all.ways[from][way].to;
                all.origins[from].sites |= if to.index() < SITES { 1 << to.0 } else { 0 };
                let back = all.ways(to).iter().position(|way| way.to.index() == from);
                all.ways[from][way].back = back.ok_or(Cause::MapOneWay)? as u8 + 1;
            }
        }
        let mut routes = Vec::new();
        let mut latest = vec![NO_ROUTE; all.origins.len()];
        for from in 0..all.origins.len() {
            all.origins[from].within =
                all.explore(map, Space(from as u16), reach, &mut routes, &mut latest)?;
            for (place, route) in routes.iter_mut().enumerate().rev() {
                let first = &mut all.files[from][route.to.index() % FILES];
                route.next = std::mem::replace(first, place as u16);
            }
            all.origins[from].routes = routes[..].into();
            for route in routes.drain(..) {
                latest[route.to.index()] = NO_ROUTE;
            }
        }
        Ok(all)
    }

    /// Fills `routes` breadth first. `latest` has the last route found to each space.
    fn explore(
        &self,
        map: &Map,
        from: Space,
        reach: usize,
        routes: &mut Vec<Walk>,
        latest: &mut [u16],
    ) -> Result<[u16; MAX_MOVES + 1], Cause> {
        let mut within = [0; MAX_MOVES + 1];
        let mut walked =
            Walk { needs: 0, back: 0, to: from, rival: NO_ROUTE, next: NO_ROUTE, len: 0 };
        for next in 0.. {
            let can_block = walked.len > 0
                && matches!(map.kind(walked.to), SpaceKind::Room | SpaceKind::Chamber);
            let passed = if can_block { walked.needs | 1 << walked.to.0 } else { walked.needs };
            for way in self.ways(walked.to) {
                let needs = passed | u128::from(way.door) << SITES;
                let rival = &mut latest[way.to.index()];
                if way.to != from && chain(routes, *rival).all(|other| other.needs & !needs != 0) {
                    let (back, len) = (walked.back << 4 | u64::from(way.back), walked.len + 1);
                    let rival = std::mem::replace(rival, routes.len() as u16);
                    routes.push(Walk { needs, back, to: way.to, rival, next: NO_ROUTE, len });
                    within[usize::from(len)] = routes.len() as u16;
                }
            }
            Cause::MapTangled.unless(routes.len() <= MAX_ROUTES[usize::from(reach > 6)])?;
            match routes.get(next) {
                Some(&route) if usize::from(route.len) < reach => walked = route,
                _ => break,
            }
        }
        for len in 1..=MAX_MOVES {
            within[len] = within[len].max(within[len - 1]);
        }
        Ok(within)
    }

    /// The open ways out of a space in ascending order, then its secret doors.
    #[inline(always)]
    pub fn ways(&self, from: Space) -> &[Exit] {
        &self.ways[from.index()]
    }

    /// A space that is one step from this one by an open way, if any is.
    #[inline(always)]
    pub fn next(&self, from: Space) -> Option<Space> {
        self.origins[from.index()].next
    }

    /// The secret doors beside a space.
    #[inline(always)]
    pub fn doors(&self, from: Space) -> u32 {
        self.origins[from.index()].doors
    }

    /// A bit for each site that is one step from a space.
    #[inline(always)]
    pub fn sites_beside(&self, from: Space) -> u128 {
        self.origins[from.index()].sites
    }

    /// The routes from a space that are no longer than `moves`, shortest first.
    #[inline(always)]
    pub fn within(&self, from: Space, moves: u8) -> &[Walk] {
        let origin = &self.origins[from.index()];
        &origin.routes[..usize::from(origin.within[usize::from(moves)])]
    }

    /// The first of these routes from a space that ends on another and is clear.
    #[inline(always)]
    pub fn find<'a>(
        &self,
        routes: &'a [Walk],
        [from, to]: [Space; 2],
        obstacles: Obstacles,
    ) -> Option<&'a Walk> {
        let mut route = routes.get(usize::from(self.files[from.index()][to.index() % FILES]))?;
        while route.to != to || !obstacles.allow(route) {
            route = routes.get(usize::from(route.next))?;
        }
        Some(route)
    }

    /// The spaces of a route, traced back from its end.
    pub fn path(&self, route: &Walk) -> Path {
        let mut path = Path { len: route.len, ..Path::EMPTY };
        let (mut trail, mut at) = (Trail(route.back), route.to);
        for space in path.spaces[..usize::from(route.len)].iter_mut().rev() {
            *space = at;
            at = trail.pop().map_or(at, |way| self.ways(at)[way].to);
        }
        path
    }

    /// The single step to the next space.
    pub fn step(&self, from: Space, to: Space) -> Option<&Walk> {
        self.within(from, 1).iter().find(|route| route.to == to)
    }
}
