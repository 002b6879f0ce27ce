//! A bot's reason, in words.

use dungeon_engine::crawl::{Reason, Step};

use super::offers::Offers;
use super::{names, odds, places};
use crate::text::{Phrase, phrase};

pub fn sentence(offers: Offers, step: Step, reason: Reason) -> String {
    let place = |space| places::place(offers.game.map(), space);
    let words = match reason {
        Reason::Treasure { goal, gold, blow } => {
            let words = match blow {
                Some(blow) => phrase!("hint-guarded", blow = odds::blow(blow)),
                None => phrase!("hint-unguarded"),
            };
            let named =
                matches!(step, Step::Go(to) if to == goal || !offers.position.has_monster(to));
            words.with("place", place(goal)).with("named", named).with("gold", gold)
        }
        Reason::Home { turns } => phrase!("hint-home", count = turns),
        Reason::Stuck { goal } => phrase!("hint-stuck", place = place(goal)),
        Reason::Refill => phrase!("hint-refill"),
        Reason::Rest => phrase!("hint-rest"),
        Reason::ShortCut { goal } => phrase!("hint-short-cut", place = place(goal)),
        Reason::Likeliest(blow) => phrase!("hint-likeliest", blow = odds::blow(blow)),
        Reason::Thrift { blow, kept: (kept, likelier) } => phrase!(
            "hint-thrift",
            percent = blow.1,
            kept = names::weapon(kept),
            likelier = likelier
        ),
        Reason::Safety { blow, risky } => {
            phrase!("hint-safety", percent = blow.1, risky = odds::blow(risky))
        }
        Reason::Stamina(blow) => phrase!("hint-stamina", blow = odds::blow(blow)),
        Reason::StepOut(blow) => phrase!("hint-step-out", blow = odds::blow(blow)),
        Reason::Ambush { rival, blow } => {
            let (name, now) = (&offers.party.player(rival).name, matches!(step, Step::Ambush(..)));
            phrase!("hint-ambush", rival = name, now = now, blow = odds::blow(blow))
        }
        Reason::Peace => phrase!("hint-peace"),
        Reason::TooRisky => phrase!("hint-too-risky"),
        Reason::KeepSong => phrase!("hint-keep-song"),
        Reason::Look => phrase!("hint-look"),
        Reason::Cheapest => phrase!("hint-cheapest"),
        Reason::Supplies => phrase!("hint-supplies"),
        Reason::Stealth => phrase!("hint-stealth"),
        Reason::Idle => phrase!("hint-idle"),
    };
    words.with("step", directions(offers, step, reason)).worded()
}

/// The label of a step's button and, for a walk, which way the place that it names lies.
fn directions(offers: Offers, step: Step, reason: Reason) -> Phrase {
    let label = offers.heading(step, reason.goal()).label;
    let Step::Go(to) = step else { return label.into() };
    let here = offers.position.player(offers.position.acting_seat()).at();
    let named = reason.goal().filter(|_| !offers.position.has_monster(to)).unwrap_or(to);
    phrase!("hint-walk", step = label, bearing = places::bearing(offers.game.map(), here, named))
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Seat;
    use dungeon_engine::crawl::map::Space;
    use dungeon_engine::crawl::{Class, Weapon};

    use super::*;
    use crate::crawl::staged;

    fn told(step: Step, reason: Reason) -> String {
        let game = staged::table(&[Class::Cleric, Class::Hobbit]);
        let (position, party) = (staged::first_move(&game), staged::people(&game));
        sentence(Offers { game: &game, position: &position, party: &party }, step, reason)
    }

    #[test]
    fn a_worse_blow_says_what_it_saves() {
        let thrift = Reason::Thrift { blow: (Weapon::Hand, 35), kept: (Weapon::Hold, 61) };
        assert_eq!(
            told(Step::Attack(Weapon::Hand), thrift),
            "Fight: 35% to hit. Hold would make it 61%, but is worth more in a later fight."
        );
    }

    #[test]
    fn a_pass_for_an_ambush_names_the_rival_and_the_weapon() {
        let ambush = Reason::Ambush { rival: Seat(1), blow: (Weapon::Missile, 72) };
        assert!(told(Step::Stay, ambush).starts_with("Pass: then ambush Bo (Missile, 72% to hit)"));
    }

    #[test]
    fn a_walk_gives_the_direction_of_its_goal_as_its_button_does() {
        let game = staged::table(&[Class::Cleric, Class::Hobbit]);
        let bearing = |space| places::bearing(game.map(), Space::START, space).worded();
        let goal = game.map().rooms().find(|&it| bearing(it) != bearing(Space::GALLERY)).unwrap();
        let hint = told(Step::Go(Space::GALLERY), Reason::Treasure { goal, gold: 500, blow: None });
        let ending = format!(", to the {}: it holds about 500 gold, and nothing", bearing(goal));
        assert!(hint.contains(&ending), "{hint}");
    }
}
