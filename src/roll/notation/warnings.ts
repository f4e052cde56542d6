import { keptRanks } from '../results/score.ts';
import { lowest } from '../rollable.ts';
import type { Grammar } from './grammars.ts';
import { oneLine, readingOf } from './reading.ts';
import { isRank, type Pool, type Roll } from './syntax.ts';

const withoutLabels = (text: string): string => text.replace(/(?<!\[)\[[^[\]]*\]/g, '');

function keepsOneD20(pool: Pool): boolean {
  const [from, to] = keptRanks(pool, pool.count);
  return pool.die.name === 'd20' && to - from === 1;
}

/** Counting the successes of one d20 is rare, and Roll20's critical range on one is common. */
const hasCriticalRange = ({ text }: Roll, pool: Pool): boolean =>
  keepsOneD20(pool) && /c[sf]/i.test(withoutLabels(text.slice(pool.span.start, pool.span.end)));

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

/** Warns of `1d20 >= 15`, whose total is 0 or 1. */
export function loneSuccessWarnings({ text, shown, pools: [pool, ...others] }: Roll): string[] {
  const { success, span } = pool;
  const isLoneD20 = others.length === 0 && keepsOneD20(pool);
  if (!isLoneD20 || !success?.relation.startsWith('>') || /cs/i.test(text.slice(span.start, span.end))) return [];
  const target = success.value + (success.relation === '>' ? 1 : 0);
  const remedy = `To show the die against a target, write ${oneLine(shown).replace(/\s*>=?\s*\d+/, '')} vs ${target}`;
  return [`${oneLine(shown)} counts successes, so its total is 0 or 1. ${remedy}`];
}

/** Words that were probably meant as notation: a rule, a target, more dice, a modifier or a forced value. */
const LOOKS_LIKE_NOTATION = /^(advantage|disadvantage|[kd][hl]|k)(?!\p{L})|\b(adv|dis)\b|\b\d*d\d|[+@]\s*\d/iu;

/** Warns of words after a roll that were probably not meant as a comment. */
export function commentWarnings({ text, comment = '' }: Roll, { name }: Grammar): string[] {
  const isMarked = /[#\\]\s*$/.test(text.slice(0, text.lastIndexOf(comment)));
  if (isMarked || !LOOKS_LIKE_NOTATION.test(comment)) return [];
  return [`"${oneLine(comment)}" is a comment in ${name}, and changes nothing. If that is meant, put # before it.`];
}
