import { marginOf } from '../../core/target.ts';
import { hasStakes } from '../../roll/outcomes/outcome.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import type { Round } from '../../throw/rounds/rounds.ts';
import { filled } from '../filled.ts';
import { ornament } from './backings.ts';
import { alignedIn, type Block, type BlockSlot, likelyTexts, type PanelColumn, showTemplate } from './block.ts';
import type { Showing, Sprite } from './sprite.ts';
import {
  boundsFor,
  LAST_RESORT_SIZE,
  MIN_SIZE,
  setText,
  type TextBlock,
  type TextBounds,
  type TextContent,
  type TextStyle,
} from './text.ts';
import type { LineName } from './themes.ts';
import type { Phase } from './timeline.ts';
import { isBad, noteOf, stakesOf, sumsOf, typesetTarget } from './wording.ts';

/** Seconds from the rest until the first of the verdict and the sum is shown, then the second, then the note. */
const DELAY = { first: 0.3, second: 0.7, note: 1 };
/** A title takes a third line sooner than shrink below this fraction of its size. */
const TITLE_SCALE = 0.72;
const MOST_TITLE_LINES = 5;
const VERDICTS = ['critical', 'success', 'failure', 'fumble'] as const;

export const hasVerdict = ({ rounds }: PanelColumn): boolean =>
  rounds.some(({ stakes }) => hasStakes({ ...stakes, choices: undefined }));

const placed = ({ theme }: PanelColumn, text: TextBlock, slot: BlockSlot, height = text.height): Sprite =>
  text.at(alignedIn(slot, theme, text.width), slot.y + (height - text.height) / 2, theme.align);

/** Shows something `delay` seconds after each result is revealed. */
function onReveal(
  { scene }: PanelColumn,
  delay: number,
  show: (slot: BlockSlot, round: DecidedRound, phase: Phase) => Pick<Showing, 'sprite' | 'enters'> | undefined,
): Block['show'] {
  return (slot, { phases }) =>
    phases.flatMap((phase) => {
      const shown = phase.isRevealed && phase.round && show(slot, phase.round, phase);
      // A clip that ends soon after the rest must still end on its result.
      const wait = Math.min(scene.round ? DELAY.first / 3 : delay, ((phase.to - phase.from) * delay) / 2.5);
      return shown ? { ...shown, from: phase.from + wait, to: phase.to } : [];
    });
}

function titleBlock(column: PanelColumn, role: 'title' | 'smallTitle'): Block | undefined {
  const { scene, theme, width } = column;
  const { title } = scene;
  if (title === undefined) return undefined;
  const style = theme.type[role];
  // Where the verdict will take the title's place, a second line costs the dice no room.
  const wrapsFreely = hasVerdict(column) && theme.lines.opening.includes('title');
  const oneLineScale = role === 'smallTitle' ? TITLE_SCALE : wrapsFreely ? 1 : 0.86;
  const blocks = likelyTexts(title, column).map((text) => {
    const format = (lines: number, scale: number): TextBlock =>
      setText({ text, key: 'title' }, style, { width, lines, minSize: Math.max(MIN_SIZE, scale * style.size) });
    const fitting = [oneLineScale, TITLE_SCALE, 0.55].map((scale, i) => format(i + 1, scale)).find(({ fits }) => fits);
    return fitting ?? format(MOST_TITLE_LINES, 0);
  });
  const size = Math.min(...blocks.map((block) => block.size));
  const bounds = boundsFor(blocks);
  const limits = { ...bounds, lines: MOST_TITLE_LINES, minSize: LAST_RESORT_SIZE };
  const format = (text: string): TextBlock => setText({ text, key: 'title' }, { ...style, size }, limits);
  return {
    ...bounds,
    overflowKey: blocks.every(({ fits }) => fits) ? undefined : 'title',
    fontScale: role === 'title' ? size / style.size : 1,
    show: (slot, timeline) =>
      showTemplate(title, timeline, (text) => placed(column, format(text), slot, bounds.height)),
  };
}

function ornamentBlock({ theme, width }: PanelColumn, delay: number): Block {
  const size = { width: Math.min(520, width), height: 26 };
  return {
    ...size,
    show(slot, { phases }) {
      const sprite = ornament({ ...size, x: alignedIn(slot, theme, size.width), y: slot.y }, theme.rows.idle.accent);
      return phases.map(({ from, to }) => ({ sprite, from: from + delay, to, enters: delay ? 'fade' : undefined }));
    },
  };
}

function stakesBlock(column: PanelColumn): Block | undefined {
  const { rounds, theme, width, showsSum, language } = column;
  const text = (rounds[0] ? stakesOf(rounds[0], showsSum, language) : [])
    .map((content) => setText(content, theme.type.stakes, { width }))
    .find(({ fits }) => fits);
  if (!text) return undefined;
  return {
    ...boundsFor([text], 0),
    show(slot, { phases }) {
      const sprite = placed(column, text, slot);
      return phases.map(({ from, to }) => ({ sprite, from, to }));
    },
  };
}

