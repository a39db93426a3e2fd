//! The [`Ring`] of eight prime field elements in IFMA's lanes, and the way in and out.

use super::PrimeBase;
use super::prime::{Mont, PrimeConfig};
use super::ring::{Base, Flat, Linear, Ring, base_items};
use crate::arch::radix52::{LANES, LIMB_BITS, LIMB_MASK, Row, Vector, WideVector};
use crate::arch::radix52::{LaneModulus, lane_kernels, limb_at};
use alloc::vec::Vec;
use ark_ff::BigInt;
use core::{array::from_fn, marker::PhantomData};

/// Eight elements of a prime field, whatever its limb counts.
pub trait Octets: Base + Send + Sync + 'static {
    type Prime: PrimeBase;
    /// The limbs of one lane.
    type Lane: Copy + Send + Sync + 'static;
    const LIMBS: usize;
    const ZERO: Self;
    const ONE: Self;
    const ZERO_LANE: Self::Lane;

    /// Converts up to eight elements, at the cost of one product. Other lanes hold zero.
    fn load<'a>(elements: impl IntoIterator<Item = &'a Self::Prime>) -> Self;
    /// Converts back, at the cost of one product.
    fn store(&self) -> [Self::Prime; LANES];
    /// Bit `i` says whether lane `i` is zero.
    fn zero_mask(&self) -> u8;
    fn lane(&self, index: usize) -> Self::Lane;
    fn set_lane(&mut self, index: usize, lane: &Self::Lane);
    /// Each lane takes the element at its place in `list`.
    fn gather(&mut self, list: &[Self::Lane], places: &[usize; LANES]);
    /// The reverse of [`gather`](Self::gather).
    fn scatter(&self, list: &mut [Self::Lane], places: &[usize; LANES]);
    /// Copies the limbs, row after row, into the room of eight lanes.
    fn read_rows(&self, room: &mut [Self::Lane]);
    /// The reverse of [`read_rows`](Self::read_rows).
    fn write_rows(&mut self, room: &[Self::Lane]);
    fn negated_lane(lane: &Self::Lane) -> Self::Lane;
}

/// Converts up to eight values, one to a lane. `T` and `V` have the same shape.
pub fn gather<'a, T, V>(values: impl IntoIterator<Item = &'a T, IntoIter: Clone>) -> V
where
    T: Flat + 'a,
    V: Flat<Base: Octets<Prime = T::Base>>,
{
    let values = values.into_iter();
    V::from_fn(|i| Octets::load(values.clone().map(|value| value.coefficient(i))))
}

/// The values of the eight lanes, in order.
pub fn scatter<T: Flat, V: Flat<Base: Octets<Prime = T::Base>>>(
    lanes: &V,
) -> impl Iterator<Item = T> + use<T, V> {
    let coefficients: Vec<_> = lanes.coefficients().map(Octets::store).collect();
    (0..LANES).map(move |lane| T::from_fn(|i| coefficients[i][lane]))
}

/// Eight elements of the field `C`, on `L` limbs of 52 bits.
pub struct Octet<C, const N: usize, const L: usize>(Vector<L>, PhantomData<C>);

impl<C, const N: usize, const L: usize> Copy for Octet<C, N, L> {}

impl<C, const N: usize, const L: usize> Clone for Octet<C, N, L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: PrimeConfig<N>, const N: usize, const L: usize> Octet<C, N, L> {
    const MODULUS: &LaneModulus<L> = &LaneModulus::new(&C::MODULUS.0, C::INV);

    #[inline(always)]
    fn from_vector(vector: Vector<L>) -> Self {
        Self(vector, PhantomData)
    }
}

impl<C: PrimeConfig<N>, const N: usize, const L: usize> Octets for Octet<C, N, L> {
    type Prime = Mont<C, N>;
    type Lane = [u64; L];
    const LIMBS: usize = L;
    const ZERO: Self = Self([Row::ZERO; L], PhantomData);
    const ONE: Self = Self(Self::MODULUS.one, PhantomData);
    const ZERO_LANE: [u64; L] = [0; L];

