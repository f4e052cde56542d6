import { srgb } from '../core/color.ts';
import type { FilmObject, Prop, Texture } from '../core/film.ts';
import { ORIGIN, type Pose, toWorld, unturnedAt } from '../core/pose.ts';
import { lerp, smoothstep, type Vec3 } from '../core/vector.ts';
import type { CardCopy } from '../graphics/name-card.ts';
import { signed } from '../roll/outcomes/sum.ts';
import type { Action } from '../throw/action.ts';
import type { Furniture } from '../throw/seats/furniture.ts';
import type { Seating } from '../throw/seats/seating.ts';
import { progressIn } from '../throw/time/timing.ts';
import type { OwnProps } from './animation/moving-props.ts';
import type { AssetLoaders } from './asset-loaders.ts';
import { nthSeed } from './props/build-prop.ts';

/** A card or a stack of chips that moves, or is on the table only at some times. */
interface SeatMover {
  object: FilmObject;
  poseAt(time: number): Pose | null;
}

/** In centimetres, between a thing and its box. */
const MARGIN = 0.04;
const BUTTON_INK = '#1d1713';
/** The fraction of a seat's place that its card takes when a stack of chips stands beside it. */
const BESIDE_STACK = 0.76;

const fixed = (object: FilmObject, pose: Pose): Prop => ({ ...object, pose, bulbs: [] });

function field(name: string, [x, y, z]: Vec3, params: number[], textures: string[] = []): FilmObject {
  return {
    shader: { contract: 'field', file: `objects/seats/${name}.glsl` },
    bounds: { min: [-x - MARGIN, 0, -z - MARGIN], max: [x + MARGIN, y + MARGIN, z + MARGIN] },
    params,
    textures,
  };
}

function chipsOf({ radius, height }: Furniture['chip'], count: number, color: string): FilmObject {
  return field('chips', [1.06 * radius, count * height, 1.06 * radius], [radius, height, count, ...srgb(color)]);
}

function feltOf({ furniture: { half, rail }, felt }: Seating): FilmObject {
  const reach: Vec3 = [half[0] + 1.1 * rail.halfWidth, rail.height, half[1] + 1.1 * rail.halfWidth];
  return field('felt', reach, [...half, rail.halfWidth, rail.height, ...srgb(felt), rail.bend]);
}

/** Builds the felt, the cards and the chips. A total, and then a win, is shown by swapping the card for another. */
export function dressSeats(action: Action, seating: Seating, drawCard: AssetLoaders['drawCard']) {
  const { furniture, font, bets } = seating;
  const { say, amount, decimals } = action.language;
  const { card, cardHeight, chip, dealer } = furniture;
  const textures: Record<string, Texture> = {};
  const inkOf = (copy: CardCopy): string[] => {
    const name = `card-${Object.keys(textures).length}`;
    textures[name] = drawCard(copy);
    return [name];
  };
  const props = [fixed(feltOf(seating), ORIGIN)];
  const seatMovers: SeatMover[] = [];
  const width = card[0] * (furniture.seats.some(({ stack }) => stack) ? BESIDE_STACK : 1);
  const half: Vec3 = [width / 2, cardHeight, card[1] / 2];
  for (const [i, { seat, round, wins, restTime }] of seating.seats.entries()) {
    const { color } = seat;
    const total = decimals(signed(round.results.total));
    const { card: place, stack, bet } = furniture.seats[i];
    const pose = { ...place, position: toWorld(place, [(card[0] - width) / 2, 0, 0]) };
    const notes = [seat.chips !== undefined && amount(seat.chips), seat.bet && say('bet', { amount: seat.bet })];
    const note = notes.filter(Boolean).join(' · ');
    const copy = { name: seat.name, note, color, font, shape: width / card[1], key: `seat.${i}.name` };
    const during = (written: CardCopy, from: number, to: number): SeatMover => ({
      object: field('card', half, [...half, nthSeed(i)], inkOf(written)),
      poseAt: (time) => (time >= from - 1e-9 && time < to - 1e-9 ? pose : null),
    });
    seatMovers.push(during(copy, -Infinity, restTime));
    seatMovers.push(during({ ...copy, total }, restTime, wins ? action.restTime : Infinity));
    if (wins) seatMovers.push(during({ ...copy, total, wins }, action.restTime, Infinity));
    if (stack) props.push(fixed(chipsOf(chip, stack.chips, color), unturnedAt(stack.foot)));
    const slid = (time: number): Pose | null =>
      bet ? unturnedAt(lerp(bet.from, bet.foot, smoothstep(0, 1, progressIn(bets, time)))) : null;
    if (bet) seatMovers.push({ object: chipsOf(chip, bet.chips, color), poseAt: slid });
  }
  if (dealer) {
    const [radius, height] = [1.2 * chip.radius, 2 * chip.height];
    const ink = inkOf({
      name: say('dealer'),
      note: '',
      color: BUTTON_INK,
      shape: 1,
      key: 'seating.dealer',
      isButton: true,
    });
    props.push(fixed(field('button', [radius, height, radius], [radius, height], ink), unturnedAt(dealer)));
  }
  return { props, seatMovers, textures };
}

/** Adds what else moves, such as a seated table's cards and chips, after the scene's own moving props. */
export function withMovers(ownProps: OwnProps, { drawings }: Action, extras: SeatMover[]): OwnProps {
  const none = extras.map(() => null);
  return {
    ...ownProps,
    movers: [...ownProps.movers, ...extras.map(({ object }) => object)],
    drawings: ownProps.drawings.map(({ poses, params, textures, bulbs }, i) => ({
      poses: [...poses, ...extras.map(({ poseAt }) => poseAt(drawings[i].time))],
      params: [...params, ...none],
      textures: [...textures, ...none],
      bulbs,
    })),
  };
}
