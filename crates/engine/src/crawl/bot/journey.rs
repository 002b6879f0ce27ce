//! The quickest ways through the dungeon, counted in turns, with what doors and monsters cost.

use super::fight::Fighter;
use crate::Seat;
use crate::crawl::limits::{LEVELS, SITES};
use crate::crawl::map::{START, Space};
use crate::crawl::state::{Adventurer, Crawl, Page, Position};
use crate::crawl::tables::Magic;

/// Delays are counted in these parts of a space walked.
const PARTS: u32 = 4;

/// The best way found to one space.
#[derive(Clone, Copy)]
struct Leg {
    /// Spaces walked and delays, in [`PARTS`].
    cost: u32,
    /// Spaces walked, with the rest of each move that was cut short.
    spaces: u16,
    from: Space,
    doors: u32,
    teleports: u8,
}

/// Who travels, and what stands in their way.
pub(super) struct Traveller {
    moves: u16,
    shut_doors: u32,
    door_toll: u32,
    teleports: u8,
    teleport_toll: u32,
    /// The delay at each site that ends a move, and 0 at the others.
    tolls: [u32; SITES],
}

impl Traveller {
    pub fn new(game: &Crawl, view: &Position, fighter: &Fighter) -> Self {
        let player = &fighter.player;
        let moves = player.allowance();
        let parts = |turns: f32| (turns * f32::from(moves) * PARTS as f32) as u32 + 1;
        let (mut tolls, mut unknown) = ([0; SITES], [0; LEVELS]);
        for site in game.sites().filter(|&site| view.has_monster(site)) {
            let level = game.map().level(site);
            let toll = |cards: &[_]| parts(fighter.toll(cards, f32::from(level)));
            let unknown = &mut unknown[usize::from(level - 1)];
            if *unknown == 0 {
                *unknown = toll(game.monster_deck(level));
            }
            tolls[site.index()] = view.pile(site).top().map_or(*unknown, |card| toll(&[card]));
        }
        // A first failure wastes part of a move, and each later one a whole turn.
        let opens = f32::from(player.traits().door_roll) / 6.;
        Self {
            moves: moves.into(),
            shut_doors: player.shut_doors(),
            door_toll: parts((1. - opens) * (0.6 + (1. - opens) / opens)),
            teleports: player.teleport().map_or(0, |spell| player.supply(spell)),
            teleport_toll: parts(0.2),
            tolls,
        }
    }

    /// The same, for one who would rather walk round than try a secret door.
    pub fn shy_of_doors(self) -> Self {
        Self { door_toll: 2 * self.door_toll, ..self }
    }

    /// The same, having opened the doors and spent the spells on the way to a goal.
    pub fn after(&self, ways: &BestWays, goal: Space) -> Self {
        let Leg { doors, teleports, .. } = ways.legs[goal.index()];
        Self {
            shut_doors: self.shut_doors & !doors,
            teleports: self.teleports - teleports,
            ..*self
        }
    }

    /// The ways from a space, with `left` spaces still to walk in this turn.
    pub fn journeys(&self, game: &Crawl, start: Space, left: u8) -> BestWays {
        let spaces = self.moves.saturating_sub(left.into());
        let stride =
            Stride { moves: self.moves, extra: u16::from(left).saturating_sub(self.moves) };
        let first =
            Leg { cost: u32::from(spaces) * PARTS, spaces, from: start, doors: 0, teleports: 0 };
        let mut legs = vec![Leg { cost: u32::MAX, ..first }; game.map().space_count()];
        legs[start.index()] = first;
        // Spaces wait in one of two queues, so that those beyond a delay are mostly reached once.
        let (mut near, mut far) = (Vec::with_capacity(legs.len()), vec![start]);
        while !far.is_empty() {
            near.clear();
            std::mem::swap(&mut near, &mut far);
            let mut next = 0;
            while let Some(&from) = near.get(next) {
                next += 1;
                let here = Leg { from, ..legs[from.index()] };
                let mut reach = |to: Space, leg: Leg| {
                    if leg.cost < legs[to.index()].cost {
                        legs[to.index()] = leg;
                        if leg.cost > here.cost + PARTS { far.push(to) } else { near.push(to) }
                    }
                };
                let toll = self.tolls.get(from.index()).filter(|&&toll| toll > 0 && from != start);
                let ready = toll.map_or(here, |&toll| stride.halt(here, toll));
                for way in game.routes.ways(from) {
                    let door = way.door & self.shut_doors;
                    let cost = ready.cost + PARTS + if door == 0 { 0 } else { self.door_toll };
                    let (spaces, doors) = (ready.spaces + 1, ready.doors | door);
                    reach(way.to, Leg { cost, spaces, doors, ..ready });
                }
                if here.teleports < self.teleports && game.is_chamber(from) {
                    let leg = stride
                        .halt(Leg { teleports: here.teleports + 1, ..here }, self.teleport_toll);
                    let level = game.map().level(from);
                    for &to in &game.chambers {
                        if game.map().level(to).abs_diff(level) <= 1 {
                            reach(to, leg);
                        }
                    }
                }
            }
        }
        BestWays { legs, stride }
    }
}

