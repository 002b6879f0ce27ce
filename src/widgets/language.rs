//! The choice of language.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::alerts::Alerts;
use super::picture::{Art, icon};
use crate::browser::{focus, site, words};
use crate::memory::settings;
use crate::text::{self, t};

/// The code of the language in use. The screen is drawn afresh when it changes.
#[derive(Clone, Copy)]
pub struct Language {
    code: RwSignal<String>,
    alerts: Alerts,
}

impl Language {
    pub fn provide() -> Self {
        let code = RwSignal::new(words::FIRST_LANGUAGE.with(String::clone));
        let language = Self { code, alerts: Alerts::get() };
        provide_context(language);
        language
    }

    pub fn code(self) -> String {
        self.code.get()
    }

    /// Changes to a language once its words have come, and then says whether they did.
    pub async fn speak(self, code: &str) -> bool {
        if *self.code.read_untracked() != code {
            let Some(source) = words::load(code).await else {
                if !site::is_outdated() {
                    self.alerts.warn(t!("language-not-loaded"));
                }
                return false;
            };
            text::install(code, source);
            self.alerts.clear();
            self.code.set(code.to_owned());
        }
        true
    }
}

#[component]
pub fn LanguageChoice() -> impl IntoView {
    let language: Language = expect_context();
    let choose = move |event: web_sys::Event| {
        let list: web_sys::HtmlSelectElement = event_target(&event);
        spawn_local(async move {
            let code = list.value();
            // An outdated page takes up the choice when it is reloaded.
            if language.speak(&code).await || site::is_outdated() {
                settings::remember_language(&code);
                words::forget_request();
                focus::reveal(".home .language select");
            }
            list.set_value(&language.code.read_untracked());
        });
    };
    let option = move |code: String| {
        let name = words::name_of(&code);
        let is_in_use = *language.code.read_untracked() == code;
        view! { <option value=code.clone() lang=code selected=is_in_use>{name}</option> }
    };
    view! {
        <label class="language">
            <Art of=icon!("earth-africa-europe") />
            <span>{t!("language")}</span>
            <select data-language="" on:change=choose>
                {words::LANGUAGES.with(Vec::clone).into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
