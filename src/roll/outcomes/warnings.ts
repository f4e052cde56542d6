import { checkRange } from '../notation/range.ts';
import { oneLine } from '../notation/reading.ts';
import { listed } from '../notation/refusals.ts';
import { partsOf, type Roll } from '../notation/syntax.ts';
import { type Facts, factsOfTotal } from '../results/facts.ts';
import { choiceAt } from './choices.ts';
import { outcomeOf, type Stakes } from './outcome.ts';
import { everyFact } from './reach.ts';

const MAX_TOTALS = 10_000;
const MAX_NAMED = 5;

const atMostFew = (items: string[]): string[] =>
  items.length > MAX_NAMED ? [...items.slice(0, MAX_NAMED), 'some others'] : items;

const runOf = ({ first, last }: { first: number; last: number }): string =>
  first === last ? `${first}` : `${first}-${last}`;

/** A plain d100 is rolled under its target in some games, and over it in others. */
function percentileWarnings({ expression, shown }: Roll, { target }: Stakes): string[] {
  const isPlain = partsOf(expression).every((part) =>
    part.kind === 'pool' ? part.die.name === 'd100' && !part.success : part.kind === 'labelled',
  );
  if (!isPlain || !target?.isBare) return [];
  const { value } = target;
  const remedy = `To roll under it, write vs <=${value}, or target = "<=${value}". If it is meant, write >=${value} there.`;
  return [`${oneLine(shown)} vs ${value} succeeds on ${value} or more. ${remedy}`];
}

/** A number in a condition is a face, which is neither a choice's place in the list nor its text. */
function faceWarnings({ choices, rules }: Stakes): string[] {
  if (!choices) return [];
  const { names, numbers, lastNumber } = choices;
  return rules.flatMap(({ condition, key }) => {
    if (condition?.of !== 'total' && condition?.of !== 'natural') return [];
    const [first, last] = [Math.max(1, Math.ceil(condition.least)), Math.min(lastNumber, Math.floor(condition.most))];
    if (first > last) return [];
    const [from, to] = [choiceAt(choices, first), choiceAt(choices, last)];
    const picked = [...new Set(names.slice(from, to + 1))].map((name) => JSON.stringify(name));
    const cause = `${key}.when means the die's face, and so matches ${listed(atMostFew(picked), 'and')}`;
    const named = first === last ? names.indexOf(String(first)) : -1;
    const own = numbers[named];
    if (own && named !== from) return `${cause}. For the choice "${names[named]}", write when = "${runOf(own)}".`;
    // Whoever covers whole choices knows their faces.
    if (numbers[from]?.first === first && numbers[to]?.last === last) return [];
    const meant = JSON.stringify(names[first - 1] ?? names[from]);
    return `${cause}, on ${first === last ? 'a ' : ''}${runOf({ first, last })}. To name a choice, write when = ${meant}.`;
  });
}

/** "11" and "15-17": the runs of `some` among `all`. Both are in rising order. */
function runsOf(some: number[], all: number[]): string[] {
  const isIn = new Set(some);
  const firsts = all.filter((total, at) => isIn.has(total) && !isIn.has(all[at - 1]));
  const lasts = all.filter((total, at) => isIn.has(total) && !isIn.has(all[at + 1]));
  return firsts.map((first, at) => runOf({ first, last: lasts[at] }));
}

/** For a sum with too many cases to play: one for each whole number in its range. */
function everyTotal({ text, expression }: Roll): Facts[] {
  const [least, most] = checkRange(text, expression);
  const skips = partsOf(expression).some((part) => part.kind === 'operation' && !'+-/'.includes(part.operator));
  if (skips || most - least > MAX_TOTALS) return [];
  return Array.from({ length: most - least + 1 }, (_, at) => factsOfTotal(least + at));
}

/** Outcomes that cover most totals are a table, and one that they leave out is probably a slip. */
function gapWarnings(roll: Roll, stakes: Stakes): string[] {
  const { target, choices, rules } = stakes;
  const ranges = rules.filter(({ condition }) => condition?.of === 'total' || condition?.of === 'natural');
  if (target || choices || ranges.length < 2 || rules.some(({ condition }) => !condition)) return [];
  const cases = everyFact(roll) ?? (rules.every(({ condition }) => condition?.of === 'total') ? everyTotal(roll) : []);
  const totalsOf = (some: Facts[]): number[] => [...new Set(some.map(({ total }) => total))].sort((a, b) => a - b);
  const [all, missed] = [cases, cases.filter((facts) => !outcomeOf(stakes, facts))].map(totalsOf);
  if (missed.length === 0 || missed.length > all.length / 2) return [];
  const named = atMostFew(runsOf(missed, all));
  const remedy = 'Widen a range, or add a last outcome with no `when`.';
  return [
    `No outcome matches a total of ${listed(named, 'or')} on ${oneLine(roll.shown)}, so that has no verdict. ${remedy}`,
  ];
}

/** Where a target or the outcomes are likely not to mean what their author meant. */
export const stakesWarnings = (roll: Roll, stakes: Stakes): string[] => [
  ...percentileWarnings(roll, stakes),
  ...faceWarnings(stakes),
  ...gapWarnings(roll, stakes),
];
