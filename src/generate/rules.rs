//! The rules as an item to print.

use crate::base::vocabulary::Game;
use crate::content::Content;
use crate::document::{Chapter, Kind, Made, Rules, unstamped};
use crate::reference::Book;
use crate::{Recipe, Result};

pub(crate) fn rules(content: &Content, recipe: &Recipe) -> Result<Rules> {
    let (name, books, briefs): (&str, &[Book], &[Book]) = match (recipe.game, recipe.witchcraft) {
        (Game::Wiles, _) => ("Will, Wiles, Wits", &[Book::Wiles], &[Book::WilesBrief]),
        (_, true) => (
            "Cairn with Witchcraft",
            &[Book::Cairn, Book::Witchcraft],
            &[Book::CairnBrief, Book::WitchPlayer],
        ),
        (_, false) => ("The Rules of Cairn", &[Book::Cairn], &[Book::CairnBrief]),
    };
    let bound = |books: &[Book]| -> Result<Vec<Chapter>> {
        let each = books.iter().map(|book| book.chapters(content, recipe.witchcraft));
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    };
    let addenda =
        [(Book::CairnAddenda, recipe.game == Game::Cairn), (Book::WitchcraftAddenda, recipe.witchcraft)];
    let addenda = addenda
        .iter()
        .filter(|(_, applies)| *applies)
        .map(|(book, _)| book.chapters(&Content::built_in(), false));
    let rules = unstamped!(Rules {
        kind: Kind::Rules,
        game: recipe.game,
        name: name.into(),
        chapters: bound(books)?,
        brief: bound(briefs)?,
        addenda: addenda.collect::<Result<Vec<_>>>()?.concat(),
    });
    // Nothing in it is rolled, so any seed would do; a fixed one keeps the bytes the same.
    Ok(rules.stamped(&content.seed("rules")?, recipe.arguments(content)))
}
