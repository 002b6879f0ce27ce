//! Which step the main button takes. It is chosen by what the whole table knows, or it would tell
//! them what a private look had shown.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Position, Prompt, Step};
use dungeon_engine::{Advisor, Occasion, Record, Skill};

use super::{lesson, travel};
use crate::play::is_unaided;

/// One of the legal `steps`, and where it leads in the end. There is none if the choice is where to
/// go, and the table plays without suggestions.
pub fn suggest(record: &Record<Crawl>, steps: &[Step]) -> Option<(Step, Option<Space>)> {
    let (game, position, occasion) = (record.game(), record.position(), record.party().occasion);
    if occasion == Occasion::Lesson
        && let Some(staged) = lesson::suggestion(game, position, steps)
    {
        return Some(staged);
    }
    let obvious = match position.prompt() {
        Prompt::Looked => steps.last().copied(),
        Prompt::Equip if is_unaided(record) => most_even_mix(steps),
        Prompt::Regain => most_missed(record),
        _ => errand(game, position, steps),
    };
    if let Some(step) = obvious {
        return Some((step, None));
    }
    if is_unaided(record) && steps.iter().any(|&step| is_destination(step)) {
        let may_walk = steps.iter().any(|step| matches!(step, Step::Go(_)));
        let plain = steps.iter().find(|it| !may_walk || matches!(it, Step::Attack(_)));
        return plain.map(|&step| (step, None));
    }
    let advice = game.advise(&game.common_view(position), Skill::Normal, 0);
    Some((advice.step, advice.reason.goal()))
}

/// Where the player makes the choices, the steppers begin at a mix that favours nothing.
fn most_even_mix(steps: &[Step]) -> Option<Step> {
    steps.iter().copied().min_by_key(|&step| match step {
        Step::Equip(mix) => mix.map(|count| u32::from(count).pow(2)).iter().sum(),
        _ => u32::MAX,
    })
}

fn is_destination(step: Step) -> bool {
    matches!(step, Step::Go(_) | Step::Teleport(_) | Step::Slide(_) | Step::Gaze(_))
}

/// Whoever stops beside a door or a lair with moves to spare means to do something there.
fn errand(game: &Crawl, position: &Position, steps: &[Step]) -> Option<Step> {
    let door = || steps.iter().copied().find(|step| matches!(step, Step::Door(_)));
    let steps = position.has_acted().then_some(steps)?;
    travel::best_from_doorway(game, position, steps.iter().copied()).or_else(door)
}

/// The supply of which the acting seat is shortest, against the mix that it last chose.
fn most_missed(record: &Record<Crawl>) -> Option<Step> {
    let seat = record.position().acting_seat();
    let (mut position, mut packed) = (record.position_after(0), None);
    for (index, &step) in record.steps().iter().enumerate() {
        if let Step::Equip(mix) = step
            && position.acting_seat() == seat
        {
            packed = Some(mix);
        }
        record.replay_step(index, &mut position, &mut ());
    }
    let kinds = position.player(seat).supplies().zip(packed?);
    let ((supply, _), _) = kinds.max_by_key(|&((_, held), wanted)| wanted.saturating_sub(held))?;
    Some(Step::Regain(supply))
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Class;
    use dungeon_engine::{Game, Random};

    use super::*;
    use crate::crawl::staged;

    #[test]
    fn with_plans_the_supplies_open_on_an_even_mix() {
        let mut record = staged::record(&[Class::Wizard]);
        crate::plan::Suggest::Plans.note(&mut record);
        record.play(Step::Die(3), &mut ()).unwrap();
        let steps = staged::legal_steps(record.game(), record.position());
        assert_eq!(suggest(&record, &steps), Some((Step::Equip([3, 3, 3]), None)));
    }

    #[test]
    fn an_unaided_table_is_never_told_where_to_walk() {
        let mut record = staged::record(&[Class::Wizard, Class::Thief, Class::Cleric]);
        crate::plan::Suggest::Off.note(&mut record);
        let (mut random, mut unanswered) = (Random::new(4), 0);
        for _ in 0..400 {
            let (game, position) = (record.game().clone(), *record.position());
            if position.prompt().is_choice() {
                match suggest(&record, &staged::legal_steps(&game, &position)) {
                    Some((Step::Go(_), _)) => assert_eq!(position.prompt(), Prompt::Looked),
                    Some((step, _)) => assert!(!matches!(step, Step::Teleport(_) | Step::Gaze(_))),
                    None => unanswered += 1,
                }
            }
            let Some(step) = game.random_step(&position, &mut random) else { break };
            record.play(step, &mut ()).unwrap();
        }
        assert!(unanswered > 20);
    }
}
