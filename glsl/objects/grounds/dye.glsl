// What src/stage/ground.ts adds to a ground's parameters, after those of a tray.
#define DR_GROUND_COLOR P3(DR_DYE_PARAMS)  // Linear.
#define DR_PHOTO_MIDDLE vec2(PF(DR_DYE_PARAMS + 3), PF(DR_DYE_PARAMS + 4))
// The width and depth, in centimetres, that a photograph must cover.
#define DR_PHOTO_VIEW vec2(PF(DR_DYE_PARAMS + 5), PF(DR_DYE_PARAMS + 6))
#define DR_SCAN_WIDTH PF(DR_DYE_PARAMS + 3)  // In centimetres. A scan has it in place of a photograph's.
