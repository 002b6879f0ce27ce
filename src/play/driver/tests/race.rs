//! The Race's turns, and all that is the same in both games: presses, pace, tabs and seats.

use dungeon_engine::race::{Race, Setup, Step};
use dungeon_engine::{Record, Skill};

use super::*;
use crate::play::any_game::hold;

/// Exit is 93. There are chests on 2 and 10, slime on 8, a door 4–18 and a pit 23–7.
const BOARD: &str = "4-c2s8c10d18p23-pit3-open3";
const EXIT: u16 = 93;
const DIE: &str = "die-1 die-2 die-3 die-4 die-5 die-6";

fn fresh(seats: &str, own_dice: bool) -> Record<Race> {
    let race = Race::new(Setup { board: BOARD.parse().unwrap(), seats: seats.len() as u8 });
    Record::new(1, race.unwrap(), party(seats, own_dice), Some(1)).unwrap()
}

/// A game in which Mia is to act, with the tokens on these spaces.
pub fn placed(seats: &str, own_dice: bool, tokens: &[u16], prompt: &str) -> Record<Race> {
    let save = serde_json::json!({
        "format": 1, "game": "race", "id": "1", "played_at": 0, "seed": "1",
        "party": party(seats, own_dice),
        "setup": { "board": BOARD, "seats": tokens.len() },
        "position": {
            "tokens": tokens, "turn": 0, "prompt": prompt, "opening_seats": [], "opening_rolls": []
        },
        "origin": null, "handovers": [], "unplayable": "", "history": "",
    });
    Record::from_json(save.to_string().as_bytes()).unwrap()
}

/// People with their own dice.
fn at(tokens: &[u16]) -> Rig {
    Rig::new(hold(placed(&"pppp"[..tokens.len()], true, tokens, "move-roll")))
}

fn copy_of(rig: &Rig) -> Box<dyn AnyGame> {
    hold(rig.driver.game.record::<Race>().clone())
}

fn offered(rig: &Rig) -> String {
    let mut words: Vec<_> = rig.offered().iter().map(Action::to_string).collect();
    words.sort();
    words.join(" ")
}

/// Tokens, steps, tokens after, the seat to act, its actions, and the last lines of the log.
type Case =
    (&'static [u16], &'static str, &'static [u16], u8, &'static str, &'static [&'static str]);

#[rustfmt::skip]
const TURNS: [Case; 18] = [
    (&[0, 0], "die-1", &[1, 0], 1, DIE, &["Mia rolls 1 and walks to space 1."]),
    (&[3, 5], "die-3", &[6, 5], 1, DIE, &["Mia rolls 3 and walks to space 6."]),
    (&[3, 5, 6], "die-2", &[7, 5, 6], 1, DIE, &["Mia rolls 2, walks to space 5 and is bumped on to space 7."]),
    (&[0, 0], "die-2", &[2, 0], 0, DIE, &["Mia rolls 2, finds a chest and goes again."]),
    (&[5, 0], "die-3 die-1", &[8, 1], 0, "step", &["Mia rolls 3, lands on slime and is stuck.", "Ben rolls 1 and walks to space 1."]),
    (&[5, 0], "die-3 die-1 step", &[9, 1], 1, DIE, &["Mia wades one space out of the slime."]),
    (&[20, 0], "die-3", &[23, 0], 0, "pit stone", &["Mia rolls 3 and steps on a pit."]),
    (&[20, 24], "die-3 stone", &[25, 24], 1, DIE, &["Mia rolls stone, crosses safely and is bumped on to space 25."]),
    (&[20, 0], "die-3 pit", &[7, 0], 1, DIE, &["Mia rolls a pit and slides down to level 1."]),
    (&[20, 7], "die-3 pit", &[8, 7], 1, DIE, &["Mia rolls a pit, slides down to level 1, is bumped on to space 8, lands on slime and is stuck."]),
    (&[0, 0], "die-4", &[4, 0], 0, "leave-door try-door", &["Mia rolls 4 and stops at a door that leads up."]),
    (&[0, 0], "die-4 try-door", &[4, 0], 0, "closed open", &["Mia tries the door."]),
    (&[0, 0], "die-4 try-door open", &[18, 0], 1, DIE, &["Mia opens it and goes up to level 2."]),
    (&[0, 0], "die-4 try-door closed", &[4, 0], 1, DIE, &["Mia finds it closed."]),
    (&[15, 0], "die-3 leave-door", &[18, 0], 1, DIE, &["Mia leaves the door alone."]),
    (&[90, 0], "die-3", &[EXIT, 0], 1, DIE, &["Mia rolls 3 and reaches the Exit."]),
    (&[90, EXIT], "die-3", &[EXIT + 1, EXIT], 0, "", &["Mia rolls 3, reaches the Exit, is bumped on to the door and escapes to win the race."]),
    (&[90, 0], "die-6", &[EXIT + 1, 0], 0, "", &["Mia rolls 6 and escapes to win the race."]),
];

