//! Runs the examples of the README and of `docs/`, as documentation tests.

macro_rules! pages {
    ($($name:ident = $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme = "README.md",
    batches = "docs/batches.md",
    bls12_377 = "docs/bls12-377.md",
    bls12_381 = "docs/bls12-381.md",
    bn254 = "docs/bn254.md",
    building = "docs/building.md",
    bw6_761 = "docs/bw6-761.md",
    ceremony = "docs/ceremony.md",
    circom = "docs/circom.md",
    constant_time = "docs/constant-time.md",
    encoding = "docs/encoding.md",
    gadgets = "docs/gadgets.md",
    gnark = "docs/gnark.md",
    groth16 = "docs/groth16.md",
    gt = "docs/gt.md",
    hashing = "docs/hashing.md",
    kzg = "docs/kzg.md",
    platforms = "docs/platforms.md",
    proof_systems = "docs/proof-systems.md",
    security = "docs/security.md",
}
