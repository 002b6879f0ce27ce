//! Every word that a player reads, from the Fluent catalogue in `locales/`.
//!
//! `t!("id", name = value)` words a message at once. `phrase!` takes the same arguments and gives
//! a [`Phrase`], which is worded only if it is shown, and can be an argument of another message.

mod catalogue;
mod causes;
#[cfg(test)]
mod checks;
mod forms;
mod locale;
mod phrase;

#[cfg(test)]
pub use catalogue::in_every_language;
pub use catalogue::install;
pub use causes::{Clause, flaw};
pub use forms::{
    ago, date, either, excerpt, list, name, ordinal, percent, person, tenths, typed_name,
    typed_number,
};
pub use locale::locale_tag;
pub use phrase::Phrase;
pub(crate) use phrase::{phrase, t};
