import { Faults } from '../../core/errors.ts';
import { hasRoll, type Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import { tableKindOf } from '../../scene/schema/table.ts';
import type { Style } from '../../scene/style.ts';
import { checkProp } from '../props/own-fields.ts';
import type { OwnProp } from '../props/piece.ts';
import { holdersFirst, holdsOf } from './holders.ts';
import { MAX_BODY_PARAMS } from './rig.ts';

const NOT_ONE_BODY = ['crumbs', 'string-lights', 'wall'];

/** Why a prop has no body to bring to life or to pick up; undefined if it has one. */
function lackOfBody({ type, glsl, bounds }: OwnProp): string | undefined {
  if (glsl && !bounds) return 'Without `bounds`, your GLSL is a whole set. Give it the box that holds it.';
  return type && NOT_ONE_BODY.includes(type) ? `"${type}" is scenery, with no body. Choose another prop.` : undefined;
}

/** Why the character at `index` cannot throw the dice; undefined if it can. */
function faultOfThrower(scene: Scene, index: number): string | undefined {
  const { props } = scene.stage;
  const earlier = props.findIndex(({ throws }) => throws);
  if (earlier < index) return `stage.props[${earlier}] throws the dice already. Leave throws out of one of them.`;
  if (scene.display || !(hasRoll(scene) || scene.seat))
    return 'throws needs dice to throw. Add a line such as roll = "1d20".';
  if (scene.throw.by !== 'toss')
    return `The dice come from a ${scene.throw.by} (throw.by), so no character throws them. Leave one out.`;
  if (tableKindOf(scene) !== 'desk')
    return 'A character throws only on the open desk. Leave out throws, or the table and seats.';
  const isHeld = holdsOf(props).some(({ held }) => held === index);
  return isHeld ? 'A character that is held cannot throw. Let its holder throw instead.' : undefined;
}

/** Refuses, all at once, what is wrong with the scene's props as characters, and with what they hold. */
export function checkCast(scene: Scene, style: Style): void {
  const { props } = scene.stage;
  const faults = new Faults();
  for (const [index, prop] of props.entries()) {
    const key = `stage.props.${index}`;
    faults.attempt(() => checkProp(prop, props.slice(0, index), style, key));
    if (prop.type === 'character' && prop.alive === false)
      faults.add('The prop "character" is always alive. For one that is not, use type = "eraser".', `${key}.alive`);
    if (!isAlive(prop)) continue;
    const lack = lackOfBody(prop);
    if (lack) faults.add(`This prop cannot be alive. ${lack}`, `${key}.alive`);
    if ([prop, ...prop.keys].some(({ params = [] }) => params.length > MAX_BODY_PARAMS))
      faults.add(
        `A living prop takes at most ${MAX_BODY_PARAMS} params, since its pose takes the rest.`,
        `${key}.params`,
      );
    const fault = prop.throws && faults.attempt(() => faultOfThrower(scene, index));
    if (fault) faults.add(fault, `${key}.throws`);
  }
  const holds = faults.attempt(() => holdsOf(props)) ?? [];
  for (const { held, key } of holds) {
    const lack = lackOfBody(props[held]);
    if (lack) faults.add(`${JSON.stringify(props[held].name)} cannot be held. ${lack}`, key);
  }
  faults.attempt(() => holdersFirst(props, holds));
  faults.throwAny();
}
