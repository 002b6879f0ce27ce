//! Which part of the map is in view: geometry alone.

/// Pixels to a unit of the map at first, which makes a slab a fair target for a finger.
const CLOSE: f64 = 1.1;
const CLOSEST: f64 = 2.4;
/// From further off than this, a pawn is too small to make out.
const DISTANT: f64 = 0.42;

/// Across and down.
pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The map's width and height, in its own units.
    extent: Point,
    /// The view's width and height, in pixels.
    view: Point,
    /// The point of the map that is in the middle of the view.
    centre: Point,
    /// Pixels to a unit of the map.
    zoom: f64,
    /// The zoom that the player last set. Framing may stand further off, and then comes back.
    chosen_zoom: Option<f64>,
}

impl Camera {
    pub fn new(extent: Point, centre: Point) -> Self {
        Self { extent, view: (0.0, 0.0), centre, zoom: CLOSE, chosen_zoom: None }
    }

    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    pub fn centre(&self) -> Point {
        self.centre
    }

    /// Where the map's top left corner is, in pixels from the middle of the view.
    pub fn origin(&self) -> Point {
        self.on_screen((0.0, 0.0))
    }

    pub fn view(&self) -> Point {
        self.view
    }

    /// Where a point of the map is, in pixels from the middle of the view.
    pub fn on_screen(&self, (x, y): Point) -> Point {
        ((x - self.centre.0) * self.zoom, (y - self.centre.1) * self.zoom)
    }

    /// Whether a point of the map is at least so many pixels inside the view.
    pub fn shows(&self, point: Point, margin: f64) -> bool {
        let (x, y) = self.on_screen(point);
        x.abs() + margin <= self.view.0 / 2.0 && y.abs() + margin <= self.view.1 / 2.0
    }

    /// The view's width and height, as shares of the map's.
    pub fn share_in_view(&self) -> Point {
        (self.view.0 / self.zoom / self.extent.0, self.view.1 / self.zoom / self.extent.1)
    }

    /// How far the view's top left corner is from the map's, in widths and heights of the view.
    pub fn views_from_corner(&self) -> Point {
        let (left, top) = self.origin();
        (-left / self.view.0.max(1.0) - 0.5, -top / self.view.1.max(1.0) - 0.5)
    }

    pub fn is_distant(&self) -> bool {
        self.zoom < DISTANT
    }

    pub fn shows_all(&self) -> bool {
        self.zoom <= self.widest()
    }

    /// The zoom to play at, where all that matters fits.
    pub fn usual_zoom(&self) -> f64 {
        self.chosen_zoom.unwrap_or(self.close()).max(self.widest())
    }

    /// A view that the player set on the whole map still holds it.
    pub fn resize(&mut self, view: Point) {
        self.view = view;
        let zoom = if self.chosen_zoom == Some(0.0) { 0.0 } else { self.zoom };
        *self = self.aimed(self.centre, zoom);
    }

    /// The nearest view to this that stays within the map.
    pub fn aimed(mut self, centre: Point, zoom: f64) -> Self {
        self.zoom = zoom.clamp(self.widest(), CLOSEST);
        self.look_at(centre);
        self
    }

    /// Looks so many pixels further down, even beyond the map.
    pub fn lowered(self, pixels: f64) -> Self {
        Self { centre: (self.centre.0, self.centre.1 + pixels / self.zoom), ..self }
    }

    /// Moves the view by so many pixels.
    pub fn pan(&mut self, (right, down): Point) {
        self.look_at((self.centre.0 + right / self.zoom, self.centre.1 + down / self.zoom));
    }

    /// Zooms about a point that is so many pixels from the middle of the view.
    pub fn zoom_by(&mut self, factor: f64, (x, y): Point) {
        let old = self.zoom;
        self.zoom = (old * factor).clamp(self.widest(), CLOSEST);
        self.chosen_zoom = Some(if self.shows_all() { 0.0 } else { self.zoom });
        let growth = self.zoom / old - 1.0;
        self.pan((x * growth, y * growth));
    }

    /// Looks at a point, from no further off than at first.
    pub fn close_in(&mut self, point: Point) {
        self.chosen_zoom = self.chosen_zoom.filter(|&zoom| zoom > self.close());
        *self = self.aimed(point, self.usual_zoom());
    }

