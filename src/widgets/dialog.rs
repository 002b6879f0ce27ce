//! A modal panel.

use leptos::html;
use leptos::prelude::*;

use super::controls::IconButton;
use super::picture::icon;
use crate::text::t;

/// The dialogs that cover the page, the front one last.
#[derive(Clone, Copy)]
pub struct OpenDialogs(RwSignal<Vec<OpenDialog>>);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct OpenDialog(StoredValue<web_sys::Element, LocalStorage>);

impl OpenDialog {
    /// Its place for alerts, while it is open.
    pub(super) fn alerts(self) -> Option<web_sys::Element> {
        self.0.try_get_value()
    }
}

impl OpenDialogs {
    pub fn provide() {
        provide_context(Self(RwSignal::default()));
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn any(self) -> bool {
        self.front().is_some()
    }

    pub(super) fn front(self) -> Option<OpenDialog> {
        self.0.read_untracked().last().copied()
    }

    pub(super) fn has(self, dialog: OpenDialog) -> bool {
        self.0.read().contains(&dialog)
    }
}

/// The browser traps focus inside it, closes it on Escape and gives focus back.
#[component]
pub fn Dialog(title: String, open: RwSignal<bool>, children: Children) -> impl IntoView {
    let (element, alerts) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::Div>::new());
    let OpenDialogs(dialogs) = OpenDialogs::get();
    Effect::new(move || {
        let (Some(dialog), Some(alerts)) = (element.get(), alerts.get()) else { return };
        if !open.get() {
            return dialog.close();
        }
        if !dialog.open() {
            let _ = dialog.show_modal();
        }
        let opened = OpenDialog(StoredValue::new_local(alerts.into()));
        dialogs.write().push(opened);
        on_cleanup(move || dialogs.write().retain(|&it| it != opened));
    });
    let close = move || open.set(false);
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
        <dialog node_ref=element aria-label=title.clone() on:close=on_close on:click=on_backdrop>
            <div class="parchment">
                <div class="dialog-head">
                    <h2>{title.clone()}</h2>
                    <IconButton icon=icon!("cancel") label=t!("close") press=close />
                </div>
                <div class="dialog-body">{children()}</div>
            </div>
            <div node_ref=alerts class="dialog-alerts"></div>
        </dialog>
    }
}
