use barrow::Attribute::{Str, Wil};
use barrow::dice::Scripted;
use barrow::rules::cairn::Side::{Foes, Party};
use barrow::rules::cairn::{
    Beat, Blow, Body, Combatant, Condition, Edge, Fight, Load, Outcome, Part, Scores, Weapon, Who, damage,
    morale_is_due,
};
use barrow::rules::witchcraft::Witch;

use super::cairn::body;
use super::dice::{dice_of, rolling, stream};

const PLAIN: Edge = Edge { impaired: false, enhanced: false };
const IMPAIRED: Edge = Edge { impaired: true, enhanced: false };
const ENHANCED: Edge = Edge { impaired: false, enhanced: true };

fn two_swords() -> Weapon {
    let mut weapon = Weapon::new(8);
    weapon.second = Some(8);
    weapon
}

fn hero(hp: u32) -> Combatant {
    Combatant::new(Part::Player, body(hp), Weapon::new(8))
}

fn hireling(hp: u32) -> Combatant {
    Combatant::new(Part::Hireling, body(hp), Weapon::new(8))
}

fn ogre() -> Combatant {
    Combatant::new(Part::Foe, body(3), Weapon::new(8))
}

/// Dies of 2 damage, with no save.
fn frail(part: Part) -> Combatant {
    Combatant::new(part, Body::new(Scores::new(1, 10, 10), 1, 0), Weapon::new(4))
}

fn goblin() -> Combatant {
    frail(Part::Foe)
}

fn detachment(mut one: Combatant) -> Combatant {
    one.detachment = true;
    one
}

/// A fight with no DEX saves in the first round.
fn ambush<'a>(party: &'a mut [Combatant], foes: &'a mut [Combatant]) -> Fight<'a> {
    let mut fight = Fight::new(party, foes);
    fight.ambush = true;
    fight
}

#[derive(Default)]
struct Told {
    rounds: u32,
    struck: Vec<Who>,
    scars: Vec<(Who, u32)>,
    idle: Vec<Who>,
    /// The round, who saved, and whether they stood.
    morale: Vec<(u32, Who, bool)>,
    retreats: Vec<(Who, bool)>,
}

/// Each turn takes its attackers' rolls in order, then the targets' saves and scars, then morale.
/// A foe with a choice of targets rolls for one before its damage.
#[track_caller]
fn play(mut fight: Fight<'_>, faces: &[u32], expected: Outcome) -> Told {
    let mut told = Told::default();
    let outcome = rolling(faces, |dice| {
        fight.play(dice, &mut |_, beat| match beat {
            Beat::Round(round) => told.rounds = round,
            Beat::Strikes(_, who, _) => told.struck.push(who),
            Beat::Scarred(who, scar) => told.scars.push((who, scar.row)),
            Beat::Hesitates(who, _) | Beat::Closes(who) | Beat::Steadies(who, _) => told.idle.push(who),
            Beat::Morale(who, save) => told.morale.push((told.rounds, who, save.passed)),
            Beat::Retreats(who, save) => told.retreats.push((who, save.passed)),
            _ => {}
        })
    });
    assert_eq!(outcome, expected);
    told
}

/// Tries every damage roll with every save. The fractions are for HP only, scar, STR lost, critical and STR 0.
#[track_caller]
fn assert_one_blow(weapon: Weapon, edge: Edge, [hp, armor, str]: [u32; 3], fractions: [(u32, u32); 5]) {
    let mut scripts: Vec<Vec<u32>> = vec![Vec::new()];
    for sides in dice_of(|dice| damage(weapon, edge, dice)).into_iter().chain([20]) {
        let longer = |script: Vec<u32>| (1..=sides).map(move |face| [script.clone(), vec![face]].concat());
        scripts = scripts.into_iter().flat_map(longer).collect();
    }
    let (total, mut counts) = (scripts.len() as u32, [0_u32; 5]);
    for script in scripts {
        let (mut dice, mut target) = (Scripted::new(script), Body::new(Scores::new(str, 10, 10), hp, armor));
        let rolled = damage(weapon, edge, &mut dice);
        let column = match target.take_damage(rolled, &mut dice) {
            Blow::Glancing(_) => 0,
            Blow::ToZero(_) => 1,
            Blow::Wounding(..) => 2,
            Blow::Critical(..) => 3,
            Blow::Fatal => 4,
            other => panic!("{other:?} has no column"),
        };
        counts[column] += 1;
    }
    for (count, (over, under)) in counts.into_iter().zip(fractions) {
        assert_eq!(count * under, over * total, "{counts:?} of {total} is not {fractions:?}");
    }
}

