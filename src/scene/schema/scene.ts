import * as z from 'zod';
import type { ModelShape } from '../../core/baked-model.ts';
import { DIALECTS } from '../../core/dialect.ts';
import { cameraSchema } from './camera.ts';
import { captionSchema } from './caption.ts';
import { diceSchema } from './dice.ts';
import { displaySchema } from './display.ts';
import { choice, forcedFaces, text } from './fields.ts';
import { filmSchema } from './film.ts';
import { languageKeys } from './language.ts';
import { lightSchema } from './light.ts';
import { overSchema } from './over.ts';
import { type OutcomeKeys, outcomesSchema, overlaysSchema, postKeys, roundsSchema } from './posts.ts';
import { animateSchema } from './script.ts';
import { seatingSchema, seatsSchema } from './seats.ts';
import { soundSchema } from './sound.ts';
import { stageSchema } from './stage.ts';
import { tableSchema } from './table.ts';
import { throwSchema } from './throw.ts';

const keys = z.strictObject({
  format: z.literal(1).default(1).describe('The version of this file format.'),
  roll: text(1000)
    .default('')
    .describe('The dice, such as "1d20+5". A scene with choices, seats or props of its own needs none.'),
  dialect: choice(DIALECTS).optional().describe("Reads the roll, and the seats' rolls, as this tool does."),
  seed: text(1000).describe("Decides the results and the throw. By default, the file's base name."),
  result: forcedFaces()
    .optional()
    .describe(
      'Forces the faces, left to right: a number is a value, and other text a label. Or a choice, by its number or its text.',
    ),
  total: z.number().int().optional().describe('Forces the total, modifiers included.'),
  style: choice(['tabletop3d']).default('tabletop3d').describe('The look.'),
  ...postKeys,
  ...languageKeys,
  outcome: outcomesSchema,
  round: roundsSchema,
  overlay: overlaysSchema,
  film: filmSchema.prefault({}),
  throw: throwSchema.prefault({}),
  dice: diceSchema.prefault({}),
  stage: stageSchema.prefault({}),
  table: tableSchema.optional(),
  display: displaySchema.optional(),
  seat: seatsSchema,
  seating: seatingSchema,
  camera: cameraSchema.prefault({}),
  light: lightSchema.prefault({}),
  caption: z.union([z.literal(false), captionSchema]).prefault({}),
  sound: z.union([z.literal(false), soundSchema]).prefault({}),
  over: overSchema.optional(),
  animate: animateSchema,
});

type UndecidedKeys = z.output<typeof keys>;

/** Whether the scene throws dice by itself, and not from seats. */
export const hasRoll = (scene: Pick<UndecidedKeys, 'roll' | 'choices' | 'choices_file' | 'round' | 'seat'>): boolean =>
  !scene.seat && (scene.roll !== '' || Boolean(scene.choices ?? scene.choices_file ?? scene.round));

/** How many rounds a scene may play. The timing goes by this, or it would give away which of them are played. */
export const roundCountOf = ({ round, throw: toss }: Scene): number => round?.length ?? toss.repeat;

/** Every outcome of a scene and of its rounds, with its key. */
export const outcomesOf = ({ outcome = [], round = [] }: Scene): (OutcomeKeys & { key: string })[] => [
  ...outcome.map((one, at) => ({ ...one, key: `outcome.${at}` })),
  ...round.flatMap(({ outcome: own = [] }, i) => own.map((one, at) => ({ ...one, key: `round.${i}.outcome.${at}` }))),
];

/** Whether its rounds are more than a series of rolls: they depend on each other, have their own lists, or compete. */
export const isStory = (scene: Scene): boolean =>
  Boolean(scene.winner ?? scene.unique) ||
  outcomesOf(scene).some(({ stop }) => stop) ||
  (scene.round ?? []).some(({ when, choices, choices_file }) => (when ?? choices ?? choices_file) !== undefined);

export const sceneSchema = keys.refine((scene) => hasRoll(scene) || Boolean(scene.seat ?? scene.stage?.props?.length), {
  path: ['roll'],
  error: 'is empty. Give dice, such as "1d20+5".',
  // Even where there are other errors, so that all are listed at once.
  when: ({ value }) => typeof value === 'object' && value !== null && !Array.isArray(value),
});

/** A valid scene that may still say "any". */
export type UndecidedScene = z.output<typeof sceneSchema>;

type Decided<Table, Name extends keyof Table> = {
  [K in keyof Table]: K extends Name ? Exclude<Table[K], 'any'> : Table[K];
};

/** A scene after validation, with its defaults filled in, its paths absolute and every "any" decided. */
export type Scene = Omit<UndecidedScene, 'stage' | 'light' | 'dice'> & {
  stage: Omit<Decided<UndecidedScene['stage'], 'preset'>, 'props'> & {
    /** `planScene` gives each prop that has a model its `shape`. */
    props: (UndecidedScene['stage']['props'][number] & { shape?: ModelShape; isFree?: boolean })[];
  };
  light: Decided<UndecidedScene['light'], 'preset'>;
  dice: Decided<UndecidedScene['dice'], 'material'>;
  /** The encoding of the packages and GLSL that it names. It is the run's `--encoding`, not a key of the scene file. */
  encoding?: string;
  /** Set by `coverSceneOf`: no die shows its own result, forced or not. */
  isCover?: boolean;
};

/** A scene as a program writes it. */
export type SceneInput = Omit<z.input<typeof sceneSchema>, 'seed'> & { seed?: string };
