//! The kinds of record that a content file can hold.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::Table;
use super::records::{Background, Chapter, God, Goods, Monster, Relic, Role, Scar, Signature, Spellbook};
use super::season::Village;
use super::sites::{Room, Stocking, Theme, Thread, Trap};
use super::story::{Site, Story};
use super::tags::Tag;

/// A type that content files can hold as `[kind.id]`.
pub(crate) trait RecordKind: DeserializeOwned + JsonSchema + 'static {
    const NAME: &str;

    fn within(record: &Record) -> Option<&Self>;
}

macro_rules! kinds {
    ($($name:literal => $type:ident),+ $(,)?) => {
        #[derive(Debug, Clone, Serialize)]
        #[serde(untagged)]
        pub(crate) enum Record { $($type(Box<$type>)),+ }

        pub(super) const KINDS: &[&str] = &[$($name),+];

        impl Record {
            pub(super) fn read<'de, D: Deserializer<'de>>(kind: &str, input: D) -> std::result::Result<Self, D::Error> {
                match kind {
                    $($name => Box::<$type>::deserialize(input).map(Self::$type),)+
                    _ => Err(serde::de::Error::unknown_field(kind, KINDS)),
                }
            }

            pub(super) fn schemas(generator: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
                vec![$(($name, $type::json_schema(generator))),+]
            }
        }

        $(impl RecordKind for $type {
            const NAME: &str = $name;

            fn within(record: &Record) -> Option<&Self> {
                if let Record::$type(inner) = record { Some(inner) } else { None }
            }
        })+
    };
}

kinds! {
    "table" => Table, "item" => Goods, "background" => Background, "role" => Role, "spellbook" => Spellbook,
    "relic" => Relic, "monster" => Monster, "god" => God, "scar" => Scar, "signature" => Signature,
    "chapter" => Chapter, "theme" => Theme, "thread" => Thread, "room" => Room, "trap" => Trap, "danger" => Stocking,
    "story" => Story, "site" => Site, "tag" => Tag, "village" => Village,
}
