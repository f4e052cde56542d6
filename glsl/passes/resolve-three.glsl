#include "lib/resolve.glsl"

uniform sampler2D drFirst;
uniform sampler2D drSecond;
uniform sampler2D drThird;

out vec4 drMeans[3];

void main() {
  drMeans[0] = drBlockMean(drFirst);
  drMeans[1] = drBlockMean(drSecond);
  drMeans[2] = drBlockMean(drThird);
}
