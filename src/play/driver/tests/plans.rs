//! A Crawl that is played with plans, and the counting of its hints.

use dungeon_engine::Record;
use dungeon_engine::crawl::{Class, Crawl, Prompt, Step};

use super::crawl::record;
use super::*;
use crate::plan::{Plan, Planned, Suggest, address};
use crate::play::action::Aid;
use crate::play::any_game::hold;
use crate::play::unaided;
use crate::route::{Kind, Query};

fn with_plans(classes: &[Class], seats: &str, own_dice: bool) -> Rig {
    let mut record = record(classes, seats, own_dice, 1);
    Suggest::Plans.note(&mut record);
    Rig::new(hold(record))
}

impl Rig {
    pub(super) fn record(&self) -> &Record<Crawl> {
        self.driver.game.record()
    }

    /// The card of the plan that takes the most turns.
    fn farthest(&self) -> (Action, u16) {
        let cards = self.question().plans.into_iter();
        let card = cards.max_by_key(|card| card.figures[0].brief.clone()).unwrap();
        (card.offer.action, card.goal)
    }

    fn hint(&mut self) -> Hint {
        let hint = answer(self.driver.begin_hint().unwrap());
        self.driver.show_hint(hint.clone(), self.around);
        hint
    }
}

#[test]
fn one_press_follows_a_plan_for_several_turns_up_to_its_fight() {
    let mut rig = with_plans(&[Class::Hero], "p", false);
    assert_eq!((rig.question().main, rig.question().plans.len()), (None, 3));
    let (card, goal) = rig.farthest();
    rig.press(card);
    assert_eq!((rig.pawns(), rig.main()), (vec![goal], Action::Roll));
    assert!(rig.record().position().round() > 1);
}

#[test]
fn a_plan_that_was_stopped_stays_on_offer_and_undo_brings_back_the_cards() {
    let mut rig = with_plans(&[Class::Hero], "p", false);
    let (asked, (card, goal)) = (rig.question(), rig.farthest());
    assert!(rig.click(card, false));
    rig.press(Aid::GiveUp(Seat(0)));
    rig.run();
    assert!(rig.steps() == 1 && rig.question().plans.iter().any(|card| card.goal == goal));
    assert!(rig.undo());
    assert_eq!(rig.question(), asked);
}

#[test]
fn a_plan_outlasts_escape_and_another_persons_change_of_mind() {
    let mut rig = with_plans(&[Class::Hero; 2], "pp", false);
    while rig.question().plans.is_empty() {
        rig.press(rig.main());
    }
    let first = rig.turn();
    rig.press(Aid::SetOut(rig.far_room()));
    let before = rig.pawns();
    [Aid::GiveUp(Seat(1 - first)), Aid::Stop].into_iter().for_each(|aid| rig.press(aid));
    rig.take("stay");
    assert_eq!((rig.turn(), rig.pawns() == before), (1 - first, false));
}

#[test]
fn a_plan_ends_once_its_pawn_has_been_played_in_another_tab() {
    let mut rig = with_plans(&[Class::Hero], "p", false);
    assert!(rig.click(Aid::SetOut(rig.far_room()), false));
    let mut other = Rig::new(hold(rig.record().clone()));
    other.take("stay");
    let stored = Stored { game: Some(hold(other.record().clone())), lacks_steps: false };
    assert_eq!(rig.driver.meet(stored, false), Meeting::Followed);
    rig.run();
    assert_eq!((rig.steps(), rig.state()), (other.steps(), State::Waiting));
}

