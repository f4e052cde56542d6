import type { Rect } from '../../core/camera.ts';
import { remembered } from '../../core/memo.ts';
import { signed, termsOf } from '../../roll/outcomes/sum.ts';
import { isUnscored } from '../../roll/parts.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import { symbolsInWords } from '../../throw/rounds/tally.ts';
import { ring } from './backings.ts';
import { alignedIn, type Block, type PanelColumn } from './block.ts';
import { inRow, paintRow, rowPadding } from './rows.ts';
import type { Showing, Sprite } from './sprite.ts';
import { LAST_RESORT_SIZE, MIN_SIZE, setText, type TextBlock, type TextContent } from './text.ts';
import type { Theme } from './themes.ts';
import type { OverlayTimeline, Phase } from './timeline.ts';

type State = keyof Theme['rows'];

/** The most rows on one page; a longer board turns to the next when it is full. */
const PAGE = 8;
/** Seconds from the last rest until the best is marked. */
const BEST_DELAY = 0.7;
/** In ems of a row: between its columns, and the width for a sum. */
const GAP = 0.5;
const SUM_WIDTH = 5.6;

/** What a round's dice show: "5 + 4 + 3 =", or for dice that are kept from round to round, only their faces. */
function detailOf({ roll, results, held }: DecidedRound, keepsDice: boolean): TextContent {
  if (!keepsDice) {
    const terms = termsOf(roll, results).map(({ text }) => text);
    return { text: terms.length > 1 ? `${terms.join(' ')} =` : '', key: 'roll' };
  }
  const faces = results.dice.map(({ landing }) => signed(landing.value));
  const text = [true, false].flatMap((stays) => faces.filter((_, die) => (held?.[die] ?? false) === stays)).join('  ');
  const kept = faces.filter((_, die) => held?.[die]).join('  ');
  return { text, key: 'roll', accents: kept ? [[0, kept.length]] : [] };
}

