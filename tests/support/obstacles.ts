import { project } from '../../src/core/camera.ts';
import { ORIGIN } from '../../src/core/pose.ts';
import { makeBody } from '../../src/physics/body.ts';
import { distanceTo } from '../../src/physics/clearance.ts';
import { loadEngine } from '../../src/physics/engine.ts';
import { sinksInto } from '../../src/physics/overlap.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { loadStyle } from '../../src/scene/style.ts';
import { animateProp } from '../../src/stage/animation/animate-prop.ts';
import { collidersOfProp } from '../../src/stage/animation/solid-props.ts';
import { solidsOf } from '../../src/stage/animation/solids.ts';
import { transformColliders } from '../../src/stage/props/colliders.ts';
import { obstaclePieces } from '../../src/stage/props/obstacle.ts';
import { collidersOf } from '../../src/stage/props/piece.ts';
import { compiledThrow } from './compile.ts';
import { faultsOf, spoiledResultsOf } from './throws.ts';

const engine = await loadEngine();
const style = loadStyle();

export const ownProp = (type, at, keys) => ({ stage: { props: [{ type, name: 'it', at, keys }] } });
export const SWAT = ownProp(
  'eraser',
  [-7, 0, 0],
  [{ time: 1.1 }, { time: 1.6, at: [-1.5, 0, 0] }, { time: 2.1, at: [-7, 0, 0] }],
);

export async function thrownScene(keys) {
  const scene = sceneSchema.parse(keys);
  return { scene, ...(await compiledThrow(scene)) };
}

const bodiesOf = ({ dice }) => dice.map(({ type, size, edgeRadius }) => makeBody(type.solid, size, edgeRadius));

/** Whether any die is over 1.3 mm into the solids that `solidsAt` gives for a drawing. */
function sinks(action, solidsAt) {
  const bodies = bodiesOf(action);
  return action.drawings.some(({ poses }, at) =>
    poses.some(
      (pose, die) => pose && solidsAt(at).some((one) => sinksInto(engine, { body: bodies[die], pose }, one, 0.13)),
    ),
  );
}

/** What is wrong with a throw that has the stage's obstacle. */
export function glanceFaultsOf(action) {
  const { scene, shot, impacts, drawings, report } = action;
  const solids = collidersOf(obstaclePieces(scene, style, shot.obstacle));
  const bodies = bodiesOf(action);
  const gapAt = (position, die) => Math.min(...solids.map((one) => distanceTo(one, position))) / bodies[die].radius;
  const isSeen = ({ prop, time, speed, position, die }) => {
    const [x, y] = project(shot.camera, shot.frame, position);
    const isInFrame = x > 0 && x < shot.frame.width && y > 0 && y < shot.frame.height;
    return prop && speed > 25 && time < report.shots[1].start && isInFrame && gapAt(position, die) < 1.2;
  };
  return [
    ...faultsOf(action),
    ...(impacts.some(isSeen) ? [] : ['not hit in view']),
    ...(sinks(action, () => solids) ? ['sinks into the obstacle'] : []),
    ...(drawings.at(-1).poses.some((pose, die) => gapAt(pose.position, die) < 0.99) ? ['rests against it'] : []),
  ];
}

/** What is wrong between the dice and the scene's first prop, as that is drawn. */
export function knockFaultsOf(action) {
  const { scene, impacts, drawings, restTime } = action;
  const cues = drawings.map(({ time }) => scene.animate?.({ time }) ?? {});
  const { poses } = animateProp(scene, 0, action, cues, solidsOf(scene.stage.props[0], style));
  const own = collidersOfProp(scene, style, 0, ORIGIN);
  const solidsAt = (drawing) => transformColliders(own, poses[drawing]);
  const bodies = bodiesOf(action);
  const isOffAir = ({ prop, time, position, die }) => {
    const next = drawings.findIndex((drawing) => drawing.time >= time);
    const gaps = [...solidsAt(next - 1), ...solidsAt(next)].map((one) => distanceTo(one, position));
    return prop && Math.min(...gaps) > bodies[die].radius + 0.2;
  };
  const held = drawings.filter(({ time }) => time >= restTime).map((drawing) => JSON.stringify(drawing.poses));
  return [
    ...spoiledResultsOf(action),
    ...(sinks(action, solidsAt) ? ['sinks into the prop'] : []),
    ...(impacts.some((impact) => impact.prop && isOffAir(impact)) ? ['bounces off air'] : []),
    ...(new Set(held).size > 1 ? ['moves once it is shown'] : []),
  ];
}
