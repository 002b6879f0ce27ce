//! Small parts that many screens share.

mod alert;
mod alerts;
mod character;
mod controls;
mod dialog;
mod language;
mod page;
mod picture;
mod print_controls;
mod read_aloud;
mod remove_button;
mod screen_tools;
mod share;
mod site_alerts;
mod speed;
mod storage_alert;

pub use alert::Alert;
pub use alerts::{AlertList, Alerts};
pub use character::{Character, CharacterPicker};
pub use controls::{Choice, IconButton, Toggle};
pub use dialog::{Dialog, OpenDialogs};
pub use language::{Language, LanguageChoice};
pub use page::{HomeLink, LinkButton, Sheet, game_title, name_screen};
pub(crate) use picture::icon;
pub use picture::{Art, Icon, IconShape, Picture, TokenShape, face_name};
pub use print_controls::PrintControls;
pub use read_aloud::ReadAloudToggle;
pub use remove_button::{RemovalGuard, RemoveButton, VanishingButton};
pub use screen_tools::ScreenTools;
pub use share::{ScanCode, SendButtons, ShareLink, link_limit};
pub use speed::{BotPaceChoice, SpeedChoice};
