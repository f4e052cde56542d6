// A die's parameters, as src/stage/dice/object.ts lays them out. Colours are linear, and lengths are centimetres.
#define DR_SIZE drFirstParams[0].x
#define DR_EDGE drFirstParams[0].y
#define DR_ROUGHNESS drFirstParams[0].z
#define DR_WEAR drFirstParams[0].w
#define DR_COLOR drFirstParams[1].rgb
#define DR_ENGRAVING_DEPTH drFirstParams[1].w
#define DR_SECOND_COLOR drFirstParams[2].rgb
#define DR_INK_METALNESS drFirstParams[2].w
#define DR_INK drFirstParams[3].rgb
#define DR_PIP_COUNTS drFirstParams[3].w
#define DR_PATTERN_SEED drFirstParams[4].xyz
#define DR_MARK_SIZE drFirstParams[4].w
