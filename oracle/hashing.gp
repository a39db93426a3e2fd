\\ Textbook hashing to both groups, as docs/hashing.md specifies it. Load it after a curve's files:
\\
\\   tools/hash-vectors bls24-509
\\
\\ Hash functions come from coreutils, and every multiple from ellmul.

read("oracle/isogenies.gp");
isogenies = vector(#isogeny_choices(), group, isogeny_of(group));
isogeny_onto(E) = isogenies[if(E == E1, 1, 2)];

twisted_192 = type(tower) == "t_VEC";
field_of(z) = if(z.f == 1, Fp, Fq);
coordinates(z) = if(twisted_192, flat(field_of(z), z), flat(z));
from_coordinates(unit, v) = if(#v == 1, v[1] * unit, twisted_192, unflat(Fq, v), unflat(v));
security = if(#binary(r) >= 380 && name != "bn446", 192, 128);

\\ ---- Bytes to field elements (RFC 9380, sections 5.2 and 5.3). Strings are vectors of bytes.

ascii(text) = Vec(Vecsmall(text));

digest(bytes) = {
  my(hex = strjoin([Strprintf("%02X", c) | c <- bytes]), size = security / 4);
  my(line = externstr(Str("echo ", hex, " | basenc --base16 -d | sha", 2 * security, "sum"))[1]);
  Vec(digits(eval(Str("0x", strsplit(line, " ")[1])), 256), -size);
}

expand(domain, message, size) = {
  my(tag = if(#domain > 255, digest(concat(ascii("H2C-OVERSIZE-DST-"), domain)), domain), b0, block, out);
  tag = concat(tag, #tag);
  b0 = digest(concat([vector(if(security == 128, 64, 128)), message, [size \ 256, size % 256, 0], tag]));
  out = block = digest(concat([b0, [1], tag]));
  for(i = 2, ceil(size / #b0),
    block = digest(concat([vector(#b0, j, bitxor(b0[j], block[j])), [i], tag]));
    out = concat(out, block));
  out[1..size];
}

\\ `count` integers modulo n.
hash_to_integers(domain, message, n, count) = {
  my(L = ceil((#binary(n) + security) / 8), bytes = expand(domain, message, count * L));
  vector(count, i, fromdigits(bytes[(i - 1) * L + 1..i * L], 256) % n);
}

hash_to_field(E, domain, message) = {
  my(unit = E.disc^0, n = unit.f, v = hash_to_integers(domain, message, p, 2 * n));
  [from_coordinates(unit, v[1..n]), from_coordinates(unit, v[n + 1..2 * n])];
}

\\ ---- Maps.

rhs(E, x) = x^3 + E.a4 * x + E.a6;
inv0(x) = if(x == 0, x, 1 / x);
sgn0(x) = my(v = [c | c <- coordinates(x), c]); #v && v[1] % 2;
signed_root(x, s) = my(y = sqrt(x)); if(sgn0(y) == s, y, -y);
root_of_minus_3(E) = signed_root(-3 * E.disc^0, 0);
first_x(E, xs) = [x | x <- xs, issquare(rhs(E, x))][1];
first_point(E, xs, s) = my(x = first_x(E, xs)); [x, signed_root(rhs(E, x), s)];

swiftec(E, t1, t2) = {
  my(T = root_of_minus_3(E), minus = rhs(E, t1) - t2^2, plus = rhs(E, t1) + t2^2, X, Y, x1);
  if(t1 * t2 * plus == 0, return([0]));
  X = minus / (2 * t2);  Y = (X + t2) / (T * t1);
  x1 = X / (2 * Y) - t1 / 2;
  first_point(E, [t1 + 4 * Y^2, -t1 - x1, x1], sgn0(t2));
}

koshelev(E, t1, t2) = {
  my(A = E.a4, T = root_of_minus_3(E), W = (T - 1) / 2, h4, h7, h10, d1, d3, n, n3);
  h4 = t1^6 + 64 * A^3;  h7 = 24 * T * t1^3 * t2^2;  h10 = W * (4 * A * h4 + t1^2 * h7);
  d1 = -2 * W * T * t1 * (h4 + h7);  d3 = -432 * (t1^2 - 4 * A)^2 * t1^4 * t2^2;
  if(d1 * d3 == 0, return([0]));
  n = t1^8 + 64 * A^3 * t1^2 + 4 * A * h7;
  n3 = t1^12 + 128 * A^3 * t1^6 + 4096 * A^6 - h7 * (h4 - 12 * A * (t1^4 + 4 * A * t1^2) - h7);
  first_point(E, [n3 / d3, (n + h10) / (W * d1), (n + W * h10) / d1], sgn0(t2));
}

\\ RFC 9380, appendix H.1.
svdw_z(E) = {
  for(n = 1, oo, foreach([n, -n], c,
    my(g = rhs(E, c), h = 3 * c^2 + 4 * E.a4);
    if(g * h != 0 && issquare(-h / (4 * g)) && (issquare(g) || issquare(rhs(E, -c * g^0 / 2))), return(c))));
}

\\ RFC 9380, section 6.6.1.
svdw(E, t) = {
  my(Z = svdw_z(E) * t^0, g = rhs(E, Z), h = 3 * Z^2 + 4 * E.a4, tv1, tv2, tv3, tv5);
  tv1 = 1 - t^2 * g;  tv2 = 1 + t^2 * g;  tv3 = inv0(tv1 * tv2);
  tv5 = t * tv1 * tv3 * signed_root(-g * h, 0);
  first_point(E, [-Z / 2 - tv5, -Z / 2 + tv5, Z - 4 * g / h * (tv2^2 * tv3)^2], sgn0(t));
}

\\ RFC 9380, section 6.7.1, on y^2 = s^3 + 3 s^2 + 3 s.
elligator(E, t) = {
  my(g = s -> s^3 + 3 * s^2 + 3 * s, s1 = -3 * inv0(1 - t^2), s2);
  if(s1 == 0, s1 = -3 * t^0);
  s2 = -s1 - 3;
  if(issquare(g(s1)), [s1 + 1, signed_root(g(s1), 1)], [s2 + 1, signed_root(g(s2), 0)]);
}

fouque_tibouchi(E, t) = {
  my(q = -root_of_minus_3(E), d = 1 + E.a6 + t^2, x1 = (q - 1) / 2 - q * t^2 / d, x);
  x = first_x(E, [x1, -1 - x1, 1 - d^2 * inv0(3 * t^2)]);
  [x, if(issquare(t), 1, -1) * rhs(E, x)^((p^t.f + 1) / 4)];
}

\\ RFC 9380, sections 6.6.2 and 6.6.3.
sswu(E, t) = {
  my([from, Z, kernel, map] = isogeny_onto(E), tv1 = inv0(Z^2 * t^4 + Z * t^2), x1);
  x1 = if(tv1 == 0, from.a6 / (Z * from.a4), -from.a6 / from.a4 * (1 + tv1));
  if(tv1 == 0 && !issquare(rhs(from, x1)), return([0]));
  map(first_point(from, [x1, Z * t^2 * x1], sgn0(t)));
}

\\ The default map comes first.
maps_of(E) = {
  my(unit = E.disc^0, no_i = !issquare(-unit));
  if(name == "bls12-381", return(["SSWU", "SWIFTEC", "SVDW"]));
  if(name == "bn254", return(concat(["SVDW", "SWIFTEC"], if(no_i, ["FT"], []))));
  concat([if(issquare(-3 * unit), [if(E.a4 == 0, "SWIFTEC", "KOSHELEV")], []), ["SVDW"],
          if(no_i && E.a6 == -1, ["ELL2"], []),
          if(no_i && E.a4 == 0 && E.a6 != -1 && issquare(1 + E.a6), ["FT"], []), if(#isogenies, ["SSWU"], [])]);
}

map_to_curve(E, map, t) = {
  my(sum_of = f -> elladd(E, f(E, t[1]), f(E, t[2])), P);
  P = if(map == "SWIFTEC", swiftec(E, t[1], t[2]), map == "KOSHELEV", koshelev(E, t[1], t[2]),
         map == "SVDW", sum_of(svdw), map == "ELL2", sum_of(elligator),
         map == "SSWU", sum_of(sswu), sum_of(fouque_tibouchi));
  if(!ellisoncurve(E, P), error(map, " left the curve"));
  P;
}

roots_of(values) = [sqrt(c) | c <- values, issquare(c)];

\\ Inputs at which a denominator or a y vanishes, and pairs whose images are equal or opposite.
exceptional_inputs(E, map) = {
  my(unit = E.disc^0, pairs = [[0, 0], [0, 1], [1, 0], [5, 5], [5, -5]] * unit, singles = [], c);
  if(map == "SWIFTEC" || map == "KOSHELEV",
    for(n = 1, oo,
      c = if(E.a4 == 0, -rhs(E, n), -(n^6 + 64 * E.a4^3) / (24 * root_of_minus_3(E) * n^3));
      if(c != 0 && issquare(c), pairs = concat(pairs, [[n * unit, sqrt(c)]]); break));
    singles = if(E.a4 == 0, polrootsmod('X^3 + E.a6)~, roots_of([4 * E.a4])));
  if(map == "SVDW", c = rhs(E, svdw_z(E)); singles = roots_of([1 / c, -1 / c]));
  if(map == "ELL2", singles = polrootsmod('X^6 - unit)~);
  if(map == "SSWU",
    my([from, Z, kernel] = isogeny_onto(E), v = Z * 'X^2, x1 = -from.a6 / from.a4 * (1 + 1 / (v^2 + v)));
    singles = roots_of([-1 / Z]);
    \\ Only the kernel of degree 2 has a point over the field.
    if(poldegree(kernel) == 1,
      foreach([x1, v * x1], x, singles = concat(singles, polrootsmod(numerator(x + polcoef(kernel, 0), 'X))~))));
  concat(pairs, [[t, 7 * unit] | t <- singles]);
}

\\ ---- Cofactor clearing, as polynomials in the endomorphism.

bw13_g2(u, x) = {
  my(Q = x^27 - 1, T = (u + 1) * Q, R = vector(14), S);
  R[12] = u^2 * Q + T;
  forstep(i = 11, 1, -1, R[i] = u * R[i + 1]);
  R[1] += Q;
  S = u * Q + R[1] + R[4] + R[7] + R[10];
  R[13] = S + T - (R[2] + R[5] + R[8] + R[11]);  R[14] = 2 * Q;
  (S - (R[3] + R[6] + R[9] + R[12]) + sum(i = 1, 14, x^i * R[i])) % (x^39 - 1);
}

bw19_g2(u, x) = {
  my(frobenius = x^39, phi = x^19, R = frobenius - 1, S = R, G = R);
  for(i = 1, 17, S = phi^2 * u * S + R; G = frobenius * G + S);
  (R + phi * ((u - phi)^2 * G - R)) % (x^57 - 1);
}

\\ [eigenvalue of phi on G1, polynomial in x = phi for G1, polynomial in x = psi for G2].
clearing() = {
  my(x = 'X, u = if(k == 13 || k == 19, -z, u), g = 2*x^5 - x, s = 2*x^3 - 1, y = u^3 + 1);
  if(k == 24, [u^4 - 1, 1 - u, (u - 1) * (u^3 + u^2*x + u*x^2 + x^3) + 2*x^4 - 1],
     name == "bls12-1150" || name == "bls12-381" || name == "bls12-446",
       [u^2 - 1, 1 - u, (u - 1) * (u + x) + 2*x^2 - 1],
     name == "bls12-377", [u^2 - 1, u - 1, (u - 1) * (u + x) + 2*x^2 - 1],
     name == "bn254" || name == "bn446", [36*u^3 + 18*u^2 + 6*u + 1, 1, u + 3*u*x + u*x^2 + x^3],
     k == 27, [u^9, 1 - u, (u - 1) * sum(i = 0, 8, u^(8 - i) * x^i) + 2*x^9 + 1],
     name == "kss18-638", [u^3 + 18, 343 * (1 + (u + 3) * x),
       Polrev([5*u + 18, u^3 + 3*u^2 + 1, -3*u^2 - 8*u, 3*u + 1, -u^2 - 2, u^2 + 5*u], x)],
     name == "sg18-638" || name == "sg18-704", [9*u^3 + 1, 3*u^2 - 1,
       Polrev([9*u^4 - 3*u^2 + u, 3*u^2 - 1, 2*u - 6*u^3, -2*u, 0, 3*u^3 - u + 1], x)],
     name == "fm18-768", [u^3 - 1, (u - 1) / 3 * (2 + x) + u^3*x, (2 + u - s*u^3) * (u^2 + u*x^7 + x^14) + s],
     name == "afg16-766", [u^4, u * y / 2, Polrev([2*y, -u^3*y, -2*u, u*y, -u^4*y, -2*u^2, u^2*y, 2], x)],
     name == "fm16-765", [u^4, u / 2 * (1 - u^3*x), (u^4 + (2 - u) * x^4) * (u + x) * (u^2 + x^2) + 2],
     name == "kss16-766", [(u^4 + 24) / 7, (17 - 31*x) * (1 + (u + 1) / 2 * x),
       (2*u - (u + 5) * x^4) * (u + g) * (u^2 + g^2) - 14 * (1 + 2*x^4)],
     name == "bw6-761", [u^5 - 3*u^4 + 3*u^3 - u + 1, 103*u^3 - 83*u^2 - 40*u + 136 + (7*u^2 + 89*u + 130) * x,
       103*u^3 - 83*u^2 - 143*u + 27 - (7*u^2 - 117*u - 109) * x],
     name == "bw13-310", [-u^13 - 1, u^2 + u + 1, bw13_g2(u, x)],
     name == "bw19-286", [-u^19 - 1, u^2 + u + 1, bw19_g2(u, x)],
     error("add the curve to clearing()"));
}

\\ The automorphism of E1 that acts on G1 as the eigenvalue.
phi_image = ellmul(E1, g1, lift(Mod(clearing()[1], r)));
phi(P) = [P[i] * coordinates(phi_image[i] / g1[i])[1] | i <- [1, 2]];

\\ Frobenius seen through the twist; with no twist, Frobenius and then phi.
psi_of(Q) = {
  if(twisted_192, my(R = untwist(Q)); [descend(R[1]^p / tau^2), descend(R[2]^p / tau^3)],
     k == 6, my(R = untwist(Q)); [flat(c)[1] * one | c <- [R[1]^p * w^2, R[2]^p * w^3]],
     phi(frobpoint(Q)));
}

clear(group, P) = {
  my(E = [E1, E2][group], total = [0]);
  foreach(Vecrev(clearing()[group + 1]), c,
    total = elladd(E, total, ellmul(E, P, c));
    if(P != [0], P = if(group == 1, phi(P), psi_of(P))));
  if(total == [0] || ellmul(E, total, r) != [0], error("the image does not have order r"));
  total;
}

\\ ---- JSON.

quoted(text) = Str("\"", text, "\"");
listed(items, separator = ",") = Str("[", strjoin(items, separator), "]");
show(x) = listed(apply(quoted, coordinates(x)));
show_point(P) = if(P == [0], "null", Str("{\"x\":", show(P[1]), ",\"y\":", show(P[2]), "}"));

suite_vectors(group, map) = {
  my(E = [E1, E2][group], curve = strchr([if(c >= 97, c - 32, c) | c <- ascii(name), c != 45]), id, domain, rows, total = [0]);
  id = Str(curve, "G", group, "_XMD:SHA-", 2 * security, "_", map, "_RO_");
  domain = Str("QUUX-V01-CS02-with-", id);
  rows = apply(input ->
    my(t = hash_to_field(E, ascii(input[1]), ascii(input[2])));
    Str("{\"domain\":", quoted(input[1]), ",\"message\":", quoted(input[2]), ",\"u\":", listed(apply(show, t)),
        ",\"point\":", show_point(clear(group, map_to_curve(E, map, t))), "}"),
    [[domain, ""], [strjoin(vector(8, i, domain)), "abc"]]);
  \\ Enough messages to take every branch of the map, in the space of one point.
  for(i = 0, 23, total = elladd(E, total, map_to_curve(E, map, hash_to_field(E, ascii(domain), ascii(Str(i))))));
  Str("{\"suite\":", quoted(id), ",\n\"hashes\":", listed(rows, ",\n"),
      ",\n\"sum_of_24\":", show_point(clear(group, total)), ",\n\"exceptional\":",
      listed([Str("{\"u\":", listed(apply(show, t)), ",\"point\":", show_point(map_to_curve(E, map, t)), "}")
              | t <- exceptional_inputs(E, map)], ",\n"), "}");
}

hash_vectors() = {
  my(domain = "QUUX-V01-CS02-scalar");
  setrand(1);
  print("{\"scalar\":{\"domain\":", quoted(domain), ",\"message\":\"abc\",\"value\":",
        quoted(hash_to_integers(ascii(domain), ascii("abc"), r, 1)[1]), "},");
  for(group = 1, 2,
    my(E = [E1, E2][group]);
    print("\"g", group, "\":{\"svdw_z\":", svdw_z(E), ",\"suites\":",
          listed([suite_vectors(group, map) | map <- maps_of(E)], ",\n"), if(group == 1, "},", "}}")));
}
