//! Gathering luck into moments, and picking the few that mattered.

use super::findings::{Moment, MomentKind};
use super::judge::Source;
use crate::{Seat, sort_by_key};

/// Luck is no moment unless it moves a chance by this much.
const NOTABLE: f32 = 0.015;

/// One seat's roll or card, with the steps that follow from it.
pub(super) struct Stroke<Step> {
    pub source: Source,
    /// The last plain news of it, good or bad.
    pub went_well: Option<bool>,
    /// Its kind is not known until it ends.
    pub moment: Moment<Step>,
}

impl<Step> Stroke<Step> {
    /// Adds it to the moments, if it is notable and the figures agree with what plainly happened.
    pub fn end(self, moments: &mut Vec<Moment<Step>>) {
        let Self { source, went_well, moment } = self;
        if went_well == Some(true) {
            // A monster that is beaten at once was no bad card after all.
            moments.pop_if(|it| {
                (it.kind, it.seat, it.turn) == (MomentKind::BadCard, moment.seat, moment.turn)
            });
        }
        let is_gain = moment.change > 0.;
        let kind = match (source, is_gain) {
            (Source::Roll | Source::Sequel, true) => MomentKind::Lucky,
            (Source::Roll | Source::Sequel, false) => MomentKind::Cruel,
            (Source::Prize, true) => MomentKind::FinePrize,
            (Source::Prize, false) => MomentKind::PoorPrize,
            (Source::Card, false) => MomentKind::BadCard,
            (Source::Card, true) => return,
        };
        if moment.change.abs() >= NOTABLE && went_well != Some(!is_gain) {
            moments.push(Moment { kind, ..moment });
        }
    }
}

/// Takes so many, from each of these seats in turn: first its costliest mistake, then the luck that
/// did most for its result, and then whatever is greatest.
pub(super) fn pick<Step: Copy>(
    mut all: Vec<Moment<Step>>,
    seats: &[Seat],
    winner: Option<Seat>,
    count: usize,
) -> Vec<Moment<Step>> {
    all.retain(|moment| seats.contains(&moment.seat));
    let mut picked: Vec<Moment<Step>> = Vec::new();
    let is_mistake = |moment: &Moment<Step>| moment.kind == MomentKind::Mistake;
    while picked.len() < count {
        let rank = |&index: &usize| {
            let moment = &all[index];
            let earlier = || picked.iter().filter(|it| it.seat == moment.seat);
            let tells = is_mistake(moment) || (moment.change > 0.) == (winner == Some(moment.seat));
            let is_first = tells && earlier().all(|it| is_mistake(it) != is_mistake(moment));
            let size = moment.change.abs() * if tells { 2. } else { 1. };
            (count - earlier().count(), is_first && is_mistake(moment), is_first, size.to_bits())
        };
        let Some(best) = (0..all.len()).max_by_key(rank) else { break };
        picked.push(all.remove(best));
    }
    sort_by_key(&mut picked, |moment| (moment.to, !is_mistake(moment)));
    picked
}
