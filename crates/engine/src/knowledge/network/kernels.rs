//! The network's arithmetic: in AVX2, in WebAssembly SIMD, and in plain code that gives the same
//! numbers and that the compiler vectorises for other processors.

use core::array::from_fn;

use super::{
    BIAS_ONE, HIDDEN, Inputs, LAYER_ONE, MOST_ACTIVATION, Network, OUTPUTS, PAIRS, ROW_ONE, Row,
    UNIT_ONE, VALUES, WIDTH,
};
use crate::Position;

/// A dense layer. Inputs go in twos, as the vector instructions multiply and add them.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Layer<const TWOS: usize, const UNITS: usize> {
    weights: [[[i16; 2]; UNITS]; TWOS],
    biases: [i32; UNITS],
}

impl<const TWOS: usize, const UNITS: usize> Layer<TWOS, UNITS> {
    /// Reads a layer from the front of `stored`.
    pub fn take(stored: &mut &[u8]) -> Self {
        let (own, rest) = stored.split_at((2 * TWOS + 1) * UNITS);
        *stored = rest;
        let weight = |input: usize, unit: usize| i16::from(own[input * UNITS + unit] as i8);
        Self {
            weights: from_fn(|two| {
                from_fn(|unit| [weight(2 * two, unit), weight(2 * two + 1, unit)])
            }),
            biases: from_fn(|unit| {
                i32::from(weight(2 * TWOS, unit)) * (UNIT_ONE * LAYER_ONE / BIAS_ONE)
            }),
        }
    }
}

