\\ Prints the constants of the patch for a curve of degree 12. Load it after the curve's files in oracle/
\\ and tools/constants.gp; compat/regenerate does that. checks/arkworks compares each with the original's.

header() = print("//! Printed by `compat/regenerate`.\n");
show(c) = element(coordinates(c), if(c.f == 1, [], [2]));
listed(items) = Str("[", strjoin(items, ", "), "]");

\\ The cube root of 1 by which x -> root x acts on G1 as this scalar.
cube_root(lambda) = ellmul(E1, g1, lambda % r)[1] / g1[1];

\\ src/fast/constants.rs
fast_constants() = {
  header();
  print("use super::{Fq, Fq2, Fr};\nuse ark_ff::MontFp;");
  print("use pairing_core::internal::{GroupConstants, SmallConstant};\n");
  print_group("G1", E1, g1, curve_orders()[1], []);
  print_group("G2", E2, g2, curve_orders()[2], [2]);
  print("pub(crate) const BETA: Fq = ", show(cube_root(choices()[1])), ";");
}

\\ Arkworks' short bases of the lattices of a + b LAMBDA = 0, for G1 and G2.
glv_bases() = {
  my(short = 2*u + 1, long = 6*u^2 + 2*u);
  if(name == "bn254", [[-long, short, -short, -long - short], [-long - short, -short, short, -long]],
     [[u^2, 1, -1, u^2 - 1], [1 - u^2, 1, -1, -u^2]]);
}

print_frobenius(constant, power, count) = {
  print("/// `(w^", power, ")^(p^j - 1)` for each `j`.");
  print("pub(crate) const ", constant, ": [Fq2; ", count, "] = ",
        listed(vector(count, j, show(descend(w^(power * (p^(j - 1) - 1)))))), ";\n");
}

\\ src/constants.rs
stock_constants() = {
  my(lambdas = [-choices()[1] - 1, choices()[1]]);
  my(signed = n -> Str("(", if(n > 0, "true", "false"), ", BigInt!(\"", abs(n), "\"))"));
  header();
  print("use crate::{Fq, Fq2, Fr};\nuse ark_ff::{BigInt, MontFp};\n");
  print_frobenius("FROBENIUS_OF_W", 1, 12);
  print_frobenius("FROBENIUS_OF_V", 2, 6);
  print_frobenius("FROBENIUS_OF_V_SQUARED", 4, 6);
  if(name == "bn254", print_frobenius("FROBENIUS_OF_W_CUBED", 3, 2));
  print("/// Arkworks' endomorphism multiplies `x` by this cube root of 1.");
  print("pub(crate) const CUBE_ROOT: Fq = ", show(cube_root(lambdas[1])), ";");
  print("/// Its eigenvalues on G1 and G2.");
  print("pub(crate) const LAMBDAS: [Fr; 2] = ", listed([scalar(l % r, r) | l <- lambdas]), ";");
  print("/// For each, a short basis of the lattice of `a + b lambda = 0`.");
  print("pub(crate) const BASES: [[(bool, BigInt<4>); 4]; 2] = ",
        listed([listed(apply(signed, basis)) | basis <- glv_bases()]), ";");
}

\\ What arkworks chose for each group: its non-square, the sign of its isogeny, and a generator of the
\\ isogenous curve, as flat coordinates.
arkworks_choices() = {
  if(name == "bls12-381", [
    [[11], 1,
     [1677416608493238977774703213729589714082762656433187746258164626835771660734158898989765932111853529350617333597651],
     [1405098061573104639413728190240719229571583960971553962991897960445246185035342568402755187331334546673157015627211]],
    [[-2, -1], -1,
     [2595569946714414516067015540153643524656442638788025933727967960306287756885400469291119095920626560658971252184199,
      1037079738597573406765355774006601850633656296583542639082316151670128374872040593053087014315526494961765370307992],
     [3927929472994661655038722055497331445175131868678630546921475383290711810401295661250673209427965906654429357114487,
      3300326318345570015758639333209189167876318321385223785506096497597561910823001330832964776707374262378602791224889]]],
  name == "bls12-377", [
    [[-11], 1,
     [183898640136580512316530045470998831691790391453237259434516336279447756609241220664846162561503820562316877867830],
     [69018534046895515891776145953191511526693172354818719412306559690461416836925400134233128432719372819569406562974]],
    [[12, 1], 1,
     [44471777796618567688228760095584248343372454885978087674329841655595593880133139294404651664057692271364857231527,
      152209914092745808277594956866181055187624831129109767937025242463317365117655129123148193049673425418513926319001],
     [115206687171448860889110309021279060303629519187879257051215751573842462972180856243991157572371972099444077110343,
      191377956145194479040228903677940355038998863371661730030204479850936075480341608934735952709786495341106477933498]]]);
}

\\ src/isogenies.rs. Velu's isogeny is (X, y X'), and is followed by (x / degree^2, y / degree^3).
isogeny_maps() = {
  header();
  print("use crate::{Fq, Fq2, g1, g2};\nuse ark_ff::MontFp;");
  for(group = 1, 2,
    my([from, Z, kernel] = isogeny_of(group), [non_square, direction, gx, gy] = arkworks_choices()[group]);
    my(degree = isogeny_choices()[group][1], degrees = if(group == 1, [], [2]), unit = from.disc^0);
    my(X = ellisogeny(from, kernel)[2][1] / kernel^2, below = if(degree == 2, kernel, kernel^2));
    my(polynomials = [X * below / degree^2, below, direction * X' * kernel^3 / degree^3, kernel^3]);
    my(names = ["x_map_numerator", "x_map_denominator", "y_map_numerator", "y_map_denominator"]);
    print("\npairing_patch::isogeny! {\n    G", group, "Isogenous over Fq", if(group == 2, 2, ""), " => g", group, "::Config,");
    print("    a: ", show(from.a4), ",\n    b: ", show(from.a6), ",\n    zeta: ", element(non_square % p, degrees), ",");
    print("    generator: [\n        ", element(gx, degrees), ",\n        ", element(gy, degrees), "\n    ],");
    for(i = 1, 4,
      print("    ", names[i], ": &[");
      foreach(Vecrev(polynomials[i]), c, print("        ", show(c * unit), ","));
      print("    ],"));
    print("}"));
}
