//! From a lobby or a finished game to the next: who joins it, the call to begin, and the draft.

use dungeon_engine::{Name, Player, Seat, Skill};

use super::{Session, Status};
use crate::call::Call;
use crate::{Chair, ChairId, ClassDraft, Entrant, Millis, SharedTable, Spread};

/// A message has room for this many chairs, with those that were given up.
const MOST_CHAIRS: usize = 40;
/// Once a pick has taken this long, another player may have a class dealt.
const SLOW_PICK: Millis = 15_000;
/// After this long one is dealt unasked.
const ABSENT: Millis = 60_000;
/// The room looks at the last pick for this long. With no draft, a friend who joined as the game
/// was called still has time to be heard.
const AFTER_DRAFT: Millis = 2_500;
const AFTER_CALL: Millis = 1_000;
/// The device that acted last goes on, since it is known to be there. Failing that the others do,
/// one after another.
const STAND_IN: Millis = 3_000;
const STAND_IN_PER_SEAT: Millis = 2_000;

/// What a called game waits for, and since when.
#[derive(Default)]
pub(super) struct Wait {
    /// The lineup, and the seat that must pick.
    stage: Option<(Vec<ChairId>, Option<Seat>)>,
    since: Millis,
    is_own_doing: bool,
}

impl Session {
    /// The seats of the next game.
    pub fn lineup(&self) -> Vec<Entrant> {
        self.table().map(SharedTable::lineup).unwrap_or_default()
    }

    /// This device's players who have come, and have no seat yet.
    pub fn own_newcomers(&self) -> impl Iterator<Item = &Chair> {
        let newcomers = self.table().into_iter().flat_map(SharedTable::newcomers);
        newcomers.filter(|chair| chair.holder() == Some(self.member.device))
    }

    /// Whether a player can be added here for the next game. It takes a table with a shared
    /// screen, and one whose seats were listed takes no more until it has begun.
    pub fn may_enrol(&self) -> bool {
        let has_room = |table: &SharedTable| {
            (table.is_open() || table.round().is_some())
                && (table.all_chairs().count() < MOST_CHAIRS || self.spare_chair().is_some())
        };
        self.has_screen() && !self.member.has_left && self.table().is_some_and(has_room)
    }

    /// Adds a person at this device, or in an open lobby a bot. Each has a chair that no other
    /// device can make, so those who come at once never compete for one.
    pub fn enrol(&mut self, name: &str, bot: Option<Skill>) {
        let Some(table) = self.table().filter(|_| self.may_enrol()) else { return };
        let (lineup, device) = (table.lineup(), self.member.device);
        let is_allowed = match bot {
            Some(_) => self.may_arrange() && table.is_open() && lineup.len() < table.most_seats(),
            None => !self.is_screen(),
        };
        if !is_allowed {
            return;
        }
        let is_free = |token: &u8| lineup.iter().all(|entrant| entrant.player.token != *token);
        let token = (0..table.most_seats() as u8).find(is_free).unwrap_or_default();
        let name = Some(Name::new(name)).filter(|name| !name.is_blank());
        let player = Player { name: name.unwrap_or_else(|| Name::unnamed(token + 1)), bot, token };
        let spare = self.spare_chair();
        self.edit(&mut |table| {
            // Those who called the game have gone, and it must not start under whoever comes next.
            if table.standing_call().is_none() {
                let round = table.next_number();
                table.call.iter_mut().for_each(|call| call.is_withdrawn |= call.round == round);
            }
            let id = spare.unwrap_or_else(|| table.add_chair(device, player.clone()));
            if let Some(chair) = table.find_mut(id) {
                chair.hand_to(bot.is_none().then_some(device));
                chair.recast(player.clone());
            }
        });
    }

    /// One that this device made, and can use again.
    fn spare_chair(&self) -> Option<ChairId> {
        let is_spare = |it: &&Chair| it.is_unused() && it.id.maker == self.member.device;
        self.table()?.bench.iter().find(is_spare).map(Chair::id)
    }

    /// A player may send away their own newcomer or a bot, and the host any.
    pub fn may_dismiss(&self, id: ChairId) -> bool {
        let mut newcomers = self.table().into_iter().flat_map(SharedTable::newcomers);
        newcomers.find(|chair| chair.id == id).is_some_and(|chair| match chair.holder() {
            Some(holder) => holder == self.member.device || self.member.acts_as_host(),
            None => self.may_arrange(),
        })
    }

    /// A listed seat is freed instead.
    pub fn dismiss(&mut self, id: ChairId) {
        let listed = self.table().and_then(|it| it.chairs.iter().position(|it| it.id == id));
        if let Some(index) = listed {
            self.free(Seat(index as u8));
        } else if self.may_dismiss(id) {
            self.edit(&mut |table| table.find_mut(id).into_iter().for_each(Chair::vacate));
        }
    }

