import { InputError } from '../../core/errors.ts';
import type { Pause } from '../../core/pause.ts';
import { type Cue, cueSchema } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Moment } from '../../scene/schema/script.ts';
import type { Action } from '../../throw/action.ts';

/** The argument of `animate` and `paint` for each drawing. The data are copies, so that a script cannot change the throw. */
export function momentsOf({ drawings, report }: Action): Moment[] {
  const reportCopy = structuredClone(report);
  return drawings.map(({ time, poses }, drawing) => ({
    time,
    drawing,
    dice: structuredClone(poses),
    report: reportCopy,
  }));
}

/** Runs an author's function. A failure becomes an InputError that names `key` and the line that threw. */
export async function runScript<T>(key: string, { drawing }: Moment, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    const line = error instanceof Error ? /^\s+at .*?([^\s(]+:\d+):\d+\)?$/m.exec(error.stack ?? '')?.[1] : undefined;
    const cause = error instanceof Error ? error.message : String(error);
    throw new InputError(`${key} failed at drawing ${drawing}${line ? ` (${line})` : ''}: ${cause}`, key);
  }
}

/** Calls the scene's `animate` for each drawing, and validates what it returns. */
export async function cuesOf({ animate, stage }: Scene, moments: Moment[], pause: Pause): Promise<Cue[]> {
  const names = stage.props.flatMap(({ name }) => name ?? []);
  const cues: Cue[] = [];
  for (const moment of moments) {
    await pause();
    const parsed = cueSchema.safeParse((animate && (await runScript('animate', moment, () => animate(moment)))) ?? {});
    const refuse = (problem: string): InputError =>
      new InputError(`animate, at drawing ${moment.drawing}: ${problem}`, 'animate');
    if (!parsed.success) {
      const issues = parsed.error.issues.slice(0, 5);
      throw refuse(issues.map(({ path, message }) => `${path.join('.') || 'what it returns'}: ${message}.`).join(' '));
    }
    const unknownName = Object.keys(parsed.data.props ?? {}).find((name) => !names.includes(name));
    if (unknownName !== undefined) {
      const remedy = names.length > 0 ? `The names are ${names.join(', ')}.` : 'Give one a `name`.';
      throw refuse(`no prop has the name ${JSON.stringify(unknownName)}. ${remedy}`);
    }
    cues.push(parsed.data);
  }
  return cues;
}
