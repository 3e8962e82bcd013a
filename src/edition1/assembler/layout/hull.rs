//! Ships: decks of one length, from stern to bow.

use super::FloorPlan;
use crate::base::grid::{Direction, Rect};
use crate::chance::Stream;
use crate::document::{Shape, Space};

const BEAM: i32 = 7;
const BOW: i32 = 7;

/// Lays each deck as a stern, a waist of compartments, and a bow.
pub(super) fn lay(layout: &mut FloorPlan, decks: &[usize], stream: &mut Stream) {
    let forward = *stream.pick(&[Direction::East, Direction::West]);
    let stern = stream.between(4, 6);
    let waist = ((decks[0] as i32 - 2) * 4).max(6) + stream.between(2, 6);
    let place = |x: i32, width: i32, y: i32, height: i32| Rect {
        x: if forward == Direction::East { x } else { -x - width },
        y,
        width,
        height,
    };
    for (level, &count) in decks.iter().enumerate() {
        let rooms = count as i32 - 2;
        // A divided compartment holds two cabins side by side.
        let divided = stream.between(rooms - waist / 5, rooms / 2).clamp(0, rooms / 2);
        let bays = stream.shuffled((0..rooms - divided).map(|bay| bay < divided));
        let mut lengths = vec![5; bays.len()];
        for _ in 0..waist - 5 * bays.len() as i32 {
            lengths[stream.below(bays.len())] += 1;
        }
        let mut x = stern;
        for (is_divided, length) in bays.into_iter().zip(lengths) {
            let port = if is_divided { stream.between(3, 4) } else { BEAM };
            for (y, height) in [(0, port), (port, BEAM - port)].into_iter().filter(|side| side.1 > 0) {
                layout.add(level, Space::new(place(x, length, y, height), Shape::Plain, forward));
            }
            x += length;
        }
        layout.add(level, Space::new(place(0, stern, 0, BEAM), Shape::Stern, forward.turned(2)));
        layout.add(level, Space::new(place(x, BOW, 0, BEAM), Shape::Bow, forward));
    }
}
