//! Saves, recovery, inventory, magic and character creation.

use barrow::Attribute::{Dex, Str, Wil};
use barrow::rules::cairn::{self, Body, Condition, Load, Reaction, Relic, Scores};

use super::dice::{dice_of, rolling};

/// Someone with 10 in every attribute and no Armor.
pub(super) fn body(hp: u32) -> Body {
    Body::new(Scores::new(10, 10, 10), hp, 0)
}

/// At 0 of 4 HP and 7 of 10 STR, with 2 Fatigue.
fn battered() -> Body {
    let mut body = body(4);
    body.lose(Str, 3);
    (body.hp, body.load.fatigue) = (0, 2);
    body
}

fn state(body: &Body) -> (u32, u32, u32) {
    (body.hp, body.scores[Str], body.load.fatigue)
}

fn bleeding() -> Body {
    let mut body = body(1);
    rolling(&[20], |dice| body.take_damage(4, dice));
    body
}

fn passes(score: u32, roll: u32) -> bool {
    rolling(&[roll], |dice| cairn::save(score, dice)).passed
}

#[test]
fn a_save_passes_at_or_under_the_attribute() {
    assert_eq!([9, 10, 11].map(|roll| passes(10, roll)), [true, true, false]);
    assert_eq!(dice_of(|dice| cairn::save(10, dice)), [20]);
}

#[test]
fn a_1_always_saves_and_a_20_never_does() {
    assert!(passes(0, 1));
    assert!(!passes(25, 20));
}

#[test]
fn a_save_uses_the_attribute_as_it_stands() {
    assert_eq!(rolling(&[8], |dice| battered().save(Str, dice)).score, 7);
}

#[test]
fn of_two_opponents_only_the_one_at_risk_saves() {
    assert!(rolling(&[8], |dice| cairn::opposed_save(8, dice)).passed);
    assert!(!rolling(&[9], |dice| cairn::opposed_save(8, dice)).passed);
}

#[test]
fn of_those_acting_together_the_lowest_saves() {
    let save = rolling(&[8], |dice| cairn::joint_save([15, 7, 12], dice));
    assert_eq!((save.score, save.passed), (7, false));
}

#[test]
fn reactions_follow_the_2d6_table() {
    use Reaction::{Curious, Helpful, Hostile, Kind, Wary};
    let table = [Hostile, Wary, Wary, Wary, Curious, Curious, Curious, Kind, Kind, Kind, Helpful];
    for (total, expected) in (2_u32..).zip(table) {
        assert_eq!(rolling(&[total / 2, total.div_ceil(2)], cairn::reaction), expected, "{total}");
    }
}

#[test]
fn fate_favours_the_players_on_4_to_6() {
    let favours = [1, 2, 3, 4, 5, 6].map(|face| rolling(&[face], cairn::die_of_fate));
    assert_eq!(favours, [false, false, false, true, true, true]);
}

#[test]
fn a_short_rest_restores_only_hp() {
    let mut body = battered();
    body.short_rest();
    assert_eq!(state(&body), (4, 7, 2));
}

#[test]
fn a_nights_rest_also_clears_fatigue() {
    let mut body = battered();
    body.nights_rest();
    assert_eq!(state(&body), (4, 7, 0));
}

#[test]
fn a_weeks_rest_also_restores_attributes() {
    let mut body = battered();
    body.weeks_rest();
    assert_eq!(state(&body), (4, 10, 0));
}

#[test]
fn the_deprived_recover_nothing() {
    let mut body = battered();
    body.deprived = true;
    body.short_rest();
    body.nights_rest();
    body.weeks_rest();
    assert_eq!(state(&body), (0, 7, 2));
}

#[test]
fn each_day_deprived_after_the_first_adds_a_fatigue() {
    let mut body = body(4);
    for fatigue in 0..3 {
        body.day_deprived();
        assert_eq!((body.deprived, body.load.fatigue), (true, fatigue));
    }
}

#[test]
fn bandages_stop_the_bleeding_and_restore_1_str() {
    let mut body = bleeding();
    body.bandage();
    body.hour_without_aid();
    assert_eq!((body.condition, body.scores[Str]), (Condition::Standing, 8));
}

#[test]
fn critical_damage_kills_in_an_hour_without_aid() {
    let mut body = bleeding();
    body.hour_without_aid();
    assert_eq!(body.condition, Condition::Dead);
}

#[test]
fn an_attribute_at_0_kills_paralyzes_or_makes_delirious() {
    for (attribute, condition) in
        [(Str, Condition::Dead), (Dex, Condition::Paralyzed), (Wil, Condition::Delirious)]
    {
        let mut body = body(4);
        body.lose(attribute, 9);
        assert!(body.is_standing());
        body.lose(attribute, 5);
        assert_eq!((body.condition, body.hp), (condition, 4));
    }
}

#[test]
fn only_extended_rest_ends_paralysis() {
    let mut body = body(4);
    body.lose(Dex, 10);
    body.nights_rest();
    assert!(!body.is_standing());
    body.weeks_rest();
    assert!(body.is_standing());
}

#[test]
fn bandages_do_not_end_paralysis() {
    let mut body = body(1);
    body.lose(Dex, 10);
    rolling(&[20], |dice| body.take_damage(4, dice));
    body.bandage();
    assert_eq!(body.condition, Condition::Paralyzed);
}

