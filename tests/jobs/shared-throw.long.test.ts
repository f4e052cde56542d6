import { expect, test, vi } from 'vitest';
import { compileFilm } from '../../src/compile/compile.ts';
import { jobsByAspect, sharingThrow } from '../../src/jobs/aspects.ts';
import { planJob } from '../../src/jobs/plan-job.ts';
import { jobFrom } from '../../src/jobs/read-job.ts';
import { sha256 } from '../../src/machine/hash.ts';
import { simulate } from '../../src/physics/simulate.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';

vi.mock('../../src/physics/simulate.ts', { spy: true });

async function plannedAspects(keys) {
  const scene = { seed: 'bench', ...keys, film: { aspects: ['9:16', '16:9'] } };
  const job = await jobFrom(sourceFromData(scene, 'scene'), [], {});
  return Promise.all(jobsByAspect(job).map((one) => planJob(one, 'png')));
}

/** A hash of the job's film, and whether any physics was run for it. */
async function compiled({ plan }) {
  vi.mocked(simulate).mockClear();
  const { assets, ...film } = (await compileFilm(plan)).film;
  return [sha256(JSON.stringify(film)), vi.mocked(simulate).mock.calls.length > 0];
}

test.each([
  { roll: '2d6' },
  { roll: '4d6dl1', table: { look: 'felt-green' } },
  { roll: '3d6', throw: { by: 'cup' } },
  { roll: '2d6', throw: { by: 'tower' } },
  { roll: '1d20', round: [{}, {}] },
  { roll: '1d6', seat: [{ name: 'Ann' }, { name: 'Bo' }] },
  { roll: '1d6', stage: { props: [{ type: 'character', throws: true }] } },
])('the second aspect of %j is not simulated again, and is the film that it would be alone', async (keys) => {
  const [alone, isSimulated] = await compiled((await plannedAspects(keys))[1]);
  const [first, second] = sharingThrow(await plannedAspects(keys));
  expect([isSimulated, (await compiled(first))[1]]).toEqual([true, true]);
  expect(await compiled(second)).toEqual([alone, false]);
});
