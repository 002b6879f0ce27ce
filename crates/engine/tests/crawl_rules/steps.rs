//! The text of steps, and refusals.

use crate::prelude::*;

#[test]
fn each_kind_of_step_has_its_documented_text() {
    let at = Space(40);
    for (step, text) in [
        (Step::Die(4), "die-4"),
        (Step::Monster(card("Ogre")), "monster-9"),
        (Step::Monster(card("Cage")), "monster-40"),
        (Step::Prize(prize("Gold Cup")), "prize-6"),
        (Step::Equip([10, 0, 2]), "equip-10-0-2"),
        (Step::Go(Space(0)), "go-0"),
        (Step::Stay, "stay"),
        (Step::Door(at), "door-40"),
        (Step::Attack(Weapon::Hand), "attack"),
        (Step::Attack(Weapon::Unarmed), "unarmed"),
        (Step::Attack(Weapon::Hold), "hold"),
        (Step::Attack(Weapon::CombatSong), "combat-song"),
        (Step::Cast(Weapon::FireBall, at), "fire-ball-40"),
        (Step::Cast(Weapon::Lightning, at), "lightning-40"),
        (Step::Cast(Weapon::Missile, at), "missile-40"),
        (Step::Teleport(Space(5)), "teleport-5"),
        (Step::Look(at), "look-40"),
        (Step::Gaze(at), "gaze-40"),
        (Step::Entrance, "entrance"),
        (Step::Drop(prize("Gold Cup")), "drop-6"),
        (Step::Slide(Space(5)), "slide-5"),
        (Step::Regain(Supply::FireBall), "regain-fire-ball"),
        (Step::Ambush(Weapon::Hand, Seat(2)), "ambush-attack-2"),
        (Step::Ambush(Weapon::FireBall, Seat(9)), "ambush-fire-ball-9"),
    ] {
        assert_eq!((step.to_string(), text.parse()), (text.to_owned(), Ok(step)));
        assert_eq!(
            serde_json::from_value::<Step>(serde_json::to_value(step).unwrap()).unwrap(),
            step
        );
    }
}

#[test]
fn any_other_text_is_refused() {
    let texts = "|go|go-|go-07|go-+7|go--7|go-65536|go-1-2|Go-1|stay-1|die-0|die-7|monster-144|\
        prize-29|drop-300|equip-1-2|equip-1-2-3-4|equip-1-2-256|missile|hold-4|regain-|\
        regain-gold|ambush-2|ambush-attack-256|go-é|-|-1";
    for text in texts.split('|') {
        assert!(text.parse::<Step>().is_err(), "{text}");
    }
}

#[test]
fn a_refusal_says_whether_the_step_was_of_the_wrong_kind() {
    let refusal = |scene: &Scene, step| {
        scene.game.apply(&mut scene.position.clone(), step, &mut ()).unwrap_err()
    };
    let scene = a(Hero).at(room(3).away[1]).play();
    assert_eq!(refusal(&scene, Step::Die(1)), Refusal::NotAskedFor);
    assert_eq!(refusal(&scene, Step::Go(Space(u16::MAX))), Refusal::NotOnOffer);
    let scene = scene.go(room(3).inside);
    assert_eq!(refusal(&scene, Step::Stay), Refusal::NotAskedFor);
    assert_eq!(refusal(&scene, Step::Monster(card("Demon"))), Refusal::NotOnOffer);
    let scene = scene.draw("Ogre");
    assert_eq!(refusal(&scene, Step::Die(7)), Refusal::NotOnOffer);
    assert_eq!(refusal(&scene, Step::Go(room(3).away[1])), Refusal::NotAskedFor);
}
