import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../core/camera.ts';
import { remembered } from '../../core/memo.ts';
import { inset } from '../../core/rect.ts';
import { topSide } from '../../dice/faces.ts';
import { badgesOf, type Choices, choiceAt } from '../../roll/outcomes/choices.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import { ring } from './backings.ts';
import { alignedIn, type Block, type PanelColumn } from './block.ts';
import { inRow, paintRow, rowPadding } from './rows.ts';
import type { Showing, Sprite } from './sprite.ts';
import { MIN_SIZE, setText, type TextBlock } from './text.ts';
import type { RowStyle } from './themes.ts';
import type { OverlayTimeline, Phase } from './timeline.ts';

const GUTTER = 20;
const LOSER_OPACITY = 0.45;
/** In ems: a number's size, the least width of its square, and the gap after it. */
const BADGE = { size: 0.8, square: 1.08, gap: 0.26 };

/** The uppermost value of a lone die, in each drawing. */
const uppermostFaces = ({ action: { drawings, dice }, end }: OverlayTimeline): (TimeSpan & { value: number })[] =>
  drawings.flatMap(({ time, poses }, at) => {
    const die = poses.findLastIndex(Boolean);
    const pose = poses[die];
    if (!pose) return [];
    const { value } = dice[die].type.sides[topSide(dice[die].type, pose.rotation)];
    return { from: time, to: drawings[at + 1]?.time ?? end, value };
  });

/** The choices, each beside the faces that pick it. The uppermost face's row is lit, and at rest the winner's. */
export function listBlock({ scene, theme, width, rounds }: PanelColumn, choices: Choices, columns: number): Block {
  const { names } = choices;
  const { rows: styles, growth, rowGap } = theme;
  const badges = badgesOf(choices, rounds[0].roll);
  const lineCount = Math.ceil(names.length / columns);
  const widest = (width - (columns - 1) * GUTTER) / columns;
  const badgeOf = (at: number, size: number, color: string): TextBlock =>
    setText({ text: badges[at], key: 'choices' }, { ...theme.type.total, size: BADGE.size * size, color }, { width });
  const usual = theme.type.row.size;
  const badgeEms = Math.max(BADGE.square, ...badges.map((_, at) => badgeOf(at, usual, '').width / usual + 0.3));
  const marginEms = 2 * rowPadding(theme) + badgeEms + BADGE.gap;
  const nameOf = (at: number, size: number, color: string): TextBlock =>
    setText({ text: names[at], key: `choices.${at}` }, { ...theme.type.row, size, color }, { width: Infinity });
  const nameEms = names.map((_, at) => nameOf(at, usual, '').width / usual);
  const rowEms = Math.max(3, ...nameEms) + marginEms;
  const size = Math.min(usual, widest / rowEms);
  const cell = {
    width: Math.min(widest, rowEms * size * (columns === 1 ? growth : 1.15)),
    height: theme.rowHeight * size,
  };
  const growthOf = (at: number): number => Math.min(growth, cell.width / (size * (nameEms[at] + marginEms)));
  const pitch = cell.height + rowGap;
  const height = lineCount * pitch - rowGap + (growth - 1) * cell.height;
  const whole = columns * cell.width + (columns - 1) * GUTTER;
  // Without plates, a row that has not grown is centred in the room for one that has.
  const slack = theme.align === 'center' ? (cell.width - rowEms * size) / 2 : 0;

  function rowSprite(at: number, box: Rect, own: number, look: RowStyle): Sprite {
    const left = box.x + rowPadding(theme) * own;
    const slot = badgeEms * own;
    const name = inRow(nameOf(at, own, look.ink), left + slot + BADGE.gap * own, box);
    const number = badgeOf(at, own, look.hasBadge ? (look.plate as string) : look.accent);
    function paint(context: SKRSContext2D): void {
      paintRow(context, box, look);
      if (look.hasBadge) {
        const side = Math.min(BADGE.square * own, 0.8 * box.height);
        context.beginPath();
        context.roundRect(left, box.y + (box.height - side) / 2, slot, side, 0.24 * own);
        context.fillStyle = look.ink;
        context.fill();
      }
      inRow(number, left + (slot - number.width) / 2, box).paint(context);
      name.paint(context);
    }
    return { ...name, box: look.plate ? box : name.box, extent: box, paint };
  }

  function show(x: number, y: number, timeline: OverlayTimeline): Showing[] {
    const sprites = new Map<string, Sprite>();
    /** The row of a choice, moved down if the one that has `won` is above it. */
    const rowOf = (at: number, state: keyof typeof styles, won?: number): Sprite => {
      const [column, line] = [Math.floor(at / lineCount), at % lineCount];
      const isBelow = won !== undefined && Math.floor(won / lineCount) === column && at > won;
      const grown = at === won ? growthOf(at) : 1;
      const grownWidth = (nameEms[at] + marginEms) * size * grown;
      const box = {
        x: x + column * (cell.width + GUTTER) + (grown > 1 ? Math.min(slack, (cell.width - grownWidth) / 2) : slack),
        y: y + line * pitch + (isBelow ? (growthOf(won) - 1) * cell.height : 0),
        width: Math.min(cell.width, size * (at === won ? Math.max(rowEms, grown * (nameEms[at] + marginEms)) : rowEms)),
        height: cell.height * grown,
      };
      return remembered(sprites, JSON.stringify([at, state, box]), () =>
        rowSprite(at, box, size * grown, styles[state]),
      );
    };
    // On a cover, a lit row would pass for the winner.
    const faces = scene.isCover ? [] : uppermostFaces(timeline);
    const tumbling = ({ from, to }: Phase, at: number): Showing[] => {
      const lit = faces.filter((face) => face.from >= from && face.from < to && choiceAt(choices, face.value) === at);
      const edges = [from, ...lit.flatMap((face) => [face.from, Math.min(face.to, to)]), to];
      return edges
        .slice(1)
        .map((end, i) => ({ sprite: rowOf(at, i % 2 ? 'active' : 'idle'), from: edges[i], to: end }));
    };
    const decided = ({ from, to, round }: Phase, at: number): Showing[] => {
      const won = round?.outcome?.choice;
      if (at !== won) return [{ sprite: rowOf(at, 'idle', won), from, to, opacity: LOSER_OPACITY }];
      const sprite = rowOf(at, 'chosen', won);
      if (!theme.ring) return [{ sprite, from, to }];
      const circle = ring(inset(sprite.extent ?? sprite.box, 0.2 * cell.height, 0), theme.ring);
      return [
        { sprite, from, to },
        { sprite: circle, from: from + Math.min(0.3, (to - from) / 8), to, enters: 'write' },
      ];
    };
    return timeline.phases.flatMap((phase) =>
      names.flatMap((_, at) => (phase.isRevealed ? decided : tumbling)(phase, at)),
    );
  }

  return {
    width: whole,
    height,
    overflowKey:
      size < Math.min(usual, MIN_SIZE) - 0.01 ? `choices.${nameEms.indexOf(Math.max(...nameEms))}` : undefined,
    fontScale: size / usual,
    rules: Array.from({ length: lineCount }, (_, line) => (line + 1) * pitch),
    show: (slot, timeline) => show(alignedIn(slot, theme, whole), slot.y, timeline),
  };
}
