import { DEBUG_VIEWS, type Film, type PictureSettings, type Setup } from '../core/film.ts';
import { NO_ROTATION } from '../core/pose.ts';
import type { Vec2 } from '../core/vector.ts';
import { Body } from './body.ts';
import { develop, drawGlow, meanOf } from './develop.ts';
import type { Device } from './device.ts';
import type { Library } from './glsl.ts';
import { drawGroundMap } from './ground-map.ts';
import { lightUniforms, shadowLights } from './lighting.ts';
import { drawMovers } from './movers.ts';
import { lensJitter, patternShift, pixelJitter, residualLens, SAMPLING, type Sampling } from './sampling.ts';
import { type DrawnSet, drawSet, type Scenery } from './set.ts';
import type { Shoot } from './shoot.ts';
import type { Target } from './target.ts';
import { View } from './view.ts';
import { Workshop } from './workshop.ts';

/** The last result of a step, kept while the step's key stays the same. */
class Memo<T> {
  private last: { key: string; value: T } | undefined;

  async get(key: unknown, make: () => Promise<T>): Promise<T> {
    const text = JSON.stringify(key);
    if (this.last?.key !== text) {
      this.last = undefined; // The targets are overwritten even if `make` fails.
      this.last = { key: text, value: await make() };
    }
    return this.last.value;
  }
}

/** Draws a film's drawings in any order. All that it keeps between them is a memo: no pixel depends on it. */
export class Renderer {
  private readonly workshop: Workshop;
  private readonly sampling: Sampling;
  private readonly pixels: Uint8Array<ArrayBuffer>;
  private readonly locked: boolean;
  private readonly groundMap = new Memo<WebGLTexture>();
  private readonly set = new Memo<DrawnSet>();
  private readonly light = new Memo<{ picture: Target; glow: Target }>();

  constructor(
    private readonly device: Device,
    library: Library,
    private readonly film: Film,
    private readonly settings: PictureSettings,
  ) {
    const traced = (side: number): number => Math.max(1, Math.round(side * settings.scale));
    this.workshop = new Workshop(device, library, film, { width: traced(film.width), height: traced(film.height) });
    this.sampling = SAMPLING[settings.quality];
    this.pixels = new Uint8Array(film.width * film.height * 4);
    const look = ({ camera, lights }: Setup): string => JSON.stringify([camera, lights]);
    const first = look(film.setups[0]);
    this.locked = film.setups.every((setup) => look(setup) === first);
  }

  /** RGBA, top row first, valid until the next call. */
  async draw(drawing: number): Promise<Uint8Array<ArrayBuffer>> {
    const { film, workshop } = this;
    try {
      await workshop.loadPictures();
      const { setup } = film.drawings[drawing];
      const light = await this.light.get(setup, () => this.expose(setup));
      const developed = await develop(workshop, film, drawing, { ...light, debug: this.settings.debug !== undefined });
      await this.device.read(developed, this.pixels);
      return this.pixels;
    } catch (error) {
      await this.device.finishBand(); // A lost context fails compiles too; say which it was.
      throw error;
    }
  }

  dispose(): void {
    this.workshop.dispose();
  }

  /** The light that reaches the film in one setup. */
  private async expose(index: number): Promise<{ picture: Target; glow: Target }> {
    const { film, workshop, sampling } = this;
    const setup = film.setups[index];
    const held =
      film.drawings.filter((drawing) => drawing.setup === index).length > 1 || index === film.drawings.at(-1)?.setup;
    const setLasts = this.locked ? 'held' : 'fleeting';
    const setSamples = { ground: sampling.ground[setLasts], props: sampling.props[setLasts] };
    const moverSamples = sampling.movers[held ? 'held' : 'fleeting'];

    const scenery: Scenery = {
      ground: new Body(film.ground, { position: [0, 0, 0], rotation: NO_ROTATION }, workshop),
      roughness: film.ground.roughness,
      props: film.props.map((prop) => new Body(prop, prop.pose, workshop)),
      bulbs: film.props.flatMap((prop) => prop.bulbs),
    };
    const movers = setup.poses.flatMap((pose, mover) => (pose ? [new Body(film.movers[mover], pose, workshop)] : []));
    const groundMap = await this.groundMap.get(setup.lights, () =>
      drawGroundMap(this.shoot(setup, 0, workshop.blank), scenery),
    );

    const picture = await meanOf(workshop, sampling.exposures, async (exposure) => {
      const shoot = this.shoot(setup, exposure, groundMap);
      const set = await this.set.get([setup.camera, setup.lights, exposure], () => drawSet(shoot, scenery, setSamples));
      return drawMovers(shoot, set, movers, moverSamples);
    });
    return { picture, glow: await drawGlow(workshop, picture, film.finish.exposure) };
  }

  private shoot({ camera, lights }: Setup, exposure: number, drGroundMap: WebGLTexture): Shoot {
    const { workshop, settings, film } = this;
    const { exposures, effectsDivisor } = this.sampling;
    const radius = settings.dof && !settings.debug ? camera.aperture / 2 : 0;
    const [x, y] = lensJitter(exposure, exposures);
    const lensOffset: Vec2 = [x * radius, y * radius];
    return {
      workshop,
      view: new View(
        camera,
        workshop.frame,
        radius * residualLens(exposures),
        lensOffset,
        pixelJitter(exposure, exposures),
      ),
      wholeView: new View(camera, workshop.frame, radius),
      shadowLights: shadowLights(lights),
      lighting: { ...lightUniforms(lights, film.room), drGroundMap },
      effectsDivisor: Math.max(
        1,
        Math.round((effectsDivisor * Math.min(workshop.frame.width, workshop.frame.height)) / 1080),
      ),
      patternShift: patternShift(exposure),
      coneShare: 1 / Math.sqrt(exposures),
      debug: settings.debug ? DEBUG_VIEWS.indexOf(settings.debug) + 1 : 0,
    };
  }
}
