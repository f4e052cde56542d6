import { InputError } from '../core/errors.ts';
import { ASPECT_FORM, isAspect, sizeOfAspect } from '../scene/aspect.ts';
import { readInline } from '../scene/read/coerce.ts';
import { type Setting, settingOf } from '../scene/read/settings.ts';
import type { SceneFlags } from './flags.ts';

/** One aspect is a size, and several are a list for the schema to check. */
function fromAspect(written = ''): [string, string, string | undefined] {
  if (!written || written.includes(',')) return ['--aspect', 'film.aspects', written || undefined];
  if (!isAspect(written)) throw new InputError(`--aspect "${written}" is not allowed. ${ASPECT_FORM}`);
  const { width, height } = sizeOfAspect(written);
  return ['--aspect', 'film.size', `${width}x${height}`];
}

function fromSet(pair: string): Setting {
  const [, key, written] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(pair) ?? [];
  if (!key) throw new InputError(`--set "${pair}" is not KEY=VALUE. Write, for example, --set dice.material=gem.`);
  // Quotes are optional; the key's own kind decides how a bare word is read.
  const unquoted = /^(["']).*\1$/s.test(written) ? readInline(written) : undefined;
  return settingOf('--set', key, unquoted ?? written);
}

/** The scene keys that the flags set. A flag with a name of its own overrides `--set`. */
export function sceneSettings(flags: SceneFlags): Setting[] {
  const named: [string, string, string | undefined][] = [
    ['--dialect', 'dialect', flags.dialect],
    ['--seed', 'seed', flags.seed],
    ['--title', 'title', flags.title],
    ['--result', 'result', flags.result],
    ['--total', 'total', flags.total],
    ['--size', 'film.size', flags.size],
    fromAspect(flags.aspect),
    ['--duration', 'film.duration', flags.duration],
    ['--roll-time', 'throw.roll_time', flags.rollTime],
    ['--quality', 'film.quality', flags.quality],
  ];
  const given = named.filter(([, , value]) => value !== undefined);
  const sets = (flags.set ?? []).map(fromSet);
  if (flags.newSeed && sets.some(({ key }) => key[0] === 'seed'))
    throw new InputError('--new-seed and --set seed both give the seed. Leave one out.');
  return [...sets, ...given.map((parts) => settingOf(...parts))];
}
