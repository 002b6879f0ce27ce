//! Each rule and ruling of the Race, as position, dice and result.

use dungeon_engine::race::Prompt::{
    DoorChoice, DoorDie, MoveRoll, OpeningRoll, Over, PitDie, Slimed,
};
use dungeon_engine::race::{
    Board, Event, HouseRules, Position, Prompt, Race, Setup, Snapshot, Step,
};
use dungeon_engine::{Actor, Advisor, Cause, Game, Refusal, Seat, Terms, WithTerms};

/// Chests on 5, 8 and 28; slime on 16, 17 and 27; doors 4-18 and 19-41; pits 23-7, 25-9 and
/// 47-23. The steps are 1, 13 and 32, and Exit is 58.
const BOARD: &str = "3-c5c8s16s17d18p23p25s27c28d41p47-pit3-open3";
const RED: Seat = Seat(0);
const GREEN: Seat = Seat(1);

struct Table {
    race: Race,
    position: Position,
    events: Vec<Event>,
}

fn race(board: &str, seats: usize) -> Race {
    Race::new(Setup { board: board.parse().unwrap(), seats: seats as u8 }).unwrap()
}

fn new_game(seats: usize) -> Table {
    let race = race(BOARD, seats);
    Table { position: race.start(), race, events: Vec::new() }
}

fn snapshot(tokens: &[u8], turn: u8, prompt: Prompt) -> Snapshot {
    Snapshot { tokens: tokens.to_vec(), turn, prompt, opening_seats: vec![], opening_rolls: vec![] }
}

/// Red is to roll.
fn on(board: &str, tokens: &[u8]) -> Table {
    let race = race(board, tokens.len());
    let position = race.restore(WithTerms::bare(snapshot(tokens, 0, Prompt::MoveRoll))).unwrap();
    Table { race, position, events: Vec::new() }
}

fn at(tokens: &[u8]) -> Table {
    on(BOARD, tokens)
}

impl Table {
    #[track_caller]
    fn play(mut self, steps: &str) -> Self {
        self.events.clear();
        for step in steps.split(' ') {
            self.race.apply(&mut self.position, step.parse().unwrap(), &mut self.events).unwrap();
        }
        self
    }

    #[track_caller]
    fn expect(self, tokens: &[u8], turn: u8, prompt: Prompt) -> Self {
        let snapshot = self.race.snapshot(&self.position);
        let found = &snapshot.fixed;
        assert_eq!((&found.tokens[..], found.turn, found.prompt), (tokens, turn, prompt));
        assert_eq!(self.race.restore(snapshot), Ok(self.position));
        self
    }

    #[track_caller]
    fn offers(self, expected: &str) -> Self {
        let mut steps = Vec::new();
        self.race.legal_steps(&self.position, &mut steps);
        assert_eq!(steps.iter().map(Step::to_string).collect::<Vec<_>>().join(" "), expected);
        self
    }

    #[track_caller]
    fn refuses(mut self, step: Step, refusal: Refusal) -> Self {
        let (before, mut events) = (self.position, Vec::new());
        assert_eq!(self.race.apply(&mut self.position, step, &mut events), Err(refusal));
        assert_eq!((self.position, events), (before, vec![]));
        self
    }
}

#[test]
fn rule_1_two_to_four_begin_in_the_wizards_room() {
    for seats in 2..=4 {
        new_game(seats).expect(&vec![0; seats], 0, OpeningRoll);
    }
    for seats in [0, 1, 5, 255] {
        let refusal = Race::new(Setup { board: Board::standard(), seats }).unwrap_err();
        assert_eq!(refusal, Cause::RaceSeats);
    }
}

