\\ BLS27-426. Load after oracle-192.gp.
name = "bls27-426";
u = -2^21 - 2^19 - 2^15 + 2^10 + 2^4 + 2^2 + 1;
r = (u^18 + u^9 + 1) / 3;
p = (u - 1)^2 * r + u;
t = u + 1;
a = 0; b = 1;
\\ j^3 = 7, v^3 = j, w^3 = v
tower = [[3, 7], [3, 0], [3, 0]]; levels = 2; twist = "D";
ate = [u, -1];
m = 1;
gen1 = gen2 = 0;
setup();
