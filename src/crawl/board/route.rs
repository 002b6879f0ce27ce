//! The route that is drawn on the map: a line, a number where each turn ends, and a flag.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Crawl, Itinerary};
use leptos::prelude::*;

use super::camera::Point;
use super::pawns;
use super::stamp::{Plaque, Stamp, Stamps};
use crate::crawl::{pictures, travel};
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
    /// Empty if the main button goes there another way, such as by a jump.
    way: Itinerary,
}

impl DrawnRoute {
    /// The route of whoever is looking at the screen.
    pub fn in_view(shown: Shown<Crawl>) -> Memo<Option<Self>> {
        let table = shown.table;
        let main = Memo::new(move |_| {
            let question = table.question.read();
            question.main.as_ref().and_then(|main| Some((Space(main.goal?), main.action)))
        });
        Memo::new(move |_| {
            let (game, position) = (shown.game(), shown.position.get());
            let (seat, journeys) = (table.viewer.get(), shown.intents.get());
            let own = journeys.goals[seat.index()].filter(|_| table.hinted.read().is_none());
            let chosen = journeys.preview.or(own);
            let goal = chosen.or(main.get().map(|(goal, _)| goal))?;
            let mut way = game.itinerary(&position, seat, goal)?;
            let leg = || travel::leg(&game, &position, goal).map(Into::into);
            if chosen.is_none() && leg() != main.get().map(|(_, action)| action) {
                way = Itinerary::default();
            }
            let is_chosen = chosen.is_some() || table.hinted.read().is_some();
            Some(Self { goal, is_chosen, from: position.player(seat).at(), way })
        })
    }

    /// What must be in view for all of it to be seen.
    pub fn points(&self, map: &Map) -> Vec<Point> {
        let spaces = self.way.spaces.iter().chain([&self.from, &self.goal]);
        let (x, y) = pawns::centre(map, self.goal);
        let flag = (x + FLAG, y - FLAG);
        spaces.map(|&space| pawns::centre(map, space)).chain([flag]).collect()
    }

    /// Path data that goes from middle to middle, through each doorway.
    fn line(&self, map: &Map) -> String {
        let ((x, y), mut from) = (art::centre(map, self.from), self.from);
        let mut line = format!("M{x} {y}");
        for &space in &self.way.spaces {
            let gap = art::gap_between(map, std::mem::replace(&mut from, space), space);
            for (x, y) in gap.into_iter().chain([art::centre(map, space)]) {
                line += &format!("L{x} {y}");
            }
        }
        line
    }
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
        let (map, line) = (game.map(), route.line(game.map()));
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
    view! { {drawing} <Stamps stamps=doors /> }.into_any()
}
