//! The dice on the table.

use dungeon_art::dice::{self, Face};
use leptos::prelude::*;

use crate::play::table::Table;

/// The latest roll. Each die is a new element, so it tumbles even when its face is the same.
#[component]
pub fn Dice(
    table: Table,
    /// They are being shown in another place.
    #[prop(into)]
    is_elsewhere: Signal<bool>,
) -> impl IntoView {
    let dice = table.part(|now| now.playback.dice.clone());
    let dice_are_spent = table.part(|now| now.playback.dice_are_spent);
    view! {
        <div class="dice" class:spent=dice_are_spent class:elsewhere=is_elsewhere aria-hidden="true">
            <For each=move || dice.get() key=|die| die.number let:die>
                <Tumbling face=die.face />
            </For>
        </div>
    }
}

/// A die over two of its other faces, which flick past as it tumbles.
#[component]
fn Tumbling(face: Face) -> impl IntoView {
    let turned = |face| match face {
        Face::Pips(pips) => Face::Pips((pips + 1) % 6 + 1),
        Face::Stone => Face::Pit,
        Face::Pit => Face::Stone,
        Face::Closed => Face::Open,
        Face::Open => Face::Closed,
    };
    let [last, second, first] = [face, turned(face), turned(turned(face))].map(dice::picture);
    view! {
        <svg class="die" viewBox="0 0 100 100">
            <g inner_html=last></g>
            <g class="passing" inner_html=second></g>
            <g class="passing first" inner_html=first></g>
        </svg>
    }
}