#[test]
fn rule_2_the_highest_roll_goes_first_and_play_passes_in_seat_order() {
    let table = new_game(3).play("die-2 die-5").expect(&[0, 0, 0], 2, OpeningRoll);
    assert_eq!(table.position.opening_roll(GREEN), Some(5));
    let table = table.play("die-4").expect(&[0, 0, 0], 1, MoveRoll);
    assert_eq!(
        table.events[1..],
        [Event::GoesFirst { seat: GREEN }, Event::TurnBegan { seat: GREEN }]
    );
    table.play("die-1 die-2 die-3").expect(&[3, 1, 2], 1, MoveRoll);
}

#[test]
fn ruling_2_only_those_tied_for_highest_roll_again() {
    let table = new_game(4).play("die-2 die-6 die-2 die-6").expect(&[0; 4], 1, OpeningRoll);
    assert_eq!(table.events[4], Event::Tie { seats: [false, true, false, true], pips: 6 });
    let table = table.play("die-1").expect(&[0; 4], 3, OpeningRoll);
    let table = table.play("die-1").expect(&[0; 4], 1, OpeningRoll);
    table.play("die-1 die-2").expect(&[0; 4], 3, MoveRoll);
    new_game(3).play("die-2 die-2 die-3").expect(&[0; 3], 2, MoveRoll);
}

#[test]
fn rule_3_any_roll_starts_and_the_curved_steps_count_first() {
    at(&[0, 0]).play("die-1").expect(&[1, 0], 1, MoveRoll);
    at(&[0, 0]).play("die-6").expect(&[6, 0], 1, MoveRoll);
}

#[test]
fn ruling_3_taken_spaces_and_flights_of_steps_count_as_one_each() {
    at(&[10, 11, 12]).play("die-4").expect(&[14, 11, 12], 1, MoveRoll);
}

#[test]
fn rule_4_a_token_goes_on_to_the_next_free_space() {
    let table = at(&[9, 12, 10, 11]).play("die-1").expect(&[13, 12, 10, 11], 1, MoveRoll);
    assert_eq!(
        table.events,
        [
            Event::Rolled { seat: RED, face: Step::Die(1) },
            Event::Walked { seat: RED, from: 9, to: 10 },
            Event::PushedOn { seat: RED, from: 10, to: 13 },
            Event::TurnBegan { seat: GREEN },
        ]
    );
}

#[test]
fn ruling_4_the_space_where_a_pushed_token_stops_acts_and_those_passed_do_not() {
    at(&[2, 7]).play("die-5").expect(&[8, 7], 0, MoveRoll);
    at(&[20, 22]).play("die-2").expect(&[23, 22], 0, PitDie);
    at(&[14, 16, 17]).play("die-2").expect(&[18, 16, 17], 0, DoorChoice);
    at(&[15, 18, 19]).play("die-3").expect(&[20, 18, 19], 1, MoveRoll);
    at(&[3, 0]).play("die-6").expect(&[9, 0], 1, MoveRoll);
}

#[test]
fn ruling_4_a_token_pushed_on_from_exit_wins() {
    at(&[55, 57, 58]).play("die-2").expect(&[59, 57, 58], 0, Over);
}

#[test]
fn rule_5_exit_is_not_yet_out_and_any_roll_past_it_wins() {
    let table = at(&[55, 0]).play("die-3").expect(&[58, 0], 1, MoveRoll);
    assert_eq!(table.race.winner(&table.position), None);
    let table = table.play("die-1 die-6").expect(&[59, 1], 0, Over);
    assert_eq!(
        table.events[4..],
        [Event::Walked { seat: RED, from: 58, to: 59 }, Event::Escaped { seat: RED, place: 1 }]
    );
}

#[test]
fn ruling_5_the_game_ends_and_the_others_rank_by_their_spaces() {
    let table = at(&[57, 10, 40, 20]).play("die-2").offers("");
    let Table { race, position, .. } = table.refuses(Step::Die(1), Refusal::GameOver);
    assert_eq!(race.actor(&position), Actor::Nobody);
    assert_eq!(race.seats().map(|s| race.place(&position, s)).collect::<Vec<_>>(), [1, 4, 2, 3]);
    assert_eq!(race.progress(&position, RED), 1000);
}

