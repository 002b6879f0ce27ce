//! An invitation's screen: who has come, the seats that are free, and the draft.

mod connection;
mod draft;
mod forms;
mod night;
mod open;
mod screen;
mod seats;
mod stage;
mod television;

pub use night::GameNight;
pub use screen::open_invitation;
