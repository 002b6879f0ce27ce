//! The way to a far space, turn by turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::Seat;
use crate::crawl::map::Space;
use crate::crawl::state::{Adventurer, Crawl, Position, Prompt, Step};

/// A detour of up to this many turns is better than a fight on the way.
const FIGHT_TURNS: u32 = 6;
/// What a space costs to walk. Costs are whole numbers, and a door's is a fraction of sixths.
const SPACE_COST: u32 = 60;

/// A seat's way to a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Itinerary {
    /// Each space that is entered. The last is the goal.
    pub spaces: Vec<Space>,
    /// Where each turn ends, if every door opens at once and every fight is won.
    pub stops: Vec<Space>,
    /// The secret doors that must be opened, by their places in the map's list.
    pub doors: Vec<usize>,
    /// The spaces before the goal that hold a monster.
    pub fights: Vec<Space>,
    /// The chambers that are reached by a teleport.
    pub jumps: Vec<Space>,
    /// The step that goes on along it, if the seat is moving now and no pawn is in the way.
    pub next: Option<Step>,
}

impl Itinerary {
    /// Whether it leaves a chamber by a teleport, and so meets nothing there.
    pub fn jumps_from(&self, chamber: Space) -> bool {
        self.spaces.windows(2).any(|pair| pair[0] == chamber && self.jumps.contains(&pair[1]))
    }
}

impl Crawl {
    /// A seat's quickest way on foot to another space, allowing for the tries that secret doors
    /// take. It uses nothing that is hidden.
    pub fn itinerary(&self, position: &Position, seat: Seat, goal: Space) -> Option<Itinerary> {
        let spaces = self.cheapest_way(position, position.players().get(seat.index())?, goal)?;
        self.itinerary_along(position, seat, spaces, Vec::new())
    }

    pub(crate) fn itinerary_along(
        &self,
        position: &Position,
        seat: Seat,
        spaces: Vec<Space>,
        jumps: Vec<Space>,
    ) -> Option<Itinerary> {
        let (player, &goal) = (position.player(seat), spaces.last()?);
        let is_asked = |prompt| position.acting_seat() == seat && position.prompt() == prompt;
        let (is_free, mut next) = (is_asked(Prompt::Bonus), None);
        let is_moving = is_free || is_asked(Prompt::Move);
        let on_foot = spaces.iter().take_while(|space| !jumps.contains(space)).count();
        if on_foot == 0 && (is_moving || is_asked(Prompt::Engage)) {
            next =
                self.other_steps(position).into_iter().find(|&it| it == Step::Teleport(spaces[0]));
        } else if is_moving {
            next = self.next_leg(position, &spaces[..on_foot]);
        }
        if is_free {
            // A free move after a fight tries no door, and ends the turn wherever it stops.
            next = next.filter(|step| matches!(step, Step::Go(_))).or(Some(Step::Stay));
        }
        let mut itinerary = Itinerary { next, ..Itinerary::default() };

        let mut left = if is_moving { position.movement_left() } else { player.allowance() };
        let (mut from, mut is_over) = (player.at, next == Some(Step::Stay));
        for (place, &space) in spaces.iter().enumerate() {
            // A teleport takes no movement, and is cast before any card is turned.
            let is_jump = jumps.contains(&space);
            let jumps_on = !is_jump && spaces.get(place + 1).is_some_and(|to| jumps.contains(to));
            if is_over || left == 0 && !is_jump {
                itinerary.stops.push(from);
                left = player.allowance();
            }
            itinerary.doors.extend(self.shut_door(player, from, space).filter(|_| !is_jump));
            (from, left) = (space, left.saturating_sub(1));
            let falls_short = next == Some(Step::Go(space))
                && (is_free || !jumps_on && !self.is_at_door(player, space));
            let is_fight = space != goal && position.has_monster(space) && !jumps_on;
            itinerary.fights.extend(is_fight.then_some(space));
            is_over = is_jump || is_fight || falls_short;
        }
        itinerary.stops.push(goal);
        Some(Itinerary { spaces, jumps, ..itinerary })
    }

    fn cheapest_way(
        &self,
        position: &Position,
        player: &Adventurer,
        goal: Space,
    ) -> Option<Vec<Space>> {
        let turn = SPACE_COST * u32::from(player.allowance());
        let opens = u32::from(player.traits().door_roll);
        let failed_tries = turn * (6 - opens) / opens;
        // Searching back from the goal gives the same way from every space along it.
        let mut best = vec![(u32::MAX, goal); self.map().space_count()];
        best.get_mut(goal.index())?.0 = 0;
        let mut queue = BinaryHeap::from([Reverse((0, goal))]);
        while let Some(Reverse((cost, space))) = queue.pop() {
            if space == player.at {
                let onward = |&space: &Space| (space != goal).then(|| best[space.index()].1);
                return Some(std::iter::successors(Some(onward(&space)?), onward).collect());
            }
            let fight =
                u32::from(space != goal && position.has_monster(space)) * FIGHT_TURNS * turn;
            for way in self.routes.ways(space) {
                let door = if way.door & player.shut_doors() == 0 { 0 } else { failed_tries };
                let total = cost + SPACE_COST + fight + door;
                if total < best[way.to.index()].0 {
                    best[way.to.index()] = (total, space);
                    queue.push(Reverse((total, way.to)));
                }
            }
        }
        None
    }

    /// The longest legal walk along these spaces, or a try at the door that bars them.
    fn next_leg(&self, position: &Position, spaces: &[Space]) -> Option<Step> {
        let (player, walks) = (position.acting(), self.walks(position));
        if position.movement_left() == 0 {
            return (!position.has_monster(player.at)).then_some(Step::Stay);
        }
        let (mut from, mut leg) = (player.at, None);
        for &space in spaces.iter().take(position.movement_left().into()) {
            if self.shut_door(player, from, space).is_some() {
                return if from == player.at { Some(Step::Door(space)) } else { leg };
            }
            leg = walks.to(space).map(|_| Step::Go(space)).or(leg);
            if position.has_monster(space) {
                break;
            }
            from = space;
        }
        leg
    }

    fn shut_door(&self, player: &Adventurer, from: Space, to: Space) -> Option<usize> {
        let way = self.routes.ways(from).iter().find(|way| way.to == to)?;
        (way.door & player.shut_doors()).checked_ilog2().map(|door| door as usize)
    }

    fn is_at_door(&self, player: &Adventurer, space: Space) -> bool {
        self.routes.doors(space) & player.shut_doors() != 0
    }
}
