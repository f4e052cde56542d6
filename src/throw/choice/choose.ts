import { leastBy } from '../../core/least.ts';
import { clamp } from '../../core/vector.ts';
import { MOST_TOSSES } from '../../physics/simulate.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import { opensInAir, type ThrowConstraints } from '../constraints.ts';
import { diceByThrow } from '../dice.ts';
import type { Launcher, ThrowRequest } from '../launchers/launcher.ts';
import { diceOnTable } from '../resting.ts';
import type { Table } from '../tables/table.ts';
import { CRAMPED, type TakeFault } from './faults.ts';
import { Rehearsal } from './rehearsal.ts';
import { type ChosenThrow, type ScoredThrow, scoreThrows } from './score.ts';
import { Visibility } from './visibility.ts';

/** The most attempts at the whole roll. A hidden result is worth more, since a crowd of dice gets few takes in each. */
const ATTEMPTS = { usual: 4, hidden: 6 };
/** How far outside the picture dice are let go, in half-widths of the zone, and what each attempt adds. */
const MARGIN = 0.45;
const MARGIN_STEP = 0.15;
/** What each attempt adds to the factor on spin, for a die that barely turned. */
const SPIN_STEP = 0.45;
/** The factor on spin for each attempt at dice that scattered too far. */
const GENTLER = 0.75;
const MOST_TAKES = 2 * MOST_TOSSES;

/** In any aspect. */
const faultsOf = ({ faults, others }: ChosenThrow): TakeFault[] => [...faults, ...others.flatMap(faultsOf)];

export const hasFault = (chosen: ChosenThrow, kinds: TakeFault[]): boolean =>
  faultsOf(chosen).some((one) => kinds.includes(one));

/** The sizes of a throw's batches of takes. One takes about as long whatever its size; with two, the launcher can learn. */
function batchesOf({ budget }: Launcher, { dice }: ThrowRequest): number[] {
  const wanted = clamp(Math.round(budget / dice.length), 1, MOST_TAKES);
  return [Math.ceil(wanted / 2), Math.floor(wanted / 2)].filter((size) => size > 0);
}

/** Simulates takes of one throw a batch at a time, and gives every placement of the best-settled ones. */
async function* takesOf(constraints: ThrowConstraints, launcher: Launcher, request: ThrowRequest) {
  const source = launcher.start(constraints, request);
  let fewest = Infinity;
  for (const count of batchesOf(launcher, request)) {
    const takes = await source.simulate(count);
    fewest = Math.min(fewest, ...takes.map(({ unsettled }) => unsettled));
    yield takes
      .filter(({ unsettled }) => unsettled === fewest)
      .flatMap((take): Take[] => source.placements?.(take) ?? [take]);
  }
}

/** If a moving prop comes near any of a throw's `plain` takes, which do not feel it, makes as many again that do. */
async function knockedThrows(constraints: ThrowConstraints, table: Table, request: ThrowRequest, plain: ScoredThrow[]) {
  const { traffic, arena, pause } = constraints;
  const { launcher } = table;
  // A cup's or a tower's takes are moved after they are simulated.
  if (!traffic || launcher.holder) return [];
  const { throws, inPoints } = leastBy(plain, ({ cost }) => cost);
  const index = throws.length - 1;
  const props = traffic.props.filter(({ isFixed }) => !isFixed);
  const rehearsal = new Rehearsal(constraints, props, traffic.timing.throws[index], inPoints[index]);
  if (!plain.some((one) => rehearsal.reaches(one.throws[index]))) return [];
  const source = launcher.start({ ...constraints, arena: { ...arena, moving: rehearsal.solids } }, request);
  const knocked: ScoredThrow[] = [];
  for (const count of batchesOf(launcher, request)) {
    for (const take of (await source.simulate(count)).flatMap((one) => rehearsal.pinned(one) ?? [])) {
      await pause();
      const scored = scoreThrows(constraints, table, throws.with(index, take));
      // A die that a prop jumped into or crushed may have been fired anywhere, so such a take is never filmed.
      if (rehearsal.keepsPace(take, scored.inPoints[index]) && !hasFault(scored, ['crossed'])) knocked.push(scored);
    }
  }
  return knocked;
}

/** What each aspect is likely to see of a throw: what it saw of the `likely` one, or else what it expects. */
function viewsOf(
  constraints: ThrowConstraints,
  throwIndex: number,
  margin: number,
  likely?: ScoredThrow,
): Visibility[] {
  const { framing, zone, others } = constraints;
  const { camera, pivot } = likely ?? { camera: constraints.camera, pivot: zone.centre };
  return [
    new Visibility(framing, camera, pivot, throwIndex === 0, margin),
    ...others.flatMap((other, at) => viewsOf(other, throwIndex, margin, likely?.others[at])),
  ];
}

/** Chooses the roll's throws one after another. `guess` is the best of earlier attempts, whose camera is likely again. */
async function attemptRoll(constraints: ThrowConstraints, table: Table, margin: number, guess?: ScoredThrow) {
  const { framing, bodies, pause } = constraints;
  let chosen: ScoredThrow | undefined;
  for (const [throwIndex, dice] of diceByThrow(bodies).entries()) {
    const earlier = chosen?.throws ?? [];
    const resting = diceOnTable(bodies, earlier, dice);
    const views = opensInAir(constraints, throwIndex) ? [] : viewsOf(constraints, throwIndex, margin, guess ?? chosen);
    const request = { dice, resting, views };
    const scored: ScoredThrow[] = [];
    for await (const takes of takesOf(constraints, table.launcher, request)) {
      for (const take of takes) {
        await pause();
        scored.push(scoreThrows(constraints, table, [...earlier, take]));
      }
      // More takes bring several dice closer together, but do little for a lone one that the camera follows.
      if (bodies.length === 1 && framing.result && scored.length > 0 && leastBy(scored, ({ cost }) => cost).isFlawless)
        break;
    }
    scored.push(...(await knockedThrows(constraints, table, request, scored)));
    chosen = leastBy(scored, ({ cost }) => cost);
  }
  return chosen as ScoredThrow;
}

/**
 * Returns the throw that makes the best film; it never fails to return one. While the best has a fault, the roll is
 * attempted again: from farther out, and with more spin or less, as the fault suggests. It stops at a fault in
 * `giveUpOn`, which the caller will mend by making more room.
 */
export async function chooseThrow(
  constraints: ThrowConstraints,
  table: Table,
  giveUpOn: TakeFault[],
): Promise<ScoredThrow> {
  const { zone, spin } = constraints;
  let best: ScoredThrow | undefined;
  const most = (): number => ATTEMPTS[best && hasFault(best, ['occluded']) ? 'hidden' : 'usual'];
  for (let attempt = 0; attempt < most() && (!best || faultsOf(best).length > 0); attempt++) {
    const margin = zone.halfWidth * (MARGIN + MARGIN_STEP * attempt);
    const gentler = best && hasFault(best, CRAMPED) ? GENTLER ** attempt : 1;
    const factor = best && hasFault(best, ['barelyTurns']) ? 1 + SPIN_STEP * attempt : gentler;
    const scored = await attemptRoll({ ...constraints, spin: spin * factor }, table, margin, best);
    if (!best || scored.cost < best.cost) best = scored;
    if (hasFault(best, giveUpOn)) break;
  }
  return best as ScoredThrow;
}
