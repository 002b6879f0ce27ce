//! One seat at a live table, and where it is played.

use dungeon_engine::Seat;
use leptos::prelude::*;

use super::requests::code_of;
use crate::live::handle::Live;
use crate::text::{self, t};
use crate::widgets::{Art, Icon, Picture};

/// The children are the buttons that change it.
#[component]
pub fn LiveSeat(
    live: Live,
    seat: Seat,
    /// Its class's emblem and name.
    #[prop(into)]
    class: Signal<Option<(Icon, String)>>,
    children: Children,
) -> impl IntoView {
    let player = Memo::new(move |_| {
        live.read(|session| session.table()?.players().into_iter().nth(seat.index())).flatten()
    });
    let place = Memo::new(move |_| {
        live.read(|session| {
            let chair = session.table()?.chairs().get(seat.index())?;
            Some(match (chair.bot(), chair.holder()) {
                _ if session.has_asked_for(seat) => {
                    t!("live-seat-asked", code = code_of(session.membership().device()))
                }
                (Some(_), Some(_)) => t!("live-seat-stand-in"),
                (Some(_), None) => t!("live-seat-bot"),
                (None, None) if chair.is_free() => t!("live-seat-free"),
                (None, None) => t!("live-seat-left"),
                (None, Some(_)) if session.owns(seat) => t!("live-seat-here"),
                (None, Some(_)) => t!("live-seat-elsewhere"),
            })
        })
    });
    let token = move || {
        let token = Picture::Token(player.get()?.token, class.get().map(|(emblem, _)| emblem));
        Some(view! { <Art of=token /> })
    };
    view! {
        <li class="live-seat">
            {token}
            <span class="who" id=format!("live-seat-{}", seat.0)>
                <bdi>{move || player.get().map(|player| text::name(&player.name))}</bdi>
                " "
                <i>{move || class.get().map(|(_, name)| name)}</i>
                " "
                <small role="status">{move || place.get()}</small>
            </span>
            <span class="buttons" role="group" aria-labelledby=format!("live-seat-{}", seat.0)>
                {children()}
            </span>
        </li>
    }
    .into_any()
}
