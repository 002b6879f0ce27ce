//! The route that is drawn on the map: a line, a number where each turn ends, and a flag.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Crawl, Itinerary, Step};
use leptos::prelude::*;

use super::camera::Point;
use super::pawns;
use super::stamp::{Plaque, Stamp, Stamps};
use crate::crawl::pictures;
use crate::crawl::travel::Course;
use crate::play::Shown;
use crate::widgets::IconShape;

/// How far the flag stands above and beside the middle of the goal.
const FLAG: f64 = 36.0;

#[derive(Clone, PartialEq)]
pub struct DrawnRoute {
    pub goal: Space,
    /// The player asked for it. Otherwise it is the main button's own idea.
    pub is_chosen: bool,
    from: Space,
    /// Empty if the main button goes there another way.
    way: Itinerary,
}

impl DrawnRoute {
    /// The route of whoever is looking at the screen.
    pub fn in_view(shown: Shown<Crawl>) -> Memo<Option<Self>> {
        let table = shown.table;
        let advised = Memo::new(move |_| {
            let question = table.question.read();
            let card =
                question.plans.iter().find(|card| card.is_hinted && card.offer.action.is_aid());
            let main = question.main.as_ref().and_then(|main| Some((main.goal?, main.action)));
            let (goal, action) = card.map(|card| card.goal).zip(question.hinted).or(main)?;
            Some((Space(goal), Step::try_from(action).ok()?))
        });
        // The plans on offer have marks of their own.
        let has_plans = Memo::new(move |_| {
            table.question.read().plans.iter().any(|it| it.offer.action.is_aid())
        });
        let chosen = Memo::new(move |_| {
            let (journeys, is_hinted) = (shown.intents.read(), table.hinted.read().is_some());
            let is_shown = journeys.preview.is_some() || !is_hinted && !has_plans.get();
            journeys.chosen(table.viewer.get()).filter(|_| is_shown)
        });
        Memo::new(move |_| {
            let (game, position, seat) = (shown.game(), shown.position.get(), table.viewer.get());
            let (goal, way) = match chosen.get() {
                Some(heading) => (heading.goal, heading.way(&game, &position, seat)),
                None => advised.get().map(|(goal, step)| {
                    (goal, Course::by(&game, &position, step, goal).map(|course| course.way))
                })?,
            };
            let is_chosen = chosen.read().is_some() || table.hinted.read().is_some();
            let from = position.player(seat).at();
            (goal != from).then_some(Self { goal, is_chosen, from, way: way.unwrap_or_default() })
        })
    }

    /// What must be in view for all of it to be seen.
    pub fn points(&self, map: &Map) -> Vec<Point> {
        let spaces = self.way.spaces.iter().chain([&self.from, &self.goal]);
        let (x, y) = pawns::centre(map, self.goal);
        let flag = (x + FLAG, y - FLAG);
        spaces.map(|&space| pawns::centre(map, space)).chain([flag]).collect()
    }
}

/// Path data that goes from middle to middle, through each doorway. A teleport leaves a gap.
pub fn line(map: &Map, mut from: Space, way: &Itinerary) -> String {
    let (x, y) = art::centre(map, from);
    let mut line = format!("M{x} {y}");
    for &space in &way.spaces {
        let (before, (x, y)) = (std::mem::replace(&mut from, space), art::centre(map, space));
        if way.jumps.contains(&space) {
            line += &format!("M{x} {y}");
            continue;
        }
        for (x, y) in art::gap_between(map, before, space).into_iter().chain([(x, y)]) {
            line += &format!("L{x} {y}");
        }
    }
    line
}

#[component]
pub fn RouteLine(shown: Shown<Crawl>, route: Memo<Option<DrawnRoute>>) -> impl IntoView {
    let doors = Memo::new(move |_| {
        let (game, route) = (shown.game(), route.read());
        let stamp = |&door: &usize| Stamp {
            at: art::secret_door_centre(game.map(), door),
            plaque: Plaque::Doorway,
            icon: pictures::DOOR,
        };
        route.iter().flat_map(|route| &route.way.doors).map(stamp).collect()
    });
    let drawing = move || {
        let (game, route) = (shown.game(), route.get()?);
        let (map, line) = (game.map(), line(game.map(), route.from, &route.way));
        // A mark stands clear of any card, and of the flag.
        let place = |space: Space, (across, down): (i32, i32)| {
            let (x, y) = art::centre(map, space);
            let aside = i32::from(!map.kind(space).is_slab());
            format!("translate({} {})", x + across * aside, y + down * aside)
        };
        let stop = |(turn, &space): (u32, &Space)| {
            view! {
                <g transform=place(space, (-28, 22))>
                    <g class="stop"><circle r="13"></circle><text y="6">{turn.to_string()}</text></g>
                </g>
            }
        };
        Some(view! {
            <g class="route" class:chosen=route.is_chosen data-route=route.goal.0.to_string()>
                <path class="goal" d=art::outline(map, route.goal)></path>
                <path class="casing" d=line.clone()></path>
                <path class="line" d=line.clone()></path>
                {(1..).zip(&route.way.stops).map(stop).collect_view()}
                <g transform=place(route.goal, (24, -4))>
                    <g class="flag"><IconShape icon=pictures::GOAL size=34 /></g>
                </g>
            </g>
        })
    };
    view! { {drawing} <Stamps stamps=doors /> }
}
