//! What a relay's reason for refusing means, and how long to leave it alone.

use super::nth_wait;
use crate::Millis;

/// Added up, these just outlast a limit that refills every 7.5 seconds, one that counts a minute's
/// posts, and one that refills every three minutes.
const RESTS: [Millis; 11] =
    [2_600, 5_200, 10_000, 15_000, 15_000, 15_000, 30_000, 45_000, 60_000, 120_000, 180_000];
const LASTING_RESTS: [Millis; 3] = [30_000, 120_000, 600_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    /// It has this message, or a later one.
    Duplicate,
    RateLimited,
    WrongDate,
    /// A matter of policy, which seldom changes.
    Lasting,
    Passing,
    /// It accepted a post, and then did not have it.
    NotKept,
}

impl Objection {
    /// The prefixes are those of NIP-01 and NIP-42, and strfry's `replaced`. The words are for
    /// people, so they count only where the prefix leaves the matter open.
    pub fn of(reason: &str) -> Self {
        let reason = reason.to_ascii_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| reason.contains(word));
        match reason.split(':').next().unwrap_or_default().trim() {
            "duplicate" | "replaced" => Self::Duplicate,
            "rate-limited" => Self::RateLimited,
            "pow" | "blocked" | "restricted" | "auth-required" | "mute" => Self::Lasting,
            "error" => Self::Passing,
            _ if says(&["created_at", "creation date", "timestamp", "future", "expired"]) => {
                Self::WrongDate
            }
            "invalid" => Self::Passing,
            _ if says(&["rate limit", "rate-limit", "too fast", "too many", "slow down"]) => {
                Self::RateLimited
            }
            _ => Self::Passing,
        }
    }

    /// How long to wait, when so many refusals have come just before this one.
    pub fn rest(self, earlier: usize) -> Millis {
        nth_wait(if self == Self::Lasting { &LASTING_RESTS } else { &RESTS }, earlier)
    }
}

#[cfg(test)]
mod tests {
    use super::Objection::{self, *};

    #[test]
    fn the_prefix_is_read_before_the_words() {
        for (reason, meaning) in [
            ("blocked: your subscription has expired", Lasting),
            ("restricted: open to all in the future", Lasting),
            ("auth-required: too many strangers", Lasting),
            ("rate-limited: see the timestamp of your last note", RateLimited),
            ("error: could not index created_at", Passing),
            ("invalid: too many tags", Passing),
            ("invalid: created_at too late", WrongDate),
            ("replaced: have newer event", Duplicate),
            ("rejected: created_at is more than 900 seconds in the future", WrongDate),
            ("Rate limit exceeded", RateLimited),
            (" Blocked", Lasting),
            ("no", Passing),
            ("", Passing),
        ] {
            assert_eq!(Objection::of(reason), meaning, "{reason}");
        }
    }
}
