use barrow::Attribute::Str;
use barrow::Practical::{CureMalady, DetectMagic, Identify, OpenClose, Suggestion};
use barrow::SpellShape;
use barrow::rules::cairn::Condition;
use barrow::rules::witchcraft::{
    Casting, FelEnergy, Mishap, POWDER_USES, Scroll, Spell, Witch, hit_dice, odds,
};

use super::cairn::body;
use super::dice::{assert_share, rolling, stream};

/// For 1 to 5 MD at 4+: success, powder, and then each mishap or worse.
const EXACT: [[f64; 6]; 5] = [
    [0.50000, 0.20000, 0.02778, 0.00463, 0.00077, 0.00013],
    [0.75000, 0.36000, 0.25926, 0.01620, 0.00334, 0.00066],
    [0.87500, 0.48800, 0.58333, 0.07407, 0.00870, 0.00200],
    [0.93750, 0.59040, 0.84568, 0.18981, 0.02549, 0.00461],
    [0.96875, 0.67232, 0.97171, 0.35764, 0.06323, 0.01054],
];

fn fel(modify: impl FnOnce(&mut FelEnergy)) -> FelEnergy {
    let mut fel = FelEnergy::default();
    modify(&mut fel);
    fel
}

fn cost(modify: impl FnOnce(&mut FelEnergy)) -> u32 {
    Spell::Fel(fel(modify)).cost()
}

/// A spell that succeeds on 4+.
fn spell(dice: u32) -> Spell {
    Spell::Practical(Identify, dice)
}

#[track_caller]
fn cast(witch: &mut Witch, spell: Spell, faces: &[u32]) -> Casting {
    rolling(faces, |dice| witch.cast(&spell, false, dice)).unwrap()
}

#[track_caller]
fn thrown(dice: u32, faces: &[u32]) -> Casting {
    cast(&mut Witch::new(9, 3), spell(dice), faces)
}

#[test]
fn harvald_strikes_the_orc_chieftain() {
    let (mut harvald, bolt) = (Witch::new(2, 3), fel(|fel| fel.sight = true));
    assert_eq!(Spell::Fel(bolt).cost(), 3);
    let casting = cast(&mut harvald, Spell::Fel(bolt), &[3, 4, 6, 4]);
    assert_eq!((casting.successes, bolt.damage_each(casting.successes)), (3, 1));
    assert_eq!((casting.mishap, harvald.powder), (Mishap::Doubles, 3));
}

#[test]
fn harvald_roots_the_goblin_archers() {
    let mut harvald = Witch::new(2, 3);
    let vines = fel(|fel| (fel.harmless, fel.tricks, fel.extra_targets, fel.weaken) = (true, 1, 1, 1));
    assert_eq!(Spell::Fel(vines).cost(), 3);
    let casting = cast(&mut harvald, Spell::Fel(vines), &[2, 1, 4]);
    assert_eq!((casting.successes, vines.damage_in_all(casting.successes)), (1, 0));
    assert_eq!((casting.mishap, harvald.powder), (Mishap::None, 2));
}

#[test]
fn the_pool_is_1_plus_the_accoutrements_worn() {
    assert_eq!([0, 1, 3].map(|worn| Witch::new(worn, 3).pool()), [1, 2, 4]);
}

#[test]
fn dice_return_to_the_pool_after_a_casting() {
    let mut witch = Witch::new(1, 3);
    cast(&mut witch, spell(2), &[2, 4]);
    assert_eq!(witch.pool(), 2);
}

#[test]
fn a_spell_that_costs_more_than_the_pool_is_refused_with_the_sum() {
    let bolt = Spell::Fel(fel(|fel| fel.sight = true));
    let error = rolling(&[], |dice| Witch::new(1, 3).cast(&bolt, false, dice)).unwrap_err();
    assert!(error.message.contains("1 (fel energy) + 2 (within sight) = 3 MD"), "{error}");
}

#[test]
fn each_modification_adds_its_md_to_the_base_1() {
    assert_eq!(cost(|_| {}), 1);
    assert_eq!(cost(|fel| fel.extra_damage = 2), 3);
    assert_eq!(cost(|fel| fel.powerful = 2), 3);
    assert_eq!(cost(|fel| fel.extra_targets = 3), 4);
    assert_eq!(cost(|fel| fel.shape = Some(SpellShape::Line)), 3);
    assert_eq!(cost(|fel| fel.shape = Some(SpellShape::Cone)), 2);
    assert_eq!(cost(|fel| fel.shape = Some(SpellShape::Blast)), 2);
    assert_eq!(cost(|fel| fel.elemental = true), 2);
    assert_eq!(cost(|fel| fel.sight = true), 3);
}

