//! All of a browser's sockets, and the sessions' share of each.

use super::socket::Chore;
use super::{Channel, EventKind, Lane, Objection, RelayOrder, RelayReport, Socket};
use crate::session::PageSight;
use crate::{Device, Millis, Session};

/// The date may drift from the steady clock by this many seconds without anybody having set it.
const DRIFT: u64 = 30;
/// A host may mend the site's list at any time, so a table that has no relay asks for it this often.
const LIST_REFRESH: Millis = 60_000;

/// One socket for each relay that some session uses. Its methods take all the open sessions.
#[derive(Default)]
pub struct Pool {
    /// A socket keeps its place, by which orders and reports name it, even while it is not used.
    sockets: Vec<Socket>,
    sight: PageSight,
    site_list: Vec<String>,
    list_due_at: Millis,
    /// The date at which the steady clock began, as the latest poll had it.
    epoch: Option<u64>,
}

/// The lanes along a socket, each with this browser's number at its table.
fn lanes<'a>(sessions: &'a mut [&mut Session], address: &str) -> Vec<(Device, &'a mut Lane)> {
    let mut found = Vec::new();
    for session in sessions {
        let device = session.membership().device();
        let along = session.lanes.iter_mut().filter(|lane| lane.address == address);
        found.extend(along.map(|lane| (device, lane)));
    }
    found
}

impl Pool {
    /// What to do now, and with which socket. Call it after any change, and a few times a second.
    /// `date` is in seconds since 1970. It dates posts and changes: nothing is ever ordered by it.
    pub fn poll(
        &mut self,
        sessions: &mut [&mut Session],
        now: Millis,
        date: u64,
    ) -> Vec<(usize, RelayOrder)> {
        self.watch_the_clock(sessions, now, date);
        for session in sessions.iter_mut() {
            session.advance(now, date, &self.site_list);
            for lane in &session.lanes {
                if !self.sockets.iter().any(|socket| socket.address == lane.address) {
                    self.sockets.push(Socket::new(lane.address.clone()));
                }
            }
        }
        let mut orders = Vec::new();
        for (index, socket) in self.sockets.iter_mut().enumerate() {
            let lanes = lanes(sessions, &socket.address);
            orders.extend(tend(socket, lanes, now).map(|order| (index, order)));
        }
        // A turn that was just taken has the first claim on a rate limit.
        for is_pressing in [true, false] {
            for session in sessions.iter_mut().filter(|it| it.has_unsent_change() == is_pressing) {
                orders.append(&mut session.post(&mut self.sockets, self.sight));
            }
        }
        if self.sight == PageSight::Vanishing {
            self.sight = PageSight::Hidden;
        }
        orders
    }

    /// Takes in a report from the socket that a [`RelayOrder`] gave this number.
    pub fn hear(
        &mut self,
        sessions: &mut [&mut Session],
        index: usize,
        report: RelayReport<'_>,
        now: Millis,
    ) {
        let Some(socket) = self.sockets.get_mut(index) else { return };
        let mut each = |kind: Option<EventKind>, act: &dyn Fn(&mut Lane)| {
            let lanes = lanes(sessions, &socket.address).into_iter().map(|(_, lane)| lane);
            lanes.filter(|lane| kind.is_none_or(|kind| kind == lane.kind())).for_each(act);
        };
        match report {
            RelayReport::Opened => socket.opened(now),
            RelayReport::Closed => {
                each(None, &Lane::lose);
                socket.fail(now);
            }
            RelayReport::AllRead(kind) => {
                each(Some(kind), &|lane| lane.end_reading(now));
                if kind == EventKind::Current {
                    socket.all_read(now);
                }
            }
            RelayReport::AskRefused(kind, reason) => {
                each(Some(kind), &Lane::deny);
                if kind == EventKind::Current {
                    socket.ask_refused(Objection::of(reason), now);
                }
            }
            RelayReport::Message { channel, text, own_stamp } => {
                for session in sessions {
                    if let Some(lane) = session.lane_of(&socket.address, channel)
                        && session.receive(lane, text, own_stamp, now)
                    {
                        socket.note_news(now);
                    }
                }
            }
            RelayReport::Accepted(channel) => answer(socket, sessions, channel, None, now),
            RelayReport::PostRefused(channel, reason) => {
                answer(socket, sessions, channel, Some(Objection::of(reason)), now);
            }
        }
    }