    /// Closes in on a point, and keeps it high in the view, above a player's sheet. The sheet
    /// hides what lies beyond the map's lower edge.
    pub fn seek(&mut self, point: Point) {
        self.close_in(point);
        self.centre.1 = self.centre.1.max(point.1 + self.view.1 / 4.0 / self.zoom);
    }

    pub fn show_all(&mut self) {
        self.zoom_by(0.0, (0.0, 0.0));
    }

    /// Forgets a zoom that served for finding a place, and is too distant to play at.
    pub fn end_survey(&mut self) {
        self.chosen_zoom = self.chosen_zoom.filter(|&zoom| zoom >= DISTANT);
    }

    /// The view stops at the map's edge, and a map that is narrower than it stands in its middle.
    fn look_at(&mut self, (x, y): Point) {
        let within = |at: f64, view: f64, extent: f64| {
            let half = (view / self.zoom).min(extent) / 2.0;
            at.clamp(half, extent - half)
        };
        self.centre =
            (within(x, self.view.0, self.extent.0), within(y, self.view.1, self.extent.1));
    }

    /// A large view comes close enough for a small map to fill it.
    fn close(&self) -> f64 {
        (self.view.0 / self.extent.0).max(self.view.1 / self.extent.1).clamp(CLOSE, CLOSEST)
    }

    /// The zoom at which the whole map fits. A view that has no size yet allows any.
    fn widest(&self) -> f64 {
        (self.view.0 / self.extent.0).min(self.view.1 / self.extent.1).clamp(0.01, CLOSE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phone() -> Camera {
        let mut camera = Camera::new((2000.0, 1600.0), (1000.0, 800.0));
        camera.resize((400.0, 500.0));
        camera
    }

    /// Where a point of the map is, in whole pixels from the middle of the view.
    fn on_screen(camera: &Camera, point: Point) -> Point {
        let (x, y) = camera.on_screen(point);
        (x.round(), y.round())
    }

    #[test]
    fn a_pan_moves_the_map_by_as_many_pixels_until_its_corner_meets_the_views() {
        let mut camera = phone();
        camera.pan((90.0, -60.0));
        assert_eq!(on_screen(&camera, (1000.0, 800.0)), (-90.0, 60.0));
        camera.pan((-9000.0, 9000.0));
        assert_eq!(on_screen(&camera, (0.0, 1600.0)), (-200.0, 250.0));
    }

    #[test]
    fn a_zoom_keeps_its_point_still_even_when_it_meets_its_limit() {
        for factor in [0.5, 1.4, 100.0] {
            let mut camera = phone();
            camera.zoom_by(factor, (110.0, -55.0));
            assert_eq!(on_screen(&camera, (1100.0, 750.0)), (110.0, -55.0));
            assert!(camera.zoom() <= CLOSEST);
        }
    }

    #[test]
    fn the_whole_map_fits_the_view_at_any_size_and_no_zoom_goes_wider() {
        let mut camera = phone();
        camera.show_all();
        camera.zoom_by(0.1, (0.0, 0.0));
        assert_eq!(on_screen(&camera, (0.0, 0.0)), (-200.0, -160.0));
        assert_eq!(on_screen(&camera, (2000.0, 1600.0)), (200.0, 160.0));
        camera.resize((300.0, 500.0));
        assert_eq!(on_screen(&camera, (2000.0, 1600.0)), (150.0, 120.0));
        camera.close_in((500.0, 500.0));
        assert_eq!((camera.zoom(), on_screen(&camera, (500.0, 500.0))), (CLOSE, (0.0, 0.0)));
    }

    #[test]
    fn a_pawn_at_the_maps_lower_edge_is_shown_above_its_sheet() {
        let mut camera = phone();
        camera.seek((1000.0, 1580.0));
        assert_eq!(on_screen(&camera, (1000.0, 1580.0)), (0.0, -125.0));
    }

    #[test]
    fn a_small_map_fills_a_large_view() {
        let mut camera = Camera::new((1000.0, 1000.0), (500.0, 500.0));
        camera.resize((1500.0, 1080.0));
        camera.close_in((100.0, 100.0));
        assert_eq!(on_screen(&camera, (0.0, 0.0)), (-750.0, -540.0));
        assert_eq!(on_screen(&camera, (1000.0, 0.0)), (750.0, -540.0));
    }
}
