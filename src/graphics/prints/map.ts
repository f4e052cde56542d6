import type { SKRSContext2D } from '@napi-rs/canvas';
import { between, stream } from '../../core/random.ts';
import { type PrintLayout, placePicture, rule, setBlock } from './page.ts';

const WIDTH = 1440;
const HEIGHT = 1080;

export const map: PrintLayout = {
  width: WIDTH,
  height: HEIGHT,
  font: 'cinzel',
  weight: 700,
  draw(page) {
    const { context } = page;
    context.fillStyle = context.strokeStyle = '#4a2f1c';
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

function island(context: SKRSContext2D): void {
  const random = stream('map', 'island');
  const waves = [2, 3, 5, 8, 13, 21, 34, 55].map((turns) => ({ turns, phase: between(random, 0, 7) }));
  for (const [ring, weight] of [4.5, 1.8, 1.3, 0.9].entries()) {
    context.lineWidth = weight;
    const coast = Array.from({ length: 501 }, (_, i): [number, number] => {
      const angle = (i * Math.PI) / 250;
      const bays = waves.slice(0, 8 - ring).map(({ turns, phase }) => (0.24 * Math.sin(turns * angle + phase)) / turns);
      const radius = bays.reduce((sum, bay) => sum + bay, 1 + ring * 0.045);
      return [760 + 470 * radius * Math.cos(angle), 490 + 300 * radius * Math.sin(angle)];
    });
    rule(context, ...coast);
  }
  context.lineWidth = 3;
  for (let i = 0; i < 16; i++) {
    const [x, y] = [520 + i * 30, 430 - i * 5 + (i % 3) * 42];
    const size = between(random, 22, 36);
    rule(context, [x - size, y], [x, y - size * 1.2], [x + size, y]);
    rule(context, [x, y - size * 1.2], [x + size * 0.25, y - size * 0.3]);
  }
  for (let i = 0; i < 36; i++) {
    const [x, y] = [between(random, 780, 1040), between(random, 540, 660)];
    rule(context, [x, y + 8], [x, y], [x - 8, y], [x, y - 22], [x + 8, y], [x, y]);
  }
  context.save();
  context.strokeStyle = '#8c2f1e';
  context.lineWidth = 6;
  rule(context, [660, 600], [696, 636]);
  rule(context, [696, 600], [660, 636]);
  context.setLineDash([12, 16]);
  context.beginPath();
  context.moveTo(110, 420);
  context.bezierCurveTo(330, 250, 380, 700, 645, 622);
  context.stroke();
  context.restore();
}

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
