import { project } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import type { Film } from '../../core/film.ts';
import { parseRoll } from '../../roll/notation/parse.ts';
import type { Roll } from '../../roll/notation/syntax.ts';
import { builtInCondition } from '../../roll/outcomes/condition.ts';
import { loadPackages, type Packages } from '../../scene/packages/load.ts';
import { alternatives, type Key, rewrite } from '../../scene/read/key-schema.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { diceSetOf } from '../../throw/dice.ts';

const FORCING_KEYS: Key = ['result', 'total'];
const PLACEHOLDER = /\{[^{}]*\}/;
const NOT = /^\s*not\s+/i;
const LABEL = /\[([^[\]]*\p{L}[^[\]]*)\](?!\])/gu;

/** Undefined for a roll that is wrong, which planning reports. */
function readRoll(text: string, scene: Scene, packages?: Packages): Roll | undefined {
  try {
    return parseRoll(text, diceSetOf(scene, (packages ?? loadPackages(scene)).diceSet), scene.dialect);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A roll as it was written, less its forced values and its comment. */
export function withoutUnshown(text: string, scene: Scene, packages?: Packages): string {
  const roll = readRoll(text, scene, packages);
  if (!roll) return text.replace(/[@#].*/s, '');
  const end = roll.comment ? text.lastIndexOf(roll.comment) : text.length;
  // Avrae's `adv` may stand among a comment's words, which are then not in one piece.
  if (end < 0) return roll.shown;
  return roll.forcings.reduceRight(
    (left, { values }) =>
      left.slice(0, text.lastIndexOf('@', values[0].span?.start)) + left.slice(values.at(-1)?.span?.end),
    text.slice(0, end),
  );
}

/** Themes change a text's case, spaces and quotation marks. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}\p{Quotation_Mark}]/gu, '');

/** Whether a text is this template, whatever its placeholders stood for. */
function isFilledIn(template: string, text: string): boolean {
  const [first, ...others] = template.split(PLACEHOLDER).map(plain);
  const last = others.pop();
  if (last === undefined) return text === first;
  let from = first.length;
  for (const part of others) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.startsWith(first) && text.slice(from).endsWith(last);
}

function isInFrame({ at }: Scene['stage']['props'][number], film: Film): boolean {
  return film.setups.some(({ camera }) => {
    const [x, y, depth] = project(camera, film, at ?? [0, 0, 0]);
    return depth > 0 && x > 0 && x < film.width && y > 0 && y < film.height;
  });
}

/** Whether a scene holds what its film does not show: forced values, or text of the user's that never appears. */
export function holdsUnshown(scene: Scene, film: Film, packages?: Packages): boolean {
  const shown = (film.overlays ?? []).map(({ text = '' }) => plain(text));
  const rollHolds = (text: string): boolean =>
    plain(withoutUnshown(text, scene, packages)) !== plain(text) ||
    [...text.matchAll(LABEL)].some(([, label]) => !shown.some((one) => one.includes(plain(label))));
  function isShown(text: string, [table, , prop]: Key): boolean {
    // Name cards and props carry their text in the set.
    if (table === 'seat') return true;
    if (table === 'stage') return isInFrame(scene.stage.props[Number(prop)], film);
    return plain(text) === '' || shown.some((one) => isFilledIn(text, one));
  }
  const hasListFile = [scene, ...(scene.round ?? [])].some(({ choices_file }) => choices_file);
  let holds = false;
  rewrite(scene, [], (value, schema, key) => {
    const name = key.at(-1) ?? '';
    if (FORCING_KEYS.includes(name) && key[0] !== 'dice') holds ||= value !== undefined;
    if (typeof value !== 'string' || value === '') return value;
    // A list's file stays out of the recipe, but a condition may name one of its entries.
    if (name === 'when' && hasListFile && !builtInCondition(value.replace(NOT, ''), []))
      holds ||= !isShown(value, key) && !isShown(value.replace(NOT, ''), key);
    holds ||=
      name === 'roll' ? rollHolds(value) : alternatives(schema).some(({ shown }) => shown) && !isShown(value, key);
    return value;
  });
  return holds;
}
