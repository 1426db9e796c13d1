//! Sets of cells, tuples and signs, as bits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A cell's index, from 0, row by row.
pub type Cell = usize;
/// A sign, from 1.
pub type Sign = u8;
/// A tuple's index in its geometry.
pub type TupleId = usize;

pub const MAX_SIZE: usize = 16;
pub const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// A set of indices below 256. `KIND` only keeps sets of different things from being mixed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BitSet<const KIND: char>([u64; 4]);

pub type CellSet = BitSet<'c'>;
pub type TupleSet = BitSet<'t'>;

impl<const KIND: char> BitSet<KIND> {
    pub const CAPACITY: usize = 256;
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub fn single(index: usize) -> Self {
        Self::EMPTY.with(index)
    }

    #[inline]
    pub fn with(mut self, index: usize) -> Self {
        self.insert(index);
        self
    }

    #[inline]
    pub fn without(mut self, index: usize) -> Self {
        self.remove(index);
        self
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64 % 4] |= 1 << (index % 64);
    }

    #[inline]
    pub fn remove(&mut self, index: usize) {
        self.0[index / 64 % 4] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64 % 4] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.0[0] | self.0[2]) | (self.0[1] | self.0[3]) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn intersects(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    #[inline]
    pub fn is_subset(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn only(&self) -> Option<usize> {
        if self.len() == 1 { self.first() } else { None }
    }

    #[inline]
    pub fn iter(&self) -> Indices {
        Indices { word: self.0[0], offset: 0, rest: [self.0[1], self.0[2], self.0[3]] }
    }

    /// Spreads the set over a word, for hash tables.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0.iter().fold(0, mix)
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])])
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The members of a [`BitSet`], lowest first.
#[derive(Clone)]
pub struct Indices {
    word: u64,
    offset: usize,
    rest: [u64; 3],
}

impl Iterator for Indices {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            let [next, second, third] = self.rest;
            if next | second | third == 0 {
                return None;
            }
            *self = Self { word: next, offset: self.offset + 64, rest: [second, third, 0] };
        }
        let index = self.offset + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(index)
    }
}

impl<const KIND: char> IntoIterator for BitSet<KIND> {
    type Item = usize;
    type IntoIter = Indices;

    #[inline]
    fn into_iter(self) -> Indices {
        self.iter()
    }
}

impl<const KIND: char> FromIterator<usize> for BitSet<KIND> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const KIND: char> fmt::Debug for BitSet<KIND> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A set of signs. It is its own iterator, lowest sign first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SignSet(pub u16);

impl SignSet {
    pub const EMPTY: Self = Self(0);

    /// The signs from 1 to `size`.
    #[inline]
    pub fn all(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    #[inline]
    pub fn single(sign: Sign) -> Self {
        Self(1 << (sign - 1))
    }

    #[inline]
    pub fn with(self, sign: Sign) -> Self {
        self | Self::single(sign)
    }

    #[inline]
    pub fn without(self, sign: Sign) -> Self {
        self - Self::single(sign)
    }

    #[inline]
    pub fn contains(self, sign: Sign) -> bool {
        self.intersects(Self::single(sign))
    }

    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn first(self) -> Option<Sign> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as Sign + 1)
    }

    /// How many of the members are lower than this sign.
    #[inline]
    pub fn rank(self, sign: Sign) -> usize {
        (self & Self::all(usize::from(sign) - 1)).len()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Sign> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(combine(self.0.into(), other.0.into()) as u16)
    }
}

impl Iterator for SignSet {
    type Item = Sign;

    #[inline]
    fn next(&mut self) -> Option<Sign> {
        let sign = self.first()?;
        self.0 &= self.0 - 1;
        Some(sign)
    }
}

impl FromIterator<Sign> for SignSet {
    fn from_iter<I: IntoIterator<Item = Sign>>(signs: I) -> Self {
        signs.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for SignSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! set_operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $combine:expr) => {
        set_operator!([const KIND: char] BitSet<KIND>, $op::$method, $assign::$assign_method, $combine);
        set_operator!([] SignSet, $op::$method, $assign::$assign_method, $combine);
    };
    ([$($generics:tt)*] $set:ty, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $combine:expr) => {
        impl<$($generics)*> $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }

        impl<$($generics)*> $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
