// The debug views. Each of DEBUG_VIEWS has a define, such as DR_SHOW_ALBEDO.
uniform int drDebug;  // One of those, or 0.

vec3 drPlainGrey(float facing) { return vec3(.05 + .4 * facing * facing); }
