//! Asks before a change of seat that would stop a daily from counting.

use dungeon_engine::daily::SEAT;
use dungeon_engine::{Player, Seat};
use leptos::prelude::*;

use crate::browser::focus;
use crate::memory::dailies::Dailies;
use crate::play::command::Command;
use crate::play::table::Table;
use crate::text::t;

#[derive(Clone, Copy)]
pub struct DailyGuard {
    table: Table,
    /// The change that waits for an answer, and what it would cost.
    waiting: RwSignal<Option<(Seat, Player, String)>>,
}

impl DailyGuard {
    pub fn new(table: Table) -> Self {
        Self { table, waiting: RwSignal::new(None) }
    }

    pub fn reseat(self, seat: Seat, player: Player) {
        match untrack(|| self.cost(seat, &player)) {
            Some(cost) => {
                self.waiting.set(Some((seat, player, cost)));
                focus::reveal(".daily-guard");
            }
            None => self.make(seat, player),
        }
    }

    fn make(self, seat: Seat, player: Player) {
        self.waiting.set(None);
        self.table.command(Command::Reseat(seat, player));
    }

    fn cost(self, seat: Seat, player: &Player) -> Option<String> {
        let table = self.table;
        let daily = table.daily?;
        let dailies = Dailies::stored();
        let is_as_set = table.seats().into_iter().all(|it| daily.is_as_set(it, &table.player(it)));
        if !is_as_set || dailies.is_repeat(table.first_id) {
            return None;
        }
        if !daily.is_as_set(seat, player) {
            return Some(t!("daily-guard-table"));
        }
        let theirs = dailies.of_person(table.kind, &player.name);
        let has_tried = theirs.on(daily.day).is_some_and(|it| it.game != table.first_id);
        (seat == SEAT && has_tried).then(|| t!("daily-guard-name", name = &player.name))
    }
}

#[component]
pub fn DailyQuestion(guard: DailyGuard) -> impl IntoView {
    move || {
        let (seat, player, cost) = guard.waiting.get()?;
        let answer = move |change: Option<Player>| {
            guard.waiting.set(None);
            change.into_iter().for_each(|player| guard.make(seat, player));
            focus::rescue(".table-seats [aria-pressed=true]");
        };
        Some(view! {
            <div class="daily-guard" role="alert" tabindex="-1">
                <p class="warning">{cost}</p>
                <p class="buttons">
                    <button class="primary" on:click=move |_| answer(None)>{t!("daily-guard-keep")}</button>
                    <button on:click=move |_| answer(Some(player.clone()))>{t!("daily-guard-change")}</button>
                </p>
            </div>
        })
    }
}
