import { hasStakes } from '../../roll/outcomes/outcome.ts';
import { isUnscored } from '../../roll/parts.ts';
import { hasRoll, type Scene } from '../../scene/schema/scene.ts';
import { tableKindOf } from '../../scene/schema/table.ts';
import type { LayoutInput } from './part.ts';

const hasOwnCaption = ({ caption }: Scene): boolean =>
  caption !== false && (caption.text ?? caption.font ?? caption.color ?? caption.at) !== undefined;

/** Whether the panel shows a result: a verdict, a list of choices or a board. */
const showsResult = ({ scene, rounds }: LayoutInput): boolean =>
  scene.round !== undefined || rounds.some(({ stakes }) => hasStakes(stakes));

/** Whether the panel shows the roll and its sum. A caption of the scene's own takes their place. */
export function showsSum(input: LayoutInput): boolean {
  const { scene, rounds } = input;
  const isTitledRoll = scene.title !== undefined && hasRoll(scene) && !scene.display && scene.caption !== false;
  return (
    !hasOwnCaption(scene) && (showsResult(input) || (isTitledRoll && !rounds.some(({ roll }) => isUnscored(roll))))
  );
}

/** Dice on transparency are for an editor, and a display is for a shop, so neither has a caption by default. */
export function hasCaption(input: LayoutInput): boolean {
  const { scene, count } = input;
  if (hasOwnCaption(scene)) return true;
  return scene.caption !== false && count > 0 && tableKindOf(scene) !== 'none' && !scene.display && !showsSum(input);
}

export const hasPanel = (input: LayoutInput): boolean =>
  showsResult(input) || (['title', 'ending', 'handle', 'logo'] as const).some((key) => input.scene[key] !== undefined);
