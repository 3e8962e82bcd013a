//! Slots, coins, Fatigue and Armor.

/// What one character can carry: four slots of hands and body, and the backpack.
pub const SLOTS: u32 = 10;
pub const BACKPACK_SLOTS: u32 = 6;
pub const MOST_ARMOR: u32 = 3;

/// Under 100 gp is petty, and each full 100 takes a slot.
pub fn coin_slots(gold: u32) -> u32 {
    gold / 100
}

/// The Armor that these pieces give together.
pub fn armor(pieces: impl IntoIterator<Item = u32>) -> u32 {
    pieces.into_iter().fold(0, u32::saturating_add).min(MOST_ARMOR)
}

/// The slots of a character, a cart or an animal, and what fills them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Load {
    pub slots: u32,
    pub gear: u32,
    pub fatigue: u32,
}

impl Load {
    /// A character's ten slots, with this many filled by gear.
    pub fn carrying(gear: u32) -> Self {
        Self { slots: SLOTS, gear, fatigue: 0 }
    }

    /// A cart's or an animal's own slots.
    pub fn carrier(slots: u32) -> Self {
        Self { slots, gear: 0, fatigue: 0 }
    }

    pub fn free(self) -> u32 {
        self.slots.saturating_sub(self.gear.saturating_add(self.fatigue))
    }

    pub fn is_full(self) -> bool {
        self.free() == 0
    }

    /// Takes up something of this many slots, if they are free.
    pub fn take(&mut self, slots: u32) -> bool {
        let fits = slots <= self.free();
        if fits {
            self.gear += slots;
        }
        fits
    }

    /// Drops one slot of gear, if there is any.
    pub fn drop_item(&mut self) -> bool {
        self.gear.checked_sub(1).map(|gear| self.gear = gear).is_some()
    }

    /// Adds one Fatigue, and says whether an item was dropped to make room.
    pub fn add_fatigue(&mut self) -> bool {
        let dropped = self.is_full() && self.drop_item();
        self.fatigue = (self.fatigue + 1).min(self.slots);
        dropped
    }
}