    #[inline(never)]
    fn load<'a>(elements: impl IntoIterator<Item = &'a Mont<C, N>>) -> Self {
        let mut raw = Self::ZERO;
        for (lane, element) in elements.into_iter().enumerate() {
            raw.set_lane(lane, &from_fn(|j| limb_at(&element.0.0, LIMB_BITS as usize * j)));
        }
        Self::from_vector((lane_kernels().mul)(&raw.0, &Self::MODULUS.entering, Self::MODULUS))
    }

    #[inline(never)]
    fn store(&self) -> [Mont<C, N>; LANES] {
        let (kernels, m) = (lane_kernels(), Self::MODULUS);
        let raw = (kernels.canonical)(&(kernels.mul)(&self.0, &m.leaving, m), m);
        from_fn(|lane| {
            let mut words = [0; N];
            for (j, row) in raw.iter().enumerate() {
                let position = LIMB_BITS as usize * j;
                let spread = u128::from(row.0[lane]) << (position % 64);
                words[position / 64] |= spread as u64;
                if let Some(next) = words.get_mut(position / 64 + 1) {
                    *next |= (spread >> 64) as u64;
                }
            }
            Mont::new_unchecked(BigInt(words))
        })
    }

    fn zero_mask(&self) -> u8 {
        let limbs = (lane_kernels().canonical)(&self.0, Self::MODULUS);
        let any = limbs.iter().fold([0; LANES], |any, row| from_fn(|lane| any[lane] | row.0[lane]));
        any.iter().rev().fold(0, |mask, &bits| mask << 1 | u8::from(bits == 0))
    }

    #[inline]
    fn lane(&self, index: usize) -> [u64; L] {
        from_fn(|j| self.0[j].0[index])
    }

    #[inline]
    fn set_lane(&mut self, index: usize, lane: &[u64; L]) {
        for (row, &limb) in self.0.iter_mut().zip(lane) {
            row.0[index] = limb;
        }
    }

    #[inline(always)]
    fn gather(&mut self, list: &[[u64; L]], places: &[usize; LANES]) {
        (lane_kernels().gather)(&mut self.0, list, places);
    }

    #[inline(always)]
    fn scatter(&self, list: &mut [[u64; L]], places: &[usize; LANES]) {
        (lane_kernels().scatter)(&self.0, list, places);
    }

    #[inline(always)]
    fn read_rows(&self, room: &mut [[u64; L]]) {
        room.as_flattened_mut().copy_from_slice(Row::flattened(&self.0));
    }

    #[inline(always)]
    fn write_rows(&mut self, room: &[[u64; L]]) {
        Row::flattened_mut(&mut self.0).copy_from_slice(room.as_flattened());
    }

    /// `2p - lane`, or 0 for 0.
    #[inline(always)]
    fn negated_lane(lane: &[u64; L]) -> [u64; L] {
        if lane.iter().fold(0, |any, limb| any | limb) == 0 {
            return *lane;
        }
        let mut carry = 0;
        from_fn(|j| {
            let limb = carry + 2 * Self::MODULUS.p[j] as i64 - lane[j] as i64;
            carry = limb >> LIMB_BITS;
            limb as u64 & LIMB_MASK
        })
    }
}

impl<C: PrimeConfig<N>, const N: usize, const L: usize> Linear for Octet<C, N, L> {
    #[inline(never)]
    fn plus(&self, other: &Self) -> Self {
        Self::from_vector((lane_kernels().add)(&self.0, &other.0, Self::MODULUS))
    }

    #[inline(never)]
    fn minus(&self, other: &Self) -> Self {
        Self::from_vector((lane_kernels().sub)(&self.0, &other.0, Self::MODULUS))
    }

    #[inline(never)]
    fn minus_both(&self, a: &Self, b: &Self) -> Self {
        Self::from_vector((lane_kernels().sub_both)(&self.0, &a.0, &b.0, Self::MODULUS))
    }

    #[inline(always)]
    fn multiple(&self, k: i64) -> Self {
        self.plus_multiple(k - 1, self)
    }

    #[inline(never)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        Self::from_vector((lane_kernels().add_scaled)(&self.0, k, &other.0, Self::MODULUS))
    }
}

/// Eight sums of products. Products leave limbs of 52 bits, so a formula may sum multiples of about
/// 2^10 of them.
#[derive(Clone, Copy)]
pub struct WideOctet<const L: usize>(WideVector<L>);

impl<const L: usize> Linear for WideOctet<L> {
    #[inline(never)]
    fn plus(&self, other: &Self) -> Self {
        self.plus_multiple(1, other)
    }

    #[inline(never)]
    fn minus(&self, other: &Self) -> Self {
        self.plus_multiple(-1, other)
    }

    #[inline(never)]
    fn minus_both(&self, a: &Self, b: &Self) -> Self {
        Self((lane_kernels().wide_sub_both)(&self.0, &a.0, &b.0))
    }

    #[inline(always)]
    fn multiple(&self, k: i64) -> Self {
        self.plus_multiple(k - 1, self)
    }

    #[inline(never)]
    fn plus_multiple(&self, k: i64, other: &Self) -> Self {
        Self((lane_kernels().wide_add_scaled)(&self.0, k, &other.0))
    }
}

impl<C: PrimeConfig<N>, const N: usize, const L: usize> Flat for Octet<C, N, L> {
    base_items!(Flat);
}

impl<C: PrimeConfig<N>, const N: usize, const L: usize> Ring for Octet<C, N, L> {
    type Wide = WideOctet<L>;
    // Limbs must be carried before a product anyway, and reducing as well costs little more.
    const SLACK: i32 = 0;

    base_items!(Ring);

    #[inline(never)]
    fn times(&self, other: &Self) -> Self {
        Self::from_vector((lane_kernels().mul)(&self.0, &other.0, Self::MODULUS))
    }

    #[inline(never)]
    fn squared(&self) -> Self {
        Self::from_vector((lane_kernels().square)(&self.0, Self::MODULUS))
    }

    #[inline(always)]
    fn times_wide(&self, other: &Self) -> WideOctet<L> {
        self.times_add(other, const { &WideOctet([[Row::ZERO; L]; 2]) })
    }

    #[inline(always)]
    fn squared_wide(&self) -> WideOctet<L> {
        self.times_wide(self)
    }

    #[inline(never)]
    fn times_add(&self, other: &Self, sum: &WideOctet<L>) -> WideOctet<L> {
        WideOctet((lane_kernels().mul_add_wide)(&self.0, &other.0, &sum.0))
    }

    #[inline(never)]
    fn reduce(wide: &WideOctet<L>) -> Self {
        Self::from_vector((lane_kernels().reduce)(&wide.0, Self::MODULUS))
    }

    #[inline(always)]
    fn plus_unreduced(&self, other: &Self) -> Self {
        self.plus(other)
    }
}

impl<C: PrimeConfig<N>, const N: usize, const L: usize> Base for Octet<C, N, L> {
    fn one_like(&self) -> Self {
        Self::ONE
    }

    /// On so few limbs, a product costs little more than the sums that would replace it.
    fn prefers_schoolbook(&self, _: usize) -> bool {
        L <= 6
    }
}
