import { InputError } from '../../core/errors.ts';
import { remembered } from '../../core/memo.ts';
import type { DiceSet } from '../../dice/dice-set.ts';
import { type ChoiceList, type Picker, rollAmong } from '../../roll/outcomes/choices.ts';
import type { ListReader } from '../../scene/lists.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { RoundEntry } from './round.ts';

/** The scene, or one of its rounds. */
type ListKeys = Pick<Scene, 'choices' | 'choices_file'>;

export const hasList = ({ choices, choices_file }: ListKeys): boolean => (choices ?? choices_file) !== undefined;

/** `under` is what comes before the list's key: nothing, or such as `round.1.`. */
function listOf(
  keys: ListKeys,
  under: string,
  readList?: ListReader,
): (ChoiceList & { warnings: string[] }) | undefined {
  const { choices, choices_file: file } = keys;
  const key = `${under}choices${file ? '_file' : ''}`;
  if (choices && file) throw new InputError(`${key} and ${under}choices both give the list. Leave one out.`, key);
  if (file) return { ...(readList as ListReader)(file), key };
  const entries = choices?.map((choice) => (typeof choice === 'string' ? { text: choice, weight: 1 } : choice));
  return (
    entries && {
      names: entries.map(({ text }) => text),
      weights: entries.map(({ weight }) => weight),
      key,
      warnings: [],
    }
  );
}

/** Gives the list that a round picks from, its own or else the scene's, and the roll that picks; or undefined. */
export function pickersOf(
  scene: Scene,
  set: DiceSet,
  readList?: ListReader,
): (entry: RoundEntry) => Picker | undefined {
  // A long list's die has many landings, so rounds share it.
  const pickers = new Map<string, Picker>();
  return ({ keys, path }) => {
    const isOwn = hasList(keys);
    const list = isOwn ? listOf(keys, `${path}.`, readList) : listOf(scene, '', readList);
    if (!list) return undefined;
    // The scene's roll and target are for the rounds that have no list of their own.
    const { roll = '', target } = isOwn ? keys : { roll: keys.roll ?? scene.roll, target: keys.target ?? scene.target };
    if (target !== undefined)
      throw new InputError('Choices have no target: the die only picks one. Leave target out.', 'target');
    if (isOwn && keys.keep)
      throw new InputError('A round with its own list throws its own die. Leave keep out.', 'keep');
    if (scene.unique && keys.keep)
      throw new InputError(
        'A die that is kept would pick the same choice, and the list is unique. Leave keep out.',
        'keep',
      );
    const { warnings, ...entries } = list;
    const picker = remembered(pickers, `${list.key} ${roll}`, () => rollAmong(entries, roll, set));
    return { ...picker, roll: { ...picker.roll, warnings } };
  };
}
