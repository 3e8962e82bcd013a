//! Stat blocks in Markdown, and on the command line.

use std::sync::LazyLock;

use barrow::dice::Scripted;
use barrow::document::{Character, Kind};
use barrow::rules::cairn::{Body, Combatant, Fight, Part, Scores, Weapon};

use crate::shop::{Shop, make, words};

pub static PARTY: LazyLock<Vec<Character>> =
    LazyLock::new(|| make(Kind::Character, "a", |_| {}).characters().into_iter().cloned().collect());

fn bestiary() -> Shop {
    let shop = Shop::new();
    let front = "---\nlayout: default\nparent: Monsters\n---\n\n";
    shop.write("b/midge-cloud.md", format!("{front}# Midge Cloud\n\n9 HP, 10 STR, 13 DEX, 5 WIL, bites (d6), _detachment_\n\n- Regains 2 HP at dusk.\n"));
    shop.write("b/goblin.md", "# Goblin\n\nHP 7, Armor 2, STR 8, DEX 11, WIL 14, hooks (d6+d6) or\nspit (d4, _blast_, ignores armor)\n\n- **Critical Damage**: An ear comes off.\n");
    shop.write("b/snail.md", "# Snail\n\n1 HP. 3 STR, 1 DEX. 9 WIL\n");
    shop.write("b/README.md", "# About\n\n- not\n- a table\n");
    shop
}

#[test]
fn a_folder_of_published_monsters_is_a_pack_whose_monsters_win() {
    let shop = bestiary();
    let text = |name: &str| shop.ok(&["monster", name, "--pack", "b", "--format", "text"]);
    assert!(
        text("midge cloud")
            .contains("9 HP, STR 10, DEX 13, WIL 5, bites (d6), detachment\n\n- Regains 2 HP at dusk.")
    );
    assert!(
        text("goblins")
            .contains("7 HP, 2 Armor, STR 8, DEX 11, WIL 14, hooks (d6+d6), spit (d4, blast, ignores Armor)")
    );
    assert!(text("goblin").contains("Critical damage: An ear comes off"));
    assert!(text("snail").contains("1 HP, STR 3, DEX 1, WIL 9\n"));
    assert!(shop.ok(&words("fight midge cloud snail --pack b")).contains("Midge Cloud detachment"));
    assert!(shop.pdf(&words("monster midge-cloud --pack b --layout cards")).has("Regains 2 HP at dusk."));
    shop.ok(&words("dungeon --seed a@1 --count 20 --pack b --format text"));
}

#[test]
fn a_fight_takes_counts_and_stat_lines_however_they_are_typed() {
    let shop = Shop::new();
    let against = |foes: &[&str]| {
        let told = shop.ok(&[&["fight"], foes].concat());
        told.lines()
            .filter(|line| line.contains(" × "))
            .map(|line| line.trim().split([':', ',']).take(2).collect::<String>())
            .collect::<Vec<_>>()
            .join("; ")
    };
    for typed in ["3 goblins", "goblin 3", "three goblins", "goblin x3", "Three Goblins"] {
        assert_eq!(against(&words(typed)), "3 × Goblin 3 HP", "{typed}");
    }
    assert!(against(&words("goblin 3 ogre 2")).contains("3 × Goblin 3 HP; 2 × Ogre"));
    assert!(against(&words("an ogre and two goblins")).ends_with("2 × Goblin 3 HP"));
    let line = "4 HP, 1 Armor, 8 STR, 11 DEX, 14 WIL, dagger (d6)";
    assert_eq!([against(&[line]), against(&words(line))], ["1 × Foe 4 HP"; 2]);
    assert_eq!(against(&["3", line]), "3 × Foe 4 HP");
    assert_eq!(against(&[&format!("2 cutpurses: {line}"), "goblin"]), "2 × Cutpurses 4 HP; 1 × Goblin 3 HP");
    assert!(shop.fails(&["fight", "4 HP, 8 STR, maul (3d6)"], 2).contains("not a weapon's damage"));
}

#[test]
fn an_attack_can_ignore_armor() {
    for (ignores_armor, hp) in [(false, 5), (true, 2)] {
        let mut weapon = Weapon::new(6);
        weapon.ignores_armor = ignores_armor;
        let mut party =
            [Combatant::new(Part::Player, Body::new(Scores::new(10, 10, 10), 6, 3), Weapon::UNARMED)];
        let mut foes = [Combatant::new(Part::Foe, Body::new(Scores::new(1, 10, 10), 1, 0), weapon)];
        // The character fails to act first, takes a 4, and then kills.
        Fight::new(&mut party, &mut foes).play(&mut Scripted::new([20, 4, 4]), &mut |_, _| {});
        assert_eq!(party[0].body.hp, hp);
    }
}

#[test]
fn toml_needs_only_what_the_rules_do() {
    let shop = Shop::new();
    shop.write("p/pack.toml", "format = 2");
    let records = "[monster.newt]\nname = \"newt\"\nhp = 1\nstr = 2\ndex = 3\nwil = 4\n[relic.pin]\nname = \"Pin\"\neffect = \"It points home.\"\n\
        [spellbook.hum]\nname = \"Hum\"\neffect = \"It hums.\"\n[spellbook.buzz]\nname = \"Buzz\"\neffect = \"It buzzes.\"\n\
        [item.pavise]\nname = \"Pavise\"\narmor = 1\nbonus = true\narmor_when = \"against arrows\"\n\
        [background.archer]\nname = \"Archer\"\nkey = \"DEX\"\ngear = [\"pavise\"]\n";
    shop.write("p/things.toml", records);
    for (command, said) in [
        ("monster newt", "1 HP, STR 2, DEX 3, WIL 4"),
        ("relic pin", "It points home."),
        ("spellbook hum", "It hums."),
    ] {
        let pdf = shop.pdf(&words(&format!("{command} --pack p")));
        assert!(
            pdf.has(said)
                && !["Recharge", "0 uses", "0 gp", "No. 0", "Wants"].iter().any(|blank| pdf.has(blank)),
            "{command}"
        );
    }
    let archer = shop.ok(&words("character --background archer --hirelings 0 --pack p --format text"));
    assert!(archer.contains(" 0 Armor,") && archer.contains("Pavise (+1 Armor against arrows)"), "{archer}");
}

#[test]
fn what_follows_the_scores_is_an_attack_only_if_it_has_dice() {
    let shop = Shop::new();
    for (line, expected) in [
        ("7 HP, 13 STR, tail(d8)", "7 HP, STR 13, DEX 10, WIL 10, tail (d8)\n"),
        ("15 HP, 3 Armor, bite (d12+d10)", "WIL 10, bite (d12+d10)\n"),
        ("4 HP, 14 STR, maul (d10, bulky)", "maul (d10, bulky)\n"),
        ("9 HP, arms (d8, _blast_), ink cloud", "arms (d8, blast)\n\n- ink cloud"),
        (
            "4 HP, knives (d6+d6) or bow (d8), a book (choose one: Sleep, or Fog)",
            "bow (d8)\n\n- a book (choose one: Sleep, or Fog)",
        ),
    ] {
        shop.write("b/thing.md", format!("# Thing\n\n{line}\n"));
        let text = shop.ok(&words("monster thing --pack b --format text"));
        assert!(text.contains(expected), "{line}: {text}");
    }
}
