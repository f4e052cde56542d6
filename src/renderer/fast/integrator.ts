import { focalLength } from '../../core/camera.ts';
import { castsShadow, DEBUG_VIEWS, type PictureSettings, type Setup, type SilentFilm } from '../../core/film.ts';
import { setsKeptFor } from '../../core/kept-sets.ts';
import { leastBy } from '../../core/least.ts';
import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import { type Integrator, isStatic, type Radiance, viewCounter, viewKey } from '../integrator.ts';
import { Memo } from '../memo.ts';
import { moversOf, type Scenery, sceneryOf } from '../objects/instances.ts';
import { lightUniforms } from '../objects/lighting.ts';
import { View } from '../view.ts';
import type { PassContext } from './context.ts';
import { drawEnvironmentMaps } from './environment.ts';
import { type InBetween, inBetweensOf } from './key-views.ts';
import { drawMovers } from './movers.ts';
import { SAMPLING, type Sampling } from './sampling.ts';
import { type DrawnSet, drawSet, type SetRole } from './set.ts';

/** A set that is seen from one place for this many drawings is worth tracing well. */
const MIN_STATIC_DRAWINGS = 6;
/** The widest that a sample of shadow may grow in a close-up, in centimetres. */
const SECONDARY_TEXEL = 0.019;

/**
 * Traces each object by itself, in layers, with approximations in place of real light paths. docs/architecture.md lists its
 * passes. Environment maps are kept for the last few rigs of lights, and the set for the last few views.
 */
export class FastIntegrator implements Integrator {
  private readonly sampling: Sampling;
  private readonly hasCaustics: boolean;
  private readonly drawingsWithView: (setup: Setup) => number;
  private readonly environmentMaps: Memo<Uniforms>;
  private readonly set: Memo<DrawnSet>;
  private readonly inBetweens: Map<string, InBetween>;
  private readonly keyViews: Set<string>;

  constructor(
    private readonly resources: GlResources,
    private readonly film: SilentFilm,
    private readonly settings: PictureSettings,
  ) {
    this.sampling = SAMPLING[settings.quality === 'draft' ? 'draft' : 'final'];
    this.environmentMaps = new Memo(setsKeptFor(film));
    this.inBetweens = settings.debug ? new Map() : inBetweensOf(film, settings.dof);
    this.keyViews = new Set([...this.inBetweens.values()].flatMap(({ keys }) => keys.map(viewKey)));
    this.set = new Memo(setsKeptFor(film));
    this.hasCaustics = film.movers.some(({ shader }) => resources.isClearDie(shader));
    this.drawingsWithView = viewCounter(film.drawings.map(({ setup }) => film.setups[setup]));
  }

  async integrate(index: number): Promise<Radiance> {
    const { film, resources } = this;
    const setup = film.setups[index];
    const scenery = sceneryOf(film, resources);
    const blankMaps = { drGroundMap: resources.blank, drRoomMap: resources.blank };
    const maps = await this.environmentMaps.get(setup.lights, (slot) =>
      drawEnvironmentMaps(this.context(setup, blankMaps), scenery, slot),
    );
    const context = this.context(setup, maps);
    const set = await this.setOf(setup, scenery, maps);
    const movers = { instances: moversOf(film, setup, resources), bulbs: setup.bulbs ?? [] };
    // A cup fills the frame with fine grain, which all counts as edges, so on the move it is sampled as a prop is.
    const moving = this.sampling[film.movers.some(({ isMatte }) => isMatte) ? 'props' : 'movers'].moving;
    return drawMovers(context, set, movers, isStatic(film, index) ? this.sampling.movers.static : moving);
  }

  /** `maps` serve the key views too, which have the same lights. */
  private async setOf(setup: Setup, scenery: Scenery, maps: Uniforms): Promise<DrawnSet> {
    const key = viewKey(setup);
    const lifetime = this.isCameraStatic(setup) ? 'static' : 'moving';
    const isKey = this.keyViews.has(key);
    const planned = isKey || lifetime === 'static' ? undefined : this.inBetweens.get(key);
    const keys: DrawnSet[] = [];
    for (const keyView of planned?.keys ?? []) keys.push(await this.setOf(keyView, scenery, maps));
    const role: SetRole = { lifetime, isKey, between: planned && { ...planned, keys } };
    return this.set.get(key, (slot) => drawSet(this.context(setup, maps), scenery, role, slot));
  }

  private isCameraStatic(setup: Setup): boolean {
    return this.drawingsWithView(setup) >= Math.min(MIN_STATIC_DRAWINGS, this.film.drawings.length);
  }

  /** A close-up's shadows are as fine on the desk with fewer rays. A moving camera keeps one count, so none jumps. */
  private secondaryDivisor(setup: Setup): number {
    const { frame } = this.resources;
    const usual = (this.sampling.secondaryDivisor * Math.min(frame.width, frame.height)) / 1080;
    const setups = this.isCameraStatic(setup) ? [setup] : this.film.setups;
    const pixels = ({ camera }: Setup): number => (SECONDARY_TEXEL * focalLength(camera, frame)) / camera.focus;
    const close = this.hasCaustics ? 0 : Math.min(pixels(leastBy(setups, pixels)), 2 * usual);
    return Math.max(1, Math.round(usual), Math.floor(close));
  }

  private context(setup: Setup, maps: Uniforms): PassContext {
    const { camera, lights } = setup;
    const { resources, settings, film } = this;
    const radius = settings.dof && !settings.debug ? camera.aperture / 2 : 0;
    return {
      resources,
      view: new View(camera, resources.frame, radius),
      shadowLights: lights.filter(castsShadow),
      bulbs: film.props.flatMap(({ bulbs }) => bulbs),
      lighting: { ...lightUniforms(lights, film.room), ...maps },
      sampling: this.sampling,
      secondaryDivisor: this.secondaryDivisor(setup),
      hasCaustics: this.hasCaustics,
      transparent: film.ground?.unseen ?? false,
      debug: settings.debug ? DEBUG_VIEWS.indexOf(settings.debug) + 1 : 0,
    };
  }
}
