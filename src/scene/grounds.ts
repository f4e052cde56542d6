import type { Surface } from '../core/film.ts';
import { pick } from '../core/random.ts';
import { GROUNDS, type GroundDesign } from './schema/grounds.ts';
import type { Scene } from './schema/scene.ts';
import { tableKindOf } from './schema/table.ts';
import { designOf, type StageDesign } from './style.ts';
import { variantStream } from './variant.ts';

type NamedGround = Omit<GroundDesign, 'about'> & { name: string };

const PHOTO: NamedGround = { name: 'photo', sound: 'wood', color: '#ffffff', own_colors: false, roughness: 0.6 };

const groundNamed = (name: string): NamedGround => ({ ...GROUNDS[name], name });

/** The ground that the scene has in place of its stage's. Under a photo or a scan, `stage.ground` gives only the sound. */
export function chosenGround({ stage: { ground, photo, scan } }: Scene): NamedGround | undefined {
  const named = ground === undefined ? undefined : groundNamed(ground);
  return photo || scan ? { ...PHOTO, name: scan ? 'scan' : 'photo', sound: named?.sound ?? PHOTO.sound } : named;
}

/** The stage's own ground: the variant's pick, if it has several. */
export const stageGround = (scene: Scene, design: StageDesign = designOf(scene)): NamedGround =>
  groundNamed(pick(variantStream(scene, 'ground'), design.ground));

/** How an impact on the ground sounds, where there is no tray. */
export function groundSound(scene: Scene): Surface {
  const kind = tableKindOf(scene);
  if (kind === 'seats') return 'felt';
  return kind === 'none' ? 'wood' : (chosenGround(scene) ?? stageGround(scene)).sound;
}
