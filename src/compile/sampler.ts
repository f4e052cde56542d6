import type { Film, Prop, Texture } from '../core/film.ts';
import { onDesk } from '../core/places.ts';
import { unturnedAt } from '../core/pose.ts';
import { splitTextures } from '../graphics/texture.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { designOf } from '../scene/style.ts';
import { deskOf } from '../stage/ground.ts';
import { buildProp } from '../stage/props/build-prop.ts';
import { SPARE_DIE } from '../stage/props/set.ts';
import { assetLoaders } from './loaders.ts';

/** Small enough for any prop to be in view whole. */
const SCALE = 0.1;

/** The film with its own dice, and every prop that a variant of its stage may have, heaped where the first die rests. */
async function withEveryProp(film: Film, scene: Scene): Promise<Film> {
  const { style, drawPrint } = assetLoaders();
  const { shared, compositions, obstacles } = designOf(scene);
  const placed = [shared, ...Object.values(compositions)].flat().flatMap(({ type }) => type);
  const pose = unturnedAt(onDesk(film.setups.at(-1)?.poses[0]?.position ?? [0, 0, 0]));
  const pieces = [...new Set([...placed, ...obstacles])]
    .filter((type) => type !== SPARE_DIE)
    .flatMap((type) => buildProp(style, { type, pose, scale: SCALE, key: 'stage.preset', seed: 0 }));
  const distinct = new Map(pieces.map((piece) => [`${piece.prop.shader.file} ${piece.print?.layout}`, piece]));
  const props: Prop[] = film.movers.map((die) => ({ ...die, pose, bulbs: [] }));
  const prints: Record<string, Texture> = {};
  for (const { prop, print } of distinct.values()) {
    if (print) prints[print.layout] = await drawPrint(print);
    props.push({ ...prop, textures: print ? [print.layout] : [] });
  }
  const { textures, assets } = splitTextures(prints);
  return {
    ...film,
    props: [...film.props, ...props],
    textures: { ...film.textures, ...textures },
    assets: { ...film.assets, ...assets },
  };
}

/** Versions of a film that between them hold all that any seed may put on its stage. They are not fit to be seen. */
export async function samplersOf(film: Film, scene: Scene): Promise<Film[]> {
  const design = designOf(scene);
  const grounds = [...new Set(design.ground)].map((name) => deskOf(scene, { ...design, ground: [name] }));
  const others = grounds.filter(({ shader }) => shader.file !== film.ground?.shader.file);
  return [await withEveryProp(film, scene), ...others.map((ground) => ({ ...film, ground }))];
}
