import { scale as scaleVector } from '../core/vector.ts';
import { blurLayer } from './blur.ts';
import { effectUniforms, objectDraws, type Receiver } from './effects.ts';
import { disjoint } from './rect.ts';
import { lensJitter, pixelJitter, residualLens } from './sampling.ts';
import { RAYS, rayUniforms, type Shoot } from './shoot.ts';
import type { Target } from './target.ts';

/** A little wider than a pixel, as a sensor's own filter is. */
const FILTER_WIDTH = 1.25;

/**
 * Draws the receiver's surfaces through the lens, with nothing else in the picture: colour with premultiplied
 * coverage, and defocus. Since each layer is whole behind the next, blurring one leaves no halo on another.
 */
export async function drawLayer(shoot: Shoot, receiver: Receiver, effects: Target, samples: number): Promise<Target> {
  const { workshop, view } = shoot;
  const { device, blank } = workshop;
  const sample = workshop.target('sample', { depth: true });
  const sharp = workshop.target('sharp', { formats: ['RGBA16F', 'RG16F'] });
  const regions = disjoint(receiver.surfaces.map(({ rect }) => rect));
  const residual = residualLens(samples);
  const sampled = receiver.surfaces.map(({ body, rect }) => ({
    body,
    rect: residual < 1 || body.object.shader.contract === 'ground' ? rect : view.cover(body.hull, 0),
  }));
  const touched = disjoint(sampled.map(({ rect }) => rect));

  for (let index = 0; index < samples; index++) {
    const [pixelX, pixelY] = scaleVector([...pixelJitter(index, samples), 0], FILTER_WIDTH);
    const [lensX, lensY] = scaleVector([...lensJitter(index, samples), 0], view.lensRadius);
    const uniforms = {
      ...rayUniforms(shoot, {
        mode: RAYS.camera,
        divisor: 1,
        pixelJitter: [pixelX, pixelY],
        lensJitter: [lensX, lensY],
      }),
      ...effectUniforms(shoot, effects),
      drPlaces: blank,
      drNormals: blank,
      drDebug: shoot.debug,
    };
    await device.run({
      name: `${receiver.name}: shade`,
      target: sample,
      clear: touched,
      draws: objectDraws(shoot, 'shade', sampled, uniforms),
    });
    const add = { drSample: sample.textures[0], drWeight: 1 / samples, drFocus: view.camera.focus };
    await device.run({
      name: `${receiver.name}: accumulate`,
      target: sharp,
      clear: index === 0 ? true : undefined,
      blend: 'add',
      draws: touched.map((rect) => ({ program: workshop.program('accumulate'), uniforms: add, rect })),
    });
  }
  return blurLayer(shoot, receiver.name, sharp, regions, view.blurScale * residual);
}
