//! The map in play: its layers, and what a tap or a key does to it.

use std::cell::Cell;
use std::rc::Rc;

use dungeon_art::crawl as art;
use dungeon_engine::Seat;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, MAX_SEATS, Prompt, Step};
use web_sys::{Element, MouseEvent, PointerEvent};

use super::camera::Camera;
use super::panel::{self, data, viewer};
use super::{destinations, layers, notes, offers, pictures, words};
use crate::browser::focus;
use crate::play::{Note, Pawns, Scene, on_key};
use crate::prelude::*;
use crate::widgets::{Dialog, tapped_space};

/// A press of this many milliseconds asks what a space is.
const LONG_PRESS: f64 = 500.0;
/// How many pixels an arrow key pans.
const NUDGE: f64 = 140.0;
const ZOOM_STEP: f64 = 1.4;
const HEADING: &str = "On the way";

struct Board {
    scene: Scene<Crawl>,
    camera: Rc<Camera>,
    /// The far space that each seat last set out for.
    goals: [Cell<Option<Space>>; MAX_SEATS],
    is_listing: RwSignal<bool>,
}

pub fn in_play(scene: Scene<Crawl>) -> AnyView {
    let (stage, game) = (scene.stage, scene.game());
    let map = game.map();
    let (camera, is_listing) = (Camera::new(art::extent(map)), RwSignal::new(false));
    let board = Rc::new(Board { scene, camera, goals: Default::default(), is_listing });
    let [keys, tools, list, world, spaces, click, menu, down, drag, up, cancel, wheel] =
        std::array::from_fn(|_| board.clone());
    on_key(move |key| keys.obey(key));
    let locate = move |seat: Seat, space: u16| {
        let (rank, crowd) = stage.pawns.with(|pawns| {
            let here = |pawns: &[(u16, _)]| pawns.iter().filter(|pawn| pawn.0 == space).count();
            (here(&pawns[..seat.index()]) as i32, here(pawns) as i32)
        });
        let has_card = scene.position.with(|position| position.has_monster(Space(space)));
        layers::pawn_centre(scene.game().map(), Space(space), has_card, rank, crowd)
    };
    let cards = move || scene.position.with(|now| layers::cards(&scene.game(), now, viewer(scene)));
    let destinations = move || {
        let markup =
            || destinations::markup(&scene.game(), &scene.position.get(), &scene.choices.get());
        is_listing.get().then(markup)
    };
    let view_box = layers::view_box(map);
    view! {
        <div
            class="map"
            data-map
            role="img"
            aria-label="The map. Press D for a list of destinations"
            on:click=move |event: MouseEvent| click.tap(&event)
            on:contextmenu=move |event: MouseEvent| menu.hold(&event)
            on:pointerdown=move |event| down.press(&event)
            on:pointermove=move |event| drag.camera.drag(&event)
            on:pointerup=move |event| up.release(&event)
            on:pointercancel=move |event| _ = cancel.camera.release(&event)
            on:wheel=move |event| wheel.camera.wheel(&event)
        >
            <div class="world" aria-hidden="true" use:element=move |element| world.follow_pawns(element)>
                <svg viewBox=view_box.as_str() inner_html=art::picture(map)></svg>
                <svg viewBox=view_box.as_str()>
                    <g class="reach" inner_html=layers::spaces(map) use:element=move |layer| spaces.light(layer)></g>
                    <g class="marks" inner_html=move || marks(scene)></g>
                </svg>
                <svg viewBox=view_box.as_str() class="piles" inner_html=cards></svg>
                <svg viewBox=view_box.as_str() class="pawns"><Pawns stage locate /></svg>
            </div>
        </div>
        <div
            class="map-tools"
            inner_html=tool_buttons()
            on:click=move |event| tools.obey(&data(&event, "data-key").unwrap_or_default())
        ></div>
        <Dialog title="Where to?" open=is_listing>
            <div class="destinations" inner_html=destinations on:click=move |event| list.pick(&event)></div>
        </Dialog>
    }
}

