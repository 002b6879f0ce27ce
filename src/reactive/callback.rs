//! Closures as `Copy` props.

use super::{Memo, RwSignal, StoredValue, copyable};

pub struct Callback<In, Out = ()>(StoredValue<Box<dyn Fn(In) -> Out>>);
copyable!(Callback<In, Out>);

impl<In: 'static, Out: 'static> Callback<In, Out> {
    pub fn new(call: impl Fn(In) -> Out + 'static) -> Self {
        Self(StoredValue::new(Box::new(call)))
    }

    pub fn run(self, input: In) -> Out {
        self.0.with_value(|call| call(input))
    }
}

impl<Out: 'static, F: Fn() -> Out + 'static> From<F> for Callback<(), Out> {
    fn from(call: F) -> Self {
        Self::new(move |()| call())
    }
}

impl<A: 'static, Out: 'static, F: Fn(A) -> Out + 'static> From<F> for Callback<(A,), Out> {
    fn from(call: F) -> Self {
        Self::new(move |(a,)| call(a))
    }
}

impl<A: 'static, B: 'static, Out: 'static, F: Fn(A, B) -> Out + 'static> From<F>
    for Callback<(A, B), Out>
{
    fn from(call: F) -> Self {
        Self::new(move |(a, b)| call(a, b))
    }
}

/// Any reactive value that can be read.
pub struct Signal<T>(Callback<(), T>);
copyable!(Signal<T>);

impl<T: 'static> Signal<T> {
    pub fn derive(read: impl Fn() -> T + 'static) -> Self {
        Self(read.into())
    }

    pub fn get(self) -> T {
        self.0.run(())
    }

    pub fn get_untracked(self) -> T {
        leptos::prelude::untrack(|| self.get())
    }
}

impl<T: Clone + 'static> From<RwSignal<T>> for Signal<T> {
    fn from(signal: RwSignal<T>) -> Self {
        Self::derive(move || signal.get())
    }
}

impl<T: Clone + PartialEq + 'static> From<Memo<T>> for Signal<T> {
    fn from(memo: Memo<T>) -> Self {
        Self::derive(move || memo.get())
    }
}
