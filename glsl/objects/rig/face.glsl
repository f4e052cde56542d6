// The face: eyes, lids and brows that are pressed on, and a mouth that is carved or pressed on. Its origin is between
// the eyes, and its unit is the width of one eye.
const float DR_EYE_APART = .55, DR_EYE_OVAL = .88;

vec3 drOnFace(vec3 onBody) { return local(onBody, DR_RIG_FACE) / DR_RIG_UNIT; }

// The eyes were pressed on by hand, and are not quite level.
vec2 drOnEye(vec2 face) { return vec2(abs(face.x) - DR_EYE_APART, face.y - .02 * sign(face.x)); }

vec2 drOnMouth(vec2 face) { return (face + vec2(0, DR_RIG_MOUTH_DROP)) / DR_RIG_MOUTH_SIZE; }

// The mouth's half width, and the heights of its upper and lower lips at x.
vec3 drLips(float x) {
  const float DR_HALF_WIDTH = .42, DR_SMILE_WIDENING = .2, DR_GAPE_NARROWING = .17, DR_CURVE = .24, DR_OPENING = .56;
  float pursed = DR_RIG_GAPE * (1. - abs(DR_RIG_SMILE));
  float halfWidth = DR_HALF_WIDTH + DR_SMILE_WIDENING * max(DR_RIG_SMILE, 0.) - DR_GAPE_NARROWING * pursed;
  float across = min(x * x / (halfWidth * halfWidth), 1.), arch = 1. - .5 * across * (1. + across);
  float upper = DR_RIG_SMILE * DR_CURVE * (1. - .4 * DR_RIG_GAPE) * (across - .45) + .14 * pursed * arch;
  return vec3(halfWidth, upper, upper - DR_OPENING * DR_RIG_GAPE * arch);
}

// Below 0 inside the mouth, which is a groove when shut.
float drMouthOutline(vec2 p) {
  const float DR_HALF_GROOVE = .062, DR_LIP_BOUND = .7;
  vec3 lips = drLips(p.x);
  float beyond = max(p.y - lips.y, lips.z - p.y);
  return (length(max(vec2(abs(p.x) - lips.x, beyond), 0.)) + min(beyond, 0.) - DR_HALF_GROOVE) * DR_LIP_BOUND;
}

// Adds the face to the body's distance and material at a point.
vec2 drWithFace(vec2 body, vec3 onBody) {
  const float DR_LID_THICKNESS = .04, DR_MOUTH_THICKNESS = .05;
  vec3 face = drOnFace(onBody);
  // The height above the skin. Where its shape is not known, the body's own distance is that height.
  float above = face.z + .5 * dot(DR_RIG_CURVE.xy, face.xy * face.xy);
  float height = DR_RIG_HUGS > 0. ? body.x / DR_RIG_UNIT : above, behind = -DR_RIG_DEPTH - above;

  float outline = max(drMouthOutline(drOnMouth(face.xy)) * DR_RIG_MOUTH_SIZE, behind);
  float carved = max(outline, DR_RIG_MOUTH_HEIGHT - height);
  vec2 nearest = vec2(max(body.x / DR_RIG_UNIT, -carved), carved < .012 && height < -.03 ? DR_MOUTH : body.y);
  float mouth = abs(height - DR_RIG_MOUTH_HEIGHT + DR_MOUTH_THICKNESS) - DR_MOUTH_THICKNESS;
  vec2 features = vec2(smax(outline, mouth, .03), DR_MOUTH);

  // An eye is a ball, sunk until it shows as a low dome.
  vec2 side = drOnEye(face.xy);
  float eye = length(vec3(side.x, side.y * DR_EYE_OVAL, height + DR_RIG_EYE_SINK)) - length(vec2(.5, DR_RIG_EYE_SINK));
  float upperLid = DR_RIG_LID - (.4 * DR_RIG_BROW_SLANT + .2 * side.x) * side.x - side.y;
  float lids = smax(eye - DR_LID_THICKNESS, upperLid, .04);
  // A smile pushes the cheeks up into the eyes.
  eye = smax(eye, .8 * (1.2 * DR_RIG_SQUINT - .72 - .6 * min(side.x * side.x, .3) - side.y), .06);
  vec3 brow = vec3(side.x, side.y - DR_RIG_BROW.y + .45 * min(side.x * side.x, .25), height - DR_RIG_BROW.z);
  vec3 inner = vec3(-.27, DR_RIG_BROW_SLANT * .55, 0), outer = vec3(.3, -DR_RIG_BROW_SLANT * .55, 0);
  float brows = .9 * (sdCapsule(brow, inner, outer, .085) + .06 * clamp(side.x, -.3, .3));
  features = opU(opU(features, vec2(eye, DR_EYE)), opU(vec2(lids, DR_LID), vec2(brows, DR_BROW)));
  nearest = opU(nearest, vec2(max(features.x, behind), features.y));
  return vec2(nearest.x * DR_RIG_UNIT, nearest.y);
}

// As on a novelty eraser, the pupil and its glint are printed, so they read in any light.
vec3 drEyeColor(vec3 face) {
  const vec3 DR_WHITE = vec3(.95, .94, .9), DR_IRIS = vec3(.27, .15, .07), DR_BLACK = vec3(.03);
  // The eyes turn a little toward each other.
  vec2 fromPupil = ((drOnEye(face.xy) + vec2(.035, 0)) * vec2(sign(face.x), 1) - DR_RIG_PUPIL.xy) / DR_RIG_PUPIL.z;
  // On a whole ball it is measured in depth too, or it would smear round the side and show again at the back.
  float deeper = DR_RIG_EYE_SINK > 0. ? 0. : face.z - sqrt(max(.25 - dot(DR_RIG_PUPIL.xy, DR_RIG_PUPIL.xy), 0.));
  float away = length(vec3(fromPupil * vec2(1, .92), deeper / DR_RIG_PUPIL.z));
  vec3 color = mix(DR_BLACK, DR_IRIS, smoothstep(.58, .72, away) * drFalloff(.8, 1., away) * (.7 - .6 * fromPupil.y));
  float glint = drFalloff(.2, .26, distance(fromPupil, vec2(-.33, .36)));
  return mix(color, DR_WHITE, max(smoothstep(.95, 1.03, away), glint));
}

vec3 drMouthColor(vec2 p) {
  const vec3 DR_THROAT = vec3(.15, .04, .045), DR_TONGUE = vec3(.8, .33, .34), DR_TEETH = vec3(.93, .91, .85);
  vec3 lips = drLips(p.x);
  float inside = drFalloff(-.05, -.03, drMouthOutline(p)), open = smoothstep(.2, .4, DR_RIG_GAPE);
  float tongue = drFalloff(.27, .3, distance(p, vec2(.03, drLips(0.).z - .08)));
  float teeth = drFalloff(.12, .14, lips.y - p.y) * smoothstep(.3, .6, abs(DR_RIG_SMILE));
  return mix(mix(DR_THROAT, DR_TONGUE, tongue * open * inside), DR_TEETH, teeth * open * inside);
}
