//! The rules of the Crawl.

mod whole_games;