#[test]
fn a_trick_costs_the_base_alone_and_2_on_top_of_anything() {
    assert_eq!(cost(|fel| (fel.harmless, fel.tricks) = (true, 1)), 1);
    assert_eq!(cost(|fel| (fel.harmless, fel.tricks) = (true, 2)), 3);
    assert_eq!(cost(|fel| fel.tricks = 1), 3);
    assert_eq!(cost(|fel| fel.tricks = 2), 5);
}

#[test]
fn lowering_the_targets_save_costs_1_a_point() {
    assert_eq!(cost(|fel| (fel.harmless, fel.tricks, fel.weaken) = (true, 1, 3)), 4);
}

#[test]
fn a_target_takes_one_success_and_one_more_for_each_extra_damage() {
    assert_eq!([0, 1, 4].map(|successes| FelEnergy::default().damage_each(successes)), [0, 1, 1]);
    assert_eq!([0, 2, 4].map(|successes| fel(|fel| fel.extra_damage = 2).damage_each(successes)), [0, 2, 3]);
}

#[test]
fn additional_targets_share_the_successes() {
    let forked = fel(|fel| (fel.extra_targets, fel.extra_damage) = (1, 1));
    assert_eq!([1, 3, 6].map(|successes| forked.damage_in_all(successes)), [1, 3, 4]);
}

#[test]
fn powerful_lowers_the_number_needed_to_no_better_than_2() {
    assert_eq!([0, 1, 2, 3].map(|steps| Spell::Fel(fel(|fel| fel.powerful = steps)).needs()), [4, 3, 2, 2]);
    assert_eq!(cast(&mut Witch::new(1, 3), Spell::Fel(fel(|fel| fel.powerful = 1)), &[2, 3]).successes, 1);
}

#[test]
fn practical_and_free_form_spells_need_their_own_numbers() {
    let spells = [DetectMagic, Identify, CureMalady, OpenClose, Suggestion];
    assert_eq!(spells.map(|spell| Spell::Practical(spell, 1).needs()), [3, 4, 5, 5, 6]);
    assert_eq!(Spell::FreeForm(2).needs(), 3);
}

#[test]
fn a_person_is_1_hd_for_each_6_hp_or_part_of_it() {
    assert_eq!([1, 6, 7, 12, 13].map(hit_dice), [1, 1, 2, 2, 3]);
}

#[test]
fn added_dice_explode_again_and_count_for_everything() {
    let casting = thrown(1, &[6, 6, 1]);
    assert_eq!((casting.successes, casting.powder_spent, casting.mishap), (2, 1, Mishap::Doubles));
    assert_eq!(casting.faces, [6, 6, 1]);
}

#[test]
fn the_caster_may_decline_the_added_die() {
    let mut witch = Witch::new(1, 3);
    witch.explodes = false;
    assert_eq!(cast(&mut witch, spell(2), &[6, 2]).faces, [6, 2]);
}

#[test]
fn any_number_of_1s_spends_one_use_of_powder() {
    assert_eq!([[2, 3], [1, 3], [1, 1]].map(|faces| thrown(2, &faces).powder_spent), [0, 1, 1]);
}

#[test]
fn open_close_and_suggestion_spend_one_more_use_in_combat() {
    let spent = |spell: barrow::Practical, in_combat: bool, face: u32| {
        let mut witch = Witch::new(0, 3);
        rolling(&[face], |dice| witch.cast(&Spell::Practical(spell, 1), in_combat, dice)).unwrap();
        3 - witch.powder
    };
    for spell in [OpenClose, Suggestion] {
        assert_eq!([spent(spell, false, 2), spent(spell, true, 2), spent(spell, true, 1)], [0, 1, 2]);
    }
    assert_eq!(spent(CureMalady, true, 2), 0);
}

#[test]
fn a_pouch_has_three_uses_and_without_powder_there_is_no_spell() {
    let mut witch = Witch::new(0, POWDER_USES);
    for _ in 0..3 {
        cast(&mut witch, spell(1), &[1]);
    }
    assert!(witch.can_cast(&spell(1)).unwrap_err().message.contains("powder"));
}

#[test]
fn the_largest_set_of_equal_faces_decides_the_mishap() {
    assert_eq!(thrown(5, &[1, 2, 3, 4, 5]).mishap, Mishap::None);
    assert_eq!(thrown(5, &[2, 2, 3, 3, 5]).mishap, Mishap::Doubles);
    assert_eq!(thrown(5, &[2, 2, 3, 3, 3]).mishap, Mishap::Triples);
    assert_eq!(thrown(5, &[4, 4, 3, 4, 4]).mishap, Mishap::Quadruples);
    assert_eq!(thrown(5, &[5; 5]).mishap, Mishap::Quintuples);
    assert_eq!(thrown(7, &[5; 7]).mishap, Mishap::Quintuples);
}

