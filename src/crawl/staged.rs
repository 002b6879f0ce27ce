//! Games for the unit tests.

use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{Class, Crawl, Options, Position, Prompt, Setup, Step};
use dungeon_engine::{Game, Party, Player, Random, Record};

/// A quick dungeon with every optional card, and ambushes.
pub fn table(classes: &[Class]) -> Crawl {
    let options = Options { new_cards: true, ambush: true, even_targets: false };
    Crawl::new(Setup::new(Map::generate(Size::Quick, 1), classes.to_vec(), options)).unwrap()
}

/// People called Ann, Bo, and then Cy.
pub fn people(game: &Crawl) -> Party {
    Party::of(game.seats().map(|seat| {
        let name = ["Ann", "Bo", "Cy"][seat.index().min(2)].into();
        Player { name, bot: None, token: seat.0 }
    }))
}

pub fn record(classes: &[Class]) -> Record<Crawl> {
    let game = table(classes);
    let party = people(&game);
    Record::new(1, game, party, None).unwrap()
}

/// The position when the first move is asked for.
pub fn first_move(game: &Crawl) -> Position {
    let (mut position, mut random) = (game.start(), Random::new(1));
    while position.prompt() != Prompt::Move {
        let step = game.random_step(&position, &mut random).unwrap();
        game.apply(&mut position, step, &mut ()).unwrap();
    }
    position
}

pub fn legal_steps(game: &Crawl, position: &Position) -> Vec<Step> {
    let mut steps = Vec::new();
    game.legal_steps(position, &mut steps);
    steps
}
