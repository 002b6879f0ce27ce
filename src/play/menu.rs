//! The menu of a game in play: settings, its link, its file and its replay.

use crate::prelude::*;
use dungeon_engine::Speed;

use super::Stage;
use super::stage::State;
use crate::setup::SpeedChoice;
use crate::widgets::{Art, Dialog, ShareLink, Toggle};

/// Some chat apps refuse a message of 2,000 characters, and the sender may add a few words.
const LINK_CHARS: usize = 1_940;
/// A link this short makes a code that a phone reads from across a desk, if the game fits.
const QR_CHARS: usize = 700;

#[component]
pub fn Menu(stage: Stage, open: RwSignal<bool>) -> AnyView {
    let settings = stage.settings;
    // Working out a link replays the game, so it waits for a pause unless someone is looking.
    let link_of = move |max_chars| {
        Memo::new(move |earlier: Option<&String>| {
            let status = stage.status.get();
            stage.speed.track();
            let mut link = earlier.cloned().unwrap_or_default();
            if link.is_empty() || open.get() || status.state != State::Busy {
                stage.request(|game| link = game.link(max_chars));
            }
            link
        })
    };
    let link = link_of(LINK_CHARS);
    let set_speed = move |speed: Speed| stage.request(|game| game.set_speed(speed));
    let replay = move || {
        open.track();
        let mut address = String::new();
        stage.request(|game| address = game.replay_address());
        address
    };
    view! {
        <Dialog title="Menu" open>
            <SpeedChoice speed=stage.speed.into() set=set_speed />
            <Toggle label="Sound" on=settings.sound.signal() set=move |on| settings.sound.set(on) />
            <Toggle
                label="Tips"
                detail="Explain each rule the first time that it matters"
                on=settings.tips.signal()
                set=move |on| settings.set_tips(on)
            />
            <Toggle
                label="Chance of winning"
                detail="Show a meter for each player"
                on=settings.meter.signal()
                set=move |on| settings.meter.set(on)
            />
            <h3>"Play by link"</h3>
            <p>
                "Send this after your turn, and a friend sees what happened and plays on. Or scan it \
                 to carry on with your phone. Links rely on trust: whoever has one can play any \
                 seat, or open it again for a better roll."
            </p>
            <ShareLink link=link.into() for_scanning=link_of(QR_CHARS).into()>
                <input data-link="" readonly value=move || link.get() />
            </ShareLink>
            <h3>"This game"</h3>
            <p class="buttons">
                <button data-export="" on:click=move |_| stage.request(|game| game.export())>
                    <Art of=icon!("save-arrow") />
                    "Save as a file"
                </button>
                <a class="button" href=replay><Art of=icon!("film-strip") />"Replay"</a>
            </p>
        </Dialog>
    }
}
