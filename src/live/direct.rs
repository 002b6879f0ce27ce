//! The open tables' direct links, joined to the browser's peer connections.

use std::cell::OnceCell;

use dungeon_live::{Device, DirectOrder, DirectReport, Session};
use leptos::prelude::window;

use super::script::{DirectLinks, DirectListener, Script};

thread_local! {
    static LINKS: OnceCell<DirectLinks> = const { OnceCell::new() };
}

/// Some browsers, and some of their settings, leave WebRTC out.
pub fn is_possible() -> bool {
    window().get("RTCPeerConnection").is_some()
}

pub fn start(script: &Script, listener: DirectListener) {
    LINKS.with(|links| _ = links.set(script.direct_links(listener.into_js_value())));
}

/// Carries out a table's orders.
pub fn obey(session: &mut Session) {
    for (link, order) in session.take_direct_orders() {
        let (order, text) = match &order {
            DirectOrder::Offer => ("offer", ""),
            DirectOrder::Answer(offer) => ("answer", offer.as_str()),
            DirectOrder::Accept(answer) => ("accept", answer.as_str()),
            DirectOrder::Send(text) => ("send", text.as_str()),
            DirectOrder::Close => ("close", ""),
        };
        let device = session.membership().device().to_string();
        LINKS.with(|links| links.get().map(|links| links.obey(&device, link, order, text)));
    }
}

/// Closes the links of a table that is no longer open.
pub fn forget(device: Device) {
    LINKS.with(|links| links.get().map(|links| links.forget(&device.to_string())));
}

/// Reads a report, as `public/live/direct.js` words it.
pub fn report<'a>(what: &str, text: &'a str) -> DirectReport<'a> {
    match what {
        "described" => DirectReport::Described(text),
        "opened" => DirectReport::Opened,
        "message" => DirectReport::Message(text),
        _ => DirectReport::Closed,
    }
}
