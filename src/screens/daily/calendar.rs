//! A month of daily dungeons, from which past days can be played.

use dungeon_engine::daily::{Daily, Score};
use dungeon_engine::{Day, Name};
use leptos::prelude::*;

use crate::browser::{address_bar, clock};
use crate::memory::dailies::Try;
use crate::memory::fame;
use crate::memory::scorecards::Results;
use crate::play::{RunFigures, score_words, twist_note};
use crate::route::{Kind, Route};
use crate::text::{self, ordinal, t};
use crate::widgets::{Art, Choice, IconButton, Sheet, game_title, icon};

#[component]
pub fn Calendar(kind: Kind, player: Option<Name>) -> impl IntoView {
    let results = StoredValue::new(Results::stored(kind));
    let people = fame::distinct(player.into_iter().chain(results.read_value().dailies.names(kind)));
    let people = StoredValue::new(people);
    let chosen = RwSignal::new(0_usize);
    let run = Memo::new(move |_| {
        let name = people.read_value().get(chosen.get()).cloned().unwrap_or_default();
        results.read_value().dailies.of_person(kind, &name)
    });
    let whose = (people.read_value().len() > 1).then(|| {
        let options = people.read_value().iter().map(text::name).enumerate().collect();
        let choose = move |index: usize| {
            chosen.set(index);
            address_bar::relabel(&Route::Calendar(kind, people.read_value().get(index).cloned()));
        };
        view! { <Choice label=t!("fame-player") options chosen choose /> }
    });
    let today = clock::follow_today();
    // Until the player turns to another month, it is whichever today is in.
    let turned_to = RwSignal::new(None::<Day>);
    let first = Memo::new(move |_| turned_to.get().unwrap_or(today.get()).first_of_month());
    let turn_to = move |day: Option<Day>| {
        let this_month = today.get_untracked().first_of_month();
        turned_to.set(day.filter(|&day| day < this_month));
    };
    let earlier = move || turn_to(first.get_untracked().previous());
    let later = move || turn_to(first.get_untracked().whole_month().last().and_then(Day::next));
    let title = move || {
        let day = first.get();
        t!("calendar-month", month = day.month(), year = day.year().to_string())
    };
    let days = move || {
        let (today, run, first) = (today.get(), run.read(), first.get());
        let gaps = (0..first.of_week()).map(|_| view! { <li aria-hidden="true"></li> });
        let days = first.whole_month().map(|date| {
            let tried = run.on(date).cloned();
            let daily =
                tried.as_ref().map_or_else(|| results.read_value().daily(date, today), Try::daily);
            view! { <li><DayLink kind daily today tried /></li> }
        });
        view! { {gaps.collect_view()} {days.collect_view()} }
    };
    let week = move || {
        let today = today.get();
        let days = std::iter::successors(Some(today), |day| day.next()).take(7);
        let line = |day: Day| {
            let note = twist_note(results.read_value().daily(day, today))?;
            let when = if day == today {
                t!("calendar-today")
            } else {
                t!("calendar-weekday", day = day.of_week() + 1)
            };
            Some(view! {
                <li>
                    <b>{when}</b>
                    <Art of=note.picture />
                    <span><b>{note.title.worded()}</b> " " <small>{note.text.worded()}</small></span>
                </li>
            })
        };
        days.filter_map(line).collect_view()
    };
    let weekdays = (1..=7_u8).map(|day| view! { <li>{t!("calendar-weekday", day = day)}</li> });
    view! {
        <Sheet title=t!("calendar-title", game = game_title(kind)) class="calendar">
            <section class="parchment">
                {whose}
                {move || view! { <RunFigures run=run.get() today=today.get() /> }}
            </section>
            <section class="parchment">
                <header>
                    <IconButton icon=icon!("previous-button") label=t!("calendar-earlier") press=earlier />
                    <h2 aria-live="polite">{title}</h2>
                    <IconButton icon=icon!("next-button") label=t!("calendar-later") press=later />
                </header>
                <ol class="weekdays" aria-hidden="true">{weekdays.collect_view()}</ol>
                <ol class="days">{days}</ol>
                <p><small>{t!("calendar-help")}</small></p>
            </section>
            <section class="parchment">
                <h2>{t!("calendar-week")}</h2>
                <ol class="week">{week}</ol>
            </section>
        </Sheet>
    }
}

#[component]
fn DayLink(kind: Kind, daily: Daily, today: Day, tried: Option<Try>) -> impl IntoView {
    let (date, twist) = (daily.day, twist_note(daily));
    let number = date.of_month().to_string();
    let picture = twist.as_ref().map(|note| view! { <Art of=note.picture /> });
    if date > today {
        return view! { <span>{number}{picture}</span> }.into_any();
    }
    let (score, is_late) = tried.as_ref().map_or((None, false), |it| (it.score, it.is_late()));
    let state = match (score, &tried) {
        (Some(score), _) => score_words(daily, score),
        (None, Some(_)) => t!("calendar-begun"),
        (None, None) => t!("calendar-unplayed"),
    };
    let mark = score.map(|score| mark(daily, score)).or(tried.map(|_| "…".to_owned()));
    view! {
        <a
            href=Route::daily(kind, (date != today).then_some(date)).to_string()
            class:played=score.is_some()
            class:won=score.is_some_and(Score::is_win)
            class:late=is_late
            aria-current=(date == today).then_some("date")
        >
            <span aria-hidden="true">{number}</span>
            <small aria-hidden="true">{picture.filter(|_| mark.is_none())}{mark.clone()}</small>
            <span class="spoken">
                {t!("calendar-day", date = text::date(date), state = state, late = is_late)}
                {twist.map(|note| format!(". {}", note.title.worded()))}
            </span>
        </a>
    }
    .into_any()
}

/// A result in a few characters: a win against par, as in golf, or else the place.
fn mark(daily: Daily, score: Score) -> String {
    match daily.over_par(score) {
        Some(0) => "=".to_owned(),
        Some(over) => format!("{over:+}").replace('-', "−"),
        None if daily.seats() == 1 => "✕".to_owned(),
        None => ordinal(score.place),
    }
}
