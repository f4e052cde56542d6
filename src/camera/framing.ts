import type { FrameSize, Rect } from '../core/camera.ts';
import { InputError } from '../core/errors.ts';
import { inset, rectBetween, touches, wholeFrame } from '../core/rect.ts';
import { clamp, degrees, distance, mix, radians, smoothstep, type Vec2 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import type { Move } from '../scene/schema/camera.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import { withRoomForModels } from './beside-models.ts';
import { plainViewAngle } from './legibility.ts';
import { safeZone } from './safe-zone.ts';
import { type ShotStyle, shotStyleOf } from './shot-styles.ts';
import { bestFreeRect, captionBand, frameOf, SHORT_SIDE, type TextSpace } from './text-space.ts';

/** Where and how large the dice should be in the picture. Pixels are those of `frame`, whatever the film's size. */
export interface Framing {
  /** The film's aspect, with 1080 on the short side. */
  frame: FrameSize;
  /** The part of the safe zone that is free of text. */
  safe: Rect;
  /** What text takes. Dice keep out of it, at rest and in flight. */
  reserved: Rect[];
  /** The part of the safe zone that leaves room for a caption above. */
  diceArea: Rect;
  /** The part of `diceArea` that the dice are fitted to. */
  box: Rect;
  /** Where the middle of the resting dice belongs, if the scene says. */
  restAt?: Vec2;
  /** Or else where they lie in `box`, from 0 to 1 across and down. */
  align?: Vec2;
  /** The camera's angle below level, in degrees. */
  pitch: number;
  /** Whether `pitch` is that of the line to the dice, wherever they lie in the frame, and not that of the lens's axis. */
  isPitchAtDice?: boolean;
  fov: number;
  /** The most pixels across that one die is given. */
  widestDie: number;
  /** The camera's keys as the scene gives them. */
  requested: Scene['camera'] & { move: Exclude<Move, 'cut'> };
  /** For the shot of the result, if the film cuts to one. All else here is then for the shot of the tumble. */
  result?: ResultFraming;
}

export interface ResultFraming extends Framing {
  style: ShotStyle;
  /** Whether only the faces that are read must keep to `box`, while the dice's near sides may reach below it. */
  mayOverhang: boolean;
  keepsHeading: boolean;
}

/** How a style of throw wants to be seen, unless the scene's camera says otherwise. */
export interface ViewRules {
  /** Whether the film cuts to the result. */
  cuts?: boolean;
  /** Whether the shots of results all look much the same way, as they must if they share one set. */
  keepsHeading?: boolean;
  /** Degrees below level. */
  leastPitch?: number;
  /** The most pixels across that one die is given. */
  widestDie?: number;
}

/** What is framed. */
interface Subject {
  /** How many dice end on the table. */
  count: number;
  /** The dice whose results must be read. */
  dice?: Die[];
  /** Leaves part of the picture empty, for dice that are pushed aside or that land elsewhere in a later round. */
  keepsSpace?: boolean;
  text?: TextSpace;
  view?: ViewRules;
}

const PADDING = 40;

/** Up to this many dice are a close-up. */
export const CLOSE_UP = 6;

/** The camera rises with the number of dice, so that they do not hide each other. */
function pitchFor(count: number): number {
  if (count <= CLOSE_UP) return count <= 3 ? 36.5 : 42;
  return count <= 20 ? mix(48, 60, (count - CLOSE_UP) / 14) : mix(60, 74, (count - 20) / 80);
}

const RESULT = {
  /** Pixels across one of several dice, at most. */
  widestDie: 0.42 * SHORT_SIDE,
  /** A factor on the field of view of a crowd, whose outer dice a wide lens would see from the side. */
  crowdZoom: 0.82,
  /** Pixels by which a die's near sides can reach below its top face. */
  overhang: 300,
};
const TUMBLE = {
  /** Pixels. */
  margin: 30,
  /** The part of the frame's height in which the dice rest. They come from above it. */
  portraitBand: [0.58, 0.9],
  landscapeBand: [0.36, 0.92],
  /** The same, within the height that text leaves below it. */
  underText: [0.5, 0.9],
  /** Under a tall board the band is made this many pixels high, but no more than this fraction of what is left. */
  leastRows: 470,
  mostShare: 0.6,
  /** A factor on the size that a die has in a single shot, which leaves it room to travel. */
  dieScale: 1.1,
} as const;

const REVEALED_PITCH = 70;
/** For a film of one shot. */
const READING = {
  /** Factors on the field of view. From close by a die's other faces turn away, but a group's outer dice show their sides. */
  zoom: { lone: 1.15, several: 0.7 },
  /** Degrees off the lens's axis at which dice that are seen from straight above may lie. */
  offAxis: 4,
  narrowestFov: 10,
};

/** Whether the scene says where the camera stands or looks. */
export const isPlaced = ({ requested }: Framing): boolean => places(requested);

const places = ({ position, target }: Pick<Scene['camera'], 'position' | 'target'>): boolean =>
  position !== undefined || target !== undefined;

/** The framing in which the dice look smaller by this factor. */
export function widened(framing: Framing, factor: number): Framing {
  const { box, widestDie } = framing;
  const margin = (1 - 1 / factor) / 2;
  return { ...framing, box: inset(box, margin * box.width, margin * box.height), widestDie: widestDie / factor };
}

export function checkCamera({ position, target, angle }: Scene['camera']): void {
  if (position && position[1] <= 0) {
    throw new InputError('camera.position is under the desk. Give it a height (y) above 0.', 'camera.position');
  }
  if (position && target && distance(position, target) < 0.01) {
    throw new InputError('camera.target is where the camera stands. Move one of them.', 'camera.target');
  }
  if (position && target && angle !== undefined) {
    const message = 'camera.position and camera.target already decide camera.angle. Leave one of the three out.';
    throw new InputError(message, 'camera.angle');
  }
}

export function moveOf(scene: Scene, view?: ViewRules): Move {
  const { move, keys, ...others } = scene.camera;
  const isCustomised = keys.length > 0 || scene.animate || Object.values(others).some((value) => value !== undefined);
  return move ?? (view?.cuts && !isCustomised ? 'cut' : 'locked');
}

/** The largest part of the frame that has this point as its middle. */
function around([x, y]: Vec2, { width, height }: FrameSize): Rect {
  const [across, down] = [Math.min(x, width - x), Math.min(y, height - y)];
  return rectBetween(x - across, y - down, x + across, y + down);
}

/** One shot of dice at rest, with room above them for a caption. */
function restFraming(scene: Scene, requested: Framing['requested'], subject: Subject, margin: number): Framing {
  const { count, text, view } = subject;
  const frame = frameOf(scene.film.size);
  const aspect = frame.width / frame.height;
  const { rest_at: place } = scene.throw;
  const restAt: Vec2 | undefined = place && [place[0] * frame.width, place[1] * frame.height];
  const safe = restAt ? around(restAt, frame) : (text?.free ?? safeZone(scene, frame));
  const caption = tableKindOf(scene) === 'none' || text?.holdsCaption === false ? 0 : captionBand(count, safe);
  const diceArea = { ...safe, y: safe.y + caption, height: safe.height - caption };
  // Text has its own gap already.
  const padding = Math.min(caption === 0 && text ? PADDING / 2 : PADDING, diceArea.width / 10, diceArea.height / 10);
  const box = inset(diceArea, padding + (diceArea.width * margin) / 2, padding / 2 + (diceArea.height * margin) / 2);
  const pitch =
    requested.angle ??
    Math.max(pitchFor(count), requested.move === 'reveal' ? REVEALED_PITCH : 0, view?.leastPitch ?? 0);
  // A wide frame at a phone's vertical angle would be a wide-angle lens, which bloats what is near.
  const fov = requested.fov ?? clamp(43 * (9 / 16 / aspect) ** 0.6, 30, 43);
  const closeUp = count === 1 ? Math.max(0.4 * SHORT_SIDE, 0.27 * frame.width) : 0.33 * SHORT_SIDE;
  const { frame_share: fraction } = scene.dice;
  const widestDie = fraction ? fraction * frame.height : (view?.widestDie ?? closeUp);
  return {
    frame,
    safe: restAt ? safe : (text?.tolerated ?? safe),
    reserved: text?.reserved ?? [],
    diceArea,
    box,
    restAt,
    pitch,
    fov,
    widestDie,
    requested,
  };
}

/** The shot before a cut has no caption and need not show the faces, so it is low and uses the whole frame. */
function tumbleFraming(scene: Scene, rest: Framing, { count, view }: Subject, margin: number): Framing {
  const { frame, requested, reserved } = rest;
  const safe = bestFreeRect(inset(wholeFrame(frame), TUMBLE.margin), reserved);
  const [top, bottom] =
    TUMBLE[safe.y > frame.height / 5 ? 'underText' : frame.height > frame.width ? 'portraitBand' : 'landscapeBand'];
  const span = inset(safe, 0, -TUMBLE.margin);
  const share = clamp(TUMBLE.leastRows / span.height, bottom - top, Math.max(bottom - top, TUMBLE.mostShare));
  const rows = { ...safe, y: span.y + (bottom - share) * span.height, height: share * span.height };
  const { pitch, zoom } = shotStyleOf(scene).tumble;
  const usualPitch = pitch + Math.min(10, count - 1);
  return {
    ...rest,
    safe,
    diceArea: safe,
    box: inset(rows, PADDING + (rows.width * margin) / 2, (rows.height * margin) / 2),
    pitch: requested.angle ?? (view?.leastPitch ? rest.pitch : usualPitch),
    fov: requested.fov ?? zoom * rest.fov,
    widestDie: scene.dice.frame_share ? rest.widestDie : TUMBLE.dieScale * rest.widestDie,
  };
}

/** The shot after a cut is close and wide, with the dice low in their space and the set behind them. */
function resultFraming(scene: Scene, subject: Subject): ResultFraming {
  const rest = restFraming(scene, { move: 'locked', keys: [] }, subject, 0);
  const { frame, diceArea, reserved } = rest;
  const style = shotStyleOf(scene);
  const below = { ...diceArea, y: diceArea.y + diceArea.height, height: RESULT.overhang };
  const mayOverhang =
    !scene.film.safe_zone && below.y + below.height < frame.height && !reserved.some((text) => touches(text, below));
  const zoom = mix(1, RESULT.crowdZoom, smoothstep(0, CLOSE_UP, subject.count - 1));
  // The frame's diagonal keeps its angle at every aspect.
  const tangent =
    (Math.tan(radians(style.fov * zoom) / 2) * Math.hypot(1, 9 / 16)) / Math.hypot(1, frame.width / frame.height);
  const widestDie = subject.count === 1 ? style.dieWidth * SHORT_SIDE : RESULT.widestDie;
  return {
    ...rest,
    box: inset(diceArea, Math.min(PADDING / 4, diceArea.width / 10, diceArea.height / 10)),
    align: [style.align[0], mayOverhang ? style.align[1] : 0.8 * style.align[1]],
    fov: 2 * degrees(Math.atan(tangent)),
    widestDie: scene.dice.frame_share ? rest.widestDie : widestDie,
    style,
    mayOverhang,
    keepsHeading: subject.view?.keepsHeading ?? false,
  };
}

/** With no cut, the camera ends high enough above the dice for their results to read, unless the scene aims it. */
function raisedToRead(framing: Framing, { dice, count }: Subject): Framing {
  const { requested, frame, box, restAt } = framing;
  if (!dice || requested.angle !== undefined || [requested, ...requested.keys].some(places)) return framing;
  const pitch = Math.max(framing.pitch, plainViewAngle(dice));
  // The camera can tilt for dice that lie low in the frame. Those high up or to one side need a longer lens.
  const [x, y] = restAt ?? [box.x + box.width / 2, Math.min(frame.height / 2, box.y + 0.7 * box.height)];
  const offset = Math.hypot(x - frame.width / 2, Math.max(0, frame.height / 2 - y));
  const focal = offset / Math.tan(radians(READING.offAxis + (90 - pitch) / 2));
  const widest = Math.max(READING.narrowestFov, 2 * degrees(Math.atan(frame.height / 2 / focal)));
  const fov = requested.fov ?? Math.min(widest, framing.fov * READING.zoom[count === 1 ? 'lone' : 'several']);
  return { ...framing, pitch, isPitchAtDice: true, fov };
}

export function framingOf(scene: Scene, subject: Subject): Framing {
  const { keepsSpace } = subject;
  const move = moveOf(scene, subject.view);
  const margin = keepsSpace ? 0.14 : 0;
  if (move !== 'cut') {
    const single = restFraming(scene, { ...scene.camera, move }, subject, margin);
    return raisedToRead(withRoomForModels(scene, single, 'single'), subject);
  }
  const rest = restFraming(scene, { ...scene.camera, move: 'locked' }, subject, 0);
  return {
    ...withRoomForModels(scene, tumbleFraming(scene, rest, subject, margin / 2), 'tumble'),
    result: resultFraming(scene, subject),
  };
}
