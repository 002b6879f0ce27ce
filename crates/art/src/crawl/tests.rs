use dungeon_engine::crawl::map::{Map, Size};

use super::*;

pub(super) fn maps() -> impl Iterator<Item = Map> {
    let generated = (0..10)
        .flat_map(|seed| [Size::Standard, Size::Quick].map(|size| Map::generate(size, seed)));
    generated.chain([Map::standard()])
}

#[test]
fn a_picture_is_light_and_passes_a_strict_content_security_policy() {
    for map in maps() {
        let svg = picture(&map, &|space| format!("Hall <{}>", space.0));
        assert!(svg.matches('<').count() - svg.matches("</").count() < 300);
        for banned in ["style", "script", "filter", "%"] {
            assert!(!svg.contains(banned), "{banned}");
        }
        assert!(map.chambers().all(|chamber| svg.contains(&format!(">Hall &lt;{}><", chamber.0))));
    }
}

#[test]
fn every_space_has_a_closed_outline_and_a_centre_of_its_own() {
    for map in maps() {
        let (width, height) = extent(&map);
        let mut centres = std::collections::BTreeSet::new();
        for space in map.spaces() {
            let ((x, y), area) = (centre(&map, space), map.area(space));
            assert!((area.x..area.x + area.width).contains(&(x / SLAB)) && x < width as i32);
            assert!((area.y..area.y + area.height).contains(&(y / SLAB)) && y < height as i32);
            assert!(centres.insert((x, y)));
            let outline = outline(&map, space);
            assert!(outline.starts_with('M') && outline.ends_with('z'), "{outline}");
        }
    }
}

#[test]
fn a_secret_door_lies_on_the_walls_of_both_its_spaces() {
    for map in maps() {
        for (index, door) in map.secret_doors().iter().enumerate() {
            let (x, y) = secret_door_centre(&map, index);
            for &space in door {
                let [left, top, width, height] = shape::frame(map.area(space));
                assert!((left..=left + width).contains(&x) && (top..=top + height).contains(&y));
            }
        }
    }
}

#[test]
fn each_level_is_clearly_darker_than_the_last() {
    let greys = [1, 2, 3, 4, 5, 6].map(|level| {
        let channel = |at: usize| u32::from_str_radix(&level_tint(level)[at..at + 2], 16).unwrap();
        (30 * channel(1) + 59 * channel(3) + 11 * channel(5)) / 100
    });
    assert!(greys.is_sorted_by(|lighter, darker| *lighter >= darker + 18), "{greys:?}");
}
