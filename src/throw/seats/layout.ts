import type { FrameSize } from '../../core/camera.ts';
import { leastBy } from '../../core/least.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { SeatingRules } from '../../scene/schema/seats.ts';

export type LayoutRules = Pick<SeatingRules, 'spacing' | 'tightness'>;

/** A seat's dice: how many, and the radius of the largest. */
export interface Hand {
  count: number;
  radius: number;
}

export interface SeatPlace {
  /** The middle of its card. */
  centre: Vec2;
  /** Along y, from the card to its dice: 1 in the far row, and -1 in the near one. */
  facing: number;
  /** Where each of its dice should rest. */
  spots: Vec2[];
}

/** In centimetres from the table's centre, with y down the picture. */
export interface SeatLayout {
  /** Half the width and depth that the cards and the dice take. */
  half: Vec2;
  card: Vec2;
  seats: SeatPlace[];
}

/** A card's depth, as a fraction of the room's mean side, and at most of its height. */
const CARD_DEPTH = 0.137;
const DEEPEST_CARD = 0.21;
/** Widths over depths. In a crowded row a card narrows, but its writing keeps its height. */
const CARD_ASPECT = 1.9;
const CROWDED_ASPECT = 1.45;
/** The least distance between the middles of two cards, in their widths. */
const CARD_PITCH = 1.07;
/** In radii: the side of the square that a die needs, and the space that sets a group of them off from the next. */
const DIE_PITCH = 2.3;
const GROUP_GAP = 0.8;
/** The fraction of a seat's felt that its dice's bounding circles may cover. */
const COVERED = 0.34;
/** The largest radius of a die, in depths of a card. */
const LARGEST_DIE = 1.1;
/** The most felt that a row has to spare, in depths of a card. */
const RUN_OUT = 2;
/** The part of that felt which lies between the cards and the dice. */
const SET_OFF = 0.35;
/** The factor by which the table grows until its dice fit. */
const STEP = 1.005;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** How many of a hand's dice must lie side by side on felt of this depth. Infinite if not one fits. */
const leastColumns = ({ count, radius }: Hand, depth: number): number =>
  Math.ceil(count / Math.floor(depth / (DIE_PITCH * radius)));

function widthFor(hand: Hand, depth: number): number {
  const { count, radius } = hand;
  const asGrid = (leastColumns(hand, depth) * DIE_PITCH + (count > 1 ? GROUP_GAP : 0)) * radius;
  return Math.max(asGrid, (count * Math.PI * radius * radius) / (COVERED * depth));
}

/** A hand's dice in a block that is as square as its lane allows: across from its middle, and out from its card. */
function blockOf(hand: Hand, lane: number, depth: number): Vec2[] {
  const { count, radius } = hand;
  const pitch = DIE_PITCH * radius;
  const fitting = Math.floor((lane - GROUP_GAP * radius) / pitch);
  const columns = Math.max(leastColumns(hand, depth), Math.min(fitting, Math.ceil(Math.sqrt(count))));
  return Array.from({ length: count }, (_, i) => {
    const line = Math.floor(i / columns);
    const inLine = Math.min(columns, count - line * columns);
    return [((i % columns) - (inLine - 1) / 2) * pitch, (line + 0.5) * pitch];
  });
}

/** The table on which these rows just fit in `room`, and the width that each seat needs on it. */
function smallestTable(room: FrameSize, rows: Hand[][], { spacing }: LayoutRules) {
  const hands = rows.flat();
  const cardDepth = Math.min(CARD_DEPTH * Math.sqrt(room.width * room.height), DEEPEST_CARD * room.height);
  // Two rows must always fit, so in a narrow room the cards narrow further.
  const leastLane = Math.min(CARD_PITCH * CROWDED_ASPECT * cardDepth, room.width / Math.ceil(hands.length / 2));
  if (rows.some((row) => row.length * leastLane > room.width + 1e-6)) return [];
  const largest = Math.max(...hands.map(({ radius }) => radius));
  for (let unit = largest / (LARGEST_DIE * cardDepth); ; unit *= STEP) {
    const [width, depth] = [room.width * unit, (room.height / rows.length - cardDepth) * unit];
    const needs = rows
      .map((row) => row.map((hand) => Math.max(leastLane * unit, widthFor(hand, depth))))
      .map((row) => (spacing === 'arc' ? row.map(() => Math.max(...row)) : row));
    if (needs.every((row) => sum(row) <= width + 1e-6))
      return [{ rows, needs, width, depth, cardDepth: cardDepth * unit }];
  }
}

/**
 * Seats the hands clockwise from the far left, in one row or in two that face each other, whichever makes the smaller
 * table of the shape of `room`. Each seat has a lane of the felt in front of its card.
 */
export function layOutSeats(room: FrameSize, hands: Hand[], rules: LayoutRules): SeatLayout {
  // The most even rows come first, and win a tie.
  const unevenness = (far: number): number => Math.abs(hands.length + 0.5 - 2 * far);
  const splits = hands.map((_, i) => i + 1).sort((a, b) => unevenness(a) - unevenness(b));
  const options = splits.map((far) => [hands.slice(0, far), hands.slice(far)].filter((row) => row.length > 0));
  const tables = options.flatMap((rows) => smallestTable(room, rows, rules));
  const { rows, needs, width, depth, cardDepth } = leastBy(tables, (table) => table.width);

  const lanes = rows.flatMap((row, at) => {
    const facing = at === 0 ? 1 : -1;
    // Equal gaps include those at the ends of the row. Equal lanes leave half of one there.
    const end = rules.spacing === 'gap' ? 1 : 0.5;
    const gap = (width - sum(needs[at])) / (row.length - 1 + 2 * end);
    return row.map((hand, i) => {
      const along = (end + i) * gap + sum(needs[at].slice(0, i)) + needs[at][i] / 2;
      const lane = needs[at][i] + gap;
      return { facing, x: facing * (along - width / 2), lane, block: blockOf(hand, lane, depth) };
    });
  });
  const taken = Math.max(...lanes.map(({ block }) => block[0][1] + block[block.length - 1][1]));
  const spare = rules.tightness * Math.min(depth - taken, RUN_OUT * cardDepth);
  const halfDepth = (rows.length * (cardDepth + taken + spare)) / 2;
  const cardWidth = Math.min(CARD_ASPECT * cardDepth, ...lanes.map(({ lane }) => lane / CARD_PITCH));
  return {
    half: [width / 2, halfDepth],
    card: [cardWidth, cardDepth],
    seats: lanes.map(({ facing, x, block }) => ({
      centre: [x, facing * (cardDepth / 2 - halfDepth)],
      facing,
      spots: block.map(([across, out]) => [x + across, facing * (cardDepth + SET_OFF * spare + out - halfDepth)]),
    })),
  };
}
