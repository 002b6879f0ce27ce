//! The addresses of a daily dungeon, and of a friend's result in one.

use dungeon_engine::{Day, Name};
use leptos::prelude::*;

use super::day::{DayScreen, NotYet};
use super::tries::Tries;
use crate::browser::{self, clock};
use crate::memory::dailies::Dailies;
use crate::memory::scorecards::{self, MOST_FRIENDS, Results, Unwelcome};
use crate::memory::{fame, settings};
use crate::route::{Kind, Param, Route};
use crate::screens::opening::{Screen, pass_on_to};
use crate::text::{Clause, excerpt, t};

/// Asks who is playing, unless this browser knows nobody whom the game could be credited to.
pub fn open_daily(kind: Kind, date: Param<Day>) -> Screen {
    let today = clock::follow_today();
    let no_such_date = |text: &str| Err(t!("daily-no-such-date", date = excerpt(text)));
    let date = match date {
        Param::Absent => None,
        Param::Valid(day) if day <= today.get_untracked() => Some(day),
        Param::Valid(day) => return no_such_date(&day.to_string()),
        Param::Wrong { text, .. } => return no_such_date(&text),
    };
    let tries = move || Tries::stored(kind, date.unwrap_or_else(|| today.get()));
    let known = known_people(kind);
    if known.is_empty() {
        let tries = untrack(tries);
        return Ok(pass_on_to(&match tries.games.first() {
            Some(game) => Route::Play(kind, game.id),
            None => tries.game_for(&Name::default())?,
        }));
    }
    let screen = move || view! { <DayScreen tries=tries() known=known.clone() news=None /> };
    Ok(screen.into_any())
}

/// Adds a friend's result to its day's table, and shows that day.
pub fn open_scorecard(kind: Kind, link: &str) -> Screen {
    let (today, results) = (clock::follow_today(), Results::stored(kind));
    let card = results.admit(link, today.get_untracked()).map_err(|why| match why {
        Unwelcome::Unreadable(cause) => t!("link-unreadable", cause = cause.clause()),
        Unwelcome::TooEarly => t!("daily-link-too-early"),
        Unwelcome::OtherGame => t!("daily-link-other-game"),
        Unwelcome::TableFull => t!("daily-link-table-full", count = MOST_FRIENDS),
    })?;
    let news = if results.dailies.has(card.game) {
        t!("daily-link-own")
    } else {
        scorecards::enter(kind, &card);
        browser::ask_to_keep_storage();
        t!("daily-link-added", name = &card.name)
    };
    let (day, known) = (card.daily.day, known_people(kind));
    let has_come = Memo::new(move |_| day <= today.get());
    let screen = move || match has_come.get() {
        true => {
            let (tries, news) = (Tries::stored(kind, day), Some(news.clone()));
            view! { <DayScreen tries known=known.clone() news /> }.into_any()
        }
        false => view! { <NotYet kind day name=card.name.clone() /> }.into_any(),
    };
    Ok(screen.into_any())
}

/// Everyone here who has given a name or finished a game, from the likeliest to play.
fn known_people(kind: Kind) -> Vec<Name> {
    let dailies = Dailies::stored();
    let outings = fame::outings().into_iter().rev().map(|outing| outing.name);
    // A solo day leaves no outing.
    let has_finished = |name: &Name| dailies.of_person(kind, name).scores().next().is_some();
    let regulars = fame::distinct(dailies.names(kind)).into_iter().filter(has_finished);
    fame::distinct(settings::names().into_iter().chain(outings).chain(regulars))
}
