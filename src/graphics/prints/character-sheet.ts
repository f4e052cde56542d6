import type { Rect } from '../../core/camera.ts';
import { fontsFor } from '../type/type.ts';
import { type Page, type PrintLayout, placePicture, rule, setBlock } from './page.ts';

const WIDTH = 1184;
const HEIGHT = 1680;
const MIDDLE = { x: 196, width: 792 };
const INK = '#26242a';
const GRAPHITE = '#33343d';
const CRIMSON = '#8c2420';

// The corners lie beside a die in a close-up, where a number would read as part of the roll, so they hold words.
const COLUMNS = [
  [
    { CLASS: 'Bard', KIN: 'Elf' },
    { STR: '+3', DEX: '+2', CON: '+1', INT: '-1', WIS: '+1' },
    { PET: 'Owl', FEAR: 'Bats' },
  ],
  [
    { EYES: 'Grey', HAIR: 'Red' },
    { CHA: '+3', HP: '31', AC: '17', SPEED: '30', GOLD: '37' },
    { HOME: 'Vale', GOD: 'Sol' },
  ],
].map((parts) => parts.flatMap((part) => Object.entries(part)));
const SKILLS = { Athletics: '+6', History: '-1', Insight: '+4', Perception: '+4', Persuasion: '+6', Stealth: '+2' };

/** A close-up sees only a corner of the sheet, so the boxes of scores run down both sides, from end to end. */
export const character: PrintLayout = {
  width: WIDTH,
  height: HEIGHT,
  font: 'caveat',
  weight: 700,
  draw(page) {
    const [name, ...equipment] = page.text.split('\n');
    const form = { ...page, fonts: fontsFor('A', 'cinzel', 700, 'stage') };
    const figures = { ...page, fonts: fontsFor('A0', 'caveat', 700, 'stage') };
    const score = (label: string, value: string, box: Rect): void =>
      pencil(figures, page.word(value), frame(form, label, box), value.length > 2 ? 76 : 124);

    pencil(page, name, frame(form, 'CHARACTER', { ...MIDDLE, y: 22, height: 170 }), 120);
    for (const [column, scores] of COLUMNS.entries()) {
      for (const [row, [label, value]] of scores.entries()) {
        score(label, value, { x: 22 + column * (WIDTH - 200), y: 22 + row * 183, width: 156, height: 170 });
      }
    }

    const skills = frame(form, 'SKILLS', { ...MIDDLE, y: 205, height: 536 });
    for (const [row, [skill, bonus]] of Object.entries(SKILLS).entries()) {
      const line = { y: skills.y + 4 + row * 76, height: 76 };
      pencil(figures, bonus, { ...line, x: skills.x + 10, width: 110 }, 72);
      page.context.fillStyle = INK;
      setBlock(form, page.word(skill), { ...line, x: skills.x + 140, width: 440 }, { size: 44, leading: 1.6 });
      page.context.lineWidth = 2;
      rule(page.context, [skills.x + 10, line.y + 70], [skills.x + 120, line.y + 70]);
    }

    const pack = placePicture(page, frame(form, 'EQUIPMENT', { ...MIDDLE, y: 754, height: 902 }));
    page.context.fillStyle = GRAPHITE;
    setBlock(page, equipment.join('\n'), pack, { size: 92, leading: 1.45 });
  },
};

/** Prints a box under a heading, and returns the space inside it. */
function frame(form: Page, label: string, { x, y, width, height }: Rect): Rect {
  const { context } = form;
  context.strokeStyle = INK;
  context.lineWidth = 6;
  context.beginPath();
  context.roundRect(x, y, width, height, 22);
  context.stroke();
  context.lineWidth = 2;
  rule(context, [x, y + 46], [x + width, y + 46]);
  context.fillStyle = CRIMSON;
  const heading = { x: x + 10, y: y + 7, width: width - 20, height: 38 };
  setBlock(form, form.word(label), heading, { size: 36, leading: 1, centred: true });
  return { x: x + 18, y: y + 47, width: width - 36, height: height - 50 };
}

function pencil(page: Page, text: string, box: Rect, size: number): void {
  page.context.fillStyle = GRAPHITE;
  setBlock(page, text, box, { size, leading: 0.95, centred: true });
}
