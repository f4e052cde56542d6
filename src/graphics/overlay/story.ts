import { enclosing } from '../../core/rect.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import { UNKNOWN } from '../../throw/rounds/words.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import { penLine, ring } from './backings.ts';
import { alignedIn, type Block, type BlockSlot, type PanelColumn } from './block.ts';
import { type BoardRow, resultOf } from './board.ts';
import { folded, foldIn } from './fold.ts';
import { pitchOf } from './rows.ts';
import type { Showing } from './sprite.ts';
import { layOutStory, type StoryLayout } from './story-layout.ts';
import type { TextContent } from './text.ts';
import type { OverlayTimeline, Phase } from './timeline.ts';
import { entriesInWords, winnersOf } from './wording.ts';

/** Seconds from the last rest until the best is marked, if there is no end card. */
const BEST_DELAY = 1;
const BEATEN_OPACITY = 0.65;

type Row = BoardRow & Pick<Showing, 'opacity'>;

function showStory(column: PanelColumn, layout: StoryLayout, slot: BlockSlot, timeline: OverlayTimeline): Showing[] {
  const { scene, theme, rounds, language } = column;
  const { board, stages, card, linesAbove, topUnder } = layout;
  const { phases, ending, story } = timeline;
  const corner = { x: alignedIn(slot, theme, board.width), y: slot.y };
  const played = story?.played.filter(({ isThrown, keep }) => isThrown || !keep) ?? [];
  const results = played.map((round): Row => ({ round, state: 'idle', result: resultOf(round, rounds, language) }));
  const winners = winnersOf(scene, played);
  const lineOf = (place: number): number => Math.floor(place / board.columns);
  /** The first of so many lines, scrolled as little as shows the row in `place`. */
  const firstLine = (lines: number, place: number): number => Math.max(0, lineOf(place) - lines + 1);

  function showRows(rows: Row[], lines: number, place: number, { from, to }: TimeSpan): Showing[] {
    const first = firstLine(lines, place);
    const offset: Vec2 = [0, -first * pitchOf(theme)];
    return rows.flatMap(({ state, opacity }, at) => {
      if (lineOf(at) < first || lineOf(at) >= first + lines) return [];
      const sprites = board.spritesOf(corner, rows, at);
      const showings = sprites.map((sprite): Showing => ({ sprite, from, to, opacity, offset }));
      if (state !== 'chosen' || !theme.ring) return showings;
      const circle = ring(enclosing(sprites.map(({ box }) => box)), theme.ring);
      return [...showings, { sprite: circle, from, to, offset, enters: 'write' }];
    });
  }

  /** The board and the round's stage. If it `folds`, a list's pick reaches the board only at the end of the phase. */
  function showRound(phase: Phase, round: DecidedRound, folds: boolean): Showing[] {
    const stage = stages[round.index];
    const place = played.findIndex(({ index }) => index === round.index);
    const later = rounds.slice(round.index + 1);
    const firstUncertain = later.findIndex(({ isCertain }) => !isCertain);
    const coming = firstUncertain < 0 ? later : later.slice(0, firstUncertain);
    const room = linesAbove(stage.height);
    // Where the board does not fit whole, a list hangs from its own row.
    const lines = Math.min(room, 1 + lineOf(stage.list && board.lines > room ? place : place + coming.length));
    const rowsWith = (result?: TextContent): Row[] => [
      ...results.slice(0, place),
      { round, state: 'active', result },
      ...coming.map((one): Row => ({ round: one, state: 'idle' })),
    ];
    const isFolding = phase.isRevealed && stage.list && folds;
    const fold = foldIn(phase);
    const before = isFolding ? { ...phase, to: fold.from } : phase;
    const waiting = { text: stage.list === 'reel' ? entriesInWords(round, language) : UNKNOWN, key: 'roll' };
    const rows = rowsWith(phase.isRevealed && !isFolding ? results[place].result : waiting);
    const below = { ...slot, y: slot.y + topUnder(lines) };
    const staged = stage.show(below, { ...timeline, phases: [before] });
    const shown = [...showRows(rows, lines, place, before), ...staged];
    // Without plates, nothing else tells the list from the board.
    if (stage.list && !theme.board.idle.plate)
      shown.push({ sprite: penLine({ ...below, height: 0 }, theme.board.idle.soft), from: phase.from, to: phase.to });
    if (!isFolding) return shown;
    const [{ box, extent = box }] = board.spritesOf(corner, rows, place);
    const goal = { ...extent, y: extent.y - firstLine(lines, place) * pitchOf(theme) };
    return [...shown, ...showRows(rowsWith(), lines, place, fold), ...folded(staged, fold, goal)];
  }

  /** The whole board with its winners lit, and the end card. Outside a contest, a card that needs all the room gets it. */
  function showEnd(span: TimeSpan): Showing[] {
    const rows = results.map((row, at): Row => {
      if (winners.includes(at)) return { ...row, state: 'chosen' };
      return scene.winner ? { ...row, opacity: BEATEN_OPACITY } : row;
    });
    const needed = lineOf(played.length - 1) + 1;
    const room = linesAbove(card?.height ?? 0);
    const lines = card && !scene.winner && needed > room ? 0 : Math.min(needed, room);
    const top = topUnder(lines);
    const closing = card?.show({ ...slot, y: slot.y + top }, layout.height - top, timeline) ?? [];
    return [...showRows(rows, lines, winners[0] ?? played.length - 1, span), ...closing];
  }

  const final = phases.findLast(({ isRevealed }) => isRevealed);
  return phases.flatMap((phase) => {
    const { round, to } = phase;
    if (!round) return [];
    if (phase !== final) return showRound(phase, round, true);
    // The last round's stage stays, unless a verdict on them all, or a round that needs no throw, is still to come.
    const hasMore = card !== undefined || winners.length > 0 || played.at(-1)?.index !== round.index;
    if (!hasMore) return showRound(phase, round, false);
    const from = ending?.from ?? phase.from + Math.min(BEST_DELAY, (to - phase.from) / 2);
    return [...showRound({ ...phase, to: from }, round, true), ...showEnd({ from, to })];
  });
}

/** Rounds, told one by one on a board. */
export function storyBlock(column: PanelColumn): Block {
  const layout = layOutStory(column);
  return { ...layout, show: (slot, timeline) => showStory(column, layout, slot, timeline) };
}
