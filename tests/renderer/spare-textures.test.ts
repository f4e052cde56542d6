import { expect, test } from 'vitest';
import { SpareTextures } from '../../src/renderer/gl/spare-textures.ts';

const asset = (hash, width = 2048, height = 2048) => ({ hash, format: 'RGBA8', width, height });

test('a spare is given once, and only for the same texels in the same layout', () => {
  const spares = new SpareTextures({});
  spares.put(asset('a', 2, 8), 'texture');
  const asked = [asset('b', 2, 8), asset('a', 4, 4), asset('a', 2, 8), asset('a', 2, 8)];
  expect(asked.map((one) => spares.take(one))).toEqual([undefined, undefined, 'texture', undefined]);
});

test('the oldest are freed beyond 64 MB', () => {
  const freed = [];
  const spares = new SpareTextures({ deleteTexture: (texture) => freed.push(texture) });
  for (const hash of 'abcdef') spares.put(asset(hash), hash);
  expect(freed).toEqual(['a', 'b']);
  expect([spares.take(asset('b')), spares.take(asset('c'))]).toEqual([undefined, 'c']);
});
