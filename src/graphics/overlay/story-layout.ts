import { remembered } from '../../core/memo.ts';
import type { Block, PanelColumn } from './block.ts';
import { type Board, boardOf } from './board.ts';
import { type EndCard, endCardOf } from './ending.ts';
import { type RoundStage, stageOf } from './round-stage.ts';
import { pitchOf } from './rows.ts';

/**
 * The lines that the board and a round's stage share, the most of them for a list, and the fewest for the board: above
 * the dice in a tall frame or in any other, and beside them.
 */
const LINES = {
  tall: { all: 5, list: 4, board: 2 },
  low: { all: 4, list: 3, board: 1 },
  beside: { all: 9, list: 6, board: 2 },
};

/**
 * A board with a row for each round, and under it the stage of the one that is being played, or the end card. They
 * share their height, so a long board scrolls. Every size comes from the scene, and none from a result.
 */
export interface StoryLayout extends Omit<Block, 'show'> {
  board: Board;
  /** One for each round, played or not. */
  stages: RoundStage[];
  card?: EndCard;
  /** How many lines of the board have room above something so high. */
  linesAbove(height: number): number;
  /** Where that starts, under so many lines. */
  topUnder(lines: number): number;
}

export function layOutStory(column: PanelColumn): StoryLayout {
  const { scene, theme, rounds, width, safe, frame } = column;
  const budget = LINES[width < 0.8 * safe.width ? 'beside' : frame.height > 1.2 * frame.width ? 'tall' : 'low'];
  const pitch = pitchOf(theme);
  const aligned = { ...column, leastWidth: boardOf(column).width };
  const alike = new Map<string, RoundStage>();
  const stages = rounds.map((round) => {
    const { roll, stakes } = round;
    const key = JSON.stringify([roll.shown, stakes.target, stakes.choices?.key, stakes.rules[0]?.key]);
    return remembered(alike, key, () => stageOf(aligned, round, budget.list));
  });
  const board = boardOf({
    ...column,
    leastWidth: Math.max(0, ...stages.flatMap((one) => (one.list ? one.width : []))),
  });
  const card = endCardOf(column);
  const topUnder = (lines: number): number => (lines > 0 ? lines * pitch + theme.stageGap : 0);
  const withBoard = ({ height }: Pick<Block, 'height'>): number =>
    topUnder(Math.min(board.lines, Math.max(budget.board, budget.all - Math.round(height / pitch)))) + height;
  const closing = card && (scene.winner ? withBoard(card) : card.height);
  const height = Math.max(closing ?? 0, ...stages.map(withBoard));
  const linesAbove = (below: number): number => Math.floor((height - theme.stageGap - below) / pitch + 0.01);
  const parts = [board, ...stages, ...(card ? [card] : [])];
  return {
    width: Math.max(...parts.map((part) => part.width)),
    height,
    overflowKey: parts.find(({ overflowKey }) => overflowKey)?.overflowKey,
    fontScale: Math.min(...[board, ...stages].map(({ fontScale = 1 }) => fontScale)),
    rules: Array.from({ length: linesAbove(0) }, (_, line) => (line + 1) * pitch),
    board,
    stages,
    card,
    linesAbove,
    topUnder,
  };
}
