//! The Crawl's routes, orders, hints and private looks.

use dungeon_engine::Record;
use dungeon_engine::crawl::map::{Map, Size, Space};
use dungeon_engine::crawl::{Class, Crawl, Options, Position, Prompt, Setup, Step, Supply};

use super::*;
use crate::play::action::Aid;
use crate::play::any_game::hold;

pub fn record(classes: &[Class], seats: &str, own_dice: bool, seed: u64) -> Record<Crawl> {
    let options = Options { new_cards: true, ambush: false, even_targets: false };
    let game = Crawl::new(Setup::new(Map::generate(Size::Quick, 1), classes.to_vec(), options));
    Record::new(1, game.unwrap(), party(seats, own_dice), Some(seed)).unwrap()
}

fn table(classes: &[Class], seats: &str, own_dice: bool, seed: u64) -> Rig {
    Rig::new(hold(record(classes, seats, own_dice, seed)))
}

fn alone(class: Class) -> Rig {
    table(&[class], "p", false, 1)
}

/// The first game in which following the main button comes to this.
fn play_until(classes: &[Class], own_dice: bool, is_due: impl Fn(&Rig) -> bool) -> Rig {
    let play = |seed| {
        let mut rig = table(classes, &"pppp"[..classes.len()], own_dice, seed);
        while !is_due(&rig) {
            let offered = Some(rig.offered()).filter(|it| !it.is_empty())?;
            let face = offered[(rig.steps() * 7 / 3 + seed as usize) % offered.len()];
            rig.press(rig.question().main.map_or(face, |main| main.action));
        }
        Some(rig)
    };
    (1..40).find_map(play).expect("such a game")
}

impl Rig {
    fn crawl(&self) -> (Arc<Crawl>, Position) {
        let record = self.driver.game.record::<Crawl>();
        (record.game().clone(), *record.position())
    }

    /// A room that is three turns away or more, with no door or fight before it.
    pub(super) fn far_room(&self) -> u16 {
        let (game, position) = self.crawl();
        let way = |room| game.itinerary(&position, position.acting_seat(), room);
        let is_clear = |&room: &Space| {
            way(room).is_some_and(|it| it.stops.len() > 2 && it.doors.len() + it.fights.len() == 0)
        };
        game.map().rooms().find(is_clear).expect("a far room").0
    }

    fn goal(&self) -> Option<u16> {
        self.question().main?.goal
    }

    fn offers(&self, is_wanted: impl Fn(Step) -> bool) -> Option<Action> {
        self.offered().into_iter().find(|&it| it.try_into().is_ok_and(&is_wanted))
    }
}

#[test]
fn a_previewed_route_takes_the_main_button_until_it_is_put_away() {
    let mut rig = alone(Class::Hero);
    let (suggested, far) = (rig.question(), rig.far_room());
    rig.press(Aid::Preview(Some(far)));
    assert_eq!((rig.goal(), rig.steps()), (Some(far), 0));
    rig.press(Aid::Preview(None));
    assert_eq!(rig.question(), suggested);
}

#[test]
fn a_route_is_kept_from_turn_to_turn_and_undo_takes_it_back_with_its_first_leg() {
    let mut rig = alone(Class::Hero);
    let (suggested, far) = (rig.question(), rig.far_room());
    assert_ne!(rig.goal(), Some(far));
    rig.press(Aid::SetOut(far));
    assert_eq!((rig.goal(), rig.steps()), (Some(far), 1));
    assert!(rig.undo());
    assert_eq!((rig.question(), rig.pawns()), (suggested, vec![0]));
}

#[test]
fn a_walk_can_be_undone_but_not_once_a_card_or_a_die_has_been_shown() {
    let mut rig = alone(Class::Hero);
    while rig.main() != Action::Roll {
        assert_eq!(rig.driver.can_undo(), rig.steps() > 0);
        rig.press(rig.main());
    }
    assert!(!rig.undo());
    rig.press(Action::Roll);
    assert!(!rig.undo());
}

#[test]
fn keep_going_walks_all_the_way_with_one_press() {
    let mut rig = alone(Class::Hero);
    let far = rig.far_room();
    rig.press(Aid::Preview(Some(far)));
    assert!(rig.question().allows(Aid::KeepGoing.into()));
    rig.press(Aid::KeepGoing);
    assert_eq!(rig.pawns(), [far]);
}

