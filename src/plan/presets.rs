//! A few tables that suit most evenings.

use dungeon_engine::crawl::{Solo, map};
use dungeon_engine::{Skill, race};

use super::table::{BoardPlan, Plan};
use crate::route::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    /// Four people round one device.
    Family,
    /// One person and two bots, on a small board.
    Quick,
    /// Two people.
    Duel,
    /// One person, and a bot in every other seat.
    Full,
    /// One person, against the Crawl's clock.
    Solo,
}

impl Preset {
    /// Those that a game can seat.
    pub fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Race => &[Self::Family, Self::Quick, Self::Duel, Self::Full],
            Kind::Crawl => &[Self::Family, Self::Quick, Self::Duel, Self::Full, Self::Solo],
        }
    }

    /// Who sits in each seat.
    pub fn occupants(self, plan: &Plan) -> Vec<Option<Skill>> {
        let (people, seats) = match self {
            Self::Family => (4, 4),
            Self::Quick => (1, 3),
            Self::Duel => (2, 2),
            Self::Solo => (1, 1),
            Self::Full => (1, *plan.seat_counts().end()),
        };
        (0..seats).map(|seat| (seat >= people).then_some(Skill::Normal)).collect()
    }

    /// Lays this table. The people keep their names, the seats their colours, characters and
    /// classes, and the options stay as they are.
    pub fn lay(self, plan: &mut Plan) {
        plan.known_names = plan.names_to_remember();
        let occupants = self.occupants(plan);
        let before = std::mem::take(&mut plan.seats);
        for (index, bot) in occupants.into_iter().enumerate() {
            plan.add_seat(bot);
            if let (seat, Some(old)) = (&mut plan.seats[index], before.get(index)) {
                (seat.token, seat.character) = (old.token, old.character);
                (seat.class, seat.standard_target) = (old.class.clone(), old.standard_target);
                // A child's head start is not handed to a bot.
                seat.ahead = if old.bot == bot { old.ahead } else { 0 };
            }
        }
        if self == Self::Solo {
            plan.crawl.rules.solo.get_or_insert(Solo::Clock);
        }
        plan.fits_length &= self != Self::Quick;
        plan.fit_board(self == Self::Quick);
    }

    /// Whether a plan has this table's seats, and a small board only if this table has.
    pub fn matches(self, plan: &Plan) -> bool {
        plan.seats.iter().map(|seat| seat.bot).eq(self.occupants(plan))
            && if plan.fits_length {
                self != Self::Quick
            } else {
                plan.board_suits(self == Self::Quick)
            }
    }
}

impl Plan {
    /// Two people on a short board, who both get out.
    pub(super) fn lay_for_young_players(&mut self) {
        Preset::Duel.lay(self);
        self.fit_board(true);
        self.race.until_all_out = true;
    }

    /// A board from the workshop suits any table.
    fn board_suits(&self, wants_small: bool) -> bool {
        let is_small = self.race.size == race::Size::Short || self.crawl.size == map::Size::Quick;
        is_small == wants_small || matches!(self.board, BoardPlan::Layout(_))
    }

    /// A table changes only a board's size. The standard board's small counterpart is number 1.
    pub(super) fn fit_board(&mut self, wants_small: bool) {
        if self.board_suits(wants_small) {
            return;
        }
        let chosen = self.board.clone();
        match (wants_small, self.kind) {
            (true, Kind::Race) => self.race.size = race::Size::Short,
            (true, Kind::Crawl) => self.resize_dungeon(map::Size::Quick),
            (false, _) => self.use_standard_board(),
        }
        self.board = match (wants_small, chosen) {
            (true, BoardPlan::Standard) => BoardPlan::Generated(1),
            (false, BoardPlan::Generated(1)) => BoardPlan::Standard,
            (_, chosen) => chosen,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Planned;
    use crate::route::{Query, with_game};

    #[test]
    fn each_table_is_a_game_and_matches_only_itself() {
        for (kind, preset) in
            Kind::ALL.into_iter().flat_map(|it| Preset::of(it).iter().map(move |&p| (it, p)))
        {
            let mut plan = Plan::new(kind, Vec::new());
            preset.lay(&mut plan);
            let matching: Vec<_> = Preset::of(kind).iter().filter(|it| it.matches(&plan)).collect();
            assert_eq!(matching, [&preset]);
            assert!(with_game!(kind, G => G::planned(&plan).is_ok()));
        }
    }

    #[test]
    fn colours_characters_and_head_starts_are_kept() {
        let mut plan = Plan::new(Kind::Race, Vec::new());
        let query = "seats=human,human&ahead=4,4&characters=robot,panda";
        assert_eq!(crate::plan::address::read(&mut plan, &Query::parse(query)), [""; 0]);
        plan.seats[0].token = 2;
        Preset::Quick.lay(&mut plan);
        let seats: Vec<_> =
            plan.seats.iter().map(|it| (it.token, it.wears().word, it.ahead)).collect();
        assert_eq!(seats, [(2, "robot", 4), (1, "panda", 0), (0, "cat", 0)]);
    }

    #[test]
    fn chosen_classes_are_kept_and_new_seats_take_others() {
        let mut plan = Plan::new(Kind::Crawl, Vec::new());
        crate::plan::address::read(&mut plan, &Query::parse("seats=monk:human,elf:bot"));
        Preset::Family.lay(&mut plan);
        let classes: Vec<_> = plan.seats.iter().map(|seat| seat.class.base.word()).collect();
        assert_eq!(classes, ["monk", "elf", "hero", "superhero"]);
    }

    #[test]
    fn a_table_keeps_a_workshop_board_and_a_boards_number() {
        for (kind, chosen, quick, after) in [
            (
                Kind::Race,
                "layout=5-c2-pit3-open3",
                "layout=5-c2-pit3-open3",
                "layout=5-c2-pit3-open3",
            ),
            (Kind::Race, "board=77", "board=77&size=short", "board=77&size=standard"),
            (Kind::Crawl, "board=77", "board=77&size=quick", "board=77&size=standard"),
            (Kind::Crawl, "", "board=1&size=quick", "speed=normal"),
        ] {
            let mut plan = Plan::new(kind, Vec::new());
            assert_eq!(crate::plan::address::read(&mut plan, &Query::parse(chosen)), [""; 0]);
            for (preset, board) in [(Preset::Quick, quick), (Preset::Family, after)] {
                preset.lay(&mut plan);
                let address = crate::plan::address::write(&plan).to_string();
                assert!(address.ends_with(board) && preset.matches(&plan), "{address}");
            }
        }
    }

    #[test]
    fn a_name_that_was_typed_follows_its_person_from_table_to_table() {
        let mut plan = Plan::new(Kind::Race, Vec::new());
        Preset::Duel.lay(&mut plan);
        plan.seats[1].name = "Ben".into();
        Preset::Quick.lay(&mut plan);
        Preset::Family.lay(&mut plan);
        assert_eq!(plan.seats[1].name, "Ben");
    }
}
