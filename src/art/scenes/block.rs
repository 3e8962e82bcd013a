//! The woodblock and the cuts that can be made in it.

use std::mem::take;

use super::shapes::{lens, slab, spans};
use crate::art::pen::{Point, UNIT, between, distance, path, plus, svg, trace, within};
use crate::base::vocabulary::Tone;
use crate::chance::Stream;

/// The picture is ten squares by ten.
pub(super) const SIDE: f64 = 10.0;

/// The story's figure is a little over a quarter of the picture's height.
const FIGURE_SIZE: f64 = 2.9;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Black,
    White,
}

impl Ink {
    fn colour(self) -> &'static str {
        match self {
            Self::Black => "#000",
            Self::White => "#fff",
        }
    }
}

/// A picture being cut. Places and sizes are in squares, and the weights of lines in hundredths of a square.
pub(super) struct Block<'a> {
    pub(super) chance: &'a mut Stream,
    pub(super) tone: Tone,
    figure: &'a str,
    body: String,
    /// Path data for every shape and solid so far, from which a halo is made.
    outlines: String,
}

impl<'a> Block<'a> {
    pub(super) fn new(chance: &'a mut Stream, tone: Tone, figure: &'a str) -> Self {
        Self { chance, tone, figure, body: String::new(), outlines: String::new() }
    }

    pub(super) fn within(&mut self, low: f64, high: f64) -> f64 {
        within(self.chance, low, high)
    }

    /// A whole number from `low` to `high`, both included.
    pub(super) fn count(&mut self, low: u32, high: u32) -> u32 {
        low + self.chance.below((high - low + 1) as usize) as u32
    }

    /// A place no further than `reach` from `at` either way.
    pub(super) fn near(&mut self, [x, y]: Point, reach: Point) -> Point {
        [x + self.within(-reach[0], reach[0]), y + self.within(-reach[1], reach[1])]
    }

    /// The same line, broken into short lengths that each stray by up to `reach`.
    pub(super) fn roughen(&mut self, line: &[Point], reach: f64) -> Vec<Point> {
        let mut rough = vec![line[0]];
        for pair in line.windows(2) {
            let lengths = (distance(pair[0], pair[1]) / (reach * 5.0)).ceil() as u32;
            for length in 1..lengths {
                let at = between(pair[0], pair[1], f64::from(length) / f64::from(lengths));
                rough.push(self.near(at, [reach; 2]));
            }
            rough.push(pair[1]);
        }
        rough
    }

    /// White, with a black edge.
    pub(super) fn shape(&mut self, ring: &[Point]) {
        self.outlined(ring, "stroke-width='5'");
    }

    /// Black all through.
    pub(super) fn solid(&mut self, ring: &[Point]) {
        self.outlined(ring, "fill='#000' stroke-width='3'");
    }

    fn outlined(&mut self, ring: &[Point], style: &str) {
        let data = terse([ring], true);
        self.body += &path(&data, style);
        self.outlines += &data;
    }

    /// Patches with no edge and no halo.
    pub(super) fn fill(&mut self, ink: Ink, rings: impl IntoIterator<Item = impl AsRef<[Point]>>) {
        self.body += &path(&terse(rings, true), &format!("fill='{}' stroke='none'", ink.colour()));
    }

    pub(super) fn lines(
        &mut self,
        ink: Ink,
        weight: f64,
        lines: impl IntoIterator<Item = impl AsRef<[Point]>>,
    ) {
        let style = format!("fill='none' stroke='{}' stroke-width='{weight:.1}'", ink.colour());
        self.body += &path(&terse(lines, false), &style);
    }

    /// Strokes that swell in the middle, as a gouge leaves them.
    pub(super) fn gouges(&mut self, ink: Ink, weight: f64, strokes: impl IntoIterator<Item = [Point; 2]>) {
        self.fill(ink, strokes.into_iter().map(|[from, to]| lens(from, to, weight / UNIT)));
    }

