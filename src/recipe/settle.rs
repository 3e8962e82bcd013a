//! Checking a recipe, and turning the names that were typed into ids.

use super::{Flag, Recipe, Takes};
use crate::base::keyword::slug;
use crate::base::vocabulary::Game;
use crate::chance::{EDITION, LONGEST_TEXT};
use crate::content::records::{Background, God, Role};
use crate::content::season::Village;
use crate::content::story::Story;
use crate::content::tags::Tag;
use crate::content::{Content, RecordKind};
use crate::document::{Kind, Question};
use crate::{Diagnostic, Result};

fn id<T: RecordKind>(content: &Content, name: Option<&String>) -> Result<Option<String>> {
    name.map(|name| Ok(content.find::<T>(name)?.0.to_owned())).transpose()
}

fn theme(content: &Content, typed: &str) -> Result<String> {
    let (themes, id) = (content.themes(), slug(typed));
    if themes.contains(&&*id) {
        Ok(id.into_owned())
    } else {
        Err(Diagnostic::unknown("theme", typed, themes))
    }
}

/// The ids of records of these kinds, in order and each once. Commas can stand between them.
fn settled_names(content: &Content, typed: &[String], kinds: &[&str]) -> Result<Vec<String>> {
    let known = || kinds.iter().flat_map(|kind| content.ids(kind));
    let settle = |name: &str| match known().find(|id| *id == slug(name)) {
        Some(id) => Ok(id.to_owned()),
        None => {
            let choices: Vec<&str> = known().collect();
            Err(Diagnostic::unknown_or(
                &kinds.join(" or "),
                name.trim(),
                &choices,
                "`barrow list tags` names them",
            ))
        }
    };
    let mut ids = typed.iter().flat_map(|names| names.split(',')).map(settle).collect::<Result<Vec<_>>>()?;
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

impl Recipe {
    /// The content that it draws on. What has no seed to pin it takes the oldest edition that can answer.
    pub(crate) fn content<'a>(&self, content: &'a Content) -> &'a Content {
        if self.is_rolled() {
            return content.in_edition(self.seed.edition());
        }
        let can_answer = |older: &&Content| {
            self.subject.as_ref().is_none_or(|name| older.look_up(self.kind.word(), name).is_ok())
        };
        (1..EDITION).map(|edition| content.in_edition(edition)).find(can_answer).unwrap_or(content)
    }

    /// The same request with its names as ids, or the reason that it cannot be met.
    pub(crate) fn settled(&self, content: &Content) -> Result<Self> {
        content.satisfies(&self.needs)?;
        self.suits_its_party()?;
        self.is_within_limits()?;
        self.suits_its_game()?;
        self.suits_its_edition()?;
        self.agrees_with_itself()?;
        self.suits_its_season()?;
        let avoidable =
            &[Tag::NAME, Story::NAME, Village::NAME][..if self.kind.is_a_season() { 3 } else { 2 }];
        Ok(Self {
            subject: self.settled_subject(content)?,
            background: id::<Background>(content, self.background.as_ref())?,
            role: id::<Role>(content, self.role.as_ref())?,
            theme: self.theme.as_deref().map(|typed| theme(content, typed)).transpose()?,
            story: id::<Story>(content, self.story.as_ref())?,
            village: id::<Village>(content, self.village.as_ref())?,
            with: settled_names(content, &self.with, &[Tag::NAME])?,
            without: settled_names(content, &self.without, avoidable)?,
            rerolls: self.settled_rerolls()?,
            size: if self.is_built_round_its_party() { self.own_party_size() as u32 } else { self.size },
            party: if self.takes_a_party() { self.party.clone() } else { Vec::new() },
            wanderers: if self.is_built_round_its_party() { self.wanderers.clone() } else { Vec::new() },
            ..self.clone()
        })
    }

    fn suits_its_edition(&self) -> Result<()> {
        let since_edition_2 = [
            (Flag::Story, self.story.is_some()),
            (Flag::Tone, self.tone.is_some()),
            (Flag::With, !self.with.is_empty()),
            (Flag::Without, !self.without.is_empty()),
            (Flag::Gentle, self.gentle),
        ];
        match since_edition_2.iter().find(|(_, is_asked)| *is_asked && self.seed.edition() == 1) {
            Some((flag, _)) => {
                Err(Diagnostic::wrong_call(format!("edition 1 has no --{flag}")).hint("take @1 off the seed"))
            }
            None => Ok(()),
        }
    }

    fn agrees_with_itself(&self) -> Result<()> {
        let has_a_witch =
            self.witchcraft || self.background.as_deref().is_some_and(|name| slug(name) == "witch");
        if has_a_witch && self.without.iter().any(|name| slug(name) == "witch") {
            let asked = if self.witchcraft { "--witchcraft" } else { "--background witch" };
            return Err(Diagnostic::wrong_call(format!("{asked} brings a witch"))
                .hint("drop it, or drop --without witch"));
        }
        Ok(())
    }

    fn settled_subject(&self, content: &Content) -> Result<Option<String>> {
        let Some(typed) = self.subject.as_ref().filter(|_| self.kind.takes(Flag::Subject)) else {
            return Ok(None);
        };
        match self.kind.subject_record() {
            Some(God::NAME) => id::<God>(content, Some(typed)),
            Some(record) => Ok(Some(content.look_up(record, typed)?.to_owned())),
            None => Ok(Some(typed.parse::<Question>()?.to_string())),
        }
    }

    fn is_within_limits(&self) -> Result<()> {
        let numbers = [
            (Flag::Rooms, self.rooms),
            (Flag::Size, self.size),
            (Flag::Hirelings, self.hireling_count()),
            (Flag::Scars, self.scars),
            (Flag::Nights, self.nights),
        ];
        for (flag, number) in numbers {
            if let Takes::Number(range) = flag.takes(self.kind)
                && !range.contains(&number)
            {
                let (fewest, most) = range.into_inner();
                return Err(Diagnostic::wrong_call(format!(
                    "--{flag} runs from {fewest} to {most}, and {number} is outside that"
                )));
            }
        }
        if let Some(name) = &self.name
            && (name.trim().is_empty() || name.chars().count() > LONGEST_TEXT)
        {
            return Err(Diagnostic::wrong_call(format!("a name has from 1 to {LONGEST_TEXT} characters")));
        }
        if self.role.is_some() && self.background.is_some() {
            return Err(
                Diagnostic::wrong_call("a hireling has a role or a background").hint("give just one of them")
            );
        }
        Ok(())
    }

    fn suits_its_game(&self) -> Result<()> {
        let cairn_only = [
            ("a hireling", self.kind == Kind::Hireling || self.hireling_count() > 0),
            ("a spellbook", self.kind == Kind::Spellbook),
            ("--witchcraft", self.witchcraft),
            ("--background", self.background.is_some()),
            ("--scars", self.scars > 0),
            ("--no-swap", self.no_swap),
            ("a forecast", self.forecast || !self.party.is_empty()),
        ];
        match cairn_only.iter().find(|(_, is_asked)| *is_asked && self.game == Game::Wiles) {
            Some((what, _)) => Err(Diagnostic::wrong_call(format!("{what} belongs to Cairn"))
                .hint("drop it, or drop --game wiles")),
            None => Ok(()),
        }
    }
}
