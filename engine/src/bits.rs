//! Bit sets of a fixed width. The searches spend their time here, so each uses the narrowest that fits.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits<const WORDS: usize>(pub(crate) [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    pub(crate) const FULL: Self = Self([!0; WORDS]);

    // The index is always in range. `% WORDS` lets the compiler drop the bounds check.
    pub(crate) const fn contains(self, bit: usize) -> bool {
        self.0[bit / 64 % WORDS] >> (bit % 64) & 1 == 1
    }

    pub(crate) const fn with(self, bit: usize) -> Self {
        self.setting(bit, true)
    }

    pub(crate) const fn without(self, bit: usize) -> Self {
        self.setting(bit, false)
    }

    #[inline(always)]
    const fn setting(mut self, bit: usize, to: bool) -> Self {
        const fn set(word: &mut u64, mask: u64, to: bool) {
            *word = if to { *word | mask } else { *word & !mask };
        }
        let (index, mask) = (bit / 64 % WORDS, 1 << (bit % 64));
        if WORDS > 3 {
            set(&mut self.0[index], mask, to);
            return self;
        }
        // A narrow set visits every word, since indexing one would move them all out of registers.
        let mut word = 0;
        while word < WORDS {
            set(&mut self.0[word], if word == bit / 64 { mask } else { 0 }, to);
            word += 1;
        }
        self
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The bits that are set, the lowest first.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    /// Visits each set bit. Quicker than [`Bits::iter`], whose state does not stay in registers.
    pub(crate) fn for_each(self, mut visit: impl FnMut(usize)) {
        self.find(|bit| {
            visit(bit);
            false
        });
    }

    /// The lowest bit that passes a test. It too is quicker than [`Bits::iter`].
    #[inline(always)]
    pub(crate) fn find(self, mut passes: impl FnMut(usize) -> bool) -> Option<usize> {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = index * 64 + word.trailing_zeros() as usize;
                if passes(bit) {
                    return Some(bit);
                }
                word &= word - 1;
            }
        }
        None
    }

    /// The set and all its neighbours, on a board whose rows start `stride` bits apart.
    #[inline(always)]
    pub(crate) fn spread(self, stride: usize) -> Self {
        let (with_left, with_right) = (self | self.lowered(1), self | self.raised(1));
        with_left | with_right | with_left.raised(stride) | with_right.lowered(stride)
    }

    /// The bits of `within` that are in the set, or joined to one that is, on such a board.
    #[inline(always)]
    pub(crate) fn flood(self, within: Self, stride: usize) -> Self {
        let mut reached = self & within;
        while let grown = reached.spread(stride) & within
            && !grown.is_subset(reached)
        {
            reached = grown;
        }
        reached
    }

    /// The bits with at least two neighbours in the set, on such a board.
    #[inline(always)]
    pub(crate) fn touched_twice(self, stride: usize) -> Self {
        let (mut once, mut twice) = (Self::EMPTY, Self::EMPTY);
        for bits in [1, stride - 1, stride] {
            let (up, down) = (self.raised(bits), self.lowered(bits));
            twice |= (up & down) | (once & (up | down));
            once |= up | down;
        }
        twice
    }

    /// Shifts up by 1 to 63 bits.
    fn raised(self, bits: usize) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (64 - bits) };
        Self(array::from_fn(|word| self.0[word] << bits | carry(word)))
    }

    /// Shifts down by 1 to 63 bits.
    fn lowered(self, bits: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - bits));
        Self(array::from_fn(|word| self.0[word] >> bits | carry(word)))
    }
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> BitAndAssign for Bits<WORDS> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(bits: I) -> Self {
        bits.into_iter().fold(Self::EMPTY, Self::with)
    }
}
