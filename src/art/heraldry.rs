//! Crests, and the gods' symbols in their roundels.

use super::emblems::{CHARGES, EMBLEMS};
use super::pen::{circle, drawing, path, plus, svg, trace};
use crate::document::Crest;

const SHIELD: &str = "M3 3H97V62C97 92 72 108 50 117 28 108 3 92 3 62Z";

/// A charge's middle and size, and whether it lies on black.
type Seat = (i32, i32, i32, bool);

/// The black part of a shield, and where its charges sit.
fn field(name: &str) -> (&'static str, &'static [Seat]) {
    match name {
        "chevron" => (
            "M0 76 50 32 100 76V96L50 52 0 96Z",
            &[(23, 24, 30, false), (77, 24, 30, false), (50, 88, 32, false)],
        ),
        "fess" => ("M0 44H100V68H0Z", &[(28, 24, 31, false), (72, 24, 31, false), (50, 89, 32, false)]),
        "chief" => (
            "M0 0H100V38H0Z",
            &[(21, 21, 24, true), (50, 21, 24, true), (79, 21, 24, true), (50, 72, 52, false)],
        ),
        "bend" => ("M0 0H14L100 86V114L0 14Z", &[(73, 27, 35, false), (32, 76, 33, false)]),
        "pale" => ("M30 0H70V120H30Z", &[(50, 23, 29, true), (50, 56, 29, true), (50, 89, 29, true)]),
        "quarterly" => (
            "M0 0H50V120H100V54H0Z",
            &[(27, 29, 35, true), (73, 29, 35, false), (31, 76, 29, false), (69, 76, 29, true)],
        ),
        "sable" => ("M0 0H100V120H0Z", &[(50, 53, 68, true)]),
        "bordure" => {
            ("M0 0H100V120H0ZM14 14V62C14 85 33 97 50 105 67 97 86 85 86 62V14Z", &[(50, 53, 55, false)])
        }
        "waves" => (
            "M0 72q12-10 25 0t25 0 25 0 25 0v11q-12 10-25 0t-25 0-25 0-25 0zM0 94q12-10 25 0t25 0 25 0 25 0V120H0z",
            &[(50, 36, 52, false)],
        ),
        "embattled" => (
            "M0 76H12V64H27V76H42V64H58V76H73V64H88V76H100V120H0Z",
            &[(50, 34, 49, false), (50, 94, 24, true)],
        ),
        _ => ("", &[(50, 53, 68, false)]),
    }
}

fn charge(name: &str, &(x, y, size, on_black): &Seat) -> String {
    let (colour, figure) =
        (if on_black { "#fff" } else { "#000" }, drawing(CHARGES, name).unwrap_or_default());
    let place = format!("translate({x} {y}) scale({}) translate(-50 -50)", f64::from(size) / 100.0);
    format!("<g transform='{place}' fill='{colour}' fill-rule='evenodd' stroke='none'>{figure}</g>")
}

pub(crate) fn crest(crest: &Crest) -> String {
    let (sable, seats) = field(&crest.field);
    let sable = path(sable, "clip-path='url(#s)' fill='#000' stroke='none'");
    let charges: String = seats.iter().map(|seat| charge(&crest.charge, seat)).collect();
    let body = format!(
        "<clipPath id='s'><path d='{SHIELD}'/></clipPath>{sable}{charges}<path d='{SHIELD}' fill='none' stroke-width='2'/>"
    );
    svg([0, 0, 100, 120], &body)
}

/// A god's symbol, or a charge standing in for one, inside a ring of rays.
pub(crate) fn emblem(name: &str) -> String {
    let figure = drawing(EMBLEMS, name).map_or_else(|| charge(name, &(50, 50, 64, false)), str::to_owned);
    let rays = circle([0.0; 2], [1.0; 2], 48).into_iter().zip([0.61, 0.57].into_iter().cycle());
    let rays =
        trace(rays.map(|(toward, reach)| [0.53, reach].map(|radius| plus([0.5; 2], toward, radius))), false);
    let body = format!(
        "<g stroke-width='2.5'><circle cx='50' cy='50' r='49'/>{figure}</g>{}",
        path(&rays, "stroke-width='1.4'")
    );
    svg([-12, -12, 124, 124], &body)
}
