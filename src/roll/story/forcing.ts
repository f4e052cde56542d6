import { InputError } from '../../core/errors.ts';
import { nameKey } from '../../dice/symbols.ts';
import { type Choices, entryKey } from '../outcomes/choices.ts';

/** A `result`: faces, or choices by their number or their text. */
export type Forced = (number | string)[];

const loosely = (text: string): string => nameKey(text.replaceAll(',', ' '));

/**
 * The entry that the start of a `result` names, and how many of its values that takes. A flag's `Pad Thai` arrives as
 * two values, so the longest run that spells an entry is taken. A number is always a number.
 */
export function choiceNamed({ names }: Choices, result: Forced): { choice: number; used: number } {
  for (let used = result.length; used > 0; used--) {
    const run = result.slice(0, used);
    if (run.every((value) => typeof value === 'number')) break;
    const text = run.join(' ');
    const exact = names.findIndex((name) => entryKey(name) === entryKey(text));
    const choice = exact >= 0 ? exact : names.findIndex((name) => loosely(name) === loosely(text));
    if (choice >= 0) return { choice, used };
  }
  const [first] = result;
  if (typeof first === 'number' && first >= 1 && first <= names.length) return { choice: first - 1, used: 1 };
  const remedy = `Give its number, from 1 to ${names.length}, or its text, such as ${JSON.stringify(names[0])}.`;
  throw new InputError(`result: there is no choice ${JSON.stringify(first)}. ${remedy}`, 'result');
}

/** A `result` for a list's die: the number that picks the entry which it names first, and then the rest of it. */
export function withChoiceAsNumber(choices: Choices, result: Forced): Forced {
  if (result.length === 0) return result;
  const { choice, used } = choiceNamed(choices, result);
  const numbers = choices.numbers[choice];
  if (numbers) return [numbers.last, ...result.slice(used)];
  const cause = `${JSON.stringify(choices.names[choice])} is picked by an earlier round, and the list is unique`;
  throw new InputError(`result: ${cause}. Force another choice.`, 'result');
}
