//! Flood-fills the drawn floor, and compares what it finds with the graph.

use barrow::Cell;
use barrow::document::{Dungeon, LinkKind, Room};
use barrow::export::Walls;

/// Pixels to a square. The narrowest passage is four wide.
const FINE: f64 = 5.0;
const WALL: u32 = u32::MAX;

#[derive(Clone)]
struct Raster {
    corner: [f64; 2],
    width: usize,
    pixels: Vec<u32>,
}

impl Raster {
    /// With these lines drawn, and the open air filled with 1.
    fn of(lines: &[Vec<[f64; 2]>]) -> Self {
        let extreme = |axis: usize, pick: fn(f64, f64) -> f64| {
            lines.iter().flatten().map(|point| point[axis]).reduce(pick).unwrap()
        };
        let corner = [0, 1].map(|axis| extreme(axis, f64::min) - 0.5);
        let [width, height] =
            [0, 1].map(|axis| ((extreme(axis, f64::max) - corner[axis] + 1.0) * FINE) as usize);
        let mut raster = Self { corner, width, pixels: vec![0; width * height] };
        lines.iter().for_each(|line| raster.draw(line));
        raster.fill(0, 1);
        raster
    }

    fn index(&self, [x, y]: [f64; 2]) -> usize {
        ((y - self.corner[1]) * FINE) as usize * self.width + ((x - self.corner[0]) * FINE) as usize
    }

    fn draw(&mut self, line: &[[f64; 2]]) {
        for leg in line.windows(2) {
            let steps = ((leg[1][0] - leg[0][0]).hypot(leg[1][1] - leg[0][1]) * FINE * 2.0).ceil().max(1.0);
            for share in (0..=steps as u32).map(|step| f64::from(step) / steps) {
                let index =
                    self.index([0, 1].map(|axis| leg[0][axis] + share * (leg[1][axis] - leg[0][axis])));
                self.pixels[index] = WALL;
            }
        }
    }

    fn fill(&mut self, start: usize, colour: u32) {
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if self.pixels.get(at) == Some(&0) {
                self.pixels[at] = colour;
                waiting.extend([at + 1, at.wrapping_sub(1), at + self.width, at.wrapping_sub(self.width)]);
            }
        }
    }

    /// The region that a square is in, filling it with `colour` if it is new.
    fn region(&mut self, Cell(x, y): Cell, colour: u32) -> u32 {
        let index = self.index([f64::from(x) + 0.5, f64::from(y) + 0.5]);
        self.fill(index, colour);
        self.pixels[index]
    }
}

fn reaches_the_walls(feature: &barrow::document::Feature) -> bool {
    ["water", "mud", "ice", "chasm", "channel"].contains(&&*feature.kind)
}

fn centre(room: &Room) -> Cell {
    Cell(room.area.x + room.area.width / 2, room.area.y + room.area.height / 2)
}

/// The rooms joined to `start` by links that `passes` lets through.
fn joined(dungeon: &Dungeon, start: u32, passes: &dyn Fn(LinkKind) -> bool) -> Vec<u32> {
    let (mut rooms, mut next) = (vec![start], 0);
    while let Some(&room) = rooms.get(next) {
        let beyond: Vec<u32> = dungeon
            .links
            .iter()
            .filter(|link| passes(link.kind))
            .filter_map(|link| link.beyond(room))
            .collect();
        rooms.extend(beyond.into_iter().filter(|room| !rooms.contains(room)).collect::<Vec<_>>());
        next += 1;
    }
    rooms
}

pub fn broken(dungeon: &Dungeon) -> Vec<String> {
    let (chart, mut faults) = (dungeon.chart(), Vec::new());
    for level in 0..dungeon.levels.len() {
        let Walls { walls, doors, entrances, .. } = Walls::of(&chart, level).unwrap();
        let mut open = Raster::of(&[walls, entrances.iter().map(Vec::from).collect()].concat());
        let mut shut = open.clone();
        doors.iter().for_each(|door| shut.draw(door));
        let rooms: Vec<&Room> =
            dungeon.rooms.iter().filter(|room| room.level as usize == level + 1).collect();
        let states: [(&mut Raster, &dyn Fn(LinkKind) -> bool); 2] =
            [(&mut open, &|kind| kind != LinkKind::Stairs), (&mut shut, &|kind| kind == LinkKind::Open)];
        for (raster, passes) in states {
            for room in &rooms {
                // Regions take the colour of their lowest room, so the drawing and the graph must name the same one.
                let expected = 1 + joined(dungeon, room.number, passes).into_iter().min().unwrap();
                let stairs = dungeon
                    .links
                    .iter()
                    .filter(|link| link.kind == LinkKind::Stairs && link.beyond(room.number).is_some());
                let squares = [centre(room)].into_iter().chain(stairs.map(|link| link.path[0])).chain(
                    room.features.iter().filter(|piece| !reaches_the_walls(piece)).map(|piece| piece.at),
                );
                if squares.into_iter().any(|square| raster.region(square, room.number + 1) != expected) {
                    faults.push(format!("the drawn floor disagrees with the graph at room {}", room.number));
                }
            }
        }
    }
    faults
}