/// Defines `run`, the whole network, around a module's own `dense`.
macro_rules! define_run {
    ($(#[$attribute:meta])*) => {
        $(#[$attribute])*
        pub fn run(network: &Network, position: &Position) -> [i32; OUTPUTS] {
            let inputs = Inputs::of(position);
            let head = &network.heads[inputs.head];
            let first = activate(dense(&head.first, &embed(network, &inputs)));
            let second = activate(dense(&head.second, &first));
            dense(&head.last, &second)
        }
    };
}

/// Adds up the rows that `inputs` pick from those of every pair and combination.
///
/// Sixteen rows are too few to be worth updating move by move, and summing them afresh lets each
/// position be turned to its own orientation.
#[inline(always)]
pub fn sum_rows(rows: &[Row<i8>], inputs: &Inputs) -> [i16; WIDTH] {
    let mut sums = [0i16; WIDTH];
    for first in (0..PAIRS).step_by(4) {
        let row = |pair: usize| &rows[pair * VALUES * VALUES + usize::from(inputs.pairs[pair])].0;
        let (a, b, c, d) = (row(first), row(first + 1), row(first + 2), row(first + 3));
        for (i, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(
                a[i].wrapping_add(b[i])
                    .wrapping_add(c[i])
                    .wrapping_add(d[i])
                    .into(),
            );
        }
    }
    sums
}

#[cfg(any(test, not(target_feature = "simd128")))]
#[inline(always)]
fn embed(network: &Network, inputs: &Inputs) -> [i16; WIDTH / 2] {
    let sums = sum_rows(&network.rows, inputs);
    let mut products = [0; WIDTH / 2];
    for (i, product) in products.iter_mut().enumerate() {
        *product = sums[i]
            .clamp(0, ROW_ONE)
            .wrapping_mul(sums[i + WIDTH / 2].clamp(0, ROW_ONE));
    }
    products
}

#[inline(always)]
fn activate(sums: [i32; HIDDEN]) -> [i16; HIDDEN] {
    let mut units = [0; HIDDEN];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = (sum >> LAYER_ONE.ilog2()).clamp(0, MOST_ACTIVATION * UNIT_ONE) as i16;
    }
    units
}

#[cfg(any(test, not(target_feature = "simd128")))]
mod plain {
    use super::*;

    define_run!();

    #[inline(always)]
    fn dense<const TWOS: usize, const UNITS: usize>(
        layer: &Layer<TWOS, UNITS>,
        inputs: &[i16],
    ) -> [i32; UNITS] {
        let mut sums = layer.biases;
        for (weights, &[a, b]) in layer.weights.iter().zip(inputs.as_chunks().0) {
            for (sum, &[of_a, of_b]) in sums.iter_mut().zip(weights) {
                *sum = sum
                    .wrapping_add(i32::from(a) * i32::from(of_a))
                    .wrapping_add(i32::from(b) * i32::from(of_b));
            }
        }
        sums
    }
}

/// Defines `dense` for vectors of `$lanes` sums, around a module's own `nonzero_lanes`.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
macro_rules! define_dense {
    ($(#[$attribute:meta])* $lanes:literal, $splat:ident, $dot:ident, $add:ident) => {
        $(#[$attribute])*
        #[inline]
        fn dense<const TWOS: usize, const UNITS: usize>(layer: &Layer<TWOS, UNITS>, inputs: &[i16]) -> [i32; UNITS] {
            use bytemuck::cast;
            let (mut sums, twos) = (layer.biases, &inputs.as_chunks::<2>().0[..TWOS]);
            let mut add = |index: usize| {
                let two = $splat(cast(twos[index]));
                let (weights, _) = layer.weights[index].as_chunks::<$lanes>();
                for (sums, &weights) in sums.as_chunks_mut::<$lanes>().0.iter_mut().zip(weights) {
                    *sums = cast($add(cast(*sums), $dot(two, cast(weights))));
                }
            };
            if TWOS == WIDTH / 4 {
                // Most products are zero, and skipping those pays in the wide layer.
                let mut busy = 0u64;
                for (chunk, &twos) in twos.as_chunks::<$lanes>().0.iter().enumerate() {
                    busy |= nonzero_lanes(cast(twos)) << (chunk * $lanes);
                }
                while busy != 0 {
                    add(busy.trailing_zeros() as usize % TWOS);
                    busy &= busy - 1;
                }
            } else {
                (0..TWOS).for_each(add);
            }
            sums
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use core::arch::x86_64::{
        __m256i, _mm256_add_epi32, _mm256_castsi256_ps, _mm256_cmpgt_epi32, _mm256_madd_epi16,
        _mm256_movemask_ps, _mm256_set1_epi32, _mm256_setzero_si256,
    };

    use super::*;

    cpufeatures::new!(support, "avx2");

    pub fn is_supported() -> bool {
        support::get()
    }

    /// A bit for each lane that is not zero; none is negative.
    #[target_feature(enable = "avx2")]
    #[inline]
    fn nonzero_lanes(lanes: __m256i) -> u64 {
        let positive = _mm256_cmpgt_epi32(lanes, _mm256_setzero_si256());
        _mm256_movemask_ps(_mm256_castsi256_ps(positive)) as u64
    }

    define_run!(#[target_feature(enable = "avx2")]);
    define_dense!(
        #[target_feature(enable = "avx2")]
        8,
        _mm256_set1_epi32,
        _mm256_madd_epi16,
        _mm256_add_epi32
    );
}

#[cfg(target_feature = "simd128")]
mod simd128 {
    use core::arch::wasm32::*;

    use bytemuck::cast;

    use super::*;

    #[inline(always)]
    fn nonzero_lanes(lanes: v128) -> u64 {
        i32x4_bitmask(i32x4_gt(lanes, i32x4_splat(0))).into()
    }

    /// The compiler's own vectors are half as wide as they could be here.
    #[inline(always)]
    fn embed(network: &Network, inputs: &Inputs) -> [i16; WIDTH / 2] {
        const CHUNKS: usize = WIDTH / 32;
        let mut rows = [&network.rows[0]; PAIRS];
        for (pair, row) in rows.iter_mut().enumerate() {
            *row = &network.rows[pair * VALUES * VALUES + usize::from(inputs.pairs[pair])];
        }
        let mut sums = [[i16x8_splat(0); 2]; 2 * CHUNKS];
        for rows in rows.as_chunks::<8>().0 {
            for (chunk, sums) in sums.iter_mut().enumerate() {
                let row = |row: usize| cast(rows[row].0.as_chunks::<16>().0[chunk]);
                let four = |first: usize| {
                    i8x16_add(
                        i8x16_add(row(first), row(first + 1)),
                        i8x16_add(row(first + 2), row(first + 3)),
                    )
                };
                let (a, b) = (four(0), four(4));
                let low = i16x8_add(i16x8_extend_low_i8x16(a), i16x8_extend_low_i8x16(b));
                let high = i16x8_add(i16x8_extend_high_i8x16(a), i16x8_extend_high_i8x16(b));
                *sums = [i16x8_add(sums[0], low), i16x8_add(sums[1], high)];
            }
        }
        let clip = |sums: v128| i16x8_min(i16x8_max(sums, i16x8_splat(0)), i16x8_splat(ROW_ONE));
        let (firsts, seconds) = sums.as_flattened().split_at(2 * CHUNKS);
        let mut products = [i16x8_splat(0); 2 * CHUNKS];
        for (i, product) in products.iter_mut().enumerate() {
            *product = i16x8_mul(clip(firsts[i]), clip(seconds[i]));
        }
        cast(products)
    }

    define_run!();
    define_dense!(4, i32x4_splat, i32x4_dot_i16x8, i32x4_add);
}

/// The best code that this processor runs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Kernel {
    pub fn best() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::is_supported(),
        }
    }

    #[inline]
    #[allow(unsafe_code)]
    pub fn run(self, network: &Network, position: &Position) -> [i32; OUTPUTS] {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: the flag is set only where the processor has AVX2.
            return unsafe { avx2::run(network, position) };
        }
        #[cfg(target_feature = "simd128")]
        return simd128::run(network, position);
        #[cfg(not(target_feature = "simd128"))]
        plain::run(network, position)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{Rng, Variant, knowledge::network::WEIGHTS};

    #[test]
    fn vector_code_gives_the_numbers_of_plain_code() {
        let mut rng = Rng::new(1);
        let weights: Vec<u8> = (0..WEIGHTS)
            .map(|_| (rng.next_u64() as i8 >> rng.below(6)) as u8)
            .collect();
        let network = Network::new(&weights).unwrap();
        for variant in [Variant::Nine, Variant::Twelve, Variant::Lasker].repeat(5) {
            let mut position = Position::start(variant.into());
            for _ in 0..80 {
                assert_eq!(
                    Kernel::best().run(&network, &position),
                    plain::run(&network, &position)
                );
                position = rng
                    .pick(&position.legal_moves())
                    .map_or(position, |mv| position.after(mv));
            }
        }
    }
}