/** If it `replacesTitle`, the title stays for a result that has no verdict. */
function verdictBlock(column: PanelColumn, delay: number, replacesTitle: boolean): Block | undefined {
  const { scene, rounds, theme, width } = column;
  if (!hasVerdict(column)) return replacesTitle ? titleBlock(column, 'smallTitle') : undefined;
  const hasTarget = rounds.some(({ stakes }) => stakes.target !== undefined);
  const rules = [...new Map(rounds.flatMap(({ stakes }) => stakes.rules.map((rule) => [rule.key, rule]))).values()];
  const likely = [
    ...(hasTarget ? VERDICTS.map((name) => ({ text: column.language.say(name, { natural: 20 }), key: 'target' })) : []),
    ...rules.flatMap((rule) => likelyTexts(rule.text, column).map((text) => ({ text, key: `${rule.key}.text` }))),
  ];
  const format = (content: TextContent, style: TextStyle, bounds: TextBounds): TextBlock => {
    const oneLine = setText(content, style, { ...bounds, lines: 1, minSize: 0.62 * style.size });
    const smaller = { ...style, size: Math.max(MIN_SIZE, 0.7 * style.size) };
    return oneLine.fits ? oneLine : setText(content, smaller, { ...bounds, lines: 3 });
  };
  const blocks = likely.map((content) => format(content, theme.type.verdict, { width }));
  const bounds = { ...boundsFor(blocks), ...(rules.some(({ text }) => text.includes('{')) && { width }) };
  return {
    ...bounds,
    overflowKey: likely[blocks.findIndex(({ fits }) => !fits)]?.key,
    rules: [bounds.height],
    show: onReveal(column, delay, (slot, { outcome, stakes }, { words }) => {
      const shown = (text: string, key: string, style: TextStyle) => {
        const block = format({ text, key }, style, { ...bounds, minSize: LAST_RESORT_SIZE });
        return { sprite: placed(column, block, slot, bounds.height), enters: theme.enters.verdict };
      };
      if (outcome === undefined || outcome.kind === 'choice')
        return replacesTitle && scene.title
          ? shown(filled(scene.title, words), 'title', theme.type.smallTitle)
          : undefined;
      const key = outcome.rule === undefined ? 'target' : `${stakes.rules[outcome.rule].key}.text`;
      const style = { ...theme.type.verdict, ...(isBad(outcome) && theme.failure) };
      return shown(
        outcome.kind === 'custom' ? filled(outcome.text, { ...words, outcome: '' }) : words.outcome,
        key,
        style,
      );
    }),
  };
}

function sumBlock(column: PanelColumn, delay: number): Block {
  const { scene, theme, width, rounds, language } = column;
  const { sum, verdict } = theme.type;
  // With no verdict, the sum is the main line.
  const style = hasVerdict(column) || scene.round ? sum : { ...sum, ...verdict, font: sum.font, accent: undefined };
  const namesTarget = !theme.lines.result.includes('note') && !theme.lines.always.includes('stakes');
  const suffixOf = ({ stakes: { target } }: Round): string =>
    namesTarget && target !== undefined
      ? ` ${language.say('versus', { target: typesetTarget(target, language) })}`
      : '';
  const likely = setText({ text: `88 + 8 = 88${suffixOf(rounds[0])}`, key: 'roll' }, style, { width });
  const bounds = { width: Math.min(width, Math.max(likely.width, scene.round ? 640 : 560)), height: likely.height };
  return {
    ...bounds,
    rules: [bounds.height],
    show: onReveal(column, delay, (slot, round) => {
      const sums = sumsOf(round, suffixOf(round), language);
      const content = sums.find((one) => setText(one, style, bounds).fits) ?? sums[sums.length - 1];
      const text = setText(content, style, { ...bounds, minSize: LAST_RESORT_SIZE });
      const sprite = placed(column, text, slot, bounds.height);
      const stops = content.ends.map((end) => sprite.box.x + text.widthOf(end) + 0.12 * text.size);
      const { sum: enters } = theme.enters;
      return { sprite, enters: enters !== 'terms' ? enters : stops.length > 0 ? stops : 'fade' };
    }),
  };
}

function noteBlock(column: PanelColumn): Block | undefined {
  const { rounds, language } = column;
  const aimed = rounds.find(({ stakes }) => stakes.target !== undefined);
  if (!aimed) return undefined;
  const format = (text: string): TextBlock =>
    setText({ text, key: 'target' }, column.theme.type.note, { width: column.width, minSize: LAST_RESORT_SIZE });
  return {
    ...boundsFor(
      [undefined, -1, 0, 1].map((margin) => format(noteOf(aimed, margin, language))),
      0,
    ),
    show: onReveal(column, DELAY.note, (slot, round) => {
      const { stakes, outcome, results } = round;
      // A verdict of the scene's own may be in any language, so no verb stands beside it.
      const margin = stakes.target && outcome?.kind !== 'custom' ? marginOf(stakes.target, results.total) : undefined;
      return { sprite: placed(column, format(noteOf(round, margin, language)), slot), enters: 'fade' };
    }),
  };
}

/** One line of a panel's heading, among the lines `order`; undefined if the scene has no use for it. */
export function lineBlock(column: PanelColumn, line: LineName, order: LineName[]): Block | undefined {
  const { scene, theme, showsSum } = column;
  const isSumFirst =
    showsSum && order.includes('sum') && (order.indexOf('sum') < order.indexOf('verdict') || !hasVerdict(column));
  if (line === 'title' || line === 'smallTitle') return titleBlock(column, line);
  if (line === 'stakes') return stakesBlock(column);
  if (line === 'note') return noteBlock(column);
  if (line === 'sum') return showsSum ? sumBlock(column, isSumFirst ? DELAY.first : DELAY.second) : undefined;
  if (line === 'ornament') {
    const dividesLines = showsSum ? scene.title || hasVerdict(column) : noteBlock(column);
    return dividesLines ? ornamentBlock(column, order.includes('verdict') ? DELAY.first : 0) : undefined;
  }
  const replacesTitle = order === theme.lines.result && !theme.lines.always.includes('title');
  return verdictBlock(column, isSumFirst ? DELAY.second : DELAY.first, replacesTitle);
}
