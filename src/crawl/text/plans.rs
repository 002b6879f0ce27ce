//! Plans and blows as cards. They say only what the whole table knows.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Ability, Aim, Blow, Card, Peril, Prompt, Risk, Step, Venture, Weapon};

use super::offers::{self, Offers};
use super::{capital, names, odds, places, routes};
use crate::crawl::{pictures, travel};
use crate::play::{Aid, Figure, Offer, PlanCard};
use crate::text::{Phrase, phrase, t};
use crate::widgets::{Icon, icon};

/// A message with its `.brief`.
fn warning(icon: Icon, message: Phrase) -> Figure {
    let brief = Some(message.part("brief").worded());
    Figure { icon, brief, words: message.worded(), meaning: None }
}

/// The same, where the brief is a bare number.
fn figure(icon: Icon, message: Phrase, meaning: String) -> Figure {
    Figure { meaning: Some(meaning), ..warning(icon, message) }
}

/// One whose picture says enough.
fn sign((icon, words): routes::Fact) -> Figure {
    Figure { icon, brief: Some(String::new()), meaning: Some(words.clone()), words }
}

fn chance(blow: Blow) -> Figure {
    let brief = Some(t!("plan-chance", percent = blow.1));
    let (words, meaning) = (capital(odds::blow(blow)), Some(t!("legend-chance")));
    Figure { icon: pictures::weapon(blow.0), brief, words, meaning }
}

/// A door or a fight can only add turns, but a die may also save some.
fn turns(plan: &Venture, moves_by_die: bool) -> Phrase {
    match plan.turns {
        count if count > 1 && moves_by_die && !plan.way.spaces.is_empty() => {
            phrase!("plan-turns-about", count = count)
        }
        count if plan.hazards() > 0 => phrase!("plan-turns-least", count = count),
        count => phrase!("plan-turns", count = count),
    }
}

