uniform sampler2D drSource;

out vec4 drColor;

void main() { drColor = texelFetch(drSource, ivec2(gl_FragCoord.xy), 0); }
