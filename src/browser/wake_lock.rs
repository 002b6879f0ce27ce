//! Keeping the display from going to sleep.

use js_sys::Promise;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::on_window;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        super::detach(self.0.release());
    }
}

/// Keeps the display on until the calling component goes. The signal says whether the browser
/// refused, as it does on a page that is not secure.
pub fn stay_awake() -> Signal<bool> {
    let (held, is_refused) = (StoredValue::new_local(None), RwSignal::new(false));
    let ask = move || {
        spawn_local(async move {
            let lock = request("screen").await.ok().map(|it| Lock(it.unchecked_into()));
            is_refused.try_set(lock.is_none());
            held.try_set_value(lock);
        });
    };
    ask();
    // A hidden page loses its lock, and Safari may give the first only after a press.
    on_window(ev::visibilitychange, move |_| {
        if !document().hidden() {
            ask();
        }
    });
    on_window(ev::click, move |_| {
        if is_refused.get_untracked() {
            ask();
        }
    });
    is_refused.into()
}
