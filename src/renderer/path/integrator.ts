import type { PictureSettings, Setup, SilentFilm } from '../../core/film.ts';
import { setsKeptFor } from '../../core/kept-sets.ts';
import { TILE } from '../../core/shader-constants.ts';
import { clamp } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Target } from '../gl/target.ts';
import { GROUND_MAP, type Integrator, isStatic, type Radiance, viewCounter, viewKey } from '../integrator.ts';
import { Memo } from '../memo.ts';
import { backdropOf, lightUniforms } from '../objects/lighting.ts';
import { drawRoomMap } from '../objects/room-map.ts';
import { View } from '../view.ts';
import { type SampleBudget, sampleTiles } from './adaptive-sampling.ts';
import { bulbUniforms, drawBulbs } from './bulbs.ts';
import { drawCaustics } from './caustics.ts';
import { objectDraw, type PathContext, passDraw } from './context.ts';
import { denoise } from './denoise.ts';
import { type Region, regionAround, wholeFrame } from './region.ts';
import { objectsOf, type TracedScene, tracedSceneOf } from './traced-scene.ts';

const DEFAULT_SAMPLES = 256;
/** The noise that is left to the denoiser at DEFAULT_SAMPLES, as a fraction of white. */
const DEFAULT_NOISE = 0.015;
/** A drawing that is seen only for a moment gets this fraction of the samples. */
const MOVING_FRACTION = 1 / 4;
/** If at least this many setups share a camera and lights, the set is traced once without the movers, and cached. */
const MIN_SETUPS_PER_SET = 3;

const even = (count: number): number => 2 * Math.ceil(count / 2);

function budgetFor(samples: number): SampleBudget {
  const max = even(samples);
  return {
    min: even(clamp(max / 16, Math.min(8, max), max)),
    max,
    noise: DEFAULT_NOISE * (DEFAULT_SAMPLES / max) ** 0.35,
  };
}

/**
 * A wavefront path tracer (Laine and others, 2013); docs/architecture.md lists its passes. A static drawing is traced
 * whole. For the others, while the camera and the lights stand still, the set is traced once and then only what the
 * movers can change.
 */
export class PathIntegrator implements Integrator {
  private readonly setupsWithView: (setup: Setup) => number;
  private readonly set: Memo<Target>;

  constructor(
    private readonly resources: GlResources,
    private readonly film: SilentFilm,
    private readonly settings: PictureSettings,
  ) {
    this.set = new Memo(setsKeptFor(film));
    this.setupsWithView = viewCounter(film.setups);
  }

  async integrate(index: number): Promise<Radiance> {
    const { film, resources } = this;
    if (!resources.device.gl.getExtension('EXT_float_blend'))
      throw new Error('This WebGL2 cannot blend floating-point textures, which master needs. Use --quality final.');
    const setup = film.setups[index];
    const isStill = isStatic(film, index);
    const budget = budgetFor((this.settings.samples ?? DEFAULT_SAMPLES) * (isStill ? 1 : MOVING_FRACTION));
    const scene = tracedSceneOf(film, setup, resources);
    const context = await this.context(setup, scene);
    const picture = resources.target('picture');

    if (film.ground?.unseen) {
      resources.device.clear(picture);
      await trace(context, regionAround(context, objectsOf(scene)), budget, picture);
    } else if (isStill || !this.sharesSet(setup)) {
      await trace(context, wholeFrame(resources.frame), budget, picture);
    } else {
      const set = await this.set.get(viewKey(setup), (slot) => this.traceSet(context, budget, slot));
      resources.device.copy(set, picture);
      await trace(context, regionAround(context, scene.movers), budget, picture, set);
    }
    await drawBulbs(context, picture);
    return { picture };
  }

  private async traceSet(context: PathContext, budget: SampleBudget, slot: number): Promise<Target> {
    const set = this.resources.target(`set ${slot}`);
    const bare = { ...context, scene: { ...context.scene, movers: [] } };
    await trace(bare, wholeFrame(this.resources.frame), budget, set);
    return set;
  }

  /** A mover's bulbs light the whole set, so then no part of it can be kept. */
  private sharesSet(setup: Setup): boolean {
    return !setup.bulbs?.length && this.setupsWithView(setup) >= MIN_SETUPS_PER_SET;
  }

  private async context({ camera, lights }: Setup, scene: TracedScene): Promise<PathContext> {
    const { resources, film } = this;
    const view = new View(camera, resources.frame, this.settings.dof ? camera.aperture / 2 : 0);
    const groundRoughness = film.ground?.unseen ? 0 : (film.ground?.roughness ?? 1);
    const uniforms: Uniforms = {
      ...view.uniforms(),
      ...lightUniforms(lights, film.room),
      ...bulbUniforms(scene.bulbs, camera.target),
      drLensRadius: view.lensRadius,
      drBlurScale: view.blurScale,
      drBackdrop: backdropOf(film.ground),
      drTransparent: film.ground?.unseen ?? false,
      drExposure: film.finish.exposure,
      drRoomMap: await drawRoomMap(resources, lights),
      drGroundMap: resources.blank,
    };
    const context = { resources, view, lights, scene, groundRoughness, uniforms };
    return { ...context, uniforms: { ...uniforms, drGroundMap: await drawGroundMap(context) } };
  }
}

async function drawGroundMap(context: PathContext): Promise<WebGLTexture> {
  const { resources, scene } = context;
  if (!scene.ground) return resources.blank;
  const target = resources.target('ground map', { mipmaps: true }, GROUND_MAP);
  await resources.device.run({ name: 'ground map', target, draws: [objectDraw(context, 'ground-map', scene.ground)] });
  target.buildMipmaps();
  return target.textures[0];
}

/** Traces and denoises a region of the picture, which fades into `set` at its border. */
async function trace(
  withoutCaustics: PathContext,
  region: Region,
  budget: SampleBudget,
  picture: Target,
  set?: Target,
): Promise<void> {
  const { resources } = withoutCaustics;
  const { tiles, weights } = region;
  if (tiles.centers.length === 0) return;
  const context = {
    ...withoutCaustics,
    uniforms: { ...withoutCaustics.uniforms, ...(await drawCaustics(withoutCaustics, budget.max)) },
  };
  const denoised = await denoise(context, tiles, await sampleTiles(context, tiles, budget));
  const traced = resources.target('traced', { divisor: TILE });
  traced.upload(weights);
  const uniforms = { ...denoised, drTileWeights: traced.textures[0], drSet: set?.textures[0] ?? resources.blank };
  const draws = [{ ...passDraw(context, 'denoise/lens', uniforms), area: tiles }];
  await resources.device.run({ name: 'denoise: lens', target: picture, draws });
}
