//! Things drawn at their true size: water, drops, bridges and great objects.

use std::f64::consts::{PI, TAU};

use super::pen::{Point, across, circle, noise, path, plus, trace};
use crate::base::grid::{Direction, Rect};
use crate::document::Feature;

pub(super) const FINE: &str = "fill='none' stroke-width='4' stroke-linecap='round'";
pub(super) const BLACK: &str = "fill='#000'";
pub(super) const EDGE: &str = "stroke-width='8'";

/// A thing's own axes: `ahead` along its length, and `aside` across it.
pub(super) struct Frame {
    area: Rect,
    middle: Point,
    ahead: Point,
    /// Half of its length and of its breadth.
    pub long: f64,
    pub wide: f64,
    body: String,
}

impl Frame {
    fn new(area: Rect, ahead: Direction) -> Self {
        let (width, height) = (f64::from(area.width), f64::from(area.height));
        let (long, wide) = if ahead.runs_east_west() { (width, height) } else { (height, width) };
        let (x, y) = ahead.offset();
        let middle = [f64::from(area.x) + width / 2.0, f64::from(area.y) + height / 2.0];
        Self {
            area,
            middle,
            ahead: [x.into(), y.into()],
            long: long / 2.0,
            wide: wide / 2.0,
            body: String::new(),
        }
    }

    fn at(&self, [ahead, aside]: Point) -> Point {
        plus(plus(self.middle, self.ahead, ahead), across(self.ahead), aside)
    }

    pub fn draw<Line: AsRef<[Point]>>(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        closed: bool,
        style: &str,
    ) {
        let placed: Vec<Vec<Point>> = lines
            .into_iter()
            .map(|line| line.as_ref().iter().map(|point| self.at(*point)).collect())
            .collect();
        self.body += &path(&trace(placed, closed), style);
    }

    fn corners(&self, inset: f64) -> [Point; 4] {
        let (long, wide) = (self.long - inset, self.wide - inset);
        [[-long, -wide], [long, -wide], [long, wide], [-long, wide]]
    }

    fn slab(&mut self, inset: f64, style: &str) {
        self.draw([self.corners(inset)], true, style);
    }

    /// Lines from side to side, about `pitch` apart.
    fn ribs(&mut self, inset: f64, pitch: f64, style: &str) {
        let (long, wide) = (self.long - inset, self.wide - inset);
        let count = (2.0 * long / pitch).round().max(1.0);
        let places = (1..count as u32).map(|rib| -long + 2.0 * long * f64::from(rib) / count);
        self.draw(places.map(|ahead| [[ahead, -wide], [ahead, wide]]), false, style);
    }

    fn blob(&self, inset: f64) -> Vec<Point> {
        let corner = |step: u32| {
            let angle = TAU * f64::from(step) / 36.0;
            let wave = |lobes: u64| (angle * lobes as f64 + TAU * noise(self.middle, lobes)).sin();
            let swell = 1.0 + 0.05 * wave(3) + 0.04 * wave(5);
            [(self.long - inset) * swell * angle.cos(), (self.wide - inset) * swell * angle.sin()]
        };
        (0..36).map(corner).collect()
    }

    /// Places on a loose grid over the whole area, in the map's own axes. With `is_round`, only those inside its blob.
    fn scatter(&self, pitch: f64, is_round: bool) -> Vec<Point> {
        let (width, height) = (f64::from(self.area.width), f64::from(self.area.height));
        let mut places = Vec::new();
        for row in 0..(height / pitch).round() as u32 {
            for column in 0..(width / pitch).round() as u32 {
                let spot = [
                    (f64::from(column) + 0.3 + 0.4 * f64::from(row % 2)) * pitch - width / 2.0,
                    (f64::from(row) + 0.5) * pitch - height / 2.0,
                ];
                let place = plus(self.middle, spot, 1.0);
                if !is_round || (spot[0] / (width / 2.0 - 0.25)).hypot(spot[1] / (height / 2.0 - 0.15)) < 0.85
                {
                    places.push(plus(place, [noise(place, 1) - 0.5, noise(place, 2) - 0.5], 0.25 * pitch));
                }
            }
        }
        places
    }

    /// The same small stroke at each of some places.
    fn strew(&mut self, pitch: f64, is_round: bool, stroke: &[Point], style: &str) {
        let strokes = self
            .scatter(pitch, is_round)
            .into_iter()
            .map(|place| stroke.iter().map(|point| plus(place, *point, 1.0)).collect::<Vec<_>>());
        self.body += &path(&trace(strokes, false), style);
    }

