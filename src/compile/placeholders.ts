import type { Faults } from '../core/errors.ts';
import { nameKey } from '../dice/symbols.ts';
import { roundsNamed } from '../roll/story/round.ts';
import { isStory, outcomesOf, type Scene } from '../scene/schema/scene.ts';
import type { ActionPlan } from '../throw/action-kind.ts';
import { IN_BRACES, PLACEHOLDER_NAMES, SUBTOTAL } from '../throw/rounds/words.ts';

const textsOf = (scene: Scene): { key: string; text?: string }[] => [
  { key: 'title', text: scene.title },
  { key: 'ending', text: scene.ending },
  { key: 'caption.text', text: scene.caption ? scene.caption.text : undefined },
  ...outcomesOf(scene).map(({ key, text }) => ({ key: `${key}.text`, text })),
  ...(scene.overlay ?? []).map(({ text }, at) => ({ key: `overlay.${at}.text`, text })),
];

/** Rounds and repeats have labels, by default their numbers. A single roll has none. */
const labelsOf = ({ round, throw: { repeat } }: Scene): { index: number; label: string }[] =>
  Array.from({ length: round?.length ?? (repeat > 1 ? repeat : 0) }, (_, index) => ({
    index,
    label: round?.[index].label ?? String(index + 1),
  }));

/** Why the sum of one label of the dice, or of any, cannot be given. */
function partFault({ dice, rounds }: ActionPlan, part?: string): string | undefined {
  const labelled = [...dice, ...rounds.flatMap(({ roll }) => roll.pools)];
  const labels = [...new Set(labelled.flatMap(({ label }) => (label ? nameKey(label) : [])))];
  if (part === undefined ? labels.length > 0 : labels.includes(nameKey(part))) return undefined;
  const remedy = labels.length > 0 ? `The labels are ${labels.join(', ')}.` : 'Give them one, as in 1d12[hope].';
  return `and no dice have such a label. ${remedy}`;
}

/** Why what is in braces cannot be filled in. `plan` is undefined if the dice could not be read. */
function faultOf(name: string, scene: Scene, plan?: ActionPlan): string | undefined {
  const builtIn = PLACEHOLDER_NAMES.find((known) => known === name.toLowerCase());
  const part = SUBTOTAL.exec(name)?.[1];
  if (builtIn && plan?.dice.length === 0) return 'but the scene has no dice. Add a roll.';
  if (part || builtIn === 'parts') return plan && partFault(plan, part);
  const rounds = labelsOf(scene);
  if (builtIn === 'winner' && !scene.winner && !scene.seat) {
    const [round] = roundsNamed(name, rounds);
    const remedy = round ? `For the round of that label, write {${round.index + 1}}.` : 'Add winner = "highest".';
    return `but there is no contest. ${remedy}`;
  }
  if (builtIn || roundsNamed(name, rounds).length > 0) return undefined;
  // Outside a story, braces around more than a plain word are text.
  if (!/^\w+$/.test(name) && !isStory(scene) && scene.ending === undefined) return undefined;
  const known = new Set([...rounds.map(({ label }) => label), ...PLACEHOLDER_NAMES].map((one) => `{${one}}`));
  return `which is unknown. Use one of ${[...known].join(', ')}.`;
}

/** Finds every placeholder that could not be filled in, in any text. */
export function checkPlaceholders(scene: Scene, plan: ActionPlan | undefined, faults: Faults): void {
  for (const { key, text = '' } of textsOf(scene)) {
    for (const [written, name] of text.matchAll(IN_BRACES)) {
      const fault = faultOf(name, scene, plan);
      if (fault) faults.add(`${key} has ${written}, ${fault}`, key);
    }
  }
}
