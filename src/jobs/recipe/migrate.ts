import * as z from 'zod';
import { parseRoll } from '../../roll/notation/parse.ts';

/** Raise it, and add a step to `migrate`, whenever a stored recipe would no longer be read as it was meant. */
export const RECIPE_FORMAT = 1;

/** Brings a recipe of any earlier format up to today's. No other code knows of earlier formats. */
export function migrate(recipe: { format?: number; scene?: unknown }): unknown {
  if (recipe.format !== undefined) return recipe;
  // 0.1.0 wrote no format, and no `companions` if there were none. Its scene was stored after it was read, so a spelling
  // that scene files may no longer use, such as "50%" for a time, is already a number, and its choices are a list.
  const { data: scene } = oldSceneSchema.safeParse(recipe.scene);
  return { companions: {}, ...recipe, scene: scene ? withOldResults(scene) : recipe.scene, format: 1 };
}

const rolling = z.looseObject({ roll: z.string().optional(), target: z.number().optional() });
const customDie = z.looseObject({ faces: z.array(z.looseObject({ value: z.number().optional() })) });

/** The keys of a scene of 0.1.0 that may need a change. */
const oldSceneSchema = rolling.extend({
  dialect: z.string().optional(),
  choices: z.array(z.unknown()).optional(),
  round: z.array(rolling).optional(),
  seat: z.array(rolling).optional(),
  throw: z.looseObject({}),
  dice: z.looseObject({ custom: z.record(z.string(), customDie).optional() }),
});

type OldScene = z.output<typeof oldSceneSchema>;

/** Changes a scene so that it says plainly what 0.1.0 took it to mean. */
function withOldResults(scene: OldScene): OldScene {
  const entries = [scene, ...(scene.round ?? []), ...(scene.seat ?? [])];
  for (const entry of entries) if (entry.roll) entry.roll = plainRoll(entry.roll, scene.dialect);
  const rolls = entries.map(({ roll = scene.roll ?? '', target = scene.target }) => {
    const notation = withoutLabels(roll).split('#')[0];
    return { notation, hasTarget: target !== undefined || /vs|versus|dc\s*-?\d|≥|\}.*>=/.test(notation) };
  });
  if (scene.choices && /^\s*1?d66\s*$/i.test(scene.roll ?? '')) scene.choices = weightedAsOnD66(scene.choices);
  // A full table ended explosions and rerolls.
  const mayRethrow = rolls.some(({ notation }) => /[!xre]/.test(notation.replace(/\{[\w-]+:[\w-]+\}|[a-z_]+:/g, '')));
  if (mayRethrow && !scene.display) scene.throw.when_full = 'stop';
  // Against a target, faces with no values counted 0.
  const aimed = rolls.filter(({ notation, hasTarget }) => hasTarget && !/(?<![a-z_-])d\s*[\d%fh]|:/.test(notation));
  for (const [name, { faces }] of Object.entries(scene.dice.custom ?? {})) {
    const isAimed = aimed.some(({ notation }) => notation.replace(/\s/g, '').includes(`{${name.toLowerCase()}}`));
    if (isAimed) for (const face of faces) face.value ??= 0;
  }
  return scene;
}

/** A list shared out the numbers from 1 to 66, of which a d66 shows only 36. */
function weightedAsOnD66(choices: unknown[]): unknown[] {
  const each = Math.floor(66 / choices.length);
  const weightOf = (at: number): number =>
    Array.from({ length: each }, (_, i) => at * each + i + 1).filter((face) => /^[1-6]{2}$/.test(String(face))).length;
  return choices.map((text, at) => ({ text, weight: weightOf(at) })).filter(({ weight }) => weight > 0);
}

/** The roll in lower case and with its labels blanked, so that each character keeps its place. */
const withoutLabels = (roll: string): string =>
  roll
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/(?<!\[)\[[^[\]]*\]/g, (label) => '~'.repeat(label.length));

const spliced = (roll: string, at: number, text: string, length = 0): string =>
  roll.slice(0, at) + text + roll.slice(at + length);

/** Adds some text after each match in the notation. */
const addedAfter = (roll: string, pattern: RegExp, text: string): string =>
  [...withoutLabels(roll).split('#')[0].matchAll(pattern)].reduceRight(
    (edited, { index, 0: match }) => spliced(edited, index + match.length, text),
    roll,
  );

