import { isByRank, keptRanks } from '../results/score.ts';
import { lowest } from '../rollable.ts';
import { alwaysSucceeds } from './range.ts';
import { oneLine, readingOf } from './reading.ts';
import { type Comparison, isRank, type Pool, type Roll } from './syntax.ts';

const withoutLabels = (text: string): string => text.replace(/(?<!\[)\[[^[\]]*\]/g, '');

function keepsOne(pool: Pool): boolean {
  const [from, to] = isByRank(pool.selections) ? keptRanks(pool, pool.count) : [0, 0];
  return to - from === 1;
}

/** Counting the successes of one die is rare, and Roll20's critical range on one is common. */
const hasCriticalRange = ({ text }: Roll, pool: Pool): boolean =>
  keepsOne(pool) && /c[sf]/i.test(withoutLabels(text.slice(pool.span.start, pool.span.end)));

/** Someone who meant only the 1s would write `r1`, not `r<2`. */
const rerollsBelowSecondFace = ({ reroll, die }: Pool): boolean =>
  reroll?.on.some((on) => !isRank(on) && on.relation === '<' && on.value === lowest(die) + 1) ?? false;

const isPastedWithStrictSign = ({ text, shown }: Roll): boolean =>
  /^\s*(\/r|\[\[)/i.test(text) && /[<>](?!\s*=)/.test(withoutLabels(shown));

/** Warns of a roll with no dialect that looks like Roll20's, and means something else there. */
export function roll20Warnings(roll: Roll, inRoll20: () => Roll | Error): string[] {
  const looksPasted =
    isPastedWithStrictSign(roll) ||
    roll.pools.some((pool) => hasCriticalRange(roll, pool) || rerollsBelowSecondFace(pool));
  const other = looksPasted && inRoll20();
  if (!other || other instanceof Error) return [];
  const [here, there] = [roll, other].map((one) => readingOf({ ...one, comment: undefined }));
  if (here === there) return [];
  const readings = `is read as "${here}". In Roll20 it means "${there}"`;
  return [`${oneLine(roll.shown)} ${readings}. If it is from there, add --dialect roll20.`];
}

/** The target that asks of the total what a comparison asks of each die, if there is one: "vs 15", or "vs <=12". */
function asTarget({ relation, value }: Comparison): string | undefined {
  if (relation === '>' || relation === '>=') return `vs ${relation === '>' ? value + 1 : value}`;
  if (relation === '<' || relation === '<=') return `vs <=${relation === '<' ? value - 1 : value}`;
  return undefined;
}

/** Warns of `1d20 >= 15` and `1d100<=45`, whose total is 0 or 1. A small die such as `1d10>=8` is a pool of one. */
export function loneSuccessWarnings({ shown, pools: [pool, ...others] }: Roll): string[] {
  const { success, die, hasBareComparison } = pool;
  const target = success && asTarget(success);
  if (!target || !hasBareComparison || others.length > 0 || !keepsOne(pool)) return [];
  if (success.relation.startsWith('>') && die.name !== 'd20' && die.name !== 'd100') return [];
  const remedy = `To show the die against a target, write ${oneLine(shown).replace(/\s*[<>]\s*=?\s*-?\d+(?!.*[<>])/, '')} ${target}`;
  return [`${oneLine(shown)} counts successes, so its total is 0 or 1. ${remedy}`];
}

/** What was probably meant by a comparison that no die meets, or that every die does. */
export function comparisonRemedy({ success }: Pool): string {
  const target = success && asTarget(success);
  return target ? `To compare their total, write ${target}.` : 'To add up dice, leave the comparison out.';
}

export const everyDieSucceeds = (pool: Pool): string =>
  `Every ${pool.die.name} meets this comparison, so it only counts the dice. ${comparisonRemedy(pool)}`;

export const certainSuccessWarnings = ({ pools }: Roll): string[] => pools.filter(alwaysSucceeds).map(everyDieSucceeds);

export const ignoredAdvantage = (word: string): string =>
  `Avrae ignores ${word} unless the roll begins with 1d20, so it changes nothing here. ` +
  `Put the 1d20 first, or write 2d20${word === 'adv' ? 'kh' : 'kl'}1.`;
