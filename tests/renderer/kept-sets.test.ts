import { expect, test } from 'vitest';
import { setsKeptFor } from '../../src/core/kept-sets.ts';
import { Memo } from '../../src/renderer/memo.ts';

/** Each set that is traced for a film with these cameras, as its camera and its slot. */
async function tracedFor(cameras) {
  const memo = new Memo(setsKeptFor({ setups: [...cameras].map((camera) => ({ camera })) }));
  const traced = [];
  for (const camera of cameras) await memo.get(camera, async (slot) => traced.push(camera + slot));
  return traced.join(' ');
}

test.each([
  ['a single roll needs one slot', 'aaabb', 'a0 b0'],
  ['rounds that share their cameras trace each set once', 'aabbaabbab', 'a0 b1'],
  ["the tumble's set outlasts results that each have their own", 'abacadae', 'a0 b1 c2 d1 e2'],
])('%s', async (_, cameras, traced) => {
  expect(await tracedFor(cameras)).toBe(traced);
});
