//! Records of both games: seeds, undo, saves, links, and what the readers make of bad input.

mod backups;
mod exchange;
mod fixtures;
#[path = "../support/hostile.rs"]
mod hostile;
mod links;
#[path = "../support/moments.rs"]
mod moments;
#[path = "../support/mutate.rs"]
mod mutate;
mod mutations;
mod prelude;
mod saves;
mod seating;
mod secrets;
mod seeds;
mod series;
#[path = "../support/subject.rs"]
mod subject;
#[path = "../support/tables.rs"]
mod tables;
mod terms;
mod undo;