#[test]
fn a_mishap_brings_each_lesser_one_once() {
    let table = [
        (Mishap::None, 0, 10, Condition::Standing),
        (Mishap::Doubles, 1, 10, Condition::Standing),
        (Mishap::Triples, 1, 10, Condition::Standing),
        (Mishap::Quadruples, 1, 9, Condition::Standing),
        (Mishap::Quintuples, 1, 9, Condition::Dead),
    ];
    for (mishap, fatigue, str, condition) in table {
        let mut witch = body(4);
        mishap.afflict(&mut witch);
        assert_eq!((witch.load.fatigue, witch.scores[Str], witch.condition), (fatigue, str, condition));
    }
}

#[test]
fn triples_or_worse_stop_casting_until_a_short_rest() {
    for (alike, may_cast) in [(2, true), (3, false), (4, false)] {
        let mut witch = Witch::new(3, 3);
        cast(&mut witch, spell(alike), &vec![2; alike as usize]);
        assert_eq!(witch.can_cast(&spell(1)).is_ok(), may_cast);
        witch.short_rest();
        assert!(witch.can_cast(&spell(1)).is_ok());
    }
}

#[test]
fn scribing_takes_a_use_of_powder_and_a_day_for_each_md() {
    let mut witch = Witch::new(2, 3);
    let scroll = witch.scribe(spell(2)).unwrap();
    assert_eq!((scroll.days_to_scribe(), witch.powder), (2, 2));
}

#[test]
fn scribing_exhausts_its_md_until_a_long_rest() {
    let mut witch = Witch::new(2, 3);
    witch.scribe(spell(2)).unwrap();
    witch.short_rest();
    assert_eq!(witch.pool(), 1);
    assert!(witch.scribe(spell(2)).is_err());
    witch.long_rest();
    assert_eq!(witch.pool(), 3);
}

#[test]
fn a_scroll_throws_the_md_scribed_with_no_mishap_or_powder() {
    let casting = rolling(&[1, 4, 4, 4], |dice| Scroll::of(spell(4)).read(dice));
    assert_eq!((casting.successes, casting.powder_spent, casting.mishap), (3, 0, Mishap::None));
}

#[test]
fn the_odds_of_a_casting_are_exact() {
    for (dice, row) in (1..).zip(EXACT) {
        let odds = odds(dice, 4);
        let figures =
            [odds.success, odds.powder, odds.doubles, odds.triples, odds.quadruples, odds.quintuples];
        for (figure, exact) in figures.into_iter().zip(row) {
            assert!((figure - exact).abs() < 0.000_005_1, "{dice} MD: {figures:?}");
        }
    }
}

#[test]
fn the_odds_of_success_follow_the_number_needed() {
    for (needs, exact) in [(2, 35.0 / 36.0), (3, 8.0 / 9.0), (5, 5.0 / 9.0), (6, 11.0 / 36.0)] {
        assert!((odds(2, needs).success - exact).abs() < 1e-12, "{needs}+");
    }
}

#[test]
fn enough_dice_make_a_mishap_certain() {
    // Every die ends on one of five faces.
    assert_eq!([odds(6, 4).doubles, odds(11, 4).triples, odds(21, 4).quintuples], [1.0; 3]);
    assert!(odds(20, 4).quintuples < 1.0);
}

#[test]
fn seeded_castings_agree_with_the_exact_odds() {
    const CASTINGS: u32 = 40_000;
    let mut chance = stream("castings");
    for (dice, row) in (1..).zip(EXACT) {
        let mut counts = [0_u32; 6];
        for _ in 0..CASTINGS {
            let casting = Witch::new(4, 3).cast(&spell(dice), false, &mut chance).unwrap();
            let happened = [
                casting.successes > 0,
                casting.powder_spent > 0,
                casting.mishap >= Mishap::Doubles,
                casting.mishap >= Mishap::Triples,
                casting.mishap >= Mishap::Quadruples,
                casting.mishap >= Mishap::Quintuples,
            ];
            for (count, happened) in counts.iter_mut().zip(happened) {
                *count += u32::from(happened);
            }
        }
        for (count, exact) in counts.into_iter().zip(row) {
            assert_share(count, CASTINGS, exact, &format!("{dice} MD"));
        }
    }
}
