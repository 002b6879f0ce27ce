//! What a seat has seen in private.

use dungeon_engine::crawl::map::Space;
use dungeon_engine::crawl::{Crawl, Position};
use dungeon_engine::{Seat, sort_by_key};

/// The spaces whose face-down cards a seat has looked at, with the one in question first.
pub fn looks(game: &Crawl, position: &Position, seat: Seat) -> Vec<Space> {
    let is_seen = |&space: &Space| {
        let sight = position.sight(space, Some(seat));
        sight.private_card.is_some() || sight.private_prize.is_some()
    };
    let map = game.map();
    let mut looks: Vec<_> = map.chambers().chain(map.rooms()).filter(is_seen).collect();
    sort_by_key(&mut looks, |&space| position.focus() != Some(space));
    looks
}
