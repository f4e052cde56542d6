import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomic } from '../../machine/atomic-write.ts';
import { sha256 } from '../../machine/hash.ts';
import { removeQuietly } from '../../machine/leftovers.ts';
import { namesIn } from '../../machine/names-in.ts';
import { readGzipFile, writeGzipFile } from './gzip-file.ts';

const RENDERER_FILE = 'renderer.txt';
/** Changes with the file format, so that an older file is drawn again and never misread. */
const LAYOUT = 2;
const PIXEL_BYTES = 4;
/** Compressing a drawing costs six times as much as storing it, so only those past this many bytes of a film are. */
const UNCOMPRESSED_BYTES = 1e9;

const isCompressed = (drawing: number, pixels: Uint8Array): boolean => drawing * pixels.length >= UNCOMPRESSED_BYTES;

/** Each pixel becomes its difference from the one before, as in PNG, which halves the compressed file. */
function deltaEncode(pixels: Uint8Array): void {
  for (let at = pixels.length - 1; at >= PIXEL_BYTES; at--) pixels[at] -= pixels[at - PIXEL_BYTES];
}

function deltaDecode(pixels: Uint8Array): void {
  for (let at = PIXEL_BYTES; at < pixels.length; at++) pixels[at] += pixels[at - PIXEL_BYTES];
}

/** One film's drawings by one renderer, on disk. Each renderer has its own folder, so no clip mixes two. */
export class DrawingCache {
  readonly folder: string;

  constructor(
    drawingsFolder: string,
    private readonly drawingsKey: string,
    readonly renderer: string,
  ) {
    this.folder = join(drawingsFolder, sha256(renderer).slice(0, 16));
  }

  static allIn(drawingsFolder: string, drawingsKey: string): DrawingCache[] {
    return namesIn(drawingsFolder)
      .map((name) => join(drawingsFolder, name, RENDERER_FILE))
      .filter((file) => existsSync(file))
      .map((file) => new DrawingCache(drawingsFolder, drawingsKey, readFileSync(file, 'utf8')));
  }

  /** How many drawings have a file, damaged or not. */
  get count(): number {
    return namesIn(this.folder).filter((name) => name.endsWith('.gz')).length;
  }

  has(drawing: number): boolean {
    return existsSync(this.pathOf(drawing));
  }

  forget(drawings: number[]): void {
    for (const drawing of drawings) removeQuietly(this.pathOf(drawing));
  }

  async write(drawing: number, pixels: Uint8Array): Promise<void> {
    const header = this.headerOf(drawing);
    const content = Buffer.concat([header, pixels]);
    const compress = isCompressed(drawing, pixels);
    if (compress) deltaEncode(content.subarray(header.length));
    const nameFile = join(this.folder, RENDERER_FILE);
    if (!existsSync(nameFile)) await writeFileAtomic(nameFile, this.renderer);
    await writeGzipFile(this.pathOf(drawing), content, compress);
  }

  /** Undefined unless the file is undamaged, and its header names this drawing. */
  async read(drawing: number): Promise<Uint8Array | undefined> {
    const header = this.headerOf(drawing);
    const content = await readGzipFile(this.pathOf(drawing));
    if (!content?.subarray(0, header.length).equals(header)) return undefined;
    const pixels = content.subarray(header.length);
    if (isCompressed(drawing, pixels)) deltaDecode(pixels);
    return pixels;
  }

  private pathOf(drawing: number): string {
    return join(this.folder, `${String(drawing).padStart(5, '0')}.gz`);
  }

  private headerOf(drawing: number): Buffer {
    return Buffer.from(`${LAYOUT} ${this.drawingsKey} ${drawing} ${this.renderer}\n`);
  }
}
