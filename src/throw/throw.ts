import type { Framing } from '../camera/framing.ts';
import { leadInCamera } from '../camera/lead-in.ts';
import type { Pause } from '../core/pause.ts';
import { loadEngine } from '../physics/engine.ts';
import { readingOf } from '../roll/notation/reading.ts';
import { aspectsOf } from '../scene/aspect.ts';
import { languageOf } from '../scene/language.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action } from './action.ts';
import type { SharedThrow } from './action-kind.ts';
import { filmedIn } from './aspects.ts';
import { assemble } from './assemble.ts';
import { FAULTS } from './choice/faults.ts';
import { type MovingProp, trafficOf, withRoomForKnocks } from './moving-props.ts';
import type { ThrowProfile } from './profile.ts';
import { impactReport, posesHash, resultsReport } from './report.ts';
import type { Story } from './rounds/decide.ts';
import { roundWarnings } from './rounds/rounds.ts';
import { moversOf, type Sequence } from './rounds/sequence.ts';
import { throwSequences } from './rounds/throw-sequences.ts';
import { seatedOf, winnerText, winningSeats } from './seats/seating.ts';
import type { Table } from './tables/table.ts';
import { opensOnCast } from './time/bookends.ts';
import { resultShotOf, shotsOf } from './time/cut.ts';
import { HeldTimeline } from './time/held-timeline.ts';
import type { Schedule } from './time/schedule.ts';
import { Timeline } from './time/timeline.ts';
import { joinedTiming } from './time/timing.ts';

/** Everything about a throw that is decided before any physics. */
export interface ThrowPlan {
  story: Story;
  sequences: Sequence[];
  /** The rounds that are not played. */
  standIns: Sequence[];
  /** The factor by which the dice shrink to fit their table. */
  diceScale: number;
  table: Table;
  profile: ThrowProfile;
  /** In each aspect that the throw must suit. */
  framingsFor(sequence: Sequence): Framing[];
  schedule: Schedule;
  movingProps: MovingProp[];
}

const TABLE_FULL = 'The table is full, so some dice that should be thrown again are not, as throw.when_full allows.';

/** Finds a throw that films well, and turns each die so that the throw shows its decided result. */
export async function throwDice(
  scene: Scene,
  plan: ThrowPlan,
  pause: Pause,
  shared: SharedThrow = {},
): Promise<Action> {
  const { story, sequences, diceScale, table, profile, framingsFor, schedule } = plan;
  const duration = schedule.frames / scene.film.fps;
  // Dice that are laid over footage must not appear from nowhere, and a loop must start as it ends.
  const mayStartOnScreen = profile.mayStartOnScreen && !scene.over;
  const hovers = mayStartOnScreen && schedule.opensWithVoice && !table.launcher.pickup;
  const opensOnThrow = schedule.timing[0].throws[0].from === 0 && !scene.film.loop;
  const startsOnScreen = hovers || (mayStartOnScreen && (opensOnThrow || opensOnCast(scene, schedule.timing[0].start)));
  const beat = scene.throw.land_at === undefined ? undefined : scene.film.hold / scene.film.fps;
  const rolls = [...sequences, ...plan.standIns];
  const framings = rolls.map((one) => framingsFor(one).map((view) => withRoomForKnocks(view, plan.movingProps)));
  const { own } = aspectsOf(scene);
  const opening = framings[0][own];
  const resumesOnScreen = mayStartOnScreen && opening.result !== undefined;
  const context = { engine: await loadEngine(), pause, profile, startsOnScreen, resumesOnScreen };
  const unused = [...schedule.timing];
  const timingsByRoll = sequences.map(({ restPoints }) => unused.splice(0, restPoints.length));
  const traffics = timingsByRoll.map((timings) => trafficOf(plan.movingProps, joinedTiming(timings), duration, beat));
  shared.chosen ??= await throwSequences(scene, table, context, rolls, framings, traffics);
  const thrownRolls = filmedIn(own, shared.chosen, table.launcher);

  const { holder } = table.launcher;
  const leadInView = holder && opening.result && leadInCamera(opening, holder.shot);
  const movers = moversOf(sequences);
  const timedRolls = thrownRolls.map((thrown, i) => {
    const timings = timingsByRoll[i];
    const timing = joinedTiming(timings);
    const pacing = { opens: i === 0, hovers: hovers && i === 0, loops: scene.film.loop, beat };
    const held = holder && new HeldTimeline(thrown, timing, pacing, holder);
    const timeline = held ?? new Timeline(thrown, timing, pacing);
    const leadInShots = held && leadInView ? held.shotsFrom(leadInView, i === sequences.length - 1) : [];
    const resultShots = thrown.marks.map(({ camera }, at) =>
      resultShotOf(timeline, timings[at], camera, schedule.times),
    );
    return { sequence: sequences[i], timings, timeline, moverIndices: movers[i], resultShots, leadInShots };
  });

  const rounds = sequences.flatMap((sequence) => sequence.rounds);
  const { furniture } = thrownRolls[0].constraints;
  const seating = furniture && seatedOf(scene, furniture, sequences[0], schedule);
  const reported = (seating ? rounds : rounds.slice(-1)).map(({ roll, stakes }) => ({
    ...roll,
    target: stakes.target,
  }));
  const language = languageOf(scene);
  const action = {
    ...assemble(scene, timedRolls, schedule, holder),
    roll: seating ? winnerText(winningSeats(seating), language) : reported[0].shown,
    language,
    story,
    seating,
  };
  const warnings = [
    ...roundWarnings(story.rounds),
    ...(rounds.some(({ results }) => results.cutShort) ? [TABLE_FULL] : []),
    ...thrownRolls.flatMap(({ choice }) => choice.faults.map((fault) => FAULTS[fault].warning)),
  ];
  const report = {
    roll: reported.map(({ text }) => text).join('; '),
    reading: reported.map(readingOf).join('; '),
    seed: scene.seed,
    forced: rounds.some(({ results }) => results.forced),
    ...resultsReport(scene, action),
    diceScale,
    posesHash: posesHash(thrownRolls.flatMap(({ choice }) => choice.throws)),
    impacts: action.impacts.map(impactReport),
    shots: shotsOf(
      timedRolls.flatMap(({ resultShots, leadInShots }) => [...resultShots, ...leadInShots]),
      schedule.times,
      duration,
    ),
  };
  return { ...action, report, warnings: [...new Set(warnings)] };
}
