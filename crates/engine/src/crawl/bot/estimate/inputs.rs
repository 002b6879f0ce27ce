//! What the network is told of one seat: traits, odds, gold and distances, and never a class.
//!
//! Each figure is scaled to about 1. After any change here, run `dungeon-sim fit` again.

use super::circuit::{Circuit, Outset};
use super::ground::Ground;
use super::hunt::Hunt;
use super::hunter::Hunter;
use super::network::{Inputs, WIDTHS};
use crate::Game;
use crate::crawl::bot::fight::{Fight, shots};
use crate::crawl::bot::journey::Chart;
use crate::crawl::bot::sheet::{least, most};
use crate::crawl::limits::SITES;
use crate::crawl::map::START;
use crate::crawl::state::Crawl;
use crate::crawl::tables::{Ability, Losses, Magic, Supply, Weapon};

/// The square root of a figure, against a usual size. It stops at 3, far beyond what play shows.
fn root(figure: f32, usual: f32) -> f32 {
    least(most(figure, 0.) / usual, 9.).sqrt()
}

/// 1 for a walk of no more than so many turns, and 0 for one that takes a turn more.
fn within(turns: f32, walk: f32) -> f32 {
    least(most(turns + 1. - walk, 0.), 1.)
}

impl Hunt {
    /// The inputs for a hunter whose next turn is so many turns away.
    pub(super) fn inputs(
        &self,
        game: &Crawl,
        hunter: &Hunter,
        ground: &Ground,
        wait: f32,
    ) -> Inputs {
        let (player, rules) = (&hunter.kit.player, game.house_rules());
        let (traits, target) = (player.traits(), game.target(hunter.seat) as f32);
        let (pace, need) = (game.prowess(hunter.seat).pace, hunter.need(game));
        let (held, cheapest) = (player.gold() as f32, hunter.kit.cheapest as f32);
        let (homing, home) = (f32::from(!rules.no_race_home), hunter.walks[START.index()]);
        let (has_target, has) = (f32::from(need == 0.), |ability| f32::from(traits.has(ability)));
        let loss =
            Fight::lost(Losses { stealthy: traits.has(Ability::Thieving), ..player.losses(None) });
        let shots = shots(player);
        let is_safe =
            Weapon::ALL.into_iter().any(|it| traits.wields(it) && traits.misses_safely(it));
        let [_, [shallow_bare, shallow], _, [middle_bare, middle], _, [_, deep]] = hunter.odds;
        let sheet = [
            has_target,
            has_target * f32::from(held - cheapest >= target),
            has_target * within(1., home),
            has_target * within(2., home),
            has_target * within(3., home),
            has_target * within(5., home),
            has_target * root(home, 4.),
            // What doors and monsters add to the walk.
            has_target * most(home - (home + 0.1).floor(), 0.),
            root(home, 4.),
            homing,
            root(need, 10_000. * game.wealth),
            least(need / (3_000. * game.wealth), 1.),
            root(need / pace, 15.),
            root(held / pace, 15.),
            least(held / target, 1.),
            root(cheapest / pace, 3.),
            root(ground.loose / pace, 10.),
            root(pace, 800. * game.wealth),
            f32::from(player.allowance()) / 2. - 2.5,
            if player.has(Magic::SecretDoorCard) { 1. } else { f32::from(traits.door_roll) / 6. },
            f32::from(player.has(Magic::Medallion)),
            f32::from(player.sword_bonus()),
            7. * loss.routed,
            2. * loss.turns,
            f32::from(is_safe),
            has(Ability::Thieving),
            f32::from(player.mark != START),
            has(Ability::StrikesTwice),
            has(Ability::RestsAnywhere),
            root(shots, 4.),
            root(f32::from(player.limit), 6.),
            root(f32::from(player.teleport().map_or(0, |spell| player.supply(spell))), 1.),
            root(f32::from(player.supply(Supply::Entrancement)), 1.),
            shallow_bare + middle_bare,
            2. * shallow - 1.,
            2. * middle - 0.5,
            2. * deep,
            root(f32::from(game.seat_count() - 1), 3.),
            f32::from(game.options().ambush) * (0.5 + has(Ability::Ambushes)),
            f32::from(rules.move_by_die),
        ];
        let mut inputs = [0.; WIDTHS[0]];
        inputs[..40].copy_from_slice(&sheet);
        inputs[40..44].copy_from_slice(&self.pursuit);
        if need > 0. {
            let risk = loss.turns + 0.3 * loss.dropped + loss.routed * (5. + 0.5 * held / pace);
            let outset = Outset {
                chart: Chart::new(game, player),
                ground,
                contest: &self.contests[hunter.seat.index()],
                walks: &hunter.walks,
                wait,
                need,
                miss: if is_safe { 1. } else { 1. + risk },
                homing,
                wealth: game.wealth,
            };
            inputs[44..52].copy_from_slice(&circuit_inputs(&outset, pace, shots));
            inputs[52..].copy_from_slice(&self.room_inputs(game, hunter, &outset, pace, shots));
        }
        inputs
    }

