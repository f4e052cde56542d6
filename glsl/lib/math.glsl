// Constants, colour conversions and small geometric functions.
// Every name of the renderer's own starts with dr, Dr or DR_, so that none collides with a user's.
const float DR_PI = 3.14159265;
const float DR_GOLDEN_ANGLE = 2.39996323;

// The reflectance at normal incidence of a dielectric of refractive index 1.5.
const float DR_DIELECTRIC_F0 = .04;

// Rays hit the ground this far below y = 0, so that they reach a surface which lies exactly on it.
const float DR_GROUND_DEPTH = .002;

// Always 0. A loop that starts from it is not unrolled, which keeps compiling quick.
uniform int drZero;

float drSaturate(float x) { return clamp(x, 0., 1.); }
float drSquare(float x) { return x * x; }

// 1 up to `low`, easing to 0 at `high`. GLSL leaves smoothstep undefined unless its edges rise.
float drFalloff(float low, float high, float x) {
  float t = drSaturate((high - x) / max(high - low, 1e-9));
  return t * t * (3. - 2. * t);
}

// With the weights of Rec. 709.
float drLuminance(vec3 color) { return dot(color, vec3(.2126, .7152, .0722)); }

// sRGB to linear light: a cubic fit, within 1/255.
vec3 drSrgbToLinear(vec3 c) { return c * (c * (c * .3053 + .6822) + .0125); }

// Linear light to sRGB (IEC 61966-2-1).
vec3 drLinearToSrgb(vec3 c) {
  return mix(c * 12.92, 1.055 * pow(max(c, 0.), vec3(1. / 2.4)) - .055, step(.0031308, c));
}

// An orthonormal basis: two tangents and the normal (Duff and others, 2017), with the seam at straight down.
mat3 drBasis(vec3 n) {
  float a = -1. / max(1. + n.y, 1e-5), b = n.x * n.z * a;
  return mat3(1. + n.x * n.x * a, -n.x, b, b, -n.z, 1. + n.z * n.z * a, n);
}

// The slab test (Kay and Kajiya, 1986): where a ray enters and leaves a box. It misses if x > y.
vec2 drBoxInterval(vec3 origin, vec3 direction, vec3 low, vec3 high) {
  vec3 inverseDirection = 1. / (direction + 1e-9);
  vec3 a = (low - origin) * inverseDirection, b = (high - origin) * inverseDirection;
  vec3 near = min(a, b), far = max(a, b);
  return vec2(max(near.x, max(near.y, near.z)), min(far.x, min(far.y, far.z)));
}
