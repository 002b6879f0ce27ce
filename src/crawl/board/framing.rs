//! Choosing a view: many are tried, and the one with the least wrong is taken.

use super::camera::{Camera, Point};

/// The room that is left round what must be seen, in pixels.
const MARGIN: f64 = 36.0;
/// Each zoom that is tried is this share of the last. Few zooms mean that the map is seldom redrawn.
const RUNG: f64 = 0.82;
/// How many places are tried, across and down.
const PLACES: u8 = 9;
/// Void is counted in squares with this side, in the map's units.
const PATCH: f64 = 80.0;
/// Half of a slab, in the map's units.
const HALF_SLAB: f64 = 20.0;

// What each fault of a view costs.
const COVERED_DESTINATION: f64 = 1000.0;
const BEYOND_THE_MAP: f64 = 250.0;
const EACH_RUNG: f64 = 200.0;
const ESSENTIAL_UNDER_TAB: f64 = 180.0;
const FAVOURED_UNSEEN: f64 = 150.0;
const ALL_VOID: f64 = 120.0;
const NO_DESTINATION_IN_VIEW: f64 = 80.0;
const GRAZED_DESTINATION: f64 = 30.0;
const A_VIEW_OFF_CENTRE: f64 = 20.0;
const MOVING: f64 = 4.0;

/// What a view is of, as points of the map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subject {
    /// All of these must be seen. The first is the pawn.
    pub essentials: Vec<Point>,
    /// Where a tap would lead. They are seen if they fit.
    pub destinations: Vec<Point>,
    /// The one that the main button leads to.
    pub favoured: Option<Point>,
}

/// The middles of the patches of a map that have no dungeon in them.
pub struct Void(Vec<Point>);

impl Void {
    pub fn new(extent: Point, spaces: &[Point]) -> Self {
        let middles = |length: f64| (0..(length / PATCH).ceil() as u16).map(f64::from);
        let patches = middles(extent.0)
            .flat_map(|x| middles(extent.1).map(move |y| ((x + 0.5) * PATCH, (y + 0.5) * PATCH)));
        let is_near = |(x, y): Point, it: &Point| (x - it.0).abs().max((y - it.1).abs()) < PATCH;
        Self(patches.filter(|&patch| !spaces.iter().any(|it| is_near(patch, it))).collect())
    }

    fn share_of(&self, camera: &Camera) -> f64 {
        let (side, view) = (PATCH * camera.zoom(), camera.view());
        let seen = |at: f64, view: f64| ((view + side) / 2.0 - at.abs()).clamp(0.0, side) / view;
        let patches = self.0.iter().map(|&patch| camera.on_screen(patch));
        patches.map(|(x, y)| seen(x, view.0) * seen(y, view.1)).sum()
    }
}

/// How many pixels a point is from the tools, which fill so much of the bottom right corner.
fn gap_to_tools(camera: &Camera, tools: Point, point: Point) -> f64 {
    let ((x, y), view) = (camera.on_screen(point), camera.view());
    let gap = |at: f64, view: f64, tools: f64| (at - (view - tools) / 2.0).abs() - tools / 2.0;
    gap(x, view.0, tools.0).max(gap(y, view.1, tools.1))
}

/// Whether the view can keep still while a pawn walks here.
pub fn is_well_seen(camera: &Camera, tools: Point, point: Point) -> bool {
    camera.shows(point, MARGIN / 2.0) && gap_to_tools(camera, tools, point) > 0.0
}

/// The best view of a subject, from no closer than `zoom`. The round's tab fills so much of the top
/// left corner.
pub fn frame(
    now: Camera,
    mut zoom: f64,
    subject: &Subject,
    [tab, tools]: [Point; 2],
    void: &Void,
) -> Camera {
    let Subject { essentials, destinations, favoured } = subject;
    let span = |of: fn(&Point) -> f64| {
        let (least, most) = (f64::MAX, f64::MIN);
        essentials.iter().map(of).fold((least, most), |span, it| (span.0.min(it), span.1.max(it)))
    };
    let (across, down, view) = (span(|it| it.0), span(|it| it.1), now.view());
    let middle = ((across.0 + across.1) / 2.0, (down.0 + down.1) / 2.0);
    // How far the view may stray from the middle and still hold every essential.
    let leeway = |zoom: f64| {
        let along = |view: f64, span: Point| (view / 2.0 - MARGIN) / zoom - (span.1 - span.0) / 2.0;
        (along(view.0, across), along(view.1, down))
    };
    while leeway(zoom).0.min(leeway(zoom).1) < 0.0 && !now.aimed(middle, zoom).shows_all() {
        zoom *= RUNG;
    }

    let faults = |camera: &Camera| {
        let cover = |&point: &Point| match gap_to_tools(camera, tools, point) {
            gap if gap < 2.0 => COVERED_DESTINATION,
            gap if gap < HALF_SLAB * camera.zoom() => GRAZED_DESTINATION,
            _ => 0.0,
        };
        let is_under_tab = |&&point: &&Point| {
            let (x, y) = camera.on_screen(point);
            x + view.0 / 2.0 < tab.0 + MARGIN / 2.0 && y + view.1 / 2.0 < tab.1 + MARGIN
        };
        let unseen = destinations.iter().filter(|&&it| !camera.shows(it, HALF_SLAB)).count();
        let (x, y) = camera.on_screen(middle);
        essentials.iter().chain(destinations).map(cover).sum::<f64>()
            + ESSENTIAL_UNDER_TAB * essentials.iter().filter(is_under_tab).count() as f64
            + NO_DESTINATION_IN_VIEW * unseen as f64 / destinations.len().max(1) as f64
            + if favoured.is_none_or(|it| camera.shows(it, HALF_SLAB)) {
                0.0
            } else {
                FAVOURED_UNSEEN
            }
            + ALL_VOID * void.share_of(camera)
            + A_VIEW_OFF_CENTRE * ((x / view.0).powi(2) + (y / view.1).powi(2))
            + if *camera == now { 0.0 } else { MOVING }
    };
    let mut best = (f64::MAX, now);
    for rung in 0..3 {
        let (price, (right, lower)) = (EACH_RUNG * f64::from(rung), leeway(zoom));
        if best.0 <= price {
            break;
        }
        let (right, lower) = (right.max(0.0), lower.max(0.0));
        let shares = (0..PLACES).map(|place| 2.0 * f64::from(place) / f64::from(PLACES - 1) - 1.0);
        let grid = shares.clone().flat_map(|x| shares.clone().map(move |y| (x * right, y * lower)));
        let here = now.centre();
        let still =
            ((here.0 - middle.0).clamp(-right, right), (here.1 - middle.1).clamp(-lower, lower));
        for (x, y) in grid.chain([still]) {
            let within = now.aimed((middle.0 + x, middle.1 + y), zoom);
            // Only so can the map's own bottom corner come out from under the tools.
            let beyond = within.lowered(tools.1);
            let holds_all = essentials.iter().all(|&it| beyond.shows(it, MARGIN / 4.0));
            let tried = [(price, within), (price + BEYOND_THE_MAP, beyond)];
            for &(price, camera) in &tried[..1 + usize::from(holds_all)] {
                if price < best.0 {
                    let cost = price + faults(&camera);
                    best = if cost < best.0 { (cost, camera) } else { best };
                }
            }
        }
        zoom *= RUNG;
    }
    best.1
}

