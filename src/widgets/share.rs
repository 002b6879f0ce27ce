//! Ways to send a link: the share sheet, the clipboard and a QR code.

use std::fmt::Write;

use crate::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};

use super::Art;
use crate::browser::sharing;

/// Buttons that send a link, with some words before it if `words` is not empty.
#[component]
pub fn SendButtons(#[prop(into)] words: String, link: Signal<String>) -> AnyView {
    let outcome = RwSignal::new("");
    let copy_label = if words.is_empty() { "Copy link" } else { "Copy result" };
    let words = StoredValue::new(words);
    let copy = move |_| {
        let text = format!("{} {}", words.get_value(), link.get_untracked());
        outcome.set("");
        spawn_local(async move {
            let copied = sharing::copy(text.trim_start()).await;
            outcome.set(if copied { "Copied." } else { "Select the text and copy it by hand." });
        });
    };
    let share = sharing::has_share_sheet().then(|| {
        let share = move |_| sharing::share(&words.get_value(), &link.get_untracked());
        view! { <button on:click=share><Art of=icon!("share") />"Share"</button> }
    });
    view! {
        {share}
        <button on:click=copy><Art of=icon!("linked-rings") />{copy_label}</button>
        <span role="status">{move || outcome.get()}</span>
    }
}

/// A link to copy, share or scan. The child is the input that shows it as text.
#[component]
pub fn ShareLink(
    link: Signal<String>,
    /// A shorter link to the same place, since a dense code is hard to scan.
    for_scanning: Signal<String>,
    children: AnyView,
) -> AnyView {
    let shows_code = RwSignal::new(false);
    let code = move || {
        let (view_box, markup) = shows_code.get().then(|| qr_code(&for_scanning.get()))??;
        let reveal =
            |code: web_sys::Element| effect(move || code.scroll_into_view_with_bool(false));
        Some(view! {
            <svg use:element=reveal class="qr" role="img" aria-label="QR code of the link" viewBox=view_box inner_html=markup></svg>
        })
    };
    view! {
        <label class="field">"Link" {children}</label>
        <p class="buttons">
            <button
                aria-expanded=move || shows_code.get().to_string()
                on:click=move |_| shows_code.update(|shown| *shown = !*shown)
            >
                <Art of=icon!("smartphone") />
                "QR code"
            </button>
            <SendButtons words="" link />
        </p>
        {code}
    }
}

fn qr_code(text: &str) -> Option<(String, String)> {
    const QUIET_ZONE: i32 = 4;
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some((format!("0 0 {side} {side}"), format!("<path d='{path}'/>")))
}
