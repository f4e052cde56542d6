// In the order of DEBUG_VIEWS.
const int DR_SHOW_ALBEDO = 1, DR_SHOW_NORMALS = 2, DR_SHOW_SHADOW = 3, DR_SHOW_OCCLUSION = 4;

uniform int drDebug;
