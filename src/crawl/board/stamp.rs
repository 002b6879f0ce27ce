//! A picture on a plaque, lying on the map.

use leptos::prelude::*;

use crate::widgets::{Icon, IconShape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plaque {
    Monster,
    Prize,
    /// A card that the viewer has looked at.
    Seen,
    /// A secret door that is open to the viewer.
    Known,
    /// Where to cast, throw or look from.
    Doorway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub at: (i32, i32),
    pub plaque: Plaque,
    pub icon: Icon,
}

#[component]
pub fn Stamps(stamps: Memo<Vec<Stamp>>) -> impl IntoView {
    view! { <For each=move || stamps.get() key=|stamp| *stamp children=draw /> }
}

fn draw(Stamp { at: (x, y), plaque, icon }: Stamp) -> impl IntoView {
    let (class, corner, size) = match plaque {
        Plaque::Monster => ("monster", "5", 38),
        Plaque::Prize => ("prize", "22", 32),
        Plaque::Seen => ("seen", "22", 32),
        Plaque::Known => ("known", "22", 32),
        Plaque::Doorway => ("doorway", "22", 32),
    };
    view! {
        <g transform=format!("translate({x} {y})")>
            <g class=class>
                <rect x="-22" y="-22" width="44" height="44" rx=corner></rect>
                <IconShape icon size />
            </g>
        </g>
    }
}
