//! The Crawl: a treasure hunt for ten classes of adventurer.

pub mod map;
