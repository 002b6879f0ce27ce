//! A bot's reasons, in words.

use dungeon_engine::crawl::{Crawl, Position, Reason, Step};
use dungeon_engine::{Advice, Party};

use super::offers;
use super::words::{self, Gold};
use crate::widgets::count;

pub fn sentence(
    game: &Crawl,
    position: &Position,
    party: &Party,
    advice: Advice<Step, Reason>,
) -> String {
    let place = |space| words::place(game.map(), space);
    let reason = match advice.reason {
        Reason::Treasure { goal, gold, percent } => &format!(
            "{} should hold about {} gold, and your chance of it is {percent}%",
            place(goal),
            Gold(gold)
        ),
        Reason::Home { turns } => &format!(
            "you have your target, and Start is about {} away",
            count(turns.into(), "turn")
        ),
        Reason::ShortCut { goal } => &format!("it is the quickest way to {}", place(goal)),
        Reason::Strike { percent } => {
            &format!("it is your best blow, and lands {percent}% of the time")
        }
        Reason::Ambush { percent, .. } => &format!("the loot is worth a {percent}% chance"),
        Reason::Refill => "it is time to rest and refill",
        Reason::TooRisky => "a fight risks more than it can win",
        Reason::Look => "knowing the card is worth the look",
        Reason::Cheapest => "you will miss it least",
        Reason::Supplies => "that will be of most use",
        Reason::Stealth => "after a turn’s wait you attack by stealth again",
        Reason::Wait => "nothing in reach is worth the walk",
    };
    format!("{}: {reason}.", offers::offer(game, position, party, advice.step).label)
}
