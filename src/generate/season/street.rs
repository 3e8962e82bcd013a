//! A village's own map: a green, the lanes that leave it, and each place on a plot of the kind that it asks for.

use super::ground::{Ground, distance, squared_distance, wandering};
use crate::base::english::{curled, lettered};
use crate::base::grid::{Cell, Rect};
use crate::base::vocabulary::Sight;
use crate::chance::Stream;
use crate::content::season::{Premises, Quarter, Village};
use crate::document::{Cover, Landscape, Mark, Road};

const WIDTH: i32 = 54;
const HEIGHT: i32 = 34;
/// Where a building can stand with all of its picture inside the border.
const INNER: Rect = Rect { x: 3, y: 5, width: WIDTH - 6, height: HEIGHT - 7 };
/// Half the green's length and breadth.
const GREEN: [i32; 2] = [7, 4];
/// What can stand in the middle of it.
const OPEN_AIR: [Sight; 7] =
    [Sight::Shrine, Sight::Stall, Sight::Well, Sight::Tree, Sight::Pond, Sight::Stones, Sight::Post];
const COTTAGES: usize = 16;
const HOMES: [Sight; 4] = [Sight::Cottage, Sight::Cottage, Sight::House, Sight::Barn];

/// The squares that a picture covers.
fn plot(Cell(x, y): Cell, is_minor: bool) -> Rect {
    let reach = if is_minor { 1 } else { 2 };
    Rect { x: x - reach, y: y - reach - 1, width: 2 * reach + 1, height: reach + 2 }
}

struct Street {
    ground: Ground,
    green: Cell,
    river: Vec<Cell>,
    lanes: Vec<Road>,
    marks: Vec<Mark>,
    /// Squares of lane, and of water or its bank.
    trodden: Vec<Cell>,
    wet: Vec<Cell>,
}

impl Street {
    /// Its shore or its river lies along the foot of the map.
    fn begin(village: &Village, stream: &mut Stream) -> Self {
        let mut ground = Ground::bare(WIDTH, HEIGHT, stream);
        let bank = wandering(
            stream.between(HEIGHT - 9, HEIGHT - 5),
            stream.between(HEIGHT - 9, HEIGHT - 5),
            WIDTH,
            stream,
        );
        let has_a_shore = village.has_a_shore();
        ground.paint(|_, Cell(x, y)| (has_a_shore && y >= bank[x as usize]).then_some(Cover::Water));
        let line = bank.iter().zip(0..).map(|(y, x)| Cell(x, *y));
        let wet: Vec<Cell> = line.filter(|_| has_a_shore || village.has_a_river()).collect();
        let green = Cell(WIDTH / 2 + stream.between(-4, 4), HEIGHT / 2 - if wet.is_empty() { 0 } else { 3 });
        let river = if has_a_shore { Vec::new() } else { wet.clone() };
        Self { ground, green, river, lanes: Vec::new(), marks: Vec::new(), trodden: Vec::new(), wet }
    }

    fn add_lane(&mut self, path: Vec<Cell>) {
        self.trodden.extend(&path);
        self.lanes.push(Road { path });
    }

    fn is_on_the_green(&self, Cell(x, y): Cell) -> bool {
        let [long, broad] = GREEN;
        ((x - self.green.0) * broad).pow(2) + ((y - self.green.1) * long).pow(2) < (long * broad).pow(2)
    }

    fn lay_lanes(&mut self, stream: &mut Stream) {
        let (Cell(x, y), [long, broad]) = (self.green, GREEN);
        let half_depth =
            |right: i32| (broad.pow(2) * (long.pow(2) - right.pow(2)) / long.pow(2) + 1).isqrt().min(broad);
        let side =
            |sign: i32| (-long..=long).map(move |right| Cell(x + sign * right, y + sign * half_depth(right)));
        self.add_lane(side(1).chain(side(-1)).chain(side(1).take(1)).collect());
        let rim = self.ground.area.cells().filter(|cell| self.is_on_the_green(*cell));
        self.trodden.extend(rim.collect::<Vec<_>>());
        let south = x + stream.between(-8, 8);
        let landing = if self.river.is_empty() {
            self.wet.get(south as usize).map(|bank| Cell(south, bank.1 - 1))
        } else {
            None
        };
        let ends = [
            (Cell(x - long, y), Cell(0, y + stream.between(-8, 4))),
            (Cell(x + long, y), Cell(WIDTH - 1, y + stream.between(-8, 4))),
            (Cell(x, y + broad), landing.unwrap_or(Cell(south, HEIGHT - 1))),
            (Cell(x, y - broad), Cell(x + stream.between(-14, 14), 0)),
        ];
        for (from, to) in ends.into_iter().take(3 + stream.below(2)) {
            let toll = |cell: Cell| {
                let is_out_of_bounds =
                    self.is_on_the_green(cell) || self.ground.is_wet(cell) || self.river.contains(&cell);
                8 + self.ground.roughness(cell) + 60 * u32::from(is_out_of_bounds)
            };
            self.add_lane(self.ground.way(from, to, toll));
        }
    }

    /// How many squares of a plot are taken, or would crowd a neighbour.
    fn clashes(&self, at: Cell, is_minor: bool) -> i32 {
        let own = plot(at, is_minor);
        let crossed = self.trodden.iter().chain(&self.wet).filter(|cell| own.contains(**cell)).count() as i32;
        let built_on = self.marks.iter().filter_map(|mark| plot(mark.at, mark.minor).grown(1).overlap(own));
        crossed + built_on.map(Rect::squares).sum::<i32>() + 20 * i32::from(self.ground.is_wet(at))
    }

