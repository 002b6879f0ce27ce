//! Numbers, lists and times as the player's locale writes them, from the browser's `Intl`.

#[cfg(not(test))]
pub use intl::{ago, choose, composed, list, locale_tag, number};
#[cfg(test)]
pub use without_a_browser::{ago, choose, composed, list, locale_tag, number};

#[derive(Clone, Copy)]
pub enum Joint {
    And,
    Or,
}

#[cfg(not(test))]
mod intl {
    use std::cell::{OnceCell, RefCell};

    use js_sys::Intl::{
        ListFormat, ListFormatOptions, ListFormatType, NumberFormat, NumberFormatOptions,
        RelativeTimeFormat,
    };
    use js_sys::{Array, Function, JsString, Object};
    use wasm_bindgen::JsValue;

    use super::Joint;

    /// A format is slow to make, so each is made when it is first needed, and kept.
    #[derive(Default)]
    struct Formats {
        locale: String,
        /// The same with the player's own region, since Mexico and Spain write numbers differently.
        regional: String,
        by_decimals: [OnceCell<Function>; 2],
        by_joint: [OnceCell<ListFormat>; 2],
        relative: OnceCell<RelativeTimeFormat>,
    }

    thread_local! {
        static FORMATS: RefCell<Formats> = RefCell::default();
    }

    pub fn choose(language: &str) {
        // The English is British, with no comma before "and".
        let locale = if language == "en" { "en-GB" } else { language };
        let wishes = leptos::prelude::window().navigator().languages();
        let mut wishes = wishes.iter().filter_map(|wish| wish.as_string());
        let regional = wishes.find_map(|wish| {
            let region = wish.strip_prefix(language)?.strip_prefix('-')?;
            // `Intl` throws at a tag that it cannot read, and some systems give one.
            (region.len() == 2 && region.bytes().all(|it| it.is_ascii_alphabetic()))
                .then_some(wish.clone())
        });
        let regional = regional.unwrap_or_else(|| locale.to_owned());
        FORMATS.set(Formats { locale: locale.to_owned(), regional, ..Formats::default() });
    }

    /// The language in use with the player's region, as `Intl` takes it.
    pub fn locale_tag() -> String {
        FORMATS.with_borrow(|formats| formats.regional.clone())
    }

    /// Each letter and its accents as one character, where Unicode has one.
    pub fn composed(text: &str) -> String {
        if text.is_ascii() { text.into() } else { JsString::from(text).normalize("NFC").into() }
    }

    pub fn number(number: f64, has_tenths: bool) -> String {
        if !has_tenths && number.abs() < 1000.0 {
            return (number as i32).to_string();
        }
        FORMATS.with_borrow(|formats| {
            let format = formats.by_decimals[usize::from(has_tenths)].get_or_init(|| {
                let options = NumberFormatOptions::new();
                options.set_minimum_fraction_digits(has_tenths.into());
                options.set_maximum_fraction_digits(has_tenths.into());
                NumberFormat::new(&Array::of1(&locale_tag().into()), &options).format()
            });
            let text = format.call1(&JsValue::NULL, &number.into());
            text.ok().and_then(|text| text.as_string()).unwrap_or_default()
        })
    }

    pub fn ago(count: u64, unit: &str) -> String {
        FORMATS.with_borrow(|formats| {
            let format = formats.relative.get_or_init(|| {
                RelativeTimeFormat::new(&Array::of1(&locale_tag().into()), &Object::new())
            });
            format.format(-(count as f64), unit).into()
        })
    }

    pub fn list(items: &[String], joint: Joint) -> String {
        FORMATS.with_borrow(|formats| {
            let format = formats.by_joint[joint as usize].get_or_init(|| {
                let options = ListFormatOptions::new();
                options.set_type(match joint {
                    Joint::And => ListFormatType::Conjunction,
                    Joint::Or => ListFormatType::Disjunction,
                });
                ListFormat::new(&Array::of1(&formats.locale.as_str().into()), &options)
            });
            format.format(&items.iter().map(JsValue::from).collect()).into()
        })
    }
}

/// What `Intl` gives for British English, for the unit tests.
#[cfg(test)]
mod without_a_browser {
    use super::Joint;

    pub fn choose(_: &str) {}

    pub fn composed(text: &str) -> String {
        text.replace("e\u{308}", "ë")
    }

    pub fn locale_tag() -> String {
        "en-GB".to_owned()
    }

    pub fn number(number: f64, has_tenths: bool) -> String {
        let decimals = usize::from(has_tenths);
        let mut text = format!("{number:.decimals$}");
        let (sign, mut end) = (usize::from(number < 0.0), text.find('.').unwrap_or(text.len()));
        while end > sign + 3 {
            end -= 3;
            text.insert(end, ',');
        }
        text
    }

    /// Only what `Intl` would be asked.
    pub fn ago(count: u64, unit: &str) -> String {
        format!("-{count} {unit}")
    }

    pub fn list(items: &[String], joint: Joint) -> String {
        let (last, most) = items.split_last().unwrap();
        format!("{} {} {last}", most.join(", "), ["and", "or"][joint as usize])
    }
}
