// The caption, to be laid over the developed picture.
uniform sampler2D drCaption;
uniform vec4 drBox;
uniform float drOpacity;

out vec4 drColor;

void main() {
  vec4 words = textureLod(drCaption, (gl_FragCoord.xy - drBox.xy) / drBox.zw, 0.);
  drColor = vec4(words.rgb, 1) * words.a * drOpacity;
}
