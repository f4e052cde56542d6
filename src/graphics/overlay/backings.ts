import type { SKRSContext2D } from '@napi-rs/canvas';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { between, stream } from '../../core/random.ts';
import { inset } from '../../core/rect.ts';
import { smoothstep, type Vec2 } from '../../core/vector.ts';
import { type Sprite, setShadow } from './sprite.ts';

/** Rounded plates as one shape, with a soft shadow. */
export function paintPlates(context: SKRSContext2D, boxes: Rect[], color: string, radius: number): void {
  context.save();
  context.beginPath();
  for (const [at, { x, y, width, height }] of boxes.entries()) {
    // A corner that lies within the next plate's edge is square, or the two would meet in a notch.
    const corner = (other: Rect | undefined, side: number): number =>
      other && other.x <= side + 1 && other.x + other.width >= side - 1 ? 0 : radius;
    const [above, below] = [boxes[at - 1], boxes[at + 1]];
    const radii = [corner(above, x), corner(above, x + width), corner(below, x + width), corner(below, x)];
    context.roundRect(x, y, width, height, radii);
  }
  setShadow(context, '#00000045', 16, [0, 5]);
  context.fillStyle = color;
  context.fill();
  context.restore();
}

export const plate = (box: Rect, color: string, radius: number): Sprite => ({
  box,
  bleed: 30,
  paint: (context) => paintPlates(context, [box], color, radius),
});

/** `reach` is how far beyond the text it has faded away, and `lead` how far within the text it starts to. */
const SCRIM = { opacity: 0.72, reach: 150, lead: 280 };

/** Darkens the frame from its top edge, or from its left, to just beyond the text. */
export function scrim(text: Rect, frame: FrameSize, isAtSide: boolean): Sprite {
  const end = (isAtSide ? text.x + text.width : text.y + text.height) + SCRIM.reach;
  const box = { x: 0, y: 0, width: isAtSide ? end : frame.width, height: isAtSide ? frame.height : end };
  function paint(context: SKRSContext2D): void {
    const gradient = context.createLinearGradient(0, 0, isAtSide ? end : 0, isAtSide ? 0 : end);
    for (let step = 0; step <= 32; step++) {
      const remaining = 1 - smoothstep(end - SCRIM.reach - SCRIM.lead, end - 10, (end * step) / 32);
      gradient.addColorStop(step / 32, `rgba(10, 6, 4, ${(SCRIM.opacity * remaining).toFixed(4)})`);
    }
    context.fillStyle = gradient;
    context.fillRect(-20, -20, box.width + 40, box.height + 40);
  }
  return { box, bleed: 0, paint, isScrim: true };
}

/** A soft oval of this `#rrggbb` colour that fills a box, as a printer burns in the background of a caption. */
export function paintShade(
  context: SKRSContext2D,
  { x, y, width, height }: Rect,
  color: string,
  opacity: number,
): void {
  context.save();
  context.transform(width / 2, 0, 0, height / 2, x + width / 2, y + height / 2);
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (let step = 0; step <= 16; step++) {
    const alpha = Math.round(255 * opacity * (1 - smoothstep(0, 1, step / 16)));
    gradient.addColorStop(step / 16, color + alpha.toString(16).padStart(2, '0'));
  }
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
  context.restore();
}

export const PAPER = '#f6edd8';
const FIBRES_PER_MEGAPIXEL = 1400;

