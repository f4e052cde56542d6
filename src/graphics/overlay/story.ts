import { remembered } from '../../core/memo.ts';
import { enclosing } from '../../core/rect.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import { UNKNOWN } from '../../throw/rounds/words.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import { ring } from './backings.ts';
import { alignedIn, type Block, type BlockSlot, type PanelColumn } from './block.ts';
import { type BoardRow, boardOf, resultOf } from './board.ts';
import { endCardOf } from './ending.ts';
import { type RoundStage, stageOf } from './round-stage.ts';
import { pitchOf } from './rows.ts';
import type { Showing, Sprite } from './sprite.ts';
import type { TextContent } from './text.ts';
import type { OverlayTimeline, Phase } from './timeline.ts';
import { entriesInWords, winnersOf } from './wording.ts';

/** The rows that the board and a round's stage share, and those of them for a list: above the dice, and beside them. */
const LINES = { above: { all: 5, list: 4 }, beside: { all: 9, list: 6 } };
/** Seconds for a list to fold into its row, and from the last rest until the best is marked if there is no end card. */
const FOLD = 0.25;
const BEST_DELAY = 0.9;
const BEATEN_OPACITY = 0.65;

type Row = BoardRow & Pick<Showing, 'opacity'>;

/** The pick of a list slides up to its place on the board, while the rest of the list fades. */
function folded(list: Showing[], { from, to }: TimeSpan, { box: goal }: Sprite): Showing[] {
  const last = list.filter((showing) => showing.to === from && showing.sprite.text !== undefined);
  return last.map(({ sprite, opacity, offset = [0, 0] }): Showing => {
    if (opacity !== undefined || !sprite.extent) return { sprite, offset, opacity, from, to, fadesOut: true };
    const { x, y, width, height } = sprite.extent;
    const toGoal: Vec2 = [goal.x + (goal.width - width) / 2 - x, goal.y + (goal.height - height) / 2 - y];
    return { sprite, from, to, slidesTo: toGoal };
  });
}

/**
 * Rounds: a board with a row for each, and under it the stage of the one that is being played. They share their height,
 * so a long board scrolls. All sizes come from the rounds as the scene has them, and none from a result.
 */
