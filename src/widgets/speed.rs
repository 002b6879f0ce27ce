//! The choices of speed, and of the bots' pace.

use dungeon_engine::Speed;
use leptos::prelude::*;

use super::controls::Choice;
use crate::memory::settings::{self, BotPace, SPEEDS, Settings};
use crate::text::t;

/// The speed that is chosen here is remembered for the next game.
#[component]
pub fn SpeedChoice(
    #[prop(into)] speed: Signal<Speed>,
    #[prop(into)] set: Callback<(Speed,)>,
) -> impl IntoView {
    let choose = move |speed: Speed| {
        settings::remember_speed(speed);
        set.run((speed,));
    };
    let option = |speed| (speed, t!(format!("speed-{}", settings::speed_word(speed))));
    view! { <Choice label=t!("speed") options=SPEEDS.map(option).to_vec() chosen=speed choose /> }
}

#[component]
pub fn BotPaceChoice() -> impl IntoView {
    let settings = Settings::get();
    let options = vec![
        (BotPace::Full, t!("bot-pace.full")),
        (BotPace::Brief, t!("bot-pace.brief")),
        (BotPace::Skipped, t!("bot-pace.skipped")),
    ];
    let choose = move |pace| settings.set_bot_pace(pace);
    view! { <Choice label=t!("bot-pace") options chosen=settings.bot_pace() choose /> }
}
