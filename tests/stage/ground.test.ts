import { expect, test } from 'vitest';
import { stageGround } from '../../src/scene/grounds.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { validate } from '../../src/scene/read/validate.ts';

const groundsOf = (stage) =>
  new Set(
    [...'abcdefghijklmnopqrstuvwx'].map(
      (seed) => stageGround(validate(sourceFromData({ roll: '1d6', seed, stage }, 'test')).scene).name,
    ),
  );

test("the variant picks the study's wood, and one variant keeps its pick", () => {
  expect(groundsOf({}).size).toBeGreaterThanOrEqual(3);
  expect(groundsOf({ variant: 'mine' }).size).toBe(1);
});