export function storyBlock(column: PanelColumn): Block {
  const { scene, theme, rounds, language, width, safe } = column;
  const budget = LINES[width < 0.8 * safe.width ? 'beside' : 'above'];
  const pitch = pitchOf(theme);
  const gap = theme.stageGap;
  const natural = boardOf(column);
  const card = endCardOf(column);
  const alike = new Map<string, RoundStage>();
  const stages = rounds.map((round) => {
    const { roll, stakes } = round;
    const key = JSON.stringify([roll.shown, stakes.target, stakes.choices?.key, stakes.rules[0]?.key]);
    return remembered(alike, key, () => stageOf({ ...column, leastWidth: natural.width }, round, budget.list));
  });
  const board = boardOf({
    ...column,
    leastWidth: Math.max(0, ...stages.flatMap((one) => (one.list ? one.width : []))),
  });
  const heightWith = ({ height }: Pick<Block, 'height'>): number =>
    Math.min(board.lines, Math.max(2, budget.all - Math.round(height / pitch))) * pitch + gap + height;
  const closing = card && (scene.winner ? heightWith(card) : card.height);
  const height = Math.max(closing ?? 0, ...stages.map(heightWith));
  const linesAbove = (below: number): number => Math.floor((height - gap - below) / pitch + 0.01);
  const lineOf = (place: number): number => Math.floor(place / board.columns);

  function show(slot: BlockSlot, timeline: OverlayTimeline): Showing[] {
    const { phases, ending, story } = timeline;
    const corner = { x: alignedIn(slot, theme, board.width), y: slot.y };
    const played = story?.played.filter(({ isThrown, keep }) => isThrown || !keep) ?? [];
    const results = played.map((round): Row => ({ round, state: 'idle', result: resultOf(round, rounds, language) }));

    /** So many lines of the board, scrolled as little as shows the row in `place`. */
    function showRows(rows: Row[], lines: number, place: number, { from, to }: TimeSpan): Showing[] {
      const first = Math.max(0, lineOf(place) - lines + 1);
      const offset: Vec2 = [0, -first * pitch];
      return rows.flatMap(({ state, opacity }, at) => {
        if (lineOf(at) < first || lineOf(at) >= first + lines) return [];
        const sprites = board.spritesOf(corner, rows, at);
        const showings = sprites.map((sprite): Showing => ({ sprite, from, to, opacity, offset }));
        if (state !== 'chosen' || !theme.ring) return showings;
        return [
          ...showings,
          { sprite: ring(enclosing(sprites.map(({ box }) => box)), theme.ring), from, to, offset, enters: 'write' },
        ];
      });
    }

    function showRound(phase: Phase, round: DecidedRound, folds: boolean): Showing[] {
      const stage = stages[round.index];
      const place = played.findIndex(({ index }) => index === round.index);
      const later = rounds.slice(round.index + 1);
      const coming = later.slice(
        0,
        [...later, undefined].findIndex((one) => !one?.isCertain),
      );
      const room = linesAbove(stage.height);
      // Where the board does not fit whole, a list hangs from its own row.
      const lastLine = lineOf(stage.list && board.lines > room ? place : place + coming.length);
      const lines = Math.min(room, lastLine + 1);
      const rowsWith = (result: TextContent | undefined): Row[] => [
        ...results.slice(0, place),
        { round, state: 'active', result },
        ...coming.map((one): Row => ({ round: one, state: 'idle' })),
      ];
      const below = { ...slot, y: slot.y + lines * pitch + gap };
      const staged = (to: number): Showing[] => stage.show(below, { ...timeline, phases: [{ ...phase, to }] });
      const waiting = { text: stage.list === 'reel' ? entriesInWords(round, language) : UNKNOWN, key: 'roll' };
      const { result } = results[place];
      if (!phase.isRevealed || !stage.list || !folds)
        return [...showRows(rowsWith(phase.isRevealed ? result : waiting), lines, place, phase), ...staged(phase.to)];
      const fold = { from: phase.to - Math.min(FOLD, (phase.to - phase.from) / 3), to: phase.to };
      const [, { box, ...goal }] = board.spritesOf(corner, rowsWith(result), place);
      const scrolled = { ...goal, box: { ...box, y: box.y - Math.max(0, lineOf(place) - lines + 1) * pitch } };
      const list = staged(fold.from);
      return [
        ...showRows(rowsWith(waiting), lines, place, { ...phase, to: fold.from }),
        ...showRows(rowsWith(undefined), lines, place, fold),
        ...list,
        ...folded(list, fold, scrolled),
      ];
    }

    /** The whole board with its winners lit, and the end card. A card that needs all the room gets it. */
    function showEnd(span: TimeSpan): Showing[] {
      const winners = winnersOf(scene, played);
      const rows = results.map((row, at): Row => {
        if (winners.includes(at)) return { ...row, state: 'chosen' };
        return scene.winner ? { ...row, opacity: BEATEN_OPACITY } : row;
      });
      const [needed, room] = [lineOf(played.length - 1) + 1, linesAbove(card?.height ?? -gap)];
      const lines = card && !scene.winner && needed > room ? 0 : Math.min(needed, room);
      const top = lines > 0 ? lines * pitch + gap : 0;
      const shown = showRows(rows, lines, winners[0] ?? played.length - 1, span);
      return [...shown, ...(card?.show({ ...slot, y: slot.y + top }, height - top, timeline) ?? [])];
    }

    const final = phases.findLast(({ isRevealed }) => isRevealed);
    return phases.flatMap((phase) => {
      if (!phase.round) return [];
      if (phase !== final) return showRound(phase, phase.round, true);
      const from = ending?.from ?? phase.from + Math.min(BEST_DELAY, (phase.to - phase.from) / 2);
      const last = stages[phase.round.index];
      if (card || (last.list && played.at(-1)?.index !== phase.round.index))
        return [...showRound({ ...phase, to: from }, phase.round, true), ...showEnd({ from, to: phase.to })];
      // With no end card the last round's stage stays, unless the board has a best to mark.
      if (winnersOf(scene, played).length === 0) return showRound(phase, phase.round, false);
      return [...showRound({ ...phase, to: from }, phase.round, false), ...showEnd({ from, to: phase.to })];
    });
  }

  const parts = [board, ...stages, ...(card ? [card] : [])];
  return {
    width: Math.max(...parts.map((part) => part.width)),
    height,
    overflowKey: parts.find(({ overflowKey }) => overflowKey)?.overflowKey,
    fontScale: Math.min(...[board, ...stages].map(({ fontScale = 1 }) => fontScale)),
    rules: Array.from({ length: Math.floor(height / pitch + 0.01) }, (_, line) => (line + 1) * pitch),
    show,
  };
}
