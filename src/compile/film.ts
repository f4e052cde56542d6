import { cutawayAt, showsResultAt } from '../camera/shot.ts';
import type { Film, Finish, Prop } from '../core/film.ts';
import type { Pause } from '../core/pause.ts';
import { boxCorners, unturnedAt } from '../core/pose.ts';
import { scale } from '../core/vector.ts';
import type { MovingBox } from '../graphics/overlay/timeline.ts';
import { splitTextures } from '../graphics/texture.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { designOf, type StageDesign } from '../scene/style.ts';
import { withCameraKeys } from '../stage/animation/camera-keys.ts';
import { landingsOf } from '../stage/animation/landings.ts';
import { keyedLights } from '../stage/animation/light-keys.ts';
import { animateOwnProps, type OwnProps } from '../stage/animation/moving-props.ts';
import { momentsOf } from '../stage/animation/script.ts';
import type { AssetLoaders } from '../stage/asset-loaders.ts';
import { setOffFrom } from '../stage/dice/contrast.ts';
import { dressDice } from '../stage/dice/dress.ts';
import { dressSpareDice } from '../stage/dice/spare.ts';
import { FilmAssets } from '../stage/film-assets.ts';
import { exposureOnGround } from '../stage/ground.ts';
import { castsShadowOnDice } from '../stage/lights/blocking.ts';
import { roomOf } from '../stage/lights/hang.ts';
import { dressStage } from '../stage/props/dress.ts';
import { foregroundOf } from '../stage/props/foreground.ts';
import { withModelsInFocus } from '../stage/props/model-shots.ts';
import { setOf } from '../stage/props/set.ts';
import { dressSeats, withMovers } from '../stage/seats.ts';
import { type DressedTable, dressTable } from '../stage/table.ts';
import { dressVessel } from '../stage/vessel.ts';
import { type Action, endingOf } from '../throw/action.ts';
import { emphasesOf } from './emphasis.ts';
import { exposureSheet, setupsOf } from './exposure-sheet.ts';
import { coverDrawingOf, overlaysOf } from './overlays.ts';
import { payOffsOf } from './pay-offs.ts';
import type { ScriptedAction } from './perform.ts';
import type { Plan } from './plan.ts';
import { rigOf } from './rig.ts';

export interface CompiledFilm {
  film: Film;
  warnings: string[];
}