    /// Replaces the lobby's setup address.
    pub fn change_setup(&mut self, setup: &str) {
        if self.may_arrange() {
            self.edit(&mut |table| table.change_setup(setup));
        }
    }

    /// Whether the next game is on its way: it is being drafted, or about to begin.
    pub fn is_called(&self) -> bool {
        self.table().and_then(SharedTable::standing_call).is_some()
    }

    /// Whether the latest game that was called had a draft.
    pub fn has_drafted(&self) -> bool {
        self.table().and_then(|table| table.call.as_ref()).is_some_and(|call| call.cards.count > 0)
    }

    pub fn may_call(&self) -> bool {
        let is_ready = |table: &SharedTable| {
            (table.is_open() || self.member.finished_round().is_some())
                && table.has_enough_players()
        };
        self.may_arrange() && !self.is_called() && self.table().is_some_and(is_ready)
    }

    /// Calls the next game, after a draft from these cards if there are any. The seats in
    /// `order` pick first.
    pub fn call(&mut self, cards: impl Into<Spread>, order: &[Seat]) {
        let cards = cards.into();
        if self.may_call() {
            self.edit(&mut |table| {
                table.call = Some(Call {
                    round: table.next_number(),
                    count: table.call.as_ref().map_or(0, |call| call.count.saturating_add(1)),
                    is_withdrawn: false,
                    cards,
                    order: order.iter().map(|seat| seat.0).collect(),
                });
            });
            self.note_stage(true);
        }
    }

    /// The draft for the game that has been called, if it has one. Its seats are the lineup's.
    pub fn draft(&self) -> Option<ClassDraft> {
        self.table()?.draft(self.member.invitation.shared_seed(!self.next_game_id()))
    }

    fn picker(&self) -> Option<Entrant> {
        let turn = self.draft()?.turn?;
        self.lineup().into_iter().nth(turn.index())
    }

    /// Whether the draft waits for a person on this device.
    pub fn is_own_pick(&self) -> bool {
        self.picker().is_some_and(|picker| picker.device == Some(self.member.device))
    }

    /// Whether this device may have a class dealt to the one who must pick.
    pub fn may_deal(&self) -> bool {
        self.is_own_pick()
            || (self.may_arrange() && self.picker().is_some() && self.has_waited(SLOW_PICK))
    }

    /// Takes a card for the seat that must pick, or with `None` has one dealt to it.
    pub fn pick(&mut self, card: Option<u8>) {
        let (Some(draft), Some(picker)) = (self.draft(), self.picker()) else { return };
        let is_allowed = match card {
            Some(card) => self.is_own_pick() && draft.holder(card).is_none(),
            None => self.may_deal(),
        };
        if is_allowed {
            self.edit(&mut |table| {
                let round = table.next_number();
                table.find_mut(picker.id).into_iter().for_each(|chair| chair.pick(round, card));
            });
            self.note_stage(true);
        }
    }

    /// Whether the game that was called is for this device to begin, now.
    pub(super) fn is_time_to_begin(&self) -> bool {
        let pause = match self.draft() {
            Some(draft) if draft.turn.is_some() => return false,
            Some(_) => AFTER_DRAFT,
            None => AFTER_CALL,
        };
        let is_for_others = self.is_screen() && self.lineup().iter().any(|it| it.device.is_some());
        let delay = if self.wait.is_own_doing { 0 } else { self.stand_in_delay() };
        !is_for_others && self.has_waited(pause + delay)
    }

    /// Deals a class to a player who is away.
    pub(super) fn keep_the_draft_going(&mut self) {
        self.note_stage(false);
        if self.has_waited(ABSENT) && self.has_waited(ABSENT + self.stand_in_delay()) {
            self.pick(None);
        }
    }

    fn stand_in_delay(&self) -> Millis {
        let lineup = self.lineup();
        let place = lineup.iter().position(|entrant| entrant.device == Some(self.member.device));
        STAND_IN + STAND_IN_PER_SEAT * place.unwrap_or(lineup.len()) as Millis
    }

    fn has_waited(&self, span: Millis) -> bool {
        self.wait.stage.is_some() && self.now >= self.wait.since + span
    }

    pub(super) fn note_stage(&mut self, is_own_doing: bool) {
        let stage = self.is_called().then(|| {
            let lineup = self.lineup().iter().map(|entrant| entrant.id).collect();
            (lineup, self.draft().and_then(|draft| draft.turn))
        });
        if stage != self.wait.stage {
            self.wait = Wait { stage, since: self.now, is_own_doing };
        } else if self.status() != Status::Live {
            // What it waits for may have happened unheard.
            self.wait.since = self.now;
        }
    }
}
