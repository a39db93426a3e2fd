\\ Prints a curve's src/constants.rs from its seed, its src/lattices.rs and its src/isogenies.rs. Load
\\ it after the curve's files in oracle/; tools/regenerate does that.

read("oracle/isogenies.gp");
read("tools/lattices.gp");

\\ For each curve: the eigenvalue on G1 that fixes BETA, and the odd radix of its mixed FFTs (or 0).
choices() = {
  if(name == "bls24-509", [u^4 - 1, 7],
     k == 24, [u^4 - 1, 0],
     name == "kss18-638", [u^3 + 18, 0],
     name == "sg18-638" || name == "sg18-704", [9*u^3 + 1, 0],
     name == "afg16-766", [u^4, 13],
     name == "bw6-761", [u^5 - 3*u^4 + 3*u^3 - u + 1, 0],
     name == "bw13-310", [z^13 - 1, 11],
     name == "bw19-286", [z^19 - 1, 3],
     name == "kss16-766", [(u^4 + 24) / 7, 13],
     name == "fm16-765", [u^4, 0],
     name == "fm18-768", [u^3 - 1, 3],
     name == "bn254", [36*u^3 + 18*u^2 + 6*u + 1, 0],
     name == "bn446", [36*u^3 + 18*u^2 + 6*u + 1, 3],
     k == 12, [u^2 - 1, 0],
     name == "bls27-426", [u^9, 3],
     error("add the curve to choices()"));
}

\\ The two oracles name their data differently.
twisted_192 = type(tower) == "t_VEC";
coordinates(c) = if(twisted_192, flat(if(c.f == 1, Fp, Fq), c), flat(c));
curve_orders() = if(twisted_192, [h1, h2] * r, [n1, n2]);
twist_levels() = if(twisted_192, [level[1] | level <- tower[1..levels]], E2.a6.f == 1, [], [k]);

\\ ---- Fields.

\\ The prime factors of n that are within reach: those below 2^20, those given to addprimes, and the
\\ rest if it is short or prime. The limits are sizes and not times, so every machine agrees.
known_primes(n, most_bits) = {
  my(found = List());
  foreach(factor(n, 2^20)[, 1], l,
    if(ispseudoprime(l), listput(found, l),
       l < 2^most_bits, foreach(factor(l)[, 1], m, listput(found, m))));
  Vec(found);
}

