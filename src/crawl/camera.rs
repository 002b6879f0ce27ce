//! Which part of the map is in view, and the gestures that change it.
//!
//! Panning only moves composited layers. Zooming stretches them, and redraws once it rests.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent, WheelEvent};

use crate::browser::clock;

/// Pixels to a unit of the map at first, which makes a slab a fair target for a finger.
const CLOSE: f64 = 1.1;
const CLOSEST: f64 = 2.4;
/// How far from the middle of the view a followed pawn may be, in the map's units.
const LEAN: i32 = 64;
/// A pointer that strays this many pixels is dragging.
const SLOP: f64 = 8.0;
/// A zoom that has rested this many milliseconds is drawn sharp.
const REST: u32 = 160;
/// The view stays where the player put it for this many milliseconds, while others play.
const PATIENCE: f64 = 4_000.0;

type Point = (f64, f64);

pub struct Camera {
    world: OnceCell<HtmlElement>,
    extent: Point,
    /// The point of the map that is in the middle of the view.
    centre: Cell<Point>,
    zoom: Cell<f64>,
    /// The zoom that the layers were last drawn at.
    drawn: Cell<f64>,
    pointers: RefCell<Vec<(i32, Point)>>,
    has_dragged: Cell<bool>,
    pressed_at: Cell<f64>,
    steered_at: Cell<f64>,
}

impl Camera {
    pub fn new((width, height): (u32, u32)) -> Rc<Self> {
        Rc::new(Self {
            world: OnceCell::new(),
            extent: (width.into(), height.into()),
            centre: Cell::default(),
            zoom: Cell::new(CLOSE),
            drawn: Cell::new(CLOSE),
            pointers: RefCell::default(),
            has_dragged: Cell::new(false),
            pressed_at: Cell::new(0.0),
            steered_at: Cell::new(f64::MIN),
        })
    }

    /// Takes charge of the element that holds the layers. Its parent is the view.
    pub fn attach(&self, world: Element, (x, y): (i32, i32)) {
        let _ = self.world.set(world.unchecked_into());
        self.look_at((x.into(), y.into()), false);
    }

    /// Glides to a pawn, leaning toward the middle of its reach. The view stays if it holds the
    /// whole map, or if the player has just moved it and is not now asked to choose.
    pub fn follow(&self, pawn: (i32, i32), reach: (i32, i32), insists: bool) {
        let is_free = insists || clock::millis() - self.steered_at.get() > PATIENCE;
        let is_overview = self.zoom.get() < 0.6 && self.zoom.get() <= self.widest();
        if is_free && !is_overview && self.pointers.borrow().is_empty() {
            let lean = |pawn: i32, reach: i32| f64::from(pawn + (reach - pawn).clamp(-LEAN, LEAN));
            self.look_at((lean(pawn.0, reach.0), lean(pawn.1, reach.1)), true);
        }
    }

    pub fn close_in(self: &Rc<Self>, (x, y): (i32, i32)) {
        self.centre.set((x.into(), y.into()));
        self.zoom_by((CLOSE / self.zoom.get()).max(1.0), (0.0, 0.0));
    }

    pub fn show_all(self: &Rc<Self>) {
        self.centre.set((self.extent.0 / 2.0, self.extent.1 / 2.0));
        self.zoom_by(0.0, (0.0, 0.0));
    }

    /// Moves the view by so many pixels.
    pub fn pan(&self, (right, down): Point, glides: bool) {
        let ((x, y), zoom) = (self.centre.get(), self.zoom.get());
        self.steered_at.set(clock::millis());
        self.look_at((x + right / zoom, y + down / zoom), glides);
    }

    /// Zooms about a point that is so many pixels from the middle of the view.
    pub fn zoom_by(self: &Rc<Self>, factor: f64, (x, y): Point) {
        let old = self.zoom.get();
        let new = (old * factor).max(self.widest()).min(CLOSEST);
        self.zoom.set(new);
        self.pan((x * (new / old - 1.0), y * (new / old - 1.0)), false);
        let camera = self.clone();
        leptos::task::spawn_local(async move {
            clock::sleep(REST).await;
            if camera.zoom.get() == new && camera.drawn.replace(new) != new {
                camera.look_at(camera.centre.get(), false);
            }
        });
    }

