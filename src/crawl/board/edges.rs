//! Where markers go on the edge of the view, to point at what lies beyond it.

use super::camera::Point;

/// How far in from the edge a marker's middle is, in pixels.
const INSET: f64 = 24.0;
/// The least distance between two markers, in pixels.
const APART: f64 = 32.0;
/// The least distance from a marker's middle to a destination's, in pixels.
const CLEAR: f64 = 26.0;
/// A marker may stand every so many pixels.
const STRIDE: usize = 3;

/// A place for each thing that is beyond the view, while there is room: near the line of sight to
/// it, and clear of the round's tab at top left, the tools at bottom right, the destinations and the
/// other markers. Points are in pixels from the view's middle.
pub fn places(
    view: Point,
    [tab, tools]: [Point; 2],
    things: &[Point],
    destinations: &[Point],
) -> Vec<Option<Point>> {
    let half = ((view.0 / 2.0 - INSET).max(1.0), (view.1 / 2.0 - INSET).max(1.0));
    let stops =
        |half: f64| (0..=(2.0 * half) as u32).step_by(STRIDE).map(move |it| f64::from(it) - half);
    let across = stops(half.0).flat_map(|x| [(x, -half.1), (x, half.1)]);
    let down = stops(half.1).flat_map(|y| [(-half.0, y), (half.0, y)]);
    let is_by_the_edge = |it: &&Point| {
        let depth = (half.0 - it.0.abs()).min(half.1 - it.1.abs());
        depth.abs() < CLEAR
    };
    let in_the_way: Vec<_> = destinations.iter().filter(is_by_the_edge).collect();
    let is_free = |&spot: &Point| {
        (spot.0 <= half.0 - tools.0 || spot.1 <= half.1 - tools.1)
            && (spot.0 >= tab.0 - half.0 || spot.1 >= tab.1 - half.1)
            && in_the_way.iter().all(|&&it| gap(it, spot) >= CLEAR)
    };
    let mut free: Vec<_> = across.chain(down).filter(is_free).collect();
    let place = |&(x, y): &Point| {
        if x.abs() <= half.0 + INSET && y.abs() <= half.1 + INSET {
            return None;
        }
        let scale = (half.0 / x.abs()).min(half.1 / y.abs());
        let off = |spot: &Point| (spot.0 - x * scale).abs() + (spot.1 - y * scale).abs();
        let spot = *free.iter().min_by(|one, other| off(one).total_cmp(&off(other)))?;
        free.retain(|&other| gap(other, spot) >= APART);
        Some(spot)
    };
    things.iter().map(place).collect()
}

/// The larger of the distances across and down.
fn gap(one: Point, other: Point) -> f64 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_phone(things: &[Point], destinations: &[Point]) -> Vec<Option<Point>> {
        places((402.0, 498.0), [(100.0, 24.0), (90.0, 180.0)], things, destinations)
    }

    #[test]
    fn a_marker_is_on_the_line_of_sight_and_what_is_in_view_has_none() {
        let places = on_a_phone(&[(-880.0, 0.0), (102.0, -450.0), (190.0, 240.0)], &[]);
        assert_eq!(places, [Some((-177.0, 0.0)), Some((51.0, -225.0)), None]);
    }

    #[test]
    fn a_marker_steps_aside_for_a_destination() {
        assert_eq!(on_a_phone(&[(-880.0, 0.0)], &[(-170.0, 5.0)]), [Some((-177.0, -21.0))]);
    }

    #[test]
    fn a_crowd_in_any_direction_stands_apart_and_clear_of_the_corners() {
        for turn in 0..16 {
            let (down, across) = (f64::from(turn) * std::f64::consts::TAU / 16.0).sin_cos();
            let places = on_a_phone(&[(900.0 * across, 900.0 * down); 11], &[]);
            let places: Vec<Point> = places.into_iter().map(Option::unwrap).collect();
            for (index, &(x, y)) in places.iter().enumerate() {
                assert!(x.abs() <= 177.0 && y.abs() <= 225.0 && (x <= 87.0 || y <= 45.0));
                assert!(x >= -77.0 || y >= -201.0);
                assert!(places[..index].iter().all(|&other| gap(other, (x, y)) >= APART));
            }
        }
    }
}
