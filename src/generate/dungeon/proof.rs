//! Trying every choice of a story's rooms, for `pack check`.

use super::district::{Commission, District, Drawn};
use super::site;
use super::teller::Teller;
use crate::content::Content;
use crate::content::season::CAST;
use crate::content::story::{ESSENTIAL_ROOMS, Prose, Story};
use crate::document::Dungeon;
use crate::floor_plan::loops_wanted;
use crate::{Recipe, Result};

/// Every way of choosing `count` of the numbers under `among`.
fn combinations(among: usize, count: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_in = |last: usize| {
        combinations(last, count - 1).into_iter().map(move |earlier| [earlier, vec![last]].concat())
    };
    (0..among).flat_map(ending_in).collect()
}

/// Gives a district its longest hook and events.
fn lengthen<'a>(commission: &Commission<'a>, district: &mut District<'a>) {
    let (story, measured) = (district.story, district.clone());
    let teller = Teller::first(commission, &measured);
    let longest =
        |texts: &'a [Prose]| texts.iter().max_by_key(|prose| teller.say(prose).len()).unwrap_or(&texts[0]);
    let events = &story.events;
    district.events = [&events.sign, &events.environment, &events.loss, &events.exhaustion, &events.quiet]
        .map(|texts| longest(texts));
    district.title = longest(&story.titles);
    district.hook =
        story.all_hooks().max_by_key(|hook| teller.say(&hook.text).len()).unwrap_or(district.hook);
}

/// A dungeon for each choice of the recipe's number of rooms and each twist, with the longest hook and events.
/// It fails if some choice has no plan.
pub(crate) fn longest_tellings(
    content: &Content,
    recipe: &Recipe,
    id: &str,
    story: &Story,
) -> Result<Vec<Dungeon>> {
    let cast = CAST.map(|name| (name, name.to_owned())).into();
    let commission =
        Commission { hook: story.all_hooks().next(), cast, ..Commission::new(content, recipe, story)? };
    let own = story.rooms.iter().map(Drawn::own);
    let (essential, further): (Vec<Drawn>, Vec<Drawn>) = own.partition(|drawn| drawn.room.essential);
    let mut dungeons = Vec::new();
    for choice in combinations(further.len(), recipe.rooms as usize - ESSENTIAL_ROOMS) {
        let rooms = essential.iter().copied().chain(choice.into_iter().map(|place| further[place])).collect();
        let mut district = commission.district(id, story, rooms, loops_wanted(recipe.rooms as usize))?;
        for twist in &story.twists {
            district.twist = twist;
            lengthen(&commission, &mut district);
            dungeons.push(site::write(&commission, std::slice::from_ref(&district))?.0);
        }
    }
    Ok(dungeons)
}
