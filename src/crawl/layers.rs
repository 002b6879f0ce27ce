//! The markup of what lies on the map: its spaces, its cards, and the marks of a choice.

use std::fmt::Write;

use dungeon_art::crawl as art;
use dungeon_engine::Seat;
use dungeon_engine::crawl::map::{Map, Space};
use dungeon_engine::crawl::{Card, Crawl, Magic, Player, Position, Step, Weapon};

use super::{pictures, words};
use crate::widgets::Icon;

/// A pawn is drawn this many times smaller than its picture. `crawl-map.css` scales its layer.
const PAWN_SCALE: i32 = 2;

pub fn view_box(map: &Map) -> String {
    let (width, height) = art::extent(map);
    format!("0 0 {width} {height}")
}

/// A tappable shape for each space, in order.
pub fn spaces(map: &Map) -> String {
    let mut markup = String::new();
    for space in map.spaces() {
        let _ = write!(
            markup,
            "<path data-space={} data-kind={} data-level={} d='{}'/>",
            space.0,
            words::kind_word(map.kind(space)),
            map.level(space),
            art::outline(map, space)
        );
    }
    markup
}

/// Cards, loose prizes, and the secret doors and private looks of the seat that is watching.
pub fn cards(game: &Crawl, position: &Position, viewer: Seat) -> String {
    let map = game.map();
    // Face-down cards share a path for each place in a pile, which keeps the layer quick to draw.
    let [mut xs, mut ys, mut levels, mut faces] = <[String; 4]>::default();
    let mut backs = <[String; 3]>::default();
    for space in map.chambers().chain(map.rooms()) {
        let ((x, y), sight) = (art::centre(map, space), position.sight(space, Some(viewer)));
        let cards = usize::from(sight.cards);
        for (back, lift) in backs[3 - cards..].iter_mut().rev().zip(0..) {
            let _ = write!(back, "M{} {}h32v44h-32z", x - 16 - 7 * lift, y - 22 - 3 * lift);
        }
        if let Some(monster) = sight.monster {
            stamp(&mut faces, (x, y), "monster", pictures::card(Card::Monster(monster)));
        } else if cards > 0 {
            let _ = (write!(xs, "{x} "), write!(ys, "{} ", y + 8));
            levels.push(char::from(b'0' + map.level(space)));
        } else if sight.face_down_prize {
            stamp(&mut faces, (x, y), "prize", pictures::GOLD);
        }
        if sight.private_card.is_some() || sight.private_prize.is_some() {
            stamp(&mut faces, (x + 18, y - 20), "seen", pictures::CRYSTAL_BALL);
        }
    }
    let mut heaps = vec![0; map.space_count()];
    for (space, prize) in position.lying() {
        let ((x, y), heap) = (art::centre(map, space), &mut heaps[space.index()]);
        let aside = if position.has_monster(space) { 22 } else { 0 };
        stamp(
            &mut faces,
            (x - aside, y + aside - 7 * (*heap % 6)),
            "prize",
            pictures::prize(prize),
        );
        *heap += 1;
    }
    let player = position.player(viewer);
    for door in 0..map.secret_doors().len() {
        if player.knows_door(door) || player.has(Magic::SecretDoorCard) {
            stamp(&mut faces, art::secret_door_centre(map, door), "known", icon!("wooden-door"));
        }
    }
    let [third, second, top] = backs;
    format!(
        "<g class=backs><path d='{third}'/><path d='{second}'/><path d='{top}'/></g>\
         <text x='{xs}' y='{ys}'>{levels}</text>{faces}"
    )
}

/// Shade on all that is out of reach, the secret doors that may be tried, the far targets of
/// spells, and where to cast from.
pub fn marks(game: &Crawl, position: &Position, choices: &[Step]) -> String {
    let (map, mut markup) = (game.map(), String::new());
    let here = position.player(position.acting_seat()).at();
    let (mut lit, mut dots) = (String::new(), String::new());
    for &step in choices {
        match step {
            Step::Gaze(space) => ring(&mut markup, map, space, "aim gaze"),
            Step::Teleport(space) => ring(&mut markup, map, space, "aim teleport"),
            Step::Slide(space) => ring(&mut markup, map, space, "aim slide"),
            Step::Door(to) => {
                let door = game.ways(here).find(|way| way.0 == to).and_then(|way| way.1);
                let (x, y) = art::secret_door_centre(map, door.unwrap_or(0));
                let _ = write!(markup, "<circle data-step={step} cx={x} cy={y} r='21'/>");
            }
            Step::Go(space) => {
                lit += &art::outline(map, space);
                let (x, y) = art::centre(map, space);
                let _ = write!(dots, "M{x} {}l7 7-7 7-7-7z", y - 7);
                if let Some((doorway, icon)) = doorway(game, position, space) {
                    stamp(&mut markup, art::centre(map, doorway), "doorway", icon);
                }
            }
            _ => {}
        }
    }
    if lit.is_empty() {
        return markup;
    }
    format!(
        "<path class=shade d='M0 0H9999V9999H0z{lit}{}'/><path class=dots d='{dots}'/>{markup}",
        art::outline(map, here)
    )
}

/// Where to stop short of a lair in reach so as to cast, throw or look, and a picture of which.
pub fn doorway(game: &Crawl, position: &Position, lair: Space) -> Option<(Space, Icon)> {
    let player = position.player(position.acting_seat());

    let medallion = player.has(Magic::Medallion) && position.sight(lair, None).monster.is_none();
    let icon = ranged(player).map(pictures::weapon).or(medallion.then_some(pictures::MEDALLION))?;
    let &[.., before, _] = &game.path(position, lair).filter(|_| position.has_monster(lair))?[..]
    else {
        return None;
    };
    game.path(position, before).map(|_| (before, icon))
}

/// The first spell or missile that a player could use from the next space.
pub fn ranged(player: &Player) -> Option<Weapon> {
    Weapon::ALL.into_iter().find(|&weapon| weapon.is_ranged() && player.can_use(weapon))
}

pub fn ring(markup: &mut String, map: &Map, space: Space, class: &str) {
    let _ = write!(markup, "<path class='{class}' d='{}'/>", art::outline(map, space));
}

/// An icon on a plaque, whose size and colours come from its class.
fn stamp(markup: &mut String, (x, y): (i32, i32), class: &str, icon: Icon) {
    let _ = write!(
        markup,
        "<g transform='translate({x} {y})'><g class={class}>\
         <rect x=-22 y=-22 width=44 height=44 rx='{}'/>{}</g></g>",
        if class == "monster" { 5 } else { 22 },
        icon.centred(if class == "monster" { 38 } else { 32 })
    );
}

/// Where a pawn stands: beside any card, and fanned out among those who share its hall.
pub fn pawn_centre(map: &Map, space: Space, has_card: bool, rank: i32, crowd: i32) -> (i32, i32) {
    let (x, y) = art::centre(map, space);
    let (across, down) = match (space == Space::START || map.name(space).is_some(), has_card) {
        (true, _) => {
            let (row, column) = (rank / 5, rank % 5);
            let top = if has_card { 38 } else { -18 * i32::from(crowd > 5) };
            (19 * (2 * column + 1 - (crowd - 5 * row).min(5)), top + 36 * row)
        }
        (false, true) => (21, 19),
        (false, false) => (0, 0),
    };
    (PAWN_SCALE * (x + across), PAWN_SCALE * (y + down))
}