#[test]
fn rule_6_chests_give_another_turn_at_once_and_chain() {
    let table = at(&[2, 0]).play("die-3").expect(&[5, 0], 0, MoveRoll);
    assert_eq!(table.events.last(), Some(&Event::Chest { seat: RED, space: 5 }));
    table.play("die-3").expect(&[8, 0], 0, MoveRoll).play("die-1").expect(&[9, 0], 1, MoveRoll);
}

#[test]
fn rule_7_stone_carries_a_token_to_the_first_empty_space() {
    let table = at(&[22, 0]).play("die-1").offers("stone pit");
    table.play("stone").expect(&[24, 0], 1, MoveRoll);
    at(&[22, 24]).play("die-1 stone").expect(&[25, 24], 0, PitDie);
}

#[test]
fn rule_7_a_pit_drops_a_token_straight_across_the_wall() {
    let table = at(&[22, 0]).play("die-1 pit").expect(&[7, 0], 1, MoveRoll);
    assert!(table.events.contains(&Event::Fell { seat: RED, from: 23, to: 7 }));
}

#[test]
fn ruling_7_the_end_of_a_slide_follows_rule_4() {
    at(&[24, 9, 10, 11]).play("die-1 pit").expect(&[12, 9, 10, 11], 1, MoveRoll);
    at(&[22, 7]).play("die-1 pit").expect(&[8, 7], 0, MoveRoll);
    let table = at(&[46, 0]).play("die-1 pit").expect(&[23, 0], 0, PitDie);
    table.play("pit").expect(&[7, 0], 1, MoveRoll);
}

#[test]
fn rule_8_the_move_after_slime_is_one_space_with_no_die() {
    let table = at(&[15, 0]).play("die-1").expect(&[16, 0], 1, MoveRoll);
    assert!(table.race.is_slimed(&table.position, RED));
    assert!(!table.race.is_slimed(&table.position, GREEN));
    let table = table.play("die-1").expect(&[16, 1], 0, Slimed).offers("step");
    assert_eq!(table.race.actor(&table.position), Actor::Seat(RED));
    let table = table.refuses(Step::Die(1), Refusal::NotAskedFor);
    table.play("step die-1").expect(&[17, 2], 0, Slimed);
}

#[test]
fn ruling_8_the_single_space_follows_rule_4_and_a_chest_gives_a_normal_roll() {
    at(&[15, 14]).play("die-1 die-3 step").expect(&[18, 17], 0, DoorChoice);
    let table = at(&[26, 0]).play("die-1 die-1 step").expect(&[28, 1], 0, MoveRoll);
    table.play("die-5").expect(&[33, 1], 1, MoveRoll);
}

#[test]
fn rule_9_an_open_door_leads_to_the_next_level_and_is_not_offered_back() {
    let table = at(&[3, 0]).play("die-1").offers("try-door leave-door");
    assert_eq!(table.race.leads_to(&table.position), Some(18));
    let table = table.play("try-door").expect(&[4, 0], 0, DoorDie).offers("closed open");
    let table = table.play("open").expect(&[18, 0], 1, MoveRoll);
    assert_eq!(table.events[1], Event::DoorOpened { seat: RED, from: 4, to: 18 });
    table.play("die-1").expect(&[18, 1], 0, MoveRoll);
}

#[test]
fn ruling_9_a_closed_door_gets_one_try_and_then_a_normal_roll() {
    let table = at(&[3, 0]).play("die-1 try-door closed").expect(&[4, 0], 1, MoveRoll);
    table.play("die-1").expect(&[4, 1], 0, MoveRoll).refuses(Step::TryDoor, Refusal::NotAskedFor);
}

#[test]
fn ruling_9_the_player_chooses_up_or_down() {
    at(&[3, 0]).play("die-1 leave-door").expect(&[4, 0], 1, MoveRoll);
    at(&[15, 0]).play("die-3 leave-door").expect(&[18, 0], 1, MoveRoll);
    at(&[15, 0]).play("die-3 try-door open").expect(&[4, 0], 1, MoveRoll);
}

