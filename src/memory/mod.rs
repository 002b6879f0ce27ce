//! What the app remembers between visits.

pub mod fame;
pub mod saves;
mod settings;
pub mod storage;

pub use settings::Settings;
