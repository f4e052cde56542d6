import { InputError } from '../core/errors.ts';
import { encodeStl } from '../dice/stl/encode.ts';
import { hakoMesh, type PrintPart } from '../dice/stl/hako-mesh.ts';
import { writeFileAtomic } from '../machine/atomic-write.ts';
import { parseRoll } from '../roll/notation/parse.ts';
import { firstThrow } from '../roll/results/resolve.ts';
import { loadPackages } from '../scene/packages/load.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { diceSetOf } from '../throw/dice.ts';

interface PrintReport {
  part: PrintPart;
  dice: number;
  triangles: number;
  outputs: string[];
}

/** Writes one part of the scene's Hako dice as an STL file. */
export async function printScene(
  scene: Scene,
  part: PrintPart,
  out: string,
  warn: (message: string) => void,
): Promise<PrintReport> {
  if (!/\.stl$/i.test(out)) throw new InputError(`-o ${out} is not a mesh's name. End it in .stl.`);
  const { diceSet, warnings } = loadPackages(scene);
  for (const warning of warnings) warn(warning);
  const set = diceSetOf(scene, diceSet);
  const rolls = (scene.seat ?? scene.round)?.map(({ roll }) => roll ?? scene.roll) ?? [scene.roll];
  const dice = rolls
    .flatMap((roll) => (roll ? firstThrow(parseRoll(roll, set, scene.dialect)) : []))
    .filter(({ id }) => id === 'dh').length;
  if (dice === 0) throw new InputError('Only Hako dice can be printed, and this roll has none. Try 4dH.', 'roll');
  const { hako } = scene.dice;
  const triangles = await hakoMesh(hako, part, dice, hako.columns);
  await writeFileAtomic(out, encodeStl(`dicereel Hako ${part}, in millimetres`, triangles));
  return { part, dice, triangles: triangles.length, outputs: [out] };
}
