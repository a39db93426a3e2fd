//! Lists the assembly kernels at each number of limbs. The tests call them with every register
//! watched, and `.ci/checks/windows-and-macos` compares their code across operating systems.

#[cfg(all(test, any(target_arch = "aarch64", target_arch = "x86_64")))]
mod registers;
#[cfg(test)]
mod results;

use pairing_core::internal::{PairKernels, kernels};

/// A kernel, as the calling convention sees it.
pub struct Kernel {
    /// Its name and its number of limbs.
    pub name: String,
    /// Its first instruction.
    pub address: *const (),
    /// The words of its result.
    pub result_words: usize,
    /// The position of its one argument that is not a pointer, where the result is the first, and values that take every branch.
    pub integer: Option<(usize, &'static [i64])>,
}

/// The kernels of the current back end, at every size that has assembly and that a curve may have.
pub fn all() -> Vec<Kernel> {
    let in_registers =
        [of::<4>, of::<5>, of::<6>, of::<7>, of::<8>, of::<9>, of::<10>, of::<11>, of::<12>];
    let in_halves = [of::<14>, of::<16>, of::<18>];
    let in_halves = if cfg!(target_arch = "x86_64") { &in_halves[..] } else { &[] };
    in_registers.iter().chain(in_halves).flat_map(|of| of()).chain(pairs_of::<4>()).collect()
}

/// Every kernel of a table, each with the words of its result and its integer argument.
macro_rules! list {
    ($table:expr, $label:expr; $($name:ident: $words:expr, $integer:expr;)*) => {{
        let (table, label) = ($table, $label);
        let list = vec![$(Kernel {
            name: format!("{}{label}", stringify!($name)),
            address: table.$name as *const (),
            result_words: $words,
            integer: $integer,
        }),*];
        assert_eq!(list.len() * size_of::<fn()>(), size_of_val(table), "a kernel is not listed");
        list
    }};
}

fn pairs_of<const N: usize>() -> Vec<Kernel> {
    if !PairKernels::<N>::EXIST {
        return Vec::new();
    }
    list! {
        PairKernels::<N>::current(), format!("::<{N}> on a pair");
        reduce: 2 * N, None;
        reduce_plus: 2 * N, Some((3, &[-2, 0, 2]));
        reduce_product: 2 * N, None;
    }
}

fn of<const N: usize>() -> Vec<Kernel> {
    let wide = 2 * N + 1;
    list! {
        kernels::<N>(), format!("::<{N}>");
        add: N, None;
        sub: N, None;
        add_unreduced: N, None;
        mul: N, None;
        square: N, None;
        mul_wide: wide, None;
        square_wide: wide, None;
        set_product: wide, None;
        set_square: wide, None;
        mul_add_wide: wide, None;
        quadratic_product: 2 * wide, Some((5, &[0, 1]));
        reduce: N, None;
        reduce_plus: N, Some((3, &[-2, 0, 2]));
        reduce_product: N, None;
        wide_add: wide, None;
        wide_sub: wide, None;
        wide_sub_both: wide, None;
        wide_add_both: wide, None;
        wide_add_sub: wide, None;
        wide_add_scaled: wide, Some((2, &[3]));
        wide_sub_scaled: wide, Some((2, &[3]));
    }
}