/// Each button does what its key does.
fn tool_buttons() -> String {
    let drawn = |path| {
        format!("<svg class=art viewBox='0 0 10 10' aria-hidden=true><path d='{path}'/></svg>")
    };
    let tools = [
        ("d", "Where to?", pictures::art(icon!("direction-signs"))),
        ("c", "Go to the pawn in play", pictures::art(icon!("position-marker"))),
        ("+", "Zoom in", drawn("M1 4h3V1h2v3h3v2H6v3H4V6H1z")),
        ("-", "Zoom out", drawn("M1 4h8v2H1z")),
    ];
    let mut markup = String::new();
    for (key, label, art) in &tools {
        markup += &format!(
            "<button class=round data-key={key} aria-label='{label}' title='{label}'>{art}</button>"
        );
    }
    markup
}

/// The marks of the choice in hand, with rings on where the main button and a hint would lead.
fn marks(scene: Scene<Crawl>) -> String {
    let game = scene.game();
    let mut markup = layers::marks(&game, &scene.position.get_untracked(), &scene.choices.get());
    let main =
        scene.stage.prompt.with(|prompt| prompt.offers.first().map(|main| main.action.clone()));
    for (action, class) in
        [(main.unwrap_or_default(), "next"), (scene.stage.hinted.get(), "hinted")]
    {
        if let Ok(
            Step::Go(space)
            | Step::Door(space)
            | Step::Cast(_, space)
            | Step::Look(space)
            | Step::Gaze(space)
            | Step::Teleport(space)
            | Step::Slide(space),
        ) = action.parse()
        {
            layers::ring(&mut markup, game.map(), space, class);
        }
    }
    markup
}

impl Board {
    fn pawn_in_play(&self) -> (i32, i32) {
        let stage = self.scene.stage;
        let seat = stage.status.get_untracked().turn;
        let space = stage.pawns.with_untracked(|pawns| pawns[seat.index()].0);
        art::centre(self.scene.game().map(), Space(space))
    }

    fn follow_pawns(self: Rc<Self>, world: Element) {
        self.camera.attach(world, self.pawn_in_play());
        let mut last = None;
        effect(move || {
            self.scene.stage.pawns.track();
            let (pawn, choices) = (self.pawn_in_play(), self.scene.choices.get());
            let (mut sum, mut count) = (pawn, 1);
            for step in &choices {
                if let &Step::Go(space) = step {
                    let (x, y) = art::centre(self.scene.game().map(), space);
                    (sum, count) = ((sum.0 + x, sum.1 + y), count + 1);
                }
            }
            if last.replace((pawn, count)) != Some((pawn, count)) {
                self.camera.follow(pawn, (sum.0 / count, sum.1 / count), !choices.is_empty());
            }
        });
    }

    /// Makes each space in reach the element of its step, for as long as it is.
    fn light(self: Rc<Self>, layer: Element) {
        let mut lit: Vec<Element> = Vec::new();
        effect(move || {
            for space in lit.drain(..) {
                let _ = space.remove_attribute("data-action");
            }
            for step in self.scene.choices.get() {
                if let Step::Go(space) = step
                    && let Some(element) = layer.children().item(space.0.into())
                {
                    let _ = element.set_attribute("data-action", &step.to_string());
                    lit.push(element);
                }
            }
            if self.scene.choices.with(|choices| !choices.is_empty()) {
                self.offer_to_go_on();
            }
        });
    }

    /// Puts the next leg of a journey on the main button.
    fn offer_to_go_on(&self) {
        let (stage, game) = (self.scene.stage, self.scene.game());
        let position = self.scene.position.get_untracked();
        if stage.note.with_untracked(|note| note.as_ref().is_some_and(|note| note.title == HEADING))
        {
            stage.note.change_to(None);
        }
        if position.prompt() != Prompt::Move || position.movement_left() == 0 {
            return;
        }
        let seat = position.acting_seat();
        let goal = &self.goals[seat.index()];
        let can_cast = |step: &Step| match *step {
            Step::Cast(_, at) | Step::Look(at) => Some(at) == goal.get(),
            _ => false,
        };
        let is_fighting = position.has_monster(position.player(seat).at());
        if is_fighting || self.scene.choices.with_untracked(|all| all.iter().any(can_cast)) {
            goal.set(None);
        }
        let leg = goal.get().and_then(|goal| destinations::toward(&game, &position, goal));
        match leg {
            Some(step) => {
                let offer = stage
                    .party
                    .with_value(|party| offers::heading(&game, &position, party, step, goal.get()));
                stage.prompt.update(|prompt| offers::lead_with(prompt, offer));
                goal.set(goal.get().filter(|&goal| step != Step::Go(goal)));
            }
            None => goal.set(None),
        }
    }

