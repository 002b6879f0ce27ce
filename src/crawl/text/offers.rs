//! Steps as buttons. They say only what the whole table knows.

use dungeon_art::dice::Face;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Adventurer, Crawl, Position, Prompt, Step, Supply, Weapon};
use dungeon_engine::{Game, Party, Record};
use leptos::prelude::*;

use super::{names, odds, places, questions};
use crate::crawl::{pictures, suggestion, travel};
use crate::play::{Action, Offer, Question, Shown};
use crate::text::{self, phrase, t};
use crate::widgets::{Icon, icon};

/// What the acting seat is offered in one position.
#[derive(Clone, Copy)]
pub struct Offers<'a> {
    pub game: &'a Crawl,
    pub position: &'a Position,
    pub party: &'a Party,
}

/// Makes offers in the position that is on the screen, without following it.
pub fn in_view<T>(shown: Shown<Crawl>, make: impl FnOnce(Offers) -> T) -> T {
    let (position, party) = (shown.position.get_untracked(), shown.table.party.get_untracked());
    make(Offers { game: &shown.game(), position: &position, party: &party })
}

/// What the acting seat is asked, with any suggestion on the main button.
pub fn question(record: &Record<Crawl>) -> Question {
    let (mut question, mut steps) = (unled_question(record), Vec::new());
    if record.position().prompt().is_choice() {
        record.game().legal_steps(record.position(), &mut steps);
        question.lead_with(match suggestion::suggest(record, &steps) {
            Some((step, goal)) => Offers::of_record(record).heading(step, goal),
            None => Offer {
                detail: t!("offer-list-detail"),
                ..aid(Action::ListDestinations, t!("map-destinations"), icon!("direction-signs"))
            },
        });
    }
    question
}

/// The same with no choice on the main button.
pub fn unled_question(record: &Record<Crawl>) -> Question {
    let offers = Offers::of_record(record);
    let Offers { game, position, party } = offers;
    let name = &text::name(&party.player(position.acting_seat()).name);
    let sentence = questions::sentence(game, position, name);
    if !position.prompt().is_choice() {
        let faces = (1..=6).map(|pips| Offer::of_face(Step::Die(pips), Face::Pips(pips), None));
        return Question::for_die(sentence, party, faces);
    }
    let mut steps = Vec::new();
    game.legal_steps(position, &mut steps);
    let buttons = steps.iter().filter(|&&step| !is_offered_elsewhere(step));
    let others = buttons.map(|&step| offers.of(step)).collect();
    let points_at_board = questions::points_at_board(game, position);
    Question { sentence, points_at_board, others, ..Question::default() }
}

/// A button that takes no step itself.
pub fn aid(action: impl Into<Action>, label: String, icon: Icon) -> Offer {
    Offer { is_shortcut: true, ..Offer::new(action, label, icon) }
}

impl<'a> Offers<'a> {
    pub fn of_record(record: &'a Record<Crawl>) -> Self {
        Self { game: record.game(), position: record.position(), party: record.party() }
    }

    /// A step's offer, which names the end of the journey if it is a walk.
    pub fn heading(self, step: Step, goal: Option<Space>) -> Offer {
        let goal = goal.filter(|&goal| step != Step::Go(goal));
        let mut offer = Offer { goal: goal.map(|goal| goal.0), ..self.of(step) };
        if let (Step::Go(to), Some(goal)) = (step, goal)
            && !self.position.has_monster(to)
        {
            offer.label = t!("offer-head-for", place = places::place(self.game.map(), goal));
            offer.detail = places::prospect(self.game, self.position, goal);
        }
        offer
    }

