//! Leptos's prelude, with the forms of `view!`, `<For>` and `Effect` that keep the download small.

pub use dungeon_view::view;
pub use leptos::prelude::*;

pub use crate::template::{Keyed, effect};
