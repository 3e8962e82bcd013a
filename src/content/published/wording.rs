//! A published row as a phrase: its dice are rolled, and all else stays text.

use unicode_normalization::UnicodeNormalization;

use crate::content::Row;
use crate::content::phrase::{self, Token};
use crate::dice::Dice;

/// Dice before these words are for the table to roll in play, as are dice after the next ones.
const HARMS: [&str; 9] = ["damage", "dmg", "str", "dex", "wil", "hp", "armor", "armour", "blast"];
const LEADS: [&str; 8] = ["roll", "rolls", "rolling", "a", "deal", "deals", "dealing", "the"];

/// A phrase that gives just this text.
pub(super) fn plain(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

/// `[[page|words]]` is its words, and `[[page]]` its page.
fn without_wiki_links(text: &str) -> String {
    let (mut out, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("[[")
        && let Some((link, after)) = after.split_once("]]")
    {
        out.extend([before, link.rsplit('|').next().unwrap_or(link)]);
        rest = after;
    }
    out + rest
}

/// Whether it has `wol[f|ves]`, which nobody writes but for Barrow.
fn declares_a_plural(text: &str) -> bool {
    text.match_indices('[').any(|(at, _)| {
        let forms = text[at + 1..].split_once(']').map_or("", |(forms, _)| forms);
        text[..at].ends_with(char::is_alphabetic)
            && forms.contains('|')
            && forms.chars().all(|letter| letter == '|' || letter.is_lowercase())
    })
}

/// The length of the dice that a word starts with, if they count something: `2d6`, `d4+1`, and `3d6` in `3d6×10`.
fn counting_dice(word: &str) -> Option<usize> {
    let end =
        word.find(|letter: char| !letter.is_ascii_digit() && !"dD+-%".contains(letter)).unwrap_or(word.len());
    let (dice, rest) = word.split_at(end);
    let is_whole = !rest.starts_with(char::is_alphabetic)
        || rest.starts_with('x')
        || ["gp", "sp", "cp"].iter().any(|coin| rest.starts_with(coin));
    let is_one_roll = dice.matches(['d', 'D']).count() == 1 && dice.parse::<Dice>().is_ok();
    (is_whole && is_one_roll).then_some(end)
}

/// Dice in brackets are left as they stand, since they are as often a weapon's.
fn with_dice_rolled(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let is_among = |list: &[&str], place: Option<usize>| {
        let word = place
            .and_then(|place| words.get(place))
            .map_or("", |word| word.trim_matches(|letter: char| !letter.is_alphabetic()));
        list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
    };
    let mut depth = 0_usize;
    let mut rolled = |(place, word): (usize, &&str)| {
        let is_for_play =
            depth > 0 || is_among(&HARMS, Some(place + 1)) || is_among(&LEADS, place.checked_sub(1));
        depth = (depth + word.matches('(').count()).saturating_sub(word.matches(')').count());
        match counting_dice(word).filter(|_| !is_for_play) {
            Some(end) => format!("{{{}}}{}", &word[..end], plain(&word[end..])),
            None => plain(word),
        }
    };
    words.iter().enumerate().map(&mut rolled).collect::<Vec<_>>().join(" ")
}

/// Braces keep their meaning where they hold dice, a game term or a name that `is_known`. `unknown` is given other names.
pub(crate) fn as_phrase(
    written: &str,
    is_known: &dyn Fn(&str) -> bool,
    unknown: &mut dyn FnMut(&str),
) -> Row {
    let written: String = without_wiki_links(written).nfc().filter(|letter| *letter != '\u{ad}').collect();
    let tokens: Vec<_> = phrase::parse(&written).collect();
    let mut text = String::new();
    for (index, (start, token)) in tokens.iter().enumerate() {
        let typed = &written[*start..tokens.get(index + 1).map_or(written.len(), |next| next.0)];
        match token {
            Ok(Token::Text(words)) => text += &with_dice_rolled(words),
            Ok(Token::Draw(draw)) if !is_known(&draw.name) => {
                unknown(typed);
                text += &plain(typed);
            }
            Ok(Token::Number(_)) if !typed.contains(['d', 'D']) => text += &plain(typed),
            Ok(Token::Draw(_) | Token::Number(_) | Token::Term(_)) => text += typed,
            Ok(Token::Scene(_)) | Err(_) => text += &plain(typed),
        }
    }
    Row { text, published: (!declares_a_plural(&written)).then_some(written), ..Row::default() }
}
