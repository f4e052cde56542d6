// Dark resin with clouds of pigment and flecks of glitter hanging at many depths.
#define DR_GLITTER
#include "objects/dice/mica.glsl"

vec3 drDieTint() { return DR_COLOR + DR_SECOND_COLOR * .1; }

DrSurface drDieBody(DrDiePoint at) {
  const int LAYERS = 4;
  const float FIRST_DEPTH = .05, LAYER_GAP = .22;
  const float CLOUD_GAIN = .8, CLOUD_OPACITY = .35, CLOUD_GLOW = .15, LAYER_TRANSMISSION = .8, WRAP = .6;
  const float FLECK_FREQUENCY = 17., MIN_SIZE = .0016, EXTRA_SIZE = .005, SILK_SCALE = 1.6;

  vec3 start = drPatternSpace(at.position);
  vec3 stride = drPatternSpace(refract(at.direction, at.normal, 1. / DR_RESIN_INDEX)) - drPatternSpace(vec3(0));
  vec3 clouds = vec3(0), facing = at.normal;
  float stars = 0., transmittance = 1.;
  for (int i = drZero; i < LAYERS; i++) {
    vec3 p = start + stride * (FIRST_DEPTH + LAYER_GAP * float(i)), stirred = drDomainWarp(p * 1.1);
    float cloud = drSquare(smoothstep(.35, .95, .62 * drNoise(stirred * 1.3) + .38 * drNoise(stirred * 4.7)));
    float bluer = smoothstep(-.2, .8, drFastSin(stirred * .35).x);
    vec3 hue = mix(DR_SECOND_COLOR, DR_SECOND_COLOR.gbb * vec3(.5, .55, 1), bluer);
    clouds += transmittance * cloud * CLOUD_GAIN * hue;

    // The fleck of this cell shows if the ray passes through it.
    vec3 cell = floor(p * FLECK_FREQUENCY);
    vec4 random = drRandom(cell);
    float size = MIN_SIZE + EXTRA_SIZE * random.w * random.w * random.w, spread = max(size, at.footprint * .7);
    float miss = length(cross((cell + .2 + .6 * random.xyz) / FLECK_FREQUENCY - p, normalize(stride)));
    float star = transmittance * drFalloff(spread * .5, spread * 1.3, miss) * drSquare(size / spread);
    facing = star > stars ? normalize(random.zxy - .5) : facing;
    stars += star;
    transmittance *= LAYER_TRANSMISSION - CLOUD_OPACITY * cloud;
  }
  // The pigment is mica, which combs the clouds into silk and dusts them with sparks.
  DrMica mica = drMicaAt((start + stride * LAYER_GAP) * SILK_SCALE, at.footprint);
  clouds *= (.2 + 1.1 * drMicaSheen(mica, at, 4.)) * (1. + 1.4 * drMicaSparkle(at));
  DrSurface surface = drPolished(at, min(DR_COLOR + clouds, .9));
  surface.wrap = WRAP;
  surface.haze = clouds * CLOUD_GLOW;
  surface.glitter = stars;
  surface.glitterNormal = facing;
  return surface;
}
