//! Stepping and scrubbing through a game, finished or not.

use crate::prelude::*;
use dungeon_engine::Speed;
use leptos::task::spawn_local;

use super::dice::Dice;
use super::screen::{Table, table_class};
use super::story::Passage;
use super::{Presenter, Scene, Stage, chart};
use crate::browser::clock;
use crate::catalogue::{Entry, Screen};
use crate::memory::saves;
use crate::route;
use crate::widgets::{Art, HomeLink, IconButton, name_screen};

/// How long each step stays while the replay plays itself, in milliseconds.
const STEP_TIME: u32 = 450;

/// What the replay's controls need to know of a game.
struct Reel {
    /// The number of the first step that can be shown.
    first: usize,
    length: usize,
    chart: String,
    game_address: String,
}

pub fn replay_screen<G: Presenter>(id: u64) -> Screen {
    let record = saves::open::<G>(id)?;
    let reel = Reel {
        first: record.step_count() - record.steps().len(),
        length: record.steps().len(),
        chart: chart::markup(&chart::sample(&record), record.party()),
        game_address: route::game_address(G::KIND, id),
    };
    let scene = Scene::new(&record, 0);
    scene.stage.speed.set(Speed::Fast);
    scene.run_meter();
    let (cursor, first) = (RwSignal::new(0), reel.first);
    let mut shown = 0;
    effect(move || {
        let count = cursor.get();
        // One step on adds to the log, so that a screen reader hears only what is new.
        if shown + 1 == count {
            for passage in Passage::of_history(&record, count - 1..count) {
                scene.stage.skim(&passage.beats);
                scene.show(&passage.after, first + count);
            }
        } else if shown != count {
            scene.cut_to(&record, count);
        }
        shown = count;
    });
    Ok(replay_view(
        scene.stage,
        Entry::of_game::<G>(),
        reel,
        cursor,
        G::board(scene),
        G::panel(scene),
    ))
}

fn replay_view(
    stage: Stage,
    entry: &'static Entry,
    Reel { first, length, chart, game_address }: Reel,
    cursor: RwSignal<usize>,
    board: AnyView,
    panel: AnyView,
) -> AnyView {
    name_screen("Replay");
    let is_playing = RwSignal::new(false);
    let seek = move |count: usize| {
        is_playing.set(false);
        cursor.set(count.min(length));
    };
    spawn_local(async move {
        while !is_playing.is_disposed() {
            if is_playing.get_untracked() {
                cursor.update(|count| *count = length.min(*count + 1));
                is_playing.set(cursor.get_untracked() < length);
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
        let (icon, label) = if is_playing.get() {
            (icon!("pause-button"), "Pause")
        } else {
            (icon!("play-button"), "Play")
        };
        view! { <Art of=icon />{label} }
    };
    let caption = move || {
        let gap = if first > 0 { " The steps before these are not on this device." } else { "" };
        format!("Step {} of {}.{gap}", first + cursor.get(), first + length)
    };
    view! {
        <main class=table_class(stage, entry) + " replay" data-speed="fast">
            <header class="bar">
                <HomeLink />
                <h1 tabindex="-1">"Replay"</h1>
                <a class="button" href=game_address>"Back to the game"</a>
            </header>
            <Table stage board panel>{()}</Table>
            <section class="controls" aria-label="Replay">
                <svg
                    class="chart"
                    role="img"
                    aria-label="Each player’s progress through the game"
                    viewBox=format!("-16 -16 {} {}", chart::WIDTH + 32, chart::HEIGHT + 32)
                >
                    <g inner_html=chart></g>
                    <path
                        class="cursor"
                        d=move || format!("M{} -16V999", cursor.get() * chart::WIDTH / length.max(1))
                    ></path>
                </svg>
                <input
                    type="range"
                    aria-label="Step"
                    min="0"
                    max=length.to_string()
                    prop:value=move || cursor.get().to_string()
                    on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
                />
                <div class="say"><Dice stage /><p>{caption}</p></div>
                <div class="transport">
                    <IconButton
                        icon=icon!("previous-button")
                        label="Step back"
                        press=move || seek(cursor.get_untracked().saturating_sub(1))
                    />
                    <button class="main-button primary" on:click=toggle>{toggle_face}</button>
                    <IconButton
                        icon=icon!("next-button")
                        label="Step forward"
                        press=move || seek(cursor.get_untracked() + 1)
                    />
                </div>
            </section>
        </main>
    }
}
