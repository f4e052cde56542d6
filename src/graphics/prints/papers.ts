import { type PrintLayout, placePicture, setBlock } from './page.ts';

export const note: PrintLayout = {
  width: 768,
  height: 768,
  font: 'caveat',
  weight: 600,
  draw(page) {
    const box = placePicture(page, { x: 56, y: 56, width: 656, height: 656 });
    page.context.fillStyle = '#27304f';
    page.context.setTransform(0.999, -0.04, 0.04, 0.999, -15, 15);
    // A number or a word fills the note.
    setBlock(page, page.text, box, { size: page.text.length <= 8 ? 520 : 190, leading: 1.05, centred: true });
  },
};

/** The foot of a note, under its face. */
export const footnote: PrintLayout = {
  ...note,
  draw(page) {
    const box = placePicture(page, { x: 56, y: 560, width: 656, height: 190 });
    page.context.fillStyle = '#27304f';
    setBlock(page, page.text, box, { size: 190, leading: 0.95, centred: true });
  },
};

export const sheet: PrintLayout = {
  width: 1260,
  height: 1782,
  font: 'noto-serif',
  weight: 400,
  draw(page) {
    const box = placePicture(page, { x: 96, y: 110, width: 1068, height: 1580 });
    const [heading, ...body] = page.text.split('\n');
    const { context } = page;
    context.fillStyle = '#26262a';
    if (body.length === 0) return setBlock(page, heading, box, { size: 110, leading: 1.35, centred: true });
    setBlock(page, heading, { ...box, height: 110 }, { size: 76, leading: 1.2 });
    context.fillRect(box.x, box.y + 118, box.width, 3);
    setBlock(page, body.join('\n'), { ...box, y: box.y + 150, height: box.height - 150 }, { size: 60, leading: 1.6 });
  },
};

export const letter: PrintLayout = {
  width: 1036,
  height: 1470,
  font: 'caveat',
  weight: 700,
  draw(page) {
    const { context } = page;
    context.lineWidth = 2;
    context.strokeStyle = 'rgba(90, 110, 130, 0.4)';
    context.fillStyle = '#30261f';
    const box = placePicture(page, { x: 44, y: 40, width: 950, height: 1400 });
    setBlock(page, page.text, box, { size: 68, leading: 1.06, ruled: page.text !== '' || !page.picture });
  },
};
