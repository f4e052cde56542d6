import type { Surface } from '../core/film.ts';
import { GROUNDS, type GroundDesign } from './schema/grounds.ts';
import type { Scene } from './schema/scene.ts';
import { tableKindOf } from './schema/table.ts';
import { designOf } from './style.ts';

type NamedGround = Omit<GroundDesign, 'about'> & { name: string };

const PHOTO: NamedGround = { name: 'photo', sound: 'wood', color: '#ffffff', own_colors: false, roughness: 0.6 };

export const groundNamed = (name: string): NamedGround => ({ ...GROUNDS[name], name });

/** The ground that the scene has in place of its stage's. Under a photo, `stage.ground` gives only the sound. */
export function chosenGround({ stage: { ground, photo } }: Scene): NamedGround | undefined {
  const named = ground === undefined ? undefined : groundNamed(ground);
  return photo ? { ...PHOTO, sound: named?.sound ?? PHOTO.sound } : named;
}

/** How an impact on the ground sounds, where there is no tray. */
export function groundSound(scene: Scene): Surface {
  const kind = tableKindOf(scene);
  if (kind === 'seats') return 'felt';
  return kind === 'none' ? 'wood' : (chosenGround(scene) ?? GROUNDS[designOf(scene).ground]).sound;
}
