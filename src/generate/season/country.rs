//! The country round a village. Each site is put where its kind of land can be, and the land is then made to suit.
//!
//! It is laid out with any sea to the west, and half of all maps are then mirrored.

use super::bill::{Bill, Job};
use super::ground::{Ground, distance, wandering};
use crate::Result;
use crate::base::english::{curled, lettered};
use crate::base::grid::{Cell, Rect};
use crate::base::vocabulary::{Land, Plan, Sight};
use crate::chance::{Seed, Stream};
use crate::content::Content;
use crate::content::season::Village;
use crate::content::story::Site;
use crate::document::{Cover, Landscape, Mark, Road};

const WIDTH: i32 = 54;
const HEIGHT: i32 = 42;
/// Where a site can stand with its picture and its name inside the border.
const INNER: Rect = Rect { x: 5, y: 5, width: WIDTH - 10, height: HEIGHT - 9 };
/// In squares: the longest walk of one watch, and the room that a site wants round it.
const A_WATCH: i32 = 12;
const ELBOW_ROOM: i32 = 12;
const MOST_WATCHES: u32 = 3;
/// What lies between the sites, and what does so round a village in a waste.
const WILDS: [Cover; 5] = [Cover::Trees, Cover::Hills, Cover::Moor, Cover::Fields, Cover::Marsh];
const DRY_WILDS: [Cover; 5] = [Cover::Waste, Cover::Waste, Cover::Waste, Cover::Hills, Cover::Mountains];

/// The village or a site.
#[derive(Clone, Copy)]
struct Spot {
    at: Cell,
    lies: Land,
}

impl Spot {
    /// Its picture, and its name below that.
    fn plot(self) -> [Rect; 2] {
        let Cell(x, y) = self.at;
        [Rect { x: x - 2, y: y - 3, width: 5, height: 4 }, Rect { x: x - 4, y: y + 1, width: 9, height: 2 }]
    }

    fn covers(self, cell: Cell) -> bool {
        self.plot().iter().any(|part| part.contains(cell))
    }
}

/// Names are wide, so places need more room from side to side.
fn clearance(cell: Cell, others: impl Iterator<Item = Cell>) -> i32 {
    let apart = |other: Cell| (4 * (cell.0 - other.0).pow(2) + 9 * (cell.1 - other.1).pow(2)).isqrt() / 2;
    others.map(apart).min().unwrap_or(WIDTH)
}

struct Survey {
    ground: Ground,
    /// The first dry square of each row, which is 0 where there is no sea.
    shore: Vec<i32>,
    /// The village, and then each night's site.
    spots: Vec<Spot>,
    river: Vec<Cell>,
}

impl Survey {
    fn begin(bill: &Bill, stream: &mut Stream) -> Self {
        let is_salt = |land: Land| matches!(land, Land::Coast | Land::Sea);
        let salty = || bill.nights.iter().filter(|job| is_salt(job.joins.lies));
        let has_a_sea = is_salt(bill.village.lies) || salty().next().is_some();
        let mut ground = Ground::bare(WIDTH, HEIGHT, stream);
        let coast = wandering(stream.between(9, 15), stream.between(9, 15), HEIGHT, stream);
        let shore: Vec<i32> = coast.into_iter().map(|x| if has_a_sea { x } else { 0 }).collect();
        ground.paint(|_, Cell(x, y)| (x < shore[y as usize]).then_some(Cover::Water));
        let (y, aside) = (HEIGHT / 2 + stream.between(-2, 3), stream.between(-2, 2));
        let x = match bill.village.lies {
            Land::Coast => shore[y as usize] + 2,
            _ if salty().any(|job| job.joins.near) => shore[y as usize] + 7,
            _ => (WIDTH + shore[y as usize]) / 2 - 2 + aside,
        };
        Self {
            ground,
            shore,
            spots: vec![Spot { at: Cell(x, y), lies: bill.village.lies }],
            river: Vec::new(),
        }
    }

    fn suits(&self, Cell(x, y): Cell, lies: Land) -> bool {
        let shore = &self.shore[y as usize - 2..=y as usize + 1];
        match lies {
            Land::Sea => shore.iter().all(|shore| x <= shore - 3),
            Land::Coast => x == self.shore[y as usize] + 1,
            _ => shore.iter().all(|shore| x >= shore + 6),
        }
    }

    /// The place that is nearest to `range` from the village, and is clear of the others.
    fn find_room(&self, lies: Land, range: i32, stream: &mut Stream) -> Spot {
        let misfit = |cell: &Cell| {
            let room = clearance(*cell, self.spots.iter().map(|spot| spot.at));
            5 * (ELBOW_ROOM - room).max(0) - room.min(2 * ELBOW_ROOM) / 4
                + (distance(*cell, self.spots[0].at) - range).abs()
        };
        let places = stream.shuffled(INNER.cells()).into_iter().filter(|cell| self.suits(*cell, lies));
        Spot { at: places.min_by_key(misfit).unwrap_or(INNER.centre()), lies }
    }

