//! What is settled before a game begins.

use serde::{Deserialize, Serialize};

use crate::Cause;
use crate::crawl::limits::{MAX_SEATS, TARGETS};
use crate::crawl::map::Map;
use crate::crawl::tables::Class;

/// The rules that a table may turn on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Players may attack each other.
    pub ambush: bool,
    /// The magazines' monsters, traps and prizes are in the decks.
    pub new_cards: bool,
    /// The targets are those tuned for equal chances.
    pub even_targets: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { ambush: false, new_cards: true, even_targets: false }
    }
}

/// A table's fixed fields, unchecked. Links hold them unnamed, so their order is fixed too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub map: Map,
    /// Each seat's class.
    pub classes: Vec<Class>,
    pub options: Options,
    /// The gold that each seat needs. It is stored so that retuning never changes a saved game.
    pub targets: Vec<u32>,
}

impl Setup {
    /// A table with the targets that this map and these options call for.
    pub fn new(map: Map, classes: Vec<Class>, options: Options) -> Self {
        let targets =
            classes.iter().map(|class| class.target(map.size(), options.even_targets)).collect();
        Self { map, classes, options, targets }
    }

    pub(crate) fn check(&self) -> Result<(), Cause> {
        Cause::CrawlSeats.unless((1..=MAX_SEATS).contains(&self.classes.len()))?;
        Cause::TargetCount.unless(self.targets.len() == self.classes.len())?;
        Cause::TargetRange.unless(self.targets.iter().all(|target| TARGETS.contains(target)))
    }
}