    fn ripple(&mut self, is_round: bool) {
        let wave: Vec<Point> = (-4..=4)
            .map(|step| [0.065 * f64::from(step), 0.05 * (f64::from(step) * PI / 2.0).sin()])
            .collect();
        self.strew(0.72, is_round, &wave, FINE);
    }

    /// A band with rough edges, which runs past both its ends so that the walls can cut it off.
    fn band(&mut self, roughness: f64, style: &str) {
        let steps = (6.0 * self.wide) as i32 + 6;
        let edge = |side: f64| -> Vec<Point> {
            let along =
                (0..=steps).map(|step| (self.wide + 1.0) * (2.0 * f64::from(step) / f64::from(steps) - 1.0));
            along
                .map(|aside| {
                    [side * (self.long - 0.05 - roughness * noise(self.at([side, aside]), 5)), aside]
                })
                .collect()
        };
        let ring: Vec<Point> = edge(1.0).into_iter().chain(edge(-1.0).into_iter().rev()).collect();
        self.draw([ring], true, style);
    }

    fn pit(&mut self) {
        let (rim, floor) = (self.corners(0.08), self.corners(0.3 * self.wide.min(1.4)));
        self.draw([rim], true, EDGE);
        self.draw([floor], true, BLACK);
        self.draw(rim.into_iter().zip(floor).map(<[Point; 2]>::from), false, FINE);
    }

    fn hidden_pit(&mut self) {
        let [a, b, c, d] = self.corners(0.1);
        self.draw([[a, b, c, d]], true, "fill='none' stroke-width='8' stroke-dasharray='22 14'");
        self.draw([[a, c], [b, d]], false, FINE);
    }

    fn rocks(&mut self) {
        for place in self.scatter(0.6, self.wide > 1.0) {
            let radius = 0.2 + 0.25 * noise(place, 3);
            let rock = circle([0.0; 2], [radius; 2], 5)
                .into_iter()
                .map(|corner| plus(place, corner, 0.7 + 0.5 * noise(plus(place, corner, 1.0), 4)));
            self.body += &path(
                &trace([rock.collect::<Vec<_>>()], true),
                if noise(place, 6) < 0.2 { BLACK } else { "" },
            );
        }
    }

    fn machine(&mut self) {
        self.slab(0.08, EDGE);
        let radius = self.wide - 0.2;
        let count = (self.long / self.wide).round().max(1.0);
        for gear in 0..count as u32 {
            let hub = [(2.0 * f64::from(gear) + 1.0 - count) * self.long / count, 0.0];
            let teeth = 4 * (6 + (4.0 * radius) as u32);
            let rim = circle([0.0; 2], [radius; 2], teeth)
                .into_iter()
                .zip([1.0, 1.0, 0.78, 0.78].into_iter().cycle());
            self.draw([rim.map(|(toward, reach)| plus(hub, toward, reach)).collect::<Vec<_>>()], true, "");
            self.draw([circle(hub, [0.28 * radius; 2], 14)], true, BLACK);
        }
    }

    fn boat(&mut self) {
        let (long, wide) = (self.long - 0.05, (self.wide - 0.08).min(0.42 * self.long));
        let half_beam = move |share: f64| {
            wide * if share > 0.0 { 1.0 - share.powi(3) } else { 1.0 - 0.35 * share * share }
        };
        let gunwale = |side: f64| {
            (-8..=8)
                .map(move |step| f64::from(step) / 8.0)
                .map(move |share| [share * long, side * half_beam(share)])
        };
        self.draw([gunwale(1.0).chain(gunwale(-1.0).rev()).collect::<Vec<_>>()], true, EDGE);
        self.draw(
            [-0.55, -0.05, 0.45]
                .map(|share| [[share * long, half_beam(share)], [share * long, -half_beam(share)]]),
            false,
            EDGE,
        );
    }

    fn table(&mut self) {
        self.slab(0.14, EDGE);
        let long = self.long - 0.14;
        self.draw([[[-long, 0.12], [0.4 * long, 0.12]], [[-0.4 * long, -0.12], [long, -0.12]]], false, FINE);
    }

    /// A hearth, whose `ahead` is out from its wall.
    fn hearth(&mut self) {
        let ([a, b, c, d], [e, f, g, h]) = (self.corners(0.04), self.corners(0.26));
        self.draw([[b, a, d, c, [c[0], g[1]], h, e, [b[0], f[1]]]], true, BLACK);
        self.draw([circle([0.08, 0.0], [0.2, 0.3 * self.wide], 7)], true, BLACK);
    }

