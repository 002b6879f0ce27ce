//! Whether the browser may delete what the site has stored.

use std::cell::Cell;

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::StorageManager;

use super::offers;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    /// Safari, and every browser on an iPhone, deletes it after seven days without a visit.
    SevenDays,
    /// Firefox keeps it if the player agrees to a prompt, which should not come unexplained.
    NeedsConsent,
    /// It may go when the disk runs low.
    LowDisk,
}

thread_local! {
    static IS_GRANTED: Cell<bool> = const { Cell::new(false) };
}

impl Risk {
    fn here() -> Self {
        let installed = window().match_media("(display-mode: standalone)").ok().flatten();
        let agent = window().navigator().user_agent().unwrap_or_default();
        let is_installed = installed.is_some_and(|query| query.matches());
        Self::of(&agent, is_installed, offers(&window().navigator(), "storage"))
    }

    /// The seven days and the prompt are policies that no feature reveals, so these go by name.
    fn of(agent: &str, is_installed: bool, can_ask: bool) -> Self {
        if can_ask && agent.contains("Firefox/") {
            Self::NeedsConsent
        } else if agent.contains("AppleWebKit/") && !agent.contains("Chrome/") && !is_installed {
            Self::SevenDays
        } else {
            Self::LowDisk
        }
    }
}

/// What may become of storage, unless the browser has promised to keep it.
pub async fn risk() -> Option<Risk> {
    let is_kept = IS_GRANTED.get() || ask("persisted", StorageManager::persisted).await;
    (!is_kept).then(Risk::here)
}

/// Asks the browser to keep the site's storage, and says whether it will. Firefox shows a prompt.
pub async fn request() -> bool {
    IS_GRANTED.set(ask("persist", StorageManager::persist).await);
    IS_GRANTED.get()
}

/// Makes the [`request`] where that shows the player nothing.
pub fn ask_to_keep_storage() {
    if Risk::here() != Risk::NeedsConsent {
        leptos::task::spawn_local(async { _ = request().await });
    }
}

async fn ask(method: &str, call: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let navigator = window().navigator();
    if !offers(&navigator, "storage") || !offers(&navigator.storage(), method) {
        return false;
    }
    let Ok(answer) = call(&navigator.storage()) else { return false };
    answer.await.is_ok_and(|answer| answer.is_truthy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_browser_has_its_own_risk_and_installing_lifts_safaris() {
        let webkit = "Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko)";
        for (agent, is_installed, risk) in [
            (format!("{webkit} Version/17.4 Safari/605.1.15"), false, Risk::SevenDays),
            (format!("{webkit} CriOS/123.0 Mobile/15E148 Safari/604.1"), false, Risk::SevenDays),
            (format!("{webkit} FxiOS/124.0 Mobile/15E148 Safari/604.1"), false, Risk::SevenDays),
            (format!("{webkit} Version/17.4 Safari/605.1.15"), true, Risk::LowDisk),
            (format!("{webkit} Chrome/123.0.0.0 Safari/537.36"), false, Risk::LowDisk),
            ("Mozilla/5.0 Gecko/20100101 Firefox/124.0".into(), false, Risk::NeedsConsent),
        ] {
            assert_eq!(Risk::of(&agent, is_installed, true), risk, "{agent}");
        }
    }

    #[test]
    fn over_plain_http_no_prompt_is_promised() {
        assert_eq!(
            Risk::of("Mozilla/5.0 Gecko/20100101 Firefox/124.0", false, false),
            Risk::LowDisk
        );
    }
}
