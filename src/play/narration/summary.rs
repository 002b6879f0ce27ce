//! Summing up what the others did while one player waited.

use dungeon_engine::{Party, Seat};

use super::beat::Gist;
use super::lines::Line;
use crate::text::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Highlight {
    pub seat: Seat,
    pub words: String,
    /// What it gained or cost.
    pub gold: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub highlights: Vec<Highlight>,
    /// How many others only moved.
    pub quiet: usize,
}

impl Recap {
    /// Sums up the lines since a seat's last deed, if any of them has a gist.
    pub fn since(reader: Seat, lines: &[&Line], party: &Party) -> Option<Self> {
        let last_own = lines.iter().rposition(|line| line.seat == reader && line.is_deed);
        let others = lines[last_own.map_or(0, |index| index + 1)..].iter();
        let (mut highlights, mut movers) = (Vec::<Highlight>::new(), Vec::new());
        for &&Line { seat, ref gists, .. } in others.filter(|line| line.seat != reader) {
            let name = &party.player(seat).name;
            for gist in gists {
                let latest = highlights.iter().rposition(|it| it.seat == seat);
                let mut add = |words, gold| highlights.push(Highlight { seat, words, gold });
                match (gist, latest) {
                    (Gist::Moved, _) if movers.contains(&seat) => {}
                    (Gist::Moved, _) => movers.push(seat),
                    (Gist::News(news), _) => {
                        add(t!("summary-news", name = name, deed = news.clone()), 0)
                    }
                    (&Gist::Gold(gold), None) => add(t!("summary-loot", name = name), gold),
                    (&Gist::Gold(gold), Some(latest)) => highlights[latest].gold += gold,
                }
            }
        }
        movers.retain(|&seat| highlights.iter().all(|it| it.seat != seat));
        let quiet = movers.len();
        (quiet + highlights.len() > 0).then_some(Self { highlights, quiet })
    }
}

#[cfg(test)]
mod tests {
    use dungeon_engine::Player;

    use super::*;

    fn line(seat: u8, gists: &[Gist]) -> Line {
        let (seat, gists) = (Seat(seat), gists.to_vec());
        Line { seat, text: String::new(), note: None, last_beat: 0, is_deed: true, gists }
    }

    fn news(words: &str) -> Gist {
        Gist::News(words.to_owned().into())
    }

    /// What Mia reads: each highlight with its gold, and how many only moved.
    fn summed(lines: &[Line]) -> Option<(Vec<String>, usize)> {
        let player = |(name, token): (&str, u8)| Player { name: name.into(), bot: None, token };
        let party = Party::of([("Mia", 0), ("Ben", 1), ("Cy", 2)].map(player));
        let summary = Recap::since(Seat(0), &lines.iter().collect::<Vec<_>>(), &party)?;
        let told = summary.highlights.iter().map(|it| format!("{} {}", it.words, it.gold));
        Some((told.collect(), summary.quiet))
    }

    #[test]
    fn a_deed_gets_its_gold_and_walkers_are_counted() {
        let round = [
            line(2, &[news("old")]),
            line(0, &[Gist::Moved]),
            line(1, &[Gist::Moved, news("kill")]),
            line(1, &[Gist::Gold(500), Gist::Gold(250)]),
            line(2, &[Gist::Moved, Gist::Moved]),
        ];
        assert_eq!(summed(&round), Some((vec!["Ben kill 750".to_owned()], 1)));
    }

    #[test]
    fn a_missed_turn_hides_nothing_that_came_before_it() {
        let missed = Line { is_deed: false, ..line(0, &[]) };
        let rounds = [line(0, &[]), line(1, &[news("died")]), missed, line(2, &[Gist::Gold(250)])];
        assert_eq!(summed(&rounds).unwrap().0, ["Ben died 0", "Cy picked up loot 250"]);
    }

    #[test]
    fn the_readers_next_deed_clears_it() {
        assert_eq!(summed(&[line(1, &[news("kill")]), line(0, &[Gist::Moved])]), None);
    }
}
