import { expect, test } from 'vitest';
import { faultsOf, spoiledResultsOf, thrown } from '../support/throws.ts';
import { vesselFaults } from '../support/vessels.ts';

/** The full sweep takes about a quarter of an hour; `VESSEL_SEEDS=10` is a quick look. */
const SEEDS = Number(process.env.VESSEL_SEEDS ?? 200);
const HOUR = 3_600_000;

async function faultsOver(seeds, by, keys, faultsIn = faultsOf) {
  const faults = [];
  for (let seed = 0; seed < seeds; seed++) {
    // Many more drawings than usual, so that no die sinks in between two.
    const film = { fps: 60, hold: 1, ...keys.film };
    const action = await thrown({ ...keys, film, seed: `s${seed}`, throw: { by } });
    const found = [...faultsIn(action), ...vesselFaults(action), ...action.warnings];
    faults.push(...found.map((fault) => `s${seed}: ${fault}`));
    // Lets the test runner's own messages through.
    await new Promise(setImmediate);
  }
  return faults;
}

const fromBoth = (cases) => ['cup', 'tower'].flatMap((by) => cases.map((one) => [by, one]));

test.each(fromBoth(['1d20', '5d6', '1d4+1d6+1d8+1d12+1d20+d100']))(
  'from a %s, no die of %s stays inside, sinks in, or ends cocked or hidden',
  async (by, roll) => expect(await faultsOver(SEEDS, by, { roll })).toEqual([]),
  HOUR,
);

test.each([
  ['cup', { roll: '20d6' }],
  ['tower', { roll: '20d6' }],
  ...fromBoth([
    { roll: '12d20' },
    { roll: '1d2' },
    { roll: '4d6dl1' },
    { roll: '3d6!', film: { loop: true } },
    { roll: '4d6r<3' },
    { roll: '5d6', round: [{}, { keep: 'best' }, { keep: 'best' }] },
    { roll: '2d8', dice: { scale: 2 }, film: { size: '1920x1080' } },
  ]),
])(
  'a %s throws %j',
  async (by, keys) => expect(await faultsOver(Math.min(SEEDS, 4), by, keys, spoiledResultsOf)).toEqual([]),
  HOUR,
);
