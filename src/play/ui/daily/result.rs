//! The end of a daily dungeon: the result against par, a few lines to share, the day's table and
//! the streak.

use std::cmp::Ordering;

use dungeon_engine::Day;
use dungeon_engine::daily::{Daily, Score, Scorecard};
use leptos::prelude::*;

use super::finishers::{Finishers, Squares};
use super::words::{score_words, squares, twist_note};
use crate::browser::{address_bar, clock};
use crate::memory::dailies::DailyHistory;
use crate::memory::scorecards::Results;
use crate::play::daily;
use crate::play::table::Table;
use crate::route::Route;
use crate::text::{self, t};
use crate::widgets::{Art, LinkButton, SendButtons, game_title, icon};

#[component]
pub fn DailyResult(table: Table, card: Scorecard) -> impl IntoView {
    let (kind, Scorecard { daily, score, squares: row, .. }) = (table.kind, card.clone());
    let (results, today) = (Results::stored(kind), clock::today());
    let par = daily::par(kind, daily, table.par);
    // Another copy of the game may have ended first, and otherwise.
    let finisher = results.finishers(daily).into_iter().find(|it| it.game == card.game);
    let counted = finisher.and_then(|it| it.card).filter(|it| it.score == score);
    let run = results.dailies.of_person(kind, &card.name);
    let standing = match &counted {
        None => t!("daily-uncounted"),
        Some(it) if it.is_late => t!("daily-late-result"),
        Some(_) => t!("daily-streak-result", days = run.streak(today)),
    };
    let link = address_bar::absolute(&match &counted {
        Some(card) => Route::Scorecard(kind, card.to_link(kind.word())),
        None => Route::daily(kind, Some(daily.day)),
    });
    let twist = twist_note(daily).map(|note| format!(" {}.", note.title.worded()));
    let heading = t!("daily-result", date = text::date(daily.day), game = game_title(kind));
    let opening = format!("{heading}{}\n{}", twist.unwrap_or_default(), squares(&row));
    let hints = t!("hints-taken", count = card.hints);
    let against_par = move || {
        let par = par.get()?;
        let verdict = match score.against(par) {
            Ordering::Greater => t!("daily-beat-par"),
            Ordering::Equal => t!("daily-level-with-par"),
            Ordering::Less => t!("daily-short-of-par"),
        };
        let words =
            format!("{opening}\n{}. {verdict} {hints} {standing}", score_words(daily, score));
        Some(view! {
            <h3>{verdict}</h3>
            <Squares row />
            <p class="buttons"><SendButtons words=words.clone() link=link.clone() /></p>
            <p class="result">{words.clone()}</p>
        })
    };
    let next = today.next().filter(|_| daily.day == today);
    let tomorrow = next.and_then(|day| twist_note(results.daily(day, today))).map(|note| {
        view! { <span class="tomorrow"><Art of=note.picture />{t!("daily-tomorrow", twist = note.title)}</span> }
    });
    let calendar = Route::Calendar(kind, Some(card.name.clone()));
    view! {
        <div class="parchment daily-result">
            <div role="status">{against_par}</div>
            <Finishers kind daily own=Some(card) par />
            <RunFigures run today />
            <p class="buttons">
                <LinkButton to=calendar icon=icon!("calendar") label=t!("calendar") />
                {tomorrow}
            </p>
        </div>
    }
}

/// A person's streak and bests.
#[component]
pub fn RunFigures(run: DailyHistory, today: Day) -> impl IntoView {
    let wins = run.scores().filter(|score| score.is_win()).count();
    let best = run.best().map(
        |(daily, score)| view! { <Fact name=t!("daily-best") value=best_words(daily, score) /> },
    );
    view! {
        <dl class="facts">
            <Fact name=t!("daily-streak") value=t!("daily-days", days = run.streak(today)) />
            <Fact name=t!("daily-longest") value=t!("daily-days", days = run.longest_streak()) />
            <Fact name=t!("fame-wins") value=t!("daily-wins", wins = wins, games = run.scores().count()) />
            {best}
        </dl>
    }
}

fn best_words(daily: Daily, score: Score) -> String {
    match daily.over_par(score) {
        Some(over @ ..0) => t!("daily-under-par", number = over.unsigned_abs()),
        Some(0) => t!("daily-par"),
        Some(over) => t!("daily-over-par", number = over.unsigned_abs()),
        None => score_words(daily, score),
    }
}

#[component]
fn Fact(name: String, value: String) -> impl IntoView {
    view! { <div><dt>{name}</dt><dd>{value}</dd></div> }
}
