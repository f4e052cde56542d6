import { InputError } from '../../core/errors.ts';
import type { OwnProp } from '../props/piece.ts';
import { isAlive } from './figure.ts';
import { holdersFirst, holdsOf } from './holders.ts';
import { MAX_BODY_PARAMS } from './rig.ts';

const NOT_ONE_BODY = ['crumbs', 'string-lights', 'wall'];

/** Why a prop has no body to bring to life or to pick up; undefined if it has one. */
function lackOfBody({ type, glsl, bounds }: OwnProp): string | undefined {
  if (glsl && !bounds) return 'Without `bounds`, your GLSL is a whole set. Give it the box that holds it.';
  return type && NOT_ONE_BODY.includes(type) ? `"${type}" is scenery, with no body. Choose another prop.` : undefined;
}

/** Refuses what is wrong with the scene's characters, and with what they hold. */
export function checkCast(props: OwnProp[]): void {
  for (const [index, prop] of props.entries()) {
    const refuse = (field: string, message: string): InputError =>
      new InputError(message, `stage.props.${index}.${field}`);
    if (prop.type === 'character' && prop.alive === false)
      throw refuse('alive', 'The prop "character" is always alive. For one that is not, use type = "eraser".');
    if (!isAlive(prop)) continue;
    const lack = lackOfBody(prop);
    if (lack) throw refuse('alive', `This prop cannot be alive. ${lack}`);
    if ([prop, ...prop.keys].some(({ params = [] }) => params.length > MAX_BODY_PARAMS))
      throw refuse('params', `A living prop takes at most ${MAX_BODY_PARAMS} params, since its pose takes the rest.`);
  }
  const holds = holdsOf(props);
  for (const { held, key } of holds) {
    const lack = lackOfBody(props[held]);
    if (lack) throw new InputError(`${JSON.stringify(props[held].name)} cannot be held. ${lack}`, key);
  }
  holdersFirst(props, holds);
}