/** Turns an action into a film: adds the dice's looks, the props, animation, lights and captions. */
export async function assembleFilm(
  plan: Plan,
  { scene, action: thrown, cues }: ScriptedAction,
  loaders: AssetLoaders,
  pause: Pause,
): Promise<CompiledFilm> {
  const { packages } = plan;
  const { style } = loaders;
  const moments = momentsOf(thrown);
  const action = withCameraKeys(scene, thrown, cues);
  const design = designOf(scene, style);
  const assets = new FilmAssets(loaders, pause, scene.language !== 'en');

  const seats = action.seating && dressSeats(action, action.seating, loaders.drawCard);
  const foreground = foregroundOf(setOf(scene, style), style, action.shot);
  const extras = [...(seats?.seatMovers ?? [])];
  if (foreground) {
    const { pose: _pose, bulbs: _bulbs, ...object } = await assets.prop(foreground.piece, moments[0]);
    extras.push({ object, poseAt: foreground.poseAt });
  }
  const ownProps = withMovers(await animateOwnProps(scene, style, action, { cues, moments }, assets), action, extras);
  const table = await dressTable(scene, design, packages.table, action.shot, assets);
  const look = setOffFrom(table.floorColor, scene, loaders.look);
  const dice = await dressDice(scene, action.dice, { ...loaders, look }, assets, packages.diceSet?.specs);
  const vessel = dressVessel(scene, design, action, dice.colors);
  const rig = rigOf(scene, packages, loaders);
  const lighting = keyedLights(scene, rig, action, cues, dice.paleness);
  const lastOfDice = endingOf(action).drawings.findLastIndex(({ time }) => !cutawayAt(action.shot, time));
  const lastOfResult = endingOf(action).drawings.findLastIndex(({ time }) => showsResultAt(action.shot, time));
  const lights = lighting.lights[lastOfDice];
  const spareDice = await dressSpareDice(scene, action.dice, dice.colors, loaders, assets);
  const set = dressStage(scene, style, action, ownProps, spareDice).filter(
    (piece) => !castsShadowOnDice(piece, action.shot, lights),
  );
  const props: Prop[] = [...(seats?.props ?? [])];
  for (const piece of [...ownProps.standing, ...set]) props.push(await assets.prop(piece, moments[0]));
  const { ink, needsPlate } = table;
  const obstacles = action.shot.cutaways
    ? facesToAvoid(action)
    : boxesToAvoid(ownProps, [...(seats?.props ?? []), ...props.filter(({ volumes }) => volumes)]);
  const overlays = await overlaysOf(plan, action, { ink, needsPlate, obstacles, icons: dice.icons }, pause);
  const payOffs = payOffsOf(scene, action);
  await pause();
  const film: Film = {
    ...scene.film.size,
    fps: scene.film.fps,
    hold: scene.film.hold,
    frames: action.frames,
    ground: table.ground,
    props: [...table.props, ...vessel.props, ...props],
    movers: [...dice.movers, ...ownProps.movers, ...vessel.movers],
    ...splitTextures({ ...assets.textures, ...seats?.textures, ...overlays.textures }),
    liveTexture: dice.liveTexture,
    glsl: assets.glsl,
    room: roomOf(rig, scene.light),
    finish: finishOf(scene, design, dice.paleness, table),
    ...exposureSheet(
      scene,
      setupsOf(withModelsInFocus(scene, action), lighting.lights, ownProps),
      overlays.drawings,
      payOffs.drawings,
      emphasesOf(action, scene.film.size, table),
    ),
    ...((scene.film.loop || action.shot.cutaways) && { restDrawing: lastOfResult }),
    ...(scene.display?.turntable && { restDrawing: 0 }),
    coverDrawing: coverDrawingOf(action, scene.film.size),
    overlays: overlays.report,
    ...(payOffs.cues && { cues: payOffs.cues }),
    impacts: action.impacts,
    rolling: action.rolling,
    landings: [
      ...(action.landings ?? []),
      ...landingsOf(ownProps.actors, table.sound, scene.film.hold / scene.film.fps),
    ],
    dice: dice.acoustics,
    report: action.report,
  };
  return { film, warnings: [...action.warnings, ...ownProps.warnings, ...lighting.warnings, ...overlays.warnings] };
}

/** What a caption keeps clear of if it can: the props that move, a seated table, and models. */
function boxesToAvoid({ movers, drawings }: OwnProps, standing: Prop[]): MovingBox[] {
  return [
    ...movers.map(({ bounds }, i) => ({ corners: boxCorners(bounds), poses: drawings.map(({ poses }) => poses[i]) })),
    ...standing.map(({ bounds, pose }) => ({ corners: boxCorners(bounds), poses: drawings.map(() => pose) })),
  ];
}

/** In a film that cuts away to its characters, they are only scenery behind the result, but for their faces. */
function facesToAvoid({ shot, drawings }: Action): MovingBox[] {
  return (shot.cutaways ?? []).flatMap(({ subjects, showsResult }) =>
    (showsResult ? [] : subjects).map(({ centre, radius }) => ({
      corners: boxCorners({ min: scale([1, 1, 1], -radius / 2), max: scale([1, 1, 1], radius / 2) }),
      poses: drawings.map(() => unturnedAt(centre)),
    })),
  );
}

function finishOf(scene: Scene, design: StageDesign, paleness: number, table: DressedTable): Finish {
  const { film } = scene;
  const { finish } = design;
  return {
    exposure: finish.exposure * exposureOnGround(scene, design, paleness, table.color) * film.exposure,
    grain: film.grain ?? finish.grain,
    vignette: film.vignette ?? finish.vignette,
    tone: finish.tone,
  };
}
