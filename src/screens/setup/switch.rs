//! A switch for one of a plan's options.

use leptos::prelude::*;

use crate::text::Phrase;
use crate::widgets::Toggle;

/// Takes a message with a `.detail`, and the field of the plan that the switch sets.
macro_rules! switch {
    ($name:expr, $plan:ident $(.$field:ident)+) => {{
        let on = Signal::derive(move || $plan.read()$(.$field)+);
        let set = move |on: bool| $plan.write()$(.$field)+ = on;
        $crate::screens::setup::switch::worded($name, on, set.into())
    }};
}
pub(super) use switch;

pub fn worded(name: Phrase, on: Signal<bool>, set: Callback<(bool,)>) -> impl IntoView {
    let detail = name.part("detail").worded();
    view! { <Toggle label=name.worded() detail on set /> }
}
