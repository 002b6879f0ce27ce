//! The Race's options for young players, in a setup address.

use super::seat::SeatPlan;
use super::table::Plan;
use crate::route::Kind;
use crate::text::{Clause, either, excerpt, t};
use crate::widgets::Character;

/// Reads a value for each of the first seats. One that is wrong, or too many, changes nothing.
fn read_list<T>(
    plan: &mut Plan,
    list: &str,
    read: fn(&str) -> Option<T>,
    set: fn(&mut SeatPlan, T),
) -> Option<()> {
    let values: Vec<T> = list.split(',').map(read).collect::<Option<_>>()?;
    let seats = plan.seats.get_mut(..values.len())?;
    seats.iter_mut().zip(values).for_each(|(seat, value)| set(seat, value));
    Some(())
}

pub fn read_head_starts(plan: &mut Plan, value: &str) -> Result<(), String> {
    read_list(plan, value, |spaces| spaces.parse().ok(), |seat, spaces| seat.ahead = spaces)
        .ok_or_else(|| t!("address-head-starts", value = excerpt(value)))
}

pub fn read_characters(plan: &mut Plan, value: &str) -> Result<(), String> {
    let named = |word: &str| Character::ALL.into_iter().find(|character| character.word == word);
    read_list(plan, value, named, |seat, character| seat.character = Some(character)).ok_or_else(
        || {
            let allowed = either(&Character::ALL.map(|character| character.word.to_owned()));
            t!("address-characters", value = excerpt(value), allowed = allowed)
        },
    )
}

/// Drops head starts that the board has no room for, and says so.
pub fn fit_head_starts(plan: &mut Plan) -> Result<(), String> {
    if plan.seats.iter().any(|seat| seat.ahead > 0)
        && let Err(cause) = plan.to_race()
    {
        plan.seats.iter_mut().for_each(|seat| seat.ahead = 0);
        return Err(t!("address-bad-head-starts", cause = cause.clause()));
    }
    Ok(())
}

/// Those of these options that are not as usual.
pub fn parameters(plan: &Plan) -> impl Iterator<Item = (&'static str, String)> {
    let list =
        |of: fn(&SeatPlan) -> String| plan.seats.iter().map(of).collect::<Vec<_>>().join(",");
    let any = |has: fn(&SeatPlan) -> bool| plan.seats.iter().any(has);
    let all = [
        any(|seat| seat.ahead > 0).then(|| ("ahead", list(|seat| seat.ahead.to_string()))),
        any(|seat| seat.character.is_some())
            .then(|| ("characters", list(|seat| seat.wears().word.to_owned()))),
        plan.race.until_all_out.then(|| ("finish", "all".to_owned())),
    ];
    all.into_iter().flatten().filter(|_| plan.kind == Kind::Race)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::address;
    use crate::route::Query;

    fn reread(query: &str) -> (String, Vec<String>) {
        let mut plan = Plan::new(Kind::Race, Vec::new());
        let problems = address::read(&mut plan, &Query::parse(query));
        (address::write(&plan).to_string(), problems)
    }

    #[test]
    fn the_options_may_come_before_the_seats_and_name_only_the_first() {
        let (written, problems) = reread("finish=all&ahead=8&characters=robot&seats=human,bot");
        assert_eq!(
            written,
            "seats=human,bot&speed=normal&ahead=8,0&characters=robot,frog&finish=all"
        );
        assert!(problems.is_empty());
    }

    #[test]
    fn wrong_head_starts_are_named_and_left_out() {
        for (ahead, problem) in [
            ("1,2,3", "“1,2,3” should be a number of spaces for each seat"),
            ("-1,0", "“-1,0” should be"),
            ("8,x", "“8,x” should be"),
            ("94,0", "a head start goes past the Exit"),
        ] {
            let (written, problems) = reread(&format!("seats=human,bot&ahead={ahead}"));
            assert_eq!(written, "seats=human,bot&speed=normal");
            assert!(problems[0].contains(problem), "{problems:?}");
        }
    }
}
