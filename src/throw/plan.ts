import { type Framing, framingOf, moveOf, widened } from '../camera/framing.ts';
import { InputError } from '../core/errors.ts';
import { mayDrop } from '../roll/notation/syntax.ts';
import { hasStakes } from '../roll/outcomes/outcome.ts';
import { MAX_ON_TABLE } from '../roll/results/resolve.ts';
import { aspectsOf } from '../scene/aspect.ts';
import { groundSound } from '../scene/grounds.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { TableKind } from '../scene/schema/table.ts';
import type { ActionInputs, ActionKind, ActionPlan } from './action-kind.ts';
import { buildDice, countOnTable, diceSetOf } from './dice.ts';
import { type ActionKey, PACE_KEYS, TRAY_KEYS } from './keys.ts';
import { collidersAt, movesDuring } from './moving-props.ts';
import { profileOf } from './profile.ts';
import { asStandIn, type DecidedRound, dieTypesOf } from './rounds/decide.ts';
import { secondsForEnding } from './rounds/longest.ts';
import { inRound } from './rounds/round.ts';
import { roundsOf } from './rounds/rounds.ts';
import { type Sequence, sequencesOf, timingNeedsOf } from './rounds/sequence.ts';
import { storyOf } from './rounds/story.ts';
import { desk } from './tables/desk.ts';
import { withSeats } from './tables/seats.ts';
import type { Table } from './tables/table.ts';
import { withoutTable } from './tables/tableless.ts';
import { withTray } from './tables/tray.ts';
import { withVessel } from './tables/vessel.ts';
import { throwDice } from './throw.ts';
import { betweenBookends } from './time/bookends.ts';
import { scheduleOf } from './time/schedule.ts';

const THROW_KEYS: ActionKey[] = [...PACE_KEYS, 'result', 'throw.when_full', 'camera.move "follow"'];
const STAKES_KEYS: ActionKey[] = ['total', 'target', 'choices', 'choices_file', 'outcome', 'ending'];
const REPEAT_KEYS: ActionKey[] = ['round', 'unique', 'winner', 'throw.repeat', 'throw.interval', 'film.loop'];
const ROLL_KEYS: ActionKey[] = [
  ...THROW_KEYS,
  ...STAKES_KEYS,
  ...REPEAT_KEYS,
  'over',
  'throw.from',
  'camera.move "cut"',
];

/** Each kind of table: how it differs from the open desk, and the keys that it takes. */
const TABLES: Record<TableKind, { build(desk: Table, scene: Scene): Table; allowedKeys: ActionKey[] }> = {
  desk: { build: (table) => table, allowedKeys: [...ROLL_KEYS, 'dice.frame_share', 'throw.by', 'throw.shake'] },
  tray: { build: withTray, allowedKeys: [...ROLL_KEYS, ...TRAY_KEYS, 'table'] },
  none: { build: withoutTable, allowedKeys: [...ROLL_KEYS, 'table.look "none"', 'throw.rest_at', 'dice.frame_share'] },
  seats: { build: withSeats, allowedKeys: [...THROW_KEYS, 'seat', 'seating'] },
};

const CAMERA_DECIDES_SIZE =
  'does not apply with a tray or camera.position, where the camera decides how large dice look. Use dice.scale.';
const REFUSALS: Partial<Record<ActionKey, string>> = {
  seating: 'is for a table with seats. Add 2 to 9 [[seat]] entries.',
  'throw.rest_at': 'is for dice with no table. Set table.look = "none", or leave it out.',
  'dice.frame_share': CAMERA_DECIDES_SIZE,
  'throw.by':
    'needs the open desk: a cup must have room to pour and be set down, and a tower brings its own tray. Leave [table] out.',
  'throw.shake': 'is for a cup, which needs the open desk. Leave it out.',
};

/** Dice that are thrown onto this kind of table. */
export const throwOnto = (kind: TableKind): ActionKind => ({
  allowedKeys: TABLES[kind].allowedKeys,
  refusal: (key) =>
    kind === 'seats'
      ? 'does not apply to a table with seats. Leave it out.'
      : (REFUSALS[key] ?? 'is for a tray, and table.look is "none". Leave one out.'),
  plan: (scene, inputs) => planThrow(scene, kind, inputs),
});

/** Refuses a roll that the table could not hold to its end, since its total would not be the roll's. */
function requireWhole({ roll, results }: DecidedRound, kind: TableKind): void {
  if (!results.cutShort) return;
  const holds = kind === 'tray' ? 'the tray holds' : `the ${MAX_ON_TABLE} that a table holds`;
  const remedy = kind === 'tray' ? 'Roll fewer dice, or leave [table] out' : 'Roll fewer dice';
  throw new InputError(
    `With its explosions and rerolls, ${roll.shown} throws more dice than ${holds}, so its total cannot be shown. ` +
      `${remedy}. For the odds of a bigger roll, run dicereel odds.`,
    'roll',
  );
}

