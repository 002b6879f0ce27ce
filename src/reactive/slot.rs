//! A value of any type in Leptos's arena. It goes when the component that made it goes.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

/// What a read or a write does besides.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Quiet,
    /// Subscribes the running effect.
    Track,
    /// Wakes the subscribers, which run once the write is done.
    Notify,
}

#[derive(Clone, Copy)]
pub struct Slot(StoredValue<(ArcTrigger, Rc<dyn Any>), LocalStorage>);

impl Slot {
    pub fn new<T: 'static>(value: T) -> Self {
        Self::holding(Rc::new(RefCell::new(value)))
    }

    #[inline(never)]
    fn holding(cell: Rc<dyn Any>) -> Self {
        Self(StoredValue::new_local((ArcTrigger::new(), cell)))
    }

    /// The value's cell, unless its component has gone.
    #[inline(never)]
    pub fn try_open(self, access: Access) -> Option<Rc<dyn Any>> {
        let (trigger, cell) = self.0.try_get_value()?;
        match access {
            Access::Quiet => {}
            Access::Track => trigger.track(),
            Access::Notify => trigger.notify(),
        }
        Some(cell)
    }

    #[inline(never)]
    fn open(self, access: Access) -> Rc<dyn Any> {
        self.try_open(access).unwrap_or_else(|| panic!("a value was read after its screen closed"))
    }

    pub fn read<T: 'static, R>(self, access: Access, look: impl FnOnce(&T) -> R) -> R {
        look(&typed(&*self.open(access)).borrow())
    }

    pub fn write<T: 'static, R>(
        self,
        access: Access,
        change: impl FnOnce(&mut T) -> R,
    ) -> Option<R> {
        let cell = self.try_open(access)?;
        Some(change(&mut typed(&*cell).borrow_mut()))
    }
}

#[inline(never)]
fn typed<T: 'static>(cell: &dyn Any) -> &RefCell<T> {
    cell.downcast_ref().unwrap_or_else(|| unreachable!("a handle has the type of its slot"))
}
