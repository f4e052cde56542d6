import { besideText } from '../camera/framing.ts';
import type { Die } from '../dice/die.ts';
import { type DisplayPlan, planDisplay } from '../display/plan.ts';
import { type Layout, layOut } from '../graphics/overlay/layout.ts';
import type { Packages } from '../scene/packages/load.ts';
import { loadPackages } from '../scene/packages/load.ts';
import { hasRoll, type Scene } from '../scene/schema/scene.ts';
import { loadStyle } from '../scene/style.ts';
import { actionWithoutDice } from '../stage/animation/no-dice.ts';
import { ownColliders } from '../stage/props/own-props.ts';
import type { Action } from '../throw/action.ts';
import type { ThrowOptions, ThrowPlan } from '../throw/plan.ts';
import { planThrow } from '../throw/plan.ts';
import { requireParts, withoutPlaceholders } from '../throw/rounds/words.ts';
import type { SeatedPlan } from '../throw/seats/plan.ts';
import { planSeats } from '../throw/seats/plan.ts';

/** A scene with its packages read and its results decided. Nothing after this reads a package or rolls a die. */
export interface Plan {
  scene: Scene;
  packages: Packages;
  /** Every die that will be thrown. */
  dice: Die[];
  motion:
    | { kind: 'roll'; plan: ThrowPlan }
    | { kind: 'seats'; plan: SeatedPlan }
    | { kind: 'display'; plan: DisplayPlan }
    | { kind: 'no dice'; action: Action };
  layout?: Layout;
}

export function framesOf({ motion }: Plan): number {
  if (!('plan' in motion)) return motion.action.frames;
  return motion.kind === 'display' ? motion.plan.frames : motion.plan.schedule.frames;
}

function decide(scene: Scene, packages: Packages): Pick<Plan, 'dice' | 'motion'> {
  const options: ThrowOptions = {
    obstacles: ownColliders(scene, loadStyle()),
    diceSet: packages.diceSet,
    table: packages.table && { ...packages.table, aspect: scene.table?.aspect },
  };
  if (scene.display) {
    const plan = planDisplay(scene, scene.display, packages.diceSet);
    return { dice: plan.bodies, motion: { kind: 'display', plan } };
  }
  if (scene.seat) {
    const plan = planSeats(scene, scene.seat, options);
    return { dice: plan.bodies, motion: { kind: 'seats', plan } };
  }
  if (!hasRoll(scene)) return { dice: [], motion: { kind: 'no dice', action: actionWithoutDice(scene, loadStyle()) } };
  const plan = planThrow(scene, options);
  return { dice: plan.sequences.flatMap(({ bodies }) => bodies), motion: { kind: 'roll', plan } };
}

/** Refuses a placeholder that could not be filled in, in any text. */
function checkPlaceholders({ title, caption, outcome = [], overlay = [] }: Scene, dice: Die[]): void {
  const texts = [
    { key: 'title', text: title },
    { key: 'caption.text', text: caption ? caption.text : undefined },
    ...outcome.map(({ text }, at) => ({ key: `outcome.${at}.text`, text })),
    ...overlay.map(({ text }, at) => ({ key: `overlay.${at}.text`, text })),
  ];
  for (const { key, text = '' } of texts) {
    withoutPlaceholders(text, dice.length > 0, key);
    requireParts(text, dice, key);
  }
}

/** Lays the scene's text out, if it has any, and frames the dice in the room that is left. */
async function withLayout(plan: Plan): Promise<Plan> {
  const { scene, motion } = plan;
  const rounds = motion.kind === 'roll' ? motion.plan.rounds : [];
  if (!('plan' in motion))
    return { ...plan, layout: await layOut(scene, { rounds, count: 0, end: framesOf(plan) / scene.film.fps }) };
  if (motion.kind === 'display') {
    const end = framesOf(plan) / scene.film.fps;
    const layout = await layOut(scene, { rounds, count: plan.dice.length, end, restTime: 0 });
    return { ...plan, layout, motion: { ...motion, plan: { ...motion.plan, text: layout.room } } };
  }
  const { framing, schedule } = motion.plan;
  const times = { end: framesOf(plan) / scene.film.fps, restTime: [schedule.timing].flat().at(-1)?.restTime };
  const layout = await layOut(scene, { rounds, count: framing.subject.count, ...times });
  if (!layout.room) return { ...plan, layout };
  const reframed = { ...motion, plan: { ...motion.plan, framing: besideText(scene, framing, layout.room) } };
  return { ...plan, layout, motion: reframed as Plan['motion'] };
}

/** Reads the packages, and decides the roll, its timing and its text's place, refusing any that is wrong. It runs no physics. */
export async function planScene(scene: Scene, packages: Packages = loadPackages(scene)): Promise<Plan> {
  const plan = { scene, packages, ...decide(scene, packages) };
  checkPlaceholders(scene, plan.dice);
  return withLayout(plan);
}