/** A table with seats is framed as a crowd is, which leaves the smaller space for a caption. */
const CROWD = 20;

function planThrow(scene: Scene, kind: TableKind, inputs: ActionInputs): ActionPlan {
  const { obstacles, occludersAt = () => obstacles, diceSet, tray, voice } = inputs;
  if (scene.camera.position && scene.dice.frame_share !== undefined)
    throw new InputError(`dice.frame_share ${CAMERA_DECIDES_SIZE}`, 'dice.frame_share');
  const profile = profileOf(scene, kind);
  const floor = tray ?? { ...profile, sound: groundSound(scene) };
  // Where the frame shapes the table, the first aspect decides it.
  const { scenes: aspects } = aspectsOf(scene);
  const bare = TABLES[kind].build(desk(scene, floor, obstacles), aspects[0]);

  const set = diceSetOf(scene, diceSet);
  const asked = roundsOf(scene, set, inputs.readList);
  const scales = asked.map((round) => inRound(round, () => bare.requireFit(round.roll)));
  const story = storyOf(scene, asked, (types) => bare.scaleFor(types) !== undefined);
  const decided = story.played.filter(({ isThrown }) => isThrown);
  if (scene.throw.when_full !== 'stop') for (const round of decided) inRound(round, () => requireWhole(round, kind));
  const diceScale = Math.min(...scales, ...decided.map((round) => bare.scaleFor(dieTypesOf(round)) ?? 1));
  const build = ({ results }: DecidedRound) => buildDice(scene, results.dice, diceScale, set);
  const sequences = sequencesOf(scene, decided, build);
  // Room is left for the dice of rounds that are not played, or the picture would tell that they will not be.
  const standIns = asked
    .filter(({ index }) => !decided.some((round) => round.index === index))
    .flatMap((round) => sequencesOf(scene, [asStandIn(scene, round)], build));
  const unplayed = standIns.map(({ bodies }) => bodies);
  const table = withVessel(bare, aspects[0], [...sequences.map(({ bodies }) => bodies), ...unplayed], inputs);
  const hasVerdict = asked.some(({ stakes }) => hasStakes(stakes));
  const cuts = moveOf(scene, profile) === 'cut';
  const { pickup, holder } = table.launcher;
  const schedule = betweenBookends(scene, Boolean(voice), (timed) =>
    scheduleOf(timed, timingNeedsOf(sequences), {
      hasVerdict,
      cuts,
      pickup: pickup?.duration,
      holder,
      voice,
      ending: secondsForEnding(scene, asked),
    }),
  );

  const { restTime } = schedule.timing[schedule.timing.length - 1];
  const readAt = schedule.timing.flatMap((one) => [one.restTime, one.exit?.from ?? schedule.frames / scene.film.fps]);
  const throwing = { from: schedule.timing[0].start, to: restTime };
  const movingProps = (inputs.movingProps?.(restTime) ?? []).map((prop) => ({
    ...prop,
    isFixed: movesDuring(prop, throwing).length === 0,
  }));
  const standing = movingProps.flatMap((prop) => (prop.isFixed ? collidersAt(prop, throwing.from) : []));
  const arena = {
    ...table.arena,
    obstacles: [...table.arena.obstacles, ...standing],
    occluders: [...table.arena.occluders, ...occludersAt(readAt, restTime)],
  };
  const furnished = { ...table, arena, obstacle: inputs.obstacle };

  const countOf = ({ bodies }: Sequence): number => (scene.seat ? CROWD : countOnTable(bodies));
  const count = Math.max(...sequences.map(countOf), ...unplayed.map(countOnTable));
  const mayThrowAfresh = !scene.seat && asked.some(({ index, keep }) => index > 0 && !keep);
  // The room for pushing dice aside must not depend on which are dropped, or a result would change the throw.
  const needsSpace = asked.some(({ roll }) => mayDrop(roll)) || (!cuts && mayThrowAfresh && count > 1);
  const dice = sequences.flatMap(({ bodies }) => bodies);
  const subject = {
    count,
    dice: [...dice, ...unplayed.flat()],
    keepsSpace: needsSpace && kind !== 'tray',
    view: profile,
  };
  return {
    dice,
    rounds: asked.filter(({ seat }) => !seat),
    story,
    count,
    frames: schedule.frames,
    restTime,
    vessel: holder?.model,
    perform: (texts, pause, shared) => {
      // A film that cuts frames each roll as if it were alone.
      const framingsFor = (sequence: Sequence): Framing[] =>
        aspects
          .map((one, at) => framingOf(one, { ...subject, text: texts[at], count: cuts ? countOf(sequence) : count }))
          .map((framing) => widened(framing, inputs.widening ?? 1));
      return throwDice(
        scene,
        { story, sequences, standIns, diceScale, table: furnished, profile, framingsFor, schedule, movingProps },
        pause,
        shared,
      );
    },
  };
}
