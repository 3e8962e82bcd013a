//! What is always true of a season's two maps.

use barrow::document::{Campaign, Landscape, Night, Road};
use barrow::{Cell, Land, Sight};

use crate::faults::Faults;

/// The letters of the land within so many squares of a place.
fn round_about(map: &Landscape, Cell(x, y): Cell, reach: i32) -> String {
    let squares = (y - reach..=y + reach).flat_map(|y| (x - reach..=x + reach).map(move |x| (x, y)));
    squares.filter_map(|(x, y)| map.land.get(y as usize)?.chars().nth(x as usize)).collect()
}

fn apart(one: Cell, other: Cell) -> i32 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}

fn lies_so(map: &Landscape, at: Cell, lies: Land) -> bool {
    let (own, near) = (round_about(map, at, 0), round_about(map, at, 3));
    match lies {
        Land::Sea => own == "~",
        Land::Coast | Land::Lake => own != "~" && near.contains('~'),
        Land::River => own != "~" && map.river.iter().any(|cell| apart(*cell, at) <= 4),
        Land::Fields | Land::Town => own == "f",
        Land::Forest => own == "t",
        Land::Hills => own == "h",
        Land::Mountains => own == "M",
        Land::Moor => own == "o",
        Land::Marsh => own == "s",
        _ => own == "w",
    }
}

pub fn broken(season: &Campaign) -> Vec<String> {
    let (mut faults, country, village) = (Faults::default(), &season.country, &season.village);
    let home = country.marks.iter().find(|mark| mark.picture == Sight::Village).unwrap().at;
    for (night, road) in season.nights.iter().zip(&country.roads) {
        let route = &night.week.route;
        let site = country.marks.iter().find(|mark| mark.night == Some(night.week.number)).unwrap();
        faults.unless(
            site.name == route.site && lies_so(country, site.at, route.lies),
            "a site is not where it should be",
        );
        let is_whole = road.path.windows(2).all(|step| apart(step[0], step[1]) == 1);
        faults.unless(
            is_whole && road.path[0] == home && road.path.last() == Some(&site.at),
            "a road does not get there",
        );
        faults.unless((1..=3).contains(&route.watches), "a route is not one to three watches");
        let is_no_shorter =
            |(other, own): (&Night, &Road)| other.week.route.watches > 1 || own.path.len() < road.path.len();
        let is_near = |pair: &(&Night, &Road)| pair.0.week.number as usize == season.nights.len();
        faults.unless(
            route.watches == 1 || season.nights.iter().zip(&country.roads).filter(is_near).all(is_no_shorter),
            "a short road takes longer than the last night's",
        );
        let mut landmarks =
            country.marks.iter().filter(|mark| mark.minor && mark.name == route.landmark.name);
        let is_by_it = |at: Cell| road.path.iter().any(|cell| apart(*cell, at) <= 1);
        faults.unless(landmarks.any(|mark| is_by_it(mark.at)), "a landmark is off its road");
    }
    for map in [country, &village.map] {
        let great: Vec<Cell> = map.marks.iter().filter(|mark| !mark.minor).map(|mark| mark.at).collect();
        let is_clear =
            |(index, at): (usize, &Cell)| great[..index].iter().all(|other| apart(*at, *other) >= 4);
        faults.unless(great.iter().enumerate().all(is_clear), "two pictures overlap");
    }
    for place in &village.places {
        let mark = village.map.marks.iter().find(|mark| mark.key == place.key && mark.name == place.name);
        faults.unless(
            mark.is_some_and(|mark| round_about(&village.map, mark.at, 0) != "~"),
            "a place is not on dry land",
        );
    }
    faults.0
}

#[test]
fn a_bridge_is_on_its_river_and_a_desert_has_no_wood() {
    for seed in ["a", "b", "c"] {
        let map_of = |village| {
            super::season(&format!("--seed {seed} --nights 2 --rooms 4 --village {village}")).village.map
        };
        let wet = map_of("lipnik");
        let bridge = wet.marks.iter().find(|mark| mark.picture == Sight::Bridge).unwrap().at;
        assert!(wet.river.iter().any(|cell| apart(*cell, bridge) <= 1));
        assert!(map_of("las-salinas").land.iter().all(|row| !row.contains('t')));
    }
}

#[test]
fn the_players_maps_have_every_site_but_not_their_order() {
    let season = super::season("--seed a");
    let (shown, last) = (season.for_players(), &season.nights[5]);
    assert!(shown.country.marks.iter().all(|mark| mark.night.is_none()));
    let names: Vec<&String> = shown.country.marks.iter().map(|mark| &mark.name).collect();
    assert!(season.nights.iter().all(|night| names.contains(&&night.week.route.site)));
    let data = serde_json::to_string(&shown).unwrap();
    assert!(
        !data.contains("\"seed\"") && !data.contains("\"recipe\"") && !data.contains(&last.dungeon.pitch)
    );
}
