use dungeon_engine::{Random, Skill};

use super::*;

/// One whose setup listed this many seats.
fn any_table(listed: usize, random: &mut Random) -> SharedTable {
    let player = Player { name: "Jo".into(), bot: None, token: 0 };
    let chairs = vec![Chair::new(player.clone(), "".into(), None); listed];
    let mut table = SharedTable::new("seats".into(), None, chairs).shown_on(9, 2..=4);
    for _ in 0..random.below(16) {
        let [number, steps, by] = [4, 3, 3].map(|bound| random.below(bound));
        let mut ids: Vec<_> = table.all_chairs().map(Chair::id).collect();
        random.shuffle(&mut ids);
        ids.truncate(1 + steps as usize);
        let Some(chair) = ids.first().and_then(|&id| table.find_mut(id)) else {
            table.add_chair(by.into(), player.clone());
            continue;
        };
        match random.below(18) {
            0 => chair.set_bot((steps == 0).then_some(Skill::Normal)),
            1 => chair.reaction = (steps, by as u8),
            2 => table.clash = Some((number, steps)),
            3 => chair.hand_to((steps > 0).then_some(by.into())),
            4 => chair.ask(by.into()),
            5 => chair.close_request(),
            6 => chair.leave(),
            7 => chair.played = steps,
            8 => chair.is_in_play = true,
            9 => chair.pick(number, (steps > 0).then_some(by as u8)),
            10 => table.change_setup(&format!("series={steps}")),
            11 => {
                let (is_withdrawn, order) = (by == 0, vec![by as u8]);
                table.call = Some(Call {
                    round: number,
                    count: steps,
                    is_withdrawn,
                    cards: 3.into(),
                    order,
                });
            }
            12 | 13 => _ = table.add_chair(by.into(), player.clone()),
            14 => table.hand_screen_to(by.into()),
            15 => table.leave_screen(by.into()),
            _ => {
                let (tokens, link) = Default::default();
                table.enter(&Round {
                    number,
                    steps,
                    next: None,
                    by: by.into(),
                    lineup: ids,
                    tokens,
                    link,
                });
            }
        }
    }
    table
}

fn merged(tables: &[&SharedTable]) -> Option<SharedTable> {
    let mut known = None;
    tables.iter().for_each(|table| gather(&mut known, table));
    known
}

#[test]
fn tables_merge_alike_in_any_order_however_often() {
    let mut random = Random::new(1);
    for listed in [0, 2].repeat(2_500) {
        let [a, b, c] = [(); 3].map(|()| any_table(listed, &mut random));
        let all = merged(&[&a, &b, &c]);
        assert!(all.as_ref().is_some_and(SharedTable::is_sound));
        assert_eq!(merged(&[&c, &a, &b, &a, &c]), all);
        assert_eq!(merged(&[&b, &merged(&[&c, &a]).unwrap()]), all);
        assert_eq!(a.covers(&b), merged(&[&a, &b]).as_ref() == Some(&a));
    }
}
