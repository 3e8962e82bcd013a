use crate::shop::{Shop, strings, words};

#[test]
fn a_wrong_call_exits_2_and_names_the_choices_or_the_limit() {
    let shop = Shop::new();
    for (command, expected) in [
        ("character --background wizard", "cleric, fighter, magic-user, thief, witch"),
        ("dungeon --theme crpyt", "did you mean `crypt`"),
        ("dungeon --paper a3", "a4, letter"),
        ("dungeon --rooms 61", "4 to 60"),
        ("dungeon --theme ship --rooms 50", "4 to 24 rooms"),
        ("dungeon --reroll room-9", "room-1 to room-8"),
        ("dungeon --layout zine", "--rooms 6"),
        ("dungeon --layout two-up", "sheet, digest, booklet, zine, cards"),
        ("dungeon --layout booklet --format typst", "--layout sheet or digest"),
        ("character --count 10001", "10,000"),
        ("character --count 100001 --format json", "100,000"),
        ("character --count 0", "1 to 100,000"),
        ("character --seed a@3", "no edition 3"),
        ("character --format uvtt", "dungeon or a oneshot"),
        ("character --flip long", "--layout booklet"),
        ("character -o sheet.docx", ".pdf"),
        ("party --format png -o -", "several files"),
        ("dungeon --format kettlewright", "character"),
        ("hireling --game wiles", "belongs to Cairn"),
    ] {
        let message = shop.fails(&words(command), 2);
        assert!(message.contains(expected), "{command}: {message}");
        assert!(message.lines().count() == 1 || command.contains("--paper"), "{command}: {message}");
    }
    assert_eq!(shop.list(""), [""; 0]);
}

#[test]
fn a_fresh_seed_is_three_words_shown_pinned() {
    let ran = Shop::new().succeeds(&words("character --format json"));
    let seed = ran.err.trim().strip_prefix("Seed: ").unwrap();
    assert!(seed.ends_with("@2") && seed.split('-').count() == 3 && ran.out.contains(seed));
}

#[test]
fn a_batch_s_item_is_the_same_alone_and_on_any_number_of_threads() {
    let shop = Shop::new();
    let batch = shop.json(&words("dungeon --seed Moth_Lamp --count 40 --jobs 5"));
    assert_eq!(batch, shop.json(&["dungeon", "--seed", " moth lamp ", "--count", "40", "--jobs", "1"]));
    assert_eq!(batch["items"][2], shop.json(&words("dungeon --seed moth-lamp/3@2"))["items"][0]);
}

#[test]
fn the_same_command_gives_the_same_bytes_on_any_number_of_threads() {
    let shop = Shop::new();
    for command in ["oneshot", "character --count 12", "dungeon --count 2 --layout booklet"] {
        let [one, other] = [1, 3]
            .map(|jobs| shop.succeeds(&words(&format!("{command} --seed twice --jobs {jobs} -o -"))).bytes);
        assert!(one.starts_with(b"%PDF") && one == other, "{command}");
    }
}

#[test]
fn every_kind_s_recipe_remakes_it() {
    let shop = Shop::new();
    for command in [
        "oneshot --rooms 5 --size 3 --danger mild --witchcraft --reroll hook --reroll member-2",
        "oneshot --game wiles --theme ship",
        "character --no-swap --scars 2 --hirelings 0 --reroll name",
        "party --name Ann --background thief",
        "hireling --role archer",
        "dungeon --forecast --reroll room-4 --reroll room-4",
        "shrine krea --game wiles",
        "oracle goal",
        "spellbook",
        "relic 3",
        "monster --witchcraft",
        "rules --witchcraft",
    ] {
        let made = shop.json(&words(command));
        assert_eq!(shop.json(&strings(&made["items"][0]["recipe"])), made, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn a_printed_recipe_can_be_pasted_into_a_shell() {
    let shop = Shop::new();
    for name in
        ["Ann Lee", "O'Hara", "O’Hara", "$HOME `id` !x", "a\"b'c$", "@home", "-n", "50% \\ *", "two\nlines"]
    {
        let text = shop.ok(&["character", "--seed", name, "--name", name, "--format", "text"]);
        let line = text.lines().last().unwrap().replacen("barrow", env!("CARGO_BIN_EXE_barrow"), 1)
            + " --format text";
        let pasted = std::process::Command::new("sh").args(["-c", &line]).output().unwrap();
        assert_eq!(String::from_utf8(pasted.stdout).unwrap(), text, "{line}");
    }
}

#[test]
fn bare_barrow_shows_how_to_start_and_every_help_has_examples() {
    let shop = Shop::new();
    let start = shop.ok(&[]);
    assert!(start.contains("Start here:\n  barrow serve --open") && start.contains("\n  barrow oneshot"));
    let listed = start
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with("   "));
    let commands: Vec<&str> =
        listed.map(|line| words(line)[0]).filter(|command| *command != "help").collect();
    assert_eq!(commands.len(), 22);
    for command in commands {
        assert!(shop.ok(&[command, "--help"]).contains("Examples:\n  barrow "), "{command}");
    }
    assert!(shop.ok(&words("completions bash")).contains("--witchcraft"));
}

#[test]
fn the_paper_can_come_from_the_environment() {
    let output = Shop::new();
    let bytes = output.command(&words("shrine -o -")).env("BARROW_PAPER", "Letter").output().unwrap().stdout;
    assert_eq!(crate::pdf::Pdf::read(&bytes).pages[0].width, 612.0);
}

#[test]
fn powershell_s_completions_are_to_be_run_from_a_profile_and_not_added_to_it() {
    let shop = Shop::new();
    let help = shop.ok(&["completions", "--help"]);
    assert!(help.contains("barrow completions powershell | Out-String | Invoke-Expression"));
    assert!(!help.contains(">> $PROFILE"));
    // This is why: it must come first in its script.
    assert!(shop.ok(&["completions", "powershell"]).trim_start().starts_with("using namespace"));
}

#[test]
fn a_stray_word_gets_a_tip() {
    let message = |command: &str| Shop::new().fails(&words(command), 2);
    assert!(message("oneshot --seed my first night").contains("needs quotes"));
    assert!(message("oneshot --players 4").contains("--size says how many"));
    assert!(
        message("oneshot --sead a").contains("--seed") && !message("oneshot --sead a").contains("quotes")
    );
}
