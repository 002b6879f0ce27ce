//! What is laid over the map: the round, and the card that is being faced or won, with its dice.

mod card;
mod scene;
mod verdict;

use dungeon_engine::crawl::{Crawl, Solo};
use leptos::prelude::*;

use super::cards::LosingRows;
use super::pictures;
use crate::memory::settings::BotPace;
use crate::play::ParFigure;
use crate::play::{Dice, Shown};
use crate::text::t;
use crate::widgets::Art;
use card::StagedCard;
use scene::{Act, Scene};

/// The clock turns red for this many of its last rounds.
const LATE_ROUNDS: u16 = 3;

#[component]
pub fn Round(shown: Shown<Crawl>) -> impl IntoView {
    let round = Memo::new(move |_| shown.position.read().round().max(1));
    let game = shown.game();
    let last = (game.house_rules().solo == Some(Solo::Clock)).then(|| game.last_round());
    let words = move || match last {
        Some(last) => t!("round-of", number = round.get(), last = last),
        None => t!("round", number = round.get()),
    };
    let is_late = move || last.is_some_and(|last| round.get() + LATE_ROUNDS > last);
    view! {
        <p class="round-tab" class:late=is_late>
            {last.map(|_| view! { <Art of=pictures::CLOCK /> })}
            {words}
            <ParFigure table=shown.table />
        </p>
    }
}

/// What is on the stage.
#[derive(Clone, Copy)]
pub struct Staging {
    scene: Memo<Option<Scene>>,
    /// A fight between bots is only watched: its card is smaller, and the map stays lit.
    is_watched: Memo<bool>,
    /// This is a phone whose players wait, so a tap on the map picks a next goal.
    is_picking: Memo<bool>,
    pub is_set: Memo<bool>,
    pub is_rolled_for: Memo<bool>,
}

impl Staging {
    pub fn new(shown: Shown<Crawl>) -> Self {
        let table = shown.table;
        let is_watched = Memo::new(move |_| {
            let position = shown.position.read();
            let (one, other) =
                position.duel().unwrap_or((position.acting_seat(), position.acting_seat()));
            !table.is_shared_screen && !table.is_person(one) && !table.is_person(other)
        });
        let is_picking = Memo::new(move |_| !table.is_own_turn() && table.hand.is_offered.get());
        let scene = Memo::new(move |_| {
            let (position, event) = (shown.position.get(), shown.event.get());
            // The shared screen has the fights of others, and a phone keeps its map clear.
            let people = table.hand.people.get();
            let is_in_duel = |(one, other)| people.contains(&one) || people.contains(&other);
            let is_left_to_screen = table.hand.is_on_screen.get() && is_picking.get();
            if is_left_to_screen && !position.duel().is_some_and(is_in_duel) {
                return None;
            }
            let is_hurried =
                is_watched.get() && table.pace_of(position.acting_seat()) != BotPace::Full;
            let (game, is_awaited) = (shown.game(), table.is_shared_screen && event.is_none());
            let scene = Scene::of(&game, &position, event);
            let scene = scene.or_else(|| Scene::engaged(&game, &position).filter(|_| is_awaited));
            scene.filter(|_| event.is_some() || !is_hurried)
        });
        let is_set = Memo::new(move |_| scene.read().is_some());
        let is_rolled_for = Memo::new(move |_| {
            scene.get().is_some_and(|it| !matches!(it.act, Act::Turned | Act::Taken))
        });
        Self { scene, is_watched, is_picking, is_set, is_rolled_for }
    }
}

#[component]
pub fn Stage(shown: Shown<Crawl>, staging: Staging) -> impl IntoView {
    let Staging { scene, is_watched, is_picking, is_set, is_rolled_for } = staging;
    let table = shown.table;
    let subject = Memo::new(move |_| scene.get().map(|it| (it.subject, it.level)));
    let card = move || {
        subject.get().map(|(subject, level)| view! { <StagedCard shown subject level scene /> })
    };
    view! {
        <div
            class="stage"
            class:set=move || !is_watched.get() && is_set.get()
            class:solid=is_picking
            class:aside=move || table.inspected.read().is_some()
        >
            <Show when=move || is_set.get()>
                <section class="encounter" class:watched=is_watched aria-label=t!("encounter")>
                    {card}
                    <Tray shown scene is_rolled_for />
                    <Risk scene is_watched />
                </section>
            </Show>
        </div>
    }
}

/// Who rolls, the dice, and what they must show or have shown.
#[component]
fn Tray(
    shown: Shown<Crawl>,
    scene: Memo<Option<Scene>>,
    is_rolled_for: Memo<bool>,
) -> impl IntoView {
    let table = shown.table;
    let seat = Memo::new(move |_| scene.get().map(|it| it.seat));
    let roller = move || {
        let seat = seat.get()?;
        Some(untrack(|| view! { <Art of=table.piece(seat) /><bdi>{table.name(seat)}</bdi> }))
    };
    let small_print =
        move || verdict::small_print(&shown.game(), &shown.position.read_untracked(), scene.get()?);
    view! {
        <div class="throw">
            <p class="roller">{roller}</p>
            <div
                class="dice-tray"
                hidden=move || !is_rolled_for.get()
                class:awaited=move || scene.get().is_some_and(|it| !it.has_dice)
            >
                <Dice table is_elsewhere=Signal::derive(move || !is_rolled_for.get()) />
            </div>
            <b>{move || verdict::headline(scene.get()?)}</b> " "
            <small>{small_print}</small>
        </div>
    }
}

/// The losing table. A bot's is shown only when it is rolled on.
#[component]
fn Risk(scene: Memo<Option<Scene>>, is_watched: Memo<bool>) -> impl IntoView {
    let risk = Memo::new(move |_| {
        let Scene { act, risk, .. } = scene.get()?;
        let (is_due, rolled) = match act {
            Act::Losing => (true, None),
            Act::Lost(loss) => (true, Some(loss.row)),
            _ => (false, None),
        };
        risk.filter(|_| is_due || !is_watched.get()).map(|table| (table, is_due, rolled))
    });
    move || {
        let (table, is_due, rolled) = risk.get()?;
        let title = if is_due { t!("encounter-losing") } else { t!("encounter-at-risk") };
        let risk = view! {
            <div class="risk parchment" class:due=is_due>
                <h2>{title}</h2>
                <LosingRows table rolled />
            </div>
        };
        Some(risk.into_any())
    }
}
