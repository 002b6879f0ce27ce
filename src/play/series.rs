//! What the last screen tells of a series.

use dungeon_engine::{Exploit, Highlight, Record};

use super::ending::{Award, BestMoment, Evening};
use super::presenter::Presenter;
use crate::route::Kind;
use crate::text::{self, percent, phrase};
use crate::widgets::icon;

pub fn evening<G: Presenter>(finished: &Record<G>) -> Option<Evening> {
    let series = finished.series()?;
    let highlights = series.champion().map(|_| finished.highlights()).unwrap_or_default();
    Some(Evening {
        series,
        draft_order: finished.draft_order(),
        draft_cards: finished.game().draft_cards(finished.notes()),
        next_length: finished.game().next_length(finished.notes()),
        sequel: finished.sequel_id(),
        best_moments: highlights.iter().filter_map(|it| told(&**finished.game(), it)).collect(),
    })
}

fn told<G: Presenter>(table: &G, highlight: &Highlight) -> Option<BestMoment> {
    let &Highlight { exploit, size, game, token, ref name, foe } = highlight;
    let (icon, message) = match (exploit, Kind::of::<G>()) {
        (Exploit::Comeback, _) => {
            (icon!("sunrise"), phrase!("best-comeback", gap = percent(size as f32 / 100.)))
        }
        (Exploit::LongShot, _) => {
            let (icon, monster) = table.foe(foe)?;
            (icon, phrase!("best-long-shot", monster = monster, roll = size))
        }
        (Exploit::Surge, Kind::Race) => (icon!("wingfoot"), phrase!("best-dash", count = size)),
        (Exploit::Setback, Kind::Race) => (icon!("falling"), phrase!("best-fall", count = size)),
        (Exploit::Surge, Kind::Crawl) => {
            (icon!("open-treasure-chest"), phrase!("best-haul", gold = size))
        }
        (Exploit::Setback, Kind::Crawl) => (icon!("falling"), phrase!("best-ruin", gold = size)),
    };
    Some(BestMoment { token, name: text::name(name), game, award: Award::new(icon, message) })
}
