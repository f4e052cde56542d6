import type { Rect } from '../../core/camera.ts';
import { remembered } from '../../core/memo.ts';
import { clamp } from '../../core/vector.ts';
import { signed } from '../../roll/outcomes/sum.ts';
import { isUnscored } from '../../roll/parts.ts';
import type { Language } from '../../scene/language.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import { longestResult } from '../../throw/rounds/longest.ts';
import type { Round } from '../../throw/rounds/round.ts';
import { resultInWords } from '../../throw/rounds/words.ts';
import type { Block, PanelColumn } from './block.ts';
import { entriesOf, pickOf } from './entries.ts';
import { emsOf, setClipped } from './measure.ts';
import { columnWidth, GUTTER, inked, inRow, leastRowSize, leftEdge, paintRow, pitchOf, rowPadding } from './rows.ts';
import type { Sprite } from './sprite.ts';
import type { TextContent } from './text.ts';
import type { RowState } from './themes.ts';

const MOST_COLUMNS = 3;
/** In ems: the least between a label and its result, and what a row gets beyond its longest text if there is room. */
const GAP = 0.35;
const SLACK = 0.8;
/** The most of a row that its label takes from a long result. */
const LABEL_SHARE = 0.7;

/** Whether a round's dice are kept or thrown again by another, so that their faces matter and not their sum. */
const isHand = ({ index, keep }: Round, rounds: Round[]): boolean => Boolean(keep ?? rounds[index + 1]?.keep);

/** What the board says of a round: its pick, its faces with those that were kept first, or its total. */
export function resultOf(round: DecidedRound, rounds: Round[], language: Language): TextContent {
  const { results, held, outcome } = round;
  const pick = entriesOf(round)?.[pickOf(round) ?? -1];
  if (pick) return pick;
  if (isHand(round, rounds) && !results.counts?.symbols) {
    const facesOf = (stays: boolean): string[] =>
      results.dice.flatMap(({ landing }, die) => ((held?.[die] ?? false) === stays ? signed(landing.value) : []));
    const [kept, text] = [facesOf(true), [...facesOf(true), ...facesOf(false)]].map((faces) => faces.join(' '));
    return { text, key: 'roll', accents: kept ? [[0, kept.length]] : undefined };
  }
  const mark = outcome?.succeeds === undefined ? '' : outcome.succeeds ? ' ✓' : ' ✗';
  return { text: resultInWords(round, language) + mark, key: 'roll' };
}

function widestResults(round: Round, rounds: Round[]): TextContent[] {
  const faces = round.roll.pools.flatMap(({ count, die }) => Array(count).fill(die.landings.length > 9 ? '88' : '8'));
  const total = longestResult(round) + (round.stakes.target ? ' ✓' : '');
  return entriesOf(round) ?? [{ text: isHand(round, rounds) ? faces.join(' ') : total, key: 'roll' }];
}

/** A round on the board. */
export interface BoardRow {
  round: Round;
  state: RowState;
  result?: TextContent;
}

/** A grid of rows, each a round's label and its result. They are counted along its lines. */
export interface Board extends Pick<Block, 'width' | 'overflowKey' | 'fontScale'> {
  columns: number;
  /** The lines that it takes if the most rounds are played. */
  lines: number;
  /** The sprites of one of `rows`, with the board's top left corner here: its plate and label, then any result. */
  spritesOf(corner: Pick<Rect, 'x' | 'y'>, rows: BoardRow[], place: number): Sprite[];
}

export function boardOf({ theme, width, leastWidth = 0, rounds }: PanelColumn): Board {
  const { row, total } = theme.type;
  const labelOf = ({ label, path }: Round): TextContent => ({ text: label, key: `${path}.label` });
  const styleOf = (round: Round) => (entriesOf(round) || isUnscored(round.roll) ? row : total);
  const labelEms = emsOf(rounds.map(labelOf), row);
  const resultEms = rounds.map((round) => {
    const style = styleOf(round);
    return (Math.max(...emsOf(widestResults(round, rounds), style)) * style.size) / row.size;
  });
  const padding = rowPadding(theme);
  const rowEms = Math.max(...labelEms.map((ems, at) => ems + resultEms[at])) + GAP + 2 * padding;
  // Rounds that share a label and depend on a result are mostly alternatives. If more are played, the board scrolls.
  const count = rounds.filter(({ isCertain, label }, at) => isCertain || rounds[at - 1]?.label !== label).length;
  const least = leastRowSize(theme);
  const fitting = Math.floor((width + GUTTER) / (rowEms * least + GUTTER));
  // Hands are compared face by face, one under another.
  const lines = Math.ceil(count / (rounds.some(({ keep }) => keep) ? 1 : clamp(fitting, 1, MOST_COLUMNS)));
  const columns = Math.ceil(count / lines);
  const widest = columnWidth(width, columns);
  const size = clamp(widest / rowEms, least, row.size);
  const cell = {
    width: clamp((rowEms + SLACK) * size, columnWidth(leastWidth, columns), widest),
    height: pitchOf(theme) - theme.rowGap,
  };
  const inner = cell.width - (2 * padding + GAP) * size;
  const whole = columns * cell.width + (columns - 1) * GUTTER;
  const sprites = new Map<string, Sprite[]>();

  function draw(box: Rect, { round, state, result }: BoardRow): Sprite[] {
    const look = theme.board[state];
    const left = inner - resultEms[round.index] * size;
    const room = Math.max(Math.min(labelEms[round.index] * size, LABEL_SHARE * inner), left);
    const name = setClipped(labelOf(round), inked(row, look.soft, size), { width: room + 1 });
    const written = inRow(name, leftEdge(theme, box, padding * size, name.width), box);
    const paint: Sprite['paint'] = (context) => {
      paintRow(context, box, look);
      written.paint(context);
    };
    const label = { ...written, extent: box, paint };
    if (!result) return [label];
    const usual = styleOf(round);
    const color = result.accents ? look.soft : look.ink;
    const style = { ...inked(usual, color, (usual.size * size) / row.size), accent: look.ink };
    const text = setClipped(result, style, { width: inner - name.width + 1 });
    // On a plate a result stands at the far end. Without one it stays by its label, or it would pass for the next one's.
    const tab = columns > 1 ? name.width : (Math.max(...labelEms) + SLACK / 2) * size;
    const start = Math.min(look.plate ? Infinity : tab, inner - text.width);
    return [label, inRow(text, leftEdge(theme, box, (padding + GAP) * size + start, text.width), box)];
  }

  const spritesOf: Board['spritesOf'] = ({ x, y }, rows, place) => {
    const line = Math.floor(place / columns);
    // Centred, a gap at the end of a line would tell of a round to come.
    const empty = theme.align === 'center' ? Math.max(0, (line + 1) * columns - rows.length) : 0;
    const along = ((place % columns) + empty / 2) * (cell.width + GUTTER);
    const box = { ...cell, x: leftEdge(theme, { x, width: whole }, along, cell.width), y: y + line * pitchOf(theme) };
    const { round, state, result } = rows[place];
    return remembered(sprites, JSON.stringify([box, round.index, state, result]), () => draw(box, rows[place]));
  };

  const tooLong = rounds.find(
    (_, at) => labelEms[at] * size > Math.max(LABEL_SHARE * inner, inner - resultEms[at] * size) + 1,
  );
  return {
    width: whole,
    columns,
    lines,
    overflowKey: tooLong && labelOf(tooLong).key,
    // A board that must cut its words short scores lower.
    fontScale: (size / row.size) * Math.min(1, widest / (rowEms * size)),
    spritesOf,
  };
}
