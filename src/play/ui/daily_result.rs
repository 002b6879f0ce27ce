//! The end of a daily dungeon: the result against par, the streak, and a few lines to share.

use std::cmp::Ordering;
use std::sync::Arc;

use dungeon_engine::Day;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{address_bar, clock};
use crate::memory::dailies::{Dailies, DailyHistory, Score};
use crate::play::daily;
use crate::play::ending::Aftermath;
use crate::play::table::Table;
use crate::route::Route;
use crate::text::{self, ordinal, t};
use crate::widgets::{LinkButton, SendButtons, game_title, icon};

#[component]
pub fn DailyResult(table: Table, ending: Arc<Aftermath>, date: Day, score: Score) -> impl IntoView {
    let (par, playing) = (RwSignal::new(None), (ending.par)());
    spawn_local(async move { _ = par.try_set(playing.await) });
    let dailies = Dailies::stored();
    let counted = dailies.of_game(table.first_id).filter(|it| it.score.is_some());
    let name = table.player(daily::SEAT).name;
    let run = dailies.of_person(table.kind, &name);
    let today = clock::follow_today();
    let standing = match counted {
        None => t!("daily-uncounted"),
        Some(it) if it.is_late() => t!("daily-late-result"),
        Some(_) => t!("daily-streak-result", days = run.streak(clock::today())),
    };
    let heading = t!(
        "daily-result",
        date = text::date(date),
        game = game_title(table.kind),
        place = ordinal(score.place),
        seats = table.seats().len(),
        turns = score.turns
    );
    let shape = daily::shape(&ending.figures.progress);
    let hints = t!("hints-taken", count = ending.hints.unwrap_or(0));
    let against_par = move || {
        let par = par.get()?;
        let verdict = match score.against(par) {
            Ordering::Greater => t!("daily-beat-par"),
            Ordering::Equal => t!("daily-level-with-par"),
            Ordering::Less => t!("daily-short-of-par"),
        };
        let link = Route::daily(table.kind, (date != today.get()).then_some(date));
        let words = format!("{heading}\n{shape}\n{verdict} {hints} {standing}");
        Some(view! {
            <h3>{verdict}</h3>
            <dl class="facts">
                <Fact name=t!("daily-you") value=score_words(score) />
                <Fact name=t!("daily-par") value=score_words(par) />
            </dl>
            <p><small>{t!("daily-par.detail")}</small></p>
            <p class="result">{words.clone()}</p>
            <p class="buttons"><SendButtons words link=address_bar::absolute(&link) /></p>
        })
    };
    view! {
        <div class="parchment daily-result">
            <div role="status">{against_par}</div>
            <RunFigures run today=clock::today() />
            <p class="buttons">
                <LinkButton to=Route::Calendar(table.kind, Some(name)) icon=icon!("calendar") label=t!("calendar") />
            </p>
        </div>
    }
}

/// A person's streak and bests.
#[component]
pub fn RunFigures(run: DailyHistory, today: Day) -> impl IntoView {
    let wins = run.scores().filter(|score| score.place == 1).count();
    view! {
        <dl class="facts">
            <Fact name=t!("daily-streak") value=t!("daily-days", days = run.streak(today)) />
            <Fact name=t!("daily-longest") value=t!("daily-days", days = run.longest_streak()) />
            <Fact name=t!("fame-wins") value=t!("daily-wins", wins = wins, games = run.scores().count()) />
            {run.best().map(|best| view! { <Fact name=t!("daily-best") value=score_words(best) /> })}
        </dl>
    }
}

#[component]
fn Fact(name: String, value: String) -> impl IntoView {
    view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
}

pub fn score_words(score: Score) -> String {
    match score.place {
        1 => t!("daily-score-won", turns = score.turns),
        place => t!("daily-score-lost", place = ordinal(place), progress = score.progress),
    }
}
