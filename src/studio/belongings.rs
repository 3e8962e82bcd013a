//! A user's files, as a question carries them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer};

use crate::Folder;

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct File {
    pub name: String,
    #[serde(deserialize_with = "from_base64")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Pack {
    name: String,
    files: Vec<File>,
}

fn from_base64<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<u8>, D::Error> {
    STANDARD.decode(String::deserialize(input)?).map_err(serde::de::Error::custom)
}

pub(super) fn to_base64(bytes: &[u8]) -> String {
    STANDARD.encode(bytes)
}

impl Pack {
    pub fn folder(&self) -> Folder {
        let mut folder = Folder::new(&self.name);
        self.files.iter().for_each(|file| folder.add(&file.name, &file.bytes));
        folder
    }
}
