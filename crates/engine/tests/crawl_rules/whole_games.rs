use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{Class, Crawl, Options, Setup};
use dungeon_engine::{Game, Random};

#[test]
fn every_position_of_a_random_game_is_restored() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let classes = (0..=seed % 10).map(|_| random.pick(&Class::ALL).unwrap()).collect();
        let map = if seed % 2 == 0 { Map::standard() } else { Map::generate(Size::Quick, seed) };
        let options =
            Options { ambush: seed % 3 > 0, new_cards: seed % 4 > 0, even_targets: false };
        let game = Crawl::new(Setup::new(map, classes, options)).unwrap();
        let mut position = game.start();
        while let Some(step) = game.random_step(&position, &mut random) {
            assert_eq!(step.to_string().parse(), Ok(step));
            game.apply(&mut position, step, &mut ()).unwrap();
            assert_eq!(game.restore(game.snapshot(&position)), Ok(position), "seed {seed}, {step}");
        }
    }
}
