\\ SG18-704. Load after oracle-192.gp.
name = "sg18-704";
u = 2^70 - 2^68 - 2^54 + 2^28;
r = 27*u^6 + 9*u^3 + 1;
p = (3*u^2 - 1)^2 * r + 3*u^2;
t = 3*u^2 + 1;
a = 0; b = 23;
\\ j^3 = 23, v^3 = j, w^2 = v
tower = [[3, 23], [3, 0], [2, 0]]; levels = 1; twist = "M";
ate = [u, 0, 1, u];
m = 1;
gen1 = gen2 = 0;
setup();
