//! The engine's errors in English, from the app's catalogue.

use std::error::Error;

use dungeon_engine::{Cause, Detail, Explain, Explanation, Refusal};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

const CAUSES: &str = include_str!("../../../locales/en/causes.ftl");

pub fn explained(error: &dyn Explain) -> String {
    let Explanation { id, details } = error.explain();
    let mut arguments = FluentArgs::new();
    for (name, detail) in details {
        match detail {
            Detail::Number(number) => arguments.set(name, number),
            Detail::Text(text) => arguments.set(name, text),
            Detail::Cause(cause) => arguments.set(name, explained(&cause)),
        }
    }
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(CAUSES.into()).expect("a test parses the catalogue"),
    );
    match bundle.get_message(&id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
        None => id,
    }
}

/// Any failure of a command: one that `?` brought from the engine, or one that is already in words.
pub fn failure(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref::<Cause>(), error.downcast_ref::<Refusal>()) {
        (Some(cause), _) => explained(cause),
        (_, Some(refusal)) => explained(refusal),
        (None, None) => error.to_string(),
    }
}
