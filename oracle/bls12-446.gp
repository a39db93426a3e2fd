\\ BLS12-446, with RELIC's tower and generators. Load after oracle-192.gp.
name = "bls12-446";
u = -(2^74 + 2^73 + 2^63 + 2^57 + 2^50 + 2^17 + 1);
r = u^4 - u^2 + 1;
p = (u - 1)^2 * r / 3 + u;
t = u + 1;
a = 0; b = 1;
\\ i^2 = -1, v^3 = 1 + i, w^2 = v
tower = [[2, -1], [3, 1], [2, 0]]; levels = 1; twist = "M";
ate = [u, -1];
m = 3;
{
gen1 = [
  [0x297792b2d03de39d64faca6d49fcf7a8850144ca24fc5d815c082a3aa87d1a16929e56228c136123ba51421ae89cacd5b4789a38ce39035a],
  [0xdc40ddcbab2823a7870b5c688aa04fee40369d913e4f2f0947a152fe1c27a79b7f787e9c35b869c3846fac4f12a70d0fe22d2e244268cc]];
gen2 = [
  [0x2b416cb07ea30312c0465130f59e1598732ee5dec92f52f521f9d90ceeda7e5f97208a5eaee7da3f56cfcf3df403c5e2d96e929c8c064ca6,
   0x1378ebe7d0be6234b9702e4361dd1432b2965b29f82169693815db423ee5030f1c78a0137885e737d2c242c8c9ca2704347eb3f1f6d84c57],
  [0x26392ffc4fb772de4c4d2a8a61ae00e74fef64d573ea3d06df741e666688e83495610e4ce1b9c7eab270a57c8f82d9b459f2392065eeeaf3,
   0x10acdebe52c1499796809283c38e100c4ba9fa0699696bf9f8647cb18ee632a4dddaa771a78c031f868fafa07e8642cca633fe6f99b744c4]];
}
setup();
