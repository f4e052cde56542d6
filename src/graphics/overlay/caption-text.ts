import { createCanvas } from '@napi-rs/canvas';
import type { Emblem } from '../faces/emblem.ts';
import { paintRule } from './backings.ts';
import type { CaptionLine } from './caption-lines.ts';
import { paintShadowed, type Sprite, shadowFor } from './sprite.ts';
import { type Measured, setText } from './text.ts';

/** `size` is in ems of the body type; `leading` and `tracking` are in ems of the role's own size. */
const ROLES = {
  body: { size: 1, leading: 1.16, tracking: 0.02 },
  figure: { size: 2.35, leading: 0.82, tracking: 0.01 },
  label: { size: 0.6, leading: 1.25, tracking: 0.1 },
};
/** These are in ems of the body type. */
const MARGIN = 0.36;
const RULE = { gap: 0.42, length: 1.3, weight: 0.024 };
const ICON = { side: 0.92, gap: 0.2, betweenSymbols: 0.42 };

type Paint = (context: Parameters<Sprite['paint']>[0], x: number, y: number) => void;

/** Something that is painted with its top left corner at a point. */
const piece = (width: number, height: number, paint: Paint, fits = true): Measured => ({
  width,
  height,
  fits,
  at: (x, y) => ({ box: { x, y, width, height }, bleed: 0, paint: (context) => paint(context, x, y) }),
});

/** Pieces in a row or a column, centred across it. */
function joined(pieces: Measured[], direction: 'row' | 'column', gap: number, margin = 0): Measured {
  const [along, across] = direction === 'row' ? (['width', 'height'] as const) : (['height', 'width'] as const);
  const startOf = (index: number): number =>
    pieces.slice(0, index).reduce((sum, one) => sum + one[along] + gap, margin);
  const size = { width: 0, height: 0 };
  size[along] = startOf(pieces.length) - gap + margin;
  size[across] = Math.max(...pieces.map((one) => one[across])) + 2 * margin;
  const paint: Paint = (context, x, y) => {
    for (const [i, one] of pieces.entries()) {
      const offset = { [along]: startOf(i), [across]: (size[across] - one[across]) / 2 };
      one.at(x + offset.width, y + offset.height, 'center').paint(context);
    }
  };
  return piece(
    size.width,
    size.height,
    paint,
    pieces.every(({ fits }) => fits),
  );
}

function iconPiece({ canvas, isColored }: Emblem, color: string, em: number): Measured {
  const factor = (ICON.side * em) / Math.max(canvas.width, canvas.height);
  const [width, height] = [canvas.width * factor, canvas.height * factor];
  return piece(width, height, (context, x, y) => {
    const pixels = 2 * context.getTransform().a;
    const tinted = createCanvas(Math.ceil(pixels * width), Math.ceil(pixels * height)).getContext('2d');
    Object.assign(tinted, { imageSmoothingQuality: 'high', fillStyle: color });
    tinted.drawImage(canvas, 0, 0, tinted.canvas.width, tinted.canvas.height);
    tinted.globalCompositeOperation = 'source-in';
    if (!isColored) tinted.fillRect(0, 0, tinted.canvas.width, tinted.canvas.height);
    paintShadowed(context, shadowFor(color), em, () => context.drawImage(tinted.canvas, x, y, width, height));
  });
}

/** Sets a caption with `em` as the size of its body type. Its size includes a margin. */
export function setCaption(
  lines: CaptionLine[],
  font: string | undefined,
  color: string,
  em: number,
  maxWidth: number,
): Measured {
  const width = maxWidth - 2 * MARGIN * em;
  const whole = lines.map(({ text }) => text).join('\n');
  const style = { font: font ?? 'cormorant-garamond', weight: 600, color, shadow: shadowFor(color) };
  const set = (text: string, role: CaptionLine['role'], mostLines = Infinity): Measured =>
    setText(
      { text, whole, key: 'caption.text', fontKey: 'caption.font' },
      { ...style, ...ROLES[role], size: ROLES[role].size * em },
      { width, lines: mostLines, minSize: Infinity },
    );

  function betweenRules(figure: Measured): Measured {
    const length = Math.min(RULE.length * em, (width - figure.width) / 2 - RULE.gap * em);
    const rule = (from: number, to: number): Measured =>
      piece(length, 0, (context, x, y) => paintRule(context, [x + from, y], to - from, RULE.weight * em, color));
    return length > 0 ? joined([rule(length, 0), figure, rule(0, length)], 'row', RULE.gap * em) : figure;
  }

  /** As few rows as fit, with counts as equal as can be. */
  function symbolRows(symbols: NonNullable<CaptionLine['symbols']>, count = 1): Measured[] {
    const perRow = Math.ceil(symbols.length / count);
    const rows = Array.from({ length: Math.ceil(symbols.length / perRow) }, (_, index) => {
      const phrases = symbols.slice(index * perRow, (index + 1) * perRow).map(({ text, icon }, i, all) => {
        const words = set(i < all.length - 1 ? `${text},` : text, 'body', 1);
        return icon ? joined([iconPiece(icon, color, em), words], 'row', ICON.gap * em) : words;
      });
      const row = joined(phrases, 'row', ICON.betweenSymbols * em);
      return { ...row, fits: row.width <= width };
    });
    return perRow === 1 || rows.every(({ fits }) => fits) ? rows : symbolRows(symbols, count + 1);
  }

  const rows = lines.flatMap(({ text, role, symbols }) =>
    symbols ? symbolRows(symbols) : role === 'figure' ? betweenRules(set(text, role)) : set(text, role),
  );
  const block = joined(rows, 'column', 0, MARGIN * em);
  return { ...block, at: (x, y) => ({ ...block.at(x, y), bleed: em, text: whole, key: 'caption' }) };
}