#[test]
fn each_kind_of_turn_is_shown_and_told_alike_at_any_speed() {
    for (tokens, steps, pawns, turn, actions, told) in TURNS {
        for is_instant in [true, false] {
            let mut rig = at(tokens);
            rig.around.is_instant = is_instant;
            rig.take(steps);
            assert_eq!((&*rig.pawns(), rig.turn(), &*offered(&rig)), (pawns, turn, actions));
            let log = rig.log();
            assert_eq!(log[log.len() - told.len()..], *told);
        }
    }
}

#[test]
fn every_roll_from_the_last_six_spaces_ends_in_a_win_or_the_next_turn() {
    for from in EXIT - 5..=EXIT {
        let others: Vec<_> = (EXIT - 5..=EXIT).filter(|&at| at != from).collect();
        for (rivals, pips) in [&others[..3], &others[2..]]
            .into_iter()
            .flat_map(|it| (1..=6).map(move |pips| (it, pips)))
        {
            let to = (from + pips..).find(|to| !rivals.contains(to)).unwrap();
            let mut rig = at(&[&[from], rivals].concat());
            rig.take(&format!("die-{pips}"));
            let due = if to > EXIT { (State::Over, 0, EXIT + 1) } else { (State::Waiting, 1, to) };
            assert_eq!((rig.state(), rig.turn(), rig.pawns()[0]), due);
        }
    }
}

#[test]
fn the_highest_opening_roll_starts_and_a_tie_is_rolled_again() {
    let mut rig = Rig::new(hold(fresh("ppp", true)));
    assert!(rig.question().sentence.contains("Mia, roll to see who goes first."));
    rig.take("die-2 die-5 die-5");
    assert_eq!(rig.turn(), 1);
    rig.take("die-1 die-3");
    assert_eq!((rig.turn(), rig.steps()), (2, 5));
    let told = [
        "Mia rolls 2 for the first turn.",
        "Ben rolls 5 for the first turn.",
        "Ada rolls 5 for the first turn.",
        "Ben and Ada tie on 5, and roll again.",
        "Ben rolls 1 for the first turn.",
        "Ada rolls 3 for the first turn.",
        "Ada goes first.",
    ];
    assert_eq!(rig.log(), told);
}

#[test]
fn one_press_settles_who_goes_first_and_rolls_no_more() {
    let mut rig = Rig::new(hold(fresh("pbp", false)));
    assert!(rig.click(Action::RollForAll, false));
    rig.driver.skim();
    assert!(rig.log().last().unwrap().ends_with("goes first."));
    assert_eq!(rig.pawns(), [0, 0, 0]);
    assert_eq!(offered(&Rig::new(hold(fresh("pb", false)))), "roll");
}

#[test]
fn trying_a_door_rolls_the_door_dice() {
    let mut rig = Rig::new(hold(placed("pp", false, &[4, 0], "door-choice")));
    rig.take("try-door");
    let history = rig.driver.game.record::<Race>().steps();
    assert!(matches!(history, [Step::TryDoor, Step::Open | Step::Closed]), "{history:?}");
    assert_eq!(rig.turn(), 1);
}

#[test]
fn bots_roll_for_themselves_at_a_table_with_real_dice() {
    let mut rig = Rig::new(hold(placed("pb", true, &[0, 0], "move-roll")));
    rig.take("die-1");
    assert_eq!((rig.turn(), &*offered(&rig)), (0, DIE));
    assert_ne!(rig.pawns()[1], 0);
}

#[test]
fn a_step_that_is_not_on_offer_is_not_taken_nor_any_while_one_is_shown() {
    let mut rig = at(&[0, 0]);
    assert!(!rig.click(Step::TryDoor, false) && !rig.click(Action::Roll, false));
    assert_eq!(rig.driver.accept(Input::Step(Step::TryDoor.into())), Err(Refusal::NotAskedFor));
    assert!(!rig.driver.arrears.is_unsaved);
    let one = rig.offered()[0];
    assert_eq!([rig.click(one, false), rig.click(one, false)], [true, false]);
    assert_eq!(rig.driver.game.facts().steps, 1);
    assert!(matches!(rig.driver.phase, Phase::Answered(_, pressed) if pressed == one));
}

#[test]
fn a_double_click_does_not_take_a_chests_extra_roll_nor_skip_ahead() {
    let mut rig = at(&[0, 0]);
    rig.take("die-2");
    let two = rig.offered()[1];
    rig.now += 500.0;
    assert!(!rig.click(two, true) && !rig.driver.hurry(rig.now));
    rig.now += 100.0;
    assert!(rig.click(two, true));
}

