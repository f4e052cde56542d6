import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { leastBy } from '../../core/least.ts';
import type { Mark } from '../../dice/solid.ts';
import type { Font } from '../type/fonts.ts';
import { fillLine, setType } from '../type/type.ts';

export type SixNineMark = 'dot' | 'underline' | 'none';

/** Labels are measured and drawn at this size, and scaled, so that hinting never moves them. */
const EM = 400;
/** The greatest height of a digit, in radii of its mark's `room`. */
const MAX_HEIGHT = 1.3;
/** A label of several digits is condensed by this factor, as on real dice, before it is made smaller. */
const CONDENSED = 0.9;
/** From one line of a label to the next, in digit heights. */
const LEADING = 1.3;
/** A label with fewer characters stays on one line. */
const MIN_WRAP_LENGTH = 5;

/** A label measured in digit heights, with its origin at its optical centre and y down. */
export interface Numeral {
  halfWidth: number;
  halfHeight: number;
  draw(context: SKRSContext2D): void;
}

export function numeralFormatter(fonts: Font[], sixNine: SixNineMark): (mark: Mark) => Numeral {
  const ruler = createCanvas(1, 1).getContext('2d');
  const prepare = (context: SKRSContext2D): void => {
    setType(context, fonts, EM);
    context.letterSpacing = `${-0.015 * EM}px`;
  };
  prepare(ruler);
  const zero = ruler.measureText('0');
  const digitHeight = zero.actualBoundingBoxAscent + zero.actualBoundingBoxDescent || EM * 0.7;

  const line = ({ label, ambiguous }: Pick<Mark, 'label' | 'ambiguous'>): Numeral => {
    if (/^[+−-]$/.test(label)) return sign(label === '+');
    const ink = ruler.measureText(label);
    const narrow = [...label].length > 1 ? CONDENSED : 1;
    const halfWidth = (narrow * (ink.actualBoundingBoxRight + ink.actualBoundingBoxLeft)) / digitHeight / 2;
    const halfHeight = (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent) / digitHeight / 2;
    const marked = ambiguous ? sixNine : 'none';
    // A dot or an underline looks light, so the digit shifts by less than half of the space that the mark takes.
    const shiftX = marked === 'dot' ? -0.07 : 0;
    const shiftY = marked === 'underline' ? -0.08 : 0;
    return {
      halfWidth: halfWidth + (marked === 'dot' ? 0.16 : 0),
      halfHeight: halfHeight + (marked === 'underline' ? 0.13 : 0),
      draw(context) {
        context.translate(shiftX, shiftY);
        context.beginPath();
        if (marked === 'dot') context.arc(halfWidth + 0.13, halfHeight - 0.1, 0.095, 0, 2 * Math.PI);
        if (marked === 'underline') context.roundRect(-halfWidth * 0.9, halfHeight + 0.1, halfWidth * 1.8, 0.1, 0.02);
        context.fill();
        context.scale(narrow / digitHeight, 1 / digitHeight);
        prepare(context);
        const x = (ink.actualBoundingBoxLeft - ink.actualBoundingBoxRight) / 2;
        fillLine(context, label, x, (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
      },
    };
  };
  return (mark) => {
    const lines = linesOf(mark.label);
    return lines.length === 1 ? line(mark) : stacked(lines.map((label) => line({ label, ambiguous: false })));
  };
}

/** A label of several words is broken once, at the space nearest to its middle. */
function linesOf(label: string): string[] {
  if (label.includes('\n')) return label.split(/\s*\n\s*/);
  const spaces = [...label.matchAll(/ /g)].map(({ index }) => index);
  if (spaces.length === 0 || label.length < MIN_WRAP_LENGTH) return [label];
  const at = leastBy(spaces, (index) => Math.abs(2 * index + 1 - label.length));
  return [label.slice(0, at), label.slice(at + 1)];
}

function stacked(lines: Numeral[]): Numeral {
  return {
    halfWidth: Math.max(...lines.map(({ halfWidth }) => halfWidth)),
    halfHeight: (LEADING * (lines.length - 1) + 1) / 2,
    draw(context) {
      for (const [i, line] of lines.entries()) {
        context.save();
        context.translate(0, LEADING * (i - (lines.length - 1) / 2));
        line.draw(context);
        context.restore();
      }
    },
  };
}

/** A font's plus and minus are small and thin; a Fate die's are bars that fill the face. */
function sign(isPlus: boolean): Numeral {
  const halfLength = 0.52;
  const halfThickness = 0.11;
  return {
    halfWidth: halfLength,
    halfHeight: isPlus ? halfLength : halfThickness,
    draw(context) {
      context.beginPath();
      context.roundRect(-halfLength, -halfThickness, 2 * halfLength, 2 * halfThickness, 0.03);
      if (isPlus) context.roundRect(-halfThickness, -halfLength, 2 * halfThickness, 2 * halfLength, 0.03);
      context.fill();
    },
  };
}

/** The digit height of each mark. All share one, except a label so long that it would make the others too small. */
export function digitHeights(marks: { numeral: Numeral; room: number }[], corners: number): number[] {
  // A triangle's corners leave space around its numeral; rounder faces need a margin of their own.
  const fill = corners === 3 ? 0.97 : corners === 4 ? 0.88 : 0.85;
  const fits = marks.map(({ numeral: { halfWidth, halfHeight }, room }) => {
    const radius = Math.hypot(halfWidth, halfHeight) * 0.95; // Digits do not fill their corners.
    return fill * room * Math.min(MAX_HEIGHT, 1 / radius);
  });
  const shared = Math.max(Math.min(...fits), 0.7 * Math.max(...fits));
  return fits.map((fit) => Math.min(fit, shared));
}
