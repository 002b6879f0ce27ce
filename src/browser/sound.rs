//! The game's sounds, each a few notes made with Web Audio.

use std::cell::OnceCell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Dice,
    Step,
    Treasure,
    Fall,
    Squelch,
    Door,
    Thud,
    Roar,
    Strike,
    Magic,
    Hurt,
    Victory,
    /// In a live game, it is this player's turn.
    Turn,
}

/// When a note starts and how long it lasts, in milliseconds, then its first and last pitch in hertz.
type Beep = [u16; 4];

impl Sound {
    #[rustfmt::skip]
    fn score(self) -> (OscillatorType, f32, &'static [Beep]) {
        use OscillatorType::{Sawtooth, Sine, Square, Triangle};
        match self {
            Self::Dice => (Square, 0.05, &[[0, 25, 900, 300], [70, 25, 1200, 400], [150, 25, 800, 300], [250, 25, 1100, 350], [370, 35, 700, 200]]),
            Self::Step => (Triangle, 0.16, &[[0, 60, 220, 110]]),
            Self::Treasure => (Triangle, 0.16, &[[0, 140, 988, 988], [80, 140, 1319, 1319], [160, 140, 1568, 1568], [240, 380, 1976, 1976]]),
            Self::Fall => (Sine, 0.2, &[[0, 520, 880, 110], [520, 140, 120, 40]]),
            Self::Squelch => (Sine, 0.25, &[[0, 130, 110, 380], [130, 110, 300, 90], [260, 130, 90, 260]]),
            Self::Door => (Sawtooth, 0.05, &[[0, 220, 90, 160], [200, 300, 130, 260]]),
            Self::Thud => (Triangle, 0.3, &[[0, 140, 140, 50], [150, 140, 120, 45]]),
            Self::Roar => (Sawtooth, 0.08, &[[0, 420, 130, 60], [20, 420, 138, 55]]),
            Self::Strike => (Square, 0.06, &[[0, 90, 1800, 500], [70, 260, 660, 660], [70, 260, 990, 990]]),
            Self::Magic => (Sine, 0.12, &[[0, 260, 500, 1500], [90, 260, 700, 2100], [180, 300, 900, 2600]]),
            Self::Hurt => (Sawtooth, 0.08, &[[0, 180, 311, 294], [190, 380, 233, 147]]),
            Self::Turn => (Sine, 0.22, &[[0, 260, 784, 784], [180, 520, 1175, 1175]]),
            Self::Victory => (Triangle, 0.18, &[[0, 150, 523, 523], [150, 150, 659, 659], [300, 150, 784, 784], [450, 250, 1047, 1047], [720, 120, 784, 784], [850, 700, 1047, 1047], [850, 700, 659, 659]]),
        }
    }

    /// Plays the sound, or stays silent in a browser that cannot.
    pub fn play(self) {
        CONTEXT.with(|context| {
            // The clock of a suspended context stands still, so its sounds would pile up.
            if let Some(Some(context)) = context.get()
                && context.state() == AudioContextState::Running
            {
                let _ = self.schedule(context);
            }
        });
    }

    fn schedule(self, context: &AudioContext) -> Result<(), JsValue> {
        let (wave, volume, notes) = self.score();
        for &[delay, length, first, last] in notes {
            let start = context.current_time() + f64::from(delay) / 1000.0;
            let end = start + f64::from(length) / 1000.0;
            let (oscillator, gain) = (context.create_oscillator()?, context.create_gain()?);
            oscillator.set_type(wave);
            oscillator.frequency().set_value_at_time(first.into(), start)?;
            oscillator.frequency().exponential_ramp_to_value_at_time(last.into(), end)?;
            gain.gain().set_value_at_time(volume, start)?;
            gain.gain().exponential_ramp_to_value_at_time(0.002, end)?;
            oscillator.connect_with_audio_node(&gain)?;
            gain.connect_with_audio_node(&context.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(end)?;
        }
        Ok(())
    }
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static IS_RUNNING: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// Whether the browser lets the page be heard.
pub fn is_allowed() -> Signal<bool> {
    IS_RUNNING.with(Clone::clone).into()
}

fn open_device() -> Option<AudioContext> {
    let context = AudioContext::new().ok()?;
    let watched = context.clone();
    let note = move || IS_RUNNING.with(|it| it.set(watched.state() == AudioContextState::Running));
    note();
    context.set_onstatechange(Some(Closure::<dyn Fn()>::new(note).into_js_value().unchecked_ref()));
    Some(context)
}

/// Browsers allow sound only after a press, so call this from one.
pub fn wake() {
    match CONTEXT.with(|context| context.get().cloned()) {
        Some(Some(context)) if context.state() != AudioContextState::Running => {
            context.resume().into_iter().for_each(super::detach);
        }
        Some(_) => {}
        // Opening the device is slow, so the press is answered first.
        None => leptos::task::spawn_local(async {
            super::clock::painted().await;
            CONTEXT.with(|context| _ = context.get_or_init(open_device));
        }),
    }
}
