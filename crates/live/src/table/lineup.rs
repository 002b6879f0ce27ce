//! Who plays a table's next game.

use dungeon_engine::{Party, Player, Seat, Skill, TOKENS};

use super::SharedTable;
use crate::call::Call;
use crate::{Chair, ClassDraft, Entrant};

impl SharedTable {
    /// Whether it is a lobby whose seats were not listed beforehand.
    pub fn is_open(&self) -> bool {
        self.chairs.is_empty()
    }

    /// The number that the next game will have.
    pub(crate) fn next_number(&self) -> u32 {
        self.round().map_or(0, |round| round.number.saturating_add(1))
    }

    /// How many seats the next game may have.
    pub fn most_seats(&self) -> usize {
        self.screen.map_or(TOKENS, |screen| screen.most_seats).into()
    }

    /// Those who have come and have no seat yet, in the order of their coming. A bot that found
    /// none in the first game does not wait for one.
    pub fn newcomers(&self) -> impl Iterator<Item = &Chair> {
        let is_bot_here = |chair: &Chair| chair.bot().is_some() && self.is_open();
        self.bench.iter().filter(move |chair| chair.holder().is_some() || is_bot_here(chair))
    }

    /// The seats of the next game. Whoever has one keeps it. A newcomer gets that of someone who
    /// has left, or else a new one, or else a bot's.
    pub fn lineup(&self) -> Vec<Entrant> {
        let mut seats: Vec<&Chair> = self.chairs.iter().collect();
        for chair in self.newcomers() {
            let of_leaver = seats.iter().position(|it| it.is_left());
            let of_bot = seats.iter().rposition(|it| it.holder().is_none());
            match (of_leaver, of_bot) {
                (None, _) if seats.len() < self.most_seats() => seats.push(chair),
                (Some(index), _) | (_, Some(index)) if chair.holder().is_some() => {
                    seats[index] = chair;
                }
                _ => {}
            }
        }
        let players = Party::of(seats.iter().map(|chair| chair.player.clone())).players;
        let entrant = |(chair, player): (&Chair, Player)| Entrant {
            id: chair.id,
            player: Player {
                bot: player.bot.or(chair.holder().is_none().then_some(Skill::Normal)),
                ..player
            },
            device: chair.holder(),
            is_new: self.chairs.iter().all(|seated| seated.id != chair.id),
        };
        let mut lineup: Vec<_> = seats.into_iter().zip(players).map(entrant).collect();
        for (entrant, seated) in lineup.iter_mut().zip(self.players()).filter(|it| !it.0.is_new) {
            entrant.player.token = seated.token;
        }
        give_tokens(&mut lineup, self.most_seats() as u8);
        lineup
    }

    /// Whether enough have come for a game. The first needs a person.
    pub fn has_enough_players(&self) -> bool {
        let (lineup, fewest) = (self.lineup(), self.screen.map_or(1, |it| it.fewest_seats));
        lineup.len() >= fewest.into()
            && (!self.is_open() || lineup.iter().any(|entrant| entrant.device.is_some()))
    }

    /// The call for the next game, if one stands and there are players for it.
    pub(crate) fn standing_call(&self) -> Option<&Call> {
        let call = self.call.as_ref().filter(|it| it.round == self.next_number())?;
        (!call.is_withdrawn && self.has_enough_players()).then_some(call)
    }

    /// Those whom the call does not name pick after those that it does, and people before bots.
    pub(crate) fn draft(&self, seed: u64) -> Option<ClassDraft> {
        let call = self.standing_call().filter(|call| call.cards.count > 0)?;
        let lineup = self.lineup();
        let people = (0..).zip(&lineup).filter(|(_, entrant)| entrant.player.bot.is_none());
        let order = call.order.iter().copied().chain(people.map(|(seat, _)| seat));
        let wish = |entrant: &Entrant| Some(self.find(entrant.id)?.wish(call.round));
        let wishes: Vec<_> = lineup.iter().filter_map(wish).collect();
        Some(ClassDraft::new(call.cards, &wishes, &Vec::from_iter(order.map(Seat)), seed))
    }
}

/// Two who came at once took the same token. Whoever has played with it, or came first, keeps it.
fn give_tokens(lineup: &mut [Entrant], tokens: u8) {
    let (mut given, mut without) = (Vec::new(), Vec::new());
    for is_new in [false, true] {
        for (index, entrant) in lineup.iter().enumerate().filter(|(_, it)| it.is_new == is_new) {
            match entrant.player.token {
                token if token < tokens && !given.contains(&token) => given.push(token),
                _ => without.push(index),
            }
        }
    }
    for (index, token) in without.into_iter().zip((0..).filter(|token| !given.contains(token))) {
        lineup[index].player.token = token;
    }
}
