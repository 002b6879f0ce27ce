//! The last screen: the winner's haul or the defeat, the race to the finish, the places and any score.

use std::sync::Arc;

use dungeon_engine::{Occasion, Seat, sort_by_key};
use leptos::prelude::*;

use super::awards::Awards;
use super::chart::Chart;
use super::daily::DailyResult;
use super::outlook::Outlook;
use super::series::Champion;
use super::solo_result::SoloResult;
use crate::play::ending::Aftermath;
use crate::play::narration::Progress;
use crate::play::standing::{Chip, Standing};
use crate::play::table::Table;
use crate::route::{Bookmark, Route};
use crate::text::{list, ordinal, t};
use crate::widgets::{Art, LinkButton, icon};

/// Who has won, or why nobody has, in a sentence.
pub fn verdict(table: Table) -> String {
    let Some(ending) = table.ending.get() else { return String::new() };
    if let Some(defeat) = &ending.spoils.defeat {
        return defeat.text.clone().worded();
    } else if is_practice(table, &ending) {
        return t!("verdict-practice");
    }
    let winners = ranking(table).into_iter().filter(|(_, standing)| standing.place == 1);
    let names: Vec<String> = winners.map(|(seat, _)| table.name(seat)).collect();
    t!("verdict", names = list(&names), count = names.len())
}

/// Whether a lone player had nothing to lose.
fn is_practice(table: Table, ending: &Aftermath) -> bool {
    table.seats().len() == 1
        && ending.spoils.challenge.is_none()
        && table.occasion() != Occasion::Lesson
}

/// The chart's lines from the last place to the first, since each is drawn over those before it.
pub fn winner_on_top(table: Table, progress: &[Progress]) -> Vec<Progress> {
    let seats = ranking(table).into_iter().rev();
    seats.filter_map(|(seat, _)| progress.get(seat.index()).cloned()).collect()
}

fn ranking(table: Table) -> Vec<(Seat, Standing)> {
    let mut ranked: Vec<_> = table.seats().into_iter().zip(table.standings.get()).collect();
    sort_by_key(&mut ranked, |(_, standing)| standing.place);
    ranked
}

#[component]
pub fn LastScreen(table: Table, ending: Arc<Aftermath>) -> impl IntoView {
    let ranked = ranking(table);
    let winner = ranked.first().map(|&(seat, _)| view! { <Art of=table.piece(seat) /> });
    let (defeat, is_practice) = (ending.spoils.defeat.clone(), is_practice(table, &ending));
    let is_lost = defeat.is_some();
    let has_champion = table.series.get().is_some_and(|series| series.champion().is_some());
    let heading = match defeat {
        _ if has_champion => ().into_any(),
        Some(defeat) => view! {
            <div class="downfall"><Art of=defeat.picture /></div>
            <h2>{defeat.title.worded()}</h2>
            <p class="cause">{defeat.text.worded()}</p>
        }
        .into_any(),
        None => view! {
            <div class="laurels">{(!is_practice).then(|| view! { <Art of=icon!("laurels") /> })}{winner}</div>
            <h2>{verdict(table)}</h2>
            {is_practice.then(|| view! { <p class="cause">{t!("verdict-practice.detail")}</p> })}
        }
        .into_any(),
    };
    let daily = match (ending.scorecard.clone(), ending.hints) {
        (Some(card), _) => view! { <DailyResult table card /> }.into_any(),
        (_, Some(count)) => view! { <p>{t!("hints-taken", count = count)}</p> }.into_any(),
        _ => ().into_any(),
    };
    let award =
        |&(seat, _): &(Seat, _)| Some((seat, ending.spoils.awards.get(seat.index())?.clone()));
    let awards = ranked.iter().filter_map(award).collect();
    let places = ranked
        .into_iter()
        .map(|(seat, standing)| view! { <Place table ending=ending.clone() seat standing /> });
    let (places, scored) = (places.collect_view(), (ending.scored)());
    let (prizes, series) =
        (ending.spoils.haul.clone(), winner_on_top(table, &ending.figures.progress));
    let is_partial = ending.figures.is_partial;
    let fame = (table.occasion() != Occasion::Lesson && !is_lost && !is_practice).then(|| {
        view! { <LinkButton to=Route::Fame icon=icon!("trophy-cup") label=t!("fame") /> }
    });
    let review = Route::Review(table.kind, table.id.get());
    let replay = Route::Replay(table.kind, table.id.get(), Bookmark::default());
    view! {
        <section class="ending" class:lost=is_lost aria-label=t!("ending")>
            <div class="scene" tabindex="0">
                {heading}
                <Champion table />
                <Outlook table />
                {scored.map(|scored| view! { <SoloResult scored /> })}
                <Haul prizes />
                {daily}
                <Awards table awards />
                <Chart series />
                <div class="parchment">
                    <ol class="places">{places}</ol>
                    {is_partial.then(|| view! { <p><small>{t!("ending-partial")}</small></p> })}
                </div>
            </div>
            <p class="buttons">
                <LinkButton to=review icon=icon!("crystal-ball") label=t!("review") />
                <LinkButton to=replay icon=icon!("film-strip") label=t!("replay") />
                {fame}
                <LinkButton to=Route::Home icon=icon!("dungeon-gate") label=t!("home") />
            </p>
        </section>
    }
}

#[component]
pub fn Haul(prizes: Vec<Chip>) -> impl IntoView {
    let prize = |Chip { icon, count, meaning }| {
        view! {
            <li title=meaning.clone()>
                <Art of=icon />
                <span class="spoken">{meaning.clone()}</span>
                <span aria-hidden="true">{count.map(|gold| t!("number", number = gold))}</span>
            </li>
        }
    };
    let prizes = (!prizes.is_empty()).then_some(prizes)?.into_iter().map(prize);
    Some(view! { <ul class="haul" aria-label=t!("ending-haul")>{prizes.collect_view()}</ul> })
}

#[component]
fn Place(table: Table, ending: Arc<Aftermath>, seat: Seat, standing: Standing) -> impl IntoView {
    let figure = |(name, count): (&'static str, u32)| {
        view! { <span class="chip">{t!(name)} " " <b>{t!("number", number = count)}</b></span> }
    };
    let figures = ending.figures.of_seat(seat).map(figure).collect_view();
    view! {
        <li>
            <b class="place">{(table.seats().len() > 1).then(|| ordinal(standing.place))}</b>
            <Art of=table.piece(seat) />
            <span class="who"><bdi>{table.name(seat)}</bdi> " " <small>{standing.score.clone().worded()}</small></span>
            <span class="chips">{figures}</span>
        </li>
    }
}