    /// Lower for a plot that is more what was asked for.
    fn misfit(&self, at: Cell, stands: Quarter) -> i32 {
        let middle = Cell(at.0, at.1 - 1);
        let nearest = |cells: &[Cell]| cells.iter().map(|cell| distance(*cell, middle)).min().unwrap_or(0);
        let out = distance(middle, self.green);
        let company = self.marks.iter().map(|mark| distance(mark.at, at)).min().unwrap_or(0);
        match stands {
            Quarter::Green => out,
            Quarter::Street => 3 * nearest(&self.trodden) + (out - 14).abs(),
            Quarter::Edge => (out - 21).abs() + (nearest(&self.trodden) - 6).abs() - company.min(10),
            Quarter::Water => 5 * nearest(&self.wet) + (out - 13).abs(),
        }
    }

    fn best_plot(&self, stands: Quarter, is_minor: bool, stream: &mut Stream) -> Cell {
        let plots = stream.shuffled(INNER.cells());
        let fewest = plots.iter().map(|at| self.clashes(*at, is_minor)).min().unwrap_or(0);
        let clear = plots.into_iter().filter(|at| self.clashes(*at, is_minor) == fewest);
        clear.min_by_key(|at| self.misfit(*at, stands)).unwrap_or(self.green)
    }

    /// Where a bridge stands, if there is a river and it has none yet.
    fn crossing(&self) -> Option<Cell> {
        let to_a_lane = |bed: &&Cell| self.trodden.iter().map(|lane| squared_distance(*lane, **bed)).min();
        let bed =
            self.river.iter().filter(|bed| INNER.contains(Cell(bed.0, INNER.y))).min_by_key(to_a_lane)?;
        Some(Cell(bed.0, bed.1 + 1)).filter(|at| self.marks.iter().all(|mark| mark.at != *at))
    }

    /// A path from a place that no lane passes.
    fn lead_to(&mut self, door: Cell) {
        let lanes = self.lanes.iter().flat_map(|lane| &lane.path).copied();
        let nearest = lanes.min_by_key(|cell| squared_distance(*cell, door));
        let Some(lane) = nearest.filter(|lane| distance(*lane, door) > 4 && !self.is_on_the_green(door))
        else {
            return;
        };
        let toll = |cell: Cell| {
            let is_built_on = self.marks.iter().any(|mark| plot(mark.at, mark.minor).contains(cell));
            8 + self.ground.roughness(cell)
                + 60 * u32::from(is_built_on || self.ground.is_wet(cell) || self.river.contains(&cell))
        };
        self.add_lane(self.ground.way(lane, door, toll));
    }

    fn fill_in(&mut self, village: &Village, stream: &mut Stream) {
        for at in stream.shuffled(INNER.cells()) {
            let is_on_a_lane = || self.trodden.iter().any(|cell| plot(at, true).grown(1).contains(*cell));
            if self.marks.len() < village.places.len() + COTTAGES
                && distance(at, self.green) < 22
                && is_on_a_lane()
                && self.clashes(at, true) == 0
            {
                self.marks.push(Mark { minor: true, ..Mark::new(*stream.pick(&HOMES), at) });
            }
        }
        let own = village.lies.cover();
        let tilled =
            if matches!(own, Cover::Waste | Cover::Mountains | Cover::Marsh) { own } else { Cover::Fields };
        let rim = [(0, 0), (2, 0), (4, 0), (4, 2), (4, 4), (2, 4), (0, 4), (0, 2)];
        let copse = if matches!(own, Cover::Waste | Cover::Marsh | Cover::Moor) { own } else { Cover::Trees };
        let covers = stream.shuffled([own, own, own, own, own, tilled, tilled, copse]);
        let outskirts = rim.map(|(x, y)| Cell(WIDTH * x / 4, HEIGHT * y / 4)).into_iter().zip(covers);
        self.ground.spread(&outskirts.chain([(self.green, Cover::Bare)]).collect::<Vec<_>>());
    }
}

pub(super) fn lay_out(village: &Village, stream: &mut Stream) -> Landscape {
    let mut street = Street::begin(village, stream);
    street.lay_lanes(stream);
    let mut places: Vec<_> = village.places.iter().enumerate().collect();
    let spans_the_water = |place: &Premises| place.stands == Quarter::Water && place.picture == Sight::Bridge;
    places.sort_by_key(|(_, place)| (!spans_the_water(place), place.stands != Quarter::Water));
    for (index, place) in places {
        let middle = Cell(street.green.0, street.green.1 + 1);
        let takes_the_middle = place.stands == Quarter::Green
            && OPEN_AIR.contains(&place.picture)
            && street.marks.iter().all(|mark| mark.at != middle);
        let own = if spans_the_water(place) { street.crossing() } else { takes_the_middle.then_some(middle) };
        let at = own.unwrap_or_else(|| street.best_plot(place.stands, false, stream));
        street.marks.push(Mark {
            name: curled(&place.name),
            key: lettered(index),
            ..Mark::new(place.picture, at)
        });
    }
    street.marks.sort_by(|a, b| a.key.cmp(&b.key));
    for index in 0..street.marks.len() {
        street.lead_to(street.marks[index].at);
    }
    street.fill_in(village, stream);
    street.ground.finished(street.lanes, street.marks, street.river, false)
}
