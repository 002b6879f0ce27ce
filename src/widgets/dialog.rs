//! A modal panel.

use leptos::html;
use leptos::prelude::*;

use super::IconButton;

/// The browser traps focus inside it, closes it on Escape and gives focus back.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: Children) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let Some(dialog) = node.get() else { return };
        if !open.get() {
            dialog.close();
        } else if !dialog.open() {
            let _ = dialog.show_modal();
        }
    });
    let close = move || {
        open.try_set(false);
    };
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog node_ref=node aria-label=title on:close=move |_| close() on:click=on_backdrop>
            <div class="parchment">
                <div class="dialog-close">
                    <IconButton icon=icon!("cancel") label="Close" press=close />
                </div>
                <h2>{title}</h2>
                {children()}
            </div>
        </dialog>
    }
}
