use std::collections::BTreeSet;

use barrow::rules::wiles::{self, Attempt, Impact, Qualities, Residue, Spell, Wounds};

use super::dice::{dice_of, rolling};

fn passes(quality: u32, burdens: u32, roll: u32) -> bool {
    rolling(&[roll], |dice| wiles::test(quality, burdens, dice)).passed
}

fn attempt(strength: u32, sign: Option<u32>, place: &mut Residue, roll: u32) -> Attempt {
    let spell = rolling(&[1, 1, strength], Spell::roll);
    rolling(&[roll], |dice| wiles::cast(spell, sign, 0, place, dice))
}

#[test]
fn qualities_are_2_3_and_4_in_any_order() {
    let mut orders = BTreeSet::new();
    for face in 1..=6 {
        let rolled = rolling(&[face, 1], Qualities::roll);
        let order = [rolled.will, rolled.wiles, rolled.wits];
        assert_eq!(BTreeSet::from(order), BTreeSet::from([2, 3, 4]));
        orders.insert(order);
    }
    assert_eq!(orders.len(), 6);
}

#[test]
fn sign_is_2_3_or_4() {
    assert_eq!(dice_of(Qualities::roll), [6, 3]);
    assert_eq!([1, 2, 3].map(|face| rolling(&[1, face], Qualities::roll).sign), [2, 3, 4]);
}

#[test]
fn a_test_passes_on_a_d6_at_or_under_the_quality() {
    assert_eq!([2, 3, 4].map(|roll| passes(3, 0, roll)), [true, true, false]);
    assert_eq!(dice_of(|dice| wiles::test(3, 0, dice)), [6]);
}

#[test]
fn each_burden_adds_1_to_the_roll() {
    assert_eq!([1, 2, 3].map(|burdens| passes(4, burdens, 2)), [true, true, false]);
}

#[test]
fn a_natural_1_always_passes() {
    assert!(passes(2, 5, 1));
}

#[test]
fn the_third_wound_takes_a_character_out_until_tended() {
    let mut wounds = Wounds::default();
    for is_out in [false, false, true, true] {
        wounds.take();
        assert_eq!(wounds.is_out_of_the_story(), is_out);
    }
    wounds.tend();
    assert!(!wounds.is_out_of_the_story());
}

#[test]
fn a_spell_is_a_d6_each_for_verb_target_and_strength() {
    let spell = rolling(&[2, 6, 4], Spell::roll);
    assert_eq!((spell.verb, spell.target, spell.strength), (2, 6, 4));
    assert_eq!(dice_of(Spell::roll), [6, 6, 6]);
}

#[test]
fn magic_is_a_test_of_sign() {
    assert_eq!(
        [2, 3].map(|roll| attempt(5, Some(2), &mut Residue::default(), roll).test.passed),
        [true, false]
    );
}

#[test]
fn magic_may_be_rolled_under_its_strength_instead() {
    assert_eq!([5, 6].map(|roll| attempt(5, None, &mut Residue::default(), roll).test.passed), [true, false]);
}

#[test]
fn burdens_bear_on_magic() {
    let spell = rolling(&[1, 1, 1], Spell::roll);
    assert!(!rolling(&[3], |dice| wiles::cast(spell, Some(3), 1, &mut Residue::default(), dice)).test.passed);
}

#[test]
fn passed_or_failed_a_spell_leaves_its_strength_in_residue() {
    let mut place = Residue::default();
    assert!(attempt(2, Some(3), &mut place, 1).test.passed);
    assert_eq!(place.amount(), 2);
    assert!(!attempt(3, Some(3), &mut place, 6).test.passed);
    assert_eq!(place.amount(), 5);
}

#[test]
fn a_place_changes_as_its_residue_reaches_6_12_and_18() {
    let mut place = Residue::default();
    let changes = [5, 1, 1, 6, 4, 1, 6].map(|strength| attempt(strength, None, &mut place, 1).changes_place);
    assert_eq!(changes, [None, Some(6), None, Some(12), None, Some(18), None]);
}

#[test]
fn a_complication_is_added_on_5_or_more() {
    assert_eq!(rolling(&[4], wiles::complication), (4, None));
    assert_eq!(rolling(&[5, 2], wiles::complication), (5, Some(2)));
    assert_eq!(rolling(&[6, 6], wiles::complication), (6, Some(6)));
}

#[test]
fn impact_is_minor_on_1_and_huge_on_6() {
    use Impact::{Average, Huge, Minor};
    assert_eq!([1, 2, 3, 4, 5, 6].map(Impact::of), [Minor, Average, Average, Average, Average, Huge]);
}

#[test]
fn a_threats_timer_has_4_6_or_8_segments() {
    assert_eq!([Impact::Minor, Impact::Average, Impact::Huge].map(Impact::segments), [4, 6, 8]);
}
