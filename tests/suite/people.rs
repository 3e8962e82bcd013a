use std::collections::BTreeSet;

use barrow::document::{Character, Item, Kind};
use barrow::{Game, Recipe};

use crate::shop::{CONTENT, Shop, batch, make, words};

fn rolled(seed: &str, change: impl FnOnce(&mut Recipe)) -> Character {
    make(Kind::Character, seed, change).characters()[0].clone()
}

fn many(count: usize, change: impl Fn(&mut Recipe)) -> Vec<Character> {
    batch(Kind::Character, count, change).iter().map(|item| item.characters()[0].clone()).collect()
}

#[test]
fn each_background_starts_with_exactly_its_gear() {
    let expected = [
        (
            "fighter",
            6,
            2,
            "Rations 3, Torches 3, Sword d8, Shield, Gambeson, Bandages 3, Token from a Fallen Comrade",
        ),
        (
            "thief",
            7,
            0,
            "Rations 3, Lantern, Oil Can 6, Dagger d6, Sling d6, Thieving Tools, Rope (25 ft), Black Hood",
        ),
        ("magic-user", 5, 0, "Rations 3, Torches 3, Dagger d6, Parchment 3, Chalk, Robes, Spellbook"),
        ("cleric", 4, 1, "Rations 3, Mace d8, Gambeson, Bandages 3, Holy Symbol, Vestments"),
    ];
    for (background, slots, armor, gear) in expected {
        let who = rolled("gear", |recipe| recipe.background = Some(background.into()));
        let held = who.items.iter().map(|item| {
            let figure =
                item.uses.map(|uses| uses.to_string()).or(item.damage.as_ref().map(ToString::to_string));
            format!("{} {}", item.name.split(':').next().unwrap(), figure.unwrap_or_default())
                .trim()
                .to_owned()
        });
        assert_eq!(held.collect::<BTreeSet<_>>(), gear.split(", ").map(str::to_owned).collect());
        assert_eq!(
            (who.slots(), who.armor, who.spellbooks.len()),
            (slots, armor, usize::from(background == "magic-user"))
        );
    }
}

/// Pearson's statistic for these values against the exact odds of some dice.
fn misfit(values: impl Iterator<Item = u32>, dice: &str) -> (f64, usize) {
    let (values, odds) = (values.collect::<Vec<_>>(), dice.parse::<barrow::dice::Dice>().unwrap().odds());
    let term = |(total, chance): &(i64, f64)| {
        let expected = chance * values.len() as f64;
        (values.iter().filter(|value| i64::from(**value) == *total).count() as f64 - expected).powi(2)
            / expected
    };
    assert!(values.iter().all(|value| odds.iter().any(|(total, _)| *total == i64::from(*value))));
    (odds.iter().map(term).sum(), odds.len() - 1)
}

#[test]
fn scores_hp_age_and_gold_follow_their_dice() {
    let people = many(6000, |recipe| (recipe.no_swap, recipe.hirelings) = (true, Some(0)));
    type Figure = fn(&Character) -> u32;
    let figures: [(Figure, &str); 6] = [
        (|who| who.str, "3d6"),
        (|who| who.dex, "3d6"),
        (|who| who.wil, "3d6"),
        (|who| who.hp, "d6"),
        (|who| who.age, "2d20+10"),
        (|who| who.gold, "3d6"),
    ];
    for (figure, dice) in figures {
        let (statistic, freedom) = misfit(people.iter().map(figure), dice);
        assert!(statistic < freedom as f64 + 4.0 * (2.0 * freedom as f64).sqrt(), "{dice}: {statistic}");
    }
}

#[test]
fn the_swap_moves_the_best_score_to_the_key_attribute_and_no_more() {
    for (swapped, plain) in many(200, |_| {}).iter().zip(many(200, |recipe| recipe.no_swap = true)) {
        let (mut after, mut before) =
            ([swapped.str, swapped.dex, swapped.wil], [plain.str, plain.dex, plain.wil]);
        let key =
            ["fighter", "thief"].iter().position(|id| swapped.background.as_deref() == Some(id)).unwrap_or(2);
        assert!(
            after[key] == *before.iter().max().unwrap() && (0..3).any(|index| after[index] == before[index])
        );
        after.sort();
        before.sort();
        assert_eq!(after, before);
    }
}

#[test]
fn nobody_starts_with_a_full_inventory_or_anything_left_to_finish() {
    for who in many(1000, |recipe| recipe.witchcraft = true) {
        assert!(who.slots() < 10 && who.hirelings[0].slots() < 10, "{:?}", who.recipe);
        assert!(
            !who.bond.is_empty() && (2..=3).contains(&who.portrait.matches(['.', '?', '!']).count()),
            "{}",
            who.portrait
        );
    }
}

