//! The way to a far space, a step at a time.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{
    Adventurer, Crawl, Event, Heading, Itinerary, Magic, Means, Position, Prompt, Step, Through,
    UNREACHABLE, Weapon,
};
use dungeon_engine::{Game, sort_by_key};

/// Whether the acting seat is choosing where to walk: in its move, or in a free one after a fight.
pub fn is_walking(position: &Position) -> bool {
    matches!(position.prompt(), Prompt::Move | Prompt::Bonus)
}

pub fn on_foot(goal: Space) -> Heading {
    Heading { goal, means: Means::Foot }
}

/// A heading of the acting seat with its way, which takes a search to find.
#[derive(Clone)]
pub struct Course {
    pub heading: Heading,
    pub way: Itinerary,
}

impl Course {
    /// There is none at the goal.
    pub fn of(game: &Crawl, position: &Position, heading: Heading) -> Option<Self> {
        Some(Self { heading, way: heading.way(game, position, position.acting_seat())? })
    }

    /// The course to a goal on which a step lies: a bot's own, or else the one on foot.
    pub fn by(game: &Crawl, position: &Position, step: Step, goal: Space) -> Option<Self> {
        let headings = [Heading { goal, means: Means::Any }, on_foot(goal)].into_iter();
        let mut courses = headings.filter_map(|heading| Self::of(game, position, heading));
        courses.find(|it| target(step).is_none_or(|space| it.way.spaces.contains(&space)))
    }

    /// The next step. One who can strike or look from a doorway stops there, and then does so.
    pub fn leg(&self, game: &Crawl, position: &Position) -> Option<Step> {
        if !is_walking(position) {
            return None;
        }
        let (way, mut steps) = (&self.way, Vec::new());
        let ahead = way.spaces.first().copied().filter(|&it| !way.jumps_from(it));
        game.legal_steps(position, &mut steps);
        let aimed = steps.into_iter().filter(|&step| target(step) == ahead);
        best_from_doorway(game, position, aimed).or(way.next.map(|step| match step {
            Step::Go(to) if !way.jumps_from(to) => {
                Step::Go(doorway(game, position, to).unwrap_or(to))
            }
            step => step,
        }))
    }
}

/// The acting seat's next step toward a goal, where nothing else is wanted of the way.
pub fn leg(game: &Crawl, position: &Position, heading: Heading) -> Option<Step> {
    Course::of(game, position, heading)?.leg(game, position)
}

/// A look, if one is among these steps, or else the likeliest spell or missile that can hit.
pub fn best_from_doorway(
    game: &Crawl,
    position: &Position,
    steps: impl DoubleEndedIterator<Item = Step>,
) -> Option<Step> {
    let rank = |step| match step {
        Step::Look(_) => Some(u32::MAX),
        Step::Cast(weapon, at) => game.chance_to_hit(position, weapon, at, None),
        _ => None,
    };
    let ranked = steps.rev().filter_map(|step| Some((rank(step).filter(|&it| it > 0)?, step)));
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, step)| step)
}

/// Where to stop short of a lair in reach, so as to cast, throw or look.
pub fn doorway(game: &Crawl, position: &Position, lair: Space) -> Option<Space> {
    let player = position.player(position.acting_seat());
    let may_look = player.has(Magic::Medallion) && position.sight(lair, None).monster.is_none();
    if !position.has_monster(lair) || ranged(player).is_none() && !may_look {
        return None;
    }
    game.doorway(position, lair)
}

/// The first spell or missile that a player could use from the next space.
pub fn ranged(player: &Adventurer) -> Option<Weapon> {
    Weapon::ALL.into_iter().find(|&weapon| weapon.is_ranged() && player.can_use(weapon))
}

/// Whether staying now would regain a supply.
pub fn would_rest(game: &Crawl, position: &Position) -> bool {
    let (mut after, mut events) = (*position, Vec::new());
    game.apply(&mut after, Step::Stay, &mut events).is_ok()
        && (after.prompt() == Prompt::Regain
            || events.iter().any(|event| matches!(event, Event::Regained { .. })))
}

/// The space that a step goes to, or is aimed at.
pub fn target(step: Step) -> Option<Space> {
    match step {
        Step::Go(space)
        | Step::Door(space)
        | Step::Cast(_, space)
        | Step::Look(space)
        | Step::Gaze(space)
        | Step::Teleport(space)
        | Step::Slide(space) => Some(space),
        Step::Die(_) | Step::Monster(_) | Step::Prize(_) | Step::Equip(_) | Step::Stay => None,
        Step::Attack(_) | Step::Entrance | Step::Ambush(..) => None,
        Step::Drop(_) | Step::Regain(_) => None,
    }
}

/// How far each space is for the acting seat: by a clear way if there is one, else by any.
pub struct Distances(Vec<u16>);

impl Distances {
    pub fn new(game: &Crawl, position: &Position) -> Self {
        let seat = position.acting_seat();
        let by = |through| game.distances(position, seat, position.player(seat).at(), through);
        let mut distances = by(Through::Clear);
        for through in [Through::Monsters, Through::Anything] {
            for (known, distance) in distances.iter_mut().zip(by(through)) {
                if *known == UNREACHABLE {
                    *known = distance;
                }
            }
        }
        Self(distances)
    }

    pub fn to(&self, space: Space) -> u16 {
        self.0[space.index()]
    }

    /// Every space but the pawn's own, the nearest first.
    pub fn outward(&self) -> Vec<Space> {
        let is_elsewhere = |space: &Space| (1..UNREACHABLE).contains(&self.to(*space));
        let mut spaces: Vec<_> = (0..self.0.len() as u16).map(Space).filter(is_elsewhere).collect();
        sort_by_key(&mut spaces, |&space| self.to(space));
        spaces
    }
}
