import type { SKRSContext2D } from '@napi-rs/canvas';
import { island } from './island.ts';
import { type PrintLayout, placePicture, rule, setBlock } from './page.ts';

const WIDTH = 1440;
const HEIGHT = 1080;
/** Texels to each unit of the layout, so that a pen's line stays crisp from close. */
const FINENESS = 1.25;

export const map: PrintLayout = {
  width: WIDTH * FINENESS,
  height: HEIGHT * FINENESS,
  font: 'cinzel',
  weight: 700,
  draw(page) {
    const { context } = page;
    context.scale(FINENESS, FINENESS);
    context.fillStyle = context.strokeStyle = '#33200f';
    context.lineJoin = context.lineCap = 'round';
    for (const [inset, weight] of [
      [34, 4],
      [44, 1.5],
    ]) {
      context.lineWidth = weight;
      context.strokeRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);
    }
    if (page.picture) {
      const rest = placePicture(page, { x: 70, y: 70, width: WIDTH - 140, height: HEIGHT - 140 });
      return setBlock(page, page.text, rest, { size: 90, leading: 1.2, centred: true });
    }
    island(context);
    compass(context, 150, 150, 98);
    setBlock(page, page.text, { x: 340, y: 925, width: 760, height: 90 }, { size: 62, leading: 1.1, centred: true });
  },
};

function compass(context: SKRSContext2D, x: number, y: number, radius: number): void {
  context.lineWidth = 2.2;
  for (const fraction of [0.66, 0.73]) {
    context.beginPath();
    context.arc(x, y, radius * fraction, 0, 2 * Math.PI);
    context.stroke();
  }
  for (let point = 0; point < 8; point++) {
    const polar = (eighths: number, distance: number): [number, number] => [
      x + distance * Math.cos((eighths * Math.PI) / 4),
      y + distance * Math.sin((eighths * Math.PI) / 4),
    ];
    const tip = polar(point, radius * (point % 2 ? 0.62 : 1));
    rule(context, [x, y], polar(point - 0.5, radius * 0.26), tip);
    rule(context, [x, y], polar(point + 0.5, radius * 0.26), tip, [x, y]);
    context.fill();
  }
}
