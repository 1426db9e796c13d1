//! The candidates of a 9x9 grid as band bit sets, and all that follows from them at a glance.
//!
//! A word holds one cell of each of a band's three boxes, as three fields of nine candidate bits
//! with a spare bit above each. [`Lanes`] holds such a word for each band, so it holds the same
//! cell of all nine boxes, and one operation on it works on all boxes and all digits.

use super::lanes::Lanes;
use crate::bits::{Sign, SignSet};
use crate::search::tally::Tally;

const FIELD: u32 = 10;
const DIGITS: u32 = 0x1ff;

const fn in_every_field(bits: u32) -> Lanes {
    Lanes::new([bits | bits << FIELD | bits << (2 * FIELD); 3])
}

const NONE: Lanes = in_every_field(0);
const ONE: Lanes = in_every_field(1);
const ALL: Lanes = in_every_field(DIGITS);
const SPARE: Lanes = in_every_field(DIGITS + 1);

pub enum State {
    Open,
    Solved,
    Broken,
}

/// The cells of a box, row by row. A solved cell keeps its digit as its one candidate.
#[derive(Clone, Copy)]
pub struct Grid([Lanes; 9]);

/// The index on the board of a cell of a box.
const fn cell(band: usize, stack: usize, spot: usize) -> usize {
    band * 27 + spot / 3 * 9 + stack * 3 + spot % 3
}

macro_rules! each {
    (3, |$i:ident| $body:expr) => { each!($i, $body, 0 1 2) };
    (9, |$i:ident| $body:expr) => { each!($i, $body, 0 1 2 3 4 5 6 7 8) };
    ($i:ident, $body:expr, $($n:literal)*) => { [$({ let $i: usize = $n; $body }),*] };
}

impl Grid {
    pub fn new(options: &[SignSet; 81]) -> Self {
        Self(each!(9, |spot| Lanes::new(each!(3, |band| {
            let [a, b, c] = each!(3, |stack| u32::from(options[cell(band, stack, spot)].0));
            a | b << FIELD | c << (2 * FIELD)
        }))))
    }

    pub fn options(&self) -> [SignSet; 81] {
        let mut options = [SignSet::EMPTY; 81];
        for (spot, lanes) in self.0.iter().enumerate() {
            for (band, word) in lanes.words().into_iter().enumerate() {
                for stack in 0..3 {
                    let field = word >> (FIELD * stack as u32) & DIGITS;
                    options[cell(band, stack, spot)] = SignSet(field as u16);
                }
            }
        }
        options
    }

    pub fn write_signs(&self, signs: &mut [Sign]) {
        for (sign, options) in signs.iter_mut().zip(self.options()) {
            *sign = options.0.trailing_zeros() as Sign + 1;
        }
    }

    #[inline(always)]
    pub fn propagate(&mut self) -> State {
        let mut x = self.0;
        let mut before = SPARE;
        loop {
            let mut placed = NONE;
            let mut borrows = NONE;
            let open = each!(9, |i| {
                let less = x[i] - ONE;
                borrows = borrows | less;
                let open = occupied(x[i] & less);
                placed = placed | x[i].without(open);
                open
            });
            if (borrows & SPARE).any() {
                return State::Broken;
            }
            if !(placed - before).any() {
                self.0 = x;
                return if ALL.without(placed).any() { State::Open } else { State::Solved };
            }
            before = placed;
            x = each!(9, |i| x[i].without(placed & open[i]));
            let rows = each!(3, |r| x[3 * r] | x[3 * r + 1] | x[3 * r + 2]);
            let columns = each!(3, |c| x[c] | x[c + 3] | x[c + 6]);
            let rows = arrange(
                rows,
                each!(3, |r| next_stack(rows[r])),
                each!(3, |r| previous_stack(rows[r])),
            );
            let columns = arrange(
                columns,
                each!(3, |c| columns[c].next_band()),
                each!(3, |c| columns[c].previous_band()),
            );
            if ALL
                .without((rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2]))
                .any()
            {
                return State::Broken;
            }
            let spread = in_two(rows) | in_two(columns);
            x = each!(9, |i| {
                let kept = x[i] & rows[i / 3] & columns[i % 3];
                kept.without(occupied(kept.without(spread)) & spread)
            });
        }
    }

    #[inline(always)]
    pub fn branch(&mut self, tally: &mut Tally) -> Self {
        let x = self.0;
        let rest = each!(9, |i| x[i] & (x[i] - ONE));
        let open = each!(9, |i| ((rest[i] + ALL) & SPARE) >> 5);
        let rows = each!(3, |r| open[3 * r] + open[3 * r + 1] + open[3 * r + 2]);
        let columns = each!(3, |c| open[c] + open[c + 3] + open[c + 6]);
        let in_box = rows[0] + rows[1] + rows[2];
        let rows = each!(3, |r| in_box + ((next_stack(rows[r]) + previous_stack(rows[r])) & ALL));
        let columns = each!(3, |c| columns[c].next_band() + columns[c].previous_band());
        let mut best = [NONE; 3];
        each!(9, |i| {
            let third = rest[i] & ((rest[i] | SPARE) - ONE);
            let score = (rows[i / 3] + columns[i % 3] + in_every_field(i as u32))
                | SPARE.without(third + ALL);
            let flags = open[i] << 6;
            let key = score & (flags - (flags >> FIELD));
            best = each!(3, |stack| best[stack].max(key << (22 - FIELD * stack as u32)));
        });
        let top = in_every_field(0) | Lanes::new([0xffc0_0000; 3]);
        let best = each!(3, |stack| (best[stack] & top)
            | Lanes::new(each!(3, |band| (band * 32 + stack * 10) as u32)));
        let [a, b, c] = best[0].max(best[1]).max(best[2]).words();
        let key = a.max(b).max(c);
        let (spot, band, shift) = ((key >> 22 & 15) as usize, (key >> 5 & 3) as usize, key & 31);
        let field = self.0[spot].words()[band] & DIGITS << shift;
        let chosen = tally.pick(field);
        let only = |bits: u32| Lanes::new(each!(3, |lane| if lane == band { bits } else { 0 }));
        let mut other = *self;
        other.0[spot] = self.0[spot].without(only(chosen));
        self.0[spot] = self.0[spot].without(only(field ^ chosen));
        other
    }
}

#[inline(always)]
fn occupied(fields: Lanes) -> Lanes {
    let flags = (fields + ALL) & SPARE;
    flags - (flags >> 9)
}

#[inline(always)]
fn next_stack(fields: Lanes) -> Lanes {
    fields >> FIELD | fields << (2 * FIELD)
}

#[inline(always)]
fn previous_stack(fields: Lanes) -> Lanes {
    fields >> (2 * FIELD) | fields << FIELD
}

#[inline(always)]
fn arrange(here: [Lanes; 3], next: [Lanes; 3], previous: [Lanes; 3]) -> [Lanes; 3] {
    each!(3, |i| {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        here[i] & (next[j] & previous[k] | next[k] & previous[j])
    })
}

#[inline(always)]
fn in_two([a, b, c]: [Lanes; 3]) -> Lanes {
    a & b | c & (a | b)
}
