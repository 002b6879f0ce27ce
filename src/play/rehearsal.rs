//! For each game's tests: words all that a game can say. A message that is missing, or that asks a
//! noun for a form that it lacks, panics.

use dungeon_engine::{Actor, Party, Player, Random, Record, Seat, Skill};

use super::narration::{Gist, narrate};
use super::presenter::{Intents, Presenter, standings};

/// One step in this many is taken at random, to reach what no bot would do.
const WHIM: u64 = 4;

/// Plays one seeded game between people, and gives its log. `more` words what only this game has.
pub fn rehearse<G: Presenter>(game: G, seed: u64, more: impl Fn(&Record<G>)) -> Vec<String> {
    let person = |Seat(token)| Player { name: format!("P{token}").into(), bot: None, token };
    let party = Party::of(game.seats().map(person));
    let mut record = Record::new(1, game, party, Some(seed)).unwrap();
    let (game, mut random, mut log) = (record.game().clone(), Random::new(seed), Vec::new());
    while let Some(mut step) = game.random_step(record.position(), &mut random) {
        let (before, index) = (*record.position(), record.steps().len());
        if let Actor::Seat(seat) = record.actor() {
            let advice = game.advise(&before, Skill::Normal, seed);
            game.explain(&before, record.party(), advice);
            let note = game.describe(&before, seat, "Ann");
            drop((note.title.worded(), note.text.worded(), standings(&*game, &before)));
            more(&record);
            if !random.seed().is_multiple_of(WHIM) {
                step = advice.step;
            }
        }
        if let Actor::Seat(_) | Actor::Die(_) = record.actor() {
            G::Intents::default().question(&record, None);
        }
        record.play(step, &mut ()).unwrap();
        for told in narrate(&record, before, index..index + 1) {
            log.extend(told.lines().into_iter().map(|line| line.text));
            for beat in told.beats {
                drop(beat.note.map(|note| (note.title.worded(), note.text.worded())));
                if let Some(Gist::News(news)) = beat.gist {
                    news.worded();
                }
            }
        }
    }
    G::spoils(&record);
    log
}
