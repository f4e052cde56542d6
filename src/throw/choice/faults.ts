/** Degrees from upright that a lone die's numeral may lean in the picture. It leaves a margin under 30. */
export const STEEPEST_SLANT = 27;

/** What can be wrong with a take: each fault's weight in the score, and its warning if no better take is found. */
export const FAULTS = {
  unsettled: {
    weight: 8,
    warning: 'A die ends cocked or on top of another. Give the dice more room, or try another seed.',
  },
  crossed: { weight: 5, warning: 'A moving prop passes through a die, and no take avoids that. Move its path aside.' },
  outsideSafeZone: {
    weight: 4,
    warning: 'The resting dice do not all fit in the safe zone. Move the camera back, or leave its place to dicereel.',
  },
  occluded: {
    weight: 3,
    warning: 'A result is hidden at rest. Raise the camera, or move the props that stand in the way.',
  },
  behindText: { weight: 6, warning: 'A die passes behind text. Try another seed or throw.from, or move the text.' },
  popsIn: {
    weight: 2,
    warning: 'A die starts inside the picture, which shows too much of the desk. Try another throw.from.',
  },
  unseenBounce: {
    weight: 2,
    warning: 'A die bounces off the air above the rim of the tray. Lower throw.bounce, or try another seed.',
  },
  slanted: { weight: 1, warning: `The numeral is more than ${STEEPEST_SLANT} degrees from upright. Try another seed.` },
  barelyTurns: {
    weight: 0.5,
    warning: 'A die barely turns over in the picture. Raise throw.spin, or try another throw.from.',
  },
  offScreen: {
    weight: 1,
    warning: 'The dice are out of the picture for much of the throw. Try another throw.from, or a wider view.',
  },
} as const;

export type TakeFault = keyof typeof FAULTS;

/** The faults of dice that have too little room. */
export const CRAMPED: TakeFault[] = ['outsideSafeZone', 'unsettled', 'occluded'];
/** The faults of dice that a wider view would hold. */
export const OUT_OF_FRAME: TakeFault[] = ['outsideSafeZone', 'offScreen', 'behindText'];
