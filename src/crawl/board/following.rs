//! Keeping in view what matters: the pawn in play, where it may go, and what it is heading for.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Step};
use dungeon_engine::{Occasion, Seat};
use leptos::prelude::*;

use super::camera::{Camera, Point};
use super::framing::Subject;
use super::pawns::{self, centre};
use super::route::DrawnRoute;
use super::viewport::{Motion, Viewport};
use crate::crawl::travel;
use crate::memory::settings::BotPace;
use crate::play::Shown;

/// The windows in which a character sheet stands beside the map, as `crawl-sheet.css` has it.
const SHEET_BESIDE: &str = "(min-aspect-ratio: 6 / 5) and (min-width: 521px)";

/// The middles of the spaces where a tap takes a step.
pub fn destinations(shown: Shown<Crawl>) -> Memo<Vec<Point>> {
    Memo::new(move |_| {
        let game = shown.game();
        let target = |step: &Step| match *step {
            Step::Go(to) | Step::Door(to) | Step::Slide(to) => Some(centre(game.map(), to)),
            _ => None,
        };
        shown.choices.read().iter().filter_map(target).collect()
    })
}

pub fn follow(
    shown: Shown<Crawl>,
    viewport: Viewport,
    route: Memo<Option<DrawnRoute>>,
    destinations: Memo<Vec<Point>>,
) {
    let table = shown.table;
    let pawn = Memo::new(move |_| pawns::in_play(shown));
    let is_previewing = Memo::new(move |_| shown.intents.read().preview.is_some());
    let choice = Memo::new(move |_| {
        let (game, question) = (shown.game(), table.question.read());
        let destinations = Some(destinations.get()).filter(|it| !it.is_empty())?;
        let main = question.main.as_ref();
        let next = main.and_then(|it| travel::target(it.action.try_into().ok()?));
        let mut essentials = vec![pawn.get()];
        if is_previewing.get() {
            essentials.extend(route.read().iter().flat_map(|it| it.points(game.map())));
        } else {
            let is_advised = question.hinted.is_some() || table.occasion() == Occasion::Lesson;
            let advised = main.and_then(|it| it.goal.map(Space)).or(next).filter(|_| is_advised);
            let goals = question.plans.iter().map(|plan| Space(plan.goal)).chain(advised);
            essentials.extend(goals.map(|goal| centre(game.map(), goal)));
        }
        Some(Subject { essentials, destinations, favoured: next.map(|it| centre(game.map(), it)) })
    });
    // Swinging from bot to bot several times a second would only make a person dizzy.
    let is_followed = Memo::new(move |_| {
        table.pace_of(table.turn.get()) == BotPace::Full && table.spotlight.read().is_none()
    });
    let room = viewport.room();
    Effect::new(move |last: Option<(Option<Subject>, bool)>| {
        let is_previewing = is_previewing.get();
        let (now, (last_choice, was_previewing)) =
            ((choice.get(), is_previewing), last.unwrap_or_default());
        room.get();
        if was_previewing && !now.1 {
            viewport.camera.update(Camera::end_survey);
        }
        match &now.0 {
            // Only a new choice takes the view back from a player who has moved it.
            Some(_) if now.0 == last_choice && viewport.was_steered() => {}
            Some(subject) => viewport.frame(subject),
            None if is_followed.get() => viewport.keep_in_view(pawn.get()),
            None => {}
        }
        now
    });
    let show_inspected = move |seat: &Option<Seat>, _: Option<&_>, _| {
        let space = seat.map(|it| Space(table.pawns.read_untracked()[it.index()].space));
        let is_beside = window().match_media(SHEET_BESIDE).ok().flatten();
        let is_beside = is_beside.is_some_and(|it| it.matches());
        viewport.steer(Motion::Glide, |camera| match space {
            Some(space) if is_beside => camera.close_in(centre(shown.game().map(), space)),
            Some(space) => camera.seek(centre(shown.game().map(), space)),
            // With the sheet gone, the view comes back within the map.
            None => camera.pan((0.0, 0.0)),
        });
    };
    let inspected = Memo::new(move |_| table.inspected.get());
    Effect::watch(move || inspected.get(), show_inspected, false);
}
