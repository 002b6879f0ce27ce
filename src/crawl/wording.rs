//! Whole games, worded in every language.

use dungeon_engine::Record;
use dungeon_engine::crawl::{Class, Crawl};

use super::staged;
use super::text::offers::Offers;
use super::text::{notes, routes};
use crate::play::rehearse;
use crate::text::in_every_language;

/// Every button, and the note and route of one space, a different one each time.
fn word_the_map(record: &Record<Crawl>) {
    let (game, position) = (record.game(), record.position());
    for step in staged::legal_steps(game, position) {
        Offers::of_record(record).of(step);
    }
    let space = game.map().spaces().cycle().nth(record.step_count()).unwrap();
    let note = notes::space(game, position, record.party(), position.acting_seat(), space);
    drop((note.title.worded(), note.text.worded()));
    if let Some(route) = game.itinerary(position, position.acting_seat(), space) {
        routes::facts(game, position, space, &route);
    }
}

#[test]
fn every_sentence_finds_the_forms_that_it_needs() {
    in_every_language(|language| {
        for seed in 0..4 {
            let log = rehearse(staged::table(&Class::ALL), seed, word_the_map);
            assert!(log.len() > 100, "{language}: {log:?}");
        }
    });
}
