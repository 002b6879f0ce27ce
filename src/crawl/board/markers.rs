//! Markers for Start, the goal, the pawns and the pursuer: on the edge of the view for those beyond it, and as
//! pins when the map is drawn too small to show them.

use dungeon_engine::Seat;
use dungeon_engine::crawl::Crawl;
use dungeon_engine::crawl::map::Space;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::camera::{Camera, Point};
use super::edges;
use super::pawns;
use super::route::DrawnRoute;
use super::viewport::{Motion, Viewport};
use crate::crawl::pictures;
use crate::play::Shown;
use crate::widgets::{Art, Picture};

/// Pins that share a space stand this many pixels apart.
const FAN: f64 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Marked {
    Start,
    Goal,
    Pursuer,
    Pawn(u8),
}

/// In whole pixels from the middle of the view.
#[derive(Clone, Copy, PartialEq)]
struct Placement {
    at: (i32, i32),
    /// Which way it points, in degrees clockwise from east.
    angle: i32,
    is_pin: bool,
}

#[component]
pub fn Markers(
    shown: Shown<Crawl>,
    viewport: Viewport,
    route: Memo<Option<DrawnRoute>>,
    destinations: Memo<Vec<Point>>,
) -> impl IntoView {
    let table = shown.table;
    let pursuer = Memo::new(move |_| shown.game().pursuer(&shown.position.read()));
    let all_marked = Memo::new(move |_| {
        let goal = route.read().as_ref().map(|route| route.goal).filter(|&it| it != Space::START);
        let pawns = table.pawns.get().into_iter().zip(0..);
        let pawns = pawns.map(|(pawn, seat)| (Marked::Pawn(seat), Space(pawn.space)));
        let places = [(Marked::Start, Space::START)].into_iter();
        let all = places.chain(goal.map(|goal| (Marked::Goal, goal))).chain(pawns);
        let all = all.chain(pursuer.get().map(|it| (Marked::Pursuer, it.at)));
        let game = shown.game();
        all.map(|(marked, space)| (marked, pawns::centre(game.map(), space))).collect::<Vec<_>>()
    });
    // Markers that have stepped aside stay there for the walk, and do not all shift as it begins.
    let avoided = Memo::new(move |last: Option<&Vec<Point>>| match (destinations.get(), last) {
        (now, Some(last)) if now.is_empty() => last.clone(),
        (now, _) => now,
    });
    let placements = Memo::new(move |_| {
        place(&viewport.camera.read(), viewport.corners(), &all_marked.read(), &avoided.read())
    });
    let marker = move |marked: Marked| {
        let placement =
            Memo::new(move |_| placements.read().iter().find(|it| it.0 == marked).map(|it| it.1));
        let look = move |click: MouseEvent| {
            let found = all_marked.get_untracked().into_iter().find(|it| it.0 == marked);
            if let Some((_, point)) = found.filter(|_| viewport.is_tap(&click)) {
                viewport.steer(Motion::Glide, |camera| camera.close_in(point));
            }
        };
        let (word, picture): (_, Signal<Picture>) = match marked {
            Marked::Start => ("start", Picture::Icon(pictures::HOME).into()),
            Marked::Goal => ("goal", Picture::Icon(pictures::GOAL).into()),
            Marked::Pursuer => ("pursuer", Picture::Icon(pictures::PURSUER).into()),
            Marked::Pawn(seat) => ("pawn", Memo::new(move |_| table.piece(Seat(seat))).into()),
        };
        let transform = move || {
            let (x, y) = placement.get()?.at;
            Some(format!("translate({x}px,{y}px)"))
        };
        view! {
            <div
                class="marker"
                class:pin=move || placement.get().is_some_and(|it| it.is_pin)
                data-marker=word
                style:transform=transform
                on:click=look
            >
                <i style:rotate=move || placement.get().map(|it| format!("{}deg", it.angle))></i>
                {move || view! { <Art of=picture.get() /> }}
            </div>
        }
    };
    let placed = Memo::new(move |_| placements.read().iter().map(|it| it.0).collect::<Vec<_>>());
    view! {
        <div class="markers" class:gliding=move || viewport.is_gliding() aria-hidden="true">
            <For each=move || placed.get() key=|marked| *marked children=marker />
        </div>
    }
}

fn place(
    camera: &Camera,
    corners: [Point; 2],
    all: &[(Marked, Point)],
    avoided: &[Point],
) -> Vec<(Marked, Placement)> {
    if camera.view().0 == 0.0 {
        return Vec::new();
    }
    let things: Vec<Point> = all.iter().map(|&(_, point)| camera.on_screen(point)).collect();
    let avoided: Vec<Point> = avoided.iter().map(|&point| camera.on_screen(point)).collect();
    let edges = edges::places(camera.view(), corners, &things, &avoided);
    let placement = |index: usize| {
        let (x, y) = things[index];
        let (at, angle) = match edges[index] {
            Some(edge) => (edge, (y - edge.1).atan2(x - edge.0).to_degrees()),
            None if camera.is_distant() && camera.shows(all[index].1, 0.0) => {
                let among = |some: &[Point]| some.iter().filter(|&&it| it == (x, y)).count() as f64;
                let rank = among(&things[..index]) - (among(&things) - 1.0) / 2.0;
                ((x + FAN * rank, y - 18.0), 90.0)
            }
            None => return None,
        };
        let (at, is_pin) = ((at.0 as i32, at.1 as i32), edges[index].is_none());
        Some((all[index].0, Placement { at, angle: angle as i32 / 5 * 5, is_pin }))
    };
    (0..all.len()).filter_map(placement).collect()
}
