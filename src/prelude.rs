//! What every component uses: Leptos, with the forms of `view!` and of signals that keep the
//! download small.

pub use dungeon_view::view;
pub use leptos::prelude::{
    AnyView, component, document, event_target, event_target_checked, event_target_value,
    expect_context, location, mount_to_body, provide_context, window,
};

pub use crate::browser::events::on_window;
pub use crate::reactive::{Callback, Memo, RwSignal, Signal, StoredValue, effect};
pub use crate::template::rows;
