//! A field for a gold target.

use dungeon_engine::crawl::{Flaw, TARGETS};
use leptos::prelude::*;

use crate::browser::focus;
use crate::text::{flaw, t, typed_number};

const WRONG_FIELD: &str = "input.gold[aria-invalid=true]";

/// Whether every target on the screen can be read. If one cannot, the player is taken to it.
pub fn targets_are_sound() -> bool {
    let Ok(Some(field)) = document().query_selector(WRONG_FIELD) else { return true };
    if let Ok(Some(fold)) = field.closest("details") {
        let _ = fold.set_attribute("open", "");
    }
    focus::reveal(WRONG_FIELD);
    false
}

/// What is in the field.
#[derive(Default)]
struct TypedTarget {
    text: String,
    /// The target before this typing began.
    settled: Option<u32>,
}

impl TypedTarget {
    /// Wrong text changes nothing, though its first digits were a target on the way.
    fn target(&self) -> Option<u32> {
        read(&self.text).unwrap_or(self.settled)
    }

    fn settle(&mut self) {
        self.settled = self.target();
    }

    /// Shows a target that was set by something other than this field.
    fn follow(&mut self, target: Option<u32>) {
        if target != self.target() {
            self.text = target.map(|gold| gold.to_string()).unwrap_or_default();
            self.settle();
        }
    }
}

/// Left blank, it means the `usual` target.
#[component]
pub fn TargetField(
    label: String,
    target: Signal<Option<u32>>,
    usual: Signal<u32>,
    #[prop(into)] set: Callback<(Option<u32>,)>,
) -> impl IntoView {
    let typed = RwSignal::new(TypedTarget::default());
    let target = Memo::new(move |_| target.get());
    Effect::new(move || typed.write().follow(target.get()));
    let problem = Memo::new(move |_| read(&typed.read().text).err());
    let on_input = move |event| {
        typed.write().text = event_target_value(&event);
        set.run((typed.with_untracked(TypedTarget::target),));
    };
    view! {
        <input
            type="text"
            class="gold"
            inputmode="numeric"
            autocomplete="off"
            maxlength="12"
            aria-label=label
            aria-invalid=move || problem.read().is_some().to_string()
            placeholder=move || t!("number", number = usual.get())
            prop:value=move || typed.read().text.clone()
            on:input=on_input
            on:change=move |_| typed.write().settle()
        />
        {move || problem.get().map(|it| view! { <p class="warning" role="alert">{flaw(&it)}</p> })}
    }
}

fn read(text: &str) -> Result<Option<u32>, Flaw> {
    match typed_number(text) {
        _ if text.trim().is_empty() => Ok(None),
        Some(gold) if TARGETS.contains(&gold) => Ok(Some(gold)),
        _ => Err(Flaw::Target),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_text_means_the_target_that_was_there_before_it_was_typed() {
        let mut typed = TypedTarget::default();
        typed.follow(Some(9_000));
        let mut enter = |text: &str| {
            typed.text = text.to_owned();
            typed.follow(typed.target());
            (typed.text == text).then(|| typed.target())
        };
        let targets = ["", "1", "19", "19.", "19.5"].map(&mut enter);
        assert_eq!(targets, [None, Some(1), Some(19), Some(9_000), Some(9_000)].map(Some));
    }

    #[test]
    fn a_target_is_a_whole_number_in_range_or_nothing() {
        assert_eq!(read(" "), Ok(None));
        for text in ["12500", "12,500", "12.500", " 12\u{202f}500 "] {
            assert_eq!(read(text), Ok(Some(12_500)), "{text}");
        }
        for text in ["0", "-5", "1.5", "lots", "1000001", "99999999999"] {
            assert_eq!(read(text), Err(Flaw::Target), "{text}");
        }
    }
}
