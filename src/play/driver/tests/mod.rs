//! The driver with no page: position, presses, result.

mod crawl;
mod hand;
mod plans;
mod race;
mod watching;

use super::*;
use crate::play::phase::State;

/// Stands in for the runner, with a clock that moves only when it is told to.
struct Rig {
    driver: Driver,
    around: Surroundings,
    now: f64,
    /// How long each beat and pause has lasted, in milliseconds at normal speed.
    waits: Vec<u32>,
}

impl Rig {
    fn new(game: Box<dyn AnyGame>) -> Self {
        let around = Surroundings {
            is_instant: true,
            is_covered: false,
            bot_pace: BotPace::Full,
            is_live: false,
            hand: None,
            is_elsewhere: false,
        };
        let seen = game.facts().known;
        let mut rig = Self { driver: Driver::new(game, seen), around, now: 0.0, waits: Vec::new() };
        rig.run();
        rig
    }

    /// Does tasks until the driver comes to rest, or waits for a dialog to close.
    fn run(&mut self) {
        let driver = &mut self.driver;
        driver.begin(self.around);
        loop {
            // A hand holds only the first seat.
            let is_anothers = driver.game.facts().actor.seat().is_some_and(|seat| seat != Seat(0));
            let mut around = self.around;
            around.is_elsewhere |= around.hand.is_some() && is_anothers;
            match driver.task(around) {
                Task::Decide => {
                    let action = answer(driver.game.decide(0));
                    driver.accept_automatic(action, 0).unwrap();
                }
                Task::AwaitUncovering => return,
                Task::Pause(millis) => self.waits.push(millis),
                Task::Perform(step) => {
                    let beats = 0..step.beats.len();
                    self.waits.extend(beats.filter_map(|beat| driver.perform(&step, beat, around)));
                    driver.finish(step);
                }
                Task::Settle => {
                    driver.skim();
                    let Some(ordered) = driver.settle(around) else { return };
                    driver.take(ordered, &|_| 0).unwrap();
                }
            }
        }
    }

    /// Reports a pick, and says whether it took a step. Nothing is played or shown beyond the press.
    fn click(&mut self, action: impl Into<Action>, is_repeated: bool) -> bool {
        let step = self.driver.pick(action.into(), is_repeated, self.now, self.around);
        let is_taken = step.is_some_and(|step| self.driver.take(step, &|_| 0).is_ok());
        while is_taken && let Some(chance) = self.driver.rest_of_press(self.around, &|_| 0) {
            self.driver.accept_automatic(chance, 0).unwrap();
        }
        is_taken
    }

    fn press(&mut self, action: impl Into<Action>) {
        self.now += 1_000.0;
        if self.click(action, false) {
            self.run();
        }
    }

    /// Presses what has each `data-action` in turn.
    fn take(&mut self, words: &str) {
        for word in words.split_whitespace() {
            let offered = self.offered().into_iter().find(|it| it.to_string() == word);
            self.press(offered.unwrap_or_else(|| panic!("{word} is not on offer")));
        }
    }

    fn undo(&mut self) -> bool {
        let is_undone = self.driver.undo();
        self.run();
        is_undone
    }

    fn question(&self) -> Question {
        self.driver.phase.question().map(|it| (**it).clone()).unwrap_or_default()
    }

    fn main(&self) -> Action {
        self.question().main.expect("a main button").action
    }

    fn offered(&self) -> Vec<Action> {
        let Question { main, others, mut choices, .. } = self.question();
        let buttons = main.into_iter().chain(others).map(|offer| offer.action);
        choices.extend(buttons.filter(|it| !choices.contains(it)).collect::<Vec<_>>());
        choices
    }

    fn state(&self) -> State {
        self.driver.phase.state()
    }

    fn turn(&self) -> u8 {
        self.driver.playback.still.turn.0
    }

    fn steps(&self) -> usize {
        self.driver.playback.still.steps
    }

    fn pawns(&self) -> Vec<u16> {
        self.driver.playback.still.position.standings().iter().map(|it| it.space).collect()
    }

    fn log(&self) -> Vec<String> {
        self.driver.playback.log.iter().map(|entry| entry.line.text.clone()).collect()
    }
}

fn answer<T>(thought: crate::play::any_game::Thought<T>) -> T {
    std::iter::repeat_with(thought).flatten().next().unwrap()
}

/// Mia, Ben, Ada and Kit, as far as there are letters: `p` for a person, and `b` for a bot.
fn party(seats: &str, own_dice: bool) -> dungeon_engine::Party {
    let player = |((letter, name), token): ((char, &str), u8)| Player {
        name: name.into(),
        bot: (letter == 'b').then_some(dungeon_engine::Skill::Normal),
        token,
    };
    let players = seats.chars().zip(["Mia", "Ben", "Ada", "Kit"]).zip(0..).map(player);
    let mut party = dungeon_engine::Party::of(players);
    party.own_dice = own_dice;
    party
}
