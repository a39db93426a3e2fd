\\ The lattices along which a curve splits its scalars. tools/constants.gp reads this file.

\\ A short polynomial that vanishes on each of G1, G2 and GT: in x = phi, in psi and in the p-th power.
short_polynomials() = {
  my(x = 'X, u = if(k == 13 || k == 19, -z, u), both = g -> [g, g], family = strsplit(name, "-")[1]);
  my(bw6 = y -> my(c = (u - 1) / 3); 2*c + 1 - c*u^2 + (c*u^2 + c + 1) * y);
  if(family == "bls12" || family == "bls24", concat(u^(k / 6) - 1 - x, both(u - x)),
     name == "bn254" || name == "bn446",
       concat(6*u^2 + 4*u + 1 + (2*u + 1) * x, both(u + 1 + u*x + u*x^2 - 2*u*x^3)),
     family == "bls27", concat((1 - u^9) / 3 * (1 - x) + x, both(u - x)),
     family == "sg18", concat(x + 3*u^3 * (x - 1), both(u + x^2 + u*x^3)),
     family == "kss18", concat(1 + (19 + x) * (u / 7)^3, both(1 + u*x^2 + 2*x^3)),
     family == "fm18", concat(u^3 - 1 - x, both(1 + u*x^2)),
     family == "afg16", concat(u^4 - x, both(u*x^3 - 1)),
     family == "fm16", concat(u^4 - x, both(u - x)),
     family == "kss16", my(n = ((u / 5)^4 + 5) / 14, m = (u - 5) / 10, s = (1 + x) * (1 + x^2));
       concat(31*n - 11 + (6 - 17*n) * x, both(m*s - (3*m + 2) * s*x^4 + 1)),
     family == "bw6", [bw6(x), bw6(x^2), u + 1 + ((u - 1)^3 + 2 * (u - 1)^2 - 1) * x],
     k == 13 || k == 19, my(s = u * (u - 1) * sum(i = 0, (k - 4) / 3, u^(3*i)));
       [1 + u*s - s*x, u - x, u^2 + u*x + x^2],
     error("add the curve to short_polynomials()"));
}

limb_list(n) = Str("[", strjoin([Strprintf("%#x", l) | l <- Vecrev(digits(n, 2^64))], ", "), "]");

rust_int(n) = {
  if(abs(n) < 2^127, return(Str("Int::new(", n, ")")));
  my(limbs = Vecrev(Vec(digits(abs(n), 2^64), -8)));
  Str("Int([", strjoin([Strprintf("%#x", l) | l <- limbs], ", "), "])", if(n < 0, ".negated()", ""));
}

\\ The basis is x^i g for an endomorphism x of this order. Parts are centred on zero if `signed`, and
\\ are non-negative otherwise.
print_lattice(group, g, order, signed) = {
  my(modulus = polcyclo(order, 'X), n = poldegree(modulus), limbs = ceil(#binary(r) / 64) + 1);
  my(basis = Mat(vector(n, i, Colrev('X^(i - 1) * g % modulus, n))), common = gcd(g * Mod(1, r), modulus));
  if(poldegree(common) != 1, error("the polynomial of ", group, " does not single out an eigenvalue"));
  \\ Each coordinate is rounded to within 1/2 + 2^-62, so a part lies within its radius of its centre.
  my(radius = vectorv(n, j, my(s = normlp(basis[j,], 1)); s \ 2 + s \ 2^62 + 1), centre = radius * !signed);
  my(shares = matsolve(basis, vectorv(n, j, j == 1)), of_centre = matsolve(basis, centre));
  my(lambda = -polcoef(common, 0) / polcoef(common, 1), powers = sum(i = 0, n - 1, lambda^i));
  print("\nconst ", group, ": Lattice = Lattice {\n    basis: &[");
  for(i = 1, n,
    my(s = if(shares[i] < 0, -1, 1));
    print("        BasisVector { entries: &[",
          strjoin([Str("(", j - 1, ", ", rust_int(s * basis[j, i]), ")") | j <- [1..n], basis[j, i]], ", "),
          "], multiplier: &", limb_list(floor(s * shares[i] * 2^(64 * limbs))),
          ", offset: ", round((1 / 2 - s * of_centre[i]) * 2^64), " },"));
  print("    ],\n    fraction_limbs: ", limbs, ",\n    part_bits: ", #binary(vecmax(radius + centre)), ",");
  print("    halves: [", strjoin([Str("&", limb_list(lift((b - powers) / 2))) | b <- [0, 1]], ", "), "],\n};");
}

lattices() = {
  my([of_g1, of_g2, of_gt] = short_polynomials(), is_even = k % 2 == 0, is_shared = is_even && of_gt == of_g2);
  print("//! Printed by `tools/regenerate ", name, "`, from `tools/lattices.gp`.\n");
  print("use pairing_core::internal::{BasisVector, Int, Lattice, Lattices};\n");
  print("pub(crate) const LATTICES: Lattices = Lattices { g1: G1, g2: G2, gt: ", if(is_shared, "G2", "GT"), " };");
  print_lattice("G1", of_g1, if(E1.a4, 4, 3), 1);
  print_lattice("G2", of_g2, if(isprime(k), 3 * k, k), 1);
  if(!is_shared, print_lattice("GT", of_gt, k, is_even));
}
