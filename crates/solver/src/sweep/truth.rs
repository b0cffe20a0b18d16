//! Truth tables: bit `i` says something about the set whose members are the set bits of `i`.
//!
//! Variables 0 to 5 choose the bit within a word, and the others choose the word. Everything is
//! inlined, so that it takes on its caller's vector instructions.

pub const IN_WORD: u8 = 6;

/// The bits of a word at which each of the six low variables is true.
const WHERE_TRUE: [u64; IN_WORD as usize] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

pub fn words(variables: u8) -> usize {
    1 << (variables - IN_WORD)
}

/// The bits of word number `index` that stand for sets of at most `most` members.
#[inline(always)]
pub fn at_most(most: i32, index: usize) -> u64 {
    const BY_ROOM: [u64; 8] = {
        let (mut masks, mut bit) = ([0; 8], 0u32);
        while bit < 64 {
            let mut room = bit.count_ones() as usize + 1;
            while room < 8 {
                masks[room] |= 1 << bit;
                room += 1;
            }
            bit += 1;
        }
        masks
    };
    BY_ROOM[(most + 1 - index.count_ones() as i32).clamp(0, 7) as usize]
}

#[inline(always)]
pub fn get(table: &[u64], set: usize) -> bool {
    table[set / 64] >> (set % 64) & 1 == 1
}

/// The truth table of "the set includes these members", computed word by word.
#[derive(Clone, Copy)]
pub struct Includes {
    in_word: u64,
    high: usize,
}

impl Includes {
    pub const NEVER: Self = Self {
        in_word: 0,
        high: 0,
    };

    #[inline(always)]
    pub fn new(members: usize) -> Self {
        let low = (0..WHERE_TRUE.len()).filter(|variable| members >> variable & 1 == 1);
        Self {
            in_word: low.fold(!0, |mask, variable| mask & WHERE_TRUE[variable]),
            high: members >> IN_WORD,
        }
    }

    #[inline(always)]
    pub fn word(self, index: usize) -> u64 {
        if index & self.high == self.high {
            self.in_word
        } else {
            0
        }
    }
}

/// Calls `$body` with `$stride` bound to a high variable's distance in words. Short distances are
/// constants, since the compiler vectorises only those.
macro_rules! with_stride {
    ($variable:expr, |$stride:ident| $body:expr) => {
        match $variable - IN_WORD {
            0 => {
                let $stride = 1;
                $body
            }
            1 => {
                let $stride = 2;
                $body
            }
            2 => {
                let $stride = 4;
                $body
            }
            3 => {
                let $stride = 8;
                $body
            }
            4 => {
                let $stride = 16;
                $body
            }
            high => {
                let $stride = 1usize << high;
                $body
            }
        }
    };
}

/// `out(S)` becomes `table(S + member)`, and false for sets that have the member.
#[inline(always)]
pub fn before_adding(out: &mut [u64], table: &[u64], member: u8) {
    if member < IN_WORD {
        let (mask, shift) = (WHERE_TRUE[usize::from(member)], 1 << member);
        out.iter_mut()
            .zip(table)
            .for_each(|(out, word)| *out = (word & mask) >> shift);
    } else {
        with_stride!(member, |stride| {
            for (out, table) in out
                .chunks_exact_mut(2 * stride)
                .zip(table.chunks_exact(2 * stride))
            {
                let (without, with) = out.split_at_mut(stride);
                for ((without, with), word) in without.iter_mut().zip(with).zip(&table[stride..]) {
                    (*without, *with) = (*word, 0);
                }
            }
        });
    }
}

/// `out(S + member)` also becomes true where `table(S)` is.
#[inline(always)]
pub fn or_after_adding(out: &mut [u64], table: &[u64], member: u8) {
    if member < IN_WORD {
        let (mask, shift) = (WHERE_TRUE[usize::from(member)], 1 << member);
        out.iter_mut()
            .zip(table)
            .for_each(|(out, word)| *out |= word << shift & mask);
    } else {
        with_stride!(member, |stride| {
            for (out, table) in out
                .chunks_exact_mut(2 * stride)
                .zip(table.chunks_exact(2 * stride))
            {
                out[stride..]
                    .iter_mut()
                    .zip(&table[..stride])
                    .for_each(|(out, word)| *out |= word);
            }
        });
    }
}

