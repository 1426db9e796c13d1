//! Nine small numbers, one for each box, that are worked on at once.
//!
//! A band's word has a field for each of its boxes: nine bits, one for each digit, and a spare bit
//! above them that catches carries and borrows. [`Lanes`] holds the words of the three bands.

use super::lanes::Lanes;

pub const WIDTH: u32 = 10;
pub const DIGITS: u32 = 0x1ff;

pub const NONE: Lanes = every_field(0);
pub const ONE: Lanes = every_field(1);
pub const ALL: Lanes = every_field(DIGITS);
pub const SPARE: Lanes = every_field(DIGITS + 1);

/// An array of three or nine, written out so that its items can stay in registers.
macro_rules! each {
    (3, |$i:ident| $item:expr) => { each!($i, $item, 0 1 2) };
    (9, |$i:ident| $item:expr) => { each!($i, $item, 0 1 2 3 4 5 6 7 8) };
    ($i:ident, $item:expr, $($index:literal)*) => { [$({ let $i: usize = $index; $item }),*] };
}
pub(super) use each;

#[inline(always)]
pub const fn every_field(bits: u32) -> Lanes {
    Lanes::new([bits | bits << WIDTH | bits << (2 * WIDTH); 3])
}

impl Lanes {
    /// The spare bit of each field that is not empty.
    #[inline(always)]
    pub fn flags(self) -> Self {
        (self + ALL) & SPARE
    }

    /// Every digit, in each field that is not empty.
    #[inline(always)]
    pub fn filled(self) -> Self {
        let flags = self.flags();
        flags - (flags >> (WIDTH - 1))
    }

    /// Gives each box the field of the next in its band. It leaves litter above the last field.
    #[inline(always)]
    pub fn next_stack(self) -> Self {
        self >> WIDTH | self << (2 * WIDTH)
    }

    #[inline(always)]
    pub fn previous_stack(self) -> Self {
        self >> (2 * WIDTH) | self << WIDTH
    }
}