impl Offers<'_> {
    /// The card of the plan at this place among those on offer.
    pub fn plan(self, place: u8, plan: &Venture) -> PlanCard {
        let Self { game, position, .. } = self;
        let goal = plan.heading.goal;
        let turns = turns(plan, game.house_rules().move_by_die);
        let mut figures = vec![figure(pictures::WALK, turns, t!("legend-turns"))];
        figures.extend(plan.blow.map(chance));
        let sight = position.sight(goal, None);
        figures.extend(match plan.aim {
            Aim::Refill(rests) => Some(figure(
                pictures::REST,
                phrase!("plan-rests", count = rests),
                t!("legend-rests"),
            )),
            _ if plan.gold == 0 => None,
            Aim::Ambush(_) => Some(figure(
                pictures::GOLD,
                phrase!("plan-booty", gold = plan.gold),
                t!("legend-gold"),
            )),
            _ => {
                let gold = phrase!("route-gold", gold = plan.gold, hidden = sight.face_down_prize);
                Some(figure(pictures::GOLD, gold, t!("legend-gold")))
            }
        });
        figures.extend(routes::hazards(position, &plan.way).into_iter().map(sign));
        if let Some(monster) = sight.monster {
            figures.push(sign((
                pictures::card(game.deck(), Card::Monster(monster)),
                names::monster(game.deck(), monster).worded(),
            )));
        }
        figures.extend(self.risk(plan.risk));
        figures.extend(plan.blow.and_then(|(weapon, _)| {
            let spending = self.spending(weapon)?;
            // A Bard has two songs, and the picture alone does not say which.
            let song = (weapon == Weapon::CombatSong).then(|| t!("plan-song"));
            Some(Figure { brief: song.or(spending.brief), ..spending })
        }));
        figures.extend(plan.peril.map(|peril| match peril {
            Peril::Caught => warning(pictures::PURSUER, phrase!("plan-caught")),
            Peril::TooLate => warning(pictures::CLOCK, phrase!("plan-too-late")),
        }));
        if goal != Space::START {
            let words = t!("plan-level", level = game.map().level(goal));
            figures.push(Figure { icon: pictures::STAIRS, brief: None, words, meaning: None });
        }
        let button = offers::aid(
            Aid::Plan(place),
            places::banner(game.map(), goal),
            pictures::SUITS[usize::from(place)],
        );
        let offer = Offer { detail: self.aim(plan.aim), ..button };
        PlanCard { offer, goal: goal.0, figures, is_hinted: false }
    }

    fn aim(self, aim: Aim) -> String {
        let name = |rival| &self.party.player(rival).name;
        match aim {
            Aim::Safer => t!("aim-safer"),
            Aim::Richer => t!("aim-richer"),
            Aim::Nearer => t!("aim-nearer"),
            Aim::Hunt => t!("aim-hunt"),
            Aim::Race(rival) => t!("aim-race", name = name(rival)),
            Aim::Loot => t!("aim-loot"),
            Aim::Recover => t!("aim-recover"),
            Aim::FightOn => t!("aim-fight-on"),
            Aim::Refill(_) => t!("aim-refill"),
            Aim::Home => t!("aim-home"),
            Aim::Ambush(rival) => t!("offer-ambush", name = name(rival)),
        }
    }

    /// The card of one of several sensible steps.
    pub fn option(self, step: Step) -> PlanCard {
        let Self { game, position, .. } = self;
        let (mut offer, here) = (self.of(step), position.player(position.acting_seat()).at());
        let (at, mut figures) = (travel::target(step).unwrap_or(here), Vec::new());
        let mut detail = std::mem::take(&mut offer.detail);
        let is_at_rival = position.duel().is_some() || matches!(step, Step::Ambush(..));
        if let Some(attack) = game.attack(position, step).filter(|_| is_at_rival) {
            if let Step::Ambush(weapon, _) = step {
                offer.detail = capital(names::weapon(weapon));
            }
            figures.push(chance((attack.weapon, attack.percent())));
            figures.extend(self.spending(attack.weapon));
            return PlanCard { offer, goal: at.0, figures, is_hinted: false };
        }
        let weapon = match step {
            Step::Attack(weapon) | Step::Cast(weapon, _) => Some(weapon),
            Step::Go(lair) if position.has_monster(lair) => Some(Weapon::Hand),
            Step::Go(_) | Step::Stay if position.prompt() == Prompt::Move => {
                let is_thief =
                    position.player(position.acting_seat()).traits().has(Ability::Thieving);
                (offer.label, detail) = if is_thief {
                    (t!("plan-stealth"), t!("plan-stealth.detail"))
                } else {
                    (t!("plan-step-out"), t!("plan-step-out.detail"))
                };
                None
            }
            Step::Stay if position.prompt() == Prompt::Ambush => {
                detail = t!("plan-peace");
                None
            }
            Step::Stay if position.prompt() == Prompt::Defend => {
                detail = t!("plan-face-blow");
                None
            }
            _ => None,
        };
        if let Some(weapon) = weapon {
            offer.label = capital(names::weapon(weapon));
            offer.picture = pictures::weapon(weapon).into();
            let monster = position.sight(at, None).monster;
            offer.detail =
                monster.map_or(t!("plan-hidden"), |it| names::monster(game.deck(), it).worded());
            // After a private look, the table's odds are not the player's.
            let is_known = position.prompt() != Prompt::Looked;
            let percent = game.chance_to_hit(position, weapon, at, None).filter(|_| is_known);
            let risk = percent.map(|_| game.risk(position, weapon, at)).unwrap_or_default();
            figures.extend(percent.map(|percent| chance((weapon, percent))));
            figures.extend(self.risk(risk).into_iter().chain(self.spending(weapon)));
        } else if !detail.is_empty() {
            let icon = icon!("scroll-unfurled");
            figures.push(Figure {
                icon,
                brief: Some(detail.clone()),
                words: detail,
                meaning: None,
            });
        }
        PlanCard { offer, goal: at.0, figures, is_hinted: false }
    }

    fn risk(self, Risk { setback, rout }: Risk) -> Option<Figure> {
        let seat = self.position.acting_seat();
        let all = self.position.player(seat).gold();
        Some(match self.position.prizes(seat).map(|prize| self.game.deck().gold(prize)).min() {
            _ if setback == 0 => return None,
            None => figure(
                pictures::RETREAT,
                phrase!("plan-setback", percent = setback),
                t!("legend-setback"),
            ),
            Some(gold) if gold == all || setback == rout => figure(
                pictures::SKULL,
                phrase!("plan-risk-all", percent = setback, all = all),
                t!("legend-risk"),
            ),
            Some(gold) => figure(
                pictures::SKULL,
                phrase!("plan-risk", percent = setback, gold = gold, rout = rout, all = all),
                t!("legend-risk"),
            ),
        })
    }

    fn spending(self, weapon: Weapon) -> Option<Figure> {
        let supply = weapon.supply()?;
        let held = self.position.player(self.position.acting_seat()).supply(supply);
        Some(figure(
            pictures::supply(supply),
            phrase!("plan-spends", held = held),
            t!("legend-spends"),
        ))
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Class;
    use dungeon_engine::{Game, Random, Seat};

    use super::*;
    use crate::crawl::staged;
    use crate::play::Question;

    #[test]
    fn the_legend_explains_each_picture_on_the_cards_once() {
        let game = staged::table(&[Class::Hero]);
        let (position, party) = (staged::first_move(&game), staged::people(&game));
        let offers = Offers { game: &game, position: &position, party: &party };
        let plans = game.plans(&position, Seat(0), None);
        let plans = (0..).zip(&plans).map(|(place, plan)| offers.plan(place, plan)).collect();
        let question = Question { plans, ..Question::default() };
        let legend = question.legend();
        let meanings: Vec<_> = legend.iter().map(|entry| entry.1.as_str()).collect();
        assert_eq!(meanings[..3], ["turns", "chance to hit", "gold to win"]);
        assert!(!meanings[3..].contains(&"turns"));
        for figure in question.plans.iter().flat_map(|card| &card.figures) {
            assert_eq!(legend.iter().any(|entry| entry.0 == figure.icon), figure.brief.is_some());
        }
    }

    #[test]
    fn a_bards_plan_names_the_song_that_its_chance_counts_on() {
        let game = staged::table(&[Class::Bard]);
        let (mut position, party) = (game.start(), staged::people(&game));
        game.apply(&mut position, Step::Equip([4, 0, 0]), &mut ()).unwrap();
        let offers = Offers { game: &game, position: &position, party: &party };
        let plan = game.plans(&position, Seat(0), None).remove(0);
        let figures = offers.plan(0, &plan).figures;
        let song = figures.iter().find(|it| it.brief.as_deref() == Some("Combat Song")).unwrap();
        assert!(plan.risk.setback > 0 && song.words == "Uses 1 of your 4");
    }

    #[test]
    fn the_card_that_declines_an_ambush_or_a_song_says_what_follows() {
        let (game, mut random) = (staged::table(&[Class::Bard; 8]), Random::new(5));
        let (mut position, party, mut asked) = (game.start(), staged::people(&game), Vec::new());
        while let Some(step) = game.random_step(&position, &mut random) {
            if let prompt @ (Prompt::Ambush | Prompt::Defend) = position.prompt() {
                let card =
                    Offers { game: &game, position: &position, party: &party }.option(Step::Stay);
                assert!(!card.figures.is_empty(), "{prompt:?}");
                asked.push(prompt);
            }
            game.apply(&mut position, step, &mut ()).unwrap();
        }
        assert!(asked.contains(&Prompt::Ambush) && asked.contains(&Prompt::Defend));
    }

    #[test]
    fn a_way_with_a_door_has_a_least_length_only_if_no_die_can_shorten_it() {
        let game = staged::table(&[Class::Hero]);
        let mut plan = game.plans(&staged::first_move(&game), Seat(0), None).remove(0);
        (plan.turns, plan.way.doors) = (3, vec![0]);
        let told = [false, true].map(|moves_by_die| turns(&plan, moves_by_die).worded());
        assert_eq!(told, ["At least 3 turns", "About 3 turns"]);
    }
}
