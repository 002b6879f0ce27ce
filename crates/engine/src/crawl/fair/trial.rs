//! One game of a search.

use crate::crawl::limits::LEVELS;
use crate::crawl::map::Map;
use crate::crawl::state::{Crawl, Event, Options, Position};
use crate::crawl::tables::{Class, Deck, MadeClass};
use crate::{Actor, Advisor, Cause, Game, Random, Seat, Skill};

const RIVALS: usize = 3;

/// How one game went for the class on trial.
#[derive(Clone, Copy, Debug)]
pub struct TrialGame {
    pub(super) won: bool,
    /// The gold that it found on each level.
    pub(super) gold_by_level: [u32; LEVELS],
}

impl TrialGame {
    pub(super) fn play(
        class: MadeClass,
        map: Map,
        options: Options,
        deck: Deck,
        random: &mut Random,
    ) -> Result<Self, Cause> {
        let mut rivals = Class::ALL;
        random.shuffle(&mut rivals);
        let mut classes: Vec<MadeClass> =
            rivals[..RIVALS].iter().map(|&rival| rival.into()).collect();
        let own = Seat(random.below(RIVALS as u32 + 1) as u8);
        classes.insert(own.index(), class);
        let game = Crawl::with_deck(map, classes, options, deck)?;

        let (mut events, mut gold_by_level) = (Vec::new(), [0; LEVELS]);
        let position = play_out(&game, random, &mut events)?;
        for event in events {
            if let Event::Found { seat, at, prize } = event
                && seat == own
            {
                gold_by_level[usize::from(game.map().level(at) - 1)] +=
                    position.player(own).traits().gain(game.deck(), prize);
            }
        }
        Ok(Self { won: game.winner(&position) == Some(own), gold_by_level })
    }
}

/// Has normal bots play a game to its end.
pub(super) fn play_out(
    game: &Crawl,
    random: &mut Random,
    events: &mut Vec<Event>,
) -> Result<Position, Cause> {
    let mut position = game.start();
    while let Some(mut step) = game.random_step(&position, random) {
        if let Actor::Seat(_) = game.actor(&position) {
            step = game.advise(&position, Skill::Normal, 0).step;
        }
        game.apply(&mut position, step, events).or(Err(Cause::IllegalStep))?;
    }
    Ok(position)
}
