//! Choosing a mix of spells or songs, one at a time.

use dungeon_engine::crawl::{Crawl, Step, Supply};
use leptos::prelude::*;

use crate::crawl::text::rules::Rule;
use crate::play::{Action, Aid, Shown};
use crate::text::t;
use crate::widgets::Art;

type Mix = [u8; 3];

/// The mix that the main button would take.
pub fn chosen_mix(shown: Shown<Crawl>) -> Option<Mix> {
    match shown.table.question.read().main.as_ref()?.action {
        Action::Crawl(Step::Equip(mix)) => Some(mix),
        _ => None,
    }
}

/// A row for each kind of supply, while a mix is being chosen.
#[component]
pub fn Steppers(shown: Shown<Crawl>) -> impl IntoView {
    let kinds = Memo::new(move |_| {
        let position = shown.position.read();
        let supplies = position.player(position.acting_seat()).traits().supplies();
        chosen_mix(shown).map(|_| supplies.collect::<Vec<_>>())
    });
    move || {
        let kinds = kinds.get()?;
        let row =
            |slot| view! { <Stepper shown supply=kinds[slot] kinds=kinds.len() slot_index=slot /> };
        Some(view! { <ul class="mix parchment">{(0..kinds.len()).map(row).collect_view()}</ul> })
    }
}

#[component]
fn Stepper(shown: Shown<Crawl>, supply: Supply, kinds: usize, slot_index: usize) -> impl IntoView {
    let Rule { icon, title, text, .. } = Rule::of_supply(supply, shown.game().readings());
    let mix = move || chosen_mix(shown).unwrap_or_default();
    let change = move |changed: fn(Mix, usize, usize) -> Mix| {
        shown.table.pick(Aid::Mix(changed(untrack(mix), slot_index, kinds)));
    };
    let (less_label, more_label) =
        (t!("choose-less", supply = title.clone()), t!("choose-more", supply = title.clone()));
    let name = title.worded();
    view! {
        <li>
            <Art of=icon />
            <span><b>{name.clone()}</b> " " <small>{text.worded()}</small></span>
            <button class="round" aria-label=less_label on:click=move |_| change(less)>"−"</button>
            <output aria-label=name.clone()>{move || mix()[slot_index].to_string()}</output>
            <button class="round" aria-label=more_label on:click=move |_| change(more)>"+"</button>
        </li>
    }
}

/// More of one kind is less of the most plentiful other.
fn more(mix: Mix, slot: usize, kinds: usize) -> Mix {
    let (next, previous) = ((slot + 1) % kinds, (slot + kinds - 1) % kinds);
    shifted(mix, if mix[next] > mix[previous] { next } else { previous }, slot)
}

/// Less of one kind is more of the next.
fn less(mix: Mix, slot: usize, kinds: usize) -> Mix {
    shifted(mix, slot, (slot + 1) % kinds)
}

fn shifted(mut mix: Mix, from: usize, to: usize) -> Mix {
    if mix[from] > 0 {
        mix[from] -= 1;
        mix[to] += 1;
    }
    mix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stepper_keeps_the_total_and_stops_at_nought() {
        assert_eq!(more([5, 2, 1], 2, 3), [4, 2, 2]);
        assert_eq!(more([0, 0, 8], 2, 3), [0, 0, 8]);
        assert_eq!(less([1, 2, 0], 1, 2), [2, 1, 0]);
        assert_eq!(less([0, 3, 0], 0, 2), [0, 3, 0]);
    }
}
