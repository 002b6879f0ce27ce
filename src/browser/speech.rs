//! Speaking, with the voices on this device only: any other would send players' names to a server.

use std::cell::{Cell, RefCell};

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::voices::{self, Voice};
use super::{clock, offers};
use crate::text::locale_tag;

/// A browser that has listed no voice after so many milliseconds is taken to have none.
const LISTING_TIME: u32 = 1_000;

thread_local! {
    static IS_AWAKE: Cell<bool> = const { Cell::new(false) };
    /// Whether the browser has had time to list its voices. It is set again when they change.
    static IS_LISTED: ArcRwSignal<bool> = follow_the_list();
    /// The last thing that was to be said before there was a voice to say it.
    static UNSAID: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn synthesis() -> Option<SpeechSynthesis> {
    offers(&window(), "speechSynthesis").then(|| window().speech_synthesis().ok())?
}

fn follow_the_list() -> ArcRwSignal<bool> {
    let note_change = || {
        IS_LISTED.with(|is_listed| is_listed.set(true));
        UNSAID.take().inspect(|text| say(text));
    };
    if let Some(synthesis) = synthesis() {
        let listener = Closure::<dyn Fn()>::new(note_change).into_js_value();
        synthesis.set_onvoiceschanged(Some(listener.unchecked_ref()));
    }
    leptos::task::spawn_local(async move {
        clock::sleep(LISTING_TIME).await;
        note_change();
    });
    ArcRwSignal::new(false)
}

fn chosen_voice() -> Option<SpeechSynthesisVoice> {
    let offered: Vec<SpeechSynthesisVoice> =
        synthesis()?.get_voices().iter().map(JsCast::unchecked_into).collect();
    let described = offered.iter().map(|voice| Voice {
        name: voice.name(),
        tag: voice.lang(),
        is_local: voice.local_service(),
        is_default: voice.default(),
    });
    let wishes = window().navigator().languages();
    let wishes = wishes.iter().filter_map(|wish| wish.as_string());
    let best =
        voices::best(&described.collect::<Vec<_>>(), &locale_tag(), &wishes.collect::<Vec<_>>());
    offered.into_iter().nth(best?)
}

/// Whether it is known that nothing can be said in the language in use. An effect follows this.
pub fn lacks_a_voice() -> bool {
    let is_listed = IS_LISTED.with(|is_listed| is_listed.get());
    chosen_voice().is_none() && is_listed
}

/// Says something in the language in use, after whatever is being said.
pub fn say(text: &str) {
    let is_listed = IS_LISTED.with(|is_listed| is_listed.get_untracked());
    let (Some(synthesis), Some(voice)) = (synthesis(), chosen_voice()) else {
        return UNSAID.set((!is_listed).then(|| text.to_owned()));
    };
    let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else { return };
    // Android goes by the language alone, which it lists as `en_GB`.
    utterance.set_lang(&voice.lang().replace('_', "-"));
    let _ = Reflect::set(&utterance, &"voice".into(), &voice);
    synthesis.speak(&utterance);
}

pub fn is_speaking() -> bool {
    synthesis().is_some_and(|synthesis| synthesis.speaking() || synthesis.pending())
}

/// Stops, and forgets all that was still to be said.
pub fn hush() {
    UNSAID.take();
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}

/// Call it during a press. Safari stays silent on a page that has not yet spoken during one.
pub fn interrupt() {
    hush();
    if !IS_AWAKE.get() && chosen_voice().is_some() {
        IS_AWAKE.set(true);
        say("");
    }
}
