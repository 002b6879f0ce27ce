//! What holds of every position of any game, and the little that a test must know of each game.

use std::collections::HashSet;

use dungeon_engine::crawl::map::{Space, SpaceKind};
use dungeon_engine::crawl::{self, Card, Crawl, Supply, Weapon};
use dungeon_engine::race::{self, Race};
use dungeon_engine::{Actor, Advisor, Game, Random, Refusal, Seat};

/// Far more steps than any game takes.
pub const ENDLESS: usize = 200_000;

pub trait Subject: Advisor {
    /// Panics unless the game's own invariants hold.
    fn check_invariants(&self, position: &Self::Position);

    /// Every step that this table could be asked to take, and some that none could.
    fn vocabulary(&self) -> Vec<Self::Step>;

    /// Whether this is a game for one that can end with no winner.
    fn can_be_lost(&self) -> bool {
        false
    }

    /// A random step, with just enough purpose to reach every rule.
    fn wander(&self, position: &Self::Position, random: &mut Random) -> Option<Self::Step> {
        self.random_step(position, random)
    }
}

impl Subject for Race {
    fn check_invariants(&self, position: &race::Position) {
        let mut taken = HashSet::new();
        for seat in self.seats() {
            let space = position.space(seat);
            let is_out = self.is_out(position, seat);
            assert!(space == 0 || is_out || taken.insert(space), "two tokens share space {space}");
            assert!(space <= self.board().exit() + 1);
            if self.house_rules().until_all_out {
                assert!(is_out || self.winner(position).is_none(), "{seat:?} was left behind");
                assert!(!is_out || self.actor(position).seat() != Some(seat));
            } else {
                assert_eq!(is_out, self.winner(position) == Some(seat));
            }
        }
    }

    fn vocabulary(&self) -> Vec<race::Step> {
        use race::Step::*;
        let named = [Stone, Pit, Closed, Open, Wade, TryDoor, LeaveDoor, Die(255)];
        (0..=7).map(Die).chain(named).collect()
    }
}

impl Subject for Crawl {
    fn can_be_lost(&self) -> bool {
        self.house_rules().solo.is_some()
    }

    fn check_invariants(&self, position: &crawl::Position) {
        assert_eq!(self.gold(position).total(), self.gold(&self.start()).total());
        assert!((1..=crawl::LAST_ROUND).contains(&position.round()));
        let mut taken = HashSet::new();
        for seat in self.seats() {
            let player = position.player(seat);
            let kind = self.map().kind(player.at());
            let is_shared = kind != SpaceKind::Room && !kind.is_slab();
            assert!(is_shared || taken.insert(player.at()), "two pawns share {:?}", player.at());
            assert_eq!(
                player.gold(),
                position.prizes(seat).map(|it| self.deck().gold(it)).sum::<u32>()
            );
            assert!(player.supply_count() <= player.supply_limit());
        }
    }

    fn vocabulary(&self) -> Vec<crawl::Step> {
        use crawl::Step::*;
        let mut steps = vec![Stay, Entrance, Die(255), Equip([255; 3])];
        steps.extend((0..=7).map(Die).chain(Card::all().map(Monster)));
        steps.extend(crawl::Prize::all().flat_map(|prize| [Prize(prize), Drop(prize)]));
        steps.extend(Supply::ALL.map(Regain).into_iter().chain(Weapon::ALL.map(Attack)));
        for mix in 0..14 * 14 * 14_u16 {
            steps.push(Equip([mix % 14, mix / 14 % 14, mix / 196].map(|count| count as u8)));
        }
        for seat in (0..=10).chain([u8::MAX]).map(Seat) {
            steps.extend(Weapon::ALL.map(|weapon| Ambush(weapon, seat)));
        }
        for space in (0..=self.map().space_count() as u16).chain([u16::MAX]).map(Space) {
            steps.extend([Go, Door, Teleport, Look, Gaze, Slide].map(|step| step(space)));
            steps.extend(Weapon::ALL.map(|weapon| Cast(weapon, space)));
        }
        steps
    }

    /// Pawns that only drift stay on level 1, so these often make for a far room, or for home.
    fn wander(&self, position: &crawl::Position, random: &mut Random) -> Option<crawl::Step> {
        let step = self.random_step(position, random)?;
        if !matches!(step, crawl::Step::Go(_)) || random.below(3) == 0 {
            return Some(step);
        }
        let seat = position.acting_seat();
        let mut rooms: Vec<Space> = self.map().rooms().collect();
        let mut whim = Random::stream(seat.0.into(), (position.round() / 25).into());
        let first = whim.below(rooms.len() as u32) as usize;
        rooms.rotate_left(first);
        let goal = rooms.into_iter().find(|&room| position.sight(room, None).face_down_prize);
        let goal = goal.filter(|_| !self.has_target(position, seat)).unwrap_or(Space::START);
        self.toward(position, goal).or(Some(step))
    }
}

/// Checks a position and each step that it lists. Of `others`, those not listed must be refused.
pub fn check_position<G: Subject>(game: &G, position: &G::Position, others: &[G::Step]) {
    game.check_invariants(position);
    let restored = game.restore(game.snapshot(position));
    assert_eq!(restored.as_ref(), Ok(position));
    let actor = game.actor(position);
    assert!(actor.seat().is_none_or(|seat| seat.0 < game.seat_count()));
    let is_lost = game.can_be_lost() && actor == Actor::Nobody && game.winner(position).is_none();
    assert_eq!(game.winner(position).is_some() || is_lost, actor == Actor::Nobody);
    for seat in game.seats() {
        assert!((1..=game.seat_count() + u8::from(is_lost)).contains(&game.place(position, seat)));
    }

    let listed = legal_steps(game, position);
    assert_eq!(listed.is_empty(), actor == Actor::Nobody, "{position:?}");
    let mut texts = HashSet::new();
    for &step in &listed {
        let text = step.to_string();
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'), "{text}");
        assert_eq!(text.parse(), Ok(step));
        assert!(texts.insert(text), "{step} is listed twice");
        assert_eq!(game.apply(&mut position.clone(), step, &mut ()), Ok(()), "{step} is listed");
    }

    let (mut after, mut events) = (*position, Vec::new());
    for &step in others.iter().filter(|step| !listed.contains(step)) {
        let Err(refusal) = game.apply(&mut after, step, &mut events) else {
            panic!("{step:?} is not listed, but is accepted in {position:?}");
        };
        assert_eq!(refusal == Refusal::GameOver, actor == Actor::Nobody);
        assert!(after == *position && events.is_empty(), "{step:?} is refused, but did something");
    }
}

pub fn legal_steps<G: Game>(game: &G, position: &G::Position) -> Vec<G::Step> {
    let mut steps = Vec::new();
    game.legal_steps(position, &mut steps);
    steps
}
