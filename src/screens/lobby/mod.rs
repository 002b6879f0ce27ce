//! An invitation's screen: who has come, and the seats that are free.

mod forms;
mod screen;
mod seats;

pub use screen::open_invitation;