    fn bed(&mut self) {
        self.slab(0.1, EDGE);
        let [_, b, c, _] = self.corners(0.1);
        self.draw([[[-0.3 * self.long, b[1]], b, c, [-0.3 * self.long, c[1]]]], true, BLACK);
    }

    /// Whether it has a drawing of its own.
    fn paint(&mut self, feature: &Feature) -> bool {
        match &*feature.kind {
            "water" => self.ripple(false),
            "mud" => self.strew(0.55, false, &[[-0.1, 0.0], [0.1, 0.0]], FINE),
            "ice" => self.strew(0.9, false, &[[-0.2, 0.2], [0.2, -0.2]], FINE),
            "chasm" => self.band(0.3, BLACK),
            "channel" => {
                self.band(0.0, EDGE);
                self.ripple(false);
            }
            "bridge" => {
                self.long += 0.3;
                self.slab(0.08, EDGE);
                self.ribs(0.08, 0.3, FINE);
            }
            "pool" => {
                self.draw([self.blob(0.05)], true, EDGE);
                self.ripple(true);
            }
            "pit" if feature.hidden => self.hidden_pit(),
            "pit" => self.pit(),
            "dais" => {
                [0.06, 0.26, 0.46].into_iter().for_each(|inset| self.slab(inset * self.wide.min(1.0), ""))
            }
            "collapse" | "rubble" => self.rocks(),
            "heap" | "hay" => {
                self.draw([self.blob(0.08)], true, "");
                self.strew(0.3, true, &[[0.0, 0.0], [0.02, 0.0]], "stroke-width='8' stroke-linecap='round'");
            }
            "machine" => self.machine(),
            "block" => {
                self.slab(0.1, "stroke-width='14'");
                self.strew(0.4, true, &[[-0.07, 0.07], [0.07, -0.07]], FINE);
            }
            "beast" => self.beast(),
            "bird" => self.bird(),
            "body" => self.body(),
            "crawler" => self.crawler(),
            "coils" => self.coils(),
            "whale" => self.whale(),
            "mast" => {
                self.draw([circle([0.0; 2], [self.wide - 0.05; 2], 20)], true, "");
                self.draw([circle([0.0; 2], [0.55 * self.wide; 2], 16)], true, BLACK);
            }
            "ram" => {
                self.ribs(0.05, 1.0, "stroke-width='14'");
                self.slab(0.25, EDGE);
                self.draw(
                    [[
                        [self.long - 0.7, 0.36],
                        [self.long, 0.2],
                        [self.long, -0.2],
                        [self.long - 0.7, -0.36],
                    ]],
                    true,
                    BLACK,
                );
            }
            "boat" => self.boat(),
            "table" | "desk" | "altar" => self.table(),
            "hearth" => self.hearth(),
            "bed" => self.bed(),
            "bench" | "trough" => self.slab(0.28, EDGE),
            "grate" | "bookshelf" | "cupboard" | "crate" | "cage" => {
                self.slab(0.12, EDGE);
                self.ribs(0.12, 0.25, "");
            }
            "rug" => {
                self.slab(0.14, "stroke-width='14' stroke-dasharray='4 9'");
                self.slab(0.36, "");
            }
            _ => return false,
        }
        true
    }
}

/// A thing with a size, as SVG elements, unless it is drawn as its symbol made larger.
pub(super) fn drawn(feature: &Feature) -> Option<String> {
    let area = feature.area();
    let lengthwise = if area.width >= area.height { Direction::East } else { Direction::South };
    let facing = feature.facing.unwrap_or(lengthwise);
    let has_a_front = ["chasm", "channel", "bridge", "hearth"].contains(&&*feature.kind);
    let runs_lengthwise = area.width == area.height || facing.runs_east_west() == lengthwise.runs_east_west();
    let mut frame = Frame::new(area, if has_a_front || runs_lengthwise { facing } else { lengthwise });
    frame.paint(feature).then_some(frame.body)
}

/// Whether a room's walls cut it off.
pub(super) fn reaches_the_walls(feature: &Feature) -> bool {
    feature.covers_the_floor() || feature.runs_from_wall_to_wall()
}

/// Tufts of grass, or a deck's planks, for a room under the sky.
pub(super) fn open_air(area: Rect, is_a_deck: bool) -> String {
    let mut frame = Frame::new(area, Direction::North);
    if is_a_deck {
        frame.ribs(0.0, 0.5, "stroke='#888' stroke-width='2'");
    } else {
        frame.strew(
            1.3,
            false,
            &[[-0.1, -0.12], [-0.02, 0.06], [0.0, -0.18], [0.04, 0.06], [0.13, -0.1]],
            "fill='none' stroke-width='3'",
        );
    }
    frame.body
}
