//! How long a game will take, in words.

use dungeon_engine::crawl::map::Size;
use dungeon_engine::crawl::{HouseRules, Options};
use dungeon_engine::{Party, Variant, race};

use crate::text::phrase;

/// All that the length of a game follows from, apart from who plays.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub(super) variant: Variant,
    /// What the table has that the figures leave out, as a part of the message `length`.
    unmeasured: Option<&'static str>,
}

impl Estimate {
    /// For a Race, whose board may be one that somebody made.
    pub(super) fn race(size: race::Size, rules: race::HouseRules, is_made: bool) -> Self {
        let head_starts = rules.ahead.iter().any(|&ahead| ahead > 0).then_some("head-starts");
        Self {
            variant: Variant::Race { size, until_all_out: rules.until_all_out },
            unmeasured: if is_made { Some("made-board") } else { head_starts },
        }
    }

    /// For a Crawl, which may have made classes or an amended deck.
    pub(super) fn crawl(size: Size, options: Options, rules: HouseRules, is_made: bool) -> Self {
        let (even_targets, no_race_home) = (options.even_targets, rules.no_race_home);
        Self {
            variant: Variant::Crawl { size, even_targets, no_race_home },
            unmeasured: is_made.then_some("made-cards"),
        }
    }

    /// It owns up to what the figures leave out. `None` for too few players.
    pub fn sentence(self, party: &Party) -> Option<String> {
        let length = phrase!("length", minutes = self.variant.minutes(party)?);
        Some(self.unmeasured.map_or(length.clone(), |part| length.part(part)).worded())
    }
}
