import { srgb } from '../core/color.ts';
import { pick } from '../core/random.ts';
import { distance } from '../core/vector.ts';
import type { MATERIALS } from './schema/dice.ts';
import type { Scene, UndecidedScene } from './schema/scene.ts';
import { STAGES } from './schema/stage.ts';
import { designOf, loadStyle, type StageDesign } from './style.ts';
import { variantStream } from './variant.ts';

type Choices = StageDesign['any'];
type Pairing = { material: (typeof MATERIALS)[number]; color: string };

/** If the scene gives a colour or an ink, the pick is among this many pairings that suit it best. */
const SHORT_LIST = 5;

/** Replaces each "any" with the variant's pick from the stage's `[any]` table. */
export function resolveRandomChoices(scene: UndecidedScene): Scene {
  const { stage, light, dice } = scene;
  const pickable = (): (typeof STAGES)[number][] => STAGES.filter((name) => loadStyle().stages[name].any.is_picked);
  const preset = stage.preset === 'any' ? pick(variantStream(scene, 'any stage'), pickable()) : stage.preset;
  const choices = (): Choices => designOf({ stage: { preset } }).any;
  const decided = { ...scene, stage: { ...stage, preset } } as Scene;
  if (light.preset === 'any')
    decided.light = { ...light, preset: pick(variantStream(scene, 'any light'), choices().lights) };
  if (dice.material === 'any' || dice.color === 'any') {
    const { material, color } = pick(variantStream(scene, 'any dice'), pairingsFor(dice, choices()));
    decided.dice = {
      ...dice,
      material: dice.material === 'any' ? material : dice.material,
      color: dice.color === 'any' ? color : (dice.color ?? color),
    };
  }
  return decided;
}

function pairingsFor(
  { material = 'marble', color = 'any', ink }: UndecidedScene['dice'],
  { dice }: Choices,
): Pairing[] {
  const all = Object.entries(dice).flatMap(([name, colors]) =>
    colors.map((one) => ({ material: name as Pairing['material'], color: one })),
  );
  const ofMaterial = all.filter((one) => one.material === material);
  const pairings = ofMaterial.length > 0 ? ofMaterial : all;
  const bySimilarity = (to: string): Pairing[] =>
    pairings.toSorted((a, b) => distance(srgb(a.color), srgb(to)) - distance(srgb(b.color), srgb(to)));
  if (color !== 'any') return bySimilarity(color).slice(0, SHORT_LIST);
  return ink ? bySimilarity(ink).slice(-Math.min(SHORT_LIST, Math.ceil(pairings.length / 2))) : pairings;
}
