//! The picture on a monster's or a relic's card.

use crate::art;
use crate::chance::Stream;

/// Each figure, and the other words that it can stand for.
const STANDS_FOR: &[(&str, &str)] = &[
    ("automaton", "golem grenadier hulk trebuchet"),
    ("bandit", "clipper crimp jumper robber throat wrecker"),
    ("barrel", "keg"),
    ("bell", "handbell"),
    ("boar", "sow"),
    ("boot", "clogs sandals"),
    ("bottle", "bottled"),
    ("chest", "box mimic strongbox"),
    ("child", "foundling hider ploughboy"),
    ("coins", "pennies"),
    ("cook", "housekeeper"),
    ("corpse", "ghoul mummy neighbour pauper stevedore wight zombie"),
    ("devil", "gargoyle imp"),
    ("donkey", "pony"),
    ("dragon", "lindworm wyvern"),
    ("eel", "conger"),
    ("elder", "gaffer grandmother pedlar"),
    ("farmer", "cottager drover gardener villager woodcutter"),
    ("flame", "coal fire"),
    ("flower", "toadflax"),
    ("frog", "toad"),
    ("ghost", "aunt maid"),
    ("giant", "giantess ogre"),
    ("goat", "ram scapegoat"),
    ("goblin", "hob hobgoblin knocker kobold orc"),
    ("goose", "gander"),
    ("hand", "gloves"),
    ("horn", "whistle"),
    ("horse", "nightmare"),
    ("hound", "lapdog"),
    ("hourglass", "glass"),
    ("jar", "grease teapot"),
    ("lady", "bride dowager hostess queen"),
    ("letter", "card ticket"),
    ("lizard", "basilisk olm salamander"),
    ("loaf", "crust dumpling"),
    ("man", "coachman convict dealer emigrant footman heir porter prisoner"),
    ("miner", "collier deputy hewer stoker"),
    ("noble", "aristocrat king shareholder vampire"),
    ("ooze", "porridge"),
    ("priest", "canon cultist disciple friar pilgrim saint sexton verger votary"),
    ("rat", "mouse"),
    ("sailor", "deckhand marine mutineer pirate purser rover shellback shipmate"),
    ("scarecrow", "nursemaid"),
    ("seal", "beachmaster otter walrus"),
    ("serpent", "adder worm"),
    ("skeleton", "lich"),
    ("skull", "jawbone"),
    ("soldier", "guard officer pikeman sentry spearman turnkey"),
    ("songbird", "canary magpie peacock"),
    ("statue", "figurehead god godling"),
    ("witch", "hag sibyl"),
    ("wizard", "necromancer"),
    ("wolf", "fox werewolf"),
    ("woman", "cousin mother nun nurse spinner wife"),
];

fn figure_for(word: &str) -> Option<&'static str> {
    let is_it = |known: &str| known.eq_ignore_ascii_case(word);
    let stand_in = || STANDS_FOR.iter().find(|(_, words)| words.split(' ').any(is_it)).map(|found| found.0);
    art::figure_names().find(|figure| is_it(figure)).or_else(stand_in)
}

/// What names no figure gets one from its name, or else an emblem that will not be taken for its likeness.
pub(super) fn card_figure<'a>(own: Option<&'a str>, name: &str, emblems: &[&'a str]) -> &'a str {
    let named = name.rsplit(|letter: char| !letter.is_alphabetic()).find_map(figure_for);
    own.or(named).unwrap_or_else(|| *Stream::named(name, "picture/emblem").pick(emblems))
}
