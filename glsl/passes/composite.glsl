// Ground, props and what moves, each already blurred, in their order of depth.
uniform sampler2D drGround;
uniform sampler2D drProps;
uniform sampler2D drPropsDefocus;
uniform sampler2D drMovers;
uniform sampler2D drMoversDefocus;
uniform vec4 drMoversEdges;
uniform sampler2D drGroundLoss;
uniform sampler2D drGroundGain;
uniform vec4 drGroundEdges;
uniform sampler2D drPropsLoss;
uniform sampler2D drPropsGain;
uniform vec4 drPropsEdges;
uniform vec2 drSpillUv;
uniform vec3 drBackdrop;
uniform float drWeight;

out vec4 drColor;

bool drWithin(vec4 edges) { return all(greaterThan(vec4(gl_FragCoord.xy, edges.zw), vec4(edges.xy, gl_FragCoord.xy))); }

vec3 drSpilled(vec4 layer, sampler2D losses, sampler2D gains) {
  vec2 uv = gl_FragCoord.xy * drSpillUv - .5 / vec2(textureSize(losses, 0));
  vec4 loss = textureLod(losses, uv, 0.);
  return layer.rgb + (textureLod(gains, uv, 0.).rgb * layer.a - layer.rgb * loss.rgb) / max(loss.a, 1e-3);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 ground = texelFetch(drGround, texel, 0), props = texelFetch(drProps, texel, 0);
  if (drWithin(drGroundEdges)) ground.rgb = drSpilled(ground, drGroundLoss, drGroundGain);
  if (props.a > 0. && drWithin(drPropsEdges)) props.rgb = drSpilled(props, drPropsLoss, drPropsGain);
  ground.rgb += drBackdrop * (1. - ground.a);
  vec3 color = props.rgb + ground.rgb * (1. - props.a);

  if (drWithin(drMoversEdges)) {
    vec4 movers = texelFetch(drMovers, texel, 0);
    if (movers.a > 0.) {
      bool hidden = props.a > 0. && texelFetch(drPropsDefocus, texel, 0).x < texelFetch(drMoversDefocus, texel, 0).x;
      vec4 front = hidden ? props : vec4(0);
      color += movers.rgb * (1. - front.a) - movers.a * (color - front.rgb);
    }
  }
  drColor = vec4(max(color, 0.), 1) * drWeight;
}
