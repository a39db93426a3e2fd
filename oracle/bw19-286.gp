\\ BW19-286. `tools/regenerate --vectors bw19-286` rewrites its known answers.
\\ Set LIBRARY = 1 before reading the file to get the definitions only.
\\ p = 17 mod 19, so no binomial of degree 19 is irreducible; the field uses a trinomial.
name = "bw19-286";  k = 19;  z = -145;  b = 31;  modulus = 'v^19 - 'v^9 - 1;
read("oracle/bw-odd.gp");

\\ The first point with abscissa x0, x0 + 1, ...; of the two ordinates, the one whose lowest
\\ non-zero coefficient is even.
firstpoint(x0) =
{
  my(y);
  while(!issquare(x0^3 + b, &y), x0 += 1);
  [x0, if(select(c -> c != 0, flat(y))[1] % 2, -y, y)];
}
g1 = ellmul(E1, firstpoint(one), n1/r);
g2 = firstpoint(w);
g2 = ellmul(E2, ellsub(E2, frobpoint(g2), g2), n2/(n1*r));

if(LIBRARY != 1, writevectors(); quit);