function isRead(roll: string): boolean {
  try {
    return Boolean(parseRoll(roll));
  } catch {
    return false;
  }
}

const DIE = String.raw`(?:d\s*(?:\d+|[%fch])|\{[\w\s:-]+\})`;
const FORCED = String.raw`\s*(?:[−-]?\d+|[a-z_][a-z_ -]*\b)`;
/** What may stand between dice that do not explode and their comparison. */
const RULES = String.raw`(?:\s*(?:~+(?!~)|@${FORCED}(?:\s*,${FORCED})*|adv(?:antage)?|dis(?:advantage)?|(?:[kd]\s*[hl]?|min|max)\s*[−-]?\d*|r[ro]?(?:[\s<>=]*[−-]?\d+|(?=\s*[~@a-z)\]]))))*`;
const BRACKETED = String.raw`(?<!(?:floor|ceil|round|max|min)\s*)(?:(?:\(|\[\[)\s*)+(?:[\w-]+:)?\d*\s*${DIE}(?:${RULES}\s*(?:\)|\]\]))+`;
const BEFORE_BARE_COMPARISON = new RegExp(String.raw`(?:${BRACKETED}|${DIE})${RULES}(?=\s*[<>=])`, 'g');

const NEWER_TARGET = String.raw`(?:(?:vs\.?|versus)(?!\s*[ad]c\s*-?\d)\s*(?:[<>]=|[≤≥]|\p{L})[\p{L}\p{M}\s.<>=≤≥]*|≤)\s*-?\d`;

function plainRoll(roll: string, dialect?: string): string {
  // `(8d6)d6` dropped six, and `3d6<=12` counted the dice.
  if (!dialect)
    return isRead(roll)
      ? roll
      : addedAfter(addedAfter(roll, /(\)|\]\])\s*d(?=\s*\d)/g, 'l'), BEFORE_BARE_COMPARISON, 'cs');
  if (dialect === 'foundry') return roll;
  // Where words may follow a roll, `vs <=45` and `vs TN 8` were comments.
  const plain = dialect === 'avrae' ? plainAdvantage(roll) : roll;
  return addedAfter(plain, new RegExp(String.raw`\s(?=${NEWER_TARGET})`, 'gu'), '# ');
}

/** Where a comment starts in Avrae's notation: at its mark, or at a word that is no part of a roll. */
const AVRAE_COMMENT = new RegExp(
  String.raw`[#\\]|(?<=[^\s+*/(,-]\s+)(?<!^\s*!r(oll)?\s+)(${NEWER_TARGET}|(?!(vs|versus|[ad]c|adv|advantage|dis|disadvantage)\b)[\p{L}\p{So}]+(?![\p{L}\d<>=%(]|:[\d{d]))`,
  'u',
);
const AVRAE_WORD = /(?<!\S)(adv|dis)(?![^\s@])/gi;
/** The first d20, and the rules that follow it. */
const FIRST_D20 =
  /(\d+\s*|)((?:d20|\{[\w\s-]+:\s*d20\s*\})(?:(?:[\s)~]|\]\]|@[\d\s,]+)*(?:r[oar]|e|m[ia])(?:[hl]\d*|[\s<>=]*\d+))*)/;

/** Under `avrae`, the word went to the first d20 wherever that stood, after its rules, and never came from after a `#`. */
function plainAdvantage(roll: string): string {
  const notation = withoutLabels(roll);
  const commentAt = AVRAE_COMMENT.exec(notation)?.index ?? notation.length;
  const isMarked = /[#\\]/.test(notation[commentAt] ?? '');
  const word =
    /(adv|dis)(antage|advantage)?/.exec(notation.slice(0, commentAt)) ??
    (isMarked ? null : /(?<=\s)(adv|dis)(?!\S)/.exec(notation));
  const quoted = (text: string): string => text.replace(AVRAE_WORD, '"$1"');
  const dice = word && FIRST_D20.exec(notation.slice(0, word.index));
  if (!word || !dice) return quoted(roll);
  if (/^\s*(!r(oll)?\s*)?1?d20(\s*[+-][\d\s+d-]*)?\s(adv|dis)\s*$/.test(notation)) return roll;
  const [whole, count] = dice;
  const kept = spliced(
    spliced(roll, word.index, '', word[0].length),
    dice.index + whole.length,
    word[1] === 'adv' ? 'kh1' : 'kl1',
  );
  return quoted(spliced(kept, dice.index, '2', count.length)).trim();
}
