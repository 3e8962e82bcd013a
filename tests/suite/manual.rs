//! The manual's commands and links.

use crate::shop::{Shop, repository, words};

fn page(name: &str) -> String {
    std::fs::read_to_string(repository(name)).unwrap().replace('\r', "")
}

/// Runs each `barrow` command in the page's shell blocks, in order, in one empty folder.
fn run_commands(name: &str) -> usize {
    let (shop, text) = (Shop::new(), page(name).replace("cargo run --release --", "barrow"));
    let lines = text.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines());
    let commands = lines.filter_map(|line| line.split(" #").next()?.strip_prefix("barrow "));
    commands
        // It runs until it is stopped, so `serving` has its tests.
        .filter(|command| !command.starts_with("serve"))
        .inspect(|command| assert!(!shop.succeeds(&words(command)).err.contains("warning"), "{command}"))
        .count()
}

#[test]
fn the_readme_s_commands_work() {
    assert!(run_commands("README.md") >= 20);
}

#[test]
fn the_commands_for_editing_and_for_templates_work() {
    assert_eq!([run_commands("docs/documents.md"), run_commands("docs/templates.md")], [3, 2]);
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let docs = std::fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    for (folder, name) in docs
        .filter(|name| name.ends_with(".md"))
        .map(|name| ("docs", name))
        .chain([(".", "README.md".into())])
    {
        for link in page(&format!("{folder}/{name}"))
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                link.starts_with("https:")
                    || std::fs::exists(repository(&format!("{folder}/{link}"))).unwrap(),
                "{name}: {link}"
            );
        }
    }
}
