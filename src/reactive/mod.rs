//! Leptos's signals, memos and callbacks, compiled once instead of once for each type they hold.
//!
//! Each is a typed handle to an untyped node of Leptos's reactive graph, and has the name, the
//! methods and the lifetime of the Leptos type that it stands for.

mod callback;
mod memo;
mod signal;
mod slot;

pub use callback::{Callback, Signal};
pub use memo::Memo;
pub use signal::{RwSignal, StoredValue};

/// Runs `react` after the next draw, and again whenever a signal that it reads changes.
pub fn effect(react: impl FnMut() + 'static) {
    #[inline(never)]
    fn start(react: Box<dyn FnMut()>) {
        leptos::prelude::Effect::new(react);
    }
    start(Box::new(react));
}

/// A handle is `Copy` whatever it holds, which `derive` would not allow.
macro_rules! copyable {
    ($handle:ident<$($held:ident),+>) => {
        impl<$($held),+> Clone for $handle<$($held),+> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$($held),+> Copy for $handle<$($held),+> {}
    };
}
use copyable;
