//! The few game words that content, rules and documents all share.

use crate::base::keyword::keywords;

keywords! {
    /// The game that a result is written for.
    #[derive(Default)]
    Game, "game" { #[default] Cairn = "cairn", Wiles = "wiles" }
}

keywords! {
    /// One of Cairn's three attributes.
    Attribute, "attribute" { Str = "STR", Dex = "DEX", Wil = "WIL" }
}

keywords! {
    /// How heavily a dungeon is stocked.
    #[derive(Default)]
    Danger, "danger" { Mild = "mild", #[default] Fair = "fair", Deadly = "deadly" }
}

impl Danger {
    /// The share of delves in which a careful party of four should lose someone.
    pub(crate) fn percent(self) -> u32 {
        [10, 30, 60][self as usize]
    }
}

keywords! {
    /// How a room's occupants meet strangers: with an attack, a reaction roll or an offer.
    Temper, "temper" { Hostile = "hostile", Wary = "wary", Talks = "talks" }
}

keywords! {
    /// The way a site is laid out and drawn.
    Plan, "plan" {
        Halls = "halls", Tunnels = "tunnels", Caves = "caves", House = "house", Hull = "hull", Tower = "tower",
        Forest = "forest",
    }
}

keywords! {
    /// What a room is for.
    RoomKind, "room kind" {
        Creatures = "creatures", Trap = "trap", Meddle = "meddle", Lore = "lore", Breather = "breather", Vault = "vault",
    }
}

keywords! {
    /// The area that a Fel Energy fills.
    SpellShape, "shape" { Line = "line", Cone = "cone", Blast = "blast" }
}

keywords! {
    /// The five practical spells of witchcraft.
    Practical, "practical spell" {
        DetectMagic = "detect-magic", Identify = "identify", CureMalady = "cure-malady",
        OpenClose = "open-close", Suggestion = "suggestion",
    }
}

impl Plan {
    /// Whether rooms share walls inside one outline, rather than lying apart in rock.
    pub(crate) fn is_built(self) -> bool {
        matches!(self, Self::House | Self::Hull | Self::Tower)
    }

    /// Whether later levels lie above the first, rather than below it.
    pub(crate) fn climbs(self) -> bool {
        matches!(self, Self::House | Self::Tower)
    }
}

keywords! {
    /// How a story feels.
    #[derive(Default)]
    Tone, "tone" { Dread = "dread", #[default] Grim = "grim", Wonder = "wonder", Tragedy = "tragedy", Comedy = "comedy" }
}

keywords! {
    /// What a story's party is there to do.
    #[derive(Default)]
    Plot, "plot" {
        #[default] Delve = "delve", Heist = "heist", Hunt = "hunt", Rescue = "rescue", Mystery = "mystery",
        Parley = "parley", Siege = "siege", Escape = "escape",
    }
}

keywords! {
    /// Where a room lies, if not on the main level.
    Height, "level" { High = "high", Low = "low" }
}

keywords! {
    /// Something that is drawn from room to room.
    RunKind, "run" { Stream = "stream", Rails = "rails", Chain = "chain", Roots = "roots", Crack = "crack" }
}

keywords! {
    /// What a villager is, as far as a story needs to know to make them its patron.
    Trade, "trade" {
        Reeve = "reeve", Priest = "priest", Healer = "healer", Smith = "smith", Trader = "trader", Scholar = "scholar",
        Hunter = "hunter", Rogue = "rogue",
    }
}

keywords! {
    /// The kind of country that a village or a site lies in.
    Land, "land" {
        Fields = "fields", Forest = "forest", Hills = "hills", Mountains = "mountains", Moor = "moor", Marsh = "marsh",
        Waste = "waste", Lake = "lake", River = "river", Coast = "coast", Sea = "sea", Town = "town",
    }
}

keywords! {
    /// A small picture on a map of a village or of its country.
    Sight, "picture" {
        Barn = "barn", Beacon = "beacon", Boat = "boat", Bridge = "bridge", Cairn = "cairn", Cave = "cave",
        Cottage = "cottage", Crypt = "crypt", Farmhouse = "farmhouse", Forest = "forest", Forge = "forge",
        Graves = "graves", Hall = "hall", House = "house", Hut = "hut", Inn = "inn", Mansion = "mansion", Mine = "mine",
        Pond = "pond", Post = "post", Ruin = "ruin", Ship = "ship", Shrine = "shrine", Stall = "stall", Stones = "stones",
        Temple = "temple", Tower = "tower", Tree = "tree", Village = "village", Wagon = "wagon",
        Watermill = "watermill", Well = "well", Windmill = "windmill",
    }
}