/** A row for each round, filled in as its dice rest. At the end the best total is marked. */
export function boardBlock({ theme, width, rounds, language }: PanelColumn): Block {
  const { rows: styles, rowGap, type } = theme;
  const { size } = type.row;
  const padding = rowPadding(theme) * size + (theme.ring ? 0 : 6);
  const names = rounds[0].stakes.choices?.names;
  const keepsDice = rounds.some(({ keys }) => keys.keep !== undefined);
  const hasTarget = rounds.some(({ stakes }) => stakes.target !== undefined);
  const hasSymbols = rounds.some(({ roll }) => isUnscored(roll));
  const hasWords = names !== undefined || hasSymbols;
  const totalStyle = hasWords ? type.row : type.total;
  const widestOf = (texts: string[], key: string): number =>
    Math.max(...texts.map((text) => setText({ text, key }, totalStyle, { width: Infinity }).width));
  const totalWidth = names
    ? Math.min(0.6 * width, widestOf(names, 'choices'))
    : hasSymbols
      ? 0.64 * width
      : widestOf([hasTarget ? '88 ✓' : '888'], 'roll');
  const labelBounds = { width: width - 2 * padding - totalWidth - GAP * size };
  const labelOf = (at: number, color: string, own = size): TextBlock =>
    setText({ text: rounds[at].label, key: `round.${at}.label` }, { ...type.row, size: own, color }, labelBounds);
  const labels = rounds.map((_, at) => labelOf(at, ''));
  const labelSize = Math.min(...labels.map((label) => label.size));
  const labelWidth = Math.max(...labels.map((label) => (label.width * labelSize) / label.size));
  const spareEms = GAP + (hasWords ? 1 : SUM_WIDTH + GAP);
  const whole = Math.min(width, labelWidth + 2 * padding + totalWidth + spareEms * size);
  const sumBounds = { width: whole - 2 * padding - labelWidth - totalWidth - 1.5 * GAP * size };
  const pageRows = Math.ceil(rounds.length / Math.ceil(rounds.length / PAGE));
  const pitch = theme.rowHeight * size + rowGap;
  const longName =
    names?.findIndex((text) => !setText({ text, key: 'choices' }, totalStyle, { width: totalWidth + 1 }).fits) ?? -1;
  const longLabel = labels.findIndex(({ fits }) => !fits);

  function show(x: number, y: number, { phases }: OverlayTimeline): Showing[] {
    const boxOf = (at: number): Rect => ({ x, y: y + (at % pageRows) * pitch, width: whole, height: pitch - rowGap });
    const decided = new Map(phases.flatMap(({ roundIndex, round }) => (round ? [[roundIndex, round] as const] : [])));
    const totals = [...decided.values()].map(({ results }) => results.total);
    const best = rounds.every(({ stakes }) => stakes.target?.isUnder) ? Math.min(...totals) : Math.max(...totals);
    const hasBest =
      !hasWords && !keepsDice && new Set(totals).size > 1 && new Set(rounds.map(({ roll }) => roll.shown)).size === 1;

    function labelSprite(at: number, state: State): Sprite {
      const box = boxOf(at);
      const look = styles[state];
      const label = inRow(labelOf(at, look.ink, labelSize), x + padding, box);
      const plain = state === 'chosen' ? { ...look, marker: undefined } : look;
      const paint: Sprite['paint'] = (context) => {
        paintRow(context, box, plain);
        label.paint(context);
      };
      return { ...label, extent: box, paint };
    }

    function resultSprites(at: number, state: State): Sprite[] {
      const box = boxOf(at);
      const look = styles[state];
      const round = decided.get(at) as DecidedRound;
      const { outcome, results } = round;
      const mark = outcome?.succeeds === undefined ? '' : outcome.succeeds ? ' ✓' : ' ✗';
      const text =
        names?.[outcome?.choice ?? 0] ??
        (isUnscored(round.roll) ? symbolsInWords(results.counts, language) : language.decimals(signed(results.total))) +
          mark;
      const totalBounds = { width: totalWidth + 1, minSize: LAST_RESORT_SIZE };
      const total = setText({ text, key: 'roll' }, { ...totalStyle, color: look.accent }, totalBounds);
      const right = x + whole - padding;
      const placed = inRow(total, right - (hasWords || hasTarget ? total.width : (totalWidth + total.width) / 2), box);
      const content = detailOf(round, keepsDice);
      const style = {
        ...type.total,
        weight: type.stakes.weight,
        size: Math.max(MIN_SIZE, 0.84 * size),
        color: look.soft,
        accent: look.accent,
      };
      const detail = hasWords || content.text === '' ? undefined : setText(content, style, sumBounds);
      return detail?.fits
        ? [inRow(detail, right - totalWidth - (theme.ring ? 0.8 : 0.5) * GAP * size - detail.width, box), placed]
        : [placed];
    }

    const labelSprites = new Map<string, Sprite>();
    const results = new Map<string, Sprite[]>();
    function rowShowings(at: number, state: State, { from, to, ...phase }: Phase): Showing[] {
      const key = `${at} ${state}`;
      const label = { sprite: remembered(labelSprites, key, () => labelSprite(at, state)), from, to };
      if (at > phase.roundIndex || (at === phase.roundIndex && !phase.isRevealed)) return [label];
      const sprites = remembered(results, key, () => resultSprites(at, state));
      const enters =
        at === phase.roundIndex && state === 'active' && theme.enters.sum === 'write' ? 'write' : undefined;
      const ringed = state === 'chosen' && theme.ring ? [ring(sprites[sprites.length - 1].box, theme.ring)] : [];
      return [
        label,
        ...sprites.map((sprite): Showing => ({ sprite, from, to, enters })),
        ...ringed.map((sprite): Showing => ({ sprite, from, to, enters: 'write' })),
      ];
    }

    const pageOf = ({ roundIndex }: Phase): number[] =>
      [...rounds.keys()].filter((row) => Math.floor(row / pageRows) === Math.floor(roundIndex / pageRows));
    const usual = (phase: Phase): Showing[] =>
      pageOf(phase).flatMap((at) => rowShowings(at, at === phase.roundIndex ? 'active' : 'idle', phase));
    return phases.flatMap((phase) => {
      if (!hasBest || !phase.isRevealed || phase.roundIndex < rounds.length - 1) return usual(phase);
      const marked = phase.from + Math.min(BEST_DELAY, (phase.to - phase.from) / 2);
      const stateOf = (at: number): State => (totals[at] === best ? 'chosen' : 'idle');
      const ending = pageOf(phase).flatMap((at) => rowShowings(at, stateOf(at), { ...phase, from: marked }));
      return [...usual({ ...phase, to: marked }), ...ending];
    });
  }

  return {
    width: whole,
    height: pageRows * pitch - rowGap,
    overflowKey: longLabel >= 0 ? `round.${longLabel}.label` : longName >= 0 ? `choices.${longName}` : undefined,
    // A board that has no room for its sums scores lower.
    fontScale: (labelSize / size) * (hasWords || sumBounds.width > 4.6 * MIN_SIZE ? 1 : 0.7),
    rules: Array.from({ length: pageRows }, (_, row) => (row + 1) * pitch),
    show: (slot, timeline) => show(alignedIn(slot, theme, whole), slot.y, timeline),
  };
}
