import { type FrameSize, project, type Rect } from '../core/camera.ts';
import type { Caption, Texture } from '../core/film.ts';
import { toWorld } from '../core/pose.ts';
import { clamp, scale } from '../core/vector.ts';
import type { CaptionCopy, CaptionSetter } from '../lettering/caption.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { Action, ActionDrawing } from './action/action.ts';
import { safeZone } from './action/safe-zone.ts';
import { findRoom } from './caption-room.ts';
import { captionLines } from './caption-words.ts';

export interface MadeCaption {
  caption: Caption | null;
  /** To be added to the film's own. */
  textures: Record<string, Texture>;
  /** One for each drawing. */
  opacity: number[];
  warnings: string[];
}

const INKS = { light: '#f6ecd6', dark: '#26231f' };
/** The body type, as a share of the frame's short side. */
const EM = 0.072;
const FADE_SECONDS = 0.25;

/** A caption that fades in once the dice rest, inside the safe zone and clear of them wherever it shows. */
export function makeCaption(
  scene: Scene,
  action: Action,
  ink: keyof typeof INKS,
  setCaption: (copy: CaptionCopy) => CaptionSetter,
): MadeCaption {
  const none = { caption: null, textures: {}, opacity: action.drawings.map(() => 0), warnings: [] };
  if (!scene.caption || scene.caption.text?.trim() === '') return none;
  const { text, font, color = INKS[ink], size, position } = scene.caption;
  const set = setCaption({ lines: captionLines(text, action), font, color });
  const frame = scene.film.size;
  const zone = wholePixels(safeZone(scene));
  const em = EM * Math.min(frame.width, frame.height);

  const resting = action.drawings.filter(({ time }) => time >= action.restTime - 1e-9);
  if (resting.length === 0) return none;
  // A camera that is still moving may sweep the dice over every free place; then the caption waits for it.
  for (const shown of [resting, resting.slice(resting.length >> 1), resting.slice(-1)]) {
    const dice = action.dice.map((_, die) => dieBox(action, die, shown, frame)).filter((box) => box !== null);
    const found = findRoom((factor, share) => set(em * size * factor, zone.width * share), zone, dice, position);
    if (!found) continue;
    const first = action.drawings.indexOf(shown[0]);
    const steps = Math.min(shown.length, Math.ceil((FADE_SECONDS * scene.film.fps) / scene.film.hold));
    const opacity = action.drawings.map((_, i) => clamp((i - first + 1) / steps, 0, 1));
    const caption = { texture: 'caption', box: found.box };
    return { caption, textures: { caption: found.words.draw() }, opacity, warnings: [] };
  }
  const remedy = 'Shorten caption.text, widen film.safe_zone or move the camera back.';
  return {
    ...none,
    warnings: [`The caption is left out: the safe zone has no room for it beside the dice. ${remedy}`],
  };
}

function wholePixels({ x, y, width, height }: Rect): Rect {
  const [left, top] = [Math.ceil(x), Math.ceil(y)];
  return { x: left, y: top, width: Math.floor(x + width) - left, height: Math.floor(y + height) - top };
}

/** Around all that a die covers in these drawings. */
function dieBox(action: Action, die: number, drawings: ActionDrawing[], frame: FrameSize): Rect | null {
  const { type, size } = action.dice[die];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { camera, poses } of drawings) {
    const pose = poses[die];
    if (!pose) continue;
    for (const vertex of type.solid.vertices) {
      const [x, y] = project(camera, frame, toWorld(pose, scale(vertex, size)));
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : null;
}
