//! Going back for what the pursuer has knocked out of a player's hands.

use super::survey::Survey;
use crate::crawl::map::Space;

/// The slab whose prizes best repay the walk, if any do. A survey weighs only rooms and chambers.
pub(super) fn goal(survey: &Survey) -> Option<Space> {
    let (game, view, fighter) = (survey.game, survey.view, &survey.fighter);
    game.pursuer(view).filter(|_| fighter.need > 0.)?;
    let gain = |slab: Space| {
        let gain = |prize| fighter.player.traits().gain(&game.deck, prize);
        let gold = view.lying_at(slab).map(gain).sum::<u32>() as f32;
        // A hunt with a pursuer behind goes at about half its usual pace.
        2. * gold / fighter.pace - survey.journeys.turns(slab)
    };
    let slabs =
        view.lying().map(|(space, _)| space).filter(|&space| game.map().kind(space).is_slab());
    slabs.max_by(|&a, &b| gain(a).total_cmp(&gain(b))).filter(|&slab| gain(slab) > 0.)
}
