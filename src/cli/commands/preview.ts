import { checkPlan } from '../../compile/check.ts';
import { planScene } from '../../compile/plan.ts';
import { readJob } from '../../jobs/read-job.ts';
import { checkFlags } from '../../preview/check-flags.ts';
import { startPreview } from '../../preview/server.ts';
import { isFile } from '../../scene/read/files.ts';
import { settingOf } from '../../scene/read/settings.ts';
import { randomSeed } from '../../scene/read/source.ts';
import type { PictureFlags, SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { Terminal } from '../terminal.ts';

export async function run(
  input: string | undefined,
  { newSeed, ...options }: SceneFlags & PictureFlags & TerminalFlags & { port?: number },
): Promise<void> {
  const flags = sceneSettings({ ...options, newSeed });
  // Drawn once, to last through every reload.
  if (newSeed) flags.push(settingOf('--new-seed', 'seed', randomSeed()));
  if (input !== undefined && isFile(input)) await checkFlags(input, flags, options.encoding);
  else {
    // A wrong roll or path cannot be fixed by saving a file, so it is refused now.
    const { scene } = await readJob(input, flags, options);
    await checkPlan(await planScene(scene));
    // A roll's random seed should last through every reload.
    flags.push(settingOf('--seed', 'seed', scene.seed));
  }
  const { url } = await startPreview({ input, flags, view: options }, options.port);
  const lines = options.quiet ? [url] : [`Open ${url}`, 'Saving the scene or a shader reloads it. Ctrl-C stops.'];
  new Terminal(options).result({ url }, lines);
}
