//! How Leptos builds, mounts and replaces a [`Template`].

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlTemplateElement, Node};

use super::{Hole, Template};

/// A built template. Dropping it stops its effects and listeners.
pub struct Built {
    root: Element,
    children: Vec<AnyViewState>,
    effects: Vec<RenderEffect<Option<String>>>,
    listeners: Vec<RemoveEventHandler<Element>>,
}

impl Template {
    fn try_build(self) -> Result<Built, JsValue> {
        let parser: HtmlTemplateElement = document().create_element("template")?.unchecked_into();
        parser.set_inner_html(self.html);
        let marked = parser.content().query_selector_all("[_]")?;
        let mut root: Element =
            parser.content().first_child().ok_or(JsValue::NULL)?.unchecked_into();
        if root.has_attribute("^") {
            root = root.first_element_child().ok_or(JsValue::NULL)?;
        }
        let mut built =
            Built { root, children: Vec::new(), effects: Vec::new(), listeners: Vec::new() };
        let mut holes = self.holes.take().into_iter();
        for node in (0..marked.length()).filter_map(|index| marked.item(index)) {
            let element: Element = node.unchecked_into();
            let names = element.get_attribute("_").unwrap_or_default();
            element.remove_attribute("_")?;
            for (name, hole) in names.split(' ').zip(&mut holes) {
                built.fill(&element, name, hole);
            }
        }
        Ok(built)
    }
}

impl Built {
    fn fill(&mut self, element: &Element, name: &str, hole: Hole) {
        match hole {
            Hole::Child(view) => {
                let mut child = view.build();
                element.insert_before_this(&mut child);
                element.remove();
                self.children.push(child);
            }
            Hole::Binding(binding) => {
                self.effects.extend(binding.attach(element.clone(), name.to_owned()))
            }
            Hole::Listener(handle) => {
                let event = name.trim_start_matches("on:");
                self.listeners.push(Rndr::add_event_listener(element, event, handle));
            }
            Hole::Hook(hook) => hook(element.clone()),
        }
    }
}

impl Render for Template {
    type State = Built;

    fn build(self) -> Built {
        self.try_build().unwrap_or_else(|_| panic!("the browser refused a template"))
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.root.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.root.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.root.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        vec![self.root.clone()]
    }
}

// Leptos asks every view for the two traits below. They serve attribute spreading, which `view!`
// refuses, and rendering on a server, which this app does not have.

impl AddAnyAttr for Template {
    type Output<Added: Attribute> = Self;

    fn add_any_attr<Added: Attribute>(self, _: Added) -> Self {
        unreachable!()
    }
}

impl RenderHtml for Template {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
        unreachable!()
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        unreachable!()
    }

    fn into_owned(self) -> Self {
        self
    }
}
