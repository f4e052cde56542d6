import { defineConfig } from 'vitest/config';

const LONG = 'tests/**/*.long.test.ts';

/** Tests in these folders start Chrome, which takes every core, so their files run one at a time and last. */
const CHROME = 'tests/{e2e,gpu,picture}/**/*.test.ts';

const serial = { fileParallelism: false, hookTimeout: 120_000, globalSetup: 'tests/support/build.ts' };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: [CHROME, LONG], testTimeout: 60_000 } },
      {
        test: {
          ...serial,
          name: 'chrome',
          include: [CHROME],
          exclude: [LONG],
          testTimeout: 180_000,
          sequence: { groupOrder: 1 },
        },
      },
      { test: { ...serial, name: 'long', include: [LONG], testTimeout: 900_000, sequence: { groupOrder: 2 } } },
    ],
  },
});
