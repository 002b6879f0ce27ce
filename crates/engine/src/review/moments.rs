//! Picking the few moments that mattered.

use super::findings::{Moment, MomentKind};
use crate::Party;

/// How many are kept of each kind.
const KEPT: [(&[MomentKind], usize); 3] = [
    (&[MomentKind::Lucky], 2),
    (&[MomentKind::Cruel], 2),
    (&[MomentKind::Mistake, MomentKind::Doubtful], 3),
];

/// The greatest of each kind and then, since it is they who read it, the people's greatest.
pub(super) fn pick<Step: Copy>(mut all: Vec<Moment<Step>>, party: &Party) -> Vec<Moment<Step>> {
    let mut picked: Vec<Moment<Step>> = Vec::new();
    for (kinds, count) in KEPT {
        for place in 0..count {
            let rank = |&index: &usize| {
                let moment = &all[index];
                (place > 0 && party.is_person(moment.seat), moment.change.abs().to_bits())
            };
            let of_kind = (0..all.len()).filter(|&index| kinds.contains(&all[index].kind));
            let Some(greatest) = of_kind.max_by_key(rank) else { break };
            picked.push(all.remove(greatest));
        }
    }
    picked.sort_by_key(|moment| (moment.to, moment.from));
    picked
}
