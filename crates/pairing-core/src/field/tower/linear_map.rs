//! Maps that are linear over the prime field: Frobenius and the endomorphisms' coordinates.

use super::TowerField;
use crate::field::PrimeBase;
use crate::field::ring::{Base, Flat};
use alloc::vec::Vec;

/// A sparse matrix on flat coefficients.
pub struct LinearMap<B>(Vec<MatrixRow<B>>);

enum MatrixRow<B> {
    Copy(usize),
    Negate(usize),
    /// At least one product.
    Dot(Vec<(usize, B)>),
}

impl<P: PrimeBase> LinearMap<P> {
    /// The matrix of the invertible linear `map`.
    pub fn of<F: TowerField<Prime = P>>(map: impl Fn(&F) -> F) -> Self {
        Self::from_images(&(0..F::DEGREE).map(|i| map(&F::basis(i))).collect::<Vec<_>>())
    }

    pub(crate) fn from_images<F: Flat<Base = P>>(images: &[F]) -> Self {
        let row = |i| {
            let entries = images.iter().map(|image| *image.coefficient(i)).enumerate();
            let entries: Vec<_> = entries.filter(|(_, entry)| !entry.is_zero()).collect();
            match entries[..] {
                [(j, entry)] if entry == P::ONE => MatrixRow::Copy(j),
                [(j, entry)] if entry == P::NEG_ONE => MatrixRow::Negate(j),
                _ => MatrixRow::Dot(entries),
            }
        };
        Self((0..F::DEGREE).map(row).collect())
    }
}

impl<B: Base> LinearMap<B> {
    /// The entries that take a product, in order.
    pub fn entries(&self) -> impl Iterator<Item = &B> {
        let dots = self
            .0
            .iter()
            .filter_map(|row| if let MatrixRow::Dot(entries) = row { Some(entries) } else { None });
        dots.flatten().map(|(_, entry)| entry)
    }

    /// The same map over another form of the prime field.
    pub fn lifted<T>(&self, mut lift: impl FnMut(&B) -> T) -> LinearMap<T> {
        let row = |row: &MatrixRow<B>| match row {
            MatrixRow::Copy(j) => MatrixRow::Copy(*j),
            MatrixRow::Negate(j) => MatrixRow::Negate(*j),
            MatrixRow::Dot(entries) => {
                MatrixRow::Dot(entries.iter().map(|(j, entry)| (*j, lift(entry))).collect())
            }
        };
        LinearMap(self.0.iter().map(row).collect())
    }

    /// Has no branch on `x`.
    #[inline(never)]
    pub fn apply<F: Flat<Base = B>>(&self, x: &F) -> F {
        F::from_fn(|i| self.0[i].apply(x))
    }
}

impl<B: Base> MatrixRow<B> {
    #[inline(never)]
    fn apply<F: Flat<Base = B>>(&self, x: &F) -> B {
        match self {
            Self::Copy(j) => *x.coefficient(*j),
            Self::Negate(j) => x.coefficient(*j).negated(),
            Self::Dot(entries) => {
                let ((j, entry), rest) = (&entries[0], &entries[1..]);
                if rest.is_empty() {
                    return x.coefficient(*j).times(entry);
                }
                let first = x.coefficient(*j).times_wide(entry);
                B::reduce(
                    &rest
                        .iter()
                        .fold(first, |sum, (j, entry)| x.coefficient(*j).times_add(entry, &sum)),
                )
            }
        }
    }
}