#[test]
fn ruling_9_a_token_pushed_on_from_the_far_side_may_meet_another_door() {
    let table = at(&[3, 18]).play("die-1 try-door open").expect(&[19, 18], 0, DoorChoice);
    table.play("try-door open").expect(&[41, 18], 1, MoveRoll);
}

#[test]
fn a_face_that_the_die_lacks_is_refused() {
    let table = at(&[0, 0]).offers("die-1 die-2 die-3 die-4 die-5 die-6");
    table.refuses(Step::Die(0), Refusal::NotOnOffer).refuses(Step::Die(255), Refusal::NotOnOffer);
    new_game(2).refuses(Step::Die(7), Refusal::NotOnOffer);
    let table = on("3-d18p23-pit0-open6", &[22, 3]).play("die-1").offers("stone");
    let table = table.refuses(Step::Pit, Refusal::NotOnOffer).play("stone die-1 try-door");
    table.offers("open").refuses(Step::Closed, Refusal::NotOnOffer);
    let table = on("3-d18-pit3-open0", &[3, 0]).play("die-1 try-door");
    table.offers("closed").refuses(Step::Open, Refusal::NotOnOffer);
}

#[test]
fn every_roll_near_exit_among_any_rivals_wins_or_passes_the_turn() {
    let mut cases = 0;
    for me in 52..=58 {
        for taken in (0..128u8).filter(|taken| taken.count_ones() <= 3) {
            let rivals: Vec<u8> =
                (52..=58).filter(|space| taken >> (space - 52) & 1 == 1).collect();
            if rivals.contains(&me) {
                continue;
            }
            let mut tokens = [me, 0, 0, 0];
            tokens[1..=rivals.len()].copy_from_slice(&rivals);
            for pips in 1..=6 {
                let table = at(&tokens).play(&format!("die-{pips}"));
                let mut after = tokens;
                after[0] = (me + pips..).find(|space| !rivals.contains(space)).unwrap().min(59);
                let (turn, prompt) = if after[0] == 59 { (0, Over) } else { (1, MoveRoll) };
                table.expect(&after, turn, prompt);
                cases += 1;
            }
        }
    }
    assert_eq!(cases, 7 * 42 * 6);
}

#[test]
fn impossible_positions_are_refused_with_their_cause() {
    let opening = |tokens, turn, seats: &[u8], rolls: &[u8]| Snapshot {
        opening_seats: seats.to_vec(),
        opening_rolls: rolls.to_vec(),
        ..snapshot(tokens, turn, OpeningRoll)
    };
    for (snapshot, cause) in [
        (snapshot(&[0], 0, MoveRoll), Cause::TokenCount),
        (snapshot(&[0; 9], 0, MoveRoll), Cause::TokenCount),
        (snapshot(&[0, 0], 2, MoveRoll), Cause::TurnOfEmptySeat),
        (snapshot(&[59, 0], 0, MoveRoll), Cause::TokenOffBoard),
        (snapshot(&[255, 0], 0, Over), Cause::TokenOffBoard),
        (snapshot(&[59, 0], 1, Over), Cause::TokenOffBoard),
        (snapshot(&[9, 9], 0, MoveRoll), Cause::TokensShareSpace),
        (snapshot(&[9, 23], 0, MoveRoll), Cause::TokenOnPitOrChest),
        (snapshot(&[9, 5], 0, MoveRoll), Cause::TokenOnPitOrChest),
        (snapshot(&[23, 1], 0, MoveRoll), Cause::RollFromPitOrSlime),
        (snapshot(&[16, 1], 0, MoveRoll), Cause::RollFromPitOrSlime),
        (snapshot(&[9, 1], 0, Slimed), Cause::NoSlimeHere),
        (snapshot(&[9, 1], 0, PitDie), Cause::NoPitHere),
        (snapshot(&[9, 1], 0, DoorChoice), Cause::NoDoorHere),
        (snapshot(&[23, 1], 0, DoorDie), Cause::NoDoorHere),
        (snapshot(&[58, 1], 0, Over), Cause::NobodyOut),
        (opening(&[1, 0], 0, &[0, 1], &[]), Cause::TokenMovedEarly),
        (opening(&[0, 0], 1, &[0, 1], &[]), Cause::OpeningOutOfOrder),
        (opening(&[0, 0], 0, &[0], &[]), Cause::OpeningSeats),
        (opening(&[0, 0], 0, &[0, 0], &[]), Cause::OpeningSeats),
        (opening(&[0, 0], 0, &[0, 2], &[]), Cause::OpeningSeats),
        (opening(&[0, 0], 1, &[0, 1], &[7]), Cause::OpeningRolls),
        (opening(&[0, 0], 1, &[0, 1], &[2, 3]), Cause::OpeningRolls),
        (
            Snapshot { prompt: MoveRoll, ..opening(&[0, 0], 0, &[0, 1], &[]) },
            Cause::OpeningAfterStart,
        ),
    ] {
        let restored = race(BOARD, 2).restore(WithTerms::bare(snapshot.clone()));
        assert_eq!(restored, Err(cause), "{snapshot:?}");
    }
}

