//! An explanation of a rule, a space, a card or a player.

use crate::text::Phrase;
use crate::widgets::{Icon, Picture};

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub picture: Picture,
    pub title: Phrase,
    /// Line breaks are kept.
    pub text: Phrase,
    /// Pictures that the text introduces, each with what it stands for.
    pub legend: Vec<(Icon, String)>,
    /// A note with an id is also a tip, shown once. The id is stored, so it never changes.
    pub tip: Option<&'static str>,
    /// It is for one person, and must not be read out to a table.
    pub is_secret: bool,
}

impl Note {
    pub fn new(
        picture: impl Into<Picture>,
        title: impl Into<Phrase>,
        text: impl Into<Phrase>,
    ) -> Self {
        let (picture, title, text) = (picture.into(), title.into(), text.into());
        Self { picture, title, text, legend: Vec::new(), tip: None, is_secret: false }
    }

    pub fn with_tip(self, id: &'static str) -> Self {
        Self { tip: Some(id), ..self }
    }
}
