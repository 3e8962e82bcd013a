use barrow::Attribute::{Dex, Str, Wil};
use barrow::rules::cairn::{Blow, Body, Condition, Scar, Scores};

use super::cairn::body;
use super::dice::{dice_of, rolling, stream};

/// Someone of 4 max HP and 10 in every attribute, just scarred.
#[track_caller]
fn suffered(row: u32, faces: &[u32]) -> (Body, Scar) {
    let mut body = body(4);
    body.hp = 0;
    let scar = rolling(faces, |dice| Scar::suffer(&mut body, row, dice));
    (body, scar)
}

#[track_caller]
fn healed(row: u32, at_once: &[u32], on_recovery: &[u32]) -> Body {
    let (mut body, scar) = suffered(row, at_once);
    rolling(on_recovery, |dice| scar.heal(&mut body, dice));
    body
}

#[test]
fn the_row_is_the_hp_lost_after_armor() {
    let mut target = body(3);
    target.armor = 2;
    assert_eq!(rolling(&[], |dice| target.take_damage(5, dice)), Blow::ToZero(3));
}

#[test]
fn a_loss_over_12_reads_as_12() {
    assert_eq!(suffered(15, &[]).1.row, 12);
}

#[test]
fn someone_already_at_0_hp_gets_no_scar() {
    let mut target = body(3);
    (target.hp, target.armor) = (0, 2);
    assert_eq!(rolling(&[], |dice| target.take_damage(2, dice)), Blow::Glancing(0));
    assert!(matches!(rolling(&[1], |dice| target.take_damage(3, dice)), Blow::Wounding(1, _)));
}

#[test]
fn each_scar_rolls_the_dice_that_the_table_names() {
    let table: [&[u32]; 11] = [
        &[6, 6],
        &[6],
        &[6],
        &[6, 6, 6],
        &[6, 6],
        &[6, 6, 6, 6],
        &[6, 6, 6],
        &[20, 4],
        &[6, 6, 6],
        &[20, 6],
        &[6, 6],
    ];
    for (row, sides) in (1..).zip(table) {
        let mut body = body(4);
        let rolled = dice_of(|dice| Scar::suffer(&mut body, row, dice).heal(&mut body, dice));
        assert_eq!(rolled, sides, "scar {row}");
    }
}

#[test]
fn a_lasting_scar_picks_a_place_and_a_new_d6_may_raise_max_hp() {
    let (body, scar) = suffered(1, &[3, 6]);
    assert_eq!((scar.place, body.max_hp), (Some(3), 6));
    assert_eq!(suffered(1, &[6, 2]).0.max_hp, 4);
}

#[test]
fn a_rattling_blow_may_raise_max_hp_to_a_d6() {
    assert_eq!(suffered(2, &[5]).0.max_hp, 5);
    assert_eq!(suffered(2, &[3]).0.max_hp, 4);
}

#[test]
fn walloped_deprives_until_rested_and_then_adds_a_d6_to_max_hp() {
    assert!(suffered(3, &[]).0.deprived);
    let body = healed(3, &[], &[2]);
    assert_eq!((body.deprived, body.max_hp), (false, 6));
}

#[test]
fn a_broken_limb_once_mended_may_raise_max_hp_to_2d6() {
    assert_eq!(suffered(4, &[5]).1.place, Some(5));
    assert_eq!(healed(4, &[5], &[4, 5]).max_hp, 9);
    assert_eq!(healed(4, &[5], &[1, 2]).max_hp, 4);
}

#[test]
fn a_disease_once_over_may_raise_max_hp_to_2d6() {
    assert_eq!(healed(5, &[], &[4, 5]).max_hp, 9);
    assert_eq!(healed(5, &[], &[1, 2]).max_hp, 4);
}

#[test]
fn a_head_wound_picks_an_attribute_that_3d6_may_raise() {
    for (face, attribute) in (1..).zip([Str, Str, Dex, Dex, Wil, Wil]) {
        let mut expected = Scores::new(10, 10, 10);
        assert_eq!(suffered(6, &[face, 1, 2, 3]).0.scores, expected);
        expected[attribute] = 15;
        let (body, _) = suffered(6, &[face, 4, 5, 6]);
        assert_eq!((body.scores, body.max_scores), (expected, expected));
    }
}

