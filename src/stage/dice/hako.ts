import { srgb } from '../../core/color.ts';
import type { FilmObject } from '../../core/film.ts';
import { mix, type Vec3 } from '../../core/vector.ts';
import { cornersOf, type Die } from '../../dice/die.ts';
import { cutsOf, HAKO_PATTERNS, type HakoFace } from '../../dice/hako.ts';
import { type DieSettings, labelTables } from '../../scene/own-dice.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { defaultWear } from './look.ts';

const IVORY = '#e9dfc6';
const INDIGO = '#1d2f63';
const VERMILION = '#b3301c';

const vector = (values: Vec3): string => `vec3(${values.map((value) => value.toFixed(1)).join(',')})`;

/** A Hako die has real recesses and a hole, so it is raymarched as a distance field, unlike other dice. */
export function hakoObject(die: Die, scene: Scene): FilmObject {
  const { type, size, edgeRadius, group = 0, color } = die;
  const { dice } = scene;
  const { hako } = dice;
  const { apex, base, top, holeRadius } = cutsOf(hako);
  const faces = type.solid.faces.map(({ normal, up }, i) => {
    const painted: number[] = HAKO_PATTERNS[type.sides[i].label as HakoFace];
    return `F(${vector(normal)},${vector(up)},${painted.reduce((bits, triangle) => bits + 2 ** triangle, 0)})`;
  });
  const labelled: DieSettings = Object.assign({}, ...labelTables(dice, die.label).map(([, table]) => table));
  const ink = labelled.ink ?? color ?? (group % 2 ? (hako.second_ink ?? VERMILION) : (hako.ink ?? dice.ink ?? INDIGO));
  const half = size / 2;
  return {
    shader: { contract: 'field', file: 'objects/dice/hako.glsl', defines: { 'HAKO_FACES(F)': faces.join(' ') } },
    bounds: { min: [-half, -half, -half], max: [half, half, half] },
    hull: cornersOf(die),
    params: [
      half,
      edgeRadius,
      ...[apex, base, top, holeRadius].map((millimetres) => (millimetres * size) / hako.size_mm),
      mix(0.6, 0.08, labelled.gloss ?? dice.gloss ?? 0.6),
      ...srgb(labelled.color ?? hako.color ?? dice.color ?? IVORY),
      ...srgb(ink),
      labelled.wear ?? dice.wear ?? defaultWear(scene),
    ],
    textures: [],
  };
}
