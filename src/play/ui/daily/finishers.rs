//! A day's table: everyone here who has finished it, the friends whose links were opened, and par.

use dungeon_engine::daily::{Daily, Score, Scorecard, Square};
use dungeon_engine::{TOKENS, sort_by_key};
use leptos::ev;
use leptos::prelude::*;

use super::words::score_words;
use crate::browser::on_window;
use crate::memory::scorecards::{Finisher, Results};
use crate::play::presenter::{Footprints, Presenter};
use crate::route::{Kind, with_game};
use crate::text::{self, t};
use crate::widgets::{Art, Picture, icon};

/// More routes than this at once are a tangle, so the rest wait to be asked for.
const ROUTES_AT_FIRST: usize = 4;

/// `own` is the game that has just been played, which is listed first among equals even if it does
/// not count.
#[component]
pub fn Finishers(
    kind: Kind,
    daily: Daily,
    own: Option<Scorecard>,
    par: Signal<Option<Score>>,
) -> impl IntoView {
    // A friend's link opens in another tab.
    let stored = Trigger::new();
    on_window(ev::storage, move |_| stored.notify());
    let own_game = own.as_ref().map(|card| card.game);
    let finishers = Memo::new(move |_| {
        stored.track();
        let mut all = Results::stored(kind).finishers(daily);
        if all.iter().all(|it| Some(it.game) != own_game) {
            all.extend(own.clone().map(|card| Finisher::of(card, true)));
        }
        sort_by_key(&mut all, |it| Some(it.game) != own_game);
        all
    });
    move || {
        let (mut rows, mut routes) = (Vec::new(), Vec::new());
        for (index, finisher) in finishers.get().into_iter().enumerate() {
            let waypoints =
                finisher.card.as_ref().map(|it| it.waypoints.clone()).unwrap_or_default();
            let is_shown = RwSignal::new(index < ROUTES_AT_FIRST);
            let route = Footprints { token: index as u8 % TOKENS, waypoints, is_shown };
            let (rank, is_own) = (finisher.score.rank(), Some(finisher.game) == own_game);
            rows.push((
                rank,
                view! { <Row daily finisher is_own route=route.clone() /> }.into_any(),
            ));
            routes.extend((!route.waypoints.is_empty()).then_some(route));
        }
        let has_friends = finishers.read().iter().any(|it| !it.is_here);
        rows.extend(par.get().map(|par| {
            let row = view! {
                <li class="par">
                    <div>
                        <Art of=icon!("lantern-flame") />
                        <span class="who"><b>{t!("daily-par")}</b> <small>{t!("daily-par.detail")}</small></span>
                        <span class="score">{score_words(daily, par)}</span>
                    </div>
                </li>
            };
            (par.rank(), row.into_any())
        }));
        sort_by_key(&mut rows, |row| row.0);
        let map = (!routes.is_empty()).then(|| with_game!(kind, G => G::footprints(daily, routes)));
        view! {
            <ol class="finishers" aria-label=t!("daily-table")>
                {rows.into_iter().map(|row| row.1).collect_view()}
            </ol>
            {map}
            {(!has_friends).then(|| view! { <p><small>{t!("daily-table.empty")}</small></p> })}
        }
    }
}

#[component]
fn Row(daily: Daily, finisher: Finisher, is_own: bool, route: Footprints) -> impl IntoView {
    let Finisher { name, score, card, .. } = finisher;
    let remarks = card.map(|card| {
        let hints = (card.hints > 0).then(|| t!("hints-taken", count = card.hints));
        let late = card.is_late.then(|| t!("daily-late-result"));
        view! {
            <Squares row=card.squares />
            " " {hints} " " {late}
        }
    });
    let line = view! {
        <Art of=Picture::Token(route.token, None) />
        <span class="who">
            <span><bdi>{text::name(&name)}</bdi> " " {is_own.then(|| t!("daily-you"))}</span>
            <small>{remarks}</small>
        </span>
        <span class="score">{score_words(daily, score)}</span>
    }
    .into_any();
    let line = match route.waypoints.is_empty() {
        true => view! { <div>{line}</div> }.into_any(),
        false => view! {
            <label>
                {line}
                <span class="spoken">{t!("daily-route-shown")}</span>
                <input type="checkbox" bind:checked=route.is_shown />
            </label>
        }
        .into_any(),
    };
    view! { <li class:own=is_own data-finisher="">{line}</li> }
}

/// The shape of a game. Its squares differ in height too, so that they part without colour.
#[component]
pub fn Squares(row: [Square; 10]) -> impl IntoView {
    let colour = |square| match square {
        Square::Green => "green",
        Square::Yellow => "yellow",
        Square::Red => "red",
    };
    view! { <span class="squares" aria-hidden="true">{row.map(|it| view! { <i class=colour(it)></i> })}</span> }
}
