//! A phone at a table with a shared screen: its pace, and goals that are picked ahead.

use dungeon_engine::Record;
use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Class, Crawl, Heading, Means, Prompt, Step};

use super::*;
use crate::plan::Suggest;
use crate::play::action::Aid;
use crate::play::any_game::hold;
use crate::play::driver::hand::FALLING_DICE;

const MIA: Seat = Seat(0);
const LAG: u32 = 111;

/// Mia's phone in a Crawl with Ben, at normal speed, as Ben's first move begins.
fn phone(suggest: Suggest) -> Rig {
    let mut record = super::crawl::record(&[Class::Hero; 2], "pp", false, 1);
    suggest.note(&mut record);
    for pips in [1, 1, 6, 6] {
        record.play(Step::Die(pips), &mut ()).unwrap();
    }
    let mut rig = Rig::new(hold(record));
    let hand = Some(HandPace::new(&[MIA], LAG));
    rig.around = Surroundings { is_instant: false, is_live: true, hand, ..rig.around };
    rig.run();
    rig
}

fn stay(record: &mut Record<Crawl>) {
    record.play(Step::Stay, &mut ()).unwrap();
}

/// Ben follows his first plan until he has rolled in its fight, and Mia stays where she is.
fn fight(record: &mut Record<Crawl>) {
    let (game, start, ben) = (record.game().clone(), *record.position(), Seat(1));
    let quest = game.plans(&start, ben, None)[0].begin(&game, &start, ben);
    let mut has_rolled = false;
    while !has_rolled || record.actor().seat() != Some(MIA) {
        let step = match record.actor() {
            Actor::Seat(MIA) => Step::Stay,
            Actor::Seat(_) => quest.steps(&game, record.position())[0],
            _ => record.chance(0).unwrap(),
        };
        has_rolled |= matches!(step, Step::Die(_));
        record.play(step, &mut ()).unwrap();
    }
}

impl Rig {
    /// Hears of steps that were taken on another device.
    fn hear(&mut self, play: impl FnOnce(&mut Record<Crawl>)) {
        let mut copy = self.record().clone();
        play(&mut copy);
        self.driver.hear(hold(copy), false);
        self.waits.clear();
        self.run();
    }

    fn plans_ahead(&self) -> Vec<Heading> {
        let record = self.record();
        record.game().plans(record.position(), MIA, None).iter().map(|it| it.heading).collect()
    }

    fn pick_ahead(&mut self, heading: Heading) {
        assert!(!self.click(Aid::PickAhead(MIA, heading, self.steps()), false));
    }

    fn dropped(&self) -> Option<String> {
        Some(self.question().change_of_plan?.text.worded())
    }

    /// Ben passes until Mia is asked something.
    fn pass_until_asked(&mut self) {
        for _ in 0..9 {
            if self.state() != State::Waiting {
                self.hear(stay);
            }
        }
    }
}

#[test]
fn the_last_goal_that_was_picked_is_set_out_for_with_no_press() {
    let mut rig = phone(Suggest::Plans);
    let (steps, plans) = (rig.steps(), rig.plans_ahead());
    plans.iter().for_each(|&heading| rig.pick_ahead(heading));
    assert!(plans.len() > 1 && rig.record().step_count() == steps);
    rig.pass_until_asked();
    assert_eq!((rig.pawns()[0], rig.main()), (plans[plans.len() - 1].goal.0, Action::Roll));
    assert_eq!(rig.dropped(), None);
}

#[test]
fn at_a_live_table_one_press_rolls_both_dice_before_anything_is_shown() {
    for (is_live, dice) in [(true, 2), (false, 1)] {
        let mut rig = phone(Suggest::Plans);
        rig.pick_ahead(rig.plans_ahead()[0]);
        rig.pass_until_asked();
        let (shown, known) = (rig.steps(), rig.record().steps().len());
        rig.around.is_live = is_live;
        assert!(rig.click(Action::Roll, false));
        let taken = rig.record().steps()[known..].iter();
        assert_eq!(taken.take_while(|step| matches!(step, Step::Die(_))).count(), dice);
        assert_eq!(rig.steps(), shown);
    }
}

#[test]
fn a_pick_that_is_taken_back_leaves_the_choice_to_the_turn() {
    let mut rig = phone(Suggest::Plans);
    rig.pick_ahead(rig.plans_ahead()[0]);
    rig.press(Aid::GiveUp(MIA));
    rig.hear(stay);
    assert!(rig.pawns()[0] == 0 && rig.question().plans.len() > 1 && rig.dropped().is_none());
}

#[test]
fn a_goal_that_another_has_reached_first_is_dropped_with_a_word() {
    let mut rig = phone(Suggest::Plans);
    rig.pick_ahead(rig.plans_ahead()[0]);
    rig.hear(fight);
    assert!(rig.dropped().unwrap().starts_with("Things have changed since you picked the "));
    assert!(rig.pawns()[0] == 0 && rig.question().plans.len() > 1);
    rig.press(rig.question().plans[0].offer.action);
    assert_eq!(rig.dropped(), None);
}

