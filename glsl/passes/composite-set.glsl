// The props over the ground, and the room's own colour beyond the horizon.
uniform sampler2D drGround;
uniform sampler2D drProps;
uniform vec3 drBackdrop;

out vec4 drColor;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 ground = texelFetch(drGround, texel, 0), props = texelFetch(drProps, texel, 0);
  drColor = vec4(props.rgb + (ground.rgb + drBackdrop * (1. - ground.a)) * (1. - props.a), 1);
}
