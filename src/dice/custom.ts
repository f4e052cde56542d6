import { marksOf } from './marks.ts';
import type { DieType } from './solid.ts';
import { BLANK, nameKey } from './symbols.ts';

interface CustomFace {
  label: string;
  art?: string;
  value?: number;
  count: number;
}

/** A die of the scene's own. Its first face takes the place of the model's 1, its second that of the 2, and so on. */
export function customDie(name: string, model: DieType, faces: CustomFace[]): DieType {
  const listed = faces.flatMap((face) => Array<CustomFace>(face.count).fill(face));
  const isSymbol = ({ label, value }: CustomFace): boolean => label !== String(value);
  const sides = model.sides.map(({ value: place, direction }) => {
    const face = listed[place - 1];
    const { label, value = 0, art = nameKey(label) === BLANK ? '' : undefined } = face;
    return { value, label, direction, art, symbol: isSymbol(face) ? label : undefined };
  });
  return {
    ...model,
    id: name,
    sides,
    marks: marksOf(model.solid, sides, model.read),
    isCustom: true,
    isUnscored: faces.every(({ value }) => value === undefined),
    symbols: [...new Set(faces.filter(isSymbol).map(({ label }) => label))],
  };
}
