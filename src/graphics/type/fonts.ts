import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { InputError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import { clamp } from '../../core/vector.ts';
import { sha256 } from '../../machine/hash.ts';

export const BUNDLED_FONTS = {
  nunito: 'Rounded, as a cutter leaves a mould; the default for numerals on moulded dice',
  cinzel: 'Roman capitals, as cut in stone; the default for numerals on other dice',
  'cormorant-garamond': 'A fine book face; the default for captions',
  inter: 'A plain sans serif',
  caveat: 'Handwriting; the default for notes',
  'noto-serif': 'A sturdy serif with Greek, Cyrillic and Vietnamese',
} as const;

export type FontStyle = 'normal' | 'italic';

/** One weight of a typeface, ready for the canvas. */
export interface Font {
  /** The font's name or path, as the user wrote it. */
  name: string;
  /** The font's family names on the canvas; a bundled face has one for each writing system. */
  families: string[];
  /** The font's real weight, which may not be the one asked for. */
  weight: number;
  /** Upright if not given. */
  style?: FontStyle;
}

const WEIGHT_AXIS = Buffer.from('wght').readUInt32BE();
/** As Skia numbers a face's width and slant. */
const [NORMAL_WIDTH, UPRIGHT] = [5, 0];

const require = createRequire(import.meta.url);
// Read before anything is registered: the canvas lists our own fonts as if they were installed.
const installed = GlobalFonts.families;
const registered = new Set<string>();

export const installedFamilies = (): string[] => installed.map(({ family }) => family).sort();

/**
 * Opens a bundled face, an installed family or a font file, in the nearest weight. Only a bundled face that has a true
 * italic follows `style`. Errors carry the scene `key`.
 */
export function openFont(name: string, weight: number, key?: string, style: FontStyle = 'normal'): Font {
  if (/\.(ttf|otf|ttc|otc|woff2?)$|[\\/]/i.test(name)) return openFile(name, weight, key);
  const id = name.trim().toLowerCase().replaceAll(' ', '-');
  if (Object.hasOwn(BUNDLED_FONTS, id)) return openBundled(id, weight, style);
  const match = installed.find(({ family }) => family.toLowerCase() === name.trim().toLowerCase());
  if (!match) {
    throw new InputError(
      `The font "${name}" is neither bundled nor installed. Use one of ${Object.keys(BUNDLED_FONTS).join(', ')}, ` +
        'or the path of a font file. (dicereel list fonts)',
      key,
    );
  }
  const upright = match.styles.filter(({ style }) => style === 'normal');
  const weights = (upright.length > 0 ? upright : match.styles).map((style) => style.weight);
  return { name, families: [match.family], weight: weightIn(match.family, weights, weight) };
}

const nearest = (weights: number[], wanted: number): number => leastBy(weights, (weight) => Math.abs(weight - wanted));

/** A variable font lists only its default weight, which may be its thinnest, and has all that its axis spans. */
function weightIn(family: string, listed: number[], wanted: number): number {
  const weight = nearest(listed, wanted);
  const axes = GlobalFonts.getVariationAxes(family, weight, NORMAL_WIDTH, UPRIGHT);
  const axis = axes.find(({ tag }) => tag === WEIGHT_AXIS);
  return axis ? clamp(wanted, axis.min, axis.max) : weight;
}

type FontMetadata = { subsets: string[]; weights: number[]; styles: string[] };

function openBundled(id: string, wanted: number, wantedStyle: FontStyle): Font {
  const { subsets, weights, styles }: FontMetadata = require(`@fontsource/${id}/metadata.json`);
  const style = styles.includes(wantedStyle) ? wantedStyle : 'normal';
  const weight = nearest(weights, wanted);
  const latinFirst = ['latin', ...subsets.filter((subset) => subset !== 'latin')];
  const families = latinFirst.map((subset) => {
    const family = `${id}-${subset}-${weight}-${style}`;
    register(family, () => readFileSync(require.resolve(`@fontsource/${id}/files/${family}.woff2`)));
    return family;
  });
  return { name: id, families, weight, style };
}

/** Registers a bundled face's Latin letters, regular and bold, under its plain name, for an author's `context.font`. */
export function registerPlainName(id: string): void {
  if (registered.has(id)) return;
  registered.add(id);
  for (const weight of ['400', '700']) {
    const file = require.resolve(`@fontsource/${id}/files/${id}-latin-${weight}-normal.woff2`);
    GlobalFonts.registerFromPath(file, id, { weight });
  }
}

function openFile(path: string, wanted: number, key?: string): Font {
  let bytes: Buffer;
  try {
    if (!statSync(path).isFile()) throw new Error('not a file');
    bytes = readFileSync(path);
  } catch {
    throw new InputError(`The font file ${path} cannot be read. Check its path.`, key);
  }
  const family = `file-${sha256(bytes).slice(0, 16)}`;
  if (!register(family, () => bytes)) {
    throw new InputError(`${path} is not a font. Use a TTF, OTF, TTC, WOFF or WOFF2 file.`, key);
  }
  const weight = GlobalFonts.families.find((entry) => entry.family === family)?.styles[0]?.weight ?? 400;
  return { name: path, families: [family], weight: weightIn(family, [weight], wanted) };
}

/** Registers a face once; false if the bytes are no font. The face claims every weight, so the canvas fakes no bold. */
export function register(family: string, read: () => Buffer): boolean {
  if (registered.has(family)) return true;
  const bytes = read();
  if (bytes.length === 0 || !GlobalFonts.register(bytes, family, { weight: '1 1000' })) return false;
  registered.add(family);
  return true;
}
