//! A word for each of the three bands, worked on at once.
//!
//! With `simd128` the words share a vector, whose fourth lane stays zero. Both forms give the same
//! bits, so the search takes the same path with either.

use std::ops::{Add, BitAnd, BitOr, Shl, Shr, Sub};

pub use backend::Lanes;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod backend {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Lanes(v128);

    impl Lanes {
        #[inline(always)]
        pub const fn new([a, b, c]: [u32; 3]) -> Self {
            Self(u32x4(a, b, c, 0))
        }

        #[inline(always)]
        pub fn words(self) -> [u32; 3] {
            let v = self.0;
            [u32x4_extract_lane::<0>(v), u32x4_extract_lane::<1>(v), u32x4_extract_lane::<2>(v)]
        }

        #[inline(always)]
        pub fn any(self) -> bool {
            v128_any_true(self.0)
        }

        /// Gives each band the word of the next.
        #[inline(always)]
        pub fn next_band(self) -> Self {
            Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0))
        }

        #[inline(always)]
        pub fn previous_band(self) -> Self {
            Self(u32x4_shuffle::<2, 0, 1, 3>(self.0, self.0))
        }
    }

    macro_rules! lanewise {
        ($($name:ident($other:ident: $type:ty => $operand:expr) $intrinsic:ident;)*) => {
            impl Lanes {$(
                #[inline(always)]
                pub fn $name(self, $other: $type) -> Self {
                    Self($intrinsic(self.0, $operand))
                }
            )*}
        };
    }

    lanewise! {
        and(other: Self => other.0) v128_and;
        or(other: Self => other.0) v128_or;
        without(other: Self => other.0) v128_andnot;
        plus(other: Self => other.0) u32x4_add;
        minus(other: Self => other.0) u32x4_sub;
        max(other: Self => other.0) u32x4_max;
        up(bits: u32 => bits) u32x4_shl;
        down(bits: u32 => bits) u32x4_shr;
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod backend {
    /// The fourth word lets the compiler use the processor's vectors.
    #[derive(Clone, Copy)]
    #[repr(align(16))]
    pub struct Lanes([u32; 4]);

    impl Lanes {
        #[inline(always)]
        pub const fn new([a, b, c]: [u32; 3]) -> Self {
            Self([a, b, c, 0])
        }

        #[inline(always)]
        pub fn words(self) -> [u32; 3] {
            [self.0[0], self.0[1], self.0[2]]
        }

        #[inline(always)]
        pub fn any(self) -> bool {
            self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
        }

        /// Gives each band the word of the next.
        #[inline(always)]
        pub fn next_band(self) -> Self {
            Self([self.0[1], self.0[2], self.0[0], self.0[3]])
        }

        #[inline(always)]
        pub fn previous_band(self) -> Self {
            Self([self.0[2], self.0[0], self.0[1], self.0[3]])
        }
    }

    macro_rules! lanewise {
        ($($name:ident($other:ident: $type:ty => $operands:expr) $word:expr;)*) => {
            impl Lanes {$(
                #[inline(always)]
                pub fn $name(self, $other: $type) -> Self {
                    let (a, b, word) = (self.0, $operands, $word);
                    Self([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2]), word(a[3], b[3])])
                }
            )*}
        };
    }

    lanewise! {
        and(other: Self => other.0) |a: u32, b: u32| a & b;
        or(other: Self => other.0) |a: u32, b: u32| a | b;
        without(other: Self => other.0) |a: u32, b: u32| a & !b;
        plus(other: Self => other.0) u32::wrapping_add;
        minus(other: Self => other.0) u32::wrapping_sub;
        max(other: Self => other.0) u32::max;
        up(bits: u32 => [bits; 4]) u32::wrapping_shl;
        down(bits: u32 => [bits; 4]) u32::wrapping_shr;
    }
}

macro_rules! operators {
    ($($operator:ident<$type:ty>::$method:ident = $name:ident;)*) => {$(
        impl $operator<$type> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: $type) -> Self {
                self.$name(other)
            }
        }
    )*};
}

operators! {
    BitAnd<Self>::bitand = and;
    BitOr<Self>::bitor = or;
    Add<Self>::add = plus;
    Sub<Self>::sub = minus;
    Shl<u32>::shl = up;
    Shr<u32>::shr = down;
}
