import type { DiePath } from '../../camera/shot.ts';
import type { Collider } from '../../core/collider.ts';
import { aboutAxis, invert, NO_ROTATION, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { add, distance, lerp, radians, scale, subtract, UP, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Seat } from '../../scene/schema/seats.ts';
import type { SeatLayout } from './layout.ts';
import { Oval } from './oval.ts';

export interface Stack {
  /** The middle of the stack's base. */
  foot: Vec3;
  chips: number;
}

/** A seated table's rail, cards and chips, in centimetres. The cards stand on the desk, outside the rail. */
export interface Furniture {
  radii: Vec2;
  rail: { halfWidth: number; height: number };
  /** The width and depth of a seat's place, which holds its card and its stack. */
  card: Vec2;
  cardHeight: number;
  chip: { radius: number; height: number };
  dealer?: Vec3;
  /** `angle` is in degrees clockwise from the head of the table, and `edge` is where the felt ends in front of the seat. */
  seats: { card: Pose; angle: number; edge: Vec3; stack?: Stack; bet?: Stack & { from: Vec3 } }[];
}

/** The chips in the largest stack, and in the largest bet. */
const TALLEST_STACK = 9;
const TALLEST_BET = 4;
/** Where in a seat's place its stack stands, in widths from the middle. */
const STACK_PLACE = -0.39;
/** How far the rail lies inside the layout's oval, in depths of a card. */
const RAIL_INSET = 0.35;
/** The gap around each card, in depths of a card. */
const CARD_GAP = 0.03;
/** Cards are set down by hand: degrees by which each is askew, in turn. */
const ASKEW = [4, -6, 2.5, -3, 7, -4.5, 1.5, -7, 5];
const PUSH = 1.01;

/** Moves the cards straight out from the middle, until each is clear of the rail and of the others. */
function spreadCards(cards: Pose[], [width, depth]: Vec2, { radii, rail }: Pick<Furniture, 'radii' | 'rail'>): Pose[] {
  const touches = (card: Pose, points: Vec3[], margin: number): boolean =>
    points.some((point) => {
      const [x, , z] = rotate(invert(card.rotation), subtract(point, card.position));
      return Math.hypot(Math.max(Math.abs(x) - width / 2, 0), Math.max(Math.abs(z) - depth / 2, 0)) < margin;
    });
  const outline = (card: Pose): Vec3[] =>
    [-0.5, 0, 0.5].flatMap((x) => [-0.5, 0, 0.5].map((z) => toWorld(card, [x * width, 0, z * depth])));
  const pushed = (card: Pose): Pose => ({ ...card, position: scale(card.position, PUSH) });
  const points = railPoints({ radii }, 96);
  for (let placed = cards; ; ) {
    const crowded = placed.map(
      (card) =>
        touches(card, points, rail.halfWidth + CARD_GAP * depth) ||
        placed.some(
          (other) =>
            other !== card &&
            (touches(card, outline(other), CARD_GAP * depth) || touches(other, outline(card), CARD_GAP * depth)),
        ),
    );
    if (!crowded.includes(true)) return placed;
    placed = placed.map((card, i) => (crowded[i] ? pushed(card) : card));
  }
}

/** `unit` is centimetres to a pixel of the layout. */
export function furnish(layout: SeatLayout, seats: Seat[], unit: number): Furniture {
  const card: Vec2 = [layout.card[0] * unit, layout.card[1] * unit];
  const inset = RAIL_INSET * card[1];
  const radii: Vec2 = [layout.radii[0] * unit - inset, layout.radii[1] * unit - inset];
  const rail = { halfWidth: 0.14 * card[1], height: 0.3 * card[1] };
  const chip = { radius: 0.1 * card[0], height: 0.022 * card[0] };
  const fromLayout = ([x, y]: Vec2): Vec3 => [x * unit, 0, y * unit];
  /** The point itself, or as far toward it as a thing of this radius can lie on the felt. */
  const onFelt = (point: Vec3, radius: number): Vec3 => {
    const [across, down] = radii.map((reach) => reach - rail.halfWidth - radius);
    return scale(point, 1 / Math.max(1, Math.hypot(point[0] / across, point[2] / down)));
  };
  const chipsFor = (amount: number, key: 'chips' | 'bet', tallest: number): number =>
    Math.min(amount, Math.ceil((tallest * amount) / Math.max(...seats.map((seat) => seat[key] ?? 0))));
  const onOval = layout.seats.map(({ centre, tilt }, i) => ({
    position: fromLayout(centre),
    rotation: aboutAxis(UP, radians(ASKEW[i] - tilt)),
  }));
  return {
    radii,
    rail,
    card,
    cardHeight: 0.5 * card[1],
    chip,
    dealer: layout.dealer && onFelt(fromLayout(layout.dealer), 1.4 * chip.radius),
    seats: spreadCards(onOval, card, { radii, rail }).map((pose, i) => {
      const { chips, bet } = seats[i];
      const [start, end] = layout.seats[i].bet.map(fromLayout);
      const from = onFelt(start, 1.15 * chip.radius);
      const foot = add(from, subtract(end, start));
      return {
        card: pose,
        angle: layout.seats[i].angle,
        edge: onFelt(pose.position, 0),
        stack: chips
          ? { foot: toWorld(pose, [STACK_PLACE * card[0], 0, 0]), chips: chipsFor(chips, 'chips', TALLEST_STACK) }
          : undefined,
        bet: bet ? { from, foot, chips: chipsFor(bet, 'bet', TALLEST_BET) } : undefined,
      };
    }),
  };
}

/** Points around the middle of the rail. */
export function railPoints({ radii }: Pick<Furniture, 'radii'>, count: number): Vec3[] {
  const oval = new Oval(radii);
  return Array.from({ length: count }, (_, i) => oval.at((i * oval.perimeter) / count)).map(([x, z]) => [x, 0, z]);
}

/** The table as spheres, which the stage's props keep out of as they do of the dice's paths. */
export function keepClearOf(furniture: Furniture): DiePath[] {
  const { card, radii, seats } = furniture;
  return [
    ...railPoints(furniture, 16).map((point) => ({ radius: 0.25 * card[0], centres: [point] })),
    ...seats.map((seat) => ({ radius: 0.55 * card[0], centres: [seat.card.position] })),
    ...railPoints(furniture, 8).map((point) => ({ radius: radii[1] / 2, centres: [scale(point, 0.5)] })),
  ];
}

/** What the dice collide with. */
export function collidersOf(furniture: Furniture): Collider[] {
  const { card, cardHeight, rail, chip, seats, dealer } = furniture;
  const solid = (shape: Collider['shape'], position: Vec3, rotation = NO_ROTATION): Collider => ({
    shape,
    pose: { position, rotation },
    surface: 'felt',
  });
  const post = ([x, y, z]: Vec3, radius: number, height: number): Collider =>
    solid({ type: 'cylinder', radius, halfHeight: y + height }, [x, 0, z]);
  const points = railPoints(furniture, 32);
  const rails = points.map((from, i) => {
    const to = points[(i + 1) % points.length];
    const half: Vec3 = [distance(from, to) / 2, rail.height, rail.halfWidth];
    return solid(
      { type: 'box', half },
      lerp(from, to, 0.5),
      aboutAxis(UP, Math.atan2(from[2] - to[2], to[0] - from[0])),
    );
  });
  const places = seats.flatMap(({ card: { position, rotation }, stack, bet }) => [
    solid({ type: 'box', half: [card[0] / 2, cardHeight, card[1] / 2] }, position, rotation),
    ...[stack, bet].flatMap((pile) => (pile ? [post(pile.foot, chip.radius, pile.chips * chip.height)] : [])),
  ]);
  return [...rails, ...places, ...(dealer ? [post(dealer, 1.3 * chip.radius, 2 * chip.height)] : [])];
}
