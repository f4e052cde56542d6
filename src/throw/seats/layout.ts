import type { FrameSize, Rect } from '../../core/camera.ts';
import { degrees, mix, radians, smoothstep, type Vec2 } from '../../core/vector.ts';
import type { SeatingRules } from '../../scene/schema/seats.ts';
import { Oval } from './oval.ts';

export type LayoutRules = Pick<SeatingRules, 'spacing' | 'tightness' | 'dealer'>;

export interface SeatPlace {
  /** Degrees clockwise from the top, and the distance from the table's centre. */
  angle: number;
  reach: number;
  /** The same place, as the middle of its card. */
  centre: Vec2;
  /** Degrees clockwise; 0 unless the cards overlap. */
  tilt: number;
  /** Where its bet starts, at the card's edge, and where it rests. */
  bet: [Vec2, Vec2];
}

/** In the pixels of the frame, from the table's centre, with y down. */
export interface SeatLayout {
  /** In the frame. */
  centre: Vec2;
  radii: Vec2;
  card: Vec2;
  /** The rail left clear between two cards that lie side by side; below 0 they overlap. */
  gap: number;
  pot: Vec2;
  dealer?: Vec2;
  seats: SeatPlace[];
}

/** Widths over heights. */
const USUAL_OVAL = 1.7;
const FLATTEST_OVAL = 2.3;
const CARD_ASPECT = 1.9;
/** A card's width, as a fraction of the room's mean side. */
const CARD_WIDTH = 0.24;
/** The narrowest card that can be read, as a fraction of the frame's short side. */
const LEGIBLE = 0.15;
/** In card widths. */
const LEAST_GAP = 0.12;
const BET_DISTANCE = 0.17;
const MOST_TILT = 10;
/** How far above the table's centre the pot lies, as a fraction of the oval's vertical radius. */
const POT_HEIGHT = 0.22;

const shapeFor = (aspect: number): number =>
  mix(1, USUAL_OVAL, smoothstep(0.6, 1.3, aspect)) + (FLATTEST_OVAL - USUAL_OVAL) * smoothstep(2, 3.2, aspect);

/** Each slot's distance along the rail. A slot lies at the top if `fromTop`; otherwise a gap does. */
function spaceOut(oval: Oval, slots: number, fromTop: boolean, card: Vec2, rules: LayoutRules) {
  const { perimeter } = oval;
  let arcs = Array.from({ length: slots }, (_, i) => ((i + (fromTop ? 0 : 0.5)) * perimeter) / slots);
  let gap = 0;
  for (let iteration = 0; iteration < 40; iteration++) {
    const next = (i: number): number => (i + 1 < slots ? arcs[i + 1] : arcs[0] + perimeter);
    const footprints = arcs.map((arc, i) => oval.covered(arc, card, 1) + oval.covered(next(i), card, -1));
    if (rules.spacing === 'arc') return { arcs, gap: perimeter / slots - Math.max(...footprints) };
    const weights = arcs.map((arc, i) => mix(1, rules.tightness, oval.steepness((arc + next(i)) / 2)));
    gap = (perimeter - footprints.reduce((a, b) => a + b)) / weights.reduce((a, b) => a + b);
    const strides = footprints.map((footprint, i) => footprint + gap * weights[i]);
    const first = fromTop ? 0 : strides[slots - 1] / 2;
    // Move only half-way each pass, since a card's footprint changes as it moves.
    arcs = arcs.map((arc, i) => (arc + strides.slice(0, i).reduce((a, b) => a + b, first)) / 2);
  }
  return { arcs, gap };
}

/** The widest card that leaves a gap between neighbours, but never one too small to read. */
function widestCard(gapFor: (width: number) => number, smallest: number, largest: number): number {
  const isRoomy = (width: number): boolean => gapFor(width) >= LEAST_GAP * width;
  if (isRoomy(largest)) return largest;
  let [low, high] = [smallest, largest];
  for (let iteration = 0; iteration < 16; iteration++) {
    const middle = (low + high) / 2;
    if (isRoomy(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function seatAt([x, y]: Vec2, tilt: number, [width, height]: Vec2, pot: Vec2): SeatPlace {
  const toPot = Math.hypot(pot[0] - x, pot[1] - y);
  const [dx, dy] = [(pot[0] - x) / toPot, (pot[1] - y) / toPot];
  const edge = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
  const along = (far: number): Vec2 => [x + dx * far, y + dy * far];
  const angle = (degrees(Math.atan2(x, -y)) + 360) % 360;
  return {
    angle,
    reach: Math.hypot(x, y),
    centre: [x, y],
    tilt,
    bet: [along(edge), along(edge + BET_DISTANCE * width)],
  };
}

/** Seats `count` players clockwise from the top of an oval, so that every card lies inside `room`. */
export function layOutSeats(frame: FrameSize, room: Rect, count: number, rules: LayoutRules): SeatLayout {
  const shape = shapeFor(frame.width / frame.height);
  const smallest = Math.min(LEGIBLE * Math.min(frame.width, frame.height), 0.4 * Math.min(room.width, room.height));
  const roomy = Math.min(CARD_WIDTH * Math.sqrt(room.width * room.height), 0.4 * Math.min(room.width, room.height));
  const largest = Math.max(smallest, roomy);
  const cardOf = (width: number): Vec2 => [width, width / CARD_ASPECT];
  const lean = Math.sin(radians(MOST_TILT));
  const across = room.width - largest * (1 + lean / CARD_ASPECT);
  const down = room.height - largest * (1 / CARD_ASPECT + lean);
  const radius = Math.min(across, shape * down) / 2;
  const oval = new Oval([radius, radius / shape]);

  // With an odd number of players the dealer takes a slot; with an even number it sits in the top gap.
  const hasSlot = rules.dealer && count % 2 === 1;
  const spaced = (width: number) => spaceOut(oval, count + Number(hasSlot), hasSlot, cardOf(width), rules);
  const card = cardOf(widestCard((width) => spaced(width).gap, smallest, largest));
  const { arcs, gap } = spaced(card[0]);
  const pot: Vec2 = [0, -POT_HEIGHT * oval.radii[1]];
  const tilt = MOST_TILT * smoothstep(0, 0.25 * card[0], -gap);
  const seats = arcs.slice(Number(hasSlot)).map((arc) => {
    const centre = oval.at(arc);
    return seatAt(centre, (tilt * centre[0]) / radius, card, pot);
  });
  const centre: Vec2 = [room.x + room.width / 2, room.y + room.height / 2];
  return { centre, radii: oval.radii, card, gap, pot, dealer: rules.dealer ? oval.at(0) : undefined, seats };
}
