import { type Block, type PanelColumn, stacked } from './block.ts';
import { hasVerdict, lineBlock } from './lines.ts';
import type { Showing } from './sprite.ts';
import type { LineName, Theme } from './themes.ts';
import type { OverlayTimeline, Phase } from './timeline.ts';

const STATES = ['opening', 'rolling', 'result'] as const;
type State = (typeof STATES)[number];

/** Seconds that it takes to read the opening title. */
const OPENING = 1.2;
/** Seconds for which the stakes stay after the rest, as they fade. */
const LINGER = 0.25;

/** The times of one state. The opening lasts as long as the roll unless the heading `changes` after it. */
function phasesOf(state: State, { phases, action, end }: OverlayTimeline, changes: boolean): Phase[] {
  if (state === 'result') return phases.filter(({ isRevealed }) => isRevealed);
  // Type that changes with the cut draws no attention to itself.
  const openingEnd = Math.max(OPENING, action.restingResults[0]?.shot?.from ?? 0);
  return phases.flatMap((phase) => {
    const change = phase.roundIndex > 0 ? 0 : phase.from === 0 && changes ? openingEnd : end;
    const [from, to] =
      state === 'opening' ? [phase.from, Math.min(phase.to, change)] : [Math.max(phase.from, change), phase.to];
    return !phase.isRevealed && to > from ? { ...phase, from, to } : [];
  });
}

/** The lines that stay, and those that take turns in one place. `order` is the theme's own, or one for a board. */
export function headingBlocks(column: PanelColumn, order: Theme['lines']): [fixed: Block, changing: Block] {
  const { theme, scene } = column;
  const stack = (names: LineName[]): Block =>
    stacked(
      names.flatMap((name) => lineBlock(column, name, names) ?? []),
      theme.gap,
    );
  const changes = order.rolling.join() !== order.opening.join();
  const opening = stack(order.opening);
  const blocks = { opening, rolling: changes ? stack(order.rolling) : opening, result: stack(order.result) };
  const height = Math.max(...STATES.map((state) => blocks[state].height));
  const isCentred = theme.align === 'center' && hasVerdict(column);
  const lingers = hasVerdict(column) && !scene.round;
  const show: Block['show'] = (slot, timeline) =>
    STATES.flatMap((state) => {
      const y = slot.y + (isCentred ? (height - blocks[state].height) / 2 : 0);
      const showings = blocks[state].show({ ...slot, y }, { ...timeline, phases: phasesOf(state, timeline, changes) });
      return showings.map((showing): Showing => {
        const next = timeline.phases.find(({ from, isRevealed }) => isRevealed && from === showing.to);
        if (!lingers || !next || state === 'result') return showing;
        return { ...showing, to: showing.to + Math.min(LINGER, (next.to - next.from) / 10), fadesOut: true };
      });
    });
  return [stack(order.always), { ...stacked(Object.values(blocks), 0), height, rules: blocks.result.rules, show }];
}
