\\ BN446, with RELIC's tower and generators. Load after oracle-192.gp.
name = "bn446";
u = 2^110 + 2^36 + 1;
r = 36*u^4 + 36*u^3 + 18*u^2 + 6*u + 1;
t = 6*u^2 + 1;
p = r + t - 1;
a = 0; b = 257;
\\ i^2 = -1, v^3 = 16 + i, w^2 = v
tower = [[2, -1], [3, 16], [2, 0]]; levels = 1; twist = "D";
ate = [6*u + 2, 1, -1, 1];
m = 2*u * (6*u^2 + 3*u + 1);
{
gen1 = [
  [0x2400000000000000002400000002d00000000d800000021c0000001800000000870000000b0400000057c00000015c000000132000000066],
  [0x10]];
gen2 = [
  [0x1dfcebae017ec74d18bfcf2cabb36b7b53b64ad3de65b2e1f7991a38adb90be52ff2ac01b15eddaaeb92de6338a40f24a5052a3bba1f755d,
   0x4cc6e0e84fc2fe13ffcb9b6f716ae188d1532b57754ca4fbd9058e3b7c6419933e76d470ba8365e21dab35662cd74c0a381020df944cdd2],
  [0x13043ee14f4be8fbf314d15d49acd7928dd6d12cf903d5485f8eda2b343a2f8e43a61d9ff1fc74788dba03b064498b143171a0885ad9ec37,
   0x91f93beb46071dedf410dc5a7662dd8b4bbc8be5d3a8662009a4c2c0577f82a2337d208379f21c65f90fe1d90482cc48dec83bfb8ad8e45]];
}
setup();
