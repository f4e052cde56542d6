import { InputError } from '../../core/errors.ts';
import { suggest } from '../../scene/read/suggest.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { OwnProp } from '../props/piece.ts';

/** One place in a scene where a character is told to hold something. Both are indices into its props. */
export interface Hold {
  holder: number;
  held: number;
  key: string;
}

/** Every `holds` of the scene and its script. Refuses a name that no other prop has. */
export function holdsOf(props: OwnProp[], cues: Cue[] = []): Hold[] {
  return props.flatMap((prop, holder) => {
    const states = [
      { holds: prop.holds, key: `stage.props.${holder}.holds` },
      ...prop.keys.map(({ holds }, i) => ({ holds, key: `stage.props.${holder}.keys.${i}.holds` })),
      ...cues.map((cue) => ({ holds: prop.name && cue.props?.[prop.name]?.holds, key: 'animate' })),
    ];
    return states.flatMap(({ holds, key }) => {
      if (!holds) return [];
      const held = props.findIndex(({ name }) => name === holds);
      if (held === holder) throw new InputError('A character cannot hold itself. Name another prop.', key);
      if (held >= 0) return { holder, held, key };
      const names = props.flatMap(({ name }, i) => (i === holder ? [] : (name ?? [])));
      const remedy = names.length > 0 ? suggest(holds, names) : `Give one name = ${JSON.stringify(holds)}.`;
      throw new InputError(`No prop has the name ${JSON.stringify(holds)}, so it cannot be held. ${remedy}`, key);
    });
  });
}

/** The props' indices, with each holder before what it holds. Refuses characters that hold each other. */
export function holdersFirst(props: OwnProp[], holds: Hold[]): number[] {
  const order = new Set<number>();
  const visit = (index: number, below: number[]): void => {
    if (order.has(index)) return;
    for (const { holder, key } of holds.filter(({ held }) => held === index)) {
      if (below.includes(holder)) {
        const names = [holder, index].map((one) => JSON.stringify(props[one].name)).join(' and ');
        throw new InputError(`${names} hold each other, so neither has a place to stand. Let one of them go.`, key);
      }
      visit(holder, [...below, index]);
    }
    order.add(index);
  };
  for (const index of props.keys()) visit(index, []);
  return [...order];
}
