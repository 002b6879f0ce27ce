//! The chart of each seat's chance of winning, with the moments marked and a cursor to read it by.

use dungeon_engine::Party;
use dungeon_engine::review::ChartPoint;
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::bands::{WIDTH, across, bands};
use super::story::Story;
use crate::browser::address_bar;
use crate::route::{Bookmark, Kind, Route};
use crate::text::{self, list, percent, t};
use crate::widgets::{Art, Picture, TokenShape, icon};

const HEIGHT: f32 = 280.0;
/// The room for tokens on the left, and for the moments' numbers on top.
const MARGIN: f32 = 44.0;
/// The width of a moment's number.
const BADGE: f32 = 36.0;

/// Places for the moments' numbers, each as near to its own as the others allow.
fn spread(mut places: Vec<f32>) -> Vec<f32> {
    for index in 1..places.len() {
        places[index] = places[index].max(places[index - 1] + BADGE);
    }
    let mut limit = WIDTH - BADGE / 2.0;
    for place in places.iter_mut().rev() {
        *place = place.min(limit);
        limit = *place - BADGE;
    }
    places
}

fn marks(chart: &[ChartPoint], stories: Vec<Story>) -> impl IntoView + use<> {
    let places: Vec<_> = stories.iter().map(|story| across(chart, story.shown_at)).collect();
    let placed = places.clone().into_iter().zip(spread(places));
    let marks = (1u32..).zip(stories).zip(placed).map(|((number, story), (x, badge))| {
        view! {
            <g class=story.class() on:click=move |_| address_bar::go(&story.replay)>
                <path class="mark" d=format!("M{badge} -24L{x} 0V{HEIGHT}")></path>
                <circle cx=badge.to_string() cy="-25" r="16"></circle>
                <text x=badge.to_string() y="-17">{number.to_string()}</text>
            </g>
        }
    });
    marks.collect_view()
}

fn tokens(party: &Party) -> impl IntoView + use<> {
    let row = HEIGHT / party.players.len() as f32;
    let tokens = party.players.iter().enumerate().map(|(seat, player)| {
        let (size, y) = (row.min(36.0) / 80.0, row * (seat as f32 + 0.5));
        view! {
            <g transform=format!("matrix({size} 0 0 {size} -22 {y})")>
                <TokenShape token=player.token emblem=None />
            </g>
        }
    });
    tokens.collect_view()
}

#[component]
pub fn Chances(
    party: Party,
    chart: Vec<ChartPoint>,
    stories: Vec<Story>,
    kind: Kind,
    id: u64,
) -> impl IntoView {
    let drawing =
        view! { {bands(&party, &chart, HEIGHT)} {tokens(&party)} {marks(&chart, stories)} };
    let (last, chart) = (chart.len() - 1, StoredValue::new(chart));
    let place = RwSignal::new(0);
    let point = Memo::new(move |_| chart.read_value()[place.get().min(last)].clone());
    let replay =
        move || Route::Replay(kind, id, Bookmark { step: Some(point.read().steps), moment: None });
    let aim = move |pointer: &MouseEvent| {
        let plot = event_target::<web_sys::Element>(pointer).get_bounding_client_rect();
        let x = WIDTH * ((f64::from(pointer.client_x()) - plot.left()) / plot.width()) as f32;
        let chart = chart.read_value();
        let gap = |&place: &usize| (across(&chart, chart[place].steps) - x).abs().to_bits();
        place.set((0..=last).min_by_key(gap).unwrap_or(0));
    };
    let cursor = move || format!("M{} 0V{HEIGHT}", across(&chart.read_value(), point.read().steps));
    let view_box =
        format!("-{MARGIN} -{MARGIN} {} {}", WIDTH + MARGIN + 2.0, HEIGHT + MARGIN + 2.0);
    view! {
        <section class="parchment chances">
            <h2>{t!("review-chances")}</h2>
            <svg role="img" aria-label=t!("review-chart") viewBox=view_box>
                {drawing}
                <path class="cursor" d=cursor></path>
                <rect
                    width=WIDTH.to_string()
                    height=HEIGHT.to_string()
                    on:pointermove=move |pointer: PointerEvent| aim(&pointer)
                    on:click=move |click| {
                        aim(&click);
                        address_bar::go(&replay());
                    }
                ></rect>
            </svg>
            <Reading party point place last />
            <div class="foot">
                <small>{t!("review-chart-help")}</small>
                <a class="button" href=move || replay().to_string()>
                    <Art of=icon!("film-strip") />{t!("review-see")}
                </a>
            </div>
        </section>
    }
}

/// The chances at one of the chart's points, under a slider that picks it.
#[component]
fn Reading(
    party: Party,
    point: Memo<ChartPoint>,
    place: RwSignal<usize>,
    last: usize,
) -> impl IntoView {
    let chance = move |seat: usize| percent(point.read().chances[seat]);
    let names: Vec<_> = party.players.iter().map(|player| text::name(&player.name)).collect();
    let spoken = move || {
        let said = |(seat, name): (usize, &String)| {
            t!("review-reading", name = name.as_str(), chance = chance(seat))
        };
        list(&names.iter().enumerate().map(said).collect::<Vec<_>>())
    };
    let entries = party.players.into_iter().enumerate().map(|(seat, player)| {
        view! {
            <li>
                <Art of=Picture::Token(player.token, None) />
                <bdi>{text::name(&player.name)}</bdi>
                <b>{move || chance(seat)}</b>
            </li>
        }
    });
    view! {
        <input
            type="range"
            aria-label=t!("review-slider")
            aria-valuetext=spoken
            min="0"
            max=last.to_string()
            prop:value=move || place.get().to_string()
            on:input=move |event| place.set(event_target_value(&event).parse().unwrap_or(0))
        />
        <ul class="reading">{entries.collect_view()}</ul>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_that_would_overlap_make_room_within_the_chart() {
        assert_eq!(spread(vec![100.0, 110.0, 300.0]), [100.0, 136.0, 300.0]);
        assert_eq!(spread(vec![590.0, 600.0]), [546.0, 582.0]);
    }
}
