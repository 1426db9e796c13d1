//! Where to guess: in a cell of two candidates if there is one, and among such cells in the one
//! that sees the most unsolved cells. All 81 cells are ranked at once.

use super::fields::{ALL, DIGITS, ONE, SPARE, WIDTH, each, every_field};
use super::grid::Grid;
use super::lanes::Lanes;
use crate::search::tally::Tally;

/// A rank fills a field: a bit for "two candidates", five for the cells seen, four for the spot.
const SPOT_BITS: u32 = 4;
/// Ranks are compared at the top of a word.
const RANK_SHIFT: u32 = u32::BITS - WIDTH;

impl Grid {
    /// Places one candidate of an unsolved cell, and returns the grid in which it is false.
    #[inline(always)]
    pub fn guess(&mut self, tally: &mut Tally) -> Self {
        let (spot, band, stack) = best(ranks(self.0));
        let digits = self.0[spot].words()[band] & DIGITS << (WIDTH * stack);
        let chosen = tally.pick(digits);
        let in_band = |bits| Lanes::new(each!(3, |lane| if lane == band { bits } else { 0 }));
        let mut other = *self;
        other.0[spot] = self.0[spot].without(in_band(chosen));
        self.0[spot] = self.0[spot].without(in_band(digits ^ chosen));
        other
    }
}

/// The rank of each cell, which is 0 if it is solved.
#[inline(always)]
fn ranks(cells: [Lanes; 9]) -> [Lanes; 9] {
    let past_first = each!(9, |spot| cells[spot] & (cells[spot] - ONE));
    let unsolved = each!(9, |spot| past_first[spot].flags());
    let one_if = each!(9, |spot| unsolved[spot] >> (WIDTH - 1 - SPOT_BITS));
    let rows = each!(3, |row| one_if[3 * row] + one_if[3 * row + 1] + one_if[3 * row + 2]);
    let columns = each!(3, |column| one_if[column] + one_if[column + 3] + one_if[column + 6]);
    let in_box = rows[0] + rows[1] + rows[2];
    let across = each!(3, |i| in_box + ((rows[i].next_stack() + rows[i].previous_stack()) & ALL));
    let down = each!(3, |i| columns[i].next_band() + columns[i].previous_band());
    each!(9, |spot| {
        let past_second = past_first[spot] & ((past_first[spot] | SPARE) - ONE);
        let seen = across[spot / 3] + down[spot % 3];
        let rank = SPARE.without(past_second + ALL) | seen | every_field(spot as u32);
        rank & ((unsolved[spot] << 1) - (unsolved[spot] >> (WIDTH - 1)))
    })
}

/// The spot, band and stack of the highest rank.
#[inline(always)]
fn best(ranks: [Lanes; 9]) -> (usize, usize, u32) {
    let [left, middle, right] = each!(3, |stack| {
        let shift = RANK_SHIFT - WIDTH * stack as u32;
        let [a, b, c] = each!(3, |row| {
            let [a, b, c] = each!(3, |column| ranks[3 * row + column] << shift);
            a.max(b).max(c)
        });
        let top = a.max(b).max(c);
        top >> RANK_SHIFT << 4 | Lanes::new(each!(3, |band| (band << 2 | stack) as u32))
    });
    let [a, b, c] = left.max(middle).max(right).words();
    let top = a.max(b).max(c);
    ((top >> 4) as usize % (1 << SPOT_BITS), (top >> 2) as usize % 4, top % 4)
}