#[test]
fn bots_are_cut_short_only_while_a_person_waits() {
    let time = |seats, bot_pace| {
        let mut rig = Rig::new(hold(placed("pb", false, &[80, 81], "move-roll")));
        rig.around = Surroundings { is_instant: false, bot_pace, ..rig.around };
        if seats == "bb" {
            let bot = Player { bot: Some(Skill::Normal), ..party("p", false).players.remove(0) };
            rig.driver.reseat(Seat(0), bot).unwrap();
            rig.run();
        } else {
            rig.take("roll");
        }
        rig.waits.iter().sum::<u32>()
    };
    let paces = [BotPace::Full, BotPace::Brief, BotPace::Skipped];
    let [full, brief, skipped] = paces.map(|pace| time("pb", pace));
    assert!(full > brief && brief > skipped && skipped > 0, "{full} {brief} {skipped}");
    assert_eq!(time("bb", BotPace::Skipped), time("bb", BotPace::Full));
}

#[test]
fn under_a_dialog_bots_play_ahead_unseen_so_that_a_link_cannot_fork() {
    let mut rig = Rig::new(hold(placed("pb", true, &[0, 0], "move-roll")));
    assert!(rig.click(rig.offered()[0], false) && rig.driver.would_fork(rig.around));
    rig.around.is_covered = true;
    rig.run();
    assert!(!rig.driver.would_fork(rig.around));
    assert_eq!((rig.steps(), rig.state()), (0, State::Busy));
}

#[test]
fn a_slip_that_ends_the_game_is_undone_with_its_results() {
    let mut rig = at(&[90, 0]);
    rig.take("die-6");
    assert_eq!((rig.state(), rig.driver.arrears.has_reopened), (State::Over, false));
    assert!(rig.undo() && rig.driver.arrears.has_reopened);
    assert_eq!((rig.state(), rig.pawns(), rig.log()), (State::Waiting, vec![90, 0], vec![]));
}

#[test]
fn a_copy_keeps_the_steps_that_it_shares() {
    for (theirs, kept) in [("die-1 die-3 die-5", 2), ("die-1 die-5", 1), ("", 0)] {
        let (mut mine, mut other) = (at(&[0, 0]), at(&[0, 0]));
        mine.take("die-1 die-3");
        other.take(theirs);
        assert_eq!(mine.driver.game.accept(Input::Copy(copy_of(&other))), Ok(Some(kept)));
        assert_eq!(mine.driver.game.facts().steps, other.steps());
    }
}

#[test]
fn another_tab_is_followed_unless_that_would_lose_a_step() {
    let mut other = at(&[0, 0]);
    other.take("die-1 die-3");
    let meet = |game, lacks_steps, is_live| {
        let mut mine = at(&[0, 0]);
        mine.take("die-1");
        (mine.driver.meet(Stored { game, lacks_steps }, is_live), mine.pawns())
    };
    assert_eq!(meet(Some(copy_of(&other)), false, false), (Meeting::Followed, vec![1, 3]));
    assert_eq!(meet(Some(copy_of(&other)), true, false), (Meeting::Conflicts, vec![1, 0]));
    assert_eq!(meet(None, false, false), (Meeting::Conflicts, vec![1, 0]));
    assert_eq!(meet(None, false, true), (Meeting::Ignored, vec![1, 0]));
}

#[test]
fn at_a_live_table_another_tabs_undo_is_followed_but_nothing_that_was_sent_is_lost() {
    let meet = |their_steps, is_sent| {
        let (mut mine, mut other) = (at(&[0, 0]), at(&[0, 0]));
        mine.take("die-2");
        if is_sent {
            mine.driver.game.record_mut::<Race>().note_handover();
        }
        other.take(their_steps);
        let stored = Stored { game: Some(copy_of(&other)), lacks_steps: false };
        (mine.driver.meet(stored, true), mine.pawns())
    };
    assert_eq!(meet("", false), (Meeting::Followed, vec![0, 0]));
    assert_eq!(meet("die-1", false), (Meeting::Followed, vec![1, 0]));
    assert_eq!(meet("die-2", false), (Meeting::Ignored, vec![2, 0]));
    assert_eq!(meet("", true), (Meeting::Ignored, vec![2, 0]));
}

#[test]
fn a_friends_seat_is_waited_for_until_it_comes_to_this_device() {
    let mut rig = at(&[0, 0]);
    (rig.around.is_live, rig.around.is_elsewhere) = (true, true);
    assert!(!rig.driver.is_phase_true(rig.around));
    rig.run();
    assert!(matches!(rig.driver.phase, Phase::Elsewhere) && rig.driver.is_phase_true(rig.around));
    rig.around.is_elsewhere = false;
    assert!(!rig.driver.is_phase_true(rig.around));
}

#[test]
fn whoever_is_sent_the_game_is_awaited_until_they_play_here() {
    let mut rig = at(&[0, 0]);
    rig.take("die-1");
    rig.driver.hand_over(rig.around);
    assert!(rig.question().awaits_link);
    rig.take("die-3 die-5");
    assert_eq!((rig.turn(), rig.question().awaits_link), (1, false));
}
