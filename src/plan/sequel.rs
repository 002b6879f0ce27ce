//! The game that follows a finished one at its table.

use dungeon_engine::crawl::MadeClass;
use dungeon_engine::{Cause, Occasion, Party, Player, Record, Seat, Terms};

use super::draft_cards::made_classes;
use super::relaid::{Changes, Relaid};
use super::start::carry_over;

/// The next game for the same players.
pub fn rematch<G: Relaid>(
    finished: &Record<G>,
    id: u64,
    classes: Option<Vec<MadeClass>>,
) -> Result<Record<G>, Cause> {
    next_game(finished, id, finished.party().players.clone(), &[], classes)
}

/// The next game for these players, with any classes that they have drafted. In a series it has
/// the score, in which `newcomers` begin at nought, and a new board, which depends only on `id`.
pub fn next_game<G: Relaid>(
    finished: &Record<G>,
    id: u64,
    players: Vec<Player>,
    newcomers: &[Seat],
    classes: Option<Vec<MadeClass>>,
) -> Result<Record<G>, Cause> {
    let (before, board, seats) =
        (finished.game(), finished.series().map(|_| id), players.len() as u8);
    let is_unchanged = board.is_none()
        && classes.is_none()
        && newcomers.is_empty()
        && seats == before.seat_count();
    let game = match is_unchanged {
        true => before.afresh()?,
        false => before.relaid(Changes { board, seats, newcomers, classes })?,
    };
    let party = Party { players, occasion: Occasion::Casual, ..finished.party().clone() };
    let mut next = Record::new(id, game, party, None)?;
    carry_over(finished, &mut next);
    keep_spare_classes(finished, &mut next);
    next.continue_series(finished, newcomers);
    Ok(next)
}

