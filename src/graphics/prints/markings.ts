import { setType } from '../type/type.ts';
import { type PrintLayout, rule, setBlock } from './page.ts';

export const spine: PrintLayout = {
  width: 640,
  height: 130,
  font: 'cinzel',
  weight: 700,
  draw(page) {
    page.context.letterSpacing = '4px';
    setBlock(page, page.text, { x: 8, y: 6, width: 624, height: 118 }, { size: 76, leading: 1.1, centred: true });
  },
};

/** A maker's mark: the first line large, and the rest as small print. */
export const brand: PrintLayout = {
  width: 512,
  height: 176,
  font: 'inter',
  weight: 800,
  draw(page) {
    const [name, ...rest] = page.text.split('\n');
    setBlock(page, name, { x: 16, y: 6, width: 480, height: 116 }, { size: 104, leading: 1.05, centred: true });
    page.context.letterSpacing = '3px';
    const smallPrint = { x: 16, y: 124, width: 480, height: 42 };
    setBlock(page, rest.join(' '), smallPrint, { size: 32, leading: 1.1, centred: true });
  },
};

export const dial: PrintLayout = {
  width: 512,
  height: 512,
  font: 'inter',
  weight: 500,
  draw(page) {
    const { context } = page;
    const at = (minute: number, radius: number): [number, number] => [
      256 + radius * Math.sin((minute * Math.PI) / 30),
      256 - radius * Math.cos((minute * Math.PI) / 30),
    ];
    context.fillStyle = context.strokeStyle = '#25272a';
    for (let minute = 0; minute < 60; minute++) {
      context.lineWidth = minute % 5 ? 2.5 : 7;
      rule(context, at(minute, 220), at(minute, 236));
    }
    setBlock(page, page.text, { x: 166, y: 305, width: 180, height: 56 }, { size: 26, leading: 1.1, centred: true });
    setType(context, page.fonts, 62);
    for (let hour = 1; hour <= 12; hour++) {
      const [x, y] = at(hour * 5, 174);
      context.fillText(String(hour), x, y + 22);
    }
  },
};

/** Pixels to a centimetre on the cutting mat. */
const CM = 60;

export const grid: PrintLayout = {
  width: 30 * CM,
  height: 22 * CM,
  font: 'inter',
  weight: 500,
  draw(page) {
    const { context } = page;
    setType(context, page.fonts, 26);
    context.textAlign = 'center';
    for (let cm = 0; cm <= 28; cm++) {
      const at = (cm + 1) * CM;
      context.lineWidth = cm % 5 ? 1.6 : 3.4;
      rule(context, [at, CM], [at, 21 * CM]);
      context.fillText(String(cm), at, 0.68 * CM);
      if (cm > 20) continue;
      rule(context, [CM, at], [29 * CM, at]);
      if (cm > 0) context.fillText(String(cm), 0.52 * CM, at + 9);
    }
    context.lineWidth = 1.6;
    rule(context, [CM, CM], [21 * CM, 21 * CM]);
    const foot = { x: CM, y: 21.1 * CM, width: 28 * CM, height: 0.8 * CM };
    setBlock(page, page.text, foot, { size: 28, leading: 1.1, centred: true });
  },
};
