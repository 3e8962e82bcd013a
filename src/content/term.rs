//! Game terms in a phrase, such as `{DEX save}`, and how each game words them.

use crate::base::english::capitalised;
use crate::base::vocabulary::{Attribute, Game};
use crate::dice::Dice;

#[derive(Debug, Clone)]
pub(crate) enum Term {
    Fatigue,
    Bulky,
    Petty,
    /// The amount as it was typed, which may have commas.
    Gold(String),
    Save(Attribute),
    Loss(Dice, Attribute),
    Damage(Dice),
}

/// STR is lost and restored, but a Wound is taken and healed.
const WOUND_VERBS: [(&str, &str); 8] = [
    ("lose ", "take "),
    ("loses ", "takes "),
    ("losing ", "taking "),
    ("Lose ", "Take "),
    ("restore ", "heal "),
    ("restores ", "heals "),
    ("regain ", "heal "),
    ("regains ", "heals "),
];

impl Term {
    /// From a placeholder's words, in lower case with single spaces.
    pub fn read(words: &str) -> Option<Self> {
        let is_amount = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
        Some(match words.split(' ').collect::<Vec<_>>()[..] {
            ["fatigue"] => Self::Fatigue,
            ["bulky"] => Self::Bulky,
            ["petty"] => Self::Petty,
            [amount, "gp"] if is_amount(amount) => Self::Gold(amount.to_owned()),
            [attribute, "save"] => Self::Save(attribute.parse().ok()?),
            [amount, attribute] => Self::Loss(amount.parse().ok()?, attribute.parse().ok()?),
            _ => return None,
        })
    }

    /// The same, and `d8 damage`, which in a phrase would be a draw on a table.
    pub fn read_in_story(words: &str) -> Option<Self> {
        let damage = words.strip_suffix(" damage").and_then(|dice| dice.parse().ok());
        damage.map(Self::Damage).or_else(|| Self::read(words))
    }

    fn worded(&self, game: Game) -> String {
        match (self, game) {
            (Self::Fatigue, Game::Cairn) => "1 Fatigue".into(),
            (Self::Fatigue, Game::Wiles) => "a Burden".into(),
            (Self::Bulky, Game::Cairn) => "bulky".into(),
            (Self::Bulky, Game::Wiles) => "heavy".into(),
            (Self::Petty, Game::Cairn) => "petty".into(),
            (Self::Petty, Game::Wiles) => "small".into(),
            (Self::Gold(amount), Game::Cairn) => format!("{amount} gp"),
            (Self::Gold(amount), Game::Wiles) if amount == "1" => "1 coin".into(),
            (Self::Gold(amount), Game::Wiles) => format!("{amount} coins"),
            (Self::Save(attribute), Game::Cairn) => format!("{attribute} save"),
            (Self::Save(attribute), Game::Wiles) => {
                format!("{} test", ["Will", "Wiles", "Wits"][*attribute as usize])
            }
            (Self::Loss(dice, attribute), Game::Cairn) => format!("{dice} {attribute}"),
            (Self::Damage(dice), Game::Cairn) => format!("{dice} damage"),
            (Self::Loss(..) | Self::Damage(_), Game::Wiles) => "a Wound".into(),
        }
    }

    /// Adds it to a sentence, with the verb and the capital that it needs there.
    pub fn push_to(&self, sentence: &mut String, game: Game) {
        let is_wound = game == Game::Wiles && matches!(self, Self::Loss(..) | Self::Damage(_));
        let has_article = is_wound || (game == Game::Wiles && matches!(self, Self::Fatigue));
        if is_wound && let Some((cairn, wiles)) = WOUND_VERBS.iter().find(|verb| sentence.ends_with(verb.0)) {
            sentence.replace_range(sentence.len() - cairn.len().., wiles);
        }
        let words = self.worded(game);
        if has_article && (sentence.is_empty() || sentence.ends_with(". ")) {
            sentence.push_str(&capitalised(&words));
        } else {
            sentence.push_str(&words);
        }
    }
}