#[test]
fn one_d8_blow_has_the_exact_odds() {
    assert_one_blow(Weapon::new(8), PLAIN, [3, 1, 10], [(3, 8), (1, 8), (3, 16), (5, 16), (0, 1)]);
}

#[test]
fn one_two_weapon_blow_has_the_exact_odds() {
    assert_one_blow(two_swords(), PLAIN, [3, 1, 10], [(9, 64), (7, 64), (35, 128), (61, 128), (0, 1)]);
}

#[test]
fn one_enhanced_blow_has_the_exact_odds() {
    assert_one_blow(Weapon::new(8), ENHANCED, [2, 0, 6], [(1, 12), (1, 12), (1, 16), (17, 48), (5, 12)]);
}

#[test]
fn one_impaired_blow_has_the_exact_odds() {
    assert_one_blow(Weapon::new(8), IMPAIRED, [1, 3, 10], [(3, 4), (1, 4), (0, 1), (0, 1), (0, 1)]);
}

#[test]
fn impaired_is_d4_and_enhanced_d12_whatever_the_weapon() {
    assert_eq!(dice_of(|dice| damage(two_swords(), IMPAIRED, dice)), [4]);
    assert_eq!(dice_of(|dice| damage(two_swords(), ENHANCED, dice)), [12]);
}

#[test]
fn impaired_and_enhanced_cancel() {
    assert_eq!(dice_of(|dice| damage(Weapon::new(8), Edge { impaired: true, enhanced: true }, dice)), [8]);
}

#[test]
fn unarmed_attacks_are_d4() {
    assert_eq!(dice_of(|dice| damage(Weapon::UNARMED, PLAIN, dice)), [4]);
}

#[test]
fn two_weapons_keep_the_higher_die() {
    for faces in [[3, 7], [7, 3]] {
        assert_eq!(rolling(&faces, |dice| damage(two_swords(), PLAIN, dice)), 7);
    }
}

#[test]
fn at_most_3_armor_comes_off_the_damage() {
    for (armor, hp) in [(0, 1), (2, 3), (3, 4), (5, 4)] {
        let mut target = body(6);
        target.armor = armor;
        rolling(&[], |dice| target.take_damage(5, dice));
        assert_eq!(target.hp, hp);
    }
}

#[test]
fn damage_past_hp_comes_off_str_and_the_save_uses_the_new_str() {
    for (roll, condition) in [(7, Condition::Standing), (8, Condition::Dying)] {
        let mut target = body(2);
        rolling(&[roll], |dice| target.take_damage(5, dice));
        assert_eq!((target.hp, target.scores[Str], target.condition), (0, 7, condition));
    }
}

#[test]
fn every_blow_that_reaches_str_needs_another_save() {
    let mut target = body(2);
    assert!(matches!(rolling(&[7], |dice| target.take_damage(5, dice)), Blow::Wounding(3, _)));
    assert!(matches!(rolling(&[7], |dice| target.take_damage(1, dice)), Blow::Critical(1, _)));
}

#[test]
fn str_0_is_death_with_no_save() {
    let mut target = body(2);
    assert_eq!(rolling(&[], |dice| target.take_damage(12, dice)), Blow::Fatal);
    assert_eq!(target.condition, Condition::Dead);
}

