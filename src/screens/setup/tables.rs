//! The pictured tables that setup starts from.

use leptos::prelude::*;

use crate::plan::{BoardPlan, Plan, Preset};
use crate::text::{phrase, t};
use crate::widgets::{IconShape, TokenShape, icon};

#[component]
pub fn Tables(plan: RwSignal<Plan>) -> impl IntoView {
    let presets = Preset::of(plan.read_untracked().kind);
    view! {
        <section class="tables" aria-label=t!("setup-tables")>
            {presets.iter().map(|&preset| view! { <TableCard plan preset /> }).collect_view()}
        </section>
    }
}

#[component]
fn TableCard(plan: RwSignal<Plan>, preset: Preset) -> impl IntoView {
    let occupants = preset.occupants(&plan.read_untracked());
    let people: Vec<bool> = occupants.iter().map(Option::is_none).collect();
    let name = match preset {
        Preset::Family => phrase!("table-family"),
        Preset::Quick => phrase!("table-quick"),
        Preset::Duel => phrase!("table-duel"),
        Preset::Full => phrase!("table-full"),
        Preset::Solo => phrase!("table-solo"),
    };
    let (title, bots) = (name.clone().worded(), people.iter().filter(|it| !**it).count());
    let detail = move || {
        let is_made = matches!(plan.read().board, BoardPlan::Layout(_));
        let part = if is_made && preset == Preset::Quick { "own-board" } else { "detail" };
        name.part(part).with("bots", bots).worded()
    };
    view! {
        <button
            aria-pressed=move || preset.matches(&plan.read()).to_string()
            on:click=move |_| preset.lay(&mut plan.write())
        >
            <TablePicture people />
            <b>{title}</b>
            " "
            <small>{detail}</small>
        </button>
    }
}

/// Tokens round a table, each bearing a face or a bot's head.
#[component]
fn TablePicture(people: Vec<bool>) -> impl IntoView {
    let (count, size) = (people.len(), if people.len() > 4 { 0.3 } else { 0.48 });
    let seat = move |(index, is_person): (usize, bool)| {
        let angle = 360 * index / count + if count == 2 { 90 } else { 0 };
        let emblem = Some(if is_person { icon!("person") } else { icon!("robot-antennas") });
        view! {
            <g transform=format!("rotate({angle}) translate(0 40) rotate(-{angle}) scale({size})")>
                <TokenShape token=index as u8 emblem />
            </g>
        }
    };
    view! {
        <svg viewBox="-60 -60 120 120" aria-hidden="true">
            <circle class="tabletop" r="34"></circle>
            <IconShape icon=icon!("rolling-dices") size=30 />
            {people.into_iter().enumerate().map(seat).collect_view()}
        </svg>
    }
}
