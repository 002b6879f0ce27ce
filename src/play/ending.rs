//! The winner's screen: places, the game in figures, and the daily result.

use crate::prelude::*;
use dungeon_engine::{Occasion, Record, Seat};

use super::story::{Figures, Passage};
use super::{Presenter, Stage, Standing};
use crate::browser::clock;
use crate::catalogue::Entry;
use crate::memory::fame::{self, Outing};
use crate::route;
use crate::widgets::{Art, Picture, SendButtons, Thousands, list, ordinal};

/// Adds up a finished game's figures, and enters its people in the hall of fame.
pub fn conclude<G: Presenter>(record: &Record<G>, stage: Stage) {
    let party = record.party();
    let mut figures = Figures::default();
    for passage in Passage::of_history(record, 0..record.steps().len()) {
        figures.add(&passage.beats, party.players.len());
    }
    figures.is_partial = record.steps().len() < record.step_count();
    stage.figures.set(figures);
    if party.occasion == Occasion::Lesson {
        return;
    }
    let standings = Standing::all(&**record.game(), record.position());
    let people = party.players.iter().zip(standings).filter(|(player, _)| player.bot.is_none());
    let outings = people.map(|(player, standing)| Outing {
        kind: G::KIND.to_owned(),
        name: player.name.clone(),
        class: standing.class.map_or("", |(class, _)| class).to_owned(),
        won: standing.place == 1,
    });
    fame::enter(record.id(), outings.collect());
}

/// Who has won, in a sentence.
pub fn verdict(stage: Stage) -> String {
    let winners = ranking(stage).into_iter().filter(|(_, standing)| standing.place == 1);
    let names: Vec<String> = winners.map(|(seat, _)| stage.name(seat)).collect();
    format!("{} {}!", list(&names, "and"), if names.len() == 1 { "wins" } else { "tie" })
}

fn ranking(stage: Stage) -> Vec<(Seat, Standing)> {
    let mut ranked: Vec<(Seat, Standing)> = Vec::new();
    for (seat, standing) in stage.seats().zip(stage.standings.get_untracked()) {
        let index = ranked.partition_point(|(_, other)| other.place <= standing.place);
        ranked.insert(index, (seat, standing));
    }
    ranked
}

#[component]
pub fn Ending(stage: Stage, entry: &'static Entry) -> AnyView {
    let ranked = ranking(stage);
    let figures = stage.figures.get_untracked();
    let token =
        move |seat, standing: &Standing| Picture::token(stage.token(seat), standing.emblem());
    let champion =
        ranked.first().map(|(seat, standing)| token(*seat, standing)).unwrap_or_default();
    let place = |(seat, standing): (Seat, Standing)| {
        let told = figures.rows.iter().filter(|(_, counts)| counts[seat.index()] > 0);
        let figure = |(name, counts): &(&'static str, Vec<u32>)| {
            view! { <span class="chip">{*name} " " <b>{Thousands(counts[seat.index()]).to_string()}</b></span> }
        };
        view! {
            <li>
                <b class="place">{ordinal(standing.place)}</b>
                <Art of=token(seat, &standing) />
                <span class="who"><bdi>{stage.name(seat)}</bdi> " " <small>{standing.score}</small></span>
                <span class="chips">{told.map(figure).collect::<Vec<_>>()}</span>
            </li>
        }
    };
    let daily = daily_result(stage, entry, &ranked, &figures).map(|words| {
        let link = Signal::derive(move || route::absolute(&format!("#/{}/daily", entry.kind)));
        view! { <p class="result">{words.clone()}</p><p class="buttons"><SendButtons words link /></p> }
    });
    let mut replay = String::new();
    stage.request(|game| replay = game.replay_address());
    view! {
        <section class="ending" aria-label="Result">
            <div class="parchment" tabindex="0">
                <div class="laurels"><Art of=icon!("laurels") /><Art of=champion /></div>
                <h2>{verdict(stage)}</h2>
                <ol class="places">{ranked.into_iter().map(place).collect::<Vec<_>>()}</ol>
                {figures.is_partial.then_some(view! { <p><small>"The figures count only the turns that this device has seen."</small></p> })}
                {daily}
                <p class="buttons">
                    <a class="button" href=replay><Art of=icon!("film-strip") />"Replay"</a>
                    <a class="button" href="#/fame" hidden=stage.occasion() == Occasion::Lesson>
                        <Art of=icon!("trophy-cup") />
                        "Hall of fame"
                    </a>
                    <a class="button" href=route::HOME><Art of=icon!("dungeon-gate") />"Home"</a>
                </p>
            </div>
        </section>
    }
}

fn daily_result(
    stage: Stage,
    entry: &Entry,
    ranked: &[(Seat, Standing)],
    figures: &Figures,
) -> Option<String> {
    let party = stage.party.get_value();
    let Occasion::Daily(date) = party.occasion else { return None };
    let (seat, standing) = ranked.iter().find(|(seat, _)| party.is_person(*seat))?;
    let mut words = format!(
        "Dungeon Race daily, {}. {}: {} of {}.",
        clock::date_text(date),
        entry.spec.title,
        ordinal(standing.place),
        ranked.len()
    );
    for (name, counts) in figures.rows.iter().filter(|(_, counts)| counts[seat.index()] > 0) {
        words += &format!(" {name} {}.", counts[seat.index()]);
    }
    Some(words)
}
