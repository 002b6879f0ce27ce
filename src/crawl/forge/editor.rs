//! The controls for everything about a class that can be changed.

use std::ops::RangeInclusive;

use dungeon_engine::crawl::{self, Ability, Class, Column, MadeClass, Readings, Supply, Trap};
use leptos::prelude::*;

use super::bench::ClassBench;
use crate::crawl::pictures;
use crate::crawl::text::rules::Rule;
use crate::crawl::text::{classes, names};
use crate::text::t;
use crate::widgets::{Art, Choice, Icon};

/// These belong with the supplies, and mean nothing without any.
const OF_SUPPLIES: [Ability; 2] = [Ability::RollsLimit, Ability::RestsAnywhere];

#[component]
pub fn Bases(bench: RwSignal<ClassBench>) -> impl IntoView {
    let tile = move |base: Class| {
        view! {
            <Tile
                icon=pictures::class(base)
                name=names::class(base).worded()
                is_on=Signal::derive(move || bench.read().work().base == base)
                press=move || bench.write().start_from(base)
            />
        }
    };
    view! {
        <section class="parchment">
            <h2>{t!("forge-base")}</h2>
            <div class="tiles bases">{Class::ALL.into_iter().map(tile).collect_view()}</div>
        </section>
    }
}

#[component]
pub fn Identity(bench: RwSignal<ClassBench>) -> impl IntoView {
    // A name is tidied as it is stored, so the field keeps what was typed until another class comes.
    let typed = RwSignal::new(String::new());
    let name = Memo::new(move |_| bench.read().work().name.clone());
    Effect::new(move || {
        let mut as_typed = MadeClass::from(Class::default());
        as_typed.rename(&typed.read_untracked());
        if as_typed.name != name.get() {
            typed.set(name.get());
        }
    });
    let rename = move |event| {
        typed.set(event_target_value(&event));
        bench.write().rename(&typed.read_untracked());
    };
    let emblem = move |emblem: Option<u8>| {
        let picture = Memo::new(move |_| match emblem {
            Some(number) => pictures::MADE_EMBLEMS[usize::from(number)],
            None => pictures::class(bench.read().work().base),
        });
        let label = emblem.map_or(t!("forge-emblem.base"), |it| t!(format!("emblem-{it}")));
        view! {
            <button
                aria-label=label.clone()
                title=label
                aria-pressed=move || (bench.read().work().emblem == emblem).to_string()
                on:click=move |_| bench.write().choose_emblem(emblem)
            >
                {move || view! { <Art of=picture.get() /> }}
            </button>
        }
    };
    let emblems = [None].into_iter().chain((0..crawl::EMBLEMS).map(Some));
    view! {
        <section class="parchment">
            <h2>{t!("forge-identity")}</h2>
            <input
                type="text"
                aria-label=t!("forge-name")
                placeholder=t!("forge-name")
                autocomplete="off"
                prop:value=typed
                on:input=rename
                on:change=move |_| typed.set(name.get())
            />
            <div class="tiles emblems" role="group" aria-label=t!("forge-emblem")>
                {emblems.map(emblem).collect_view()}
            </div>
        </section>
    }
}

#[component]
pub fn Figures(bench: RwSignal<ClassBench>) -> impl IntoView {
    let traits = Memo::new(move |_| bench.read().work().traits);
    let numbers = |range: RangeInclusive<u8>| range.map(|it| (it, it.to_string())).collect();
    let columns = MadeClass::COLUMNS.map(|it| (it, names::column(it).worded())).to_vec();
    view! {
        <section class="parchment">
            <h2>{t!("forge-figures")}</h2>
            <Choice
                label=t!("forge-moves")
                options=numbers(crawl::MOVES)
                chosen=Signal::derive(move || traits.get().moves)
                choose=move |moves: u8| bench.write().change(|it| it.moves = moves)
            />
            <Choice
                label=t!("forge-column")
                options=columns
                chosen=Signal::derive(move || traits.get().column)
                choose=move |column: Column| bench.write().change(|it| it.column = column)
            />
            <Choice
                label=t!("forge-doors")
                options=numbers(crawl::DOOR_ROLLS)
                chosen=Signal::derive(move || traits.get().door_roll)
                choose=move |face: u8| bench.write().change(|it| it.door_roll = face)
            />
        </section>
    }
}

#[component]
pub fn Supplies(bench: RwSignal<ClassBench>) -> impl IntoView {
    let traits = Memo::new(move |_| bench.read().work().traits);
    let stepper = move |by: i8, sign: &'static str, label: String| {
        let step = move |_| {
            bench.write().change(|it| it.supply_limit = it.supply_limit.wrapping_add_signed(by))
        };
        view! { <button class="round" aria-label=label.clone() title=label on:click=step>{sign}</button> }
    };
    view! {
        <section class="parchment">
            <h2>{t!("topic-supplies")}</h2>
            <p>{t!("forge-supplies", most = crawl::MOST_SUPPLY_KINDS)}</p>
            <Abilities bench abilities=Supply::ALL.map(Ability::Carries).into() />
            <div hidden=move || traits.get().supply_kinds() == 0>
                <div class="count" role="group" aria-label=t!("forge-count")>
                    <b>{t!("forge-count")}</b>
                    {stepper(-1, "−", t!("forge-count.fewer"))}
                    <output>{move || traits.get().supply_limit}</output>
                    {stepper(1, "+", t!("forge-count.more"))}
                </div>
                <Abilities bench abilities=OF_SUPPLIES.into() />
            </div>
        </section>
    }
}

#[component]
pub fn Powers(bench: RwSignal<ClassBench>) -> impl IntoView {
    let is_named = |it: &Ability| {
        !matches!(it, Ability::Carries(_) | Ability::Ignores(_)) && !OF_SUPPLIES.contains(it)
    };
    view! {
        <section class="parchment">
            <h2>{t!("forge-abilities")}</h2>
            <Abilities bench abilities=Ability::all().filter(is_named).collect() />
        </section>
        <section class="parchment traps">
            <h2>{t!("forge-traps")}</h2>
            <Abilities bench abilities=Trap::ALL.map(Ability::Ignores).into() />
        </section>
    }
}

#[component]
fn Abilities(bench: RwSignal<ClassBench>, abilities: Vec<Ability>) -> impl IntoView {
    let tile = move |ability: Ability| {
        let (name, detail) = match ability {
            Ability::Carries(supply) => {
                (names::supply(supply), Some(Rule::of_supply(supply, Readings::Latest).text))
            }
            Ability::Ignores(trap) => (names::trap(trap), None),
            _ => {
                let name = classes::ability(ability, Class::default().traits());
                (name.clone(), Some(name.part("detail")))
            }
        };
        view! {
            <Tile
                icon=pictures::ability(ability)
                name=name.worded()
                detail=detail.unwrap_or_default().worded()
                is_on=Signal::derive(move || bench.read().work().traits.has(ability))
                press=move || bench.write().toggle(ability)
            />
        }
    };
    view! { <div class="tiles abilities">{abilities.into_iter().map(tile).collect_view()}</div> }
}

#[component]
fn Tile(
    icon: Icon,
    name: String,
    #[prop(optional)] detail: String,
    is_on: Signal<bool>,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button aria-pressed=move || is_on.get().to_string() on:click=move |_| press.run(())>
            <Art of=icon />
            <span>{name} " " <small>{detail}</small></span>
        </button>
    }
}
