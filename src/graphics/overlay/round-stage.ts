import { leastBy } from '../../core/least.ts';
import type { Round } from '../../throw/rounds/round.ts';
import { type Block, type PanelColumn, stacked } from './block.ts';
import { entriesOf } from './entries.ts';
import { headingBlocks } from './heading.ts';
import { listBlock } from './list.ts';
import { reelBlock } from './reel.ts';
import { pitchOf } from './rows.ts';
import type { LineName } from './themes.ts';

/** A list of more entries is never shown whole. */
export const LONGEST_WHOLE_LIST = 20;
const COLUMNS = [1, 2, 3, 4];

/** What is shown of a round while it is played. */
export interface RoundStage extends Block {
  list?: 'whole' | 'reel';
}

/** The whole list in its lowest form, if that takes no more than so many lines. */
function wholeList(column: PanelColumn, round: Round, count: number, lines: number): Block | undefined {
  const forms = (count > LONGEST_WHOLE_LIST ? [] : COLUMNS.slice(0, count))
    .map((columns) => listBlock(column, round, columns))
    .filter(({ overflowKey, height }) => !overflowKey && height <= lines * pitchOf(column.theme));
  return forms.length > 0 ? leastBy(forms, ({ height, fontScale = 1 }) => height / fontScale ** 2) : undefined;
}

/** A round's list, of at most so many `lines`, or else its stakes and then its sum; and any verdict. */
export function stageOf(whole: PanelColumn, round: Round, lines: number): RoundStage {
  const count = entriesOf(round)?.length;
  const isHand = whole.rounds.some(({ keep }) => keep !== undefined);
  const column = { ...whole, rounds: [round], showsSum: !isHand };
  const heading = (rolling: LineName[], result: LineName[]): Block =>
    headingBlocks(column, { always: [], opening: rolling, rolling, result })[1];
  if (!count) return heading(['stakes'], ['sum', 'verdict']);
  const list = wholeList(column, round, count, lines);
  // The outcomes of a table are its entries.
  const verdict = round.stakes.choices ? [heading([], ['verdict'])].filter(({ height }) => height > 0) : [];
  return {
    ...stacked([list ?? reelBlock(column, round), ...verdict], column.theme.gap),
    list: list ? 'whole' : 'reel',
  };
}
