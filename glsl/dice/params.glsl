// A die's numbers, as direct/die-object.ts lays them out. Colours are linear, and lengths are centimetres.
#define DR_SIZE drParams[0].x
#define DR_EDGE drParams[0].y
#define DR_ROUGHNESS drParams[0].z
#define DR_LINE_WIDTH drParams[0].w
#define DR_COLOR drParams[1].rgb
#define DR_CUT drParams[1].w
#define DR_SECOND_COLOR drParams[2].rgb
#define DR_INK_METALNESS drParams[2].w
#define DR_INK drParams[3].rgb
#define DR_PIP_COUNTS drParams[3].w
#define DR_PATTERN_SEED drParams[4].xyz
#define DR_MARK_SIZE drParams[4].w
