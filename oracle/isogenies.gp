\\ The isogenies of the simplified SWU map. Load it after a curve's files.

\\ For each group [degree, a, b, Z, sign]: the curve y^2 = x^3 + a x + b and the non-square Z of
\\ RFC 9380 or of gnark-crypto, as flat coordinates.
\\ The isogeny onto the group's curve follows from these. On the G1 of BLS12-377
\\ it is negated, since gnark-crypto clears the cofactor by 1 - u, and the crate by u - 1.
isogeny_choices() = {
  if(name == "bls12-377", [
    [2, [258664426012969092796408009721202742408018065645352501567204841856062976176281513834280849065051431927238430294002],
     [22], [5], -1],
    [23, [203567575243095400658685394654545117908398249146024925306257919445062693445414588103741379252427065422417496933054,
     69357795553467368835766998649443114298653120475771922004522583893765862042427351483161253261358624703462995261783],
     [249039961697346248294162904170316935273494032138504221215795383014884687447192317932476994472315647695087734549420,
     806998283981877041862626354975415285020485827233942100233224759047656510577433749137260740227904569833498998565],
     [12, 1], 1]],
  name == "bls12-381", [
    [11, [12190336318893619529228877361869031420615612348429846051986726275283378313155663745811710833465465981901188123677],
     [2906670324641927570491258158026293881577086121416628140204402091718288198173574630967936031029026176254968826637280],
     [11], 1],
    [3, [0, 240], [1012, 1012], [-2, -1], -1]],
  name == "bw6-761", [
    [2, [-15], [-22], [2], 1],
    [37, [6429719010846137499474887978131198018330761288163789627290055406883908067119696591103101123992665411263189240363728172709848698522760005194862816392151436104205214136976570209818204605171075531070134198773930389453798390056516896],
     [5348306863922295212600474030012704926780090705412552782187041272079620891140642329199277344037019889626771397168162938103438296026272884909103171857394985776682488984714989551922989188985164920238405955336107390943902906254560160],
     [11], 1]],
  []);
}

\\ 1 / P(z) for Weierstrass' function P of y^2 = x^3 + a x + b, as a series in x = z^2.
inverse_weierstrass(a, b, n) = {
  my(c = vector(n));
  c[1] = -a / 5;  c[2] = -b / 7;
  for(i = 3, n, c[i] = 3 * sum(j = 1, i - 2, c[j] * c[i - 1 - j]) / ((i - 2) * (2 * i + 3)));
  'x / Ser(concat([a^0, 0 * a], c), 'x, n + 2);
}

\\ The isogeny X that keeps the differential takes one curve's P to the other's, which gives X as a
\\ series. Its denominator vanishes on the kernel.
kernel_polynomial(from, b, degree) = {
  my(n = 2 * degree + 2, source = inverse_weierstrass(from.a4, from.a6, n));
  my(series = 'x / subst(inverse_weierstrass(0 * b, b, n), 'x, serreverse(source)));
  my(D = polrecip(denominator(bestapprPade(series, degree), 'x)));
  if(degree > 2, D = gcd(D, D'));
  D / pollead(D);
}

\\ [curve, Z, kernel polynomial, map of points] for a group, checked by PARI's own Velu formulas.
isogeny_of(group) = {
  my(E = [E1, E2][group], [degree, a, b, Z, sign] = isogeny_choices()[group]);
  my(element = v -> if(#v == 1, v[1] * E.disc^0, unflat(Fq, v)));
  my(from = ellinit([element(a), element(b)]), kernel, image, velu, map, P, Q);
  Z = element(Z);
  kernel = kernel_polynomial(from, E.a6 * degree^6, degree);
  if(poldegree(kernel) != degree \ 2, error("the kernel has the wrong size"));
  [image, velu] = ellisogeny(from, kernel);
  if(image[4] != 0 || image[5] != E.a6 * degree^6, error("the isogeny ends on another curve"));
  map = (P -> my(R = ellisogenyapply(velu, P)); if(R == [0], R, [R[1] / degree^2, sign * R[2] / degree^3]));
  P = random(from);  Q = random(from);
  if(!ellisoncurve(E, map(P)) || map(elladd(from, P, Q)) != elladd(E, map(P), map(Q)),
    error("the isogeny is not a homomorphism"));
  if(issquare(Z), error("Z is a square"));
  [from, Z, kernel, map];
}