    /// Sums and bests over the rooms, by how near they are.
    fn room_inputs(
        &self,
        game: &Crawl,
        hunter: &Hunter,
        outset: &Outset,
        pace: f32,
        shots: f32,
    ) -> [f32; 20] {
        let &Outset { ground, contest, need, wait, homing, .. } = outset;
        let (traits, homes) = (hunter.kit.player.traits(), outset.chart.from(START));
        // What a site adds toward the target, and the chance that it is enough.
        let take = |deck: usize, seen: f32| {
            let take = |gold: f32, chance: f32| {
                (chance * least(gold, need), chance * f32::from(gold >= need))
            };
            let takes = self.decks[deck]
                .iter()
                .map(|&(it, chance)| take(seen + traits.gain(&game.deck, it) as f32, chance));
            takes.reduce(|one, other| (one.0 + other.0, one.1 + other.1)).unwrap_or(take(seen, 1.))
        };
        let unseen: [_; 7] = std::array::from_fn(|deck| take(deck, 0.));
        let (mut sums, mut bests) = ([0.; 7], [0.; 4]);
        // Each of these is the merit of the best site of a sort, and what is told of that site.
        let (mut next, mut last, mut hoard) = ([0.; 2], [0.; 3], [0.; 4]);
        for site in (0..SITES).filter(|&site| ground.gold[site] > 0.) {
            let (deck, seen, walk) =
                (ground.deck[site].into(), ground.seen[site], hunter.walks[site]);
            let (gold, enough) = if seen == 0. { unseen[deck] } else { take(deck, seen) };
            let hit = ground.hits[usize::from(shots > 0.)][site];
            let there = 1. / contest.crowding(site, wait + walk);
            let (gain, ends) = (there * hit * gold, there * hit * enough);
            let (wide, whole) = (9. / (8. + walk * walk), walk + homing * homes[site]);
            let near = (wide * wide) * (wide * wide);
            let terms = [
                near * gain,
                near * gain * hit,
                wide * gain,
                wide * gain * hit,
                wide * hit * gold,
                wide * ends,
                gold,
            ];
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
            let terms = [
                within(2., walk) * gain,
                gain / (walk + 1.),
                within(1., walk) * ends,
                ends / (whole + 1.),
            ];
            bests.iter_mut().zip(terms).for_each(|(best, term)| *best = most(*best, term));
            if within(1., walk) * gain > next[0] {
                next = [within(1., walk) * gain, hit];
            }
            if ends * near > last[0] {
                last = [ends * near, hit, whole];
            }
            let hoarded = least(seen, need) * there * (hit + 0.1);
            if hoarded * wide > hoard[0] {
                hoard = [hoarded * wide, least(seen / need, 1.), hit, there];
            }
        }
        [
            root(sums[0] / pace, 8.),
            root(sums[1] / pace, 6.),
            root(sums[2] / pace, 30.),
            root(sums[3] / pace, 20.),
            root(sums[4] / pace, 40.),
            root(sums[5], 3.),
            root(need / most(sums[6], 1.), 0.2),
            root(bests[0] / pace, 3.),
            root(bests[1] / pace, 1.),
            2. * bests[2],
            6. * bests[3],
            root(next[0] / pace, 2.),
            2. * next[0] / need,
            next[1],
            2. * last[0] * last[1],
            2. * last[0] * root(last[2], 4.),
            root(hoard[0] / pace, 4.),
            2. * hoard[1] * hoard[3],
            2. * hoard[1] * hoard[2],
            2. * hoard[0] / need,
        ]
    }
}

fn circuit_inputs(outset: &Outset, pace: f32, shots: f32) -> [f32; 8] {
    let Circuit { gold, turns, blows: [bare, armed], misses, home } = Circuit::new(outset);
    let stretch = most(1.15 * outset.need / most(gold, 1.), 1.);
    let unarmed =
        most(1. - shots / most(armed * stretch, 0.1), 0.) * (bare / most(armed, 0.1) - 1.);
    [
        root(turns * stretch + home, 20.),
        5. / (2. + turns * stretch + home),
        root(home, 4.),
        root(gold / most(turns, 1.) / pace, 1.),
        1. / stretch,
        root(misses * stretch, 4.),
        root(unarmed, 1.),
        root(armed * stretch, 8.),
    ]
}