    /// Later nights lie further off. Those that must be near choose first.
    fn place_sites(&mut self, bill: &Bill, seed: &Seed) {
        let count = bill.nights.len();
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_key(|index| (*index + 1 < count, !bill.nights[*index].joins.near));
        for &index in &order {
            let far = A_WATCH + 3 + A_WATCH * index as i32 / count as i32;
            let range = if is_near(bill, index) { A_WATCH - 1 } else { far };
            let stream = &mut seed.stream(&format!("season/site/{index}"));
            self.spots.push(self.find_room(bill.nights[index].joins.lies, range, stream));
        }
        let placed = self.spots.split_off(1);
        self.spots
            .extend((0..count).filter_map(|index| Some(placed[order.iter().position(|own| *own == index)?])));
    }

    fn cover_the_land(&mut self, stream: &mut Stream) {
        let mut seeds: Vec<(Cell, Cover)> =
            self.spots.iter().map(|spot| (spot.at, spot.lies.cover())).collect();
        let home = self.spots[0].lies.cover();
        let wilds = if home == Cover::Waste { DRY_WILDS } else { WILDS };
        for wild in stream.shuffled(wilds.into_iter().chain([home])) {
            let dry = self.ground.area.cells().filter(|cell| !self.ground.is_wet(*cell));
            let loneliest = dry.max_by_key(|cell| seeds.iter().map(|seed| distance(seed.0, *cell)).min());
            seeds.extend(loneliest.map(|cell| (cell, wild)));
        }
        self.ground.spread(&seeds);
        for lake in self.spots.iter().filter(|spot| spot.lies == Land::Lake) {
            let is_another_s =
                |cell: Cell| self.spots.iter().any(|spot| spot.at != lake.at && spot.covers(cell));
            self.ground.paint(|ground, cell @ Cell(x, y)| {
                let reach = (x - lake.at.0 - 4).pow(2) + 2 * (y - lake.at.1 + 2).pow(2);
                (reach < 11 + ground.roughness(cell) as i32 / 2 && !is_another_s(cell))
                    .then_some(Cover::Water)
            });
        }
    }

    /// From the east, past every place that lies on it, to the sea or the west.
    fn run_the_river(&mut self, village: &Village, stream: &mut Stream) {
        let sites = self.spots[1..].iter().filter(|spot| spot.lies == Land::River);
        let mut banks: Vec<Cell> =
            sites.chain(village.has_a_river().then_some(&self.spots[0])).map(|spot| spot.at).collect();
        if banks.is_empty() && village.lies == Land::Waste {
            return;
        }
        banks.sort_by_key(|at| std::cmp::Reverse(*at));
        let mut end = |near: Option<&Cell>| near.map_or(HEIGHT / 2, |at| at.1) + stream.between(-12, 12);
        let [source, mouth] = [end(banks.first()), end(banks.last())].map(|y| y.clamp(2, HEIGHT - 3));
        let passes = banks.iter().flat_map(|at| [Cell(at.0 + 3, at.1 - 1), Cell(at.0, at.1 - 4)]);
        let stops: Vec<Cell> =
            [Cell(WIDTH - 1, source)].into_iter().chain(passes).chain([Cell(0, mouth)]).collect();
        for leg in stops.windows(2) {
            let toll = |cell: Cell| {
                let is_high = matches!(self.ground.at(cell), Cover::Hills | Cover::Mountains);
                let is_taken = self.spots.iter().any(|spot| spot.covers(cell)) || self.river.contains(&cell);
                let is_a_border = !self.ground.area.grown(-1).contains(cell);
                3 + 2 * self.ground.roughness(cell)
                    + 8 * u32::from(is_high)
                    + 90 * u32::from(is_taken || is_a_border)
            };
            let stretch = self.ground.way(leg[0], leg[1], toll);
            self.river.extend(stretch);
        }
        self.river.dedup();
    }

    fn going(&self, cell: Cell) -> u32 {
        match self.ground.at(cell) {
            Cover::Bare | Cover::Fields | Cover::Water => 10,
            Cover::Moor | Cover::Waste => 11,
            Cover::Trees | Cover::Hills => 13,
            Cover::Marsh | Cover::Mountains => 16,
        }
    }

    /// Roads join and part, since one that is there already is the easier way.
    fn road_to(&self, site: Spot, roads: &[Road]) -> Vec<Cell> {
        let village = self.spots[0];
        let toll = |cell: Cell| {
            if roads.iter().any(|road| road.path.contains(&cell)) {
                return 8;
            }
            let is_on_its_own_ground = |spot: &Spot| spot.at == site.at || spot.at == village.at;
            let is_in_the_way = self.spots.iter().any(|spot| {
                if is_on_its_own_ground(spot) { spot.plot()[1].contains(cell) } else { spot.covers(cell) }
            });
            let is_a_soaking =
                (self.ground.is_wet(cell) && site.lies != Land::Sea) || self.river.contains(&cell);
            self.going(cell)
                + self.ground.roughness(cell)
                + 80 * u32::from(is_in_the_way)
                + 40 * u32::from(is_a_soaking)
        };
        self.ground.way(village.at, site.at, toll)
    }

