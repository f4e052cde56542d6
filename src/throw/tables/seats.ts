import { type Ball, type Composition, closestCamera, expectedComposition } from '../../camera/fit.ts';
import type { Framing } from '../../camera/framing.ts';
import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { boxCorners, toWorld } from '../../core/pose.ts';
import { touches } from '../../core/rect.ts';
import { addScaled, UP, type Vec3 } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { seatingOf } from '../../scene/schema/seats.ts';
import type { DieBody } from '../dice.ts';
import { seatLauncher } from '../launchers/seats.ts';
import { collidersOf, type Furniture, furnish } from '../seats/furniture.ts';
import { homeOf } from '../seats/homes.ts';
import { layOutSeats } from '../seats/layout.ts';
import { diceOfSeat } from '../seats/spots.ts';
import type { Arrangement, Table } from './table.ts';

/** Degrees down, at least. Any lower, the rail would hide the dice behind it. */
const PITCH = 72;
/** As a fraction of the focus distance: small enough to keep the cards sharp as well as the dice. */
const APERTURE = 0.022;
/** While the dice do not fit on the felt, the table grows by this factor, up to `GROWTHS` times. */
const GROWTH = 1.1;
const GROWTHS = 16;

/** In radii: how far a waiting die rises as it is picked up. */
const LIFT = 2;
/** The fractions of its height that the table may give up to them. */
const GIVEN_UP = [0.08, 0.16, 0.24];

/** A felt with a card for each seat, built at the smallest size at which every die finds a place. */
export function withSeats(desk: Table, scene: Scene): Table {
  const { seat: seats = [] } = scene;
  const arrangements: Table['arrangements'] = function* (framing, bodies) {
    const rules = seatingOf(scene);
    const hands = seats.map((_, seat) => {
      const radii = diceOfSeat(bodies, seat).map((die) => bodies[die].radius);
      return { count: radii.length, radius: Math.max(...radii) };
    });
    const largest = Math.max(...hands.map(({ radius }) => radius));
    for (let growth = 0; growth <= GROWTHS; growth++) {
      const roomier = hands.map(({ count, radius }) => ({ count, radius: radius * GROWTH ** growth }));
      const furniture = furnish(layOutSeats(framing.diceArea, roomier, rules), seats, rules.dealer, largest);
      const seenIn = (view: Framing): Arrangement => {
        const camera = cameraFor(view, furniture, bodies);
        const { aperture = APERTURE * camera.focus } = view.requested;
        const composition: Composition = { camera, centre: [0, 0, 0] };
        return { framing: { ...view, requested: { ...view.requested, aperture } }, composition };
      };
      yield {
        ...seenIn(framing),
        inOther: seenIn,
        furniture,
        solids: collidersOf(furniture),
        tooSmallIf: ['unsettled'],
      };
    }
    throw new InputError(
      'The dice find no room on the felt. Move the props off the table, or roll fewer dice.',
      'seat',
    );
  };
  return { ...desk, launcher: seatLauncher, arrangements };
}

/** Holds the cards, and a die wherever it may rest. The rail may leave the safe zone. */
function cameraFor(framing: Framing, furniture: Furniture, bodies: DieBody[]): Camera {
  if (framing.requested.position) return expectedComposition(framing, bodies).camera;
  const { card, cardHeight, seats, rail } = furniture;
  const radius = Math.max(...bodies.map((body) => body.radius));
  const [across, down] = furniture.half.map((reach) => reach - rail.halfWidth - radius);
  const nearCard = seats.some(({ facing }) => facing < 0) ? card[1] : 0;
  const restingPlaces = boxCorners({ min: [-across, radius, card[1] - down], max: [across, radius, down - nearCard] });
  const half: Vec3 = [card[0] / 2, cardHeight / 2, card[1] / 2];
  const corners = seats.flatMap((seat) =>
    boxCorners({ min: [-half[0], 0, -half[2]], max: half }).map((at) => toWorld(seat.card, at)),
  );
  const things = [
    ...corners.map((centre): Ball[] => [{ centre, radius: 0 }]),
    ...restingPlaces.map((centre): Ball[] => [{ centre, radius }]),
  ];
  const whole = {
    ...framing,
    pitch: framing.requested.angle ?? Math.max(PITCH, framing.pitch),
    box: framing.diceArea,
    widestDie: Infinity,
  };
  let fitted = closestCamera(whole, things, 4 * furniture.half[0]);
  const lifted = bodies.map((_, die) => addScaled(homeOf(furniture, bodies, die), UP, LIFT * radius));
  // The table makes way for the dice that wait behind it, under a title.
  for (const fraction of GIVEN_UP) {
    const finder = new Viewfinder(fitted, framing.frame);
    const waiting = boundsOf(lifted.map((centre) => finder.discOf(centre, radius)));
    if (!framing.reserved.some((text) => text.y < whole.box.y && touches(text, waiting))) break;
    const { x, y, width, height } = whole.box;
    const box = { x, y: y + fraction * height, width, height: (1 - fraction) * height };
    fitted = closestCamera({ ...whole, box }, things, 4 * furniture.half[0]);
  }
  return { ...fitted, target: framing.requested.target ?? fitted.target };
}
