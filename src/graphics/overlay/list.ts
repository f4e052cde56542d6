import { remembered } from '../../core/memo.ts';
import { clamp } from '../../core/vector.ts';
import { topSide } from '../../dice/faces.ts';
import { choiceAt } from '../../roll/outcomes/choices.ts';
import type { Round } from '../../throw/rounds/round.ts';
import { alignedIn, type Block, type PanelColumn } from './block.ts';
import { entriesOf, type ListEntry, pickOf } from './entries.ts';
import { ENTRY_LEADING, EntryRows } from './entry-rows.ts';
import { columnWidth, GUTTER, LOSER_OPACITY, leftEdge } from './rows.ts';
import type { Showing, Sprite } from './sprite.ts';
import type { RowState } from './themes.ts';
import { beatsOf, type OverlayTimeline, type Phase } from './timeline.ts';

const TAKEN_OPACITY = 0.3;

/**
 * The entry that is lit at each moment of a throw. In a film of one throw it is that of the uppermost face. Rounds are
 * too quick for that to be read, so there the light runs down the list, and tells nothing.
 */
function lightsOf({ scene }: PanelColumn, entries: ListEntry[], phase: Phase, timeline: OverlayTimeline) {
  const { drawings, dice } = timeline.action;
  const { roll, stakes } = phase.round ?? {};
  const choices = !scene.round && roll?.pools[0].die.types.length === 1 && stakes?.choices;
  const open = entries.flatMap(({ badge }, at) => (badge ? at : []));
  if (!choices) return beatsOf(phase, timeline, 1 / 6).map((beat, at) => ({ ...beat, lit: open[at % open.length] }));
  return beatsOf(phase, timeline, 0).map((beat) => {
    const poses = drawings[beat.drawing].poses;
    const die = poses.findLastIndex(Boolean);
    const pose = poses[die];
    return {
      ...beat,
      lit: pose && choiceAt(choices, dice[die].type.sides[topSide(dice[die].type, pose.rotation)].value),
    };
  });
}

/** A whole list, each entry beside the numbers that pick it. A light moves over it, and at rest stays on the pick. */
export function listBlock(column: PanelColumn, round: Round, columns: number): Block {
  const { scene, theme, width, leastWidth = 0 } = column;
  const { rows: styles, rowGap } = theme;
  const rows = new EntryRows(theme, round);
  const { ems, marginEms, widestEms } = rows;
  const lineCount = Math.ceil(ems.length / columns);
  const widest = columnWidth(width, columns);
  const usual = theme.type.row.size;
  const lines = widestEms * rows.leastSize <= widest ? 1 : 2;
  const size = lines === 1 ? Math.min(usual, widest / widestEms) : rows.leastSize;
  const growth = lines === 1 ? theme.growth : 1;
  const restingWidth = clamp(widestEms * size, columnWidth(leastWidth, columns), widest);
  const cell = {
    width: Math.min(widest, restingWidth * (columns === 1 ? growth : Math.min(growth, 1.15))),
    height: theme.rowHeight * (scene.round ? usual : size) + (lines - 1) * ENTRY_LEADING * size,
  };
  const growthOf = (at: number): number => Math.max(1, Math.min(growth, cell.width / (size * (ems[at] + marginEms))));
  const pitch = cell.height + rowGap;
  const whole = columns * cell.width + (columns - 1) * GUTTER;
  // Without plates, a row that has not grown is centred in the room for one that has.
  const slack = theme.align === 'center' ? (cell.width - restingWidth) / 2 : 0;

  function show(x: number, y: number, timeline: OverlayTimeline): Showing[] {
    const sprites = new Map<string, Sprite>();
    /** The row of an entry, moved down if the one that has `won` is above it. */
    function rowOf(entry: ListEntry, at: number, state: RowState, won?: number): Sprite {
      const [across, line] = [Math.floor(at / lineCount), at % lineCount];
      const isBelow = won !== undefined && Math.floor(won / lineCount) === across && at > won;
      const grown = at === won ? growthOf(at) : 1;
      const own = Math.min(cell.width, Math.max(restingWidth, (ems[at] + marginEms) * size * grown));
      const along = across * (cell.width + GUTTER) + Math.min(slack, (cell.width - own) / 2);
      const box = {
        x: leftEdge(theme, { x, width: whole }, along, own),
        y: y + line * pitch + (isBelow ? (growthOf(won) - 1) * cell.height : 0),
        width: own,
        height: cell.height * grown,
      };
      return remembered(sprites, JSON.stringify([entry, state, box]), () =>
        rows.sprite(entry, box, size * grown, styles[state], lines),
      );
    }
    return timeline.phases.flatMap((phase) => {
      const entries = entriesOf(phase.round ?? round) ?? [];
      const won = phase.round && phase.isRevealed ? pickOf(phase.round) : undefined;
      // On a cover, a lit row would pass for the pick.
      const lights = phase.isRevealed || scene.isCover ? [] : lightsOf(column, entries, phase, timeline);
      return entries.flatMap((entry, at): Showing[] => {
        if (at === won) return rows.pick(rowOf(entry, at, 'chosen', won), phase);
        const opacity = entry.badge === '' ? TAKEN_OPACITY : phase.isRevealed ? LOSER_OPACITY : 1;
        const lit = lights.flatMap(({ from, to, lit }) => (lit === at ? [from, to] : []));
        const edges = [phase.from, ...lit, phase.to];
        return edges
          .slice(1)
          .map((to, i) => ({ sprite: rowOf(entry, at, i % 2 ? 'active' : 'idle', won), from: edges[i], to, opacity }));
      });
    });
  }

  return {
    width: whole,
    height: lineCount * pitch - rowGap + (growth - 1) * cell.height,
    overflowKey: rows.tooLong(widest, lines)?.key,
    fontScale: size / usual,
    rules: Array.from({ length: lineCount }, (_, line) => (line + 1) * pitch),
    show: (slot, timeline) => show(alignedIn(slot, theme, whole), slot.y, timeline),
  };
}
