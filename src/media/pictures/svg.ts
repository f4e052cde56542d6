import { TextDecoder } from 'node:util';
import { type OpenImage, openImage, sizeFault } from './image.ts';

/** libxml2 takes no attribute of over 10 MB. */
const MAX_MEGABYTES = 8;
const MEGABYTE = 1024 * 1024;
const MAX_EMBEDDED_SIDE = 8192;
/** By a file's first two bytes: a byte-order mark, or a `<`. */
const UTF_16: Record<string, string> = { fffe: 'utf-16le', '3c00': 'utf-16le', feff: 'utf-16be', '003c': 'utf-16be' };
const DAMAGED = 'holds a picture that is damaged, or is not in base64. Replace that picture.';
/** The file, data or fragment that an element draws. A link, as in `<a>`, draws nothing. */
const REFERENCE = /<(?:\w+:)?(?:image|feImage|use)\b[^<>]*?[\s:]href\s*=\s*(["'])([^"']*)\1/g;

const ROOT = /<svg\b[^>]*>/;
/** HTML, with the start of a `<switch>` if it is that element's first choice. */
const FOREIGN_OBJECT = /(<switch\b[^<>]*>\s*)?<foreignObject\b[^<>]*(?<!\/)>(.*?)(?:<\/foreignObject>|$)/gs;

/** Illustrator declares ISO-8859-1. Text that was converted since may still declare UTF-16. */
function decoderOf(bytes: Buffer): TextDecoder {
  const declared = /^\s*<\?xml[^>]*encoding=["']((?!utf)[\w-]+)/i.exec(bytes.toString('latin1', 0, 100))?.[1];
  try {
    return new TextDecoder(UTF_16[bytes.toString('hex', 0, 2)] ?? declared);
  } catch {
    return new TextDecoder();
  }
}

/** Undefined unless the file is an SVG. What browsers forgive and strict XML does not is taken out or added. */
export function svgMarkup(bytes: Buffer): string | undefined {
  if (!/^\s*(<|$)/.test(decoderOf(bytes).decode(bytes.subarray(0, 64)))) return undefined;
  const text = decoderOf(bytes).decode(bytes.subarray(0, MAX_MEGABYTES * MEGABYTE));
  if (!/<svg[\s>/]/.test(text)) return undefined;
  const markup = text
    // The declaration may name an encoding that the text no longer has.
    .replace(/^\s*<\?xml\s[^>]*>|<!--.*?(-->|$)/gs, '')
    // Browsers ignore this test. Where it fails, draw.io's files show a notice that their text cannot be drawn.
    .replace(/<g requiredFeatures="[^"]*"/g, '<g')
    .trim();
  if (markup.includes('xmlns:xlink')) return markup;
  return markup.replace(/<svg\b/, '<svg xmlns:xlink="http://www.w3.org/1999/xlink"');
}

/** Whether the SVG leaves `currentColor` to the page that it is on. */
export const usesCurrentColor = (markup: string): boolean =>
  /currentColor/i.test(markup) && !/[\s"';]color\s*[=:]/.test(ROOT.exec(markup)?.[0] ?? '');

export const withCurrentColor = (markup: string, color: string): string =>
  markup.replace(/<svg\b/, () => `<svg color="${color}"`);

/** librsvg draws no HTML. Without a fallback, its text would be missing, and so would Figma's angular gradient. */
const losesHtml = (markup: string): boolean =>
  [...markup.matchAll(FOREIGN_OBJECT)].some(
    ([, inSwitch, html]) =>
      !inSwitch && (/background|<img\b/.test(html) || html.replace(/<[^<>]*>/g, '').trim() !== ''),
  );

/** Refuses an SVG that would be drawn with parts missing, since librsvg skips those in silence. */
export async function svgToDraw(
  markup: string,
  fileSize: number,
  refuse: (fault: string) => never,
): Promise<OpenImage> {
  if (fileSize > MAX_MEGABYTES * MEGABYTE) {
    const size = (Math.ceil((10 * fileSize) / MEGABYTE) / 10).toFixed(1);
    refuse(`has ${size} MB; the limit for an SVG is ${MAX_MEGABYTES} MB. Simplify it, or use a PNG.`);
  }
  if (losesHtml(markup)) refuse('has a part in HTML, a foreignObject, which cannot be drawn. Export it as a PNG.');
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
    // sharp's librsvg decodes no other formats, and applies neither a profile nor a rotation.
    const { format, hasProfile, orientation = 1 } = embedded.header;
    if (['png', 'jpeg', 'svg'].includes(format) && !hasProfile && orientation === 1) continue;
    const saved = format === 'jpeg' ? 'jpeg' : 'png';
    const converted = await embedded.image
      .toFormat(saved, saved === 'jpeg' ? { quality: 92, chromaSubsampling: '4:4:4' } : {})
      .toBuffer()
      .catch(() => refuse(DAMAGED));
    drawn = drawn.replace(target, `data:image/${saved};base64,${converted.toString('base64')}`);
  }
  const opened = await openImage(Buffer.from(drawn));
  return opened ?? refuse('is not a whole, well-formed SVG with a size. Save it again, with a viewBox.');
}
