import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RenderInput } from '../browser/browser-renderer.ts';
import { shaderLibrary } from '../browser/shader-library.ts';
import type { Film, PictureSettings } from '../core/film.ts';
import { hashFile, sha256 } from '../machine/hash.ts';
import { packageRoot } from '../machine/package-root.ts';
import { version } from '../machine/version.ts';
import { voiceStartOf } from '../throw/time/voice.ts';
import { liveFootage } from './footage.ts';
import { type CompiledJob, isTransparent, type Job } from './job.ts';
import { type Recipe, recipeOf } from './recipe/recipe.ts';
import { holdsUnshown } from './recipe/unshown.ts';
import { withinLimit } from './size-limit.ts';
import { type SoundRole, soundFilesOf } from './sound-files.ts';

/** The files that are too large to travel inside a manifest. */
export type Media = Partial<Record<SoundRole | 'footage', string>>;

export interface SoundSettings {
  musicStart: number;
  musicVolume: number;
  /** Seconds into the clip. */
  voiceAt: number;
  loudness?: number | false;
}

/** Everything that decides a film's files, as plain data. From here on nothing reads the scene, so a worker needs no more. */
export interface Manifest {
  film: Film;
  settings: PictureSettings;
  build: string;
  transparent: boolean;
  sound: SoundSettings | false;
  over?: { mix: number; volume: number; tracks?: number[] };
  /** The SHA-256 of each file. */
  media: Media;
  oddLight: boolean;
  maxBytes?: number;
  recipe?: Recipe;
  /** The recipe tells more than the clip shows, so it goes beside the clip and not in its tag. */
  isRecipeApart: boolean;
}

/** A manifest whose media have been found on this machine. */
export interface LoadedManifest extends RenderInput {
  manifest: Manifest;
  /** The path of each media file. */
  paths: Media;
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

export function loadManifest(manifest: Manifest, paths: Media): LoadedManifest {
  const { film, settings } = manifest;
  const live = film.liveTexture && paths.footage ? liveFootage(film, paths.footage) : undefined;
  return { manifest, paths, film, settings, live };
}

function soundSettingsOf({ scene, film }: CompiledJob): Manifest['sound'] {
  if (!scene.sound) return false;
  const { music_start: musicStart = 0, music_volume: musicVolume = 1, loudness } = scene.sound;
  return { musicStart, musicVolume, voiceAt: voiceStartOf(scene, film.report.restTime), loudness };
}

export async function manifestOf(compiled: CompiledJob, withRecipe: boolean): Promise<LoadedManifest> {
  const { over } = compiled.scene;
  const paths = { ...soundFilesOf(compiled.scene), footage: over?.clip };
  const media: Media = {};
  for (const [role, path] of Object.entries(paths)) if (path) media[role as keyof Media] = await hashFile(path);
  const manifest: Manifest = {
    film: withinLimit(compiled.film, compiled.sizeLimit),
    maxBytes: compiled.sizeLimit?.bytes,
    settings: compiled.settings,
    build: buildId(),
    transparent: isTransparent(compiled),
    sound: soundSettingsOf(compiled),
    over: over && { mix: over.mix, volume: over.volume, tracks: over.tracks },
    media,
    oddLight: hasOddLight(compiled),
    recipe: withRecipe ? await recipeOf(compiled) : undefined,
    isRecipeApart: withRecipe && holdsUnshown(compiled.scene, compiled.film, compiled.plan?.packages),
  };
  return loadManifest(manifest, paths);
}

/** With less key light than this, times the exposure, frames may rightly be black. */
const MIN_NORMAL_LIGHT = 0.3;
/** With more of any light than this, times the exposure, frames may rightly be flat. */
const MAX_NORMAL_LIGHT = 3;

function hasOddLight({ scene: { film, light }, settings }: Job): boolean {
  const brightest = film.exposure * Math.max(light.key, light.lamp, light.fill);
  return settings.debug !== undefined || film.exposure * light.key < MIN_NORMAL_LIGHT || brightest > MAX_NORMAL_LIGHT;
}