#[test]
fn a_later_tap_stops_an_order_and_leaves_its_route_but_the_tap_that_gave_it_does_not() {
    for (delay, arrives) in [(-900.0, true), (100.0, true), (500.0, false)] {
        let mut rig = alone(Class::Hero);
        let far = rig.far_room();
        rig.press(Aid::Preview(Some(far)));
        assert!(rig.click(Aid::KeepGoing, false));
        rig.driver.interrupt(rig.now + delay);
        rig.run();
        assert_eq!((rig.pawns() == [far], rig.goal() == Some(far)), (arrives, !arrives));
    }
}

#[test]
fn rest_until_full_brings_back_the_mix_that_was_packed() {
    let mut rig = alone(Class::Cleric);
    let held = |rig: &Rig| {
        [Supply::Hold, Supply::Transference].map(|it| rig.crawl().1.player(Seat(0)).supply(it))
    };
    rig.press(rig.offers(|it| matches!(it, Step::Equip([0, ..]))).unwrap());
    let packed = held(&rig);
    rig.take("go-1");
    rig.press(rig.offers(|it| matches!(it, Step::Teleport(_))).unwrap());
    while rig.offers(|it| it == Step::Teleport(Space::GALLERY)).is_none() {
        rig.press(rig.offers(|it| it == Step::Stay).unwrap_or(rig.main()));
    }
    rig.take("teleport-1 go-0");
    while !rig.question().allows(Aid::RestUntilFull.into()) {
        rig.take("stay");
    }
    assert_eq!(held(&rig), [0, packed[1] - 2]);
    rig.press(Aid::RestUntilFull);
    assert_eq!((held(&rig), rig.crawl().1.prompt()), (packed, Prompt::Move));
}

#[test]
fn a_hint_takes_the_main_button_from_a_preview_and_gives_it_back() {
    let mut rig = alone(Class::Hero);
    let far = rig.far_room();
    rig.press(Aid::Preview(Some(far)));
    let hint = answer(rig.driver.begin_hint().unwrap());
    rig.driver.show_hint(hint.clone(), rig.around);
    assert_eq!((rig.main(), rig.question().hinted), (hint.action, Some(hint.action)));
    rig.press(Aid::Preview(Some(far)));
    assert_eq!((rig.goal(), rig.question().hinted), (Some(far), None));
}

#[test]
fn two_real_dice_may_be_entered_by_a_double_click() {
    let mut rig = play_until(&[Class::Hero], true, |it| it.question().has_faces());
    rig.now += 1_000.0;
    assert!(rig.click(Step::Die(4), false));
    rig.run();
    assert!(rig.click(Step::Die(4), true));
}

#[test]
fn with_own_dice_the_step_that_ends_a_game_can_be_undone() {
    for own_dice in [true, false] {
        let mut rig = play_until(&[Class::Superhero], own_dice, |it| it.state() == State::Over);
        let steps = rig.steps();
        assert_eq!((rig.undo(), rig.driver.arrears.has_reopened), (own_dice, own_dice));
        assert_eq!(rig.steps(), steps - usize::from(own_dice));
    }
}

#[test]
fn a_free_move_goes_along_the_route_that_is_drawn() {
    let is_free = |rig: &Rig| rig.crawl().1.prompt() == Prompt::Bonus && rig.offered().len() > 1;
    let mut rig = play_until(&[Class::Monk], false, is_free);
    rig.press(Aid::Preview(Some(Space::START.0)));
    let (game, position) = rig.crawl();
    let drawn = game.itinerary(&position, Seat(0), Space::START).unwrap();
    rig.press(rig.main());
    assert_eq!((rig.pawns()[0], drawn.stops[0]), (drawn.spaces[0].0, drawn.spaces[0]));
    assert_eq!(rig.main(), Step::Go(drawn.stops[1]).into());
}

#[test]
fn the_screen_stays_with_whoever_gazed_until_the_next_person_takes_it() {
    let is_gaze = |step| matches!(step, Step::Gaze(_));
    let gazed = || {
        let mut rig = play_until(&[Class::Superhero; 2], false, |it| it.offers(is_gaze).is_some());
        let gazer = Seat(rig.turn());
        rig.press(rig.offers(is_gaze).unwrap());
        (rig, gazer)
    };
    let looker = |rig: &Rig| rig.driver.showing(None).looker;
    let (mut rig, gazer) = gazed();
    assert_eq!((looker(&rig), rig.turn()), (Some(gazer), 1 - gazer.0));
    assert_eq!(rig.driver.showing(Some(vec![Seat(rig.turn())])).looker, None);
    assert!(!rig.undo());
    rig.press(rig.main());
    assert_eq!(looker(&rig), None);

    let (mut rig, _) = gazed();
    rig.driver.pass_on();
    assert_eq!(looker(&rig), None);
}
