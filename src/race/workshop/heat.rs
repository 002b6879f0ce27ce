//! The heat map: how often tokens land on each space.

/// The tint of the busiest space, in per cent.
const HOTTEST: f32 = 60.0;

/// Each space's tint. Squaring parts the busy spaces from the many that are about average.
pub fn tints(landings: &[f32]) -> Vec<u8> {
    let most = landings.iter().skip(1).copied().fold(0.01, f32::max);
    landings.iter().map(|count| ((count / most).min(1.0).powi(2) * HOTTEST) as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wizards_room_does_not_set_the_scale() {
        assert_eq!(tints(&[9.0, 2.0, 1.0, 0.0]), [60, 60, 15, 0]);
    }
}
