use barrow::Attribute::{Dex, Str};
use barrow::rules::cairn::{self, Body, Condition, Event, Exhaustion, Light, Scores, Trap, Turn};

use super::cairn::body;
use super::dice::{dice_of, rolling};

const GAS: Trap = Trap { save: Dex, harms: Str, armor_helps: false };

/// Two characters at 1 of 4 HP with 1 Fatigue meet Exhaustion. Gives the further event, each one's HP and
/// Fatigue, and the rations left.
fn exhausted(choice: Exhaustion, mut rations: u32, faces: &[u32]) -> (Option<Event>, [(u32, u32); 2], u32) {
    let mut tired = body(4);
    (tired.hp, tired.load.fatigue) = (1, 1);
    let mut party = [tired; 2];
    let event = rolling(faces, |dice| cairn::exhaustion(choice, party.iter_mut(), &mut rations, dice));
    (event, party.map(|one| (one.hp, one.load.fatigue)), rations)
}

fn turns_lit(mut light: Light) -> usize {
    (0..100).filter(|_| light.burn()).count()
}

#[test]
fn a_turn_covers_40_feet_or_three_times_that_in_a_hurry() {
    assert_eq!(Turn::default().feet(), 40);
    assert_eq!(Turn { hurries: true, ..Turn::default() }.feet(), 120);
}

#[test]
fn events_follow_the_d6_table() {
    use Event::{Encounter, Environment, Loss, Quiet, Sign};
    let events = [1, 2, 3, 4, 5, 6].map(|face| rolling(&[face], Event::roll));
    assert_eq!(events, [Encounter, Sign, Environment, Loss, Event::Exhaustion, Quiet]);
}

#[test]
fn lingering_haste_a_new_area_and_noise_each_trigger_an_event() {
    let calm = Turn::default();
    let turns = [
        Turn { lingers: true, ..calm },
        Turn { hurries: true, ..calm },
        Turn { new_area: true, ..calm },
        Turn { loud: true, ..calm },
    ];
    for turn in turns {
        assert_eq!(rolling(&[2], |dice| turn.event(dice)), Some(Event::Sign), "{turn:?}");
    }
}

#[test]
fn several_triggers_in_a_turn_bring_one_roll() {
    let turn = Turn { lingers: true, hurries: true, new_area: true, loud: true };
    assert_eq!(dice_of(|dice| turn.event(dice)), [6]);
}

#[test]
fn walking_into_a_new_room_triggers_no_event() {
    assert_eq!(rolling(&[], |dice| Turn::default().event(dice)), None);
}

#[test]
fn resting_from_exhaustion_brings_another_event_and_clears_no_fatigue() {
    assert_eq!(exhausted(Exhaustion::Rest, 3, &[1]), (Some(Event::Encounter), [(4, 1); 2], 3));
}

#[test]
fn exhaustion_may_be_taken_as_fatigue() {
    assert_eq!(exhausted(Exhaustion::Fatigue, 3, &[]), (None, [(1, 2); 2], 3));
}

#[test]
fn exhaustion_may_be_met_with_a_ration_each() {
    assert_eq!(exhausted(Exhaustion::Ration, 3, &[]), (None, [(1, 1); 2], 1));
}

#[test]
fn whoever_has_no_ration_takes_the_fatigue() {
    assert_eq!(exhausted(Exhaustion::Ration, 1, &[]), (None, [(1, 1), (1, 2)], 0));
}

#[test]
fn resting_needs_light_and_safety() {
    assert!(cairn::can_rest(true, false));
    assert!(!cairn::can_rest(false, false));
    assert!(!cairn::can_rest(true, true));
}

#[test]
fn one_lighting_lasts_six_turns() {
    assert_eq!([0, 1, 6].map(|lightings| turns_lit(Light::new(lightings))), [0, 6, 36]);
}

#[test]
fn a_torch_can_be_lit_three_times() {
    assert_eq!(turns_lit(Light::new(Light::LIGHTINGS_A_TORCH)), 18);
}

#[test]
fn a_light_that_is_blown_out_costs_another_lighting() {
    let mut light = Light::new(2);
    for lit in [true, true, false] {
        assert_eq!(light.burn(), lit);
        light.blow_out();
    }
    assert_eq!((light.lightings, light.needed), (0, 3));
}

#[test]
fn a_failed_wil_save_brings_panic_and_0_hp_until_one_is_passed() {
    let mut body = Body::new(Scores::new(18, 18, 10), 4, 0);
    rolling(&[11], |dice| body.save_against_panic(dice));
    assert_eq!((body.panicked, body.hit_protection(), body.max_hp), (true, 0, 4));
    rolling(&[10], |dice| body.save_against_panic(dice));
    assert_eq!((body.panicked, body.hit_protection()), (false, 4));
}

#[test]
fn a_door_is_forced_by_the_weakest_pushers_str_save() {
    let pushers = [Body::new(Scores::new(16, 3, 3), 4, 0), body(4)];
    let forced = [10, 11].map(|roll| rolling(&[roll], |dice| cairn::force_door(&pushers, dice)).passed);
    assert_eq!(forced, [true, false]);
}

#[test]
fn the_unwary_spring_a_trap_2_times_in_6() {
    let sprung = [1, 2, 3, 4, 5, 6].map(|face| rolling(&[face], |dice| Trap::is_sprung(false, dice)));
    assert_eq!(sprung, [true, true, false, false, false, false]);
}

#[test]
fn searching_finds_a_trap() {
    assert!(!rolling(&[], |dice| Trap::is_sprung(true, dice)));
}

#[test]
fn a_trap_harms_an_attribute_and_not_hp_unless_the_victim_saves() {
    for (roll, str) in [(14, 10), (15, 6)] {
        let mut victim = Body::new(Scores::new(10, 14, 10), 6, 0);
        rolling(&[roll], |dice| GAS.spring(&mut victim, 4, dice));
        assert_eq!((victim.scores, victim.hp), (Scores::new(str, 14, 10), 6));
    }
}

#[test]
fn armor_helps_against_a_trap_only_where_it_applies() {
    for (trap, lost) in [(GAS, 4), (Trap { armor_helps: true, ..GAS }, 2)] {
        let mut victim = Body::new(Scores::new(10, 10, 10), 6, 2);
        assert_eq!(rolling(&[20], |dice| trap.spring(&mut victim, 4, dice)), lost);
    }
}

#[test]
fn a_trap_that_takes_dex_to_0_paralyzes() {
    let (mut victim, venom) = (body(6), Trap { harms: Dex, ..GAS });
    rolling(&[20], |dice| venom.spring(&mut victim, 10, dice));
    assert_eq!(victim.condition, Condition::Paralyzed);
}