    /// Even lines right across `ring`.
    pub(super) fn hatch(&mut self, ink: Ink, ring: &[Point], degrees: f64, gap: f64) {
        self.lines(ink, gap * UNIT * 0.33, spans(ring, degrees, gap));
    }

    /// Rows of broken gouges, each about `length` long, all over `ring`.
    pub(super) fn grain(&mut self, ink: Ink, ring: &[Point], degrees: f64, gap: f64, length: f64) {
        let mut strokes = Vec::new();
        for [from, to] in spans(ring, degrees, gap) {
            let (stride, mut start) = (length / distance(from, to).max(length), self.within(0.0, 0.1));
            while start < 0.9 {
                let end = (start + stride * self.within(0.5, 1.4)).min(0.98);
                strokes.push([between(from, to, start), between(from, to, end)]);
                start = end + stride * self.within(0.0, 0.4);
            }
        }
        self.gouges(ink, (gap * UNIT * 0.4).min(5.5), strokes);
    }

    /// Rounds a form with wedges that reach `share` of the way across it from its shaded side.
    pub(super) fn shade(&mut self, ring: &[Point], share: f64) {
        let mut wedges = Vec::new();
        for [lit, shaded] in spans(ring, 0.0, 0.09) {
            let tip = between(shaded, lit, (share * self.within(0.75, 1.2)).min(1.0));
            wedges.push([plus(shaded, [0.0, -0.04], 1.0), tip, plus(shaded, [0.0, 0.04], 1.0)]);
        }
        self.fill(Ink::Black, wedges);
    }

    /// Clears a white margin round whatever `draw` makes, so that it stands out from what is behind.
    pub(super) fn haloed(&mut self, weight: f64, draw: impl FnOnce(&mut Self)) {
        let (behind, earlier) = (take(&mut self.body), take(&mut self.outlines));
        draw(self);
        let halo = path(&self.outlines, &format!("fill='none' stroke='#fff' stroke-width='{weight:.0}'"));
        (self.body, self.outlines) = (behind + &halo + &self.body, earlier);
    }

    /// Stands a thing that is drawn about its own origin on `foot`, with a halo.
    pub(super) fn place(&mut self, foot: Point, size: f64, lean: f64, draw: impl FnOnce(&mut Self)) {
        let [x, y] = foot.map(|along| along * UNIT);
        self.body += &format!("<g transform='translate({x:.0} {y:.0})rotate({lean:.0})scale({size:.2})'>");
        self.haloed(17.0, draw);
        self.body += "</g>";
    }

    /// Stands the story's figure on `foot`.
    pub(super) fn figure(&mut self, foot: Point) {
        let [x, y] = plus(foot, [-0.5, -0.96], FIGURE_SIZE).map(|along| along * UNIT);
        let figure = self.figure;
        self.body += &format!(
            "<g transform='translate({x:.0} {y:.0})scale({FIGURE_SIZE})' stroke-width='1.6'>\
             <g stroke='#fff' stroke-width='5'>{figure}</g>{figure}</g>"
        );
    }

    /// The finished picture in its frame.
    pub(super) fn print(mut self) -> String {
        let edge = terse([slab([SIDE / 2.0, SIDE], SIDE, SIDE)], true);
        self.body += &path(&edge, "fill='none' stroke='#fff' stroke-width='38'");
        self.body += &path(&edge, "fill='none' stroke-width='24'");
        let mirror = if self.chance.percent(50) { " transform='matrix(-1 0 0 1 1000 0)'" } else { "" };
        svg([0, 0, 1000, 1000], &format!("<g stroke-linecap='round'{mirror}>{}</g>", self.body))
    }
}

/// Path data without the letters and spaces that SVG lets us leave out, since a cover has thousands of cuts.
fn terse(lines: impl IntoIterator<Item = impl AsRef<[Point]>>, closed: bool) -> String {
    let shorten = |line| match trace([line], closed).split_once('l') {
        Some((start, steps)) => format!("{start}l{}", steps.replace('l', " ").replace(" -", "-")),
        None => String::new(),
    };
    lines.into_iter().map(shorten).collect()
}
