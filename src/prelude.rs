//! What every component uses: Leptos, with the forms of `view!` and of signals that keep the
//! download small.

pub use dungeon_view::view;
pub use leptos::prelude::{
    AnyView, component, document, event_target, event_target_checked, event_target_value,
    expect_context, location, mount_to_body, on_cleanup, provide_context, window,
    window_event_listener,
};

pub use crate::reactive::{Callback, Memo, RwSignal, Signal, StoredValue, effect};
pub use crate::template::Keyed;
