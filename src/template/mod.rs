//! What `view!` compiles to: a Leptos view made of one HTML string and the holes in it.
//!
//! Each kind of hole has one type, so the code that fills it is compiled once for the whole app.
//! Only text that is written in the source is parsed as HTML; a hole's text stays text.

mod child;
mod render;
mod rows;
mod value;

use leptos::ev::EventDescriptor;
use leptos::prelude::{AnyView, IntoAny};
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

pub use child::{Child, group};
pub use rows::rows;
use value::{Binding, Value};

enum Hole {
    Child(AnyView),
    Binding(Binding),
    Listener(Box<dyn FnMut(JsValue)>),
    Hook(Box<dyn FnOnce(Element)>),
}

pub struct Template {
    html: &'static str,
    /// In the order that the HTML marks them. A view must be `Send`, though a page has one thread.
    holes: SendWrapper<Vec<Hole>>,
}

impl Template {
    pub fn new(html: &'static str) -> Self {
        Self { html, holes: SendWrapper::new(Vec::new()) }
    }

    pub fn child(&mut self, child: AnyView) {
        self.fill(Hole::Child(child));
    }

    pub fn attribute(&mut self, value: impl Value) {
        self.fill(Hole::Binding(value.into_binding()));
    }

    pub fn on<E>(&mut self, _: E, mut handle: impl FnMut(E::EventType) + 'static)
    where
        E: EventDescriptor<EventType: JsCast>,
    {
        self.fill(Hole::Listener(Box::new(move |event| handle(event.unchecked_into()))));
    }

    pub fn with_element(&mut self, hook: impl FnOnce(Element) + 'static) {
        self.fill(Hole::Hook(Box::new(hook)));
    }

    pub fn finish(self) -> AnyView {
        self.into_any()
    }

    #[inline(never)]
    fn fill(&mut self, hole: Hole) {
        self.holes.push(hole);
    }
}