#[test]
fn with_a_full_inventory_a_blow_goes_straight_to_str() {
    let mut target = body(4);
    target.load = Load::carrying(10);
    assert!(matches!(rolling(&[1], |dice| target.take_damage(4, dice)), Blow::Wounding(4, _)));
}

#[test]
fn a_failed_dex_save_loses_only_the_first_round() {
    let told = play(Fight::new(&mut [hero(6)], &mut [goblin()]), &[11, 1, 8], Outcome::Won);
    assert_eq!(told.idle, [(Party, 0)]);
    assert_eq!(told.struck, [(Party, 0), (Foes, 0)]);
}

#[test]
fn players_act_first_and_the_fallen_do_not_strike_back() {
    let told = play(Fight::new(&mut [hero(6)], &mut [goblin()]), &[10, 8], Outcome::Won);
    assert_eq!(told.struck, [(Foes, 0)]);
}

#[test]
fn neither_ambushers_nor_hirelings_save_to_act() {
    assert_eq!(play(ambush(&mut [hero(6)], &mut [goblin()]), &[8], Outcome::Won).rounds, 1);
    assert_eq!(play(Fight::new(&mut [hireling(6)], &mut [goblin()]), &[8], Outcome::Won).rounds, 1);
}

#[test]
fn several_attackers_on_one_target_keep_the_highest_die() {
    let mut foes = [ogre()];
    play(ambush(&mut [hero(6), hero(6)], &mut foes), &[3, 5, 20], Outcome::Won);
    assert_eq!(foes[0].body.scores[Str], 8);
}

#[test]
fn the_party_spreads_its_blows() {
    let told = play(ambush(&mut [hero(6), hero(6)], &mut [goblin(); 2]), &[8, 8], Outcome::Won);
    assert_eq!(told.struck, [(Foes, 0), (Foes, 1)]);
}

#[test]
fn critical_damage_kills_a_foe_and_downs_a_player() {
    let (mut party, mut foes) = ([hero(1)], [ogre()]);
    play(ambush(&mut [hero(6)], &mut foes), &[4, 20], Outcome::Won);
    play(ambush(&mut party, &mut [ogre()]), &[1, 4, 20], Outcome::Lost);
    assert_eq!((foes[0].body.condition, party[0].body.condition), (Condition::Dead, Condition::Dying));
}

#[test]
fn a_player_brought_to_exactly_0_hp_is_scarred() {
    let mut party = [hero(2)];
    let told = play(Fight::new(&mut party, &mut [goblin()]), &[20, 2, 5, 8], Outcome::Won);
    assert_eq!(told.scars, [((Party, 0), 2)]);
    assert_eq!((party[0].scars, party[0].body.max_hp), (1, 5));
}

#[test]
fn hirelings_and_foes_do_not_scar() {
    let (mut party, mut foes) = ([hireling(2)], [ogre()]);
    let told = play(Fight::new(&mut party, &mut foes), &[1, 2, 2, 20], Outcome::Routed);
    assert_eq!((party[0].body.hp, foes[0].body.hp, told.scars.len()), (0, 0, 0));
}

#[test]
fn a_blast_rolls_its_die_for_a_count_and_then_for_each_target() {
    let (mut party, mut foes) = ([hero(6)], [goblin(), ogre(), ogre()]);
    party[0].weapon.blast = true;
    play(ambush(&mut party, &mut foes), &[2, 8, 1, 20, 20], Outcome::Routed);
    assert_eq!(foes.map(|foe| foe.body.hp), [0, 2, 3]);
}

#[test]
fn attacks_on_distant_targets_are_impaired() {
    assert_eq!(hero(6).edge_against(&ogre(), true), IMPAIRED);
    assert_eq!(hero(6).edge_against(&ogre(), false), PLAIN);
}

#[test]
fn only_ranged_weapons_reach_distant_targets() {
    let (mut party, mut foes) = ([hero(6), hero(6)], [goblin()]);
    party[0].weapon.ranged = true;
    let mut fight = ambush(&mut party, &mut foes);
    fight.distant = true;
    assert_eq!(play(fight, &[4], Outcome::Won).idle, [(Party, 1)]);
}

