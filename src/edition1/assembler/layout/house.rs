//! Houses: a main block with wings, divided into rooms.

use super::FloorPlan;
use crate::base::grid::{Cell, Direction, Rect};
use crate::chance::Stream;
use crate::document::{Shape, Space};

/// Cuts `block` into `count` rooms of uneven size.
fn divide(block: Rect, count: i32, rooms: &mut Vec<Rect>, stream: &mut Stream) -> Option<()> {
    let Rect { x, y, width, height } = block;
    if width.min(height) < 3 || block.squares() < 16 * count {
        return None;
    } else if count == 1 {
        rooms.push(block);
        return Some(());
    }
    let first = stream.between((count + 2) / 3, count * 2 / 3);
    let cut = (width.max(height) * first + count / 2) / count + stream.between(-1, 1);
    let (one, other) = if width >= height {
        (Rect { width: cut, ..block }, Rect { x: x + cut, width: width - cut, ..block })
    } else {
        (Rect { height: cut, ..block }, Rect { y: y + cut, height: height - cut, ..block })
    };
    divide(one, first, rooms, stream)?;
    divide(other, count - first, rooms, stream)
}

/// A wing, the way it points, and its number of rooms.
type Wing = (Rect, Direction, i32);

fn wings(main: Rect, sizes: &[i32], stream: &mut Stream) -> Option<Vec<Wing>> {
    let mut wings: Vec<Wing> = Vec::new();
    for &rooms in sizes {
        let placed = (0..30).find_map(|_| {
            let toward = *stream.pick(Direction::ALL);
            let (long, short) = if rooms == 1 {
                (stream.between(5, 6), 5)
            } else {
                (stream.between(9, 11), stream.between(5, 6))
            };
            // A wing of two rooms lies along the house, which keeps the plan the shape of a page.
            let (width, height) =
                if rooms == 2 || toward.runs_east_west() { (long, short) } else { (short, long) };
            let x =
                *stream.pick(&[0, (main.width - width) / 2, main.width - width, -2, main.width - width + 2]);
            let y = *stream.pick(&[0, (main.height - height) / 2, main.height - height]);
            let Cell(x, y) = [Cell(x, -height), Cell(main.width, y), Cell(x, main.height), Cell(-width, y)]
                [toward as usize];
            let wing = Rect { x, y, width, height };
            wings
                .iter()
                .all(|(other, ..)| other.grown(3).overlap(wing).is_none())
                .then_some((wing, toward, rooms))
        });
        wings.push(placed?);
    }
    Some(wings)
}

/// Builds every floor inside one outline.
pub(super) fn raise(layout: &mut FloorPlan, storeys: &[usize], stream: &mut Stream) -> Option<()> {
    let most = storeys[0] as i32;
    let sizes: Vec<i32> =
        (0..1 + (most - 3) / 4).map(|_| if most > 6 { stream.between(1, 2) } else { 1 }).collect();
    let in_wings: i32 = sizes.iter().sum();
    let height = 7 + (most - in_wings) / 2 + stream.between(0, 1);
    let main = Rect { x: 0, y: 0, width: (most - in_wings) * stream.between(28, 33) / height, height };
    let wings = wings(main, &sizes, stream)?;
    let has_bay: Vec<bool> = wings.iter().map(|wing| wing.2 == 1 && stream.percent(60)).collect();
    for (level, &count) in storeys.iter().enumerate() {
        let count = count as i32 - in_wings;
        let divided = (0..20).find_map(|_| {
            let mut rooms = Vec::new();
            if count >= 5 {
                // A hall runs from front to back.
                let (west, width) = (stream.between((count - 1) / 2, count / 2), stream.between(3, 4));
                let x = (main.width - width) * west / (count - 1);
                rooms.push(Rect { x, width, ..main });
                divide(Rect { width: x, ..main }, west, &mut rooms, stream)?;
                divide(
                    Rect { x: x + width, width: main.width - x - width, ..main },
                    count - 1 - west,
                    &mut rooms,
                    stream,
                )?;
            } else {
                divide(main, count, &mut rooms, stream)?;
            }
            wings.iter().try_for_each(|&(wing, _, count)| divide(wing, count, &mut rooms, stream))?;
            Some(rooms)
        });
        for area in divided? {
            let bay = wings.iter().zip(&has_bay).find(|(wing, has_bay)| wing.0 == area && **has_bay);
            let (shape, facing) =
                bay.map_or((Shape::Plain, Direction::North), |(wing, _)| (Shape::Apse, wing.1));
            layout.add(level, Space::new(area, shape, facing));
        }
    }
    Some(())
}