/// Notes the made classes that have no seat in the next game, for the draft after it.
fn keep_spare_classes<G: Relaid>(finished: &Record<G>, next: &mut Record<G>) {
    let seated = next.game().classes();
    let mut spare = made_classes(finished.game().classes(), finished.notes());
    spare.retain(|class| !seated.contains(class));
    if !spare.is_empty() {
        next.notes_mut().set_list(Terms::SPARE_CLASSES, spare);
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Game;
    use dungeon_engine::crawl::{Class, Crawl, Deck};
    use dungeon_engine::race::{self, Race};

    use super::*;
    use crate::plan::{Plan, Planned, address, note_choices};
    use crate::route::{Kind, Query, deck_text};

    fn finished<G: Planned>(query: &str) -> Record<G> {
        let mut plan = Plan::new(Kind::of::<G>(), Vec::new());
        assert_eq!(address::read(&mut plan, &Query::parse(query)), [""; 0]);
        let mut record = Record::new(1, G::planned(&plan).unwrap(), plan.party(), Some(1)).unwrap();
        note_choices(&plan, &mut record);
        while let Some(step) = record.automatic_step(0) {
            record.play(step, &mut ()).unwrap();
        }
        record
    }

    #[test]
    fn a_plain_rematch_has_the_same_table_and_no_notes() {
        let first = finished::<Race>("seats=bot,bot&board=5&ahead=4");
        let next = rematch(&first, 2, None).unwrap();
        assert!(next.has_same_table(&first) && next.notes().is_empty());
    }

    #[test]
    fn a_race_of_a_series_has_a_new_board_of_the_same_size_alike_on_every_device() {
        let first = finished::<Race>("seats=bot,bot&size=short&ahead=4,2&finish=all&series=2");
        let [next, same, other] = [2, 2, 3].map(|id| rematch(&first, id, None).unwrap());
        assert_eq!(next.to_json(), same.to_json());
        assert!(![&first, &other].iter().any(|it| it.game().board() == next.game().board()));
        assert_eq!(next.game().board().size(), race::Size::Short);
        assert_eq!(next.game().house_rules(), first.game().house_rules());
        let joined = next_game(&first, 2, first.party().players.clone(), &[Seat(0)], None).unwrap();
        assert_eq!(joined.game().house_rules().ahead, [0, 2, 0, 0]);
    }

    #[test]
    fn whoever_joins_a_crawl_that_has_no_draft_gets_a_class_that_nobody_has() {
        let first = finished::<Crawl>("seats=hero:bot,elf:bot&size=quick&even=on");
        let mut players = first.party().players.clone();
        players.push(Player { name: "Zoe".into(), bot: None, token: 7 });
        let next = next_game(&first, 2, players, &[Seat(2)], None).unwrap();
        let classes: Vec<_> = next.game().seats().map(|it| next.game().class(it).base).collect();
        assert_eq!(classes, [Class::Hero, Class::Elf, Class::Superhero]);
    }

    #[test]
    fn a_series_keeps_its_deck_with_its_tuned_targets() {
        let deck = "ogre.hero-5".parse::<Deck>().unwrap().with_targets(Some([2_000; 10])).unwrap();
        let query = format!("seats=hero:bot,elf:bot&series=2&deck={}", deck_text(&deck));
        let first = finished::<Crawl>(&query);
        let (classes, targets): (Vec<_>, Vec<_>) = first
            .game()
            .draft_cards(first.notes())
            .into_iter()
            .map(|card| (card.class, card.target))
            .unzip();
        assert_eq!(targets, [2_000; 10]);
        let (players, drafted) = (first.party().players.clone(), classes[4..6].to_vec());
        let next = next_game(&first, 2, players, &[], Some(drafted)).unwrap();
        let sent = Record::<Crawl>::from_link(&next.to_link(2_000)).unwrap();
        assert!(*sent.game().deck() == deck && sent.series() == next.series());
    }

    #[test]
    fn the_next_game_is_said_to_take_as_long_as_a_first_at_its_table() {
        fn check<G: Planned>(query: &str, like: &str) {
            let (first, mut plan) = (finished::<G>(query), Plan::new(Kind::of::<G>(), Vec::new()));
            address::read(&mut plan, &Query::parse(like));
            let said = first.game().next_length(first.notes()).sentence(first.party());
            assert_eq!(said.unwrap(), plan.length_sentence().unwrap());
        }
        let race = "seats=bot,bot&size=long&finish=all&ahead=4";
        check::<Race>(race, race);
        check::<Race>("seats=bot,bot&layout=3-c2-pit3-open3", "seats=bot,bot&size=short");
        for seats in ["hero:bot,elf:bot", "hero.target-500:bot,elf:bot"] {
            let crawl = format!("seats={seats}&size=quick&home=off&speed=slow");
            check::<Crawl>(&crawl, &crawl);
        }
    }

    #[test]
    fn a_made_class_that_nobody_picks_is_in_every_later_draft() {
        let seats = "elf.moves-7.name-A~2cB:bot,dwarf.target-500:bot";
        let mut game = finished::<Crawl>(&format!("seats={seats}&size=quick&series=5"));
        let made = game.game().classes();
        let [hero, monk] = [Class::Hero, Class::Monk].map(MadeClass::from);
        for drafted in [[&hero, &monk], [&monk, &hero], [&made[0], &hero], [&made[0], &made[1]]] {
            let next = rematch(&game, 2, Some(drafted.map(Clone::clone).into())).unwrap();
            game = Record::from_link(&next.to_link(2_000)).unwrap();
            let cards = game.game().draft_cards(game.notes()).into_iter().map(|card| card.class);
            assert_eq!(cards.skip(10).collect::<Vec<_>>(), made);
        }
        assert!(!game.notes().has(Terms::SPARE_CLASSES));
    }

    #[test]
    fn a_link_keeps_the_score_beside_ten_spare_classes_with_long_names() {
        let made = |target| {
            let mut class = MadeClass { target: Some(target), ..Class::Hero.into() };
            class.rename(&"龍".repeat(20));
            format!("{class}:bot")
        };
        let seats = (1..=10).map(|it| made(it * 500)).collect::<Vec<_>>().join(",");
        let first = finished::<Crawl>(&format!("seats={seats}&size=quick&home=off&series=2"));
        let next = rematch(&first, 2, Some(Class::ALL.map(MadeClass::from).into())).unwrap();
        let sent = Record::<Crawl>::from_link(&next.to_link(2_000)).unwrap();
        assert_eq!(
            (sent.series(), sent.game().draft_cards(sent.notes()).len()),
            (next.series(), 20)
        );
    }

    #[test]
    fn a_crawl_of_a_series_has_a_new_dungeon_its_rules_and_the_classes_that_were_drafted() {
        let query = "seats=hero:bot,elf:bot&size=quick&even=on&move=die&series=3";
        let first = finished::<Crawl>(query);
        let mut players = first.party().players.clone();
        players.push(Player { name: "Zoe".into(), bot: None, token: 7 });
        let classes = [Class::Monk, Class::Hero, Class::Bard].map(MadeClass::from);
        let next = next_game(&first, 2, players, &[Seat(2)], Some(classes.to_vec())).unwrap();
        let (game, before) = (next.game(), first.game());
        assert!(game.map() != before.map() && game.map().size() == before.map().size());
        assert_eq!((game.options(), game.house_rules()), (before.options(), before.house_rules()));
        assert!(game.seats().map(|seat| game.class(seat)).eq(&classes));
        assert_eq!(next.series().unwrap().to_string(), format!("{},0", first.series().unwrap()));
    }
}
