//! A game that a test plays step by step, with the dice and cards of its choosing.

use crate::prelude::*;

#[derive(Clone)]
pub struct Scene {
    pub game: Crawl,
    pub position: Position,
    /// Everything that has happened.
    pub events: Vec<Event>,
}

/// Whether any event of a scene fits a pattern.
#[macro_export]
macro_rules! saw {
    ($scene:expr, $($pattern:tt)+) => {
        $scene.events().any(|event| matches!(event, $($pattern)+))
    };
}
pub use saw;

/// A game from its very first step.
pub fn new_game(classes: &[Class]) -> Scene {
    let game = Crawl::new(Setup::new(MAP.clone(), classes.to_vec(), Options::default())).unwrap();
    Scene::start(game)
}

/// A position after it has been stored and read back.
pub fn stored(game: &Crawl, position: &Position) -> Result<Position, Cause> {
    game.restore(game.snapshot(position))
}

impl Scene {
    pub fn start(game: Crawl) -> Self {
        Self { position: game.start(), game, events: Vec::new() }
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.events.iter().copied()
    }

    /// Takes a step, which must be listed, and checks that the result survives being stored.
    #[track_caller]
    pub fn step(mut self, step: Step) -> Self {
        assert!(self.offers(step), "{step} is not on offer at {:?}", self.prompt());
        self.game.apply(&mut self.position, step, &mut self.events).unwrap();
        let restored = stored(&self.game, &self.position);
        assert!(restored == Ok(self.position), "after {step}: {:?}", restored.err());
        self
    }

    #[track_caller]
    pub fn go(self, to: Space) -> Self {
        self.step(Step::Go(to))
    }

    #[track_caller]
    pub fn stay(self) -> Self {
        self.step(Step::Stay)
    }

    #[track_caller]
    pub fn attack(self, weapon: Weapon) -> Self {
        self.step(Step::Attack(weapon))
    }

    #[track_caller]
    pub fn cast(self, weapon: Weapon, at: Space) -> Self {
        self.step(Step::Cast(weapon, at))
    }

    #[track_caller]
    pub fn die(self, face: u8) -> Self {
        self.step(Step::Die(face))
    }

    /// Two dice with this total.
    #[track_caller]
    pub fn roll(self, total: u8) -> Self {
        self.die(total / 2).die(total - total / 2)
    }

    #[track_caller]
    pub fn draw(self, name: &str) -> Self {
        self.step(Step::Monster(card(name)))
    }

    #[track_caller]
    pub fn find(self, name: &str) -> Self {
        self.step(Step::Prize(prize(name)))
    }

    /// The other seats stay where they are, until the first seat has something to do.
    #[track_caller]
    pub fn next_turn(mut self) -> Self {
        assert_ne!(self.position.turn_seat(), ME, "the turn is not over: {:?}", self.prompt());
        while self.position.turn_seat() != ME {
            self = self.stay();
        }
        self
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.game.legal_steps(&self.position, &mut steps);
        steps
    }

    /// Whether a step is listed. One that is not must also be refused, and change nothing.
    #[track_caller]
    pub fn offers(&self, step: Step) -> bool {
        let (mut after, mut events) = (self.position, Vec::new());
        let accepted = self.game.apply(&mut after, step, &mut events).is_ok();
        assert_eq!(accepted, self.steps().contains(&step), "{step}");
        assert!(accepted || (after == self.position && events.is_empty()), "{step}");
        accepted
    }

    pub fn prompt(&self) -> Prompt {
        self.position.prompt()
    }

    pub fn actor(&self) -> Actor {
        self.game.actor(&self.position)
    }

    pub fn is_turn_over(&self) -> bool {
        self.position.turn_seat() != ME
    }

    pub fn me(&self) -> &Adventurer {
        self.position.player(ME)
    }

    pub fn rival(&self) -> &Adventurer {
        self.position.player(RIVAL)
    }

    pub fn sight(&self, space: Space) -> Sight {
        self.position.sight(space, None)
    }

    pub fn lying(&self, space: Space) -> Vec<&'static str> {
        self.position.lying_at(space).map(Prize::name).collect()
    }

    #[track_caller]
    pub fn attack_in_hand(&self) -> Attack {
        self.game.attack_in_hand(&self.position).expect("an attack")
    }

    /// The lowest total that wins the roll in hand, found by trying each.
    #[track_caller]
    pub fn lowest_hit(&self) -> Option<u8> {
        assert_eq!(self.prompt(), Prompt::Roll(Roll::Attack));
        let hits = |&total: &u8| {
            let after = Self { events: Vec::new(), ..self.clone() }.roll(total);
            saw!(after, Event::Struck { hit: true, .. })
        };
        let lowest = (2..=12).find(hits);
        assert_eq!(lowest, Some(self.attack_in_hand().lowest_roll()).filter(|&roll| roll <= 12));
        lowest
    }
}

impl Stage {
    /// Walks three spaces into the room of a level, and turns this card.
    #[track_caller]
    pub fn meets(self, level: u8, name: &str) -> Scene {
        let Hall { inside, away } = room(level);
        self.at(away[3]).play().go(inside).draw(name)
    }

    /// Meets an Ogre on level 3 and misses it, so that the losing table comes next.
    #[track_caller]
    pub fn loses(self) -> Scene {
        let mut scene = self.meets(3, "Ogre");
        while scene.prompt() == Prompt::Roll(Roll::Attack) {
            scene = scene.roll(2);
        }
        scene
    }
}
