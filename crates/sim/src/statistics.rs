//! Shares with their intervals, and percentiles.

use serde_json::{Value, json};

use crate::report::percent;

/// So many wins in so many games.
#[derive(Clone, Copy, Default)]
pub struct WinCount {
    pub games: u32,
    pub wins: u32,
}

impl WinCount {
    pub fn add(&mut self, won: bool) {
        self.games += 1;
        self.wins += u32::from(won);
    }

    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// Wilson's 95% interval, which stays true near 0 and 1 and for few games.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, wins) = (f64::from(self.games), f64::from(self.wins));
        let middle = (wins + Z * Z / 2.) / (games + Z * Z);
        let reach = Z * (wins * (1. - self.share()) + Z * Z / 4.).sqrt() / (games + Z * Z);
        [(middle - reach).max(0.), (middle + reach).min(1.)]
    }

    /// The cells under [`WinCount::headings`].
    pub fn row(self, label: impl ToString) -> [String; 5] {
        let [low, high] = self.interval().map(percent);
        let (games, wins) = (self.games.to_string(), self.wins.to_string());
        [label.to_string(), games, wins, percent(self.share()), format!("{low} to {high}")]
    }

    pub const fn headings(label: &str) -> [&str; 5] {
        [label, "Games", "Wins", "Share", "95% interval"]
    }

    pub fn json(self) -> Value {
        json!({"games": self.games, "wins": self.wins, "share": self.share(), "interval": self.interval()})
    }
}

/// The values that a tenth, a half and nine tenths of all the values do not pass.
pub fn spread(values: impl IntoIterator<Item = u32>) -> [u32; 3] {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable();
    [1, 5, 9].map(|tenths| {
        let rank = (values.len() * tenths).div_ceil(10);
        values.get(rank.saturating_sub(1)).copied().unwrap_or(0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_wilsons() {
        let interval = |wins, games| WinCount { games, wins }.interval().map(percent);
        assert_eq!(interval(25, 100), ["17.5%", "34.3%"]);
        assert_eq!(interval(0, 10), ["0.0%", "27.8%"]);
        assert_eq!(interval(0, 0), ["0.0%", "100.0%"]);
    }

    #[test]
    fn percentiles_are_values_that_occurred() {
        assert_eq!(spread((1..=20).rev()), [2, 10, 18]);
        assert_eq!(spread([7]), [7; 3]);
    }
}
