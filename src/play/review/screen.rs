//! The review's page: its progress, and then what it found.

use leptos::prelude::*;

use super::accounts::{Accounts, Headlines};
use super::chances::Chances;
use super::findings::{Findings, Inquiry};
use super::moments::Moments;
use crate::play::any_game::{AnyGame, Facts};
use crate::play::practice;
use crate::route::{Bookmark, Route};
use crate::text::t;
use crate::widgets::{LinkButton, Sheet, icon};

#[component]
pub fn ReviewScreen(game: Box<dyn AnyGame>) -> impl IntoView {
    let Facts { kind, id, .. } = game.facts();
    let (Inquiry { found, progress }, game) = (Inquiry::open(&*game), StoredValue::new(game));
    let practise = Callback::new(move |count| practice::begin(&**game.read_value(), count));
    let working = move || {
        let value = move || progress.get().to_string();
        view! {
            <label class="parchment working">{t!("review-working")} <progress value=value></progress></label>
        }
    };
    let body = move || {
        let Some(findings) = found.get() else { return working().into_any() };
        let Findings { party, debriefs, chart, stories, is_partial } = findings;
        view! {
            <Headlines debriefs=debriefs.clone() is_partial />
            <Moments stories=stories.clone() practise />
            <Chances party chart stories kind id />
            <Accounts debriefs />
        }
        .into_any()
    };
    let status = move || found.read().is_some().then(|| t!("review-ready"));
    view! {
        <Sheet title=t!("review") class="review">
            {body}
            <p class="spoken" role="status">{status}</p>
            <p class="buttons">
                <LinkButton to=Route::Play(kind, id) icon=icon!("laurels") label=t!("replay-leave") />
                <LinkButton to=Route::Replay(kind, id, Bookmark::default()) icon=icon!("film-strip") label=t!("replay") />
            </p>
        </Sheet>
    }
    .into_any()
}
