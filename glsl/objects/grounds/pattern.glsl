// The variant's piece of a ground's pattern: its rotation, its offset, and how pale and how red its stain is.
#include "lib/grain.glsl"

mat2 drPatternRotation() { return mat2(cos(PF(1)), sin(PF(1)), -sin(PF(1)), cos(PF(1))); }
vec2 drPatternOffset() { return PF(2) * vec2(70, 45); }
vec3 drStainTint() { return exp2(PF(3) * .2 + PF(4) * vec3(.04, -.03, -.1)); }