    /// Tries every relay at once, as when a phone finds a network.
    pub fn wake(&mut self) {
        self.sockets.iter_mut().for_each(Socket::hurry);
    }

    /// The page can be seen again.
    pub fn show(&mut self) {
        self.sight = PageSight::Seen;
        self.wake();
    }

    /// The page is hidden, and the next poll may be its last.
    pub fn hide(&mut self) {
        self.sight = PageSight::Vanishing;
    }

    /// Whether to fetch the site's list of relays now, for [`Pool::learn_site_list`].
    pub fn asks_for_site_list(&mut self, sessions: &[&mut Session], now: Millis) -> bool {
        let is_wanted = |session: &&mut Session| {
            session.seeks_spares() && (self.site_list.is_empty() || session.outage().is_some())
        };
        let is_due = now >= self.list_due_at && sessions.iter().any(is_wanted);
        if is_due {
            self.list_due_at = now + LIST_REFRESH;
        }
        is_due
    }

    pub fn learn_site_list(&mut self, relays: Vec<String>) {
        self.site_list = relays;
    }

    /// Either the clock has been put right or the device has slept, so old refusals mean nothing.
    fn watch_the_clock(&mut self, sessions: &mut [&mut Session], now: Millis, date: u64) {
        let epoch = date.saturating_sub(now / 1000);
        if self.epoch.replace(epoch).is_some_and(|before| before.abs_diff(epoch) > DRIFT) {
            sessions.iter_mut().flat_map(|session| &mut session.lanes).for_each(Lane::forgive);
            self.sockets.iter_mut().for_each(Socket::end_rest);
            self.wake();
        }
    }
}

/// Keeps a socket open and read for as long as it has lanes.
fn tend(
    socket: &mut Socket,
    mut lanes: Vec<(Device, &mut Lane)>,
    now: Millis,
) -> Option<RelayOrder> {
    if lanes.is_empty() {
        let was_closed = socket.is_closed();
        socket.close(0);
        return (!was_closed).then_some(RelayOrder::Close);
    }
    if socket.refuses_asks() {
        lanes.iter_mut().for_each(|(_, lane)| lane.deny());
    }
    let any = |test: &dyn Fn(&Lane) -> bool| lanes.iter().any(|(_, lane)| test(lane));
    if socket.is_closed() && any(&Lane::is_untried) {
        socket.hurry();
    }
    socket.is_busy = any(&Lane::awaits_answer);
    let chore = if any(&|lane| lane.is_overdue(now)) {
        Chore::GiveUp
    } else {
        socket.upkeep(now, any(&|lane| lane.wants_reading(now)))?
    };
    Some(match chore {
        Chore::Connect => RelayOrder::Connect(socket.address.clone()),
        Chore::Ask => {
            lanes.iter_mut().for_each(|(_, lane)| lane.begin_reading(now));
            let channel = |(device, lane): (_, &mut Lane)| Channel { device, kind: lane.kind() };
            RelayOrder::Ask(lanes.into_iter().map(channel).collect())
        }
        Chore::GiveUp => {
            lanes.iter_mut().for_each(|(_, lane)| lane.lose());
            socket.fail(now);
            RelayOrder::Close
        }
    })
}

fn answer(
    socket: &mut Socket,
    sessions: &mut [&mut Session],
    channel: Channel,
    objection: Option<Objection>,
    now: Millis,
) {
    for session in sessions {
        let Some(index) = session.lane_of(&socket.address, channel) else { continue };
        let lane = &mut session.lanes[index];
        match objection {
            _ if !lane.awaits_answer() => {}
            None | Some(Objection::Duplicate) => {
                lane.accepted();
                socket.end_rest();
            }
            Some(objection) => {
                lane.refused(objection, now);
                if objection == Objection::RateLimited {
                    socket.rate_limited(now);
                    session.note_rate_limit(now);
                }
            }
        }
    }
}
