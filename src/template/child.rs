//! What may stand between tags.

use leptos::prelude::{AnyView, IntoAny};

pub trait Child {
    fn into_child(self) -> AnyView;
}

pub fn group(views: Vec<AnyView>) -> AnyView {
    views.into_any()
}

impl Child for AnyView {
    fn into_child(self) -> AnyView {
        self
    }
}

impl Child for () {
    fn into_child(self) -> AnyView {
        group(Vec::new())
    }
}

impl Child for String {
    fn into_child(self) -> AnyView {
        self.into_any()
    }
}

impl Child for &str {
    fn into_child(self) -> AnyView {
        self.to_owned().into_child()
    }
}

impl<T: Child> Child for Option<T> {
    fn into_child(self) -> AnyView {
        self.map_or_else(|| ().into_child(), T::into_child)
    }
}

impl Child for Vec<AnyView> {
    fn into_child(self) -> AnyView {
        group(self)
    }
}

impl<T: Child, F: FnMut() -> T + Send + 'static> Child for F {
    fn into_child(mut self) -> AnyView {
        reactive(Box::new(move || self().into_child()))
    }
}

#[inline(never)]
fn reactive(draw: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}
