//! A modal panel.

use crate::prelude::*;
use wasm_bindgen::JsCast;

use super::IconButton;

/// The browser traps focus inside it, closes it on Escape and gives focus back.
#[component]
pub fn Dialog(title: &'static str, open: RwSignal<bool>, children: AnyView) -> AnyView {
    let follow = move |element: web_sys::Element| {
        effect(move || {
            let dialog: &web_sys::HtmlDialogElement = element.unchecked_ref();
            if !open.get() {
                dialog.close();
            } else if !dialog.open() {
                let _ = dialog.show_modal();
            }
        })
    };
    let close = move || {
        open.set(false);
    };
    // The browser tells of a closing late, when the dialog may have been opened again.
    let on_close = move |event: web_sys::Event| {
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            close();
        }
    };
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    view! {
        <dialog use:element=follow aria-label=title on:close=on_close on:click=on_backdrop>
            <div class="parchment">
                <div class="dialog-close">
                    <IconButton icon=icon!("cancel") label="Close" press=close />
                </div>
                <h2>{title}</h2>
                {children}
            </div>
        </dialog>
    }
}
