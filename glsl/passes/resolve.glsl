// Turns a layer's secondary rays into the textures of lib/effects.glsl.
#include "lib/block-mean.glsl"

uniform sampler2D drRawBlocked;
uniform sampler2D drRawAmbient;
uniform sampler2D drRawMirrored;

out vec4 drMeans[3];

void main() {
  drMeans[0] = drBlockMean(drRawBlocked);
  drMeans[1] = drBlockMean(drRawAmbient);
  drMeans[2] = drBlockMean(drRawMirrored);
}
