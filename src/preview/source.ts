import type { LiveTexture } from '../browser/browser-renderer.ts';
import { forgetShaderLibrary, shaderLibrary } from '../browser/shader-library.ts';
import { safeZone } from '../camera/safe-zone.ts';
import { planScene } from '../compile/plan.ts';
import { liveFootage } from '../jobs/footage.ts';
import { located } from '../jobs/job.ts';
import type { ReadOptions } from '../jobs/options.ts';
import { readJob } from '../jobs/read-job.ts';
import { compileJob } from '../jobs/render.ts';
import { filesOf } from '../scene/read/files.ts';
import { type Setting, settingOf } from '../scene/read/settings.ts';
import type { SceneResponse } from './protocol.ts';
import { filesToWatch, filesWrittenIn } from './scene-files.ts';

export interface PreviewInput {
  input?: string;
  flags: Setting[];
  view: ReadOptions;
}

/** Quotes a word for a POSIX shell. Double quotes, where they are enough, suit Windows too. */
function quote(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function commandFor({ input, flags, view }: PreviewInput, seed: string): string {
  const sets = flags
    .filter(({ key }) => key[0] !== 'seed')
    .flatMap(({ key, value }) => ['--set', `${key.join('.')}=${value}`]);
  const looks = [...(view.scale ? ['--scale', String(view.scale)] : []), ...(view.dof === false ? ['--no-dof'] : [])];
  const encoding = view.encoding ? ['--encoding', view.encoding] : [];
  return ['dicereel', 'render', ...(input === undefined ? [] : [input]), '--seed', seed, ...sets, ...looks, ...encoding]
    .map(quote)
    .join(' ');
}

/** Reads the scene afresh for each request. The scene's footage is the only user's file that the page can reach. */
export class PreviewSource {
  /** The files that the last answer depends on. */
  files: string[] = [];
  private footage?: Record<'footage' | 'live', LiveTexture>;

  constructor(private readonly previewed: PreviewInput) {}

  async read(seed?: string): Promise<SceneResponse> {
    const { input, flags, view } = this.previewed;
    try {
      const reseeded = seed ? [...flags, settingOf('the page', 'seed', seed)] : flags;
      const job = await readJob(input, reseeded, view);
      const { scene, settings, name } = job;
      const ownSeed = seed ? (await readJob(input, flags, view)).scene.seed : scene.seed;
      this.files = [...filesToWatch(input ?? '', filesOf(scene), scene.encoding), ...(job.imports ?? [])];
      const warnings: string[] = [];
      const { film } = await located(job, async () =>
        compileJob({ ...job, plan: await planScene(scene) }, { warn: (message) => warnings.push(message) }),
      );
      this.close();
      if (scene.over) {
        this.footage = {
          footage: liveFootage(film, scene.over.clip, film, true),
          live: liveFootage(film, scene.over.clip),
        };
      }
      forgetShaderLibrary();
      const command = commandFor(this.previewed, scene.seed);
      return {
        name,
        film,
        settings,
        library: shaderLibrary(),
        safeZone: safeZone(scene),
        mix: scene.over?.mix,
        ownSeed,
        command,
        warnings,
      };
    } catch (error) {
      const written = await filesWrittenIn(input ?? '', view.encoding);
      this.files = [...new Set([...this.files, ...filesToWatch(input ?? '', written, view.encoding)])];
      return { error: (error as Error).message };
    }
  }

  pixels(kind: 'footage' | 'live', drawing: number): Promise<Buffer> | undefined {
    return this.footage?.[kind].pixels(drawing);
  }

  close(): void {
    for (const reader of Object.values(this.footage ?? {})) reader.close();
    this.footage = undefined;
  }
}
