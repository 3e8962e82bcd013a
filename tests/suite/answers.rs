use serde_json::Value;

use crate::shop::{Shop, words};

fn json(command: &str) -> Value {
    Shop::new().json(&words(command))
}

fn is_near(value: &Value, expected: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < 1e-5
}

#[test]
fn roll_gives_exact_odds() {
    assert!(is_near(&json("roll 3d6 --odds")["odds"]["3"], 1.0 / 216.0));
    assert!(is_near(&json("roll d8+d8 --odds")["odds"]["8"], 15.0 / 64.0));
    assert!(is_near(&json("roll save 25 --odds")["odds"]["pass"], 0.95));
    assert!(is_near(&json("roll save DEX 12 9 --odds")["odds"]["pass"], 0.45));
    assert!(is_near(&json("roll reaction --odds")["odds"]["Wary"], 0.25));
    assert!(is_near(&json("roll reaction --game wiles --odds")["odds"]["Aggressive"], 1.0 / 6.0));
    assert_eq!(
        Shop::new().ok(&words("roll d2 --odds")),
        format!("1  50.00% {0}\n2  50.00% {0}\n", "█".repeat(40))
    );
}

#[test]
fn roll_adds_its_dice_and_reads_its_tables() {
    for throw in json("roll 2D20 + 10 --seed x --count 20")["items"].as_array().unwrap() {
        assert_eq!(
            throw["total"],
            10 + throw["faces"].as_array().unwrap().iter().map(|face| face.as_i64().unwrap()).sum::<i64>()
        );
    }
    for table in ["reaction", "fate", "event", "Scar"] {
        assert!(json(&format!("roll {table}"))["result"].is_string());
    }
}

#[test]
fn a_mistyped_roll_gets_the_nearest_name_or_a_pointer() {
    let shop = Shop::new();
    assert!(shop.fails(&words("roll reacton"), 2).contains("did you mean `reaction`"));
    assert!(shop.fails(&words("roll 3d6x"), 2).contains("| 3d6x\n  |    ^"));
    assert!(shop.fails(&words("roll 1001d6"), 2).contains("1 to 1000"));
    assert!(shop.fails(&words("fight 3 gobblin"), 2).contains("did you mean `goblin`"));
}

#[test]
fn cast_gives_exact_odds_and_refuses_a_spell_past_the_pool() {
    let odds = &json("cast --dice 3 --odds")["odds"];
    let expected = [
        ("success", 0.875),
        ("powder", 0.488),
        ("doubles", 0.58333),
        ("triples", 0.07407),
        ("quadruples", 0.0087),
        ("quintuples", 0.002),
    ];
    assert!(expected.iter().all(|(name, chance)| is_near(&odds[name], *chance)), "{odds}");
    assert!(is_near(&json("cast --dice 1 --target 6 --odds")["odds"]["success"], 1.0 / 6.0));
    let refusal = Shop::new().fails(&words("cast --extra-damage --sight --pool 3"), 2);
    assert!(
        refusal.contains("1 (fel energy) + 1 (extra damage) + 2 (within sight) = 4 MD, and the pool is 3 MD"),
        "{refusal}"
    );
}

#[test]
fn a_casting_counts_its_own_dice() {
    for cast in json("cast --powerful --extra-damage 2 --seed x --count 50")["items"].as_array().unwrap() {
        let faces: Vec<u64> =
            cast["faces"].as_array().unwrap().iter().map(|face| face.as_u64().unwrap()).collect();
        assert_eq!(faces.iter().filter(|face| **face < 6).count(), 4);
        assert_eq!(cast["successes"], faces.iter().filter(|face| **face >= 3).count());
        assert_eq!(cast["powder_spent"], u32::from(faces.contains(&1)));
    }
}

#[test]
fn a_wiles_spell_can_be_rolled_under_its_strength_and_always_leaves_residue() {
    for cast in
        json("cast --game wiles --by-strength --residue 4 --seed x --count 30")["items"].as_array().unwrap()
    {
        let [strength, roll] = ["strength", "roll"].map(|key| cast[key].as_u64().unwrap());
        assert!(cast["passed"] == (roll <= strength) && cast["residue"] == 4 + strength, "{cast}");
    }
}

#[test]
fn foes_can_be_counted_in_any_usual_way() {
    let fight = json("fight 3 goblins --seed x");
    assert!(fight["log"][0] == "Round 1" && fight["party"].as_array().unwrap().len() == 6);
    for foes in ["goblin:3", "3xgoblin", "3*Goblin"] {
        assert_eq!(json(&format!("fight {foes} --seed x")), fight);
    }
}

#[test]
fn a_foe_s_name_may_have_several_words() {
    assert_eq!(json("fight 3 tin knockers ogre --seed x"), json("fight tin-knocker:3 1 ogre --seed x"));
    assert!(Shop::new().fails(&words("fight 3 tin nockers"), 2).contains("did you mean `tin-knocker`"));
}

#[test]
fn more_foes_or_a_detachment_make_worse_odds() {
    let odds = |foes: &str, what: &str| {
        json(&format!("fight {foes} --seed x --odds"))["odds"][what].as_f64().unwrap()
    };
    assert!(odds("goblin", "win") > 0.95 && odds("goblin", "rout") <= odds("goblin", "win"));
    assert!(odds("12 goblins", "death") > odds("2 goblins", "death") + 0.1);
    assert!(odds("goblin --detachment", "death") > odds("goblin", "death") + 0.1);
}

#[test]
fn a_witch_casts_in_a_fight() {
    assert!(
        Shop::new().ok(&words("fight 6 goblins --background witch --ambush --seed x")).contains(" casts ")
    );
}
