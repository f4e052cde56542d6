import { marksOf } from './marks.ts';
import type { DieType } from './solid.ts';
import { BLANK, nameKey } from './symbols.ts';

interface CustomFace {
  label?: string;
  symbols?: Record<string, number>;
  art?: string;
  value?: number;
  count: number;
}

/** A face's symbols, each as often as it has it. */
const spelledOut = ({ symbols = {} }: CustomFace): string[] =>
  Object.entries(symbols).flatMap(([symbol, count]) => Array<string>(count).fill(symbol));

const labelOf = (face: CustomFace): string => face.label ?? (spelledOut(face).join(' ') || BLANK);

/** The art of the first face that is this symbol alone. */
function artOf(symbol: string, faces: CustomFace[]): string | undefined {
  const isAlone = (face: CustomFace): boolean => {
    const [first = '', second] = face.symbols ? spelledOut(face) : [labelOf(face)];
    return second === undefined && nameKey(first) === nameKey(symbol);
  };
  return faces.find((face) => face.art && isAlone(face))?.art;
}

/**
 * A die of the scene's own. Its first face takes the place of the model's 1, its second that of the 2, and so on. A
 * symbol's art may come from `otherFaces`, those of the scene's other dice.
 */
export function customDie(name: string, model: DieType, faces: CustomFace[], otherFaces: CustomFace[]): DieType {
  const listed = faces.flatMap((face) => Array<CustomFace>(face.count).fill(face));
  const isSymbol = (face: CustomFace): boolean => labelOf(face) !== String(face.value) || face.symbols !== undefined;
  const sides = model.sides.map(({ value: place, direction }) => {
    const face = listed[place - 1];
    const label = labelOf(face);
    const { value = 0, art = nameKey(label) === BLANK ? '' : undefined } = face;
    const signs = spelledOut(face).map((symbol) => ({ symbol, art: artOf(symbol, [...faces, ...otherFaces]) }));
    const isCounted = face.symbols && (signs.length > 0 || label !== BLANK);
    return { value, label, direction, art, symbol: isSymbol(face) ? label : undefined, ...(isCounted && { signs }) };
  });
  return {
    ...model,
    id: name,
    sides,
    marks: marksOf(model.solid, sides, model.read),
    isCustom: true,
    isUnscored: faces.every(({ value }) => value === undefined),
    symbols: [...new Set(faces.filter(isSymbol).map(labelOf))],
  };
}