#[test]
fn a_step_reads_back_from_its_name_and_from_one_byte() {
    let names =
        "die-1 die-2 die-3 die-4 die-5 die-6 stone pit closed open step try-door leave-door";
    for (byte, name) in (0..).zip(names.split(' ')) {
        let step: Step = name.parse().unwrap();
        assert_eq!(serde_json::to_value(step).unwrap(), name);
        assert_eq!(serde_json::from_value::<Step>(name.into()).unwrap(), step);
        assert_eq!(postcard::to_allocvec(&step).unwrap(), [byte]);
        assert_eq!(postcard::from_bytes(&[byte]), Ok(step));
    }
    assert!(postcard::from_bytes::<Step>(&[13]).is_err());
    for name in ["", "roll", "die", "die-0", "die-7"] {
        assert!(name.parse::<Step>().is_err());
    }
}

mod house_rules {
    use super::*;

    fn table(ahead: &[u8], until_all_out: bool) -> Result<Table, Cause> {
        let mut rules = HouseRules { until_all_out, ..HouseRules::default() };
        rules.ahead[..ahead.len()].copy_from_slice(ahead);
        let race = Race::new(race(BOARD, ahead.len()).with_house_rules(rules)?.setup())?;
        Ok(Table { position: race.start(), race, events: Vec::new() })
    }

    /// Red has won the first turn.
    fn from(ahead: &[u8], until_all_out: bool) -> Table {
        let opening = ["die-6", "die-1", "die-1", "die-1"][..ahead.len()].join(" ");
        table(ahead, until_all_out).unwrap().play(&opening)
    }

    fn places(table: &Table) -> Vec<u8> {
        table.race.seats().map(|seat| table.race.place(&table.position, seat)).collect()
    }

    #[test]
    fn a_head_start_is_where_a_token_begins() {
        table(&[6, 0, 0], false).unwrap().expect(&[6, 0, 0], 0, OpeningRoll);
        from(&[6, 0], false).play("die-3").expect(&[9, 0], 1, MoveRoll);
    }

    #[test]
    fn of_two_equal_head_starts_the_later_seat_takes_the_next_free_space() {
        table(&[10, 11, 10], false).unwrap().expect(&[10, 11, 12], 0, OpeningRoll);
    }

    #[test]
    fn the_space_of_a_head_start_does_not_act() {
        for space in [5, 16, 18, 23] {
            from(&[space, 0], false).expect(&[space, 0], 0, MoveRoll);
            from(&[0, space], false).play("die-1").expect(&[1, space], 1, MoveRoll);
        }
    }