    pub fn wheel(self: &Rc<Self>, wheel: &WheelEvent) {
        wheel.prevent_default();
        let pixels = wheel.delta_y() * if wheel.delta_mode() == 0 { 1.0 } else { 30.0 };
        // A touchpad's pinch comes as small turns of the wheel, with Control held.
        let notch = if wheel.ctrl_key() { 100.0 } else { 500.0 };
        let step = 1.0 + (pixels.abs() / notch).min(0.5);
        let at = self.offset((wheel.client_x().into(), wheel.client_y().into()));
        self.zoom_by(if pixels < 0.0 { step } else { 1.0 / step }, at);
    }

    pub fn press(&self, pointer: &PointerEvent) {
        let mut pointers = self.pointers.borrow_mut();
        if pointer.is_primary() {
            pointers.clear();
        }
        self.has_dragged.set(!pointers.is_empty());
        self.pressed_at.set(pointer.time_stamp());
        if pointer.button() == 0 {
            pointers.push((pointer.pointer_id(), place(pointer)));
        }
    }

    pub fn drag(self: &Rc<Self>, pointer: &PointerEvent) {
        let (id, now) = (pointer.pointer_id(), place(pointer));
        let mut pointers = self.pointers.borrow_mut();
        let other = pointers.iter().find(|held| held.0 != id).map(|held| held.1);
        let Some((_, before)) = pointers.iter_mut().find(|held| held.0 == id) else { return };
        if !self.has_dragged.get() {
            if gap(*before, now) < SLOP {
                return;
            }
            self.has_dragged.set(true);
            self.view().map(|view| view.set_pointer_capture(id));
        }
        let before = std::mem::replace(before, now);
        let share = if other.is_some() { 0.5 } else { 1.0 };
        self.pan(((before.0 - now.0) * share, (before.1 - now.1) * share), false);
        if let Some(other) = other {
            let middle = ((now.0 + other.0) / 2.0, (now.1 + other.1) / 2.0);
            self.zoom_by(gap(now, other) / gap(before, other).max(1.0), self.offset(middle));
        }
    }

    /// Lets a pointer go, and gives the milliseconds that it was held if it kept still.
    pub fn release(&self, pointer: &PointerEvent) -> Option<f64> {
        let mut pointers = self.pointers.borrow_mut();
        let index = pointers.iter().position(|held| held.0 == pointer.pointer_id())?;
        pointers.remove(index);
        (!self.has_dragged.get()).then(|| pointer.time_stamp() - self.pressed_at.get())
    }

    /// Makes the click that ends this press no tap.
    pub fn spoil_tap(&self) {
        self.has_dragged.set(true);
    }

    pub fn is_tap(&self) -> bool {
        !self.has_dragged.get()
    }

    fn view(&self) -> Option<Element> {
        self.world.get()?.parent_element()
    }

    /// The zoom at which the whole map fits.
    fn widest(&self) -> f64 {
        self.view().map_or(CLOSE, |view| {
            let across = f64::from(view.client_width()) / self.extent.0;
            across.min(f64::from(view.client_height()) / self.extent.1).min(CLOSE) + 0.001
        })
    }

    fn offset(&self, (x, y): Point) -> Point {
        self.view().map_or((0.0, 0.0), |view| {
            let frame = view.get_bounding_client_rect();
            (x - frame.x() - frame.width() / 2.0, y - frame.y() - frame.height() / 2.0)
        })
    }

    fn look_at(&self, (x, y): Point, glides: bool) {
        let (x, y) = (x.max(0.0).min(self.extent.0), y.max(0.0).min(self.extent.1));
        self.centre.set((x, y));
        let Some(world) = self.world.get() else { return };
        let (zoom, drawn) = (self.zoom.get(), self.drawn.get());
        let [left, top, scale, width] =
            [-x * zoom, -y * zoom, 1e4 * zoom / drawn, self.extent.0 * drawn].map(|n| n as i32);
        let pace = if glides { "" } else { "transition:none" };
        world.style().set_css_text(&format!(
            "width:{width}px;transform:translate({left}px,{top}px) scale({scale}e-4);{pace}"
        ));
    }
}

fn place(pointer: &PointerEvent) -> Point {
    (pointer.client_x().into(), pointer.client_y().into())
}

fn gap(one: Point, other: Point) -> f64 {
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    (across * across + down * down).sqrt()
}
