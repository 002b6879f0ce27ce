//! The window on the map, and the pointers that move it.
//!
//! Panning only moves composited layers. Zooming stretches them, and redraws once it rests.

use dungeon_art::crawl as art;
use dungeon_engine::crawl::map::Map;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use super::camera::{Camera, Point};
use super::framing::{self, Subject, Void};
use super::gesture::Gesture;
use super::pawns;
use crate::browser::{clock, on_resize, on_window};
use crate::play::Change;

/// A zoom that has rested this many milliseconds is drawn sharp.
const REST: u32 = 160;
/// Below the first of these zooms, marks are drawn larger, and below the second larger still.
const SMALL_PRINT: [f64; 2] = [0.62, 0.36];
/// A glide is over after this many milliseconds.
const GLIDE: u32 = 600;
/// The view stays where the player put it for this many milliseconds, while others play.
const PATIENCE: f64 = 4_000.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Glide,
    Jump,
}

#[derive(Clone, Copy)]
pub struct Viewport {
    pub camera: RwSignal<Camera>,
    /// The width and height of the corner that the tools fill.
    pub tools: RwSignal<Point>,
    /// The same of the round's tab.
    pub tab: RwSignal<Point>,
    void: StoredValue<Void>,
    motion: RwSignal<Motion>,
    /// The zoom that the layers were last drawn at.
    drawn: RwSignal<f64>,
    map_width: f64,
    gesture: StoredValue<Gesture>,
    steered_at: StoredValue<f64>,
    frame: NodeRef<html::Div>,
}

impl Viewport {
    pub fn new(map: &Map, centre: Point) -> Self {
        let (width, height) = art::extent(map);
        let extent = (width.into(), height.into());
        let spaces: Vec<_> = map.spaces().map(|space| pawns::centre(map, space)).collect();
        let camera = Camera::new(extent, centre);
        Self {
            camera: RwSignal::new(camera),
            tools: RwSignal::default(),
            tab: RwSignal::default(),
            void: StoredValue::new(Void::new(extent, &spaces)),
            motion: RwSignal::new(Motion::Jump),
            drawn: RwSignal::new(camera.zoom()),
            map_width: width.into(),
            gesture: StoredValue::default(),
            steered_at: StoredValue::new(f64::MIN),
            frame: NodeRef::new(),
        }
    }

    pub fn is_gliding(self) -> bool {
        self.motion.get() == Motion::Glide
    }

    /// Moves the view as the player asks.
    pub fn steer(self, motion: Motion, change: impl FnOnce(&mut Camera)) {
        self.steered_at.set_value(clock::millis());
        self.motion.change_to(motion);
        self.camera.update(change);
    }

    /// The sizes of the view and of the tools, for whatever must be framed again when they change.
    /// Read it: a memo that is only tracked is never worked out, and so hears of no change.
    pub fn room(self) -> Memo<(Point, Point)> {
        Memo::new(move |_| (self.camera.read().view(), self.tools.get()))
    }

    /// What lies over the top left corner, and over the bottom right.
    pub fn corners(self) -> [Point; 2] {
        [self.tab.get(), self.tools.get()]
    }

    /// Whether the player has moved the view since it was last framed.
    pub fn was_steered(self) -> bool {
        self.steered_at.get_value() > f64::MIN
    }

    /// Glides to the best view of a subject.
    pub fn frame(self, subject: &Subject) {
        self.glide_to(subject, self.camera.get_untracked().usual_zoom());
    }

    /// Glides to a pawn that is leaving the view, unless the player has just moved it. A view that
    /// keeps still costs a walk no frames.
    pub fn keep_in_view(self, pawn: Point) {
        let camera = self.camera.get_untracked();
        let is_free = clock::millis() - self.steered_at.get_value() > PATIENCE;
        if is_free && !framing::is_well_seen(&camera, self.tools.get_untracked(), pawn) {
            self.glide_to(&Subject { essentials: vec![pawn], ..Subject::default() }, camera.zoom());
        }
    }

    fn glide_to(self, subject: &Subject, zoom: f64) {
        let (now, corners) = untrack(|| (self.camera.get(), self.corners()));
        if now.view().1 > 0.0 && !self.gesture.read_value().is_under_way() {
            self.steered_at.set_value(f64::MIN);
            let best = framing::frame(now, zoom, subject, corners, &self.void.read_value());
            if best != now {
                self.motion.change_to(Motion::Glide);
                self.camera.set(best);
            }
        }
    }

    /// Whether a click is meant, and does not merely end a drag or a long press.
    pub fn is_tap(self, click: &MouseEvent) -> bool {
        !click.is_trusted() || self.gesture.read_value().is_tap()
    }

    fn press(self, pointer: &PointerEvent) {
        if pointer.button() == 0 {
            let (id, time) = (pointer.pointer_id(), pointer.time_stamp());
            self.gesture.write_value().press(id, place(pointer), pointer.is_primary(), time);
        }
    }

