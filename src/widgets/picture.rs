//! Pictures: icons from the sprite, and the art crate's drawings.

use dungeon_art::dice::{self, Face};
use dungeon_art::race::{DoorAnswer, door_answer_picture, feature_picture};
use dungeon_art::token;
use dungeon_engine::race;
use leptos::prelude::*;

use crate::text::t;

/// A picture in the sprite, as the address of its symbol. Make one with `icon!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub &'static str);

/// A picture from the icon sprite. The build puts every icon named by this macro into the sprite.
/// One that is only ever named with `later` is fetched once the app has started.
macro_rules! icon {
    (later $name:literal) => {
        $crate::widgets::Icon(concat!("#icon-", $name))
    };
    ($name:literal) => {
        $crate::widgets::Icon(concat!("#icon-", $name))
    };
}

pub(crate) use icon;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picture {
    Icon(Icon),
    /// A playing piece, bearing an emblem if it has one.
    Token(u8, Option<Icon>),
    Die(Face),
    /// A kind of space on the Race's board.
    Tile(race::SpaceKind),
    Door(DoorAnswer),
}

impl From<Icon> for Picture {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl From<Face> for Picture {
    fn from(face: Face) -> Self {
        Self::Die(face)
    }
}

pub fn face_name(face: Face) -> String {
    match face {
        Face::Pips(pips) => pips.to_string(),
        Face::Stone => t!("face-stone"),
        Face::Pit => t!("face-pit"),
        Face::Closed => t!("face-closed"),
        Face::Open => t!("face-open"),
    }
}

/// Shows a picture. It is decoration: the text beside it must say the same.
#[component]
pub fn Art(#[prop(into)] of: Picture) -> impl IntoView {
    let drawing = |markup: String| view! { <g inner_html=markup></g> }.into_any();
    let inside = match of {
        Picture::Icon(icon) => view! { <use_ href=icon.0></use_> }.into_any(),
        Picture::Token(token, emblem) => {
            view! { <g transform="matrix(1.2 0 0 1.2 50 50)"><TokenShape token emblem /></g> }
                .into_any()
        }
        Picture::Die(face) => drawing(dice::picture(face)),
        Picture::Tile(kind) => drawing(feature_picture(kind)),
        Picture::Door(answer) => drawing(door_answer_picture(answer)),
    };
    view! { <svg class="art" viewBox="0 0 100 100" aria-hidden="true">{inside}</svg> }
}

/// An icon inside an `<svg>`: a square of this size, centred on the origin.
#[component]
pub fn IconShape(icon: Icon, size: i32) -> impl IntoView {
    let (corner, size) = ((-size / 2).to_string(), size.to_string());
    view! { <use_ href=icon.0 x=corner.clone() y=corner width=size.clone() height=size></use_> }
}

/// A playing piece inside an `<svg>`, centred on the origin.
#[component]
pub fn TokenShape(token: u8, emblem: Option<Icon>) -> impl IntoView {
    view! {
        <g inner_html=token::picture(token)></g>
        <g class="emblem">{emblem.map(|icon| view! { <IconShape icon size=40 /> })}</g>
    }
}
