//! Stepping and scrubbing through a game, finished or not.

use dungeon_engine::Actor;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::chart::Chart;
use super::dice::Dice;
use super::frame::{Frame, game_views, table_class};
use crate::browser::clock;
use crate::play::Change;
use crate::play::any_game::{AnyGame, Facts, with_record};
use crate::play::driver::Driver;
use crate::play::narration::progress;
use crate::play::practice::{self, PlayFromHere};
use crate::play::review::{Inquiry, MomentTour, Visit};
use crate::play::table::Table;
use crate::route::Route;
use crate::text::t;
use crate::widgets::{Art, HomeLink, IconButton, icon, name_screen};

/// How long each step stays while the replay plays itself, in milliseconds.
const STEP_TIME: u32 = 450;

#[component]
pub fn ReplayScreen(
    game: Box<dyn AnyGame>,
    /// How many of the known steps to open after, if it is reached from a review.
    step: Option<usize>,
    /// Which of the review's moments to show at that step, from 1.
    moment: Option<usize>,
) -> impl IntoView {
    let Facts { known: length, steps, actor, .. } = game.facts();
    let (first, is_over) = (steps - length, actor == Actor::Nobody);
    let series = with_record!(game, |record| progress(record));
    let cursor = RwSignal::new(step.unwrap_or(0).min(length));
    let from_review = is_over && step.is_some() && length > 0;
    let visit = from_review.then(|| Visit::begin(Inquiry::open(&*game), cursor, moment));
    let (fixture, driver) =
        (game.fixture(), StoredValue::new(Driver::new(game, cursor.get_untracked())));
    let showing = move |_: Option<&_>| {
        let (count, spotlight) = (cursor.get(), visit.and_then(Visit::spotlight));
        driver.write_value().replay(count, spotlight)
    };
    let table = Table::new(fixture, None, Memo::new_with_compare(showing, |_, _| true).into());
    if let Some(visit) = visit {
        Effect::new(move || table.note.change_to(visit.note()));
    }
    let views = game_views(table);
    let board_has_dice = views.has_dice;
    name_screen(&t!("replay"));
    let is_playing = RwSignal::new(false);
    let seek = move |count: usize| {
        is_playing.set(false);
        cursor.set(count.min(length));
    };
    spawn_local(async move {
        while let Some(goes_on) = is_playing.try_get_untracked() {
            if goes_on {
                cursor.update(|count| *count = length.min(*count + 1));
                is_playing.change_to(cursor.get_untracked() < length);
            }
            clock::sleep(STEP_TIME).await;
        }
    });
    let toggle = move |_| {
        if cursor.get_untracked() == length {
            cursor.set(0);
        }
        is_playing.update(|playing| *playing = !*playing);
    };
    let toggle_face = move || {
        let (icon, label) = match is_playing.get() {
            true => (icon!("pause-button"), t!("replay-pause")),
            false => (icon!("play-button"), t!("replay-play")),
        };
        view! { <Art of=icon />{label} }
    };
    let caption = move || {
        t!("replay-step", step = first + cursor.get(), steps = first + length, gap = first > 0)
    };
    let (back, back_label) = match visit.is_some() {
        true => (Route::Review(table.kind, table.id.get_untracked()), t!("review-back")),
        false => (Route::Play(table.kind, table.id.get_untracked()), t!("replay-leave")),
    };
    let practise = move || {
        let press = move || practice::begin(&*driver.read_value().game, cursor.get_untracked());
        (is_over && cursor.get() < length).then(|| view! { <PlayFromHere press /> })
    };
    let share = Signal::derive(move || cursor.get() as f32 / length.max(1) as f32);
    let chart = match visit {
        Some(visit) => view! { <MomentTour visit seek /> }.into_any(),
        None => view! { <Chart series cursor=share /> }.into_any(),
    };
    view! {
        <main class=move || table_class(table) + " replay" data-speed="fast">
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">{t!("replay")}</h1>
                <a class="button" href=back.to_string()>{back_label}</a>
            </header>
            <Frame table views help=RwSignal::new(false) />
            <section class="controls" aria-label=t!("replay")>
                {chart}
                <input
                    type="range"
                    aria-label=t!("replay-slider")
                    min="0"
                    max=length.to_string()
                    prop:value=move || cursor.get().to_string()
                    on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
                />
                <div class="say"><Dice table is_elsewhere=board_has_dice /><p>{caption}</p>{practise}</div>
                <div class="transport">
                    <IconButton
                        icon=icon!("previous-button")
                        label=t!("replay-back")
                        press=move || seek(cursor.get_untracked().saturating_sub(1))
                    />
                    <button class="main-button primary" on:click=toggle>{toggle_face}</button>
                    <IconButton
                        icon=icon!("next-button")
                        label=t!("replay-forward")
                        press=move || seek(cursor.get_untracked() + 1)
                    />
                </div>
            </section>
        </main>
    }
}
