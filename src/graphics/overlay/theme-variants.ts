import type { Scene } from '../../scene/schema/scene.ts';
import { MIN_SIZE, type TextStyle } from './text.ts';
import { THEME_DESIGNS, type Theme } from './themes.ts';

/** These are small for their size. The Japanese font that stands in for them is not, and would fill its rows. */
const SMALL_FACES = ['cormorant-garamond', 'caveat'];

/** A theme in the scene's own `font`, if it has one, and `scale` times as large. No type falls below `MIN_SIZE`. */
export function themeOf({ theme: name, font, language }: Scene, scale = 1): Theme {
  const theme = THEME_DESIGNS[name];
  const isJapanese = language === 'ja';
  const factorOf = (style: TextStyle): number => (isJapanese && !font && SMALL_FACES.includes(style.font) ? 0.8 : 1);
  const styles = Object.entries(theme.type).map(([role, style]) => {
    const size = Math.max(Math.min(style.size, MIN_SIZE), style.size * scale * factorOf(style));
    const leading = style.leading && style.leading / factorOf(style);
    return [role, { ...style, size, leading, isJapanese, ...(font && { font, isItalic: false }) }];
  });
  const tight = Math.max(0, 2.5 * scale - 1.5);
  return {
    ...theme,
    type: Object.fromEntries(styles),
    gap: theme.gap * scale,
    rowHeight: Math.min(theme.rowHeight, 1.14 + tight * (theme.rowHeight - 1.14)) / factorOf(theme.type.row),
    rowGap: theme.rowGap * (0.4 + 0.6 * tight),
    growth: 1 + (theme.growth - 1) * (0.4 + 0.6 * tight),
  };
}

/** The theme for text that reads from the right. */
export const mirrored = (theme: Theme): Theme => ({
  ...theme,
  align: theme.align === 'left' ? 'right' : theme.align,
  isRightToLeft: true,
});

/** The theme for rounds, which have more to say in as little of the frame as a single roll takes. */
export function compact(theme: Theme): Theme {
  const { type, enters, rows } = theme;
  const smaller = (style: TextStyle, factor: number): TextStyle => ({
    ...style,
    size: Math.max(MIN_SIZE, factor * style.size),
  });
  const row = smaller(type.row, 0.86);
  const line = { ...type.stakes, size: Math.min(1.1 * type.stakes.size, row.size, 62), leading: 1.14 };
  return {
    ...theme,
    type: {
      ...type,
      smallTitle: smaller(type.smallTitle, 0.88),
      row,
      total: smaller(type.total, 0.82),
      stakes: line,
      sum: { ...type.sum, size: Math.min(type.sum.size, row.size), leading: line.leading },
      verdict: smaller(type.verdict, 0.8),
    },
    lines: { always: ['title'], opening: [], rolling: [], result: [] },
    // A round is too short for a sum that comes term by term.
    enters: { ...enters, sum: enters.sum === 'terms' ? 'fade' : enters.sum },
    gap: theme.backing === 'card' ? theme.gap : 10,
    rowHeight: rows.idle.plate ? Math.min(theme.rowHeight, 1.3) : 0.95 * theme.rowHeight,
    rowGap: theme.board.idle.plate ? 8 : 0,
    // A pick does not grow here, so where it has only a colour it is lit as a winner is.
    rows: { ...rows, chosen: rows.chosen.plate || rows.chosen.marker ? rows.chosen : theme.board.chosen },
    growth: 1,
  };
}