    #[test]
    fn the_space_of_a_head_start_acts_on_a_token_that_comes_back_to_it() {
        let mut rules = HouseRules::default();
        rules.ahead[0] = 7;
        let race = race("3-s7c8c14c20p23-pit3-open3", 2).with_house_rules(rules).unwrap();
        let table = Table { position: race.start(), race, events: Vec::new() };
        table.play("die-6 die-1 die-1 die-6 die-6 die-3 pit die-1").expect(&[7, 1], 0, Slimed);
    }

    #[test]
    fn no_head_start_goes_past_exit() {
        assert!(table(&[58, 0], false).is_ok());
        for ahead in [[59, 0], [58, 58], [0, 255]] {
            assert_eq!(table(&ahead, false).err(), Some(Cause::HeadStartTooLong));
        }
    }

    #[test]
    fn a_head_start_raises_the_chance_of_winning_whoever_goes_first() {
        let table = table(&[0, 16, 0], false).unwrap();
        let chances = table.race.win_chances(&table.position);
        assert!(
            chances[1] > 0.45 && (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4,
            "{chances:?}"
        );
    }

    #[test]
    fn playing_on_skips_those_who_are_out_and_ends_with_the_last() {
        let table =
            from(&[50, 57, 55], true).play("die-1 die-2").expect(&[51, 59, 55], 2, MoveRoll);
        assert_eq!(table.race.winner(&table.position), None);
        assert_eq!(table.race.win_chances(&table.position), [0.0, 1.0, 0.0]);
        let table = table.play("die-1 die-1").expect(&[52, 59, 56], 2, MoveRoll);
        let table = table.play("die-3 die-1").expect(&[53, 59, 59], 0, MoveRoll);
        let table = table.play("die-6").expect(&[59, 59, 59], 1, Over);
        assert_eq!(
            (places(&table), table.race.winner(&table.position)),
            (vec![3, 1, 2], Some(GREEN))
        );
    }

    #[test]
    fn a_token_that_is_out_is_in_nobodys_way() {
        let table = from(&[58, 57], true).play("die-1").play("die-2");
        let walked = Event::Walked { seat: GREEN, from: 57, to: 59 };
        assert_eq!(table.events[1..], [walked, Event::Escaped { seat: GREEN, place: 2 }]);
    }

    #[test]
    fn a_stored_order_of_finishing_must_match_the_tokens() {
        let race = table(&[0, 0, 0], true).unwrap().race;
        for (tokens, turn, prompt, out) in [
            ([59, 3, 0], 1, MoveRoll, ""),
            ([59, 3, 0], 0, MoveRoll, "0"),
            ([59, 3, 0], 2, MoveRoll, "0,1"),
            ([59, 3, 0], 1, MoveRoll, "0,0"),
            ([59, 3, 0], 1, MoveRoll, "9"),
            ([59, 3, 0], 0, Over, "0"),
            ([59, 59, 59], 0, Over, "1,0,2"),
        ] {
            let mut terms = Terms::default();
            terms.set("out", out);
            let restored =
                race.restore(WithTerms { fixed: snapshot(&tokens, turn, prompt), terms });
            assert_eq!(restored, Err(Cause::FinishingOrder), "{tokens:?} {out}");
        }
    }

    #[test]
    fn only_a_token_on_its_head_start_is_stored_as_unmoved() {
        let race = table(&[16, 0], false).unwrap().race;
        for (tokens, prompt, unmoved) in [
            ([17, 0], MoveRoll, "0"),
            ([16, 0], MoveRoll, "1"),
            ([16, 0], MoveRoll, "200"),
            ([16, 0], Slimed, "0"),
        ] {
            let mut terms = Terms::default();
            terms.set("unmoved", unmoved);
            let restored = race.restore(WithTerms { fixed: snapshot(&tokens, 0, prompt), terms });
            assert_eq!(restored, Err(Cause::NotOnHeadStart), "{tokens:?} {unmoved}");
        }
    }
}
