//! The marks of the choice in hand.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Step};
use dungeon_engine::sort_by_key;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::stamp::{Plaque, Stamp, Stamps};
use crate::crawl::panel::OpenFold;
use crate::crawl::{pictures, travel};
use crate::play::{Action, Shown};

#[component]
pub fn Marks(
    shown: Shown<Crawl>,
    fold: OpenFold,
    #[prop(into)] try_door: Callback<(Space, MouseEvent)>,
) -> impl IntoView {
    let table = shown.table;
    let reach = Memo::new(move |_| targets(shown, &|step| matches!(step, Step::Go(_))));
    let aims = Memo::new(move |_| {
        let list = fold.get();
        let is_aimed = |step| list.is_some_and(|list| list.holds(step));
        targets(shown, &|step| matches!(step, Step::Slide(_)) || is_aimed(step))
    });
    let next = Memo::new(move |_| target(table.question.read().main.as_ref().map(|it| it.action)));
    let hinted = Memo::new(move |_| target(table.hinted.get()));
    let pressed = Memo::new(move |_| target(table.pressed.get()));
    view! {
        <g class="marks">
            <Reach shown reach />
            <Doorways shown reach />
            <Keyholes shown try_door />
            <Rings shown class="aim" spaces=aims />
            <Rings shown class="next" spaces=next />
            <Rings shown class="hinted" spaces=hinted />
            <Rings shown class="pressed" spaces=pressed />
        </g>
    }
}

fn targets(shown: Shown<Crawl>, is_wanted: &dyn Fn(Step) -> bool) -> Vec<Space> {
    let choices = shown.choices.read();
    choices.iter().copied().filter(|&step| is_wanted(step)).filter_map(travel::target).collect()
}

fn target(action: Option<Action>) -> Vec<Space> {
    match action {
        Some(Action::Crawl(step)) => travel::target(step).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn outlines(shown: Shown<Crawl>, spaces: &[Space]) -> String {
    let game = shown.game();
    spaces.iter().map(|&space| art::outline(game.map(), space)).collect()
}

/// Shade on all that is out of reach, and an outline and a dot on each space that is not.
#[component]
fn Reach(shown: Shown<Crawl>, reach: Memo<Vec<Space>>) -> impl IntoView {
    move || {
        let reach = Some(reach.get()).filter(|reach| !reach.is_empty())?;
        let (game, position) = (shown.game(), shown.position.get());
        let here = art::outline(game.map(), position.player(position.acting_seat()).at());
        let centres = reach.iter().map(|&space| art::centre(game.map(), space));
        let dots: String = centres.map(|(x, y)| format!("M{x} {}l7 7-7 7-7-7z", y - 7)).collect();
        let lit = outlines(shown, &reach);
        let shade = format!("M0 0H9999V9999H0z{lit}{here}");
        Some(view! {
            <path class="lit" d=lit></path>
            <path class="shade" d=shade></path>
            <path class="dots" d=dots></path>
        })
    }
}

/// Where to stop short of each lair in reach, with a picture of what can be done from there.
#[component]
fn Doorways(shown: Shown<Crawl>, reach: Memo<Vec<Space>>) -> impl IntoView {
    let stamps = Memo::new(move |_| {
        let (game, position) = (shown.game(), shown.position.get());
        let weapon = travel::ranged(position.player(position.acting_seat()));
        let icon = weapon.map_or(pictures::MEDALLION, pictures::weapon);
        let mut doorways: Vec<_> = reach
            .read()
            .iter()
            .filter_map(|&lair| travel::doorway(&game, &position, lair))
            .collect();
        sort_by_key(&mut doorways, |&space| space);
        doorways.dedup();
        let stamp = |it| Stamp { at: art::centre(game.map(), it), plaque: Plaque::Doorway, icon };
        doorways.into_iter().map(stamp).collect()
    });
    view! { <Stamps stamps /> }
}

/// A ring to press on each secret door that may be tried.
#[component]
fn Keyholes(shown: Shown<Crawl>, try_door: Callback<(Space, MouseEvent)>) -> impl IntoView {
    let keyhole = move |to: Space| {
        let (game, position) = (shown.game(), shown.position.get());
        let here = position.player(position.acting_seat()).at();
        let door = game.ways(here).find(|way| way.0 == to)?.1?;
        let (x, y) = art::secret_door_centre(game.map(), door);
        let press = move |click| try_door.run((to, click));
        Some(view! { <circle cx=x.to_string() cy=y.to_string() r="21" on:click=press></circle> })
    };
    move || {
        let beyond = targets(shown, &|step| matches!(step, Step::Door(_)));
        beyond.into_iter().filter_map(keyhole).collect_view()
    }
}

#[component]
fn Rings(shown: Shown<Crawl>, class: &'static str, spaces: Memo<Vec<Space>>) -> impl IntoView {
    move || {
        let outlines = outlines(shown, &spaces.read());
        (!outlines.is_empty()).then(|| view! { <path class=class d=outlines></path> })
    }
}
