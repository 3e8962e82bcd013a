//! What runs from room to room: a stream, rails, a chain, roots or a crack.

use super::outline::middle;
use super::pen::{Point, across, halved, heading, noise, path, plus, relaxed, trace};
use crate::base::grid::{Cell, walk};
use crate::base::vocabulary::RunKind;

/// A point at every half square, with its corners rounded.
fn line(corners: &[Cell]) -> Vec<Point> {
    let squares: Vec<Point> = walk(corners).into_iter().map(middle).collect();
    relaxed(halved(&squares), 0.6, 3)
}

/// The line moved to one side, by as much as `shift` says at each point.
fn beside(line: &[Point], shift: impl Fn(usize, Point) -> f64) -> Vec<Point> {
    let moved = |(at, point): (usize, &Point)| {
        let onward = heading(line[at.saturating_sub(1)], line[(at + 1).min(line.len() - 1)]);
        plus(*point, across(onward), shift(at, *point))
    };
    line.iter().enumerate().map(moved).collect()
}

pub(super) fn drawn(kind: RunKind, corners: &[Cell]) -> String {
    let line = line(corners);
    let stroke = |line: &[Point], style: &str| path(&trace([line], false), &format!("fill='none' {style}"));
    match kind {
        RunKind::Stream => {
            let line = beside(&line, |at, _| 0.09 * (at as f64 * 0.8).sin());
            let ripples = beside(&line, |at, _| if at % 2 == 0 { 0.06 } else { -0.06 });
            stroke(&line, "stroke-width='62' stroke-linecap='round'")
                + &stroke(&line, "stroke='#fff' stroke-width='50' stroke-linecap='round'")
                + &stroke(&ripples, "stroke-width='5' stroke-dasharray='60 30'")
        }
        RunKind::Rails => {
            let rails = [0.17, -0.17].map(|side| stroke(&beside(&line, |_, _| side), "stroke-width='6'"));
            stroke(&line, "stroke-width='58' stroke-dasharray='6 30'") + &rails.concat()
        }
        RunKind::Chain => {
            stroke(&line, "stroke-width='9'")
                + &stroke(&line, "stroke-width='30' stroke-linecap='round' stroke-dasharray='20 42'")
                + &stroke(
                    &line,
                    "stroke='#fff' stroke-width='14' stroke-linecap='round' stroke-dasharray='20 42'",
                )
        }
        RunKind::Roots => [0.0, 2.1, 4.2]
            .map(|phase| {
                stroke(&beside(&line, |at, _| 0.22 * (at as f64 * 0.9 + phase).sin()), "stroke-width='8'")
            })
            .concat(),
        RunKind::Crack => stroke(
            &beside(&line, |_, point| 0.4 * (noise(point, 7) - 0.5)),
            "stroke-width='34' stroke-linejoin='bevel'",
        ),
    }
}
