//! Pictures: icons from the sprite, and the art crate's drawings.

use crate::prelude::*;
use dungeon_art::{dice, token};

/// The name of a picture in the sprite. Make one with `icon!`.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(pub &'static str);

impl Icon {
    /// Markup that draws the icon as a square centred on the origin.
    pub fn centred(self, size: i32) -> String {
        let (name, corner) = (self.0, -size / 2);
        format!(
            "<use href='#icon-{name}' x='{corner}' y='{corner}' width='{size}' height='{size}'/>"
        )
    }
}

/// Trusted SVG markup for a square of 100 units. It never holds a player's text.
#[derive(Clone, Default, PartialEq)]
pub struct Picture(pub String);

impl Picture {
    pub fn token(token: u8, emblem: Option<Icon>) -> Self {
        Self(format!(
            "<g transform='matrix(1.2 0 0 1.2 50 50)'>{}</g>",
            token_markup(token, emblem)
        ))
    }
}

impl From<Icon> for Picture {
    fn from(icon: Icon) -> Self {
        Self(format!("<use href='#icon-{}'/>", icon.0))
    }
}

impl From<dice::Face> for Picture {
    fn from(face: dice::Face) -> Self {
        Self(dice::picture(face))
    }
}

/// A playing piece, centred on the origin, bearing its class's emblem if it has one.
pub fn token_markup(token: u8, emblem: Option<Icon>) -> String {
    let emblem = emblem.map(|icon| icon.centred(40)).unwrap_or_default();
    format!("{}<g class='emblem'>{emblem}</g>", token::picture(token))
}

/// Shows a picture. It is decoration: the text beside it must say the same.
#[component]
pub fn Art(#[prop(into)] of: Picture) -> AnyView {
    view! { <svg class="art" viewBox="0 0 100 100" aria-hidden="true" inner_html=of.0></svg> }
}

/// The number of the `[data-space]` that a click on a board fell on.
pub fn tapped_space(click: &web_sys::MouseEvent) -> Option<u16> {
    let space = event_target::<web_sys::Element>(click).closest("[data-space]").ok()??;
    space.get_attribute("data-space")?.parse().ok()
}