#[test]
fn the_run_home_is_asked_about_in_each_turn_that_the_pursuer_is_near() {
    let mut plan = Plan::new(Kind::Crawl, Vec::new());
    let query = "seats=superhero.target-3000:human&solo=chase&board=1&size=quick";
    assert_eq!(address::read(&mut plan, &Query::parse(query)), [""; 0]);
    let (game, mut close_runs) = (Crawl::planned(&plan).unwrap(), 0);
    for seed in 1..=8 {
        let mut record = Record::new(1, game.clone(), party("p", false), Some(seed)).unwrap();
        Suggest::Plans.note(&mut record);
        let (mut rig, mut asked_at) = (Rig::new(hold(record)), Vec::new());
        while rig.state() != State::Over {
            asked_at.push(rig.steps());
            let card = rig.question().plans.pop();
            rig.press(card.map_or_else(|| rig.main(), |card| card.offer.action));
        }
        for count in 0..rig.steps() {
            let position = rig.record().position_after(count);
            let begins_turn = position.prompt() == Prompt::Move && !position.has_acted();
            if begins_turn && game.is_pursuer_near(&position) {
                assert!(asked_at.contains(&count), "seed {seed}, step {count}");
                close_runs += usize::from(game.has_target(&position, Seat(0)));
            }
        }
    }
    assert!(close_runs > 0);
}

#[test]
fn any_other_space_can_be_set_out_for() {
    let mut rig = with_plans(&[Class::Hero], "p", false);
    let far = rig.far_room();
    rig.press(Aid::Preview(Some(far)));
    assert!(rig.question().plans.is_empty());
    rig.press(rig.main());
    assert_eq!(rig.pawns(), [far]);
}

#[test]
fn whole_games_never_put_a_choice_on_the_main_button_or_ask_about_an_only_prize() {
    use Class::*;
    let tables = [
        ([Wizard, Thief], "pp", false),
        ([Cleric, Monk], "pp", true),
        ([Bard, Hobbit], "pb", false),
    ];
    for (classes, seats, own_dice) in tables {
        let mut rig = with_plans(&classes, seats, own_dice);
        for press in 0.. {
            let (Question { main, plans, others, .. }, position) =
                (rig.question(), *rig.record().position());
            if rig.state() == State::Over {
                break;
            }
            let (prompt, steps) =
                (position.prompt(), rig.record().game().sensible_steps(&position));
            let is_settled = prompt == Prompt::Engage && steps.len() == 1;
            assert!(
                main.is_none() || !prompt.is_choice() || prompt == Prompt::Equip || is_settled,
                "{prompt:?}"
            );
            assert!(!matches!(steps[..], [Step::Drop(_)]) && press < 5_000);
            let offers: Vec<_> = plans.into_iter().map(|card| card.offer).collect();
            let offers = if offers.is_empty() { others } else { offers };
            let pick = Random::new(press).below(offers.len().max(1) as u32) as usize;
            rig.press(main.unwrap_or_else(|| offers[pick].clone()).action);
        }
    }
}

#[test]
fn a_hint_marks_its_plan_until_a_step_is_taken() {
    let mut rig = with_plans(&[Class::Hero], "p", false);
    let marked = |rig: &Rig| rig.question().plans.iter().find(|it| it.is_hinted).map(|it| it.goal);
    assert_eq!(marked(&rig), None);
    let goal = rig.hint().goal;
    // Escape closes its note, and sends these.
    [Aid::Stop, Aid::Preview(None)].into_iter().for_each(|aid| rig.press(aid));
    assert!(goal.is_some() && marked(&rig) == goal && rig.question().main.is_none());
}

#[test]
fn one_hint_counts_once_across_a_preview_an_undo_and_a_reload() {
    let mut rig = with_plans(&[Class::Hero], "p", false);
    rig.hint();
    rig.press(Aid::Preview(Some(rig.far_room())));
    rig.hint();
    rig.take("go-1");
    rig.hint();
    assert!(rig.undo());
    rig.hint();
    let saved = Record::<Crawl>::from_json(rig.record().to_json().as_bytes()).unwrap();
    let mut rig = Rig::new(hold(saved));
    rig.hint();
    rig.take("go-1");
    rig.hint();
    assert_eq!(unaided::hints(rig.record()), Some(2));
}