least_generator(q, primes) = {
  for(g = 2, oo, if(!#[l | l <- primes, Mod(g, q)^((q - 1) / l) == 1], return(g)));
}

print_field(doc, field, q, primes, radix) = {
  my(g = Mod(least_generator(q, primes), q), two = 2^valuation(q - 1, 2));
  print("pairing_core::prime_field! {\n    /// ", doc, "\n    ", field, ", ", field, "Config, bits = ", #binary(q), ",");
  print("    modulus = \"", q, "\",\n    generator = \"", lift(g), "\",");
  print("    two_adic_root = \"", lift(g^((q - 1) / two)), "\",");
  if(radix,
    my(adicity = valuation(q - 1, radix));
    if(!adicity, error("the radix in choices() does not divide r - 1"));
    print("    small_subgroup = ", radix, " ^ ", adicity, ",");
    print("    large_root = \"", lift(g^((q - 1) / two / radix^adicity)), "\","));
  print("}\n");
}

\\ ---- Groups.

scalar(n, q) = Str("MontFp!(\"", if(q - n < 2^16, n - q, n), "\")");

\\ Flat coordinates v as a Rust expression, over a tower with these degrees.
element(v, degrees) = {
  if(!#degrees, return(scalar(v[1], p)));
  my(n = degrees[#degrees], m = #v / n);
  my(parts = strjoin(vector(n, i, element(v[(i - 1) * m + 1..i * m], degrees[1..#degrees - 1])), ", "));
  Str("Fq", #v, "::new(", if(n > 3, Str("[", parts, "]"), parts), ")");
}

print_group(group, E, g, order, degrees) = {
  my(show = c -> element(coordinates(c), degrees), size = vecprod(degrees), a4 = coordinates(E.a4));
  my(h = order / r^valuation(order, r), limbs = [Strprintf("0x%016x", l) | l <- Vecrev(digits(h, 2^64))]);
  print("pub(crate) const ", group, ": GroupConstants<Fq", if(size > 1, size, ""), ", Fr> = GroupConstants {");
  print("a: ", show(E.a4), ",\nsmall_a: SmallConstant(", a4[1], ", ", if(size > 1, a4[size / degrees[#degrees] + 1], 0), "),");
  print("b: ", show(E.a6), ",\ngenerator: [", show(g[1]), ", ", show(g[2]), "],");
  print("cofactor: &[", strjoin(limbs, ", "), "],\ncofactor_inverse: ", scalar(lift(1 / Mod(h, r)), r), ",\n};\n");
}

\\ The primes of r - 1, which is often a product of the seed and of cyclotomic polynomials in it.
order_primes() = {
  my(seed = if(type(u) == "t_INT", u, z));
  foreach(concat(seed, [polcyclo(i, seed) | i <- [1..18]]), n,
    my(part = gcd(n, r - 1));
    if(part < 2^200, addprimes(factor(part)[, 1])));
  known_primes(r - 1, 200);
}

constants() = {
  my([lambda, radix] = choices(), degrees = twist_levels(), image = ellmul(E1, g1, lift(Mod(lambda, r))));
  my(is_arkworks = name == "bls12-377" || name == "bls12-381" || name == "bn254");
  my(towers = [Str("Fq", vecprod(degrees[1..i])) | i <- [1..#degrees]]);
  print("//! Printed by `tools/regenerate ", name, "`, and checked against the seed by the tests.\n");
  if(#towers, print("use crate::{", strjoin(towers, ", "), "};"));
  print("use pairing_core::internal::{GroupConstants, SmallConstant, ark_ff::MontFp};\n");
  if(!is_arkworks, print_field("The base field.", "Fq", p, known_primes(p - 1, 0), 0));
  if(is_arkworks, print("pub use ark_", strjoin(strsplit(name, "-"), "_"), "::{Fq, FqConfig, Fr, FrConfig};\n"),
    name == "bw6-761", print("pub use ark_bls12_377::{Fq as Fr, FqConfig as FrConfig};\n"),
    print_field("The scalar field.", "Fr", r, order_primes(), radix));
  print_group("G1", E1, g1, curve_orders()[1], []);
  print_group("G2", E2, g2, curve_orders()[2], degrees);
  print("pub(crate) const BETA: Fq = ", element(coordinates(if(E1.a4, image[2] / g1[2], image[1] / g1[1])), []), ";");
}

\\ Prints nothing for a curve that has none.
isogenies() = {
  if(!#isogeny_choices(), return);
  print("//! Printed by `tools/regenerate ", name, "`, from `oracle/isogenies.gp`.\n");
  print("use crate::{Fq", if(#twist_levels(), ", Fq2", ""), "};");
  print("use pairing_core::internal::{Isogeny, ark_ff::MontFp};");
  for(group = 1, 2,
    my([from, Z, kernel] = isogeny_of(group), choice = isogeny_choices()[group]);
    my(degrees = if(group == 1, [], twist_levels()), show = c -> element(coordinates(c), degrees));
    print("\npub(crate) const G", group, ": Isogeny<Fq", if(#degrees, 2, ""), "> = Isogeny {");
    print("a: ", show(from.a4), ",\nb: ", show(from.a6), ",\nz: ", show(Z), ",\ndegree: ", choice[1], ",");
    print("kernel: &[", strjoin(apply(show, Vec(kernel)[^1]), ", "), "],");
    print("is_negated: ", if(choice[5] < 0, "true", "false"), ",\n};"));
}
