//! The root component: one screen at a time, under any alerts.

use crate::prelude::*;
use leptos::ev;

use crate::alerts::{AlertList, Alerts};
use crate::memory::{Settings, storage};
use crate::route::Route;
use crate::screens::{self, Credits, Fame, Home, Inbox, Rules};
use crate::setup::SetupScreen;

#[component]
pub fn App() -> AnyView {
    let alerts = Alerts::provide();
    Settings::provide();
    Inbox::provide();

    let visit = RwSignal::new(0);
    on_window(ev::hashchange, move |_| {
        alerts.leave_screen();
        visit.update(|count| *count += 1);
    });

    // A row for each visit gives each screen fresh state, even when one game follows another.
    let this_visit = move || visit.get()..visit.get() + 1;
    view! {
        <AlertList />
        <div class="screen" use:element=rows(this_visit, move |_| screen(alerts))></div>
    }
}

fn screen(alerts: Alerts) -> AnyView {
    if let Err(cause) = storage::check() {
        alerts.storage_failed(cause, None);
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
    let shown = match Route::current() {
        Ok(Route::Home) => Ok(view! { <Home /> }),
        Ok(Route::Fame) => Ok(view! { <Fame /> }),
        Ok(Route::Credits) => Ok(view! { <Credits /> }),
        Ok(Route::Import) => screens::open_inbox(),
        Ok(Route::Setup(entry, query)) => Ok(view! { <SetupScreen entry query /> }),
        Ok(Route::Rules(entry)) => Ok(view! { <Rules entry /> }),
        Ok(Route::Daily(entry)) => screens::open_daily(entry),
        Ok(Route::Play(entry, id)) => (entry.play)(id),
        Ok(Route::Replay(entry, id)) => (entry.replay)(id),
        Ok(Route::Link(entry, link)) => (entry.open_link)(&link),
        Ok(Route::Page(page, query)) => Ok((page.show)(&query)),
        Err(problem) => Err(problem),
    };
    shown.unwrap_or_else(|problem| {
        alerts.warn(problem);
        view! { <Home /> }
    })
}
