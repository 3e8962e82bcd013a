//! Cover art: a barrow among hills or a ship at sea, cut like a woodblock, different for every seed.

use std::f64::consts::{PI, TAU};

use super::emblems::CHARGES;
use super::pen::{Point, circle, drawing, path, plus, svg, trace};
use crate::chance::Stream;

/// The picture is ten by ten.
const SIDE: f64 = 10.0;

struct Block<'a> {
    chance: &'a mut Stream,
    body: String,
}

impl Block<'_> {
    fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.chance.below(1000) as f64 / 1000.0
    }

    fn cut<Line: AsRef<[Point]>>(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        closed: bool,
        style: &str,
    ) {
        self.body += &path(&trace(lines, closed), style);
    }

    /// One of our heraldic figures, standing on `foot`.
    fn figure(&mut self, name: &str, foot: Point, size: f64) {
        let [x, y] = plus(foot, [-0.5, -0.92], size).map(|along| along * 100.0);
        let (figure, halo) = (drawing(CHARGES, name).unwrap_or_default(), 14.0 / size);
        let place = format!("translate({x:.0} {y:.0}) scale({size:.2})");
        self.body += &format!(
            "<g transform='{place}' fill-rule='evenodd'><g stroke='#fff' stroke-width='{halo:.1}'>{figure}</g><g fill='#000' stroke='none'>{figure}</g></g>"
        );
    }

    /// Level lines that thin toward the horizon, and a moon in its halo.
    fn sky(&mut self) {
        for line in 0..46 {
            let (y, weight) = (0.07 + f64::from(line) * 0.135, (9.5 - f64::from(line) * 0.24).max(1.6));
            self.cut([[[0.0, y], [SIDE, y]]], false, &format!("stroke-width='{weight:.1}'"));
        }
        for _ in 0..14 {
            let (at, size) = ([self.within(0.4, 9.6), self.within(0.3, 3.0)], self.within(0.16, 0.3));
            let rays = circle([0.0; 2], [size; 2], 8).into_iter().zip([1.0, 0.33].into_iter().cycle());
            self.cut(
                [rays.map(|(ray, reach)| plus(at, ray, reach)).collect::<Vec<_>>()],
                true,
                "stroke='none'",
            );
        }
        let (moon, radius) = ([self.within(2.0, 8.0), self.within(1.9, 2.6)], self.within(0.8, 1.1));
        self.cut([circle(moon, [radius + 0.4; 2], 60)], true, "stroke='none'");
        self.cut([circle(moon, [radius + 0.2; 2], 60)], true, "stroke-width='3' stroke-dasharray='4 12'");
        self.cut([circle(moon, [radius; 2], 60)], true, "");
        let (phase, side) = (self.within(-0.55, 0.8), *self.chance.pick(&[-1.0, 1.0]));
        let shadow = circle([0.0; 2], [radius; 2], 60)
            .into_iter()
            .map(|[x, y]| plus(moon, [side * if x < 0.0 { -x * phase } else { x }, y], 1.0));
        self.cut([shadow.collect::<Vec<_>>()], true, "fill='#000'");
    }

    /// Ground that hides what is behind it, shaded by broken lines that follow its skyline.
    fn land(&mut self, skyline: &dyn Fn(f64) -> f64, shade: u32) {
        let line = |from: f64, to: f64, drop: f64| -> Vec<Point> {
            (0..=((to - from) * 8.0) as u32)
                .map(|step| from + f64::from(step) / 8.0)
                .map(|x| [x, skyline(x) + drop])
                .collect()
        };
        self.cut(
            [[line(-0.5, 10.5, 0.0), vec![[10.5, 10.5], [-0.5, 10.5]]].concat()],
            true,
            "stroke-width='9'",
        );
        let mut strokes = Vec::new();
        for row in (1..=shade).map(f64::from) {
            let mut x = self.within(-0.5, 0.0);
            while x < SIDE {
                let end = x + self.within(0.3, 0.4 + 3.0 / row);
                strokes.push(line(x, end, row * (0.12 + 0.008 * row)));
                x = end + self.within(0.05, 0.14 * row);
            }
        }
        self.cut(strokes, false, "fill='none' stroke-width='3.5' stroke-linecap='round'");
    }

    fn hills(&mut self, height: f64, figures: &[&str]) {
        let (phase, pace, swell) = (self.within(0.0, TAU), self.within(0.5, 0.9), self.within(0.25, 0.5));
        let skyline =
            move |x: f64| height + swell * (x * pace + phase).sin() + 0.12 * (x * 1.9 + 2.0 * phase).sin();
        for side in [0.7, 7.7] {
            let (x, name, size) =
                (self.within(side, side + 1.6), *self.chance.pick(figures), self.within(1.0, 1.4));
            self.figure(name, [x, skyline(x) + 0.08], size);
        }
        self.land(&skyline, 6);
    }

    /// Ranks of waves that grow as they come nearer, with a ship among them.
    fn sea(&mut self) {
        for rank in 0..7 {
            let (near, phase) = (f64::from(rank), self.within(0.0, PI));
            let crest = move |x: f64| {
                5.9 + near * (0.4 + 0.035 * near)
                    + (0.08 + 0.07 * near) * (x * (3.4 - 0.33 * near) + phase).sin().abs()
            };
            if rank == 4 {
                let x = self.within(4.0, 6.0);
                self.figure("ship", [x, 8.6], 5.4);
            }
            self.land(&crest, 3);
        }
    }

    /// A rough slab, shaded down one side.
    fn stone(&mut self, [x, y]: Point, width: f64, height: f64) {
        let shape = [
            [-0.5, 0.0],
            [-0.52, -0.5],
            [-0.36, -0.94],
            [0.1, -1.0],
            [0.44, -0.88],
            [0.52, -0.4],
            [0.5, 0.0],
        ];
        let ring = shape.map(|[right, up]| {
            [x + (right + self.within(-0.06, 0.06)) * width, y + up * height * self.within(0.95, 1.05)]
        });
        self.cut([ring], true, "stroke-width='8'");
        self.cut(
            [[
                ring[3],
                ring[4],
                ring[5],
                ring[6],
                [x + 0.22 * width, y],
                [x + 0.3 * width, y - 0.6 * height],
            ]],
            true,
            "fill='#000'",
        );
    }

    fn barrow(&mut self) {
        let (x, spread, rise) = (self.within(4.2, 5.8), self.within(4.6, 5.6), self.within(3.0, 3.5));
        let skyline = move |at: f64| {
            8.2 - rise * (0.5 + 0.5 * (PI * ((at - x) / spread).clamp(-1.0, 1.0)).cos()).powf(0.8)
        };
        let (name, perch) =
            (*self.chance.pick(&["oak", "raven", "sword", "oak"]), x + self.within(-0.8, 0.8));
        self.figure(name, [perch, skyline(perch) + 0.06], 1.7);
        self.land(&skyline, 13);
        let (bend, sill) = (self.within(-1.6, 1.6), 8.1);
        let verge = |side: f64| {
            (0..=10)
                .map(move |step| f64::from(step) / 10.0)
                .map(move |far| [x + bend * far * far + side * (0.55 + 0.9 * far), sill + 2.0 * far])
        };
        self.cut([verge(-1.0).chain(verge(1.0).rev()).collect::<Vec<_>>()], true, "stroke-width='4'");
        self.cut([[[x - 0.7, sill], [x - 0.7, 6.4], [x + 0.7, 6.4], [x + 0.7, sill]]], true, "fill='#000'");
        [-0.8, 0.8].into_iter().for_each(|side| self.stone([x + side, sill], 0.55, 1.75));
        self.stone([x, 6.55], 2.6, 0.6);
        if self.chance.percent(50) {
            self.cut(
                [-0.16, 0.16].map(|side| circle([x + side, 7.2], [0.07, 0.04], 10)),
                true,
                "stroke='none'",
            );
        }
        for (side, near) in [-1.0, 1.0].into_iter().flat_map(|side| [0.0, 1.0].map(|near| (side, near))) {
            let foot =
                [x + side * (2.3 + 1.2 * near + self.within(-0.2, 0.3)), 8.6 + near * self.within(0.8, 1.1)];
            let height = self.within(0.9, 1.4) * (1.0 + 0.6 * near);
            self.stone(foot, 0.55 + 0.3 * near, height);
        }
    }
}

pub(crate) fn cover(chance: &mut Stream, is_at_sea: bool) -> String {
    let mut block = Block { chance, body: String::new() };
    block.sky();
    if is_at_sea {
        block.sea();
    } else {
        block.hills(5.3, &["tower", "oak"]);
        block.hills(6.7, &["oak"]);
        block.barrow();
    }
    block.cut([[[0.0, 0.0], [SIDE, 0.0], [SIDE, SIDE], [0.0, SIDE]]], true, "fill='none' stroke-width='24'");
    svg([0, 0, 1000, 1000], &block.body)
}
