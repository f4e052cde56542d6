import type { TargetNumber } from '../../core/target.ts';
import type { Rollable } from '../rollable.ts';

/** Characters `start` up to `end` of the roll as written. */
export interface Span {
  start: number;
  end: number;
}

export type Relation = '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface Comparison {
  /** `even` and `odd` ignore the value. */
  relation: Relation | 'even' | 'odd';
  value: number;
}

export interface Rank {
  which: 'highest' | 'lowest';
  count: number;
}

/** Picks dice by what each shows, or by their rank among the others. A list picks all that any of its entries does. */
export type Selector = Comparison | Rank;

export interface Selection {
  action: 'keep' | 'drop';
  on: Selector[];
}

/** A reason to throw another die. */
export interface Rethrow {
  on: Selector[];
  /** The die that this rule brings is not subject to it. */
  once: boolean;
  /** The most dice that the rule may bring in all. */
  most?: number;
}

export interface Explosion extends Rethrow {
  /** The extra die is added to the one that exploded. */
  compound: boolean;
  /** Each extra die counts 1 less. */
  penetrates: boolean;
}

/** Rules that apply in the order of these fields. */
export interface RulePass {
  reroll?: Rethrow;
  explode?: Explosion;
  min?: number;
  max?: number;
  selections: Selection[];
}

/** How the kept values become one number. With none of these, they are added up. */
export interface Scoring {
  success?: Comparison;
  /** A value that matches counts as -1, or as its own negative. */
  failure?: { on: Comparison; costs: 'one' | 'value' };
  /** Counts the values that at least `size` dice share. */
  sets?: { size: number; on?: Comparison };
}

/** Some dice of one kind. The pool is its own first pass. */
export interface Pool extends RulePass, Scoring {
  kind: 'pool';
  span: Span;
  count: number;
  die: Rollable;
  /** The label of its term: `fire` in `2d6[fire]`. */
  label?: string;
  /** Its successes are counted by a comparison with no word before it, which looks like a target: `3d6<=12`. */
  hasBareComparison?: boolean;
  /** Further passes, in dialects that apply rules in the order written. */
  later: RulePass[];
  /** Roll20's `cs` and `cf`: the faces that are a critical and a fumble. They change no total. */
  critical: Comparison[];
  fumble: Comparison[];
  display?: 'sorted' | 'matched';
}

interface GroupRules extends Scoring {
  kind: 'group';
  span: Span;
  selections: Selection[];
}

/** Keeps, drops or counts among the totals of several rolls, or among all the dice of several pools. */
export type Group = GroupRules & ({ of: 'totals'; members: Expression[] } | { of: 'dice'; members: Pool[] });

/** `%` takes the sign of its left side, and `mod` that of its right. A relation gives 1 or 0. */
export type Operator = '+' | '-' | '*' | '/' | '%' | 'mod' | '**' | Relation;
export type FunctionName = 'floor' | 'ceil' | 'round' | 'trunc' | 'hundredths' | 'abs';

export interface Operation {
  kind: 'operation';
  operator: Operator;
  left: Expression;
  right: Expression;
  /** Where the right-hand side is written. */
  span: Span;
  /** A division keeps its fraction. */
  exact: boolean;
}

export type Expression =
  | Pool
  | Group
  | Operation
  | { kind: 'number'; value: number }
  | { kind: 'negation'; operand: Expression }
  | { kind: 'function'; name: FunctionName; operand: Expression }
  | { kind: 'labelled'; label: string; operand: Expression };

/** The values that `@` forces on some pools' dice, left to right and then throw by throw. A face may be named. */
export interface Forcing {
  pools: Pool[];
  values: { value: number | string; span?: Span }[];
}

export interface Roll {
  text: string;
  /** The roll as a caption shows it: without forced values, a chat command such as `/roll`, the target or the comment. */
  shown: string;
  expression: Expression;
  /** Left to right. */
  pools: Pool[];
  forcings: Forcing[];
  /** As in `vs 15` or `vs <=45`. It changes no result. */
  target?: TargetNumber;
  /** Pairs of symbols that cancel one for one, as `nameKey`s. */
  cancel?: string[][];
  comment?: string;
  /** Roll20's `&{...}` options, which change no result. */
  options: string[];
  /** Where the roll is likely not to mean what its author meant. */
  warnings: string[];
}

export const isRank = (selector: Selector): selector is Rank => 'which' in selector;

export function matches({ relation, value }: Comparison, face: number): boolean {
  if (relation === 'even' || relation === 'odd') return (face % 2 === 0) === (relation === 'even');
  if (relation === '!=') return face !== value;
  if (face === value) return relation.endsWith('=');
  return relation.startsWith(face < value ? '<' : '>');
}

/** Whether a face is picked whatever the other dice show. */
export const picksFace = (on: Selector[] | undefined, face: number): boolean =>
  on?.some((selector) => !isRank(selector) && matches(selector, face)) ?? false;

export const asksReroll = ({ reroll }: RulePass, face: number): boolean => picksFace(reroll?.on, face);
export const explodes = ({ explode }: RulePass, face: number): boolean => picksFace(explode?.on, face);

export const passesOf = (pool: Pool): RulePass[] => [pool, ...pool.later];
export const mayExplode = (pool: Pool): boolean => passesOf(pool).some(({ explode }) => explode);
export const mayReroll = (pool: Pool): boolean => passesOf(pool).some(({ reroll }) => reroll);

function operandsOf(part: Expression): Expression[] {
  if (part.kind === 'group') return part.members;
  if (part.kind === 'operation') return [part.left, part.right];
  return 'operand' in part ? [part.operand] : [];
}

/** An expression and all that it holds. */
export const partsOf = (part: Expression): Expression[] => [part, ...operandsOf(part).flatMap(partsOf)];

export const poolsOf = (part: Expression): Pool[] => partsOf(part).filter((one) => one.kind === 'pool');

/** Whether a keep or drop rule, of dice or of a group, may set some dice aside. */
export const mayDrop = ({ expression }: Roll): boolean =>
  partsOf(expression)
    .flatMap((part): RulePass[] => (part.kind === 'pool' ? passesOf(part) : part.kind === 'group' ? [part] : []))
    .some(({ selections }) => selections.length > 0);