#[test]
fn a_name_or_more_hirelings_change_nothing_else() {
    let (plain, mut other) = (
        rolled("same", |_| {}),
        rolled("same", |recipe| (recipe.name, recipe.hirelings) = (Some("Ann".into()), Some(3))),
    );
    assert_eq!((&*other.name, other.hirelings.len()), ("Ann", 3));
    other.hirelings.truncate(1);
    (other.name, other.recipe, other.checksum) =
        (plain.name.clone(), plain.recipe.clone(), plain.checksum.clone());
    assert_eq!(other, plain);
}

#[test]
fn a_reroll_changes_just_its_part() {
    let wizard = |parts: &[&str]| {
        rolled("again", |recipe| {
            (recipe.background, recipe.rerolls) =
                (Some("magic-user".into()), parts.iter().map(|part| part.to_string()).collect())
        })
    };
    let (before, parts) = (wizard(&[]), ["name", "stats", "traits", "spellbook"]);
    for part in parts {
        let after = wizard(&[part]);
        let scores = |who: &Character| [who.str, who.dex, who.wil, who.hp];
        let changed = [
            before.name != after.name,
            scores(&before) != scores(&after),
            before.traits != after.traits,
            before.spellbooks != after.spellbooks,
        ];
        assert_eq!(changed, parts.map(|each| each == part));
        assert_eq!((before.age, &before.bond, &before.hirelings), (after.age, &after.bond, &after.hirelings));
    }
}

#[test]
fn a_party_covers_the_backgrounds_with_distinct_initials_and_a_ring_of_ties() {
    for item in batch(Kind::Party, 60, |recipe| recipe.size = 6) {
        let (Item::Party(party), members) = (&item, item.characters()) else { panic!() };
        assert_eq!(BTreeSet::from_iter(members[..4].iter().map(|who| &who.background)).len(), 4);
        assert_eq!(BTreeSet::from_iter(members.iter().map(|who| who.name.chars().next())).len(), 6);
        assert_eq!(members.iter().map(|who| who.hirelings.len()).sum::<usize>(), 2);
        for (index, tie) in party.ties.iter().enumerate() {
            assert!(
                [index, (index + 1) % 6]
                    .iter()
                    .all(|&one| tie.text.contains(members[one].name.split(' ').next().unwrap())),
                "{}",
                tie.text
            );
        }
        assert_eq!(
            (party.ties.len(), BTreeSet::from_iter(members.iter().map(|who| &who.bond)).len()),
            (6, 6)
        );
    }
}

#[test]
fn a_member_s_recipe_remakes_that_member_alone() {
    let shop = Shop::new();
    for member in shop.json(&words("party --seed band --scars 1 --witchcraft"))["items"][0]["members"]
        .as_array()
        .unwrap()
    {
        assert_eq!(&shop.json(&crate::shop::strings(&member["recipe"]))["items"][0], member);
    }
}

#[test]
fn hirelings_come_by_role_or_by_background() {
    assert!(CONTENT.ids("role").count() >= 16);
    for role in CONTENT.ids("role") {
        let item = make(Kind::Hireling, "hire", |recipe| recipe.role = Some(role.into()));
        let terms = item.characters()[0].service.as_ref().unwrap();
        assert!(terms.wage > 0 && !terms.motive.is_empty() && terms.line.starts_with("Will not "));
    }
    let fighter = make(Kind::Hireling, "hire", |recipe| recipe.background = Some("Fighter".into()));
    assert_eq!((fighter.characters()[0].armor, &fighter.characters()[0].role), (2, &None));
}

#[test]
fn veterans_have_their_scars_as_history() {
    for (veteran, fresh) in many(100, |recipe| recipe.scars = 3).iter().zip(many(100, |_| {})) {
        assert!(
            veteran.scars.len() == 3 && veteran.scars[0].number <= fresh.hp && veteran.name == fresh.name
        );
        assert!(veteran.hp == fresh.hp || veteran.scars.iter().any(|scar| scar.effect.contains("HP")));
    }
}

#[test]
fn a_witch_has_powder_and_three_spells_that_her_pool_pays_for() {
    for witch in many(200, |recipe| recipe.background = Some("witch".into())) {
        let pool = witch.magic_dice().unwrap();
        assert!(
            (2..=3).contains(&pool)
                && witch.spells.len() == 3
                && witch.spells.iter().all(|spell| spell.dice <= pool)
        );
        assert!(witch.items.iter().any(|item| item.name == "Spell Powder" && item.uses == Some(3)));
    }
    assert!(many(200, |_| {}).iter().all(|who| who.magic_dice().is_none()));
    let parties = batch(Kind::Party, 20, |recipe| recipe.witchcraft = true);
    assert!(parties.iter().all(|party| party.characters().iter().any(|who| who.magic_dice().is_some())));
}

#[test]
fn a_wanderer_has_2_3_and_4_and_a_sign() {
    for item in batch(Kind::Character, 100, |recipe| recipe.game = Game::Wiles) {
        let Item::Wanderer(who) = item else { panic!() };
        assert_eq!(BTreeSet::from([who.will, who.wiles, who.wits]), BTreeSet::from([2, 3, 4]));
        assert!((2..=4).contains(&who.sign) && who.items.len() == 3 && who.wounds == 0);
    }
}
