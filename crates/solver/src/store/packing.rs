//! A block without the sets of more men than the loser can have.

use crate::sweep::truth;

/// Numbers the sets of at most some size, in the order in which a truth table has them.
pub struct Packing {
    most_men: u8,
    /// How many kept sets come before each word, and at the end how many there are.
    starts: Vec<u32>,
}

/// Byte number `index` of a truth table keeps these bits, which [`squeeze`] moves together.
#[inline]
fn room(most_men: u8, index: usize) -> i32 {
    i32::from(most_men) - index.count_ones() as i32
}

/// A byte's bits stand for sets of 0, 1, 1, 2, 1, 2, 2 and 3 men. Returns the kept bits and their count.
#[inline]
fn squeeze(byte: u8, room: i32) -> (u8, u32) {
    match room {
        ..0 => (0, 0),
        0 => (byte & 1, 1),
        1 => (byte & 7 | byte >> 1 & 8, 4),
        2 => (byte & 0x7F, 7),
        3.. => (byte, 8),
    }
}

#[inline]
fn spread(bits: u8, room: i32) -> u8 {
    match room {
        1 => bits & 7 | (bits & 8) << 1,
        _ => squeeze(bits, room).0,
    }
}

/// Runs `$body` with the word's room as a constant, which unrolls it into a few shifts and masks.
macro_rules! with_room {
    ($room:expr, |$name:ident| $body:expr) => {
        with_room!($room, $name, $body, [0 1 2 3 4 5])
    };
    ($room:expr, $name:ident, $body:expr, [$($value:literal)*]) => {
        match $room {
            ..0 => 0,
            $($value => { let $name = $value; $body })*
            _ => { let $name = 6; $body }
        }
    };
}

#[inline(always)]
fn squeeze_word(word: u64, most_men: u8) -> u64 {
    let (mut packed, mut count) = (0, 0);
    for (index, byte) in word.to_le_bytes().into_iter().enumerate() {
        let (bits, kept) = squeeze(byte, room(most_men, index));
        packed |= u64::from(bits) << count;
        count += kept;
    }
    packed
}

#[inline(always)]
fn spread_word(mut packed: u64, most_men: u8) -> u64 {
    let mut word = 0;
    for index in 0..8 {
        word |= u64::from(spread(packed as u8, room(most_men, index))) << (8 * index);
        packed >>= squeeze(0, room(most_men, index)).1;
    }
    word
}

impl Packing {
    pub fn new(variables: u8, most_men: u8) -> Self {
        let mut starts = vec![0];
        for index in 0..truth::words(variables) {
            starts.push(starts[index] + truth::at_most(most_men.into(), index).count_ones());
        }
        Self { most_men, starts }
    }

    /// How many sets a block keeps, rounded up so that blocks of bits start on whole words.
    pub fn block_len(&self) -> usize {
        (self.starts[self.starts.len() - 1] as usize).next_multiple_of(64)
    }

    /// The number of a set that is kept.
    #[inline]
    pub fn rank(&self, set: usize) -> usize {
        let before = truth::at_most(self.most_men.into(), set / 64) & ((1 << (set % 64)) - 1);
        (self.starts[set / 64] + before.count_ones()) as usize
    }

    /// Calls `visit` with the number of each kept set that is true in `table`.
    pub fn for_each_member(&self, table: &[u64], mut visit: impl FnMut(usize)) {
        for (index, word) in table.iter().enumerate().filter(|&(_, &word)| word != 0) {
            let mut members = word & truth::at_most(self.most_men.into(), index);
            while members != 0 {
                visit(self.rank(64 * index + members.trailing_zeros() as usize));
                members &= members - 1;
            }
        }
    }

    pub fn pack(&self, table: &[u64], out: &mut [u8]) {
        let mut out = out.as_chunks_mut::<8>().0.iter_mut();
        let (mut pending, mut count) = (0u128, 0);
        for (index, (&word, span)) in table.iter().zip(self.starts.windows(2)).enumerate() {
            pending |= u128::from(with_room!(room(self.most_men, index), |most| squeeze_word(
                word, most
            ))) << count;
            count += span[1] - span[0];
            if count >= 64
                && let Some(slot) = out.next()
            {
                *slot = (pending as u64).to_le_bytes();
                (pending, count) = (pending >> 64, count - 64);
            }
        }
        out.for_each(|slot| *slot = (pending as u64).to_le_bytes());
    }

    pub fn unpack(&self, bytes: &[u8], table: &mut [u64]) {
        let packed = bytes.as_chunks::<8>().0;
        let word_at = |index: usize| {
            packed
                .get(index)
                .map_or(0, |&bytes| u128::from(u64::from_le_bytes(bytes)))
        };
        for (index, (word, &start)) in table.iter_mut().zip(&self.starts).enumerate() {
            let first = start as usize / 64;
            let bits = ((word_at(first + 1) << 64 | word_at(first)) >> (start % 64)) as u64;
            *word = with_room!(room(self.most_men, index), |most| spread_word(bits, most));
        }
    }
}

#[cfg(test)]
mod tests {
    use merels_engine::Rng;

    use super::*;

    #[test]
    fn kept_sets_survive_packing_and_are_found_by_rank() {
        let mut rng = Rng::new(1);
        for most_men in 0..=10 {
            let packing = Packing::new(10, most_men);
            let table: Vec<u64> = (0..16)
                .map(|index| rng.next_u64() & truth::at_most(most_men.into(), index))
                .collect();
            let (mut bytes, mut again) = (vec![0; packing.block_len() / 8], vec![0; 16]);
            packing.pack(&table, &mut bytes);
            packing.unpack(&bytes, &mut again);
            assert_eq!(again, table);
            for (rank, set) in (0..1024usize)
                .filter(|set| set.count_ones() <= most_men.into())
                .enumerate()
            {
                assert_eq!(packing.rank(set), rank);
                assert_eq!(
                    bytes[rank / 8] >> (rank % 8) & 1 == 1,
                    truth::get(&table, set)
                );
            }
        }
    }
}
