// Scales a user's field, whose functions have been renamed by src/stage/props/authored.ts.
#undef map
#undef albedo
#undef relief

vec2 map(vec3 p) { return drOwn_map(p / DR_OWN_SCALE) * vec2(DR_OWN_SCALE, 1); }
vec3 albedo(float m, vec3 p, vec3 n) { return drOwn_albedo(m, p / DR_OWN_SCALE, n); }
float relief(float m, vec3 p) { return drOwn_relief(m, p / DR_OWN_SCALE) * DR_OWN_SCALE; }
