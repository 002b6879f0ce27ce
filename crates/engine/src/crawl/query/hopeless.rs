//! Which classes a deck leaves no way to win.

use crate::crawl::map::Size;
use crate::crawl::state::Options;
use crate::crawl::tables::{Class, Deck, MadeClass, Stacks};

impl Deck {
    /// Whether the monsters that a class can beat guard less gold than its target.
    pub fn is_hopeless(&self, class: &MadeClass, size: Size, options: Options) -> bool {
        let stacks = Stacks::new(self, size, options.new_cards);
        self.within_reach(class.traits, &stacks) < self.target_of(class, size, options.even_targets)
    }

    /// Those of the ten for which it [is hopeless](Deck::is_hopeless).
    pub fn hopeless(&self, size: Size, options: Options) -> Vec<Class> {
        let is_hopeless = |&class: &Class| self.is_hopeless(&class.into(), size, options);
        Class::ALL.into_iter().filter(is_hopeless).collect()
    }
}
