//! Each player's panel.

use dungeon_engine::Seat;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::clock;
use crate::play::standing::{Chip, Gear};
use crate::play::table::Table;
use crate::text::{percent, t};
use crate::widgets::{Art, icon};

#[component]
pub fn Players(table: Table) -> impl IntoView {
    // A crowded table scrolls, so the panel in play is brought to its middle.
    let strip = NodeRef::<html::Ul>::new();
    Effect::new(move || {
        let (index, seats) = (i32::from(table.turn.get().0), table.seats().len() as i32);
        let Some(strip) = strip.get() else { return };
        spawn_local(async move {
            // Measuring is cheap once the page has been laid out.
            clock::painted().await;
            let offset = |all, seen| ((2 * index + 1) * all / seats - seen) / 2;
            strip.set_scroll_left(offset(strip.scroll_width(), strip.client_width()));
            strip.set_scroll_top(offset(strip.scroll_height(), strip.client_height()));
        });
    });
    let chances = Memo::new(move |_| {
        let is_on = table.settings.meter.signal().get();
        if is_on { table.still.get().position.win_chances() } else { Default::default() }
    });
    view! {
        <ul class="players" class:crowd={move || table.seats().len() > 4} aria-label=t!("players") node_ref=strip>
            <For each=move || table.seats() key=|seat| seat.0 let:seat>
                <PlayerPanel table seat chances />
            </For>
        </ul>
    }
}

#[component]
fn PlayerPanel(table: Table, seat: Seat, chances: Memo<Vec<f32>>) -> impl IntoView {
    let Table { standings, turn, .. } = table;
    let standing =
        Memo::new(move |_| standings.read().get(seat.index()).cloned().unwrap_or_default());
    let token = Memo::new(move |_| table.piece(seat));
    let role = Memo::new(move |_| table.role(seat));
    let scores = Memo::new(move |_| standing.with(|it| (it.score.clone(), it.short_score.clone())));
    let kit = Memo::new(move |_| standing.read().kit.clone());
    let kit = move || {
        let held = kit.get().into_iter().filter(|gear| !matches!(gear.supply, Some((_, 0))));
        held.map(|gear| view! { <GearCard gear /> }).collect_view()
    };
    let leads = Memo::new(move |_| {
        let leaders = standings.read().iter().filter(|it| it.place == 1).count();
        leaders == 1 && standing.read().place == 1 && standing.read().progress > 0
    });
    let crown = move || {
        let chip = Chip { icon: icon!("crown"), count: None, meaning: t!("player-leads") };
        view! { <Badge chip /> }
    };
    let chips = Memo::new(move |_| standing.read().chips.clone());
    let chips = move || chips.get().into_iter().map(|chip| view! { <Badge chip /> }).collect_view();
    let chance = move || {
        let chance = percent(*chances.read().get(seat.index())?);
        Some(view! { <span class="chance">{t!("player-chance", chance = chance)}</span> })
    };
    view! {
        <li>
            <button
                class="player"
                data-player=seat.0.to_string()
                aria-current=move || (turn.get() == seat).then_some("true")
                on:click=move |_| table.inspect(seat)
            >
                {move || view! { <Art of=token.get() /> }}
                <span class="who"><bdi>{move || table.name(seat)}</bdi> " " <small>{role}</small></span>
                <span class="means">
                    <span class="score">{move || scores.get().0.worded()}</span>
                    <span class="short-score" aria-hidden="true">{move || scores.get().1.worded()}</span>
                    <span class="kit">{kit}</span>
                </span>
                <span class="crown">{move || leads.get().then(crown)}</span>
                <span class="badges">{chips}</span>
                <ProgressBar progress=Signal::derive(move || standing.read().progress) />
                {chance}
            </button>
        </li>
    }
}

/// How near a seat is to its goal, in thousandths. The words beside it must say the same.
#[component]
pub fn ProgressBar(#[prop(into)] progress: Signal<u32>) -> impl IntoView {
    let width = move || format!("scaleX({}%)", progress.get().min(1000) / 10);
    view! {
        <span class="track" class:full={move || progress.get() >= 1000}>
            <span style:transform=width></span>
        </span>
    }
}

/// The picture of something in a seat's kit, with its number if it has one.
#[component]
pub fn GearCard(gear: Gear) -> impl IntoView {
    let Gear { icon, name, supply, bonus } = gear;
    let (name, bonus) = (name.worded(), (bonus > 0).then(|| format!("+{bonus}")));
    view! {
        <span class=format!("gear {}", supply.map_or("magic", |it| it.0)) role="img" aria-label=name.clone() title=name>
            <Art of=icon />
            <b>{supply.map(|it| it.1.to_string()).or(bonus)}</b>
        </span>
    }
}

#[component]
pub fn Badge(chip: Chip) -> impl IntoView {
    view! {
        <span class="chip" role="img" aria-label=chip.meaning.clone() title=chip.meaning>
            <Art of=chip.icon />
            {chip.count.map(|count| count.to_string())}
        </span>
    }
}
