// The shadow that fast/differential/change.glsl found on a shadow catcher, as black to be laid under the picture.
uniform sampler2D drLoss;
uniform vec2 drDifferentialUv;

out vec4 drShadow;

void main() { drShadow = vec4(0, 0, 0, textureLod(drLoss, gl_FragCoord.xy * drDifferentialUv, 0.).a); }
