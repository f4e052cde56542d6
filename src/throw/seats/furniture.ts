import type { DiePath } from '../../camera/shot.ts';
import type { Collider } from '../../core/collider.ts';
import { aboutAxis, NO_ROTATION, type Pose, toWorld } from '../../core/pose.ts';
import { degrees, distance, lerp, radians, UP, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Seat } from '../../scene/schema/seats.ts';
import type { SeatLayout } from './layout.ts';

export interface Stack {
  /** The middle of the stack's base. */
  foot: Vec3;
  chips: number;
}

/** A seated table's rail, cards and chips, in centimetres. The cards stand on the felt, with their backs to the rail. */
export interface Furniture {
  /** Half the table's width and depth, to the middle of the rail. */
  half: Vec2;
  /** `bend` is the radius of its corners. */
  rail: { halfWidth: number; height: number; bend: number };
  /** The width and depth of a seat's place, which holds its card and its stack. */
  card: Vec2;
  cardHeight: number;
  chip: { radius: number; height: number };
  dealer?: Vec3;
  seats: {
    card: Pose;
    /** Degrees clockwise from the top of the picture. */
    angle: number;
    /** Along z, from the card to its dice. */
    facing: number;
    /** Where its dice should rest. */
    spots: Vec3[];
    stack?: Stack;
    bet?: Stack & { from: Vec3 };
  }[];
}

/** The chips in the largest stack, and in the largest bet. */
const TALLEST_STACK = 9;
const TALLEST_BET = 4;
/** Where in a seat's place its stack stands, in widths from the middle. */
const STACK_PLACE = -0.39;
/** In radii of a chip: how far from the edge of its seat's place a bet starts, and where it rests. */
const BET_PATH = [1.2, 2.4];
/** The felt behind the cards, in depths of a card. */
const BEHIND_CARDS = 0.16;
/** Cards are set down by hand: degrees by which each is askew, in turn. */
const ASKEW = [2, -3, 1.5, -2, 2.5, -2.5, 1, -3, 2];

/** `dieRadius` is that of the largest die, which the rail must hold in. */
export function furnish(layout: SeatLayout, seats: Seat[], hasDealer: boolean, dieRadius: number): Furniture {
  const { card } = layout;
  const height = Math.max(0.3 * card[1], 0.6 * dieRadius);
  const halfWidth = Math.max(0.14 * card[1], 0.3 * height);
  const rail = { halfWidth, height, bend: halfWidth + 1.5 * BEHIND_CARDS * card[1] };
  const chip = { radius: 0.1 * card[0], height: 0.022 * card[0] };
  const onFelt = ([x, y]: Vec2): Vec3 => [x, 0, y];
  const chipsFor = (amount: number, key: 'chips' | 'bet', tallest: number): number =>
    Math.min(amount, Math.ceil((tallest * amount) / Math.max(...seats.map((seat) => seat[key] ?? 0))));
  return {
    half: [layout.half[0] + halfWidth, layout.half[1] + BEHIND_CARDS * card[1] + halfWidth],
    rail,
    card,
    cardHeight: 0.5 * card[1],
    chip,
    dealer: hasDealer ? [1.5 * chip.radius - layout.half[0], 0, 0] : undefined,
    seats: layout.seats.map(({ centre, facing, spots }, i) => {
      const { chips, bet } = seats[i];
      const pose = { position: onFelt(centre), rotation: aboutAxis(UP, radians(ASKEW[i])) };
      const fromStack = (out: number): Vec3 => toWorld(pose, [STACK_PLACE * card[0], 0, facing * out]);
      const [from, foot] = BET_PATH.map((radii) => fromStack(card[1] / 2 + radii * chip.radius));
      return {
        card: pose,
        angle: (Math.round(100 * degrees(Math.atan2(centre[0], -centre[1])) + 36000) % 36000) / 100,
        facing,
        spots: spots.map(onFelt),
        stack: chips ? { foot: fromStack(0), chips: chipsFor(chips, 'chips', TALLEST_STACK) } : undefined,
        bet: bet ? { from, foot, chips: chipsFor(bet, 'bet', TALLEST_BET) } : undefined,
      };
    }),
  };
}

/** The middle of the rail, as a polygon with its corners cut. */
function railPoints({ half: [x, z], rail }: Furniture): Vec3[] {
  const cut = 0.6 * rail.bend;
  const side: Vec3[] = [
    [x - cut, 0, -z],
    [x, 0, cut - z],
    [x, 0, z - cut],
    [x - cut, 0, z],
  ];
  return [...side, ...side.map(([across, , down]): Vec3 => [-across, 0, -down])];
}

/** The table as spheres, which the stage's props keep out of as they do of the dice's paths. */
export function keepClearOf({ half, card }: Furniture): DiePath[] {
  const [xs, zs] = half.map((reach) => {
    const steps = Math.ceil((2 * reach) / card[0]);
    return Array.from({ length: steps + 1 }, (_, i) => reach * ((2 * i) / steps - 1));
  });
  return xs.flatMap((x) => zs.map((z): DiePath => ({ radius: card[0] / 2, centres: [[x, 0, z]] })));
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
  const points = railPoints(furniture);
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
