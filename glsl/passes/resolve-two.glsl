#include "lib/resolve.glsl"

uniform sampler2D drFirst;
uniform sampler2D drSecond;

out vec4 drMeans[2];

void main() {
  drMeans[0] = drBlockMean(drFirst);
  drMeans[1] = drBlockMean(drSecond);
}
