//! Listening to the window.

use leptos::ev::EventDescriptor;
use wasm_bindgen::prelude::*;

use crate::prelude::*;

struct Listener {
    event: String,
    handler: Closure<dyn Fn(JsValue)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        let _ = window().remove_event_listener_with_callback(&self.event, handler);
    }
}

/// Listens until the calling component goes, and then frees the handler at once. Leptos's own
/// listener leaves that to the browser's collector, and with it any game that the handler holds.
pub fn on_window<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    listen(event.name().into_owned(), Box::new(move |event| handle(event.unchecked_into())));
}

#[inline(never)]
fn listen(event: String, handle: Box<dyn Fn(JsValue)>) {
    let handler = Closure::wrap(handle);
    let _ = window().add_event_listener_with_callback(&event, handler.as_ref().unchecked_ref());
    StoredValue::new(Listener { event, handler });
}
