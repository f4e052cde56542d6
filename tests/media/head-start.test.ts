import { expect, test } from 'vitest';
import { withHeadStart } from '../../src/media/raw-video.ts';

function sourceOf(log, fails = false) {
  return async function* () {
    try {
      for (const number of [0, 1, 2]) {
        log.push(`drew ${number}`);
        if (fails) throw new Error('no picture');
        yield Uint8Array.of(number);
      }
    } finally {
      log.push('closed');
    }
  };
}

const readInto = (log) => async (source) => {
  log.push('worked');
  for await (const [number] of source('rgba')) log.push(`read ${number}`);
};

test('the first picture is begun before the work, and no other before it is wanted', async () => {
  const log = [];
  await withHeadStart(sourceOf(log), 'rgba', readInto(log));
  expect(log).toEqual(['drew 0', 'worked', 'read 0', 'drew 1', 'read 1', 'drew 2', 'read 2', 'closed']);
});

test('work that fails before it reads a picture closes the source', async () => {
  const log = [];
  await expect(withHeadStart(sourceOf(log), 'rgba', () => Promise.reject(new Error('no sound')))).rejects.toThrow(
    'no sound',
  );
  expect(log).toEqual(['drew 0', 'closed']);
});

test("the first picture's failure reaches its reader", async () => {
  await expect(withHeadStart(sourceOf([], true), 'rgba', readInto([]))).rejects.toThrow('no picture');
});