#[test]
fn the_panicked_attack_impaired() {
    let mut panicked = hero(6);
    panicked.body.panicked = true;
    assert_eq!(panicked.edge_against(&ogre(), false), IMPAIRED);
}

#[test]
fn the_panicked_miss_the_first_round_and_spend_an_action_to_recover() {
    let mut party = [hero(6)];
    party[0].body.panicked = true;
    let told = play(ambush(&mut party, &mut [goblin()]), &[1, 9, 10, 1, 8], Outcome::Won);
    assert_eq!(told.idle, [(Party, 0), (Party, 0)]);
    assert_eq!((party[0].body.panicked, party[0].body.scores[Str], party[0].body.hp), (false, 9, 5));
}

#[test]
fn morale_is_due_at_the_first_casualty_and_at_half() {
    let due = |size: usize| (1..=size).filter(|&now| morale_is_due(size, now - 1, now)).collect::<Vec<_>>();
    assert_eq!(due(6), [1, 3]);
    assert_eq!(due(5), [1, 3]);
    assert_eq!(due(2), [1]);
    assert!(!morale_is_due(6, 0, 0));
}

#[test]
fn at_the_first_casualty_each_foe_saves_wil_or_flees() {
    let mut foes = [goblin(); 3];
    let told = play(ambush(&mut [hero(6)], &mut foes), &[8, 10, 11, 1, 8], Outcome::Routed);
    assert_eq!(told.morale, [(1, (Foes, 1), true), (1, (Foes, 2), false)]);
    assert_eq!(foes.map(|foe| foe.fled), [false, false, true]);
}

#[test]
fn foes_save_again_when_half_are_gone() {
    let rounds: [&[u32]; 3] = [&[8, 10, 10, 10, 10, 10, 1, 1, 1, 1, 1], &[8, 1, 1, 1, 1], &[8, 11, 11, 11]];
    let told = play(ambush(&mut [hero(6)], &mut [goblin(); 6]), &rounds.concat(), Outcome::Routed);
    assert_eq!(told.morale.iter().map(|save| save.0).collect::<Vec<_>>(), [1, 1, 1, 1, 1, 3, 3, 3]);
}

#[test]
fn a_first_casualty_that_is_also_half_brings_one_save() {
    let told = play(ambush(&mut [hero(6)], &mut [goblin(); 2]), &[8, 10, 1, 8], Outcome::Won);
    assert_eq!(told.morale, [(1, (Foes, 1), true)]);
}

fn band_led_by(place: usize) -> [Combatant; 3] {
    let mut band = [goblin(); 3];
    band[place].leader = true;
    band[place].body.scores[Wil] = 15;
    band
}

#[test]
fn a_group_saves_on_its_leaders_wil() {
    let told = play(ambush(&mut [hero(6)], &mut band_led_by(2)), &[8, 15, 1, 1, 8, 16], Outcome::Routed);
    assert_eq!(told.morale, [(1, (Foes, 1), true), (1, (Foes, 2), true), (2, (Foes, 2), false)]);
}

#[test]
fn a_fallen_leader_lends_no_wil() {
    let told = play(ambush(&mut [hero(6)], &mut band_led_by(0)), &[8, 15, 15], Outcome::Routed);
    assert_eq!(told.morale, [(1, (Foes, 1), false), (1, (Foes, 2), false)]);
}

#[test]
fn a_lone_foe_saves_on_reaching_0_hp() {
    let told = play(ambush(&mut [hero(6)], &mut [ogre()]), &[2, 1, 1, 11], Outcome::Routed);
    assert_eq!(told.morale, [(2, (Foes, 0), false)]);
}

#[test]
fn hirelings_check_morale_and_players_never_do() {
    let mut party = [frail(Part::Player), hero(6), hireling(6)];
    let told = play(ambush(&mut party, &mut [ogre()]), &[1, 1, 1, 1, 4, 11, 8, 20], Outcome::Won);
    assert_eq!(told.morale, [(1, (Party, 2), false)]);
}

