//! What counts as a pass.

use crate::memcheck::{publish, reports, use_mulx_adx};
use pairing_core::{Backend, backend, set_backend};

pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// On MULX/ADX, on AVX2 if the processor has it, and last on the portable back end. That stays
/// chosen, since valgrind runs the variable-time code between checks fastest there.
pub fn on_each_back_end(check: &dyn Fn() -> Outcome) -> Outcome {
    let named = || check().map_err(|error| format!("{error}, on {}", backend()));
    // Code that strayed into the lanes would otherwise run serially here, and pass.
    pairing_core::use_lanes_at_once();
    use_mulx_adx();
    named()?;
    if set_backend(Backend::Avx2).is_ok() {
        named()?;
    }
    set_backend(Backend::Portable)?;
    Ok(named()?)
}

/// Secrets must decide exactly so many branches: the verdicts that `action` is meant to show.
pub fn shows_only(verdicts: usize, name: &str, action: &dyn Fn() -> Outcome) -> Outcome {
    on_each_back_end(&|| {
        let before = reports();
        action().map_err(|error| format!("{name}: {error}"))?;
        match reports() - before {
            count if count == verdicts => Ok(()),
            count => Err(format!(
                "{name} lets secrets decide {count} branches or addresses, not {verdicts}"
            )
            .into()),
        }
    })
}

/// Makes a result public. It must have depended on a secret: otherwise memcheck lost track of that,
/// and its silence shows nothing.
pub fn declassify<T: ?Sized>(result: &mut T) -> Outcome {
    if 2 * publish(result) < size_of_val(result) {
        return Err("the result does not depend on a secret".into());
    }
    Ok(())
}

pub fn expect<T: PartialEq + ?Sized>(result: &mut T, expected: &T) -> Outcome {
    declassify(result)?;
    if result == expected { Ok(()) } else { Err("the result is wrong".into()) }
}

/// `operation` must raise no report, and must give `expected`.
pub fn is_constant_time<T: PartialEq>(
    name: &str,
    expected: T,
    operation: &dyn Fn() -> T,
) -> Outcome {
    shows_only(0, name, &|| expect(&mut operation(), &expected))
}

/// A variable-time control, which must raise a report.
pub fn is_caught<T>(name: &str, operation: impl Fn() -> T) -> Outcome {
    let before = reports();
    publish(&mut operation());
    if reports() > before { Ok(()) } else { Err(format!("memcheck missed {name}").into()) }
}
