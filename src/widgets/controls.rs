//! Buttons, switches and radio groups.

use crate::prelude::*;

use super::{Art, Icon};

/// A round button that shows only a picture.
#[component]
pub fn IconButton(
    icon: Icon,
    #[prop(into)] label: String,
    #[prop(into)] press: Callback<()>,
) -> AnyView {
    view! {
        <button class="round" aria-label=label.clone() title=label on:click=move |_| press.run(())>
            <Art of=icon />
        </button>
    }
}

#[component]
pub fn Toggle(
    label: &'static str,
    #[prop(optional)] detail: &'static str,
    on: Signal<bool>,
    #[prop(into)] set: Callback<(bool,)>,
) -> AnyView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || on.get()
                on:change=move |event| set.run((event_target_checked(&event),))
            />
            <span>{label} <small>{detail}</small></span>
        </label>
    }
}

/// One of a few options, by its index.
#[component]
pub fn Choice(
    /// Unique on its screen.
    #[prop(into)]
    label: String,
    options: Vec<&'static str>,
    chosen: Signal<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> AnyView {
    let option = |(index, text): (usize, &'static str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=label.clone()
                    prop:checked=move || chosen.get() == index
                    on:change=move |_| choose.run((index,))
                />
                <span>{text}</span>
            </label>
        }
    };
    let options = options.into_iter().enumerate().map(option).collect::<Vec<_>>();
    view! { <fieldset class="choice"><legend>{label}</legend><div>{options}</div></fieldset> }
}
