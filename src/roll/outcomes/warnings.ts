import { checkRange } from '../notation/range.ts';
import { oneLine } from '../notation/reading.ts';
import { listed } from '../notation/refusals.ts';
import { partsOf, type Roll } from '../notation/syntax.ts';
import { factsOfTotal } from '../results/facts.ts';
import { choiceAt } from './choices.ts';
import { type Facts, holds } from './condition.ts';
import { outcomeOf, type Stakes } from './outcome.ts';
import { everyFact } from './reach.ts';

const MAX_TOTALS = 10_000;
const MAX_NAMED_GAPS = 5;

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
  const { names, facesEach } = choices;
  const faces = Array.from({ length: names.length * facesEach }, (_, at) => at + 1);
  return rules.flatMap(({ condition }, at) => {
    if (condition?.of !== 'total' && condition?.of !== 'natural') return [];
    const met = faces.filter((face) => holds(condition, factsOfTotal(face)));
    if (met.length === 0) return [];
    const picked = [...new Set(met.map((face) => JSON.stringify(names[choiceAt(choices, face)])))];
    const cause = `outcome.${at}.when means the die's face, and so matches ${listed(picked, 'and')}`;
    const named = met.length === 1 ? names.indexOf(String(met[0])) : -1;
    if (named >= 0 && named !== choiceAt(choices, met[0])) {
      const own = faces.filter((face) => choiceAt(choices, face) === named);
      return `${cause}. For the choice "${names[named]}", write when = "${runsOf(own, faces)[0]}".`;
    }
    // Whoever covers whole choices knows their faces.
    if (met.length === picked.length * facesEach && (met[0] - 1) % facesEach === 0) return [];
    const meant = names[met[0] - 1] ?? names[choiceAt(choices, met[0])];
    return `${cause}, on ${met.length === 1 ? `a ${met[0]}` : runsOf(met, faces)[0]}. To name a choice, write when = ${JSON.stringify(meant)}.`;
  });
}

/** "11" and "15-17": the runs of `some` among `all`. Both are in rising order. */
function runsOf(some: number[], all: number[]): string[] {
  const isIn = new Set(some);
  const firsts = all.filter((total, at) => isIn.has(total) && !isIn.has(all[at - 1]));
  const lasts = all.filter((total, at) => isIn.has(total) && !isIn.has(all[at + 1]));
  return firsts.map((first, at) => (first === lasts[at] ? `${first}` : `${first}-${lasts[at]}`));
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
  const gaps = runsOf(missed, all);
  const named = gaps.length > MAX_NAMED_GAPS ? [...gaps.slice(0, MAX_NAMED_GAPS), 'some others'] : gaps;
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