    fn watches(&self, path: &[Cell]) -> u32 {
        let effort: u32 = path.iter().map(|cell| self.going(*cell)).sum();
        effort.div_ceil(11 * A_WATCH as u32).clamp(1, MOST_WATCHES)
    }

    /// The square beside a road that has most room, on a stretch that leads nowhere else if there is one.
    fn wayside(&self, path: &[Cell], roads: &[Road], marks: &[Mark]) -> Cell {
        let merit = |cell: &Cell| {
            let sharing =
                roads.iter().filter(|road| road.path.iter().any(|on| on.distance(*cell) <= 1)).count();
            // Its letter is above it, on one side or, once mirrored, the other.
            let is_clear = [*cell, Cell(cell.0 - 1, cell.1 - 2), Cell(cell.0 + 1, cell.1 - 2)]
                .iter()
                .all(|part| !self.spots.iter().any(|spot| spot.covers(*part)));
            let room = marks.iter().map(|mark| distance(mark.at, *cell)).min().unwrap_or(0);
            let is_dry = !self.ground.is_wet(*cell) && !self.river.contains(cell);
            (is_clear, room.min(4), is_dry, sharing == 1, room)
        };
        let verges = path
            .iter()
            .flat_map(|cell| [*cell, Cell(cell.0, cell.1 - 1)])
            .filter(|cell| INNER.grown(2).contains(*cell));
        verges.max_by_key(merit).unwrap_or(self.spots[0].at)
    }
}

fn is_near(bill: &Bill, index: usize) -> bool {
    bill.nights[index].joins.near || index + 1 == bill.nights.len()
}

fn picture(content: &Content, Job { story, joins, .. }: &Job) -> Result<Sight> {
    let by_plan = match content.get::<Site>(&story.theme)?.plan {
        Plan::Halls => Sight::Crypt,
        Plan::Tunnels => Sight::Mine,
        Plan::Caves => Sight::Cave,
        Plan::House => Sight::Mansion,
        Plan::Hull => Sight::Ship,
        Plan::Tower => Sight::Tower,
        Plan::Forest => Sight::Forest,
    };
    Ok(joins.picture.or(story.theme.parse().ok()).unwrap_or(by_plan))
}

/// The map, and each night's distance in watches.
pub(super) fn survey(content: &Content, bill: &Bill, seed: &Seed) -> Result<(Landscape, Vec<u32>)> {
    let mut survey = Survey::begin(bill, &mut seed.stream("season/country"));
    survey.place_sites(bill, seed);
    survey.cover_the_land(&mut seed.stream("season/wilds"));
    survey.run_the_river(bill.village, &mut seed.stream("season/river"));

    let mut marks =
        vec![Mark { name: curled(&bill.village.name), ..Mark::new(Sight::Village, survey.spots[0].at) }];
    let mut roads = Vec::new();
    for ((job, site), number) in bill.nights.iter().zip(&survey.spots[1..]).zip(1..) {
        roads.push(Road { path: survey.road_to(*site, &roads) });
        let (name, night) = (curled(&job.joins.site), Some(number));
        marks.push(Mark { name, night, ..Mark::new(picture(content, job)?, site.at) });
    }
    // A site that must be near is one watch away, and so is any whose road is no longer.
    let near = roads.iter().enumerate().filter(|(index, _)| is_near(bill, *index));
    let one_watch = near.map(|(_, road)| road.path.len()).max().unwrap_or(0);
    let length = |Road { path }: &Road| if path.len() <= one_watch { 1 } else { survey.watches(path) };
    let watches = roads.iter().map(length).collect();
    let is_mirrored = seed.stream("season/mirror").percent(50);
    let first_landmark = marks.len();
    for (job, road) in bill.nights.iter().zip(&roads) {
        let (landmark, at) = (&job.joins.landmark, survey.wayside(&road.path, &roads, &marks));
        marks.push(Mark { name: curled(&landmark.name), minor: true, ..Mark::new(landmark.picture, at) });
    }
    // They are lettered from the north, so that the players' copy does not tell the order of the nights.
    marks[first_landmark..].sort_by_key(|mark| (mark.at.1, mark.at.0));
    for (index, mark) in marks[first_landmark..].iter_mut().enumerate() {
        mark.key = lettered(index).to_lowercase();
    }
    Ok((survey.ground.finished(roads, marks, survey.river, is_mirrored), watches))
}
