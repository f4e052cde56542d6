import { InputError } from '../../core/errors.ts';
import { PAPER_LAYOUTS } from '../../core/print.ts';
import type { PropCue } from '../../scene/schema/motion.ts';
import { isAlive, PROPS } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import type { OwnProp } from './piece.ts';

const FOR_GLSL = ['params', 'bounds', 'textures'];
const FOR_MODEL = ['height', 'up', 'finish'];
const FOR_CHARACTER = [
  'mood',
  'look_at',
  'reach_left',
  'reach_right',
  'blink',
  'needs',
  'holds',
  'throws',
  'face_at',
  'face_size',
];

const nameOf = ({ type, model }: OwnProp): string =>
  type ? `The prop "${type}"` : model ? 'A model' : 'A prop in your own GLSL';

/** Refuses a field of a prop, a key or a cue that would do nothing. */
export function checkFields(prop: OwnProp, fields: PropCue, keyOf: (field: string) => string): void {
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    const onlyFor = (owner: string): InputError =>
      new InputError(`${nameOf(prop)} takes no ${field}. Only ${owner} does.`, keyOf(field));
    if (FOR_GLSL.includes(field) && !prop.glsl) throw onlyFor('a prop with `glsl`');
    if (FOR_MODEL.includes(field) && !prop.model) throw onlyFor('a prop with `model`');
    if (FOR_CHARACTER.includes(field) && !isAlive(prop)) throw onlyFor('a prop with alive = true');
  }
}

export function checkProp(prop: OwnProp, earlier: OwnProp[], style: Style, key: string): void {
  const { type, glsl, model, name, bounds } = prop;
  const error = (field: string, message: string): InputError => new InputError(message, `${key}.${field}`);
  if ([type, glsl, model].filter(Boolean).length !== 1) {
    const message =
      'A prop needs one of `type`, `glsl` and `model`: a built-in prop, or your own file. (dicereel list props)';
    throw new InputError(message, key);
  }
  if (name !== undefined && earlier.some((other) => other.name === name)) {
    throw error('name', `Two props have the name ${JSON.stringify(name)}. Give each its own.`);
  }
  if (bounds?.[0].some((low, axis) => low >= bounds[1][axis])) {
    throw error('bounds', 'bounds takes the least corner, then the greatest, such as [[-1, 0, -1], [1, 2, 1]].');
  }
  if (glsl && prop.color) throw error('color', `${nameOf(prop)} takes no color. Pass one in params.`);
  if (glsl && prop.collider === true && !bounds) {
    throw error('collider', 'collider = true takes the box of `bounds`. Give bounds, or list the solids.');
  }
  checkFields(prop, prop, (field) => `${key}.${field}`);
  for (const [i, keyframe] of prop.keys.entries()) {
    checkFields(prop, keyframe, (field) => `${key}.keys.${i}.${field}`);
    if (keyframe.hops && !keyframe.hop) throw error(`keys.${i}.hops`, 'hops needs hop, their height.');
  }
  for (const field of ['text', 'font', 'picture'] as const) {
    if (prop[field] === undefined || (type && takes(style, type, field))) continue;
    const able = PROPS.filter((other) => takes(style, other, field)).join(', ');
    throw error(field, `${nameOf(prop)} takes no ${field}. These do: ${able}.`);
  }
}

function takes(style: Style, type: string, field: 'text' | 'font' | 'picture'): boolean {
  const { print, parts } = style.props[type];
  const prints = field === 'picture' ? PAPER_LAYOUTS.some((layout) => layout === print) : print !== undefined;
  return prints || parts.some((part) => takes(style, part.type, field));
}
