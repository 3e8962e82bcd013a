//! Players' own characters, which a recipe names by their files.

use super::{Recipe, Reroll, USUAL_PARTY};
use crate::base::vocabulary::Game;
use crate::document::{Document, Item, Kind, Member};
use crate::{Diagnostic, Flag, Result, Takes};

/// What a footer calls the file of characters who came from none.
const UNNAMED_FILE: &str = "party.toml";

impl Recipe {
    /// Adds everyone in a document to the party. `name` is its file's, for the footer.
    pub fn bring(&mut self, name: &str, document: &Document) -> Result<()> {
        let members = document.items.iter().flat_map(Item::members);
        let wanderers: Vec<_> = members
            .filter_map(|member| if let Member::Wiles(who) = member { Some(*who) } else { None })
            .collect();
        match self.game {
            Game::Wiles if !wanderers.is_empty() => self.wanderers.extend(wanderers),
            Game::Cairn if !wanderers.is_empty() && self.kind != Kind::Dungeon => {
                return Err(Diagnostic::wrong_call(format!("{name} holds characters for Will, Wiles, Wits"))
                    .hint("add --game wiles"));
            }
            Game::Cairn | Game::Wiles => self.party.extend(document.party(name)?),
        }
        self.party_files.push(name.to_owned());
        Ok(())
    }

    pub(super) fn takes_a_party(&self) -> bool {
        self.kind.takes(Flag::Story)
    }

    pub(crate) fn own_party_size(&self) -> usize {
        if self.game == Game::Cairn { self.party.len() } else { self.wanderers.len() }
    }

    pub(crate) fn own_members(&self) -> Vec<Member> {
        match self.game {
            Game::Cairn => self.party.iter().map(|who| Member::Cairn(who.clone().into())).collect(),
            Game::Wiles => self.wanderers.iter().map(|who| Member::Wiles(who.clone().into())).collect(),
        }
    }

    pub(super) fn is_built_round_its_party(&self) -> bool {
        (matches!(self.kind, Kind::Oneshot | Kind::PlayerKit) || self.kind.is_a_season())
            && self.own_party_size() > 0
    }

    pub(super) fn party_arguments(&self) -> Vec<String> {
        let unnamed = (self.party_files.is_empty()
            && (!self.party.is_empty() || self.is_built_round_its_party()))
        .then_some(UNNAMED_FILE);
        let files =
            self.party_files.iter().map(String::as_str).chain(unnamed).filter(|_| self.takes_a_party());
        files.flat_map(|file| ["--party", file]).map(str::to_owned).collect()
    }

    pub(super) fn suits_its_party(&self) -> Result<()> {
        if let Some(file) =
            self.party_files.first().filter(|_| self.party.is_empty() && self.wanderers.is_empty())
        {
            return Err(Diagnostic::wrong_call(format!("this recipe needs the characters in {file}"))
                .hint("give it that file, or drop --party"));
        }
        if !self.is_built_round_its_party() {
            return Ok(());
        }
        if let Takes::Number(sizes) = Flag::Size.takes(self.kind)
            && self.own_party_size() > *sizes.end() as usize
        {
            return Err(Diagnostic::wrong_call(format!(
                "a night is for at most {} characters, and this party has {}",
                sizes.end(),
                self.own_party_size()
            )));
        }
        let for_new_characters = [
            ("--size", ![USUAL_PARTY as usize, self.own_party_size()].contains(&(self.size as usize))),
            ("--name", self.name.is_some()),
            ("--background", self.background.is_some()),
            ("--hirelings", self.hirelings.is_some()),
            ("--scars", self.scars > 0),
            ("--no-swap", self.no_swap),
            ("a member's reroll", self.rerolled().any(|part| matches!(part, Reroll::Member(_)))),
        ];
        match for_new_characters.iter().find(|(_, is_asked)| *is_asked) {
            Some((what, _)) => Err(Diagnostic::wrong_call(format!(
                "{what} is for new characters, and --party brings its own"
            ))
            .hint("drop one of them")),
            None => Ok(()),
        }
    }
}
