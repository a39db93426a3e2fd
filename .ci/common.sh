# shellcheck shell=bash
# What the checks of targets and packaging share. Sourcing it moves to the root of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
target=$(realpath --canonicalize-missing "${CARGO_TARGET_DIR:-target}")

# Debug builds here are compiled once and never debugged.
export CARGO_PROFILE_DEV_DEBUG=false CARGO_INCREMENTAL=0
# As in the test profile, so that Clippy and rustdoc reuse the tests' macros and build scripts.
export CARGO_PROFILE_DEV_LTO=off

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Between them, these have every kind of twist, every degree and every count of limbs.
kinds=bls24-509,sg18-704,kss18-638,kss16-766,bls12-1150,bls27-426,bw6-761,bls12-377,bls12-381,bn254,bw13-310,bw19-286

# Prints the curves that CURVES names ("all" for every one), or else the arguments.
curves() {
    local chosen=${CURVES:-$*}
    if [ "$chosen" = all ]; then
        need_packages jq >&2
        cargo metadata --format-version 1 --no-deps --manifest-path "$root/Cargo.toml" |
            jq -r '.packages[] | select(.name == "curves").features.all | join(" ")'
    else
        echo "${chosen//,/ }"
    fi
}

# The same, as the features of a package that depends on checks/curves.
curve_features() {
    curves "$@" | xargs printf 'curves/%s '
}

# Two checks may run at once, and these two programs may not.
apt-get() { flock "$root/.ci/common.sh" apt-get "$@"; }
rustup() { flock "$root/.ci/common.sh" rustup "$@"; }

# Installs those of the named Debian packages that are missing.
need_packages() {
    local package missing=()
    for package; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
    fi
}

need_go() {
    command -v go >/dev/null || need_packages golang-go
    # Gnark runs only briefly here, and compiles faster with no inlining and no debug data.
    # shellcheck disable=SC2155 # Go has just been found.
    export GOFLAGS="$(go env GOFLAGS) '-gcflags=all=-l -dwarf=false'"
}

need_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1"
}

# Builds the known answers for x86-64 as a user would, with no flags, and sets `program`.
# The wrapper only records each crate's compile time, in the folder `compile_times`.
compile_times=$target/compile-times
# shellcheck disable=SC2120 # Only some callers pass options to cargo.
build_for_x86_64() {
    mkdir -p "$compile_times"
    COMPILE_TIMES=$compile_times RUSTC_WRAPPER=$root/.ci/time-rustc \
        cargo build --quiet --release -p known-answers --features "$(curve_features $kinds)" "$@"
    # shellcheck disable=SC2034 # The callers use it.
    program=$target/release/known-answers
}

# Runs the known answers by the given command, which must succeed and report the named back end.
expect_back_end() {
    local expected=$1
    shift
    "$@" | tee "$scratch/report"
    grep -qx "back end: $expected" "$scratch/report" || fail "the $expected back end did not run"
}
