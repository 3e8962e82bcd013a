//! Names as people type them: ids, and closed sets of words.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// Lower case with single hyphens, so that `Magic User` and `magic-user` are one name.
pub(crate) fn slug(text: &str) -> Cow<'_, str> {
    let is_a_plain_word = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_alphanumeric);
    if text.as_bytes().split(|byte| *byte == b'-').all(is_a_plain_word) {
        let has_capitals = text.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capitals { Cow::Owned(text.to_ascii_lowercase()) } else { Cow::Borrowed(text) };
    }
    let lower: String =
        text.nfc().flat_map(char::to_lowercase).filter(|c| !matches!(c, '\'' | '’')).collect();
    let words: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    Cow::Owned(words.join("-"))
}

/// The name of a record, in lower case with hyphens.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(from = "String")]
pub struct Id(String);

impl<Text: AsRef<str>> From<Text> for Id {
    fn from(text: Text) -> Self {
        Self(slug(text.as_ref()).into_owned())
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// Gives a type that is written as text its serde impls, by way of `Display` and `FromStr`.
macro_rules! written_as_text {
    ($name:ident, $schema:tt) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(|error: $crate::Diagnostic| {
                    serde::de::Error::custom($crate::Diagnostic { place: None, ..error })
                })
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

/// Declares an enum whose values are words. Any letter case is read, and a wrong word lists the choices.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident, $what:literal { $($(#[$each:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $name { $($(#[$each])* $variant),+ }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The value as it is written.
            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(self.word())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Diagnostic;

            fn from_str(text: &str) -> $crate::Result<Self> {
                let typed = $crate::base::keyword::slug(text);
                let found = Self::ALL.iter().find(|value| value.word().eq_ignore_ascii_case(&typed));
                found.copied().ok_or_else(|| $crate::Diagnostic::unknown($what, text, [$($word),+]))
            }
        }

        $crate::base::keyword::written_as_text!($name, { "type": "string", "enum": [$($word),+] });
    };
}

pub(crate) use {keywords, written_as_text};
