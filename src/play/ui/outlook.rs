//! What an ending says of the next game: who is new in it, who leads, and how long it will take.

use dungeon_engine::{Party, Seat, Series};
use dungeon_live::{Entrant, Session};
use leptos::prelude::*;

use crate::live::next_game::newcomers;
use crate::play::table::Table;
use crate::text::{self, list, t};
use crate::widgets::{Art, icon};

#[component]
pub fn Outlook(table: Table) -> impl IntoView {
    let ending = table.ending.get()?;
    let evening = ending.evening.as_ref().filter(|it| it.series.champion().is_none());
    let series = evening.map(|it| it.series);
    let seats = move || {
        let news = arrivals(table, series);
        (!news.is_empty()).then(|| view! { <p class="arrivals">{news.join(" ")}</p> })
    };
    let standing = evening.map(|evening| {
        let (series, estimate) = (evening.series, evening.next_length);
        let lead =
            move || lead(series.without(&newcomers(&lineup(table))), &|seat| table.name(seat));
        let length = move || estimate.sentence(&next_party(table));
        view! {
            <p class="series-lead">{lead}</p>
            <p class="length"><Art of=icon!("sands-of-time") />{length}</p>
        }
    });
    Some((seats, standing))
}

/// The next game's seats at a live table. None once that game has begun, since the table's lineup
/// is then of a later one.
fn lineup(table: Table) -> Vec<Entrant> {
    let next = table.id.get().wrapping_add(1);
    let of_next = |session: &Session| (session.next_game_id() == next).then(|| session.lineup());
    table.live.and_then(|live| live.read(of_next)?).unwrap_or_default()
}

fn next_party(table: Table) -> Party {
    let (mut party, lineup) = (table.party.get(), lineup(table));
    if !lineup.is_empty() {
        party.players = lineup.into_iter().map(|entrant| entrant.player).collect();
    }
    party
}

/// A sentence for each newcomer who takes someone's seat, and one for those who get new seats.
fn arrivals(table: Table, series: Option<Series>) -> Vec<String> {
    let (lineup, mut news, mut added) = (lineup(table), Vec::new(), Vec::new());
    for seat in newcomers(&lineup) {
        let name = text::name(&lineup[seat.index()].player.name);
        if seat.index() >= table.seats().len() {
            added.push(name);
            continue;
        }
        let former = table.name(seat);
        news.push(match series.map_or(0, |it| it.wins(seat)) {
            0 => t!("next-replaces", name = name, former = former),
            wins => t!("next-replaces-winner", name = name, former = former, count = wins),
        });
    }
    if !added.is_empty() {
        news.push(t!("next-joins", names = list(&added), count = added.len()));
    }
    news
}

fn lead(series: Series, name: &dyn Fn(Seat) -> String) -> String {
    let leaders = series.leaders();
    let names: Vec<String> = leaders.iter().map(|&seat| name(seat)).collect();
    let wins = leaders.first().map_or(0, |&seat| series.wins(seat));
    match (&names[..], series.goal().saturating_sub(wins)) {
        _ if wins == 0 => t!("series-no-leader"),
        // Whoever was level with them has gone, and only a game can make a champion.
        ([name], 0) => t!("series-sole-leader", name = name.clone()),
        ([name], needed) => t!("series-leader", name = name.clone(), count = needed),
        _ => t!("series-level", names = list(&names)),
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Record;
    use dungeon_engine::race::Race;

    use super::*;
    use crate::plan::{Plan, Planned};
    use crate::route::Kind;

    #[test]
    fn the_lead_is_among_those_who_play_on() {
        let said = |score: &str, newcomers: &[Seat]| {
            let plan = Plan::new(Kind::Race, Vec::new());
            let mut game =
                Record::new(1, Race::planned(&plan).unwrap(), plan.party(), None).unwrap();
            game.notes_mut().set("series", score);
            let name = |seat: Seat| ["Ann", "Cy"][seat.index() % 2].to_owned();
            lead(game.series().unwrap().without(newcomers), &name)
                .replace(['\u{2068}', '\u{2069}'], "")
        };
        assert_eq!(said("2,2,0,1", &[]), "Cy leads the series, and needs 1 more win.");
        assert_eq!(said("2,2,0,1", &[Seat(1)]), "That leaves the series level.");
        assert_eq!(said("3,4,1,2", &[Seat(1)]), "Ann leads the series, and needs 2 more wins.");
        assert_eq!(said("2,4,2,2", &[]), "Ann and Cy share the lead in the series.");
        assert_eq!(said("2,4,2,2", &[Seat(1)]), "That leaves Ann alone in the lead.");
    }
}
