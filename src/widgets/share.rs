//! Ways to send a link: the share sheet, the clipboard and a QR code.

use std::fmt::Write;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{html, svg};
use qrcodegen::{QrCode, QrCodeEcc};

use super::picture::{Art, icon};
use crate::browser::{Reach, sharing};
use crate::text::{Phrase, phrase, t};

/// Says who can open this page's links, unless anyone can.
pub fn link_limit() -> Option<Phrase> {
    match Reach::here() {
        Reach::ThisDevice => Some(phrase!("share-reach.device")),
        Reach::ThisNetwork => Some(phrase!("share-reach.network")),
        Reach::Anywhere => None,
    }
}

/// How a link that did not reach the share sheet has fared.
#[derive(Clone)]
struct SendingAttempt {
    link: String,
    /// The link with its words.
    text: String,
    is_copied: bool,
}

/// Buttons that send a link, after some words if there are any.
#[component]
pub fn SendButtons(
    #[prop(optional)] words: String,
    #[prop(into)] link: Signal<String>,
) -> impl IntoView {
    let attempt = RwSignal::new(None::<SendingAttempt>);
    let copy_label = if words.is_empty() { t!("share-copy-link") } else { t!("share-copy-result") };
    let words = StoredValue::new(words);
    // The clipboard stands in for a share sheet that refuses.
    let send = move |by_sheet: bool| {
        let (words, link) = (words.get_value(), link.get_untracked());
        attempt.set(None);
        spawn_local(async move {
            if by_sheet && sharing::share(&words, &link).await {
                return;
            }
            let text = format!("{words} {link}").trim_start().to_owned();
            let is_copied = sharing::copy(&text).await;
            attempt.try_set(Some(SendingAttempt { link, text, is_copied }));
        });
    };
    let current = move || attempt.get().filter(|attempt| attempt.link == link.get());
    let outcome =
        move || Some(if current()?.is_copied { t!("share-copied") } else { t!("share-by-hand") });
    let by_hand = move || {
        let SendingAttempt { text, .. } = current().filter(|attempt| !attempt.is_copied)?;
        Some(view! { <TextToCopy text /> })
    };
    let share = sharing::has_share_sheet().then(|| {
        view! { <button on:click=move |_| send(true)><Art of=icon!("share") />{t!("share")}</button> }
    });
    view! {
        {share}
        <button on:click=move |_| send(false)><Art of=icon!("linked-rings") />{copy_label}</button>
        <span role="status">{outcome}</span>
        {by_hand}
        {link_limit().map(|limit| view! { <small class="reach">{limit.worded()}</small> })}
    }
}

/// Arrives selected, so that the player's own Copy is all that is left to do.
#[component]
fn TextToCopy(text: String) -> impl IntoView {
    let element = NodeRef::<html::Input>::new();
    element.on_load(|input| {
        let _ = input.focus();
        input.select();
    });
    view! {
        <input node_ref=element class="by-hand" readonly aria-label=t!("share-by-hand.label") value=text />
    }
}

/// A link to copy, share or scan.
#[component]
pub fn ShareLink(
    #[prop(into)] link: Signal<String>,
    /// A shorter link to the same place, since a dense code is hard to scan.
    #[prop(optional, into)]
    for_scanning: Option<Signal<String>>,
    /// The attribute by which programs find its field.
    #[prop(default = "data-share")]
    mark: &'static str,
    /// The code comes first, and need not be asked for.
    #[prop(optional)]
    leads_with_code: bool,
) -> impl IntoView {
    let field = view! { <input readonly value=link /> }.attr(mark, "");
    let shows_code = RwSignal::new(false);
    let scanned = for_scanning.unwrap_or(link);
    view! {
        {move || leads_with_code.then(|| view! { <ScanCode link=scanned.get() /> })}
        <label class="field">{t!("share-link")} {field}</label>
        <p class="buttons">
            <button
                hidden=leads_with_code
                aria-expanded=move || shows_code.get().to_string()
                on:click=move |_| shows_code.update(|shown| *shown = !*shown)
            >
                <Art of=icon!("smartphone") />
                {t!("share-qr")}
            </button>
            <SendButtons link />
        </p>
        {move || shows_code.get().then(|| view! { <ScanCode link=scanned.get() scrolls=true /> })}
    }
}

/// A link as a QR code.
#[component]
pub fn ScanCode(
    link: String,
    /// It has just been asked for, and may lie below the window.
    #[prop(optional)]
    scrolls: bool,
) -> impl IntoView {
    const QUIET_ZONE: i32 = 4;
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        let why = NodeRef::<html::P>::new();
        why.on_load(|why| why.scroll_into_view_with_bool(false));
        return view! { <p node_ref=why class="warning" role="alert">{t!("share-qr.too-long")}</p> }
            .into_any();
    };
    let mut modules = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(modules, "M{} {}h1v1h-1", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    let element = NodeRef::<svg::Svg>::new();
    if scrolls {
        element.on_load(|code| code.scroll_into_view_with_bool(false));
    }
    view! {
        <svg
            node_ref=element
            class="qr"
            role="img"
            aria-label=t!("share-qr.picture")
            viewBox=format!("0 0 {side} {side}")
        >
            <path d=modules></path>
        </svg>
    }
    .into_any()
}
