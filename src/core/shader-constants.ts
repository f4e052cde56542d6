// Numbers that both TypeScript and GLSL use. Every program gets each of them as `#define DR_NAME value`.
// A whole number is an int there, so a shader that needs a float converts it.

/** The vec4s of an object's parameters, and how many of the first are also sent where they are quicker to read. */
export const PARAM_ROWS = 64;
export const FIRST_PARAM_ROWS = 6;
/** Whatever is within this many centimetres of a light is its own shade or stand, and casts no shadow. */
export const LIGHT_HOUSING = 11;
/** In texels. */
export const GROUND_MAP_SIZE = 512;
export const CAUSTIC_MAP_SIZE = 512;
/** From the lettering's edge to where the numeral atlas's distance channel reaches 0 or 1, in cells. */
export const NUMERAL_DISTANCE_RANGE = 12 / 256;
/** A model's voxels along a cell, and the texels along the width and the height of its atlas of bricks. */
export const MODEL_CELL = 7;
export const MODEL_ATLAS = 256;

/** The fast integrator traces no reflections in a rougher surface. */
export const MAX_REFLECTION_ROUGHNESS = 0.6;
/** Sides in pixels: of a tile that is tested for edges, of a texel of the wide blur, and of a tile of its radii. */
export const EDGE_TILE = 4;
export const COARSE_TEXEL = 4;
export const BLUR_TILE = 16;
/** Past this radius in pixels only the wide blur is used, so one sample per pixel is enough. */
export const MAX_FINE_BLUR = 5;

/** The side of the path tracer's tiles, in pixels. */
export const TILE = 16;
export const MAX_BULBS = 48;
/** The poses of a moving object while the shutter is open. */
export const SHUTTER_POSES = 17;
/** The ids of what a ray can hit. Objects lie between these two; the greater is also the mask of an id's bits. */
export const ROOM_ID = 1;
export const GROUND_ID = 1023;
