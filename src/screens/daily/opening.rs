//! Finds or begins a person's try at a daily dungeon.

use dungeon_engine::{Day, Name};
use leptos::prelude::*;

use crate::browser::{address_bar, clock};
use crate::memory::dailies::Dailies;
use crate::memory::fame;
use crate::memory::glance::Glance;
use crate::memory::settings;
use crate::plan::{self, Plan};
use crate::route::{Kind, Param, Route};
use crate::screens::listing::Listing;
use crate::screens::opening::{Screen, pass_on_to};
use crate::text::{self, excerpt, t};
use crate::widgets::{Alerts, LinkButton, Sheet, game_title, icon};

/// One date's daily, and the tries at it that are saved here.
#[derive(Clone)]
struct Daily {
    kind: Kind,
    date: Day,
    tries: Vec<Listing>,
}

impl Daily {
    fn stored(kind: Kind, date: Day) -> Self {
        let of_date = Glance::all().into_iter().filter(|glance| glance.daily == Some(date));
        let tries = of_date.filter_map(|glance| Listing::stored(&glance.key).ok());
        Self { kind, date, tries: tries.filter(|game| game.kind == kind).collect() }
    }

    fn try_by(&self, name: &Name) -> Option<&Listing> {
        self.tries.iter().find(|game| game.party.players[0].name.person() == name.person())
    }

    /// A person's game, which it starts unless it is already saved.
    fn game_for(&self, name: &Name) -> Result<Route, String> {
        let mut plan = Plan::usual(self.kind).for_day(self.date);
        plan.asks_name = name.is_blank();
        // Someone who has given no name keeps the one that they had.
        let last = plan.asks_name.then(|| Dailies::stored().names(self.kind).next()).flatten();
        plan.seats[0].name = last.as_ref().unwrap_or(name).as_str().to_owned();
        match self.try_by(&plan.party().players[0].name) {
            Some(game) => Ok(Route::Play(self.kind, game.id)),
            None => plan::start(&plan),
        }
    }
}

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
    let daily = move || Daily::stored(kind, date.unwrap_or_else(|| today.get()));
    let outings = fame::outings().into_iter().rev().map(|outing| outing.name);
    let known: Vec<Name> = settings::names().into_iter().chain(outings).collect();
    if known.iter().all(Name::is_blank) {
        let daily = untrack(daily);
        return Ok(pass_on_to(&match daily.tries.first() {
            Some(game) => Route::Play(kind, game.id),
            None => daily.game_for(&Name::default())?,
        }));
    }
    let known = fame::distinct(known.into_iter());
    let question = move || {
        let daily = daily();
        let playing = daily.tries.iter().map(|game| game.party.players[0].name.clone());
        let people = fame::distinct(playing.chain(known.clone()));
        view! { <WhoIsPlaying daily people /> }
    };
    Ok(question.into_any())
}

#[component]
fn WhoIsPlaying(daily: Daily, people: Vec<Name>) -> impl IntoView {
    let (alerts, typed) = (Alerts::get(), RwSignal::new(String::new()));
    let title = t!("saved-daily", game = game_title(daily.kind), date = text::date(daily.date));
    let (dailies, kind) = (Dailies::stored(), daily.kind);
    let state_of = |name: &Name| match daily.try_by(name) {
        Some(game) if game.is_over => t!("saved-result"),
        Some(_) => t!("saved-resume"),
        None if dailies.of_person(kind, name).on(daily.date).is_some() => t!("daily-counted"),
        None => t!("daily-play"),
    };
    let states: Vec<String> = people.iter().map(state_of).collect();
    // A second press must not begin a second game.
    let undecided = StoredValue::new(Some(daily.date));
    let play = move |name: &Name| {
        let Some(date) = undecided.get_value() else { return };
        // Another tab may have begun this person's try since the question was put.
        match Daily::stored(kind, date).game_for(name) {
            Ok(game) => {
                undecided.set_value(None);
                address_bar::redirect(&game);
            }
            Err(problem) => alerts.warn(problem),
        }
    };
    let choice = move |(place, (name, state)): (usize, (Name, String))| {
        let chosen = name.clone();
        view! {
            <button class:primary=place == 0 on:click=move |_| play(&chosen)>
                <bdi>{text::name(&name)}</bdi> " " <small>{state}</small>
            </button>
        }
    };
    let likeliest = people.first().cloned().unwrap_or_default();
    let calendar = Route::Calendar(kind, Some(likeliest.clone()));
    let start = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        let typed = Name::new(&typed.get_untracked());
        play(if typed.is_blank() { &likeliest } else { &typed });
    };
    view! {
        <Sheet title class="daily">
            <section class="parchment">
                <h2>{t!("daily-who")}</h2>
                <p>{t!("daily-once")}</p>
                <p class="buttons people">{people.into_iter().zip(states).enumerate().map(choice).collect_view()}</p>
                <form class="buttons ask" on:submit=start>
                    <label>
                        {t!("daily-someone-else")}
                        <input type="text" autocomplete="off" on:input=move |event| typed.set(event_target_value(&event)) />
                    </label>
                    <button data-start="">{t!("daily-play")}</button>
                </form>
            </section>
            <p class="buttons">
                <LinkButton to=calendar icon=icon!("calendar") label=t!("calendar") />
            </p>
        </Sheet>
    }
}