#[test]
fn where_a_bot_suggests_the_moves_the_pick_takes_the_main_button() {
    for place in 0..2 {
        let mut rig = phone(Suggest::On);
        let heading = rig.plans_ahead()[place];
        rig.pick_ahead(heading);
        rig.hear(stay);
        let main = rig.question().main.unwrap();
        assert!(main.goal == Some(heading.goal.0) || main.action == Step::Go(heading.goal).into());
    }
}

#[test]
fn any_room_can_be_picked_however_much_is_suggested() {
    for (_, suggest) in Suggest::WORDS {
        let mut rig = phone(suggest);
        let (game, start) = (rig.record().game().clone(), *rig.record().position());
        let is_clear = |&room: &Space| {
            let way = game.itinerary(&start, MIA, room).unwrap();
            way.stops.len() > 1 && way.doors.is_empty() && way.fights.is_empty()
        };
        let goal = game.map().rooms().filter(is_clear).last().unwrap();
        assert!(rig.plans_ahead().iter().all(|plan| plan.goal != goal));
        rig.pick_ahead(Heading { goal, means: Means::Foot });
        if suggest == Suggest::Plans {
            (0..30).for_each(|_| rig.pass_until_asked());
            assert_eq!((rig.pawns()[0], rig.main()), (goal.0, Action::Roll));
        } else {
            rig.hear(stay);
            assert_eq!(rig.question().main.unwrap().goal, Some(goal.0));
        }
        assert_eq!(rig.dropped(), None);
    }
}

#[test]
fn a_room_of_ones_own_choosing_is_dropped_too_if_another_gets_there_first() {
    let mut rig = phone(Suggest::Off);
    rig.pick_ahead(Heading { means: Means::Foot, ..rig.plans_ahead()[0] });
    rig.hear(fight);
    assert!(rig.dropped().is_some() && rig.question().main.unwrap().goal.is_none());
}

#[test]
fn a_pick_outlasts_the_undo_of_another_who_shares_the_phone() {
    let mut rig = Rig::new(hold(phone(Suggest::Plans).record().clone()));
    let heading = rig.plans_ahead()[0];
    assert!(rig.click(Step::Stay, false));
    rig.pick_ahead(heading);
    assert!(rig.undo());
    assert_eq!((rig.turn(), rig.pawns()[0]), (1, 0));
    rig.take("stay");
    assert_ne!(rig.pawns()[0], 0);
}

#[test]
fn one_who_must_be_asked_waits_for_a_roll_in_view_and_for_nothing_else() {
    let mut rig = phone(Suggest::Plans);
    let mut whole = rig.record().clone();
    fight(&mut whole);
    let unseen = &whole.steps()[rig.steps()..];
    let first_die = unseen.iter().position(|step| matches!(step, Step::Die(_))).unwrap();
    let play = |steps: &[Step], record: &mut Record<Crawl>| {
        steps.iter().for_each(|&step| record.play(step, &mut ()).unwrap());
    };
    rig.hear(|record| play(&unseen[..first_die], record));
    rig.hear(|record| play(&unseen[first_die..], record));
    assert_eq!((rig.state(), &rig.waits[..]), (State::Waiting, &[FALLING_DICE][..]));

    let mut rig = phone(Suggest::Plans);
    rig.hear(|record| {
        record.play(Step::Go(Space::GALLERY), &mut ()).unwrap();
        if record.actor().seat() != Some(MIA) {
            stay(record);
        }
    });
    assert_eq!((rig.state(), rig.waits.len()), (State::Waiting, 0));
}

#[test]
fn a_picked_goal_waits_until_the_screen_has_shown_the_turn_before() {
    let [mut watcher, mut picker] = [(); 2].map(|()| phone(Suggest::Plans));
    let mut later = picker.record().clone();
    fight(&mut later);
    let is_sound = |&heading: &Heading| {
        later.game().quest_from(picker.record().position(), later.position(), heading).is_some()
    };
    let heading = picker.plans_ahead().into_iter().find(is_sound).unwrap();
    picker.pick_ahead(heading);
    watcher.around.hand = None;
    [&mut watcher, &mut picker].into_iter().for_each(|rig| rig.hear(fight));
    assert!(watcher.waits.len() > 3 && picker.waits.starts_with(&watcher.waits));
    assert_ne!(picker.pawns()[0], 0);
}

#[test]
fn the_screen_has_a_start_on_each_roll_of_the_hands_own() {
    let mut rig = phone(Suggest::Plans);
    rig.pick_ahead(rig.plans_ahead()[0]);
    rig.pass_until_asked();
    assert!(matches!(rig.record().position().prompt(), Prompt::Roll(_)));
    rig.waits.clear();
    rig.press(Action::Roll);
    assert_eq!(rig.waits.iter().filter(|&&wait| wait == LAG).count(), 1);
    assert_eq!(rig.waits[0], LAG);
}