/** An index card. `rules` are the heights of its lines, the first red; `side` is 1 if the light comes from the left. */
export function card(box: Rect, rules: number[], side: number): Sprite {
  const { x, y, width, height } = box;
  function paint(context: SKRSContext2D): void {
    context.beginPath();
    context.roundRect(x, y, width, height, 7);
    context.fillStyle = PAPER;
    for (const [color, blur, drop] of [['#0000008c', 34, 15] as const, ['#00000080', 5, 3] as const]) {
      setShadow(context, color, blur, [0.7 * side * drop, drop]);
      context.fill();
    }
    context.shadowColor = 'transparent';
    context.clip();
    const [litX, shadedX] = [1 - side, 1 + side].map((halves) => x + (width * halves) / 2);
    const shade = context.createLinearGradient(litX, y, shadedX, y + height);
    shade.addColorStop(0.15, '#8a623000');
    shade.addColorStop(1, '#8a623040');
    context.fillStyle = shade;
    context.fillRect(x, y, width, height);
    const random = stream('card', 'fibres');
    for (let left = (FIBRES_PER_MEGAPIXEL * width * height) / 1e6; left > 0; left--) {
      const [across, down] = [x + width * random(), y + height * random()];
      context.strokeStyle = random() < 0.6 ? '#70502814' : '#ffffff30';
      context.beginPath();
      context.moveTo(across, down);
      context.lineTo(across + between(random, -9, 9), down + between(random, -5, 5));
      context.stroke();
    }
    for (const [at, rule] of rules.entries()) {
      context.fillStyle = at === 0 ? '#c8463c80' : '#4a6fa538';
      context.fillRect(x, rule - 1, width, 2);
    }
  }
  return { box, bleed: 70, paint };
}

/** The stroke of a highlighter, whose chisel leaves its ends slanted. */
export function paintMarker(context: SKRSContext2D, box: Rect, color: string): void {
  const { x, y, width, height } = inset(box, 0, 0.12 * box.height);
  context.beginPath();
  context.moveTo(x + 8, y + 3);
  context.lineTo(x + width, y - 2);
  context.lineTo(x + width - 9, y + height - 3);
  context.lineTo(x, y + height + 2);
  context.fillStyle = color;
  context.fill();
}

/** A ring as a pen draws it: a little more than once round, and not closed. */
export function ring(around: Rect, color: string): Sprite {
  const box = inset(around, -0.3 * around.height - 0.04 * around.width, 0.06 * around.height);
  function paint(context: SKRSContext2D): void {
    context.beginPath();
    for (let step = 0; step <= 80; step++) {
      const angle = -2.3 + (step / 80) * 7;
      const grown = 0.95 + (step / 80) * 0.11;
      // Squarer than an ellipse, to clear the ends of a long word.
      const [across, down] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.sign(part) * Math.abs(part) ** 0.8);
      context.lineTo(
        box.x + (box.width * (1 + across * grown)) / 2,
        box.y + (box.height * (1 + down * grown - 0.07 * across)) / 2,
      );
    }
    Object.assign(context, { strokeStyle: color, lineWidth: 5, lineCap: 'round', lineJoin: 'round' });
    context.stroke();
  }
  return { box, bleed: 16 + 0.04 * box.width, paint };
}

/** A level hairline that fades away from a point, over a `length` that is negative to the left. It starts after `gap`. */
export function paintRule(
  context: SKRSContext2D,
  [x, y]: Vec2,
  length: number,
  weight: number,
  color: string,
  gap = 0,
): void {
  const fade = context.createLinearGradient(x, 0, x + length, 0);
  fade.addColorStop(0, `${color}e0`);
  fade.addColorStop(1, `${color}00`);
  context.fillStyle = fade;
  context.fillRect(x + gap, y - weight / 2, length - gap, weight);
}

/** A line across a card, as a pen draws it under a table: not quite level. */
export function penLine(box: Rect, color: string): Sprite {
  const { x, y, width } = box;
  function paint(context: SKRSContext2D): void {
    context.beginPath();
    context.moveTo(x, y + 2);
    context.quadraticCurveTo(x + 0.4 * width, y - 3, x + width, y + 1);
    Object.assign(context, { strokeStyle: color, lineWidth: 3, lineCap: 'round' });
    context.stroke();
  }
  return { box, bleed: 8, paint };
}

/** A diamond between two hairlines. */
export function ornament(box: Rect, color: string): Sprite {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  function paint(context: SKRSContext2D): void {
    for (const side of [-1, 1]) paintRule(context, [x, y], (side * box.width) / 2, 2.4, color, side * 20);
    context.translate(x, y);
    context.rotate(Math.PI / 4);
    context.fillStyle = color;
    context.fillRect(-6, -6, 12, 12);
  }
  return { box, bleed: 4, paint };
}
