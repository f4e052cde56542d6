import { safeZone } from '../../camera/safe-zone.ts';
import { ORIGIN, type Pose } from '../../core/pose.ts';
import { pick } from '../../core/random.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { tableKindOf } from '../../scene/schema/table.ts';
import type { Style } from '../../scene/style.ts';
import { sideOf, variantStream } from '../../scene/variant.ts';
import type { Obstacle } from '../../throw/obstacle.ts';
import { buildProp } from './build-prop.ts';
import { Clearance } from './clearance.ts';
import { keepOut } from './keep-out.ts';
import { isBehindText } from './picture-rules.ts';
import { collidersOf, type Piece } from './piece.ts';

/** The fraction of variants that offer an obstacle. Some of those find no good take with it. */
const CHANCE = 0.45;

/** The prop that the variant would put in the dice's way. A scene that arranges anything itself gets none. */
function chosenFor(scene: Scene, { stages }: Style) {
  const { stage, camera, animate, over } = scene;
  const isArranged =
    stage.props.length > 0 || animate || over || camera.position || camera.target || camera.keys.length > 0;
  if (stage.bare || stage.preset === 'none' || tableKindOf(scene) !== 'desk' || isArranged) return undefined;
  // It is placed for one toss.
  if (scene.throw.by !== 'toss' || scene.round || scene.throw.repeat > 1) return undefined;
  const { obstacles, palettes } = stages[stage.preset];
  const random = variantStream(scene, `obstacle of ${stage.preset}`);
  if (random() >= CHANCE || obstacles.length === 0) return undefined;
  const type = pick(random, obstacles);
  const { color = [], text = [] } = palettes[type] ?? {};
  return { type, color: pick(random, color), text: pick(random, text), seed: random() };
}

/** The variant's obstacle at this pose; nothing if it has none. */
export function obstaclePieces(scene: Scene, style: Style, pose: Pose): Piece[] {
  const chosen = chosenFor(scene, style);
  return chosen ? buildProp(style, { ...chosen, pose, scale: 1, key: 'stage.preset' }) : [];
}

/** The variant's obstacle, as the throw needs to know it. */
export function obstacleOf(scene: Scene, style: Style): Obstacle | undefined {
  const chosen = chosenFor(scene, style);
  if (!chosen) return undefined;
  return {
    colliders: collidersOf(obstaclePieces(scene, style, ORIGIN)).map((solid) => ({ ...solid, name: chosen.type })),
    struckAt: style.props[chosen.type].struck_at,
    fits(pose, shot) {
      const pieces = obstaclePieces(scene, style, pose);
      const safe = safeZone(scene, shot.frame);
      const clearance = new Clearance(keepOut(shot, safe, sideOf(scene)));
      const glares = pieces.some(({ prop }) => prop.bulbs.some((bulb) => isBehindText(bulb, shot, safe)));
      return !glares && collidersOf(pieces).every((solid) => clearance.isFree(solid));
    },
  };
}
