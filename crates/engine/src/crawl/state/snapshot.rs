//! A position as it is stored: small enough to travel in a link.

use serde::{Deserialize, Serialize};

use super::pile::Pile;
use super::player::Adventurer;
use super::position::{Place, Position};
use super::table::Crawl;
use super::turn::{Prompt, Then, Turn};
use crate::crawl::limits::{LEVELS, MAX_MOVES, SITES};
use crate::crawl::map::Space;
use crate::crawl::map::routes::Trail;
use crate::crawl::tables::{Card, PRIZE_CARD_COUNT, Weapon};
use crate::{Cause, Game, Seat};

// Where a prize card is, beyond the sites on which it lies face up.
const HELD: u8 = 100;
const IN_CORRIDOR: u8 = 120;
const IN_DECK: u8 = 121;
const GONE: u8 = 122;
const IN_BOX: u8 = 123;
const FACE_DOWN: u8 = 128;

/// Base-3 digits in a byte.
const LOOKS_PER_BYTE: usize = 5;

/// A position as it is stored, unchecked. Links hold the fields unnamed, so their order is fixed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    round: u16,
    /// The seat that begins each round.
    first: u8,
    /// The seat whose turn it is.
    turn: u8,
    /// A [`Prompt::number`].
    prompt: u8,
    /// The rest of the [`Turn`], in the order of [`pack_turn`].
    pending: Vec<u16>,
    players: Vec<StoredPlayer>,
    /// For Start, each chamber and each room: `contents + 4 * face_up + 8 * top`. Contents are a
    /// chamber's number of cards, or 1 for a room's monster plus 2 for its prize. The top is the
    /// card's number plus one, or 0 if it has not been drawn.
    piles: Vec<u16>,
    /// Where each prize card is.
    prizes: Vec<u8>,
    /// The space of each prize card that lies in a corridor.
    strays: Vec<u16>,
    /// One bit for each sword that is +2.
    swords: u8,
    /// For each level, one bit for each card left in its monster deck. If any deck has a card left
    /// beyond its first 32, six more words hold those.
    decks: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredPlayer {
    at: u16,
    /// The way back from each space in turn, as a digit in the base of that space's ways plus one.
    trail: u64,
    doors: u32,
    supplies: [u8; 3],
    limit: u8,
    lost: u8,
    caged: bool,
    safe: u8,
    mark: u16,
    /// A base-3 digit for each site with a secret: 1 if its monster was seen, 2 if its prize too.
    looks: Vec<u8>,
}

impl Snapshot {
    pub(crate) fn of(game: &Crawl, position: &Position) -> Self {
        let turn = &position.turn;
        let secrets = secrets(game, position);
        let player = |seat| StoredPlayer::of(game, position, seat, &secrets);
        let strays = position.places.iter().filter(|&&place| pack_place(place) == IN_CORRIDOR);
        Self {
            round: position.round,
            first: position.first.0,
            turn: turn.seat.0,
            prompt: turn.prompt.number(),
            pending: pack_turn(turn).to_vec(),
            players: game.seats().map(player).collect(),
            piles: game.sites().map(|site| pack_pile(position, site)).collect(),
            prizes: position.places.iter().map(|&place| pack_place(place)).collect(),
            strays: strays.map(|place| place.0).collect(),
            swords: position.keen_swords,
            decks: pack_decks(position.monster_decks),
        }
    }

    /// Gives a position whose numbers are all in range. Whether it is possible is checked next.
    pub(crate) fn unpack(&self, game: &Crawl) -> Result<Position, Cause> {
        let mut position = game.laid_out();
        let seats = game.seat_count();
        Cause::PlayerCount.unless(self.players.len() == usize::from(seats))?;
        Cause::TurnOfAbsentSeat.unless(self.first < seats && self.turn < seats)?;
        (position.round, position.first, position.keen_swords) =
            (self.round, Seat(self.first), self.swords);
        position.turn = self.unpack_turn(game).ok_or(Cause::TurnUnreadable)?;
        position.monster_decks = unpack_decks(&self.decks).ok_or(Cause::DeckCount)?;

        Cause::PileCount.unless(self.piles.len() == game.sites().count())?;
        for (site, &code) in game.sites().zip(&self.piles) {
            unpack_pile(game, &mut position, site, code)?;
        }

        Cause::PrizeCount.unless(self.prizes.len() == PRIZE_CARD_COUNT)?;
        let mut strays = self.strays.iter().copied();
        for (card, &code) in self.prizes.iter().enumerate() {
            let place = unpack_place(game, code, &mut strays).ok_or(Cause::PrizeNowhere)?;
            position.move_card(&game.deck, card, place);
        }
        Cause::PrizeCount.unless(strays.next().is_none())?;

        let secrets = secrets(game, &position);
        for (seat, sheet) in game.seats().zip(&self.players) {
            sheet.unpack(game, &mut position.players[seat.index()])?;
            sheet.unpack_looks(&mut position, seat, &secrets).ok_or(Cause::LookAtNothing)?;
        }
        Ok(position)
    }

