import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shaderLibrary } from '../chrome/shader-library.ts';
import type { Shoot } from '../chrome/studio.ts';
import { hashFile, sha256 } from '../machine/hash.ts';
import { packageRoot } from '../scene/package-root.ts';
import { version } from '../scene/version.ts';
import { hasOddLight } from './intent.ts';
import type { Take } from './job.ts';
import { type Recipe, recipeOf } from './recipe.ts';

/** All that decides a clip, as plain data. From here on nothing reads the scene, so a worker needs no more. */
export interface Reel extends Shoot {
  build: string;
  sound: boolean;
  /** The SHA-256 of the music's file, which travels beside the reel. */
  music?: string;
  oddLight: boolean;
  recipe?: Recipe;
}

let build: string | undefined;

/** The version, and a hash of the code that draws: an edited shader is another build. */
export function buildId(): string {
  if (build) return build;
  const page = readFileSync(join(packageRoot, 'dist', 'page.js'), 'utf8');
  // A checkout on Windows has other line ends, and is the same build.
  const code = [page, ...Object.entries(shaderLibrary()).flat()].join('\0').replaceAll('\r', '');
  build = `${version}-${sha256(code).slice(0, 8)}`;
  return build;
}

export const musicOf = ({ scene }: Pick<Take, 'scene'>): string | undefined =>
  scene.sound ? scene.sound.music : undefined;

export async function reelOf(take: Take, withRecipe: boolean): Promise<Reel> {
  const music = musicOf(take);
  return {
    film: take.film,
    settings: take.settings,
    build: buildId(),
    sound: take.scene.sound !== false,
    music: music && (await hashFile(music)),
    oddLight: hasOddLight(take),
    recipe: withRecipe ? await recipeOf(take) : undefined,
  };
}

/** Names a set of drawings. The film holds its textures, so they count. */
export const shootId = ({ film, settings }: Shoot): string => sha256(JSON.stringify([buildId(), settings, film]));
