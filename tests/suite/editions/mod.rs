//! Holds each frozen edition still. Nothing rewrites the files in tests/edition-N: see docs/seeds.md.

mod first;
mod second;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::shop::{Shop, repository, words};

struct Edition {
    number: u32,
    /// The fields whose values are promised. `crest.field` is promised only in a `crest`, or in a record of that kind.
    promised: &'static str,
}

fn short_digest(text: &str) -> String {
    Sha256::digest(text)[..3].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Edition {
    fn fields<'a>(&self, owner: &str, value: &'a Value) -> Vec<(&'static str, &'a Value)> {
        let field = |promise: &'static str| {
            let (of, key) = promise.split_once('.').unwrap_or(("", promise));
            Some((key, value.get(key).filter(|_| of.is_empty() || of == owner || value["kind"] == of)?))
        };
        self.promised.split(' ').filter_map(field).collect()
    }

    fn facts_of(&self, owner: &str, value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(list) => {
                format!(
                    "[{}]",
                    list.iter().map(|inner| self.facts_of(owner, inner)).collect::<Vec<_>>().join("; ")
                )
            }
            Value::Object(_) => {
                let told = |(key, inner): (&str, &Value)| format!("{key}: {}", self.facts_of(key, inner));
                format!(
                    "({})",
                    self.fields(owner, value).into_iter().map(told).collect::<Vec<_>>().join(", ")
                )
            }
            other => other.to_string(),
        }
    }

    /// A value on one line, with only its promised fields, in the order of that list.
    fn facts(&self, value: &Value) -> String {
        self.facts_of("", value)
    }

    fn digest(&self, value: &Value) -> String {
        short_digest(&self.facts(value))
    }

    fn path(&self, name: &str) -> String {
        repository(&format!("tests/edition-{}/{name}", self.number))
    }

    fn frozen(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap().replace('\r', "")
    }

    /// The digest of each item that a command makes. Its packs are named from the edition's folder.
    fn digests(&self, shop: &Shop, recipe: &str) -> Vec<String> {
        let mut arguments: Vec<String> = words(recipe).into_iter().map(str::to_owned).collect();
        for at in 1..arguments.len() {
            if ["--pack", "--party"].contains(&&*arguments[at - 1]) {
                arguments[at] = self.path(&arguments[at]);
            }
        }
        let made = shop.json(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
        made["items"].as_array().unwrap().iter().map(|item| self.digest(item)).collect()
    }

    /// Checks each line of a file of commands and their items' digests, and counts the items.
    fn digests_hold(&self, name: &str) -> usize {
        let (shop, mut count) = (Shop::new(), 0);
        for (recipe, expected) in self.frozen(name).lines().map(|line| line.split_once(": ").unwrap()) {
            assert_eq!(self.digests(&shop, recipe), words(expected), "barrow {recipe}");
            count += words(expected).len();
        }
        count
    }

    fn saved(&self, name: &str) -> Value {
        let text = self.frozen(&format!("saved/{name}"));
        if name.ends_with("toml") {
            toml::from_str(&text).unwrap()
        } else {
            serde_json::from_str(&text).unwrap()
        }
    }
}
