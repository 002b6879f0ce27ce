//! Random playouts as WebAssembly, built with the site's own profile. `bench/engine.js` times them.

#![expect(unsafe_code, reason = "an export needs a fixed name")]

use dungeon_engine::crawl::map::Map;
use dungeon_engine::crawl::{self, Class, Crawl, Options};
use dungeon_engine::race::{self, Race};
use dungeon_engine::{Game, Random};

/// Plays whole games until at least `steps` steps are taken, and says how many were.
fn play<G: Game>(setup: G::Setup, seed: u32, steps: u32) -> u32 {
    let game = G::new(setup).expect("the standard table is valid");
    let mut random = Random::new(seed.into());
    let mut taken = 0;
    while taken < steps {
        let mut position = game.start();
        while let Some(step) = game.random_step(&position, &mut random) {
            game.apply(&mut position, step, &mut ()).expect("a random step is legal");
            taken += 1;
        }
    }
    taken
}

/// Four seats on the standard board of the Race.
#[unsafe(no_mangle)]
pub extern "C" fn race(seed: u32, steps: u32) -> u32 {
    let board = race::Board::standard();
    play::<Race>(race::Setup { board, seats: 4 }, seed, steps)
}

/// The four standard classes in the standard dungeon of the Crawl.
#[unsafe(no_mangle)]
pub extern "C" fn crawl(seed: u32, steps: u32) -> u32 {
    let classes = vec![Class::Elf, Class::Hero, Class::Superhero, Class::Wizard];
    play::<Crawl>(crawl::Setup::new(Map::standard(), classes, Options::default()), seed, steps)
}
