//! The exact odds of one casting.

use serde::Serialize;

/// The most MD in one spell.
pub const MOST_DICE: u32 = 1000;

/// Chances from 0 to 1, for a witch who throws every die that a 6 offers. Each mishap means that one or worse.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    pub success: f64,
    pub powder: f64,
    pub doubles: f64,
    pub triples: f64,
    pub quadruples: f64,
    pub quintuples: f64,
}

impl Odds {
    /// In the order of its fields.
    pub(crate) fn chances(self) -> [f64; 6] {
        [self.success, self.powder, self.doubles, self.triples, self.quadruples, self.quintuples]
    }
}

/// The odds for `dice` MD that succeed on `needs` or more.
pub fn odds(dice: u32, needs: u32) -> Odds {
    let any = |chance_each: f64| 1.0 - (1.0 - chance_each).powf(dice.into());
    let set_of = |size: u32| (1.0 - few_sixes(dice, size) * few_of_each(dice, size)).max(0.0);
    Odds {
        success: any(f64::from(7 - needs.clamp(1, 6)) / 6.0),
        // However often a die explodes, it ends on one of the five other faces.
        powder: any(0.2),
        doubles: set_of(2),
        triples: set_of(3),
        quadruples: set_of(4),
        quintuples: set_of(5),
    }
}

/// The chance of fewer than `size` sixes before `dice` other faces have shown: a negative binomial.
fn few_sixes(dice: u32, size: u32) -> f64 {
    let none = (5.0_f64 / 6.0).powf(dice.into());
    let next = |term: &mut f64, sixes: u32| {
        Some(std::mem::replace(term, *term * f64::from(dice + sixes) / f64::from(sixes + 1) / 6.0))
    };
    (0..size).scan(none, next).sum()
}

/// The chance that none of five even faces shows `size` times in `dice` throws: a multinomial.
fn few_of_each(dice: u32, size: u32) -> f64 {
    if dice > 5 * (size - 1) {
        return 0.0;
    }
    let factorial = |n: usize| (1..=n).map(|factor| factor as f64).product::<f64>();
    let mut ways = vec![0.0; dice as usize + 1];
    ways[0] = 1.0;
    for _face in 0..5 {
        let with_face = |total: usize| {
            (0..=total.min(size as usize - 1)).map(|shown| ways[total - shown] / factorial(shown)).sum()
        };
        ways = (0..ways.len()).map(with_face).collect();
    }
    ways[dice as usize] * factorial(dice as usize) / 5.0_f64.powf(dice.into())
}