#[test]
fn attacks_on_a_detachment_are_impaired_except_blast() {
    let mut attacker = hero(6);
    assert_eq!(attacker.edge_against(&detachment(ogre()), false), IMPAIRED);
    attacker.weapon.blast = true;
    assert_eq!(attacker.edge_against(&detachment(ogre()), false), PLAIN);
}

#[test]
fn a_detachment_deals_enhanced_blast_damage_to_individuals() {
    let (mut party, mut foes) = ([hero(20), hero(20)], [detachment(ogre())]);
    play(ambush(&mut party, &mut foes), &[1, 1, 1, 12, 9, 4, 1, 20], Outcome::Routed);
    assert_eq!(party.map(|one| one.body.hp), [8, 11]);
}

#[test]
fn detachments_fight_each_other_as_equals() {
    let (one, other) = (detachment(ogre()), detachment(hireling(6)));
    assert_eq!((one.edge_against(&other, false), one.blasts(&other)), (PLAIN, false));
}

#[test]
fn a_detachment_routs_on_critical_damage_and_is_destroyed_at_0_str() {
    let (mut routed, mut destroyed) = ([detachment(ogre())], [detachment(goblin())]);
    play(ambush(&mut [hero(6)], &mut routed), &[4, 10], Outcome::Routed);
    play(ambush(&mut [hero(6)], &mut destroyed), &[4], Outcome::Won);
    assert_eq!((routed[0].fled, routed[0].body.condition), (true, Condition::Standing));
    assert_eq!(destroyed[0].body.condition, Condition::Dead);
}

#[test]
fn retreat_needs_a_dex_save() {
    let (mut party, mut foes) = ([frail(Part::Player), hero(6)], [ogre()]);
    party[1].body.scores = Scores::new(3, 14, 3);
    let mut fight = ambush(&mut party, &mut foes);
    fight.may_retreat = true;
    let told = play(fight, &[1, 1, 1, 4, 15, 2, 14], Outcome::Retreated);
    assert_eq!(told.retreats, [((Party, 1), false), ((Party, 1), true)]);
    assert_eq!(party[1].body.hp, 4);
}

#[test]
fn retreat_needs_a_safe_destination() {
    let mut party = [frail(Part::Player), hero(6)];
    let told = play(ambush(&mut party, &mut [ogre()]), &[1, 1, 1, 4, 8, 20], Outcome::Won);
    assert!(told.retreats.is_empty());
}

#[test]
fn a_witch_blasts_an_unarmored_crowd() {
    let mut party = [hero(6)];
    party[0].witch = Some(Witch::new(2, 3));
    let told = play(ambush(&mut party, &mut [goblin(); 3]), &[4, 5, 1], Outcome::Won);
    assert_eq!((told.struck.len(), party[0].witch.unwrap().powder), (3, 2));
}

#[test]
fn a_foe_who_fails_to_resist_a_trick_loses_a_turn() {
    let mut party = [hero(6), hero(6)];
    party[0].witch = Some(Witch::new(0, 3));
    let told = play(ambush(&mut party, &mut [ogre()]), &[4, 11, 1, 2, 8, 20], Outcome::Won);
    assert_eq!(told.struck, [(Foes, 0), (Foes, 0)]);
}

#[test]
fn a_fight_in_which_nobody_can_hurt_anybody_ends() {
    let harmless =
        |part: Part| Combatant::new(part, Body::new(Scores::new(10, 10, 10), 3, 3), Weapon::new(3));
    let (mut party, mut foes) = ([harmless(Part::Player); 2], [harmless(Part::Foe); 2]);
    let outcome = Fight::new(&mut party, &mut foes).play(&mut stream("stalemate"), &mut |_, _| {});
    assert_eq!(outcome, Outcome::Stalemate);
    assert!(party.iter().chain(&foes).all(|one| one.body.hp == 3));
}
