import type { Sharp } from 'sharp';
import { openImage, sizeFault } from './image.ts';

const MAX_BYTES = 1024 * 1024;
const MAX_EMBEDDED_SIDE = 8192;
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const DAMAGED = 'holds a picture that is damaged, or is not in base64. Replace that picture.';
/** The file, data or fragment that an element draws. A link, as in `<a>`, draws nothing. */
const REFERENCE = /<(?:\w+:)?(?:image|feImage|use)\b[^<>]*?[\s:]href\s*=\s*(["'])([^"']*)\1/g;

/** Undefined unless the file is an SVG. What browsers forgive and strict XML does not is taken out or added. */
export function svgMarkup(bytes: Buffer): string | undefined {
  const text = new TextDecoder(BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)]).decode(bytes.subarray(0, MAX_BYTES));
  if (!/^\s*</.test(text) || !/<svg[\s>/]/.test(text)) return undefined;
  const markup = text
    // The declaration may name an encoding that the text no longer has.
    .replace(/^\s*<\?xml\s[^>]*>|<!--.*?(-->|$)/gs, '')
    // Browsers ignore this test. Where it fails, draw.io's files show a notice that their text cannot be drawn.
    .replace(/<g requiredFeatures="[^"]*"/g, '<g')
    .trim();
  if (markup.includes('xmlns:xlink')) return markup;
  return markup.replace(/<svg\b/, '<svg xmlns:xlink="http://www.w3.org/1999/xlink"');
}

/** Refuses an SVG that would be drawn with parts missing, since librsvg skips those in silence. */
export async function svgToDraw(markup: string, fileSize: number, refuse: (fault: string) => never): Promise<Sharp> {
  if (fileSize > MAX_BYTES) {
    refuse(
      `has ${(Math.ceil((10 * fileSize) / MAX_BYTES) / 10).toFixed(1)} MB; the limit for an SVG is 1 MB. Simplify it, or use a PNG.`,
    );
  }
  let drawn = markup;
  for (const [, , target] of markup.matchAll(REFERENCE)) {
    if (target === '' || target.startsWith('#')) continue;
    if (!target.startsWith('data:')) {
      refuse(
        `refers to "${target.slice(0, 60)}", and an SVG may read no other file or address. Embed it, or take it out.`,
      );
    }
    const embedded = await openImage(Buffer.from(target.replace(/^[^,]*,|&#\w+;/g, ''), 'base64'));
    if (!embedded) refuse(DAMAGED);
    const fault = sizeFault(embedded.header, MAX_EMBEDDED_SIDE);
    if (fault) refuse(`holds a picture that ${fault}`);
    // sharp's librsvg decodes no other formats.
    if (['png', 'jpeg', 'svg'].includes(embedded.header.format)) continue;
    const png = await embedded.image
      .png()
      .toBuffer()
      .catch(() => refuse(DAMAGED));
    drawn = drawn.replace(target, `data:image/png;base64,${png.toString('base64')}`);
  }
  const opened = await openImage(Buffer.from(drawn));
  return opened?.image ?? refuse('is not a whole, well-formed SVG with a size. Save it again, with a viewBox.');
}
