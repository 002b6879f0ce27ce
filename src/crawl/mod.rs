//! The Crawl on screen.

mod board;
mod camera;
mod choosers;
mod classes;
mod destinations;
mod encounter;
mod guide;
mod hints;
mod layers;
mod lesson;
mod notes;
mod offers;
mod panel;
mod pictures;
mod story;
mod topics;
mod words;

use dungeon_art::crawl as art;
use dungeon_art::dice::Face;
use dungeon_engine::crawl::map::{Map, Size};
use dungeon_engine::crawl::{
    self, Class, Crawl, Event, Options, Position, Reason, Roll, Setup, Step,
};
use dungeon_engine::{Advice, Game, Invalid, Occasion, Party, Record, Seat};

use crate::catalogue::Page;
use crate::play::{Note, Presenter, Prompt, Scene, Script, Standing};
use crate::prelude::*;
use crate::setup::{BoardPlan, Classes, Plan, Preview, Rule, Spec};

impl Presenter for Crawl {
    const SPEC: &'static Spec = &Spec {
        title: "The Crawl",
        blurb: "Choose one of ten adventurers, fight down through six levels, and be first home \
                with the treasure. One to ten players, twenty minutes or more.",
        seats: 1..=crawl::MAX_SEATS,
        classes: Some(Classes {
            count: Class::ALL.len(),
            name_and_emblem: |index| (Class::ALL[index].name(), pictures::class(Class::ALL[index])),
            card: |index, plan| {
                view! { <span class="traits" inner_html=classes::card(Class::ALL[index], plan)></span> }
            },
        }),
        sizes: &[("standard", "Standard"), ("quick", "Quick")],
        standard_size: 0,
        daily_size: 1,
        rules: &[
            Rule {
                word: "cards",
                label: "New cards",
                detail: "More monsters, traps and magic prizes",
                default: true,
            },
            Rule {
                word: "ambush",
                label: "Ambushes",
                detail: "Players may attack and rob each other",
                default: false,
            },
            Rule {
                word: "even",
                label: "Even targets",
                detail: "Gold targets tuned so that every class has the same chance",
                default: false,
            },
        ],
        has_skills: true,
        has_undo: true,
        rolls_pairs: true,
        guide: || view! { <div inner_html=guide::markup()></div> },
        keys: &[
            ("U", "Undo"),
            ("D", "List the destinations, near and far"),
            ("I", "Describe your space, and any monster in it"),
            ("V", "Uncover your private looks"),
            ("Arrows", "Pan the map"),
            ("+ and -", "Zoom"),
            ("C", "Go to the pawn in play"),
            ("W", "See the whole map"),
        ],
        pages: &[Page {
            name: "lesson",
            link: Some((lesson::COACH, "Learn to play")),
            show: lesson::page,
        }],
    };

    fn from_plan(plan: &Plan) -> Result<Self, Invalid> {
        let (size, options) = size_and_options(plan);
        let map = match plan.board {
            BoardPlan::Standard => Map::standard(),
            BoardPlan::Generated(number) => Map::generate(size, number),
            BoardPlan::Layout(_) => return Err(Invalid("only the Race has a workshop")),
        };
        let classes = plan.seats.iter().map(|seat| Class::ALL[seat.class]).collect();
        let mut setup = Setup::new(map, classes, options);
        if plan.occasion == Occasion::Lesson {
            setup.targets.fill(lesson::TARGET);
        }
        Self::new(setup)
    }

    fn preview(&self) -> Preview {
        let map = self.map();
        Preview { view_box: layers::view_box(map), markup: art::picture(map), links: Vec::new() }
    }

    fn board(scene: Scene<Self>) -> AnyView {
        board::in_play(scene)
    }

    fn panel(scene: Scene<Self>) -> AnyView {
        panel::panel(scene)
    }

    fn space_of(&self, position: &Position, seat: Seat) -> u16 {
        position.player(seat).at().0
    }

    fn standing(&self, position: &Position, seat: Seat) -> Standing {
        classes::standing(self, position, seat)
    }

    fn describe(&self, position: &Position, seat: Seat, name: &str) -> Note {
        classes::describe(self, position, seat, name)
    }

    fn prompt(&self, position: &Position, party: &Party) -> Prompt {
        offers::prompt(self, position, party)
    }

    /// One press rolls both dice of a pair, and trying a door is itself the press.
    fn waits_for_roll(&self, position: &Position) -> bool {
        position.first_die().is_none() && position.prompt() != crawl::Prompt::Roll(Roll::Door)
    }

    fn face(step: Step) -> Option<Face> {
        match step {
            Step::Die(pips) => Some(Face::Pips(pips)),
            _ => None,
        }
    }

    fn narrate(&self, event: Event, after: &Position, script: &mut Script) {
        story::narrate(self, event, after, script);
    }

    fn explain(&self, position: &Position, party: &Party, advice: Advice<Step, Reason>) -> String {
        hints::sentence(self, position, party, advice)
    }

    fn staged_chance(record: &Record<Self>) -> Option<Step> {
        lesson::staged_chance(record)
    }
}

fn size_and_options(plan: &Plan) -> (Size, Options) {
    let size = if plan.size == Crawl::SPEC.standard_size { Size::Standard } else { Size::Quick };
    (size, Options { new_cards: plan.rules[0], ambush: plan.rules[1], even_targets: plan.rules[2] })
}
