//! The picture of a Crawl map.
