import type { Pose } from './pose.ts';

export interface DieReport {
  type: string;
  value: number;
  /** What is printed on the face that is read. */
  label: string;
  kept: boolean;
  /** Which throw brought the die in, from 0. */
  throw: number;
  /** Set if the die stayed on the desk from the round before. */
  held?: true;
  /** x, y, width and height in pixels from the top left, around the face that is read, at rest. */
  faceBox: [number, number, number, number];
}

/** What a roll comes to besides its total. */
export interface Counts {
  /** How many of each symbol the kept dice show, less those that cancel, if any die has symbols. */
  symbols?: Record<string, number>;
  /** How many pairs of symbols cancelled, if any did. */
  cancelled?: number;
  /** The sum of each label's terms, if any dice have one: `1d12[hope]`. */
  parts?: Record<string, number>;
}

export interface ImpactReport {
  /** Seconds into the clip. */
  time: number;
  /** A surface, or `die`. */
  against: string;
  /** The name or type of the prop that was hit. */
  prop?: string;
  /** The real change of speed, in centimetres a second. */
  speed: number;
}

/** One repeat of the roll, in a scene with `throw.repeat`. */
export interface RepeatReport extends Counts {
  total: number;
  dice: DieReport[];
  forced: boolean;
  outcome?: OutcomeReport;
  choice?: ChoiceReport;
  /** Seconds into the clip. */
  start: number;
  restTime: number;
}

export interface OutcomeReport {
  kind: 'success' | 'failure' | 'critical' | 'fumble' | 'choice' | 'custom';
  text: string;
}

/** The entry of a list that the dice picked. */
export interface ChoiceReport {
  text: string;
  /** Its place in the list, from 1. */
  number: number;
  /** The lowest and the highest total that pick it. */
  totals: [number, number];
}

/** One `[[round]]`. The last entry of a unique list needs no throw, and has no dice. */
export interface RoundReport extends RepeatReport {
  label: string;
  roll: string;
}

/** Some text or a picture that is laid over the film. */
export interface OverlayReport {
  text?: string;
  /** The file's name. */
  image?: string;
  /** x, y, width and height in pixels from the top left. */
  box: [number, number, number, number];
  /** Seconds into the clip. */
  from: number;
  to: number;
}

export interface SeatReport extends Counts {
  name: string;
  roll: string;
  reading: string;
  total: number;
  winner: boolean;
  /** The middle of the seat's card, in pixels from the top left. */
  place: [number, number];
  /** Degrees clockwise from the top of the picture, about the table's centre. */
  angle: number;
  /** Indices into the report's dice. */
  dice: number[];
  restTime: number;
}

/** What `dicereel roll --json` prints. Keys may be added; none is ever removed. */
export interface RollReport extends Counts {
  roll: string;
  reading: string;
  seed: string;
  /** Whether any round, repeat or seat was forced. */
  forced: boolean;
  total: number;
  dice: DieReport[];
  diceScale: number;
  restTime: number;
  posesHash: string;
  impacts: ImpactReport[];
  /** Seconds into the clip. A film with no cut has one. */
  shots: { start: number; end: number }[];
  /** With `throw.repeat`. The keys above are then those of the last. */
  repeats?: RepeatReport[];
  /** The `[[round]]`s that were played. The keys above are then those of the last that was thrown. */
  rounds?: RoundReport[];
  /** With a target, with choices, or if an `[[outcome]]` matches. */
  outcome?: OutcomeReport;
  choice?: ChoiceReport;
  /** The end card's text. */
  ending?: string;
  /** In a contest: the winner's label, or the labels that tie. */
  winner?: string[];
  /** With seats. `total` is then the winner's. */
  seats?: SeatReport[];
  /** `poses[drawing][die]`, when asked for. */
  poses?: Pose[][];
}

/** What `dicereel render --json` prints. */
export interface RenderReport extends RollReport {
  outputs: string[];
  overlays: OverlayReport[];
  frames: number;
  drawings: number;
  renderer: string;
  hardware: boolean;
  /** With several aspects: this one, such as `9:16`. */
  aspect?: string;
  /** With several aspects: the report of each. The keys above are then those of the first. */
  aspects?: RenderReport[];
}
