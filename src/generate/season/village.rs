//! A season's village in words: its trouble, places and people, and what can be had there.

use super::bill::Bill;
use super::street;
use crate::base::english::{capitalised, curled, lettered};
use crate::base::vocabulary::Game;
use crate::content::records::Goods;
use crate::content::season::{self, INN, MARKET, SHRINE};
use crate::content::term::Term;
use crate::content::{Content, Phrasebook};
use crate::document::{
    Character, Entry, Kind, Market, Place, RulesTable, Shrine, Talk, Tavern, Village, Villager,
};
use crate::generate::dungeon::Teller;
use crate::generate::party::is_ruled_out;
use crate::generate::{character, dedicated, three_words};
use crate::{Recipe, Result};

const HIRELINGS: usize = 3;
/// How many are looked over to find those.
const APPLICANTS: usize = 40;
/// What any market sells.
const STAPLES: [&str; 8] =
    ["rations", "torches", "lantern", "oil-can", "rope", "bandages", "dagger", "spear"];

fn price(amount: u32, game: Game) -> String {
    let mut text = String::new();
    Term::Gold(amount.to_string()).push_to(&mut text, game);
    text
}

fn goods(content: &Content, recipe: &Recipe, village: &season::Village) -> Result<RulesTable> {
    let mut ids: Vec<&str> = STAPLES.into_iter().chain(village.market.sells.iter().map(|id| &**id)).collect();
    ids.extend(recipe.witchcraft.then_some("spell-powder"));
    ids.sort_unstable();
    ids.dedup();
    let mut wares = ids.into_iter().map(|id| content.get::<Goods>(id)).collect::<Result<Vec<_>>>()?;
    wares.sort_by_key(|goods| &goods.category);
    let row = |goods: &&Goods| {
        let name = if recipe.game == Game::Cairn { goods.gear().label() } else { curled(&goods.name) };
        Some(vec![name, price(goods.price?, recipe.game)])
    };
    let rows = wares.iter().filter_map(row).collect();
    Ok(RulesTable { name: "For sale".into(), columns: vec!["Item".into(), "Price".into()], rows })
}

/// A batch, so that no two have one trade. None shares a name with a villager.
fn hirelings(content: &Content, recipe: &Recipe, village: &season::Village) -> Result<Vec<Character>> {
    let is_taken = |name: &str| village.people.iter().any(|who| who.name.split(' ').any(|own| own == name));
    let batch = three_words(content, &mut recipe.seed.stream("season/hirelings"))?;
    let mut hired = Vec::new();
    for number in 1..=APPLICANTS {
        let who = character(
            content,
            &Recipe { game: recipe.game, ..Recipe::new(Kind::Hireling, batch.item(number)) },
        )?;
        hired.extend(
            Some(who).filter(|who| !is_ruled_out(content, recipe, who) && !who.name.split(' ').any(is_taken)),
        );
        if hired.len() == HIRELINGS {
            break;
        }
    }
    Ok(hired)
}

fn helper(who: &Character) -> Option<Entry> {
    let service = who.service.as_ref()?;
    let terms = format!("{}, for {} a day.", who.title, price(service.wage, Game::Wiles));
    Some(Entry::new(who.name.clone(), format!("{terms} {} {}", who.portrait, service.motive)))
}

/// The village says where it stands, so only the god's terms are rolled.
fn shrine(content: &Content, recipe: &Recipe, village: &season::Village) -> Result<Shrine> {
    let phrases = Phrasebook::new(content, recipe.game);
    let shrine = dedicated(&phrases, content.get(&village.god)?, &mut recipe.seed.stream("season/shrine"))?;
    Ok(shrine.placed(name_of(village, SHRINE), None))
}

fn name_of(village: &season::Village, place: &str) -> String {
    village.place(place).map_or(String::new(), |place| curled(&place.name))
}

fn people(village: &season::Village, chronicler: &Teller) -> Vec<Villager> {
    let villager = |who: &season::Resident| Villager {
        name: curled(&who.name),
        home: lettered(village.places.iter().position(|place| place.id == who.home).unwrap_or(0)),
        text: chronicler.say(&who.text),
        says: chronicler.say(&who.says),
    };
    village.people.iter().map(villager).collect()
}

fn between(village: &season::Village, chronicler: &Teller) -> Vec<Entry> {
    let season::Between { healing, selling, hiring, newcomer } = &village.between;
    let topics = [("Healing", healing), ("Selling", selling), ("Hiring", hiring), ("A new face", newcomer)];
    topics.map(|(name, text)| Entry::new(name, chronicler.say(text))).into()
}

pub(super) fn written(
    content: &Content,
    recipe: &Recipe,
    bill: &Bill,
    chronicler: &Teller,
) -> Result<Village> {
    let (village, say) = (bill.village, |prose| chronicler.say(prose));
    let places = village.places.iter().enumerate();
    let rumours = bill.nights.iter().zip(1..).map(|(job, night)| Talk {
        text: say(&job.joins.rumour),
        is_true: true,
        night,
    });
    let hired = hirelings(content, recipe, village)?;
    let (hirelings, helpers) = match recipe.game {
        Game::Cairn => (hired, Vec::new()),
        Game::Wiles => (Vec::new(), hired.iter().filter_map(helper).collect()),
    };
    Ok(Village {
        id: bill.village_id.into(),
        name: curled(&village.name),
        pitch: say(&village.pitch),
        arrival: say(&village.arrival),
        trouble: Entry::new(capitalised(&say(&village.trouble.name)), say(&village.trouble.truth)),
        sooner: say(&village.trouble.sooner),
        places: places
            .map(|(index, place)| Place {
                key: lettered(index),
                name: curled(&place.name),
                text: say(&place.text),
            })
            .collect(),
        people: people(village, chronicler),
        inn: Tavern {
            name: name_of(village, INN),
            keeper: say(&village.inn.keeper),
            fare: say(&village.inn.fare),
            rumours: rumours.collect(),
        },
        market: Market {
            name: name_of(village, MARKET),
            goods: goods(content, recipe, village)?,
            specials: chronicler.points(&village.market.specials),
        },
        shrine: shrine(content, recipe, village)?,
        between: between(village, chronicler),
        map: street::lay_out(village, &mut recipe.seed.stream("season/street")),
        hirelings,
        helpers,
    })
}
