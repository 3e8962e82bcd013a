//! A scratch folder to run the real binary in, and short ways to call the library.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use barrow::document::{Dungeon, Item, Kind};
use barrow::print::{Layout, Options, Paper, Printer};
use barrow::{Content, Recipe};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::pdf::Pdf;

pub static CONTENT: LazyLock<Content> = LazyLock::new(Content::built_in);

pub fn repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn make(kind: Kind, seed: &str, change: impl FnOnce(&mut Recipe)) -> Item {
    let mut recipe = Recipe::new(kind, seed.parse().unwrap());
    change(&mut recipe);
    recipe.make(&CONTENT).unwrap_or_else(|fault| panic!("{kind} {seed}: {fault}"))
}

/// A batch of `count`, as `--count` makes it.
pub fn batch(kind: Kind, count: usize, change: impl Fn(&mut Recipe)) -> Vec<Item> {
    (1..=count)
        .map(|number| {
            make(kind, &if number == 1 { "batch".into() } else { format!("batch/{number}") }, &change)
        })
        .collect()
}

pub fn dungeon(seed: &str, change: impl FnOnce(&mut Recipe)) -> Dungeon {
    let Item::Dungeon(dungeon) = make(Kind::Dungeon, seed, change) else { panic!("not a dungeon") };
    *dungeon
}

pub fn print(items: &[Item], layout: Layout, paper: Paper) -> Pdf {
    let mut options = Options::default();
    (options.layout, options.paper, options.jobs) = (layout, paper, 2);
    let pages = Printer::new(options).unwrap().pages(items).unwrap();
    assert_eq!(pages.warnings(), []);
    Pdf::read(&pages.pdf().unwrap())
}

pub fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases, ..Config::default() }
}

/// Every string in a value, however deep.
pub fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(list) => list.iter().flat_map(strings).collect(),
        Value::Object(keys) => keys.values().flat_map(strings).collect(),
        _ => Vec::new(),
    }
}

/// Splits a command that needs no quotes.
pub fn words(command: &str) -> Vec<&str> {
    command.split_whitespace().collect()
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
    pub bytes: Vec<u8>,
}

pub struct Shop(tempfile::TempDir);

impl Shop {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names in a folder, hidden ones too, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_barrow"));
        command.args(arguments).current_dir(self.0.path()).env_remove("BARROW_PAPER");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let (out, err) =
            (String::from_utf8_lossy(&output.stdout).into(), String::from_utf8_lossy(&output.stderr).into());
        Ran { code: output.status.code().unwrap_or(-1), out, err, bytes: output.stdout }
    }

    pub fn succeeds(&self, arguments: &[&str]) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.code, 0, "{arguments:?}: {}", ran.err);
        ran
    }

    pub fn ok(&self, arguments: &[&str]) -> String {
        self.succeeds(arguments).out
    }

    pub fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[arguments, &["--format", "json"]].concat())).unwrap()
    }

    pub fn pdf(&self, arguments: &[&str]) -> Pdf {
        Pdf::read(&self.succeeds(&[arguments, &["-o", "-"]].concat()).bytes)
    }

    pub fn fails(&self, arguments: &[&str], code: i32) -> String {
        let ran = self.run(arguments);
        assert!(
            ran.code == code && !ran.err.contains("panicked"),
            "{arguments:?} gave {}: {}",
            ran.code,
            ran.err
        );
        ran.err
    }
}

pub fn in_edition_1(recipe: &mut Recipe) {
    recipe.seed = format!("{}@1", recipe.seed.text()).parse().unwrap();
}