/// How far a pawn walks in each turn.
#[derive(Clone, Copy)]
struct Stride {
    moves: u16,
    /// What a high die adds to the present turn.
    extra: u16,
}

impl Stride {
    fn turns(self, spaces: u16) -> u16 {
        spaces.saturating_sub(self.extra).max(1).div_ceil(self.moves)
    }

    /// Gives up the rest of a move, and then some.
    fn halt(self, leg: Leg, delay: u32) -> Leg {
        let spaces = self.turns(leg.spaces) * self.moves + self.extra;
        Leg { cost: leg.cost + u32::from(spaces - leg.spaces) * PARTS + delay, spaces, ..leg }
    }
}

/// The best way from one space to each of the others.
pub(super) struct BestWays {
    legs: Vec<Leg>,
    stride: Stride,
}

impl BestWays {
    /// The turns that reaching a space takes, the present one included.
    pub fn turns(&self, to: Space) -> f32 {
        let (leg, moves) = (self.legs[to.index()], f32::from(self.stride.moves));
        let walked = f32::from(leg.spaces) / moves;
        let delay = leg.cost as f32 / PARTS as f32 / moves - walked;
        // Of two spaces that take as many turns, the nearer leaves more room for mishaps.
        f32::from(self.stride.turns(leg.spaces)) + delay + 0.05 * (walked - 1.)
    }

    /// The spaces on the way to a goal, from the first step to the goal itself.
    pub fn path(&self, goal: Space) -> Vec<Space> {
        let (mut path, mut at) = (Vec::new(), goal);
        while self.legs[at.index()].from != at {
            path.push(at);
            at = self.legs[at.index()].from;
        }
        path.reverse();
        path
    }

    /// The space before this one on the way to it.
    pub fn before(&self, space: Space) -> Space {
        self.legs[space.index()].from
    }

    /// How many teleports the way to a space takes.
    pub fn teleports(&self, to: Space) -> u8 {
        self.legs[to.index()].teleports
    }

    /// Whether the last step of the way to a space is a teleport.
    pub fn teleports_to(&self, space: Space) -> bool {
        let leg = self.legs[space.index()];
        leg.teleports > self.legs[leg.from.index()].teleports
    }
}

/// One adventurer's part of the atlas.
#[derive(Clone, Copy)]
pub(super) struct Chart<'a> {
    game: &'a Crawl,
    seat: Seat,
    keyed: bool,
}

impl<'a> Chart<'a> {
    pub fn new(game: &'a Crawl, player: &Adventurer) -> Self {
        let first_alike = game.seats.iter().position(|seat| seat.traits == player.traits());
        let keyed = player.has(Magic::SecretDoorCard);
        Self { game, seat: Seat(first_alike.unwrap_or(0) as u8), keyed }
    }

    /// The turns from a site to each space, by space number.
    pub fn from(self, site: Space) -> &'a [f32] {
        &self.page(site).turns
    }

    fn page(self, site: Space) -> &'a Page {
        let Self { game, seat, keyed } = self;
        game.atlas.page(seat, keyed, site).get_or_init(|| {
            let fresh = game.laid_out();
            let mut fighter = Fighter::needing(0, game, &fresh, seat);
            // Someone between two rooms has, as a rule, something to lose.
            fighter.drop_price = 1.5;
            let mut traveller = Traveller::new(game, &fresh, &fighter);
            if keyed {
                traveller.shut_doors = 0;
            } else if site != START {
                traveller.shut_doors = !self.page(START).doors[site.index()];
            }
            let journeys = traveller.journeys(game, site, fighter.player.allowance());
            Page {
                // The planner reads a whole row of sites, however small the dungeon.
                turns: game
                    .map()
                    .spaces()
                    .map(|space| journeys.turns(space))
                    .chain([0.; SITES])
                    .collect(),
                doors: game.sites().map(|site| journeys.legs[site.index()].doors).collect(),
            }
        })
    }
}