#[test]
fn a_head_wound_compares_with_the_current_attribute() {
    let mut body = body(6);
    body.lose(Str, 5);
    rolling(&[1, 2, 3, 3], |dice| Scar::suffer(&mut body, 6, dice));
    assert_eq!((body.scores[Str], body.max_scores[Str]), (8, 10));
}

#[test]
fn hamstrung_after_recovery_may_raise_max_dex_to_3d6() {
    assert_eq!(healed(7, &[], &[4, 5, 6]).max_scores, Scores::new(10, 15, 10));
    assert_eq!(healed(7, &[], &[1, 2, 3]).max_scores, Scores::new(10, 10, 10));
}

#[test]
fn deafened_adds_a_d4_to_max_wil_on_a_wil_save() {
    assert_eq!(suffered(8, &[10, 4]).0.max_scores[Wil], 14);
    assert_eq!(suffered(8, &[11]).0.max_scores[Wil], 10);
}

#[test]
fn re_brained_may_raise_max_wil_to_3d6() {
    assert_eq!(suffered(9, &[4, 5, 6]).0.max_scores[Wil], 15);
    assert_eq!(suffered(9, &[1, 2, 3]).0.max_scores[Wil], 10);
}

#[test]
fn sundered_adds_a_d6_to_max_wil_on_a_wil_save() {
    assert_eq!(suffered(10, &[10, 6]).0.max_scores[Wil], 16);
    assert_eq!(suffered(10, &[11]).0.max_scores[Wil], 10);
}

#[test]
fn a_mortal_wound_deprives_downs_and_kills_in_an_hour() {
    let (mut body, _) = suffered(11, &[]);
    assert_eq!((body.deprived, body.condition), (true, Condition::Dying));
    body.hour_without_aid();
    assert_eq!(body.condition, Condition::Dead);
}

#[test]
fn a_healed_mortal_wound_sets_max_hp_to_2d6_even_if_lower() {
    let body = healed(11, &[], &[1, 1]);
    assert_eq!((body.max_hp, body.deprived, body.condition), (2, false, Condition::Standing));
}

#[test]
fn a_mortal_wound_that_has_killed_cannot_be_healed() {
    let (mut body, scar) = suffered(11, &[]);
    body.hour_without_aid();
    scar.heal(&mut body, &mut stream("too late"));
    assert_eq!(body.condition, Condition::Dead);
}

#[test]
fn the_doomed_die_if_their_next_critical_save_fails() {
    let (mut body, _) = suffered(12, &[]);
    rolling(&[10], |dice| body.take_damage(1, dice));
    assert_eq!(body.condition, Condition::Dead);
}

#[test]
fn the_doomed_who_pass_that_save_may_raise_max_hp_to_3d6() {
    for (faces, max_hp) in [([9, 4, 5, 6], 15), ([9, 1, 1, 1], 4)] {
        let (mut body, _) = suffered(12, &[]);
        rolling(&faces, |dice| body.take_damage(1, dice));
        assert_eq!((body.max_hp, body.doomed), (max_hp, false));
    }
}

#[test]
fn a_veterans_scar_comes_from_a_blow_of_1_to_max_hp() {
    assert_eq!(dice_of(|dice| Scar::of_veteran(&mut body(5), dice))[0], 5);
    let mut veteran = body(5);
    let scar = rolling(&[3, 2], |dice| Scar::of_veteran(&mut veteran, dice));
    assert_eq!((scar.row, veteran.max_hp), (3, 7));
}

#[test]
fn every_scar_of_a_veteran_has_healed() {
    let (mut dice, mut rows) = (stream("veterans"), [false; 12]);
    for _ in 0..300 {
        let mut veteran = body(12);
        let scar = Scar::of_veteran(&mut veteran, &mut dice);
        rows[scar.row as usize - 1] = true;
        assert!(veteran.is_standing() && !veteran.deprived && !veteran.doomed, "{scar:?}");
        assert_eq!((veteran.hp, veteran.scores), (veteran.max_hp, veteran.max_scores), "{scar:?}");
    }
    assert_eq!(rows, [true; 12]);
}
