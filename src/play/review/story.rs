//! A moment that mattered, in the log's own words.

use dungeon_engine::review::{Moment, MomentKind};
use dungeon_engine::{Record, Seat, Skill};

use crate::play::action::Action;
use crate::play::narration;
use crate::play::presenter::Presenter;
use crate::route::{Bookmark, Kind, Route};
use crate::text::{percent, t};
use crate::widgets::{Icon, icon};

#[derive(Clone)]
pub struct Story {
    /// The steps that came before it.
    pub from: usize,
    /// The steps after which it is shown: a roll as it fell, and a choice as it was to be made.
    pub shown_at: usize,
    pub sort: MomentKind,
    pub seat: Seat,
    pub token: u8,
    pub title: String,
    /// Whose turn it was, and which.
    pub when: String,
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

impl Story {
    pub fn of<G: Presenter>(record: &Record<G>, all: &[Moment<G::Step>], place: usize) -> Self {
        let Moment { kind: sort, seat, turn, from, to, before, change, better, .. } = all[place];
        let (party, position) = (record.party_at(from), record.position_after(from));
        let (game, name) = (record.game_at(from), &party.player(seat).name);
        let mut alike =
            all.iter().filter(|it| it.kind == sort || (it.better.is_some() && better.is_some()));
        let is_greatest = alike.all(|it| it.change.abs() <= change.abs());
        let title = match sort {
            MomentKind::Lucky => t!("review-lucky", greatest = is_greatest),
            MomentKind::Cruel => t!("review-cruel", greatest = is_greatest),
            MomentKind::Mistake => t!("review-mistake", greatest = is_greatest),
            MomentKind::Doubtful => t!("review-doubtful"),
        };
        let played = record.steps()[from];
        let lines = narration::narrate(record, position, from..to).flat_map(|step| step.lines());
        let mut told: Vec<_> = lines.filter(|it| it.seat == seat).map(|it| it.text).collect();
        let position = record.shown(from, &position);
        if told.is_empty() && better.is_some() {
            let label = game.label(&position, &party, played);
            told.extend(label.map(|label| t!("review-chose", name = name, step = label)));
        }
        let slip = better.map(|better| {
            let advice = game.advise(&position, Skill::Hard, 0);
            let why =
                (advice.step == better).then(|| game.explain(&position, &party, advice).reason);
            Slip { played: played.into(), better: better.into(), why: why.unwrap_or_default() }
        });
        let shown_at = if slip.is_some() { from } else { to };
        let bookmark = Bookmark { step: Some(shown_at), moment: Some(place + 1) };
        Self {
            from,
            shown_at,
            sort,
            seat,
            token: party.player(seat).token,
            title,
            when: t!("review-when", name = name, turn = turn),
            swing: [before, before + change],
            told: told.join(" "),
            slip,
            replay: Route::Replay(Kind::of::<G>(), record.id(), bookmark),
        }
    }

    pub fn class(&self) -> &'static str {
        match self.sort {
            MomentKind::Lucky => "lucky",
            MomentKind::Cruel => "cruel",
            MomentKind::Mistake | MomentKind::Doubtful => "slip",
        }
    }

    pub fn icon(&self) -> Icon {
        match self.sort {
            MomentKind::Lucky | MomentKind::Cruel => icon!("rolling-dices"),
            MomentKind::Mistake | MomentKind::Doubtful => icon!("lantern-flame"),
        }
    }

    pub fn swing_in_words(&self) -> String {
        let [before, after] = self.swing.map(percent);
        t!("review-swing", before = before, after = after)
    }
}
