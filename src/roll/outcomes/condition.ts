import { InputError } from '../../core/errors.ts';
import { marginOf, type TargetNumber } from '../../core/target.ts';
import { nameKey } from '../../dice/symbols.ts';
import { checkRange } from '../notation/range.ts';
import type { Roll } from '../notation/syntax.ts';
import type { Played } from '../results/play.ts';
import { sideShown } from '../results/play-pool.ts';
import { type Choices, choiceAt } from './choices.ts';

/** What an `[[outcome]]` asks of a roll. */
export type Condition =
  | { of: 'total' | 'natural' | 'alike'; least: number; most: number }
  | { of: 'choice'; indices: number[] }
  | { of: 'success' }
  | { of: 'failure' };

/** What a roll is for. */
export interface Aim {
  target?: TargetNumber;
  choices?: Choices;
}

/** All that a condition can ask about. */
export interface Facts {
  total: number;
  /** The face of the one kept d20, or else the sum of the kept dice. */
  natural: number;
  hasOneD20: boolean;
  /** The most kept dice that show one value, or one symbol. */
  alike: number;
}

/** A total has two decimal places at most, so this turns a strict comparison into an inclusive one. */
const EPSILON = 0.001;
const NUMBER = '(-?\\d+(?:\\.\\d+)?)';
const SPAN = new RegExp(`^${NUMBER}(?:(?:-|\\.\\.|to)${NUMBER}|(\\+))?$`);
const COMPARISON = new RegExp(`^([<>])(=?)${NUMBER}$`);
const FORMS = '"7", "2-6", ">=10", "<5", "natural 20", "doubles", "3 of a kind", "success" or "failure"';

function spanOf(written: string): { least: number; most: number } | undefined {
  const [, from, to = from, orMore] = SPAN.exec(written) ?? [];
  if (from) return { least: Number(from), most: orMore ? Infinity : Number(to) };
  const [, sign, orEqual, value] = COMPARISON.exec(written) ?? [];
  const margin = orEqual ? 0 : EPSILON;
  if (sign === '>') return { least: Number(value) + margin, most: Infinity };
  return sign ? { least: -Infinity, most: Number(value) - margin } : undefined;
}

/** Whether `00` can only mean 100, as it does in a table for percentile dice. */
const isPercentile = (rolls: Roll[]): boolean =>
  rolls.some(({ pools }) => pools.some(({ die }) => die.name === 'd100')) &&
  rolls.every(({ text, expression }) => checkRange(text, expression)[0] > 0);

/** Reads an outcome's `when`, for a scene with these rolls and choices. Errors carry the scene `key`. */
export function readCondition(when: string, key: string, rolls: Roll[], choices: string[] = []): Condition {
  const signs: Record<string, string> = { '–': '-', '−': '-', '≥': '>=', '≤': '<=' };
  const written = when.toLowerCase().replace(/[\s–−≥≤]/g, (character) => signs[character] ?? '');
  if (written === 'success' || written === 'failure') return { of: written };
  const alike = written === 'doubles' ? '2' : /^([2-9]|[1-9]\d)ofakind$/.exec(written)?.[1];
  if (alike) return { of: 'alike', least: Number(alike), most: Infinity };
  const numbers = written.replace(/^nat(ural)?/, '');
  const endsAtHundred = numbers === '00' ? isPercentile(rolls) : /^0*[1-9]\d?(-|\.\.|to)00$/.test(numbers);
  const span = spanOf(endsAtHundred ? numbers.replace(/00$/, '100') : numbers);
  if (span) return { of: written.startsWith('nat') ? 'natural' : 'total', ...span };
  const indices = choices.flatMap((name, at) => (nameKey(name) === nameKey(when) ? at : []));
  if (indices.length > 0) return { of: 'choice', indices };
  const forms = choices.length > 0 ? `a choice, such as ${JSON.stringify(choices[0])}, or one` : 'one';
  throw new InputError(`${key} ${JSON.stringify(when)} is not a condition. Write ${forms} such as ${FORMS}.`, key);
}

export function factsOf({ dice, total }: Played): Facts {
  const kept = dice.filter(({ fate }) => fate === 'kept');
  const d20s = kept.filter(({ pool }) => pool.die.name === 'd20');
  const hasOneD20 = d20s.length === 1;
  const counts = new Map<number | string, number>();
  for (const face of kept.map((die) => sideShown(die).symbol ?? die.landing.value)) {
    counts.set(face, (counts.get(face) ?? 0) + 1);
  }
  const natural = (hasOneD20 ? d20s : kept).reduce((sum, { landing }) => sum + landing.value, 0);
  return { total, natural, hasOneD20, alike: Math.max(0, ...counts.values()) };
}

export function holds(condition: Condition, facts: Facts, { target, choices }: Aim = {}): boolean {
  if ('least' in condition) return facts[condition.of] >= condition.least && facts[condition.of] <= condition.most;
  if (condition.of === 'choice')
    return choices !== undefined && condition.indices.includes(choiceAt(choices, facts.total));
  return target !== undefined && marginOf(target, facts.total) >= 0 === (condition.of === 'success');
}
