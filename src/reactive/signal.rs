//! State that effects follow, and state that they do not.

use std::marker::PhantomData;

use super::copyable;
use super::slot::{Access, Slot};

/// Writing to one whose screen has closed does nothing.
pub struct RwSignal<T>(Slot, PhantomData<fn() -> T>);
copyable!(RwSignal<T>);

impl<T: 'static> RwSignal<T> {
    pub fn new(value: T) -> Self {
        Self(Slot::new(value), PhantomData)
    }

    pub fn with<R>(self, look: impl FnOnce(&T) -> R) -> R {
        self.0.read(Access::Track, look)
    }

    pub fn with_untracked<R>(self, look: impl FnOnce(&T) -> R) -> R {
        self.0.read(Access::Quiet, look)
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.0.write(Access::Notify, change);
    }

    pub fn set(self, value: T) {
        self.update(|held| *held = value);
    }

    /// Like `set`, but wakes nobody if the value is the same.
    pub fn change_to(self, value: T)
    where
        T: PartialEq,
    {
        if self.with_untracked(|held| *held != value) {
            self.set(value);
        }
    }

    pub fn track(self) {
        self.0.try_open(Access::Track);
    }

    pub fn is_disposed(self) -> bool {
        self.0.try_open(Access::Quiet).is_none()
    }
}

impl<T: Clone + 'static> RwSignal<T> {
    pub fn get(self) -> T {
        self.with(T::clone)
    }

    pub fn get_untracked(self) -> T {
        self.with_untracked(T::clone)
    }
}

impl<T: Default + 'static> Default for RwSignal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

pub struct StoredValue<T>(Slot, PhantomData<fn() -> T>);
copyable!(StoredValue<T>);

impl<T: 'static> StoredValue<T> {
    pub fn new(value: T) -> Self {
        Self(Slot::new(value), PhantomData)
    }

    pub fn with_value<R>(self, look: impl FnOnce(&T) -> R) -> R {
        self.0.read(Access::Quiet, look)
    }

    /// Gives what `change` returns, unless the screen has closed.
    pub fn try_update_value<R>(self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        self.0.write(Access::Quiet, change)
    }

    pub fn update_value(self, change: impl FnOnce(&mut T)) {
        self.try_update_value(change);
    }

    pub fn set_value(self, value: T) {
        self.update_value(|held| *held = value);
    }

    pub fn get_value(self) -> T
    where
        T: Clone,
    {
        self.with_value(T::clone)
    }
}
