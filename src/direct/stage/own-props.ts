import type { Collider } from '../../core/collider.ts';
import { InputError } from '../../core/errors.ts';
import { PAPER_LAYOUTS } from '../../core/print.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { PROPS } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import { buildProp, nthSeed } from './build-prop.ts';
import { type Piece, turned } from './piece.ts';

/** The scene's own props, exactly where it puts them. */
export function ownProps(scene: Scene, style: Style): Piece[] {
  return scene.stage.props.flatMap(({ at, turn, ...prop }, i) => {
    const key = `stage.props.${i}`;
    for (const field of ['text', 'font', 'picture'] as const) {
      if (prop[field] === undefined || takes(style, prop.type, field)) continue;
      const able = PROPS.filter((type) => takes(style, type, field)).join(', ');
      throw new InputError(`The prop "${prop.type}" takes no ${field}. These do: ${able}.`, `${key}.${field}`);
    }
    return buildProp(style, { ...prop, pose: { position: at, rotation: turned(turn) }, key, seed: nthSeed(i) });
  });
}

/** What the dice may knock against. */
export function ownColliders(scene: Scene, style: Style): Collider[] {
  return ownProps(scene, style).flatMap((piece) => piece.colliders.map(rounded));
}

/** Sines differ in their last bit between machines, and that is enough to change a throw. */
function rounded(collider: Collider): Collider {
  return JSON.parse(JSON.stringify(collider), (_, value) =>
    typeof value === 'number' ? Math.round(value * 1e6) / 1e6 : value,
  );
}

function takes(style: Style, type: string, field: 'text' | 'font' | 'picture'): boolean {
  const { print, parts } = style.props[type];
  const prints = field === 'picture' ? PAPER_LAYOUTS.some((layout) => layout === print) : print !== undefined;
  return prints || parts.some((part) => takes(style, part.type, field));
}
