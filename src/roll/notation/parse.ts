import type { Dialect } from '../../core/dialect.ts';
import { InputError } from '../../core/errors.ts';
import type { DiceSet } from '../../dice/dice-set.ts';
import { checkRoll } from './check.ts';
import { GRAMMARS, type Grammar, OWN_GRAMMAR } from './grammars.ts';
import { Parser } from './parser.ts';
import { listed, switchTo } from './refusals.ts';
import type { Roll } from './syntax.ts';
import { certainSuccessWarnings, loneSuccessWarnings, roll20Warnings } from './warnings.ts';

const MAX_LENGTH = 1000;

/** The roll as a grammar reads it, or the grammar's refusal. */
function attempt(text: string, grammar: Grammar, set?: DiceSet): Roll | InputError {
  try {
    const roll = new Parser(text, grammar, set).roll();
    checkRoll(roll, grammar);
    return { ...roll, warnings: [...roll.warnings, ...certainSuccessWarnings(roll)] };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Adds to a refusal the dialects that do read the roll, unless they would warn of it. */
function withDialects(error: InputError, text: string, set?: DiceSet): InputError {
  if (error.message.includes('--dialect')) return error;
  const readers = Object.values(GRAMMARS).filter((grammar) => {
    const roll = attempt(text, grammar, set);
    return !(roll instanceof InputError) && roll.warnings.length === 0;
  });
  if (readers.length === 0) return error;
  const names = readers.map(({ name }) => name);
  const hint = `If the roll is from ${listed(names, 'or')}, ${switchTo(readers, OWN_GRAMMAR)}.`;
  return new InputError(error.message.replace(/\n|$/, ` ${hint}$&`), 'roll');
}

/** Reads the whole of a roll, or throws an InputError with a caret under the cause. */
export function parseRoll(text: string, set?: DiceSet, dialect?: Dialect): Roll {
  if (text.length > MAX_LENGTH) {
    throw new InputError(`A roll may have ${MAX_LENGTH} characters, and this has ${text.length}.`, 'roll');
  }
  const grammar = dialect ? GRAMMARS[dialect] : OWN_GRAMMAR;
  const roll = attempt(text, grammar, set);
  if (roll instanceof InputError) throw dialect ? roll : withDialects(roll, text, set);
  if (dialect) return roll;
  const asRoll20 = roll20Warnings(roll, () => attempt(text, GRAMMARS.roll20, set));
  return { ...roll, warnings: [...roll.warnings, ...asRoll20, ...loneSuccessWarnings(roll)] };
}
