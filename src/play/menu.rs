//! The menu of a game in play: settings, its link, its file and its replay.

use crate::prelude::*;
use dungeon_engine::Speed;

use super::stage::State;
use super::{Note, Stage};
use crate::browser::focus;
use crate::setup::SpeedChoice;
use crate::widgets::{Art, Dialog, IconButton, ShareLink, Toggle};

/// Some chat apps refuse a message of 2,000 characters, and the sender may add a few words.
const LINK_CHARS: usize = 1_940;
/// A link this short makes a code that a phone reads from across a desk, if the game fits.
const QR_CHARS: usize = 700;

/// At a table of several people, a way straight to the link, and a tip as play first passes on.
pub fn send_button(stage: Stage, menu: RwSignal<bool>) -> Option<AnyView> {
    let people =
        stage.party.with_value(|party| stage.seats().filter(|&seat| party.is_person(seat)).count());
    if people < 2 {
        return None;
    }
    let mut last_asked = None;
    effect(move || {
        let status = stage.status.get();
        if status.state == State::Waiting
            && last_asked.replace(status.turn).is_some_and(|last| last != status.turn)
        {
            let text = "Pass the device on. Or, if the next player is somewhere else, press the \
                        button with this picture and send them the game as a link.";
            stage.tip(&Note::new(icon!("share"), "Next player", text));
        }
    });
    let send = move || {
        menu.set(true);
        focus::reveal(".by-link");
    };
    Some(view! { <IconButton icon=icon!("share") label="Send the game as a link" press=send /> })
}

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
            <h3 class="by-link" tabindex="-1">"Play by link"</h3>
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
