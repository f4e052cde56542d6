import { between, pick, type Random } from '../../core/random.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import { tableKindOf } from '../../scene/schema/table.ts';
import type { Placing, PropModel, Spot, StageDesign, Style } from '../../scene/style.ts';
import { headingOf, pickInTurn, sideOf, variantStream } from '../../scene/variant.ts';

/** The most that a variant moves a prop: in degrees, in fractions of the frame, and in centimetres. */
const JITTER = { turn: 9, frame: 0.025, at: 1.5 };

const GROUND_KEYS = ['ground', 'color', 'photo', 'scan'] as const;

/** The type that stands for one of the owner's other dice. */
export const SPARE_DIE = 'die';

/** A prop that the variant has chosen, with its spots jittered and mirrored. Their turns include its own. */
interface SetProp {
  type: string;
  color?: string;
  text?: string;
  /** Varies its markings; from 0 to 1. */
  seed: number;
  spots: Spot[];
}

/** What a variant puts on the desk. No throw changes it. */
export interface StageSet {
  composition?: string;
  /** Degrees by which the room is turned. */
  heading: number;
  props: SetProp[];
  foreground?: SetProp;
}

export function setOf(scene: Scene, style: Style): StageSet {
  const { preset, bare } = scene.stage;
  const heading = headingOf(scene);
  if (bare || preset === 'none' || tableKindOf(scene) === 'none') return { heading, props: [] };
  const design = style.stages[preset];
  const hasOwnGround = tableKindOf(scene) !== 'desk' || GROUND_KEYS.some((key) => scene.stage[key] !== undefined);
  const random = variantStream(scene, `props of ${preset}`);
  const composition: string | undefined = pickInTurn(scene, `set of ${preset}`, Object.keys(design.compositions));
  const cast = scene.stage.props.filter(isAlive).map(({ type }) => (type === 'character' ? 'eraser' : type));
  // A character has no lifeless twin. Spare dice would lie sharp in its shots, and be taken for the roll.
  const upstagers = cast.length > 0 ? [...cast, SPARE_DIE] : [];
  const props = [...(composition ? design.compositions[composition] : []), ...design.shared]
    .filter(({ chance }) => random() < chance)
    .map((placing) => chooseProp(placing, design, style, random))
    .filter(({ type }) => !upstagers.includes(type))
    // A mat would hide a ground that the scene has chosen, or a table's felt.
    .filter(({ spots }) => !(hasOwnGround && spots.some(({ under }) => under)));
  const foreground =
    cast.length > 0 && design.foreground ? chooseProp(design.foreground, design, style, random) : undefined;
  if (sideOf(scene) === -1) {
    for (const prop of props) prop.spots = prop.spots.map((spot) => mirrorSpot(spot, style.props[prop.type]));
  }
  return { composition, heading, props, foreground };
}

function chooseProp(placing: Placing, { palettes }: StageDesign, { places }: Style, random: Random): SetProp {
  const type = pick(random, placing.type);
  const { color = [], text = [] } = { ...palettes[type], ...placing };
  const turn = pick(random, placing.turn);
  const [across, along, twist] = [0, 1, 2].map(() => between(random, -1, 1));
  const spots = placing.place
    .flatMap((place) => (typeof place === 'string' ? places[place] : [place]))
    .map((spot): Spot => {
      const inFrame = spot.jitter * JITTER.frame;
      const onDesk = spot.jitter * JITTER.at;
      return {
        ...spot,
        ...mapFramePoints(spot, ([u, v]) => [u + across * inFrame, v + along * inFrame]),
        at: [spot.at[0] + across * onDesk, spot.at[1], spot.at[2] + along * onDesk],
        turn: spot.turn + turn + twist * spot.jitter * JITTER.turn,
      };
    });
  return { type, color: pick(random, color), text: pick(random, text), seed: random(), spots };
}

/** Mirrors a position and its turn. The prop itself, and so its text, is not flipped. */
function mirrorSpot(spot: Spot, { handed, print }: Partial<PropModel> = {}): Spot {
  // This keeps a handle, a point, or the corner at which a page's text begins, toward the dice.
  const extraTurn = handed ? 180 : print === 'letter' || print === 'sheet' ? -90 : 0;
  return {
    ...spot,
    ...mapFramePoints(spot, ([u, v]) => [1 - u, v]),
    at: [-spot.at[0], spot.at[1], spot.at[2]],
    aside: spot.aside && [-spot.aside[0], spot.aside[1]],
    turn: extraTurn - spot.turn,
  };
}

const mapFramePoints = ({ frame, wide, through }: Spot, move: (point: Vec2) => [number, number]): Partial<Spot> => ({
  frame: frame && move(frame),
  wide: wide && move(wide),
  through: through?.map(move),
});