    fn unpack_turn(&self, game: &Crawl) -> Option<Turn> {
        let [then, left, focus, weapon, die, sword, mark, rival, flags, contenders, leaders, best] =
            self.pending[..].try_into().ok()?;
        let byte =
            |number: u16, bound: usize| (usize::from(number) < bound).then_some(number as u8);
        let space =
            |number: u16| (usize::from(number) < game.map().space_count()).then_some(Space(number));
        let flags = byte(flags, 32)?;
        Some(Turn {
            seat: Seat(self.turn),
            prompt: Prompt::numbered(self.prompt)?,
            then: Then::from_repr(then.into())?,
            left: byte(left, MAX_MOVES + 1)?,
            focus: space(focus)?,
            weapon: *Weapon::ALL.get(usize::from(weapon))?,
            die: byte(die, 7)?,
            sword: byte(sword, PRIZE_CARD_COUNT)?,
            mark: space(mark)?,
            rival: byte(rival, self.players.len() + 1)?.checked_sub(1).map(Seat),
            acted: flags & 1 != 0,
            spell_cast: flags & 2 != 0,
            halted: flags & 4 != 0,
            second_blow: flags & 8 != 0,
            striking_back: flags & 16 != 0,
            contenders,
            leaders,
            best: byte(best, 13)?,
        })
    }
}

fn pack_turn(turn: &Turn) -> [u16; 12] {
    let flags = [turn.acted, turn.spell_cast, turn.halted, turn.second_blow, turn.striking_back];
    [
        turn.then as u16,
        turn.left.into(),
        turn.focus.0,
        turn.weapon as u16,
        turn.die.into(),
        turn.sword.into(),
        turn.mark.0,
        turn.rival.map_or(0, |seat| u16::from(seat.0) + 1),
        flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u16::from(flag)),
        turn.contenders,
        turn.leaders,
        turn.best.into(),
    ]
}

fn pack_decks(decks: [u64; LEVELS]) -> Vec<u32> {
    let [low, high] = [0, 32].map(|shift| decks.map(|deck| (deck >> shift) as u32));
    if high == [0; LEVELS] { low.into() } else { [low, high].concat() }
}

fn unpack_decks(words: &[u32]) -> Option<[u64; LEVELS]> {
    let word = |place: usize| u64::from(words.get(place).copied().unwrap_or(0));
    let decks = std::array::from_fn(|level| word(level) | word(LEVELS + level) << 32);
    (pack_decks(decks) == words).then_some(decks)
}

fn pack_pile(position: &Position, site: Space) -> u16 {
    let pile = position.pile(site);
    let contents = pile.count() + 2 * u8::from(position.unopened.contains(site));
    let top = pile.top().map_or(0, |card| u16::from(card.number()) + 1);
    u16::from(contents) + 4 * u16::from(pile.is_face_up()) + 8 * top
}

fn unpack_pile(game: &Crawl, position: &mut Position, site: Space, code: u16) -> Result<(), Cause> {
    let (contents, face_up, top) = ((code % 4) as u8, code & 4 != 0, code / 8);
    let (count, unopened) =
        if game.is_shared(site) { (contents, false) } else { (contents % 2, contents >= 2) };
    let card = top.checked_sub(1).and_then(|number| Card::numbered(number.try_into().ok()?));
    let card = card.filter(|it| it.monster().is_none_or(|kind| game.deck.has(kind)));
    let is_dealt = count <= game.cards_dealt(site) && (top == 0 || (card.is_some() && count > 0));
    Cause::MonsterNeverDealt.unless(is_dealt)?;
    let mut pile = Pile::new(count);
    if let Some(card) = card {
        pile.draw(card);
    }
    if face_up {
        pile.turn_up();
        Cause::FaceUpNotMonster.unless(pile.monster().is_some())?;
    }
    *position.pile_mut(site) = pile;
    position.lairs.set(site, count > 0);
    position.unopened.set(site, unopened);
    Ok(())
}

