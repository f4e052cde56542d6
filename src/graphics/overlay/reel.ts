import type { Rect } from '../../core/camera.ts';
import { remembered } from '../../core/memo.ts';
import { clamp } from '../../core/vector.ts';
import type { Round } from '../../throw/rounds/round.ts';
import { alignedIn, type Block, type PanelColumn } from './block.ts';
import { entriesOf, type ListEntry, pickOf } from './entries.ts';
import { EntryRows } from './entry-rows.ts';
import { LOSER_OPACITY, pitchOf } from './rows.ts';
import type { Showing, Sprite } from './sprite.ts';
import { beatsOf, type OverlayTimeline, type Phase } from './timeline.ts';

const LINES = 3;
/** Seconds in which the reel moves by half a line. */
const BEAT = 1 / 12;
/** The reel passes over a long list in about so many steps. */
const STEPS = 11;
/** How much of their opacity the outer lines lose. */
const FADE = 0.45;

/**
 * A list that is too long to show whole, as a slot machine's reel. It runs through a sample of the entries that no
 * result has a part in, and at rest stands on the pick, between its neighbours.
 */
export function reelBlock({ theme, width, leastWidth = 0 }: PanelColumn, round: Round): Block {
  const rows = new EntryRows(theme, round);
  const { ems, marginEms, widestEms, leastSize } = rows;
  const usual = theme.type.row.size;
  const size = Math.max(leastSize, Math.min(usual, width / widestEms));
  const whole = clamp(widestEms * size, leastWidth, width);
  const pitch = pitchOf(theme);
  const height = LINES * pitch - theme.rowGap;

  function show(x: number, y: number, timeline: OverlayTimeline): Showing[] {
    const middle: Rect = { x, y: y + pitch, width: whole, height: pitch - theme.rowGap };
    const sprites = new Map<string, Sprite>();
    /** An entry so many lines below the middle. */
    const rowAt = (entry: ListEntry, line: number): Pick<Showing, 'sprite' | 'offset'> => ({
      sprite: remembered(sprites, JSON.stringify(entry), () => rows.sprite(entry, middle, size, theme.rows.idle)),
      offset: [0, line * pitch],
    });

    function running(open: ListEntry[], phase: Phase): Showing[] {
      const stride = Math.max(1, Math.floor(open.length / STEPS));
      const sampled = (step: number): ListEntry => open[(step * stride + phase.roundIndex) % open.length];
      return beatsOf(phase, timeline, BEAT).flatMap(({ from, to }, beat) => {
        const lines = beat % 2 === 0 ? [-1, 0, 1] : [-0.5, 0.5];
        return lines.map((line) => {
          const opacity = 1 - FADE * line ** 2;
          return { ...rowAt(sampled(beat / 2 + line + 1), line), from, to, opacity };
        });
      });
    }

    function resting(entries: ListEntry[], open: ListEntry[], pick: number, phase: Phase): Showing[] {
      const { from, to } = phase;
      const entry = entries[pick];
      // A pick that needs more than a line takes its neighbours' place.
      if ((ems[pick] + marginEms) * size > whole + 1) {
        const own = (ems[pick] / 2 + marginEms) * usual < whole ? usual : leastSize;
        return rows.pick(rows.sprite(entry, { ...middle, y, height }, own, theme.rows.chosen, LINES), phase);
      }
      const neighbours = [-1, 1].flatMap((line) => {
        const other = open[open.indexOf(entry) + line];
        return other ? { ...rowAt(other, line), from, to, opacity: LOSER_OPACITY } : [];
      });
      return [...neighbours, ...rows.pick(rows.sprite(entry, middle, size, theme.rows.chosen), phase)];
    }

    return timeline.phases.flatMap((phase) => {
      const entries = entriesOf(phase.round ?? round) ?? [];
      const open = entries.filter(({ badge }) => badge);
      if (!phase.isRevealed) return running(open, phase);
      const pick = phase.round && pickOf(phase.round);
      return pick === undefined ? [] : resting(entries, open, pick, phase);
    });
  }

  return {
    width: whole,
    height,
    overflowKey: rows.tooLong(whole, LINES)?.key,
    fontScale: size / usual,
    rules: Array.from({ length: LINES }, (_, line) => (line + 1) * pitch),
    show: (slot, timeline) => show(alignedIn(slot, theme, whole), slot.y, timeline),
  };
}
