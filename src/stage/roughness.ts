/** Below this, a highlight would be smaller than a pixel. */
const MIN_ROUGHNESS = 0.035;

export const drawableRoughness = (roughness: number): number => Math.max(roughness, MIN_ROUGHNESS);
