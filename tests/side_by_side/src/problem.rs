//! The problems that the checker knows.

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    DiceMap,
    DieTipping,
    FindOperations,
    HundredGame,
}

impl Problem {
    pub const ALL: [Self; 4] =
        [Self::DiceMap, Self::DieTipping, Self::FindOperations, Self::HundredGame];

    pub fn name(self) -> &'static str {
        match self {
            Self::DiceMap => "dice_map",
            Self::DieTipping => "die_tipping",
            Self::FindOperations => "find_operations",
            Self::HundredGame => "hundred_game",
        }
    }

    /// Our C version, built in so that the checker needs no checkout.
    pub fn c_source(self) -> &'static str {
        match self {
            Self::DiceMap => include_str!("../../../dice_map/c/dice_map.c"),
            Self::DieTipping => include_str!("../../../die_tipping/c/die_tipping.c"),
            Self::FindOperations => include_str!("../../../find_operations/c/HW08part2.c"),
            Self::HundredGame => include_str!("../../../hundred_game/c/HW08part1.c"),
        }
    }
}
