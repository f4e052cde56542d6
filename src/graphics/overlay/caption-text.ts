import { inset } from '../../core/rect.ts';
import { isolate } from '../type/direction.ts';
import { paintRule, paintShade } from './backings.ts';
import type { CaptionLine } from './caption-lines.ts';
import type { Sprite } from './sprite.ts';
import { ICON, setText, shadowFor, type TextBlock } from './text.ts';

export type CaptionBlock = Pick<TextBlock, 'width' | 'height' | 'fits' | 'at'>;

/** `size` is in ems of the body type; `leading` and `tracking` are in ems of the role's own size. */
const ROLES = {
  body: { size: 1, leading: 1.16, tracking: 0.02 },
  figure: { size: 2.35, leading: 0.82, tracking: 0.01 },
  label: { size: 0.72, leading: 1.25, tracking: 0.1 },
};
/** These are in ems of the body type. */
const MARGIN = 0.36;
const SHADE_REACH = 1.7;
const RULE = { gap: 0.42, length: 1.3, weight: 0.024 };

const SHADE_OPACITY = 0.42;

/** Sets a caption with `em` as the size of its body type. Its size includes a margin. */
export function setCaption(
  lines: CaptionLine[],
  font: string | undefined,
  color: string,
  em: number,
  maxWidth: number,
  isJapanese = false,
): CaptionBlock {
  const margin = MARGIN * em;
  const bounds = { width: maxWidth - 2 * margin, lines: Infinity, minSize: Infinity };
  const whole = lines.map(({ text }) => text).join('\n');
  const style = {
    font: font ?? 'cormorant-garamond',
    weight: 700,
    color,
    shadow: shadowFor(color),
    rise: 0,
    isJapanese,
  };
  const rows = lines.map(({ text, role, symbols }) => {
    // A line is not broken inside an isolate, and isolates stay in their order in any script.
    const listed = symbols?.map((one) => (one.icon ? ICON : '') + isolate(one.text)).join(', ');
    const icons = symbols?.flatMap(({ icon }) => icon ?? []);
    const content = { text: listed ?? text, whole, icons, key: 'caption.text', fontKey: 'caption.font' };
    const block = setText(content, { ...style, ...ROLES[role], size: ROLES[role].size * em }, bounds);
    const rule = role === 'figure' ? Math.min(RULE.length * em, (bounds.width - block.width) / 2 - RULE.gap * em) : 0;
    return { ...block, rule, reach: block.width / 2 + (rule > 0 ? RULE.gap * em + rule : 0) };
  });
  const width = 2 * (Math.max(...rows.map(({ reach }) => reach)) + margin);
  const height = rows.reduce((sum, row) => sum + row.height, 2 * margin);
  const at = (x: number, y: number): Sprite => ({
    box: { x, y, width, height },
    bleed: SHADE_REACH * em,
    text: whole,
    key: 'caption',
    paint(context) {
      paintShade(context, inset({ x, y, width, height }, -SHADE_REACH * em), style.shadow.slice(0, 7), SHADE_OPACITY);
      let top = y + margin;
      for (const { rule, reach, ...row } of rows) {
        row.at(x + (width - row.width) / 2, top, 'center').paint(context);
        for (const side of rule > 0 ? [-1, 1] : []) {
          const start = x + width / 2 + side * (reach - rule);
          paintRule(context, [start, top + row.height / 2], side * rule, RULE.weight * em, color);
        }
        top += row.height;
      }
    },
  });
  return { width, height, fits: rows.every(({ fits }) => fits), at };
}