fn pack_place(place: Place) -> u8 {
    match (place.space(), place.holder(), place.room()) {
        (Some(space), ..) if space.index() < SITES => space.0 as u8,
        (Some(_), ..) => IN_CORRIDOR,
        (_, Some(seat), _) => HELD + seat.0,
        (.., Some(room)) => FACE_DOWN + room.0 as u8,
        _ if place == Place::DECK => IN_DECK,
        _ if place == Place::GONE => GONE,
        _ => IN_BOX,
    }
}

fn unpack_place(game: &Crawl, code: u8, strays: &mut impl Iterator<Item = u16>) -> Option<Place> {
    let space = match code {
        IN_DECK => return Some(Place::DECK),
        GONE => return Some(Place::GONE),
        IN_BOX => return Some(Place::BOX),
        FACE_DOWN.. => return Some(Place::face_down(Space((code - FACE_DOWN).into()))),
        IN_CORRIDOR => strays.next().filter(|&space| usize::from(space) >= SITES)?,
        HELD.. => {
            return (code - HELD < game.seat_count()).then_some(Place::held(Seat(code - HELD)));
        }
        _ => Some(code.into()).filter(|&space| usize::from(space) < SITES)?,
    };
    (usize::from(space) < game.map().space_count()).then_some(Place::lying(Space(space)))
}

/// The sites with a card that has been drawn but is still face down.
fn secrets(game: &Crawl, position: &Position) -> Vec<Space> {
    game.sites()
        .filter(|&site| {
            position.pile(site).secret().is_some()
                || position.places.contains(&Place::face_down(site))
        })
        .collect()
}

impl StoredPlayer {
    fn of(game: &Crawl, position: &Position, seat: Seat, secrets: &[Space]) -> Self {
        let player = position.player(seat);
        let (mut trail, mut unit) = (0, 1);
        let (mut at, mut steps) = (player.at, player.trail);
        while let Some(way) = steps.pop() {
            let ways = game.routes.ways(at);
            trail += unit * (way as u64 + 1);
            unit *= ways.len() as u64 + 1;
            at = ways[way].to;
        }
        let digit = |&site: &Space| match position.pile(site) {
            pile if pile.prize_seen_by(seat) => 2,
            pile => u8::from(pile.card_seen_by(seat)),
        };
        let mut looks: Vec<u8> = secrets
            .chunks(LOOKS_PER_BYTE)
            .map(|sites| sites.iter().rev().fold(0, |byte, site| byte * 3 + digit(site)))
            .collect();
        while looks.last() == Some(&0) {
            looks.pop();
        }
        Self {
            at: player.at.0,
            trail,
            doors: player.doors,
            supplies: player.mix,
            limit: player.limit,
            lost: player.lost_turns,
            caged: player.caged,
            safe: player.safe_turns,
            mark: player.mark.0,
            looks,
        }
    }

    fn unpack(&self, game: &Crawl, player: &mut Adventurer) -> Result<(), Cause> {
        Cause::PawnOffMap.unless(usize::from(self.at) < game.map().space_count())?;
        (player.at, player.mark, player.doors) = (Space(self.at), Space(self.mark), self.doors);
        (player.mix, player.limit) = (self.supplies, self.limit);
        (player.lost_turns, player.caged, player.safe_turns) = (self.lost, self.caged, self.safe);
        player.trail = self.unpack_trail(game).ok_or(Cause::PawnTrail)?;
        Ok(())
    }

    fn unpack_trail(&self, game: &Crawl) -> Option<Trail> {
        let (mut at, mut digits, mut trail) = (Space(self.at), self.trail, Trail::NONE);
        for step in 0..Trail::LENGTH {
            if digits > 0 {
                let ways = game.routes.ways(at);
                let digit = digits % (ways.len() as u64 + 1);
                let way = ways
                    .get(digit.checked_sub(1)? as usize)
                    .filter(|way| way.door & !self.doors == 0)?;
                trail.0 |= digit << (4 * step);
                (at, digits) = (way.to, digits / (ways.len() as u64 + 1));
            }
        }
        (digits == 0).then_some(trail)
    }

    fn unpack_looks(&self, position: &mut Position, seat: Seat, secrets: &[Space]) -> Option<()> {
        let mut chunks = secrets.chunks(LOOKS_PER_BYTE);
        for mut byte in self.looks.iter().copied() {
            for &site in chunks.next()? {
                let (digit, has_secret_card) = (byte % 3, position.pile(site).secret().is_some());
                if digit > 0 && has_secret_card {
                    position.pile_mut(site).show_card(seat);
                }
                match digit {
                    1 if !has_secret_card => return None,
                    2 => position.pile_mut(site).show_prize(seat),
                    _ => {}
                }
                byte /= 3;
            }
            if byte > 0 {
                return None;
            }
        }
        Some(())
    }
}
