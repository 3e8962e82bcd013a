//! A season: a village is drawn, then its stories and their patrons, then its maps, and then all is written.
//!
//! A story is joined to it only where its writer left a place: the patron, the lead, and what follows an ending.

mod bill;
mod country;
mod ground;
mod street;
mod village;
mod weeks;

use self::bill::Bill;
use super::dungeon::{Commission, Teller};
use super::{Tale, party};
use crate::base::english::curled;
use crate::base::vocabulary::Game;
use crate::content::Content;
use crate::document::{Campaign, Kind, Made, unstamped};
use crate::reference::Book;
use crate::{Recipe, Result};

/// The ids of a season's stories, and of its village.
pub(crate) fn stories<'a>(content: &'a Content, recipe: &Recipe) -> Result<Vec<&'a str>> {
    Ok(Bill::draw(content, recipe)?.nights.iter().map(|night| night.id).collect())
}

/// The season, and for each night the parts that only its kit prints.
pub(crate) fn campaign(content: &Content, recipe: &Recipe) -> Result<(Campaign, Vec<Tale>)> {
    let bill = Bill::draw(content, recipe)?;
    let (country, watches) = country::survey(content, &bill, &recipe.seed)?;
    let recipes: Vec<Recipe> =
        (1..=recipe.nights).map(|number| recipe.for_night(number, Kind::Dungeon)).collect();
    let commissions = bill.nights.iter().zip(&recipes).map(|(night, own)| {
        Ok(Commission {
            hook: Some(night.hook),
            cast: bill.cast(night),
            ..Commission::new(content, own, night.story)?
        })
    });
    let commissions = commissions.collect::<Result<Vec<_>>>()?;
    let districts = bill.nights.iter().zip(&commissions).map(|(night, own)| own.alone(night.id, night.story));
    let districts = districts.collect::<Result<Vec<_>>>()?;
    // The village's own text shares the last night's twist.
    let last = districts.len() - 1;
    let chronicler = &Teller::first(&commissions[last], &districts[last]);

    let (mut nights, mut tales) = (Vec::new(), Vec::new());
    for (index, (commission, district)) in commissions.iter().zip(&districts).enumerate() {
        let (mut night, tale) = weeks::night(&bill, index, commission, district, chronicler, watches[index])?;
        let alone = Recipe { night: Some(night.week.number), ..recipe.clone() };
        night.dungeon = night.dungeon.stamped(&recipe.seed, alone.arguments(content));
        nights.push(night);
        tales.push(tale);
    }
    let book = if recipe.game == Game::Cairn { Book::CairnSeason } else { Book::WilesSeason };
    let campaign = unstamped!(Campaign {
        kind: Kind::Campaign,
        game: recipe.game,
        name: format!("A Season in {}", curled(&bill.village.name)),
        village: village::written(content, recipe, &bill, chronicler)?,
        country,
        rules: book.chapters(content, false)?,
        nights,
        party: party(content, &recipe.for_part(Kind::Party))?,
    });
    Ok((campaign, tales))
}
