//! The hall of fame.

use crate::prelude::*;

use crate::catalogue::{Entry, GAMES};
use crate::memory::fame::{self, Outing};
use crate::widgets::{Art, Sheet};

/// A player or a class, with its wins and games.
type Tally = (String, u32, u32);

#[component]
pub fn Fame() -> AnyView {
    let outings = fame::outings();
    let halls = GAMES.iter().map(|entry| hall(entry, &outings)).collect::<Vec<_>>();
    view! { <Sheet title="Hall of fame" class="fame">{halls}</Sheet> }
}

fn hall(entry: &Entry, outings: &[Outing]) -> AnyView {
    let of_game: Vec<&Outing> = outings.iter().filter(|outing| outing.kind == entry.kind).collect();
    let by_class = |outing: &Outing| format!("{} as the {}", outing.name, outing.class);
    let tables = if of_game.is_empty() {
        view! { <p>"Finish a game, and your name goes up here."</p> }
    } else {
        view! {
            {table("Player", tally(&of_game, |outing| outing.name.clone()))}
            {entry.spec.classes.is_some().then(|| table("Class", tally(&of_game, by_class)))}
        }
    };
    view! { <section class="parchment"><h2><Art of=icon!("trophy-cup") />{entry.spec.title}</h2>{tables}</section> }
}

/// Totals for each distinct label, from the most wins down.
fn tally(outings: &[&Outing], label: fn(&Outing) -> String) -> Vec<Tally> {
    let mut ranked: Vec<Tally> = Vec::new();
    for outing in outings {
        let label = label(outing);
        let known = ranked.iter().position(|row| row.0 == label);
        let (label, wins, games) = known.map_or((label, 0, 0), |index| ranked.remove(index));
        let wins = wins + u32::from(outing.won);
        ranked.insert(ranked.partition_point(|row| row.1 >= wins), (label, wins, games + 1));
    }
    ranked
}

fn table(heading: &'static str, rows: Vec<Tally>) -> AnyView {
    let row = |(label, wins, games): Tally| {
        view! { <tr><th scope="row">{label}</th><td>{wins.to_string()}</td><td>{games.to_string()}</td></tr> }
    };
    view! {
        <table>
            <thead><tr><th>{heading}</th><th>"Wins"</th><th>"Games"</th></tr></thead>
            <tbody>{rows.into_iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
    }
}