    fn tap(&self, click: &MouseEvent) {
        if click.is_trusted() && !self.camera.is_tap() {
            return;
        }
        if let Some(action) = data(click, "data-step") {
            self.scene.stage.press(&action, click);
        } else if let Some(space) = tapped_space(click) {
            // While a list of far targets is open, the map picks from it.
            let aimed =
                format!(".aiming[open] [data-action$='-{space}'], [data-action=slide-{space}]");
            let aimed =
                document().query_selector(&aimed).ok().flatten().filter(|_| click.is_trusted());
            match aimed.and_then(|button| button.get_attribute("data-action")) {
                Some(action) => self.scene.stage.press(&action, click),
                None => self.head_for(Space(space), click),
            }
        }
    }

    /// A note hides much of a small map, so touching the map puts it away.
    fn press(&self, pointer: &PointerEvent) {
        self.camera.press(pointer);
        self.scene.stage.note.change_to(None);
    }

    fn release(&self, pointer: &PointerEvent) {
        if self.camera.release(pointer) > Some(LONG_PRESS) {
            self.hold(pointer);
        }
    }

    fn hold(&self, press: &MouseEvent) {
        press.prevent_default();
        self.camera.spoil_tap();
        if let Some(space) = tapped_space(press) {
            self.inspect(Space(space));
        }
    }

    fn pick(&self, click: &MouseEvent) {
        if let Some(space) = data(click, "data-goal").and_then(|goal| goal.parse().ok()) {
            self.is_listing.set(false);
            self.head_for(Space(space), click);
            focus::rescue(".main-button");
        }
    }

    /// Walks to a space or toward it. If that cannot be done, says what the space is.
    fn head_for(&self, goal: Space, click: &MouseEvent) {
        let (stage, game) = (self.scene.stage, self.scene.game());
        let (position, choices) =
            (self.scene.position.get_untracked(), self.scene.choices.get_untracked());
        let journey = &self.goals[position.acting_seat().index()];
        for step in [Step::Go(goal), Step::Door(goal)] {
            if choices.contains(&step) {
                journey.set((step == Step::Door(goal)).then_some(goal));
                return stage.press(&step.to_string(), click);
            }
        }
        let leg = destinations::toward(&game, &position, goal).filter(|leg| choices.contains(leg));
        let Some(leg) = leg else {
            self.inspect(goal);
            if matches!(game.toward(&position, goal), Some(step) if choices.contains(&step)) {
                let warning = "A monster card bars the way. Tap its space to fight through.\n";
                stage.note.update(|note| {
                    note.iter_mut().for_each(|note| note.text.insert_str(0, warning))
                });
            }
            return;
        };
        journey.set(Some(goal));
        stage.press(&leg.to_string(), click);
        let text = format!(
            "To {}, {} {}.",
            words::place(game.map(), goal),
            words::spaces(destinations::distances(&game, &position)[goal.index()].into()),
            offers::prospect(&game, &position, goal)
        );
        stage.explain(Note::new(pictures::WALK, HEADING, &text));
    }

    fn inspect(&self, space: Space) {
        let (scene, position) = (self.scene, self.scene.position.get_untracked());
        let mut note = notes::space(&scene.game(), &position, viewer(scene), space);
        for seat in scene.stage.seats().filter(|&seat| position.player(seat).at() == space) {
            note.text += &format!(" {} is here.", scene.stage.name(seat));
        }
        scene.stage.explain(note);
    }

    fn obey(&self, key: &str) {
        let camera = &self.camera;
        match key {
            "arrowleft" => camera.pan((-NUDGE, 0.0), true),
            "arrowright" => camera.pan((NUDGE, 0.0), true),
            "arrowup" => camera.pan((0.0, -NUDGE), true),
            "arrowdown" => camera.pan((0.0, NUDGE), true),
            "+" | "=" => camera.zoom_by(ZOOM_STEP, (0.0, 0.0)),
            "-" => camera.zoom_by(1.0 / ZOOM_STEP, (0.0, 0.0)),
            "c" => camera.close_in(self.pawn_in_play()),
            "w" => camera.show_all(),
            "d" => self.is_listing.set(true),
            "i" => {
                self.inspect(self.scene.position.get_untracked().player(viewer(self.scene)).at())
            }
            "v" => panel::uncover(self.scene),
            _ => {}
        }
    }
}
