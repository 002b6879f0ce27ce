//! A moment that mattered, in the log's own words.

use dungeon_engine::review::{Moment, MomentKind, Review};
use dungeon_engine::{Record, Seat, Skill};
use leptos::prelude::ViewFn;

use crate::play::action::Action;
use crate::play::narration;
use crate::play::presenter::{Presenter, Setting};
use crate::route::{Bookmark, Kind, Route};
use crate::text::{percent, t};
use crate::widgets::{Icon, icon};

#[derive(Clone)]
pub struct Story {
    /// The steps after which it can be tried again: a mistake's choice, or luck's whole turn.
    pub practice_from: usize,
    /// The steps after which it is shown: a roll as it fell, and a choice as it was to be made.
    pub shown_at: usize,
    pub sort: MomentKind,
    pub seat: Seat,
    pub title: String,
    /// Whose turn it was, and which.
    pub when: String,
    pub place: String,
    pub card: ViewFn,
    /// The seat's chance before and after.
    pub swing: [f32; 2],
    /// What the log says of it.
    pub told: String,
    pub slip: Option<Slip>,
    pub replay: Route,
}

/// The step that was chosen, the better one, and why that is better.
#[derive(Clone)]
pub struct Slip {
    pub played: Action,
    pub better: Action,
    pub why: String,
}

fn shown_at<Step>(moment: &Moment<Step>) -> usize {
    if moment.better.is_some() { moment.from } else { moment.to }
}

impl Story {
    pub fn all<G: Presenter>(record: &Record<G>, review: &Review<G::Step>) -> Vec<Self> {
        (0..review.moments.len()).map(|index| Self::of(record, review, index)).collect()
    }

    fn of<G: Presenter>(record: &Record<G>, review: &Review<G::Step>, index: usize) -> Self {
        let moment = &review.moments[index];
        let Moment { kind: sort, seat, turn, from, to, before, change, better } = *moment;
        let (party, position) = (record.party_at(from), record.position_after(from));
        let (game, name) = (record.game_at(from), &party.player(seat).name);
        let (played, shown) = (record.steps()[from], record.shown(from, &position));
        let mut told: Vec<_> = match better.and_then(|_| game.label(&shown, &party, played)) {
            Some(label) => vec![t!("review-chose", name = name, step = label)],
            None => {
                let lines =
                    narration::narrate(record, position, from..to).flat_map(|it| it.lines());
                lines.filter(|it| it.seat == seat && it.is_deed).map(|it| it.text).collect()
            }
        };
        let Setting { place, card, remark } = G::setting(record, moment);
        told.extend(remark);
        let slip = better.map(|better| {
            let why = game.explain(&shown, &party, game.advise(&shown, Skill::Hard, 0)).reason;
            Slip { played: played.into(), better: better.into(), why }
        });
        let alike = review.moments[..=index].iter().filter(|it| shown_at(it) == shown_at(moment));
        let bookmark = Bookmark { step: Some(shown_at(moment)), moment: Some(alike.count()) };
        let turn_began = review.chart.iter().map(|it| it.steps).rfind(|&steps| steps <= from);
        Self {
            practice_from: turn_began.filter(|_| slip.is_none()).unwrap_or(from),
            shown_at: shown_at(moment),
            sort,
            seat,
            title: match sort {
                MomentKind::Lucky => t!("review-lucky"),
                MomentKind::Cruel => t!("review-cruel"),
                MomentKind::BadCard => t!("review-bad-card"),
                MomentKind::FinePrize => t!("review-fine-prize"),
                MomentKind::PoorPrize => t!("review-poor-prize"),
                MomentKind::Mistake => t!("review-mistake"),
            },
            when: t!("review-when", name = name, turn = turn),
            place: place.worded(),
            card,
            swing: [before, (before + change).clamp(0., 1.)],
            told: told.join(" "),
            slip,
            replay: Route::Replay(Kind::of::<G>(), record.id(), bookmark),
        }
    }

    pub fn class(&self) -> &'static str {
        match self.sort {
            MomentKind::Lucky | MomentKind::FinePrize => "lucky",
            MomentKind::Cruel | MomentKind::BadCard | MomentKind::PoorPrize => "cruel",
            MomentKind::Mistake => "slip",
        }
    }

    pub fn icon(&self) -> Icon {
        match self.sort {
            MomentKind::Lucky | MomentKind::Cruel => icon!("rolling-dices"),
            MomentKind::BadCard | MomentKind::FinePrize | MomentKind::PoorPrize => {
                icon!("card-random")
            }
            MomentKind::Mistake => icon!("lantern-flame"),
        }
    }

    pub fn swing_in_words(&self) -> String {
        let [before, after] = self.swing.map(percent);
        t!("review-swing", before = before, after = after)
    }
}
