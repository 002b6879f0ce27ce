//! The messages of the language in use.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::locale;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLE: RefCell<Bundle> = RefCell::new(first_bundle());
}

#[cfg(not(test))]
fn first_bundle() -> Bundle {
    Bundle::default()
}

/// Unit tests read English, as a player would.
#[cfg(test)]
fn first_bundle() -> Bundle {
    bundle("en", super::checks::source("en"))
}

/// Words everything from now on from this Fluent text.
pub fn install(language: &str, source: String) {
    BUNDLE.set(bundle(language, source));
    locale::choose(language);
}

/// Runs a test with each language's words in turn.
#[cfg(test)]
pub fn in_every_language(test: impl Fn(&str)) {
    for language in super::checks::languages() {
        install(&language, super::checks::source(&language));
        test(&language);
    }
}

fn bundle(language: &str, source: String) -> Bundle {
    let mut bundle = Bundle::new(vec![language.parse().unwrap_or_default()]);
    // The catalogue's tests find whatever does not parse, so the rest of it is used.
    let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource);
    bundle.add_resource_overriding(resource);
    // Isolating marks would end up in copied text and file names.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => {
            Some(locale::number(number.value, number.options.minimum_fraction_digits.is_some()))
        }
        _ => None,
    }));
    let _ = bundle.add_builtins();
    bundle
}

pub(super) fn has(id: &str) -> bool {
    BUNDLE.with_borrow(|bundle| format(bundle, id, &FluentArgs::new()).is_some())
}

pub(super) fn word(id: &str, arguments: &FluentArgs) -> String {
    let worded = BUNDLE.with_borrow(|bundle| format(bundle, id, arguments));
    let (text, is_whole) = worded.unwrap_or_else(|| (id.to_owned(), false));
    if !is_whole {
        complain(id);
    }
    text
}

/// Each attribute of a message, by its name.
pub(super) fn word_attributes(id: &str, arguments: &FluentArgs) -> Vec<(String, String)> {
    BUNDLE.with_borrow(|bundle| {
        let Some(message) = bundle.get_message(id) else { return Vec::new() };
        let worded = message.attributes().map(|attribute| {
            let text = bundle.format_pattern(attribute.value(), Some(arguments), &mut Vec::new());
            (attribute.id().to_owned(), text.into_owned())
        });
        worded.collect()
    })
}

/// A message's words, and whether it had every argument that it needs.
fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<(String, bool)> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    Some((text.into_owned(), errors.is_empty()))
}

/// A player is better served by a rough sentence than by a crash. Every test fails on one.
fn complain(id: &str) {
    let complaint = format!("the message `{id}` is missing, or lacks an argument");
    if cfg!(test) {
        panic!("{complaint}");
    }
    web_sys::console::error_1(&complaint.into());
}
