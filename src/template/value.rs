//! What an attribute may be given, and how it reaches the element.

use js_sys::Reflect;
use leptos::prelude::RenderEffect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

/// An attribute's text, or `None` for no attribute.
type Text = Option<String>;

pub enum Binding {
    Fixed(Text),
    Reactive(Box<dyn Fn() -> Text>),
}

pub trait Value {
    fn into_binding(self) -> Binding;
}

pub trait Plain {
    fn into_text(self) -> Text;
}

macro_rules! plain {
    ($($kind:ty: |$value:ident| $text:expr;)*) => {$(
        impl Plain for $kind {
            fn into_text(self) -> Text {
                let $value = self;
                $text
            }
        }

        impl Value for $kind {
            fn into_binding(self) -> Binding {
                Binding::Fixed(self.into_text())
            }
        }
    )*};
}

plain! {
    String: |text| Some(text);
    &str: |text| Some(text.to_owned());
    bool: |is_set| is_set.then(String::new);
    Option<String>: |text| text;
    Option<&str>: |text| text.map(str::to_owned);
}

impl<T: Plain, F: Fn() -> T + 'static> Value for F {
    fn into_binding(self) -> Binding {
        Binding::Reactive(Box::new(move || self().into_text()))
    }
}

impl Binding {
    /// Sets the attribute. A reactive one stays up to date for as long as its effect is kept.
    pub(super) fn attach(self, element: Element, name: String) -> Option<RenderEffect<Text>> {
        match self {
            Self::Fixed(text) => {
                set(&element, &name, text.as_deref());
                None
            }
            Self::Reactive(read) => Some(RenderEffect::new(move |earlier: Option<Text>| {
                let text = read();
                // The player may have changed a property since it was last set.
                if earlier.as_ref() != Some(&text) || name.starts_with("prop:") {
                    set(&element, &name, text.as_deref());
                }
                text
            })),
        }
    }
}

fn set(element: &Element, name: &str, text: Option<&str>) {
    let words = text.unwrap_or_default();
    let set_property =
        |name: &str, value: JsValue| Reflect::set(element, &name.into(), &value).map(drop);
    let _ = match name.split_once(':') {
        Some(("class", class)) => {
            element.class_list().toggle_with_force(class, text.is_some()).map(drop)
        }
        Some(("style", property)) => {
            element.unchecked_ref::<HtmlElement>().style().set_property(property, words)
        }
        Some(("prop", "checked")) => set_property("checked", text.is_some().into()),
        Some(("prop", property)) => set_property(property, words.into()),
        _ if name == "inner_html" => set_property("innerHTML", words.into()),
        _ if text.is_some() => element.set_attribute(name, words),
        _ => element.remove_attribute(name),
    };
}
