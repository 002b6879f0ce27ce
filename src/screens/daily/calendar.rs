//! A month of daily dungeons, from which past days can be played.

use leptos::prelude::*;
use time::Date;

use crate::browser::clock;
use crate::memory::dailies::{Dailies, Try, day_of, number_of};
use crate::memory::fame;
use crate::play::{RunFigures, score_words};
use crate::route::{Kind, Route};
use crate::text::{self, ordinal, t};
use crate::widgets::{Choice, IconButton, Sheet, game_title, icon};

#[component]
pub fn Calendar(kind: Kind) -> impl IntoView {
    let dailies = StoredValue::new(Dailies::stored());
    let people = StoredValue::new(fame::distinct(dailies.read_value().names(kind)));
    let chosen = RwSignal::new(0_usize);
    let run = move || {
        let name = people.read_value().get(chosen.get()).cloned().unwrap_or_default();
        dailies.read_value().of_person(kind, &name)
    };
    let whose = (people.read_value().len() > 1).then(|| {
        let options = people.read_value().iter().map(text::name).enumerate().collect();
        view! { <Choice label=t!("fame-player") options chosen choose=move |index| chosen.set(index) /> }
    });
    let today = clock::today();
    let first = RwSignal::new(first_of_month(day_of(today).unwrap_or(Date::MIN)));
    let earlier = move || first.update(|it| *it = first_of_month(it.previous_day().unwrap_or(*it)));
    let later = move || {
        let next = days_of_month(first.get_untracked()).last().and_then(Date::next_day);
        if let Some(next) = next.filter(|&next| number_of(next) <= today) {
            first.set(next);
        }
    };
    let title = move || {
        let day = first.get();
        t!("calendar-month", month = day.month() as u8, year = day.year().to_string())
    };
    let days = move || {
        let (run, first) = (run(), first.get());
        let gaps = (0..first.weekday().number_days_from_monday())
            .map(|_| view! { <li aria-hidden="true"></li> });
        let days = days_of_month(first).map(number_of).map(|date| {
            view! { <li><Day kind date today tried=run.on(date).cloned() /></li> }
        });
        view! { {gaps.collect_view()} {days.collect_view()} }
    };
    let weekdays = (1..=7_u8).map(|day| view! { <li>{t!("calendar-weekday", day = day)}</li> });
    view! {
        <Sheet title=t!("calendar-title", game = game_title(kind)) class="calendar">
            <section class="parchment">
                {whose}
                {move || view! { <RunFigures run=run() /> }}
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
fn Day(kind: Kind, date: u32, today: u32, tried: Option<Try>) -> impl IntoView {
    let number = (date % 100).to_string();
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

fn first_of_month(day: Date) -> Date {
    day.replace_day(1).unwrap_or(day)
}

fn days_of_month(first: Date) -> impl Iterator<Item = Date> {
    (1..=31).map_while(move |day| first.replace_day(day).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_has_its_own_number_of_days() {
        let length = |date| days_of_month(first_of_month(day_of(date).unwrap())).count();
        assert_eq!([20_280_215, 20_270_228, 20_261_231].map(length), [29, 28, 31]);
    }
}
