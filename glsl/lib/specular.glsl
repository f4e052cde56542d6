// Specular highlights in the shapes of the area lights, by linearly transformed cosines (LTC; Heitz and others, 2016).
// In a frame stretched by the roughness, GGX is close to a cosine lobe, whose integral over a polygon or a disc is a
// form factor. Not physical: the stretch is a simple formula, and not the paper's fitted table.
#include "lib/lights.glsl"

struct DrLtcLobe {
  mat3 frame;  // In the plane of incidence, across it, and the lobe's axis.
  vec2 width;
};

DrLtcLobe drLtcLobe(vec3 normal, vec3 toViewer, float roughness) {
  const float DR_MIN_NOV = .02;  // Keeps the lobe from going flat at a silhouette.
  const float DR_MIN_WIDTH = .006;  // Keeps the edge of a highlight wider than a pixel.
  float alpha = roughness * roughness, NoV = max(dot(normal, toViewer), DR_MIN_NOV);
  vec3 axis = normalize(mix(reflect(-toViewer, normal), normal, alpha * alpha));
  vec3 across = normalize(cross(normal, toViewer) + vec3(1e-6, 2e-6, 0));
  float width = 2. * alpha / (1. + alpha);
  return DrLtcLobe(mat3(cross(across, axis), across, axis), vec2(width, width * mix(NoV, 1., alpha)) + DR_MIN_WIDTH);
}

// Fresnel reflectance (Schlick, 1994), flattened by roughness. It never exceeds 1.
vec3 drF_Schlick(vec3 f0, float NoV, float roughness) {
  float grazing = 1. - drSaturate(NoV), g2 = grazing * grazing;
  return f0 + (max(vec3(drSquare(1. - roughness)), f0) - f0) * g2 * g2 * grazing;
}

// One edge's term in a polygon's form factor (Lambert, 1760).
// The polynomial fits acos (Abramowitz and Stegun, 1964, 4.4.45).
float drEdgeIntegral(vec3 a, vec3 b) {
  float c = dot(a, b), x = abs(c);
  float angleOverSine = (1.5707288 + x * (-.2121144 + x * (.074261 - .0187293 * x))) * inversesqrt(1. + x);
  if (c < 0.) angleOverSine = DR_PI * inversesqrt(max(1. - c * c, 1e-7)) - angleOverSine;
  return (a.x * b.y - a.y * b.x) * angleOverSine;
}

// The fraction of the lobe that a rectangle covers. It is brighter in the middle, which puts a gradient on a flat face.
float drLightCoverage(DrLtcLobe lobe, vec3 p, DrRectLight rect) {
  const float DR_MIDDLE_GAIN = 1.45, DR_RIM_GAIN = .55;
  DrIncidentLight light = DR_INCIDENT(rect, p);
  vec3 stretch = vec3(1. / lobe.width, 1);
  vec3 center = (DR_LIGHT_POSITION(rect) - p) * lobe.frame * stretch;
  vec3 across = rect.halfWidth * lobe.frame * stretch, along = rect.halfHeight * lobe.frame * stretch;
  vec3 a = normalize(center - across - along), b = normalize(center + across - along);
  vec3 c = normalize(center + across + along), d = normalize(center - across + along);
  float edges = drEdgeIntegral(a, b) + drEdgeIntegral(b, c) + drEdgeIntegral(c, d) + drEdgeIntegral(d, a);
  float formFactor = edges / (2. * DR_PI);
  float offCenter = drSaturate((1. - dot(lobe.frame[2], light.direction)) / drSquare(light.size));
  float gain = mix(mix(DR_MIDDLE_GAIN, DR_RIM_GAIN, offCenter), 1., drSaturate(lobe.width.x / light.size));
  return max(formFactor, 0.) * gain;
}

// The fraction of the lobe that a disc covers. The tiny offsets prevent 0 / 0 straight ahead and straight behind.
float drDiscCoverage(DrLtcLobe lobe, DrIncidentLight light) {
  vec3 inLobe = light.direction * lobe.frame;
  vec2 offset = inLobe.xy * (2. / (1.0001 + inLobe.z)) + 1e-5, scaled = offset * (1. / lobe.width);
  float distance2 = dot(offset, offset), width2 = distance2 / dot(scaled, scaled), size2 = light.size * light.size;
  float a = width2 + distance2 - size2;
  float formFactor = .5 - .5 * a * inversesqrt(a * a + 4. * size2 * width2);
  return formFactor * (width2 + size2) / (lobe.width.x * lobe.width.y + size2);
}

float drLightCoverage(DrLtcLobe lobe, vec3 p, DrDiscLight disc) { return drDiscCoverage(lobe, DR_INCIDENT(disc, p)); }
