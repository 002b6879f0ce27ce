//! The open tables, joined to the sockets that they share, to the clock and to the page's comings
//! and goings.

use std::cell::{Cell, RefCell};

use dungeon_live::{Channel, EventKind, Millis, Pool, RelayOrder, RelayReport, Session};
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::connection::Connection;
use super::direct;
use super::script::{self, DirectListener, Listener, Script, Transport};
use crate::browser::clock;

/// How often the pool is asked what is due, in milliseconds.
const TICK: u32 = 200;
/// How long to wait before fetching the script again.
const RELOAD: Millis = 5_000;

enum Sockets {
    Loading,
    /// The script could not be fetched, so every relay fails.
    Missing,
    Ready(Transport),
}

thread_local! {
    /// They outlive screens, so that a turn is still sent after its player has gone Home.
    pub static OPEN: RefCell<Vec<Connection>> = const { RefCell::new(Vec::new()) };
    pub static CHANGED: ArcTrigger = ArcTrigger::new();
    static POOL: RefCell<Pool> = RefCell::default();
    static SOCKETS: RefCell<Sockets> = const { RefCell::new(Sockets::Loading) };
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

fn now() -> Millis {
    clock::millis() as Millis
}

fn with_pool<T>(act: impl FnOnce(&mut Pool, &mut [&mut Session]) -> T) -> T {
    OPEN.with_borrow_mut(|open| {
        let mut sessions: Vec<_> = open.iter_mut().map(|it| &mut it.session).collect();
        POOL.with_borrow_mut(|pool| act(pool, &mut sessions))
    })
}

pub fn add(connection: Connection) {
    OPEN.with_borrow_mut(|open| open.push(connection));
    if !IS_RUNNING.replace(true) {
        spawn_local(run());
    }
}

/// Stores what has changed, and then carries out what is due.
pub fn work() {
    let orders = SOCKETS.with_borrow(|sockets| match sockets {
        Sockets::Loading => Vec::new(),
        Sockets::Missing | Sockets::Ready(_) => {
            with_pool(|pool, sessions| pool.poll(sessions, now(), clock::seconds()))
        }
    });
    OPEN.with_borrow_mut(|open| open.iter_mut().for_each(|it| direct::obey(&mut it.session)));
    let has_changed =
        OPEN.with_borrow_mut(|open| open.iter_mut().fold(false, |any, it| it.keep_up() | any));
    orders.into_iter().for_each(|(relay, order)| obey(relay, order));
    if has_changed {
        CHANGED.with(Notify::notify);
    }
}

/// Runs for as long as any table is open.
async fn run() {
    let tell = |news: fn(&mut Pool)| {
        POOL.with_borrow_mut(news);
        work();
    };
    let tell_sight = move || tell(if document().hidden() { Pool::hide } else { Pool::show });
    let listeners = [
        window_event_listener(ev::online, move |_| tell(Pool::wake)),
        window_event_listener(ev::visibilitychange, move |_| tell_sight()),
        window_event_listener(ev::beforeunload, move |unload| {
            // Nothing runs while the browser asks, and the player may well say yes.
            tell(Pool::hide);
            if with_pool(|_, sessions| sessions.iter().any(|it| it.has_unsent_change())) {
                unload.prevent_default();
                // Chrome before 119 asks only if this is set.
                unload.set_return_value("unsent");
            }
            spawn_local(async move {
                clock::sleep(0).await;
                tell_sight();
            });
        }),
    ];
    tell_sight();
    let mut load_at = 0;
    while OPEN.with_borrow(|open| !open.is_empty()) {
        if now() >= load_at && !SOCKETS.with_borrow(|it| matches!(it, Sockets::Ready(_))) {
            // The transport, and so its listener, lasts as long as the page.
            let connect = |script: Script| {
                direct::start(&script, DirectListener::new(hear_direct));
                script.transport(Listener::new(hear).into_js_value())
            };
            SOCKETS.set(script::load().await.map(connect).map_or(Sockets::Missing, Sockets::Ready));
            load_at = now() + RELOAD;
            tell(Pool::wake);
        }
        if with_pool(|pool, sessions| pool.asks_for_site_list(sessions, now())) {
            spawn_local(async {
                let relays = script::site_relays().await;
                POOL.with_borrow_mut(|pool| pool.learn_site_list(relays));
            });
        }
        clock::sleep(TICK).await;
        OPEN.with_borrow_mut(|open| open.retain_mut(|connection| connection.lasts(now())));
        work();
    }
    listeners.into_iter().for_each(WindowListenerHandle::remove);
    IS_RUNNING.set(false);
}

/// Passes on a report, as `public/live/transport.js` words it.
fn hear(relay: usize, what: String, device: String, former: bool, text: String, own: Option<f64>) {
    let kind = if former { EventKind::Former } else { EventKind::Current };
    let (channel, text) = (Channel { device: device.parse().unwrap_or_default(), kind }, &*text);
    let report = match &*what {
        "opened" => RelayReport::Opened,
        "message" => RelayReport::Message { channel, text, own_stamp: own.map(|it| it as u64) },
        "all-read" => RelayReport::AllRead(kind),
        "ask-refused" => RelayReport::AskRefused(kind, text),
        "accepted" => RelayReport::Accepted(channel),
        "post-refused" => RelayReport::PostRefused(channel, text),
        _ => RelayReport::Closed,
    };
    with_pool(|pool, sessions| pool.hear(sessions, relay, report, now()));
    work();
}

fn hear_direct(device: String, link: u32, what: String, text: String) {
    with_pool(|_, sessions| {
        for session in
            sessions.iter_mut().filter(|it| device.parse() == Ok(it.membership().device()))
        {
            session.hear_direct(link, direct::report(&what, &text), now());
        }
    });
    work();
}

fn obey(relay: usize, order: RelayOrder) {
    SOCKETS.with_borrow(|sockets| {
        let Sockets::Ready(transport) = sockets else {
            return with_pool(|pool, all| pool.hear(all, relay, RelayReport::Closed, now()));
        };
        match order {
            RelayOrder::Connect(address) => transport.connect(relay, &address),
            RelayOrder::Close => transport.close(relay),
            RelayOrder::Ask(channels) => {
                OPEN.with_borrow(|open| {
                    for member in open.iter().map(|connection| connection.session.membership()) {
                        let secret = member.invitation().secret();
                        transport.learn_table(&member.device().to_string(), secret);
                    }
                });
                let devices = |kind| {
                    let of_kind = channels.iter().filter(|channel| channel.kind == kind);
                    of_kind.map(|channel| channel.device.to_string()).collect()
                };
                transport.ask(relay, devices(EventKind::Current), devices(EventKind::Former));
            }
            RelayOrder::Post { channel: Channel { device, kind }, text, stamp } => {
                let is_former = kind == EventKind::Former;
                transport.post(relay, &device.to_string(), is_former, &text, stamp as f64);
            }
        }
    });
}
