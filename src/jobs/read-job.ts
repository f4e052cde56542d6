import { encodingNamed } from '../scene/read/decode.ts';
import { type Setting, settingOf } from '../scene/read/settings.ts';
import { type NamedSource, nameOfRoll, randomSeed, readSource, sourceFromFlags } from '../scene/read/source.ts';
import { validate } from '../scene/read/validate.ts';
import { type Job, located } from './job.ts';
import type { ReadOptions } from './options.ts';
import { isReplayed } from './recipe/recipe-file.ts';

async function isSeeThrough(clip: string): Promise<boolean> {
  const { footageFacts } = await import('../media/footage/facts.ts');
  return (await import('../media/footage/transparency.ts')).hasTransparency(await footageFacts(clip));
}

export async function jobFrom(
  source: NamedSource,
  given: Setting[],
  { scale = 1, dof = true, debug, encoding, newSeed }: ReadOptions,
): Promise<Job> {
  const flags = newSeed ? [...given, settingOf('--new-seed', 'seed', randomSeed())] : given;
  let valid = validate(source, flags);
  const warnings: string[] = [];
  const clip = valid.scene.over?.clip;
  if (clip) {
    const footage = await located(valid, async () => (await import('./footage.ts')).footageDefaults(clip));
    const origin = `${clip}, whose size, rate and length are the defaults`;
    const defaults = Object.entries(footage.keys).map(([key, value]) => settingOf(origin, key, value));
    valid = validate(source, flags, defaults);
    warnings.push(...footage.warnings);
  }
  return {
    ...valid,
    scene: encoding === undefined ? valid.scene : { ...valid.scene, encoding: encodingNamed(encoding) },
    name: source.name,
    file: source.file,
    imports: source.imports,
    hasTransparentFootage: clip !== undefined && (await isSeeThrough(clip)),
    hasRandomSeed: newSeed || (!source.file && valid.scene.seed === source.seed),
    settings: { quality: valid.scene.film.quality, samples: valid.scene.film.samples, scale, dof, debug },
    warnings,
  };
}

async function readScene(input: string, flags: Setting[], view: ReadOptions): Promise<Job> {
  const job = await jobFrom(await readSource(input, view.encoding), flags, view);
  if (job.file) return { ...job, replacesOutputs: !view.newSeed };
  const { withoutUnshown } = await import('./recipe/unshown.ts');
  return { ...job, name: nameOfRoll(withoutUnshown(input, job.scene)) };
}

/** Reads a command's INPUT: a roll, a scene file, a clip that carries its recipe, or none if flags give it all. */
export async function readJob(input: string | undefined, flags: Setting[], view: ReadOptions = {}): Promise<Job> {
  if (input === undefined) return jobFrom(sourceFromFlags(flags), flags, view);
  if (!isReplayed(input)) return readScene(input, flags, view);
  const replay = await (await import('./recipe/replay.ts')).readReplay(input, flags, view);
  const job = await jobFrom(replay.source, flags, { ...replay.view, newSeed: view.newSeed });
  return { ...job, warnings: [...replay.warnings, ...job.warnings] };
}