    pub fn of(self, step: Step) -> Offer {
        let Self { game, position, party } = self;
        let player = position.player(position.acting_seat());
        let (here, traits) = (player.at(), player.traits());
        let bearing = |space| places::bearing(game.map(), here, space);
        let to = |icon, id, space| {
            let label = t!(id, place = places::place(game.map(), space));
            (icon, label, places::prospect(game, position, space))
        };
        let blow =
            |weapon, label, at| (pictures::weapon(weapon), label, self.odds(step, weapon, at));
        let plain = |icon, label| (icon, label, String::new());
        let (icon, label, detail) = match step {
            Step::Go(lair) if position.has_monster(lair) => {
                to(pictures::FIGHT, "offer-enter", lair)
            }
            Step::Go(space) => to(pictures::WALK, "offer-walk", space),
            Step::Teleport(space) => {
                let (spell, place) =
                    (names::supply(jump_spell(player)), places::place(game.map(), space));
                let label = t!("offer-jump", spell = spell, place = place);
                (icon!("teleport"), label, places::prospect(game, position, space))
            }
            Step::Slide(space) => to(icon!("falling"), "offer-land", space),
            Step::Gaze(space) => to(pictures::CRYSTAL_BALL, "offer-gaze", space),
            Step::Door(space) => {
                let (highest, percent) = (player.traits().door_roll, odds::of_door(player));
                let odds = t!("offer-door-odds", highest = highest, percent = percent);
                (pictures::DOOR, t!("offer-door", bearing = bearing(space)), odds)
            }
            Step::Look(at) => plain(pictures::MEDALLION, t!("offer-look", bearing = bearing(at))),
            Step::Attack(Weapon::Hand) if player.can_use(Weapon::Unarmed) => {
                blow(Weapon::Hand, t!("offer-sword"), here)
            }
            Step::Attack(Weapon::Hand) => blow(Weapon::Hand, t!("offer-fight"), here),
            Step::Attack(weapon) => blow(weapon, names::weapon(weapon).worded(), here),
            Step::Cast(weapon, at) => {
                let label = t!("offer-cast", weapon = names::weapon(weapon), bearing = bearing(at));
                blow(weapon, label, at)
            }
            Step::Ambush(weapon, rival) => {
                let label = t!("offer-ambush", name = &party.player(rival).name);
                let (icon, label, odds) = blow(weapon, label, here);
                (icon, label, t!("offer-ambush-odds", weapon = names::weapon(weapon), odds = odds))
            }
            Step::Entrance => {
                (icon!("music-spell"), t!("supply-entrancement"), t!("offer-no-fight"))
            }
            Step::Equip(mix) => {
                plain(pictures::GOLD, t!("offer-equip", mix = names::mix(traits, mix)))
            }
            Step::Drop(prize) => plain(
                pictures::prize(prize),
                t!("offer-drop", prize = names::worth(game.deck(), prize)),
            ),
            Step::Regain(supply) => plain(pictures::supply(supply), names::supply(supply).worded()),
            Step::Stay | Step::Die(_) | Step::Monster(_) | Step::Prize(_) => {
                plain(pictures::WAIT, self.stay_label())
            }
        };
        // The other mixes are folded away, so the chosen one's element is the main button.
        let is_shortcut = is_offered_elsewhere(step) && !matches!(step, Step::Equip(_));
        Offer { detail, is_shortcut, ..Offer::new(step, label, icon) }
    }

    fn odds(self, step: Step, weapon: Weapon, at: Space) -> String {
        let Self { game, position, .. } = self;
        let is_at_rival = position.duel().is_some() || matches!(step, Step::Ambush(..));
        if !is_at_rival && position.sight(at, None).monster.is_none() {
            let chance = game.chance_to_hit(position, weapon, at, None);
            return chance.map(|it| t!("offer-hidden-odds", percent = it)).unwrap_or_default();
        }
        game.attack(position, step).as_ref().map(odds::odds).unwrap_or_default()
    }

    fn stay_label(self) -> String {
        let label = match self.position.prompt() {
            Prompt::Defend => phrase!("offer-face-blow"),
            _ if travel::would_rest(self.game, self.position) => phrase!("offer-rest"),
            Prompt::Ambush => phrase!("offer-peace"),
            _ if self.position.has_acted() => phrase!("offer-stop"),
            _ => phrase!("offer-pass"),
        };
        label.worded()
    }
}

/// The spell that a player would jump by.
pub fn jump_spell(player: &Adventurer) -> Supply {
    player.teleport().unwrap_or(Supply::Transference)
}

/// Whether the map or the panel has this step's element, since there may be dozens like it.
fn is_offered_elsewhere(step: Step) -> bool {
    matches!(step, Step::Go(_) | Step::Equip(_) | Step::Drop(_) | Step::Teleport(_) | Step::Gaze(_))
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Random;
    use dungeon_engine::crawl::Class;

    use super::*;
    use crate::crawl::staged;

    #[test]
    fn every_choice_of_a_game_has_a_sentence_a_legal_main_button_and_a_label_for_each_step() {
        let (mut record, mut random) = (staged::record(&Class::ALL), Random::new(3));
        let game = record.game().clone();
        for _ in 0..600 {
            let (offers, position) = (Offers::of_record(&record), *record.position());
            let (question, steps) = (question(&record), staged::legal_steps(&game, &position));
            if position.prompt().is_choice() {
                let main = question.main.unwrap().action;
                assert!(steps.iter().any(|&step| main == step.into()));
                assert!(question.others.iter().all(|other| other.action != main));
                assert!(steps.iter().all(|&step| !offers.of(step).label.is_empty()));
                assert!(question.sentence.ends_with('.'));
            }
            let Some(step) = game.random_step(&position, &mut random) else { break };
            record.play(step, &mut ()).unwrap();
        }
    }

    #[test]
    fn a_walk_toward_a_far_room_names_that_room() {
        let game = staged::table(&[Class::Hero]);
        let (position, party) = (staged::first_move(&game), staged::people(&game));
        let offers = Offers { game: &game, position: &position, party: &party };
        let offer = offers.heading(Step::Go(Space::GALLERY), game.map().rooms().last());
        let name = places::banner(game.map(), game.map().rooms().last().unwrap());
        assert_eq!(offer.label, format!("Head for the {name}"));
        assert!(offer.detail.starts_with("level 6, "));
        assert!(offer.detail.contains(": 1 face-down card"));
    }
}
