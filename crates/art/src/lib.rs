//! Draws the parts of both boards that never move, as SVG markup.
//!
//! The markup holds no player's text and no `style` attribute, so the app may
//! insert it as it is, under a strict content security policy.

pub mod crawl;
pub mod dice;
mod markup;
pub mod race;
pub mod token;

/// How much ink to use on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Colour,
    /// Lines only, to save ink or to colour in.
    Outline,
}
