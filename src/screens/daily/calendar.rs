//! A month of daily dungeons, from which past days can be played.

use dungeon_engine::{Day, Name};
use leptos::prelude::*;

use crate::browser::{address_bar, clock};
use crate::memory::dailies::{Dailies, Try};
use crate::memory::fame;
use crate::play::{RunFigures, score_words};
use crate::route::{Kind, Route};
use crate::text::{self, ordinal, t};
use crate::widgets::{Choice, IconButton, Sheet, game_title, icon};

#[component]
pub fn Calendar(kind: Kind, player: Option<Name>) -> impl IntoView {
    let dailies = StoredValue::new(Dailies::stored());
    let people = fame::distinct(player.into_iter().chain(dailies.read_value().names(kind)));
    let people = StoredValue::new(people);
    let chosen = RwSignal::new(0_usize);
    let run = Memo::new(move |_| {
        let name = people.read_value().get(chosen.get()).cloned().unwrap_or_default();
        dailies.read_value().of_person(kind, &name)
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
        let (run, first, today) = (run.read(), first.get(), today.get());
        let gaps = (0..first.of_week()).map(|_| view! { <li aria-hidden="true"></li> });
        let days = first.whole_month().map(|date| {
            view! { <li><DayLink kind date today tried=run.on(date).cloned() /></li> }
        });
        view! { {gaps.collect_view()} {days.collect_view()} }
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
        </Sheet>
    }
}

#[component]
fn DayLink(kind: Kind, date: Day, today: Day, tried: Option<Try>) -> impl IntoView {
    let number = date.of_month().to_string();
    if date > today {
        return view! { <span>{number}</span> }.into_any();
    }
    let (score, is_late) = tried.as_ref().map_or((None, false), |it| (it.score, it.is_late()));
    let state = match (score, &tried) {
        (Some(score), _) => score_words(score),
        (None, Some(_)) => t!("calendar-begun"),
        (None, None) => t!("calendar-unplayed"),
    };
    let mark = score.map(|score| ordinal(score.place)).or(tried.map(|_| "…".to_owned()));
    view! {
        <a
            href=Route::daily(kind, (date != today).then_some(date)).to_string()
            class:played=score.is_some()
            class:won=score.is_some_and(|score| score.place == 1)
            class:late=is_late
            aria-current=(date == today).then_some("date")
        >
            <span aria-hidden="true">{number}</span>
            <small aria-hidden="true">{mark}</small>
            <span class="spoken">
                {t!("calendar-day", date = text::date(date), state = state, late = is_late)}
            </span>
        </a>
    }
    .into_any()
}
