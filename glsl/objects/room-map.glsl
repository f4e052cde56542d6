// Bakes a user's environment() into the environment map that lights every other object.
uniform float drSide;

out vec4 drColor;

void main() { drColor = vec4(max(environment(drOctahedralDirection(gl_FragCoord.xy / drSide)), 0.), 1); }
