//! The dice on the table.

use dungeon_art::dice::{self, Face};

use super::Stage;
use crate::prelude::*;

/// The latest roll. New markup restarts the tumble, even when the face is the same.
#[component]
pub fn Dice(stage: Stage) -> AnyView {
    let die = move |slot: usize| {
        view! { <span inner_html=move || stage.dice.get()[slot].map(tumbling)></span> }
    };
    view! {
        <div class="dice" class:spent=move || stage.dice_are_spent.get() aria-hidden="true">
            {die(0)} {die(1)}
        </div>
    }
}

/// A die over two of its other faces, which flick past as it tumbles.
fn tumbling((serial, face): (u32, Face)) -> String {
    let turned = |face| match face {
        Face::Pips(pips) => Face::Pips((pips + 1) % 6 + 1),
        Face::Stone => Face::Pit,
        Face::Pit => Face::Stone,
        Face::Closed => Face::Open,
        Face::Open => Face::Closed,
    };
    let [last, second, first] = [face, turned(face), turned(turned(face))].map(dice::picture);
    format!(
        "<svg class='die' data-roll='{serial}' viewBox='0 0 100 100'>\
         <g>{last}</g><g class='passing'>{second}</g><g class='passing first'>{first}</g></svg>"
    )
}
