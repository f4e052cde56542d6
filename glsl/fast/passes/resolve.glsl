// Turns a layer's secondary rays into the textures of fast/lib/secondary-light.glsl.
#include "fast/lib/block-mean.glsl"

uniform sampler2D drRawBlocked;
uniform sampler2D drRawAmbient;
uniform sampler2D drRawReflected;

layout(location = 0) out vec4 drBlocked;
layout(location = 1) out vec4 drAmbient;
layout(location = 2) out vec4 drReflected;

void main() {
  drBlocked = drBlockMean(drRawBlocked);
  drAmbient = drBlockMean(drRawAmbient);
  drReflected = drBlockMean(drRawReflected);
}
