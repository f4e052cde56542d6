import { expect, test } from 'vitest';
import { explainFailures, StartError } from '../../src/browser/failures.ts';

const DENIED = [
  '[0101/120000.000000:ERROR:dbus/bus.cc:408] Failed to connect to the bus',
  '[0101/120000.000000:FATAL:zygote_host_impl_linux.cc:128] No usable sandbox!',
  ...Array(20).fill('#0 0x55d0 base::debug::CollectStackTrace()'),
];

test.each([
  [true, true, /container denies/],
  [false, true, /AppArmor denies.*userns,.*apparmor_parser -r/s],
  [false, false, /chromium-sandbox/],
])(
  'a denied sandbox gets the remedy for its machine (container: %s, AppArmor: %s)',
  (inContainer, underAppArmor, remedy) => {
    const reasons = [new StartError(DENIED, 'exited with 1').message];
    const text = explainFailures([{ path: process.execPath, started: false, reasons }], { inContainer, underAppArmor });
    expect(reasons).toEqual(['No usable sandbox!']);
    expect(text).toMatch(remedy);
    expect(text).toContain('DBC_NO_SANDBOX=1');
  },
);