    fn drag(self, pointer: &PointerEvent) {
        let id = pointer.pointer_id();
        if pointer.buttons() == 0 {
            // It was let go where the page could not hear of it.
            self.release(pointer);
        }
        let Some(drag) = self.gesture.write_value().drag(id, place(pointer)) else { return };
        if let Some(frame) = self.frame.get_untracked() {
            let _ = frame.set_pointer_capture(id);
        }
        let pinch = drag.pinch.map(|(factor, about)| (factor, self.off_centre(about)));
        self.steer(Motion::Jump, |camera| {
            camera.pan(drag.pan);
            pinch.into_iter().for_each(|(factor, about)| camera.zoom_by(factor, about));
        });
    }

    /// Says whether that ends a long press.
    fn release(self, pointer: &PointerEvent) -> bool {
        self.gesture.write_value().release(pointer.pointer_id(), pointer.time_stamp())
    }

    fn wheel(self, wheel: &WheelEvent) {
        wheel.prevent_default();
        let pixels = wheel.delta_y() * if wheel.delta_mode() == 0 { 1.0 } else { 30.0 };
        // A touchpad's pinch comes as small turns of the wheel, with Control held.
        let notch = if wheel.ctrl_key() { 100.0 } else { 500.0 };
        let step = 1.0 + (pixels.abs() / notch).min(0.5);
        let (factor, about) = (step.powf(-pixels.signum()), self.off_centre(place(wheel)));
        self.steer(Motion::Jump, |camera| camera.zoom_by(factor, about));
    }

    /// A point of the screen, in pixels from the middle of the view.
    fn off_centre(self, (x, y): Point) -> Point {
        self.frame.get_untracked().map_or((0.0, 0.0), |frame| {
            let frame = frame.get_bounding_client_rect();
            (x - frame.x() - frame.width() / 2.0, y - frame.y() - frame.height() / 2.0)
        })
    }

    fn redraw_when_rested(self) {
        let zoom = Memo::new(move |_| self.camera.read().zoom());
        Effect::new(move || {
            let latest = zoom.get();
            if latest != self.drawn.get_untracked() {
                let rest = if untrack(|| self.is_gliding()) { GLIDE } else { REST };
                leptos::task::spawn_local(async move {
                    clock::sleep(rest).await;
                    if zoom.try_get_untracked() == Some(latest) {
                        self.motion.change_to(Motion::Jump);
                        self.drawn.change_to(latest);
                    }
                });
            }
        });
    }
}

/// The map's layers, which move as one.
#[component]
pub fn MapFrame(
    viewport: Viewport,
    label: String,
    /// Runs when a pointer goes down, before any layer hears of it.
    #[prop(into)]
    touch: Callback<()>,
    /// Runs on a long press or a right click.
    #[prop(into)]
    hold: Callback<()>,
    /// What lies over the layers, and keeps its size.
    overlay: AnyView,
    children: Children,
) -> impl IntoView {
    let Viewport { camera, drawn, frame, .. } = viewport;
    viewport.redraw_when_rested();
    on_resize(frame, Callback::new(move |size| camera.write().resize(size)));
    let hold = move || {
        viewport.gesture.write_value().spoil();
        hold.run(());
    };
    // A pointer may be let go anywhere.
    on_window(ev::pointerup, move |pointer| _ = viewport.release(&pointer).then(hold));
    on_window(ev::pointercancel, move |pointer| _ = viewport.release(&pointer));
    let transform = move || {
        let camera = camera.get();
        let ((left, top), scale) = (camera.origin(), camera.zoom() / drawn.get());
        format!("translate({}px,{}px) scale({scale:.4})", left as i32, top as i32)
    };
    view! {
        <div
            class="map"
            data-map=""
            role="img"
            aria-label=label
            node_ref=frame
            on:pointerdown:capture=move |pointer: PointerEvent| {
                touch.run(());
                viewport.press(&pointer);
            }
            on:pointermove=move |pointer| viewport.drag(&pointer)
            on:wheel=move |wheel| viewport.wheel(&wheel)
            on:contextmenu=move |menu| {
                menu.prevent_default();
                hold();
            }
        >
            <div
                class="world"
                aria-hidden="true"
                class:gliding=move || viewport.is_gliding()
                style:width=move || format!("{}px", (viewport.map_width * drawn.get()) as i32)
                class:distant=move || drawn.get() < SMALL_PRINT[0]
                class:remote=move || drawn.get() < SMALL_PRINT[1]
                style:transform=transform
            >
                {children()}
            </div>
            {overlay}
        </div>
    }
}

fn place(pointer: &MouseEvent) -> Point {
    (pointer.client_x().into(), pointer.client_y().into())
}
