import type { Drawing, Film, Finish, Light, Setup } from '../core/film.ts';
import { between, stream } from '../core/random.ts';
import type { Look } from '../scene/look.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { isTableless } from '../scene/schema/table.ts';
import { type Action, cutTo } from './action/action.ts';
import { type Captions, makeCaptions } from './captions.ts';
import { dressDice } from './dice/dress.ts';
import { groundObject, unseenGround } from './ground.ts';
import type { Kit } from './kit.ts';
import { hangLights } from './lights.ts';
import type { Resources } from './resources.ts';
import { dressStage } from './stage/dress.ts';
import { dressTray } from './stage/tray.ts';

export interface DirectedFilm {
  film: Film;
  warnings: string[];
}

/** Dresses, lights and captions an action. */
export async function directFilm(
  scene: Scene,
  action: Action,
  resources: Resources,
  kit: Kit = { warnings: [] },
): Promise<DirectedFilm> {
  const { style, look } = resources;
  const tableless = isTableless(scene);
  const stage = dressStage(tableless ? { ...scene, stage: { ...scene.stage, bare: true } } : scene, style, action.shot);
  const dice = await dressDice(scene, action.dice, resources, kit.diceSet?.specs);
  const tray = action.shot.tray && kit.table && dressTray(action.shot.tray, kit.table, scene.table);
  const desk = tableless ? unseenGround() : groundObject(stage.ground.name, look.grounds[stage.ground.name]);
  const caption = makeCaptions(
    scene,
    action,
    tray ? (tray.isPale ? 'dark' : 'light') : stage.ink,
    resources.setCaption,
  );
  const rig = look.rigs[scene.light.preset ?? kit.table?.light ?? stage.lightPreset];
  const ending = cutTo(action, action.showings[action.showings.length - 1]);
  const { lights, room } = hangLights(rig, scene.light, ending);
  const film: Film = {
    ...scene.film.size,
    fps: scene.film.fps,
    hold: scene.film.hold,
    frames: action.frames,
    ground: tray ? tray.floorIn(desk) : desk,
    props: tray ? [tray.walls, ...stage.props] : stage.props,
    movers: dice.movers,
    textures: { ...dice.textures, ...(await resources.drawPrints(stage.prints)), ...caption.textures },
    liveTexture: dice.liveTexture,
    room,
    finish: finish(scene, look.grounds[stage.ground.name]),
    ...exposureSheet(scene, action, lights, caption.drawings),
    ...(scene.film.loop && { restDrawing: ending.drawings.length - 1 }),
    caption: caption.caption,
    impacts: action.impacts,
    dice: dice.bodies,
    report: action.report,
  };
  for (const [name, { path, key }] of Object.entries(tray?.pictures ?? {})) {
    film.textures[name] = await resources.loadPicture(path, key);
  }
  return { film, warnings: [...action.warnings, ...caption.warnings] };
}

/** Consecutive drawings that show the same thing share a setup, which is then traced once. */
function exposureSheet(
  scene: Scene,
  action: Action,
  lights: Light[],
  captions: Captions['drawings'],
): Pick<Film, 'setups' | 'drawings'> {
  const random = stream(scene.seed, 'flicker');
  const setups: Setup[] = [];
  let last = '';
  const drawings = action.drawings.map(({ camera, poses, shutter }, index): Drawing => {
    const shown = JSON.stringify([camera, poses, shutter]);
    if (shown !== last) setups.push({ camera, lights, poses, shutter });
    last = shown;
    return {
      setup: setups.length - 1,
      flicker: 1 + between(random, -1, 1) * scene.film.flicker,
      ...captions[index],
    };
  });
  return { setups, drawings };
}

function finish({ film }: Scene, own: Look['grounds'][string]): Finish {
  return {
    exposure: own.exposure * film.exposure,
    grain: film.grain ?? own.grain,
    vignette: film.vignette ?? own.vignette,
    tone: own.tone,
  };
}