#[test]
fn paralysis_does_not_stop_the_bleeding() {
    let mut body = bleeding();
    body.lose(Dex, 10);
    body.hour_without_aid();
    assert_eq!(body.condition, Condition::Dead);
}

#[test]
fn the_dead_do_not_recover() {
    let mut body = body(4);
    body.lose(Str, 10);
    body.bandage();
    body.weeks_rest();
    assert_eq!((body.condition, body.scores[Str]), (Condition::Dead, 0));
}

#[test]
fn nobody_fills_more_than_ten_slots() {
    let mut load = Load::carrying(9);
    assert!(!load.take(2));
    assert!(load.take(1));
    assert!(!load.take(1));
    assert_eq!(load.gear, 10);
}

#[test]
fn a_petty_item_needs_no_slot() {
    assert!(Load::carrying(10).take(0));
}

#[test]
fn fatigue_fills_a_slot() {
    let mut load = Load::carrying(6);
    assert!(!load.add_fatigue());
    assert_eq!((load.gear, load.free()), (6, 3));
}

#[test]
fn fatigue_with_no_free_slot_drops_an_item() {
    let mut load = Load::carrying(10);
    assert!(load.add_fatigue());
    assert_eq!((load.gear, load.fatigue), (9, 1));
}

#[test]
fn a_full_inventory_means_0_hp_while_it_lasts() {
    let mut body = body(4);
    body.load = Load::carrying(10);
    assert_eq!((body.hit_protection(), body.max_hp), (0, 4));
    body.load.drop_item();
    assert_eq!(body.hit_protection(), 4);
}

#[test]
fn each_full_100_gp_takes_a_slot() {
    assert_eq!([0, 99, 100, 199, 200].map(cairn::coin_slots), [0, 0, 1, 1, 2]);
}

#[test]
fn a_cart_or_an_animal_has_its_own_slots() {
    let mut mule = Load::carrier(6);
    assert!(mule.take(6));
    assert!(!mule.take(1));
}

#[test]
fn armor_adds_up_to_at_most_3() {
    assert_eq!(cairn::armor([1, 1]), 2);
    assert_eq!(cairn::armor([3, 1, 1]), 3);
}

#[test]
fn a_spellbook_read_at_leisure_costs_a_fatigue_and_may_be_enhanced() {
    let mut caster = body(4);
    let cast = rolling(&[], |dice| cairn::cast_spellbook(&mut caster, false, dice));
    assert_eq!((cast.save, cast.may_enhance, caster.load.fatigue), (None, true, 1));
}

#[test]
fn a_spellbook_read_in_danger_needs_a_wil_save_against_ill_effects() {
    for (roll, fatigue) in [(14, 1), (15, 2)] {
        let mut caster = Body::new(Scores::new(3, 3, 14), 4, 0);
        let cast = rolling(&[roll], |dice| cairn::cast_spellbook(&mut caster, true, dice));
        assert_eq!((cast.may_enhance, caster.load.fatigue), (false, fatigue));
    }
}

#[test]
fn a_deprived_caster_saves_even_in_safety() {
    let mut caster = body(4);
    caster.deprived = true;
    assert!(rolling(&[5], |dice| cairn::cast_spellbook(&mut caster, false, dice)).save.is_some());
}

#[test]
fn casting_with_no_free_slot_drops_an_item() {
    let mut caster = body(4);
    caster.load = Load::carrying(10);
    assert!(rolling(&[], |dice| cairn::cast_spellbook(&mut caster, false, dice)).dropped_item);
}

#[test]
fn a_scroll_is_read_once() {
    let mut scroll = Some("Knock");
    assert_eq!(cairn::read_scroll(&mut scroll), Some("Knock"));
    assert_eq!(cairn::read_scroll(&mut scroll), None);
}

#[test]
fn a_relic_has_limited_uses_until_recharged() {
    let mut relic = Relic::new(2);
    assert_eq!([relic.invoke(), relic.invoke(), relic.invoke()], [true, true, false]);
    relic.recharge();
    assert_eq!(relic.uses, 2);
}

#[test]
fn attributes_are_3d6_in_order() {
    let scores = rolling(&[1, 2, 3, 6, 6, 6, 4, 4, 1], cairn::roll_attributes);
    assert_eq!([scores[Str], scores[Dex], scores[Wil]], [6, 18, 9]);
    assert_eq!(dice_of(cairn::roll_attributes), [6; 9]);
}

#[test]
fn the_swap_moves_the_highest_score_to_the_key_attribute() {
    let rolled = Scores::new(6, 18, 9);
    assert_eq!(cairn::swap(rolled, Str), Scores::new(18, 6, 9));
    assert_eq!(cairn::swap(rolled, Dex), rolled);
    assert_eq!(cairn::swap(rolled, Wil), Scores::new(6, 9, 18));
}

#[test]
fn hp_is_1d6_gold_3d6_and_age_2d20_plus_10() {
    assert_eq!(dice_of(cairn::roll_hit_protection), [6]);
    assert_eq!(dice_of(cairn::roll_gold), [6, 6, 6]);
    assert_eq!(dice_of(cairn::roll_age), [20, 20]);
    assert_eq!(rolling(&[20, 3], cairn::roll_age), 33);
}
