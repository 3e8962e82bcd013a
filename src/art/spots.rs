//! Spot pictures: a few figures standing together on a scrap of ground.

use super::figures::figure;
use super::pen::{Point, path, svg, trace, within};
use crate::chance::Stream;

/// How far down the figures stand.
const GROUND: f64 = 4.0;
/// The size of the figure in front, and of those beside it.
const SIZES: [f64; 2] = [4.0, 2.7];

/// Broken strokes that shorten as they come forward, and a few tufts.
fn ground(chance: &mut Stream, width: f64) -> String {
    let mut strokes: Vec<Vec<Point>> = Vec::new();
    for row in (0..5).map(f64::from) {
        let (inset, y) = (0.1 + width * 0.07 * row, GROUND - 0.22 + 0.11 * row);
        let mut x = inset + within(chance, 0.0, 0.3);
        while x < width - inset - 0.2 {
            let end = (x + within(chance, 0.4, 2.0 - 0.3 * row)).min(width - inset);
            strokes.push(vec![[x, y], [end, y + within(chance, -0.015, 0.015)]]);
            x = end + within(chance, 0.08, 0.2 + 0.06 * row);
        }
    }
    for x in [within(chance, 0.2, 0.5), width - within(chance, 0.2, 0.5)] {
        strokes.extend(
            [-0.14, 0.0, 0.16].map(|lean: f64| {
                vec![[x + 0.3 * lean, GROUND - 0.22], [x + lean, GROUND - 0.55 + lean.abs()]]
            }),
        );
    }
    path(&trace(strokes, false), "fill='none' stroke-width='4' stroke-linecap='round'")
}

/// A figure with its foot at `x`, and a white edge that parts it from what is behind.
fn stand(name: &str, x: f64, size: f64) -> String {
    let (drawing, [left, top]) =
        (figure(name), [x - size / 2.0, GROUND - 0.96 * size].map(|along| 100.0 * along));
    format!(
        "<g transform='translate({left:.0} {top:.0}) scale({size})' stroke-linecap='round'>\
         <g stroke='#fff' stroke-width='5'>{drawing}</g><g stroke-width='1.6'>{drawing}</g></g>"
    )
}

/// The first of up to three figures is the largest, and the others stand at its sides.
pub(crate) fn still_life(chance: &mut Stream, names: &[&str]) -> String {
    let Some((first, others)) = names.split_first() else { return String::new() };
    let ([large, small], others) = (SIZES, &others[..others.len().min(2)]);
    let (step, is_mirrored) = (0.92 * (large + small) / 2.0, chance.percent(50));
    let width = large + 1.0 + (small - 0.3) * others.len() as f64;
    let across = |x: f64| if is_mirrored { width - x } else { x };
    let middle = width - 0.5 - large / 2.0 - if others.len() == 2 { small - 0.3 } else { 0.0 };
    let mut body = ground(chance, width);
    body += &stand(first, across(middle), large);
    for (name, side) in others.iter().zip([-1.0, 1.0]) {
        body += &stand(name, across(middle + side * step), small);
    }
    svg([0, 0, (100.0 * width) as i32, 440], &body)
}

/// One figure and nothing else, for a card. It is empty if there is no such figure.
pub(crate) fn vignette(name: &str) -> String {
    match figure(name) {
        "" => String::new(),
        drawing => {
            svg([-2, -2, 104, 104], &format!("<g stroke-width='1.6' stroke-linecap='round'>{drawing}</g>"))
        }
    }
}
