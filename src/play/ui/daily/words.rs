//! A day's twist, its par and its scores, in words.

use dungeon_engine::daily::{Daily, Score, Square, Twist};

use crate::play::note::Note;
use crate::text::{ordinal, phrase, t};
use crate::widgets::icon;

/// What a day asks, in a title and one line. A game from before days were chosen asks nothing more.
pub fn twist_note(daily: Daily) -> Option<Note> {
    let class = || t!(format!("class-{}", daily.class_of_week().name().to_lowercase()));
    let (icon, words) = match daily.twist()? {
        Twist::Mastery => (icon!("graduate-cap"), phrase!("twist-mastery", class = class())),
        Twist::Clock => (icon!("sands-of-time"), phrase!("twist-clock")),
        Twist::Chase => (icon!("grim-reaper"), phrase!("twist-chase")),
        Twist::Ambush => (icon!("cloak-dagger"), phrase!("twist-ambush")),
        Twist::Dice => (icon!("rolling-dices"), phrase!("twist-dice")),
        Twist::Deep => (icon!("3d-stairs"), phrase!("twist-deep")),
        Twist::Rush => (icon!("two-coins"), phrase!("twist-rush")),
        Twist::Sprint => (icon!("sprint"), phrase!("twist-sprint")),
        Twist::Duel => (icon!("crossed-swords"), phrase!("twist-duel")),
        Twist::Classic => (icon!("torch"), phrase!("twist-classic")),
        Twist::CatchUp => (icon!("tortoise"), phrase!("twist-catch-up")),
        Twist::Pits => (icon!("hole"), phrase!("twist-pits")),
        Twist::Doors => (icon!("wooden-door"), phrase!("twist-doors")),
        Twist::Marathon => (icon!("mountain-road"), phrase!("twist-marathon")),
    };
    Some(Note::new(icon, words.clone(), words.part("asks")))
}

pub fn score_words(daily: Daily, score: Score) -> String {
    let Score { place, turns, progress } = score;
    match (score.is_win(), daily.draw, daily.seats()) {
        (true, Some(_), _) => t!("daily-score-rounds", rounds = turns),
        (true, None, _) => t!("daily-score-won", turns = turns),
        (false, _, 1) => t!("daily-score-lost-alone", progress = progress),
        (false, ..) => t!("daily-score-lost", place = ordinal(place), progress = progress),
    }
}

/// Par as the aim of a game that is still to be played.
pub fn par_words(daily: Daily, par: Score) -> String {
    match daily.draw {
        Some(_) => t!("daily-par-rounds", rounds = par.turns),
        None => t!("daily-par-is", score = score_words(daily, par)),
    }
}

pub fn squares(row: &[Square]) -> String {
    let emoji = |square: &Square| match square {
        Square::Green => '🟩',
        Square::Yellow => '🟨',
        Square::Red => '🟥',
    };
    row.iter().map(emoji).collect()
}

#[cfg(test)]
mod tests {
    use dungeon_engine::crawl::Crawl;

    use super::*;

    fn crawl(date: &str) -> Daily {
        Daily::chosen::<Crawl>(date.parse().unwrap()).unwrap()
    }

    #[test]
    fn a_monday_names_its_class_and_the_next_monday_another() {
        let title = |date| twist_note(crawl(date)).unwrap().title.worded();
        assert_eq!(["2027-01-04", "2027-01-11"].map(title), ["Master the Thief", "Master the Elf"]);
    }

    #[test]
    fn a_loss_has_a_place_only_among_rivals() {
        let lost = Score { place: 2, turns: 9, progress: 60 };
        let words = ["2027-01-04", "2027-01-05"].map(|date| score_words(crawl(date), lost));
        assert_eq!(words, ["2nd, 60% of the way", "Lost, 60% of the way"]);
    }
}