/// Fills `out` with `table`, in which variable `v` becomes variable `names[v]`.
///
/// `names` is a permutation of the variables of the larger of the two. If `table` has one fewer,
/// the result does not depend on the new one. If only `keep` variables are wanted, the last is
/// taken as false, and only the start of `out` is valid.
#[inline(always)]
pub fn rename(out: &mut [u64], table: &[u64], names: &[u8], keep: u8) {
    let (low, high) = names.split_at(IN_WORD.into());
    // Each variable that enters the word waits in the place of one that leaves it.
    let mut leaving = (0..IN_WORD).filter(|&variable| low[usize::from(variable)] >= IN_WORD);
    let mut within: [u8; IN_WORD as usize] = std::array::from_fn(|variable| low[variable]);
    let mut offsets = [0; 24];
    for (variable, &name) in high.iter().enumerate() {
        let mut place = name;
        if name < IN_WORD
            && let Some(partner) = leaving.next()
        {
            place = std::mem::replace(&mut within[usize::from(partner)], name);
        }
        offsets[usize::from(place - IN_WORD)] = 1 << variable & (table.len() - 1);
    }
    let mut live = if low.contains(&keep) {
        words(keep + 1)
    } else {
        words(keep)
    };
    gather(&mut out[..live], table, &offsets);
    for (variable, &name) in (0..).zip(low).filter(|&(_, &name)| name >= IN_WORD) {
        exchange_across_words(&mut out[..live], variable, name);
        if name == keep {
            live /= 2;
        }
    }
    for variable in 0..within.len() {
        while usize::from(within[variable]) != variable {
            let other = usize::from(within[variable]);
            exchange_within_words(&mut out[..live], variable, other);
            within.swap(variable, other);
        }
    }
}

/// Word `i` of `out` is the word of `table` at the sum of the `offsets` of `i`'s set bits.
#[inline(always)]
fn gather(out: &mut [u64], table: &[u64], offsets: &[usize; 24]) {
    let near: [usize; 8] =
        std::array::from_fn(|i| (0..3).map(|bit| offsets[bit] * (i >> bit & 1)).sum());
    let contiguous = offsets[..3] == [1, 2, 4];
    let mut toggles = [0; 21];
    let mut sum = 0;
    for (toggle, offset) in toggles.iter_mut().zip(&offsets[3..]) {
        sum ^= offset;
        *toggle = sum;
    }
    if !contiguous {
        // Reading each cache line in order first lets the processor fetch ahead.
        std::hint::black_box(table.iter().step_by(8).fold(0, |sum, word| sum | word));
    }
    let mut base = 0;
    for (index, chunk) in out.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        if contiguous {
            chunk.copy_from_slice(&table[base..base + 8]);
        } else {
            for (word, offset) in chunk.iter_mut().zip(near) {
                *word = table[base | offset];
            }
        }
        base ^= toggles[index.trailing_ones() as usize];
    }
}

#[inline(always)]
fn exchange_across_words(table: &mut [u64], low: u8, high: u8) {
    let (mask, shift) = (!WHERE_TRUE[usize::from(low)], 1 << low);
    with_stride!(high, |stride| {
        for chunk in table.chunks_exact_mut(2 * stride) {
            let (without, with) = chunk.split_at_mut(stride);
            for (without, with) in without.iter_mut().zip(with) {
                let difference = (*without >> shift ^ *with) & mask;
                (*without, *with) = (*without ^ difference << shift, *with ^ difference);
            }
        }
    });
}

#[inline(always)]
fn exchange_within_words(table: &mut [u64], lower: usize, higher: usize) {
    let (mask, shift) = (
        WHERE_TRUE[lower] & !WHERE_TRUE[higher],
        (1 << higher) - (1 << lower),
    );
    for word in table {
        let difference = (*word >> shift ^ *word) & mask;
        *word ^= difference | difference << shift;
    }
}

#[cfg(test)]
mod tests {
    use merels_engine::Rng;

    use super::*;

    #[test]
    fn renaming_moves_every_bit_where_it_belongs() {
        let mut rng = Rng::new(1);
        for (from, to) in [(11, 11), (10, 11), (12, 11)].repeat(20) {
            let table: Vec<u64> = (0..words(from)).map(|_| rng.next_u64()).collect();
            let mut names: Vec<u8> = (0..from.max(to)).collect();
            rng.shuffle(&mut names);
            let mut out = vec![0; words(12)];
            rename(&mut out, &table, &names, to);
            for set in 0..1 << to {
                let before: usize = (0..from as usize).map(|v| (set >> names[v] & 1) << v).sum();
                assert_eq!(get(&out, set), get(&table, before), "{names:?}");
            }
        }
    }
}