#[cfg(test)]
mod tests {
    use dungeon_art::crawl as art;
    use dungeon_engine::crawl::map::Map;

    use super::super::pawns::centre;
    use super::*;

    const PHONE: Point = (360.0, 384.0);
    const TOOLS: Point = (108.0, 60.0);

    fn framed(view: Point, essentials: &[Point], destinations: &[Point], void: &Void) -> Camera {
        let mut camera = Camera::new((1640.0, 1720.0), (820.0, 860.0));
        camera.resize(view);
        let subject = Subject {
            essentials: essentials.into(),
            destinations: destinations.into(),
            favoured: None,
        };
        frame(camera, camera.usual_zoom(), &subject, [(80.0, 22.0), TOOLS], void)
    }

    #[test]
    fn a_pawn_is_framed_with_its_goals_from_as_close_as_they_allow() {
        let zoom_for = |goals: [Point; 2]| {
            let essentials = [(820.0, 860.0), goals[0], goals[1]];
            let camera = framed(PHONE, &essentials, &[], &Void(Vec::new()));
            let is_clear =
                |&it: &Point| camera.shows(it, 16.0) && gap_to_tools(&camera, TOOLS, it) > 0.0;
            assert!(essentials.iter().all(is_clear), "{camera:?}");
            (camera.zoom() * 100.0).round()
        };
        assert_eq!(zoom_for([(900.0, 800.0), (700.0, 900.0)]), 110.0);
        assert_eq!(zoom_for([(1100.0, 800.0), (600.0, 900.0)]), 50.0);
        assert_eq!(zoom_for([(1560.0, 1640.0), (80.0, 400.0)]), 22.0);
    }

    #[test]
    fn from_every_space_of_the_map_the_tools_cover_nothing_near() {
        let map = Map::standard();
        let spaces: Vec<_> = map.spaces().map(|space| centre(&map, space)).collect();
        let void = Void::new((1640.0, 1720.0), &spaces);
        assert_eq!(art::extent(&map), (1640, 1720));
        for &pawn in &spaces {
            let is_near = |it: &Point| (it.0 - pawn.0).abs() + (it.1 - pawn.1).abs() <= 240.0;
            let near: Vec<_> = spaces.iter().copied().filter(is_near).collect();
            let camera = framed(PHONE, &[pawn], &near, &void);
            assert!(is_well_seen(&camera, TOOLS, pawn), "{pawn:?}");
            assert!(near.iter().all(|&it| gap_to_tools(&camera, TOOLS, it) > 0.0), "{pawn:?}");
        }
    }

    #[test]
    fn a_goal_to_the_north_west_keeps_from_under_the_rounds_tab() {
        let (goal, void) = ((620.0, 630.0), Void(Vec::new()));
        let (x, y) = framed(PHONE, &[(820.0, 860.0), goal], &[], &void).on_screen(goal);
        assert!(x + 180.0 >= 98.0 || y + 192.0 >= 58.0, "{x}, {y}");
    }

    #[test]
    fn the_view_turns_from_void_to_the_dungeon() {
        let spaces: Vec<_> = (0..21 * 43).map(|it| (it % 21 * 40, it / 21 * 40)).collect();
        let west: Vec<Point> = spaces.iter().map(|&(x, y)| (x.into(), y.into())).collect();
        let (void, pawn) = (Void::new((1640.0, 1720.0), &west), (800.0, 860.0));
        let camera = framed((600.0, 600.0), &[pawn], &[], &void);
        assert!(camera.shows(pawn, MARGIN - 0.01) && void.share_of(&camera) < 0.02);
    }
}
