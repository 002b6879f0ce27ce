//! The handle by which views and the driver use a live table.

use dungeon_engine::Seat;
use dungeon_live::{Linking, Membership, Notice, Outage, Session, Status};
use leptos::ev;
use leptos::prelude::*;

use super::connection::Connection;
use super::switchboard::{self, CHANGED, OPEN};
use super::{direct, memberships};
use crate::browser::{entropy, on_window};
use crate::memory::{saves, storage};
use crate::route::{Kind, Route};
use crate::text;

/// A live table. A view that reads it follows it.
#[derive(Clone, Copy, PartialEq)]
pub struct Live {
    pub kind: Kind,
    pub id: u64,
}

impl Live {
    /// Connects to a table's relays and devices for as long as the calling component lasts.
    pub fn open(kind: Kind, member: Membership) -> Self {
        let live = Self::glance(kind, member);
        live.connection(|connection| {
            connection.session.open();
            connection.session.allow_links(entropy(), direct::is_possible());
        });
        live
    }

    /// The same for a table that is only listed, which is left alone if it has long stood still.
    pub fn glance(kind: Kind, member: Membership) -> Self {
        let live = Self { kind, id: member.invitation().id() };
        if live.connection(|connection| connection.session.adopt(&member)).is_none() {
            switchboard::add(Connection::new(kind, member));
        }
        live.connection(|connection| connection.users += 1);
        on_cleanup(move || {
            live.connection(|connection| connection.users = connection.users.saturating_sub(1));
        });
        live
    }

    /// Opens the table that a saved game is played at, if there is one.
    pub fn of_game(kind: Kind, game_id: u64) -> Option<Self> {
        Some(Self::open(kind, memberships::of_game(kind, game_id)?))
    }

    /// Makes every open table follow what another tab does to its membership, such as leaving.
    pub fn follow_other_tabs() {
        on_window(ev::storage, |event| {
            let key = event.key().and_then(|name| storage::own_key(&name)).unwrap_or_default();
            let Some((kind, id)) = memberships::table_under(&key) else { return };
            let stored = event.new_value().map(|text| Membership::from_text(&text));
            Self { kind, id }.update(|session| match stored {
                Some(stored) => stored.iter().for_each(|stored| session.adopt(stored)),
                None => session.leave(),
            });
        });
    }

    /// `None` once the table has been left.
    pub fn read<T>(self, read: impl FnOnce(&Session) -> T) -> Option<T> {
        CHANGED.with(Track::track);
        self.session(|session| read(session))
    }

    pub fn is(self, test: impl FnOnce(&Session) -> bool) -> bool {
        self.read(test).unwrap_or_default()
    }

    /// Changes the session, and stores and sends the result.
    pub fn update<T>(self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let result = self.session(change);
        switchboard::work();
        result
    }

    /// Whether this device is the shared screen, and so holds no seat.
    pub fn is_screen(self) -> bool {
        self.session(|session| session.is_screen()).unwrap_or_default()
    }

    /// Whether the table was made for a shared screen, even if that has gone.
    pub fn has_screen(self) -> bool {
        self.is(Session::has_screen)
    }

    pub fn status(self) -> Status {
        self.read(Session::status).unwrap_or(Status::Offline)
    }

    pub fn outage(self) -> Option<Outage> {
        self.read(Session::outage).unwrap_or(Some(Outage::NoAnswer))
    }

    /// How many devices are linked directly with this one.
    pub fn direct(self) -> usize {
        self.read(Session::direct).unwrap_or_default()
    }

    pub fn linking(self) -> Linking {
        self.read(Session::linking).unwrap_or(Linking::Unlinked)
    }

    /// Each seat's name.
    pub fn names(self) -> Vec<String> {
        let lineup = self.read(|session| match session.table() {
            Some(table) if !table.is_open() => table.players(),
            _ => session.lineup().into_iter().map(|entrant| entrant.player).collect(),
        });
        lineup.unwrap_or_default().into_iter().map(|player| text::name(&player.name)).collect()
    }

    pub fn name(self, seat: Seat) -> String {
        self.names().into_iter().nth(seat.index()).unwrap_or_default()
    }

    /// The invitation's screen, which leads on to the latest game once there is one.
    pub fn route(self) -> Option<Route> {
        self.read(|session| Route::Live(self.kind, session.membership().invitation().to_text()))
    }

    pub fn notices(self) -> Vec<Notice> {
        CHANGED.with(Track::track);
        self.connection(|connection| connection.notices.clone()).unwrap_or_default()
    }

    pub fn take_notices(self) -> Vec<Notice> {
        CHANGED.with(Track::track);
        self.connection(|connection| std::mem::take(&mut connection.notices)).unwrap_or_default()
    }

    /// Tells the table, and then forgets it. A player's games stay, as ordinary ones. A watcher is
    /// left with no game to play on.
    pub fn leave(self) {
        self.update(|session| {
            session.membership().watched_game().inspect(|&id| storage::remove(&saves::key(id)));
            session.leave();
        });
    }

    /// Undoes leaving, if the table has yet to be told.
    pub(super) fn come_back(self) {
        self.connection(|connection| connection.session.come_back());
        switchboard::work();
    }

    fn session<T>(self, act: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.connection(|it| (!it.session.membership().has_left()).then(|| act(&mut it.session)))?
    }

    fn names_this(self, connection: &Connection) -> bool {
        (connection.kind, connection.id()) == (self.kind, self.id)
    }

    fn connection<T>(self, act: impl FnOnce(&mut Connection) -> T) -> Option<T> {
        OPEN.with_borrow_mut(|open| open.iter_mut().find(|it| self.names_this(it)).map(act))
    }
}
