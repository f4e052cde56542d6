import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { BrowserRenderer } from '../../browser/browser-renderer.ts';
import { WorkError } from '../../core/errors.ts';
import { CASES, drawCase, type PassCase, picturePathOf, SIDE } from './cases.ts';

export interface PassResult {
  pass: string;
  /** What is wrong with its picture, if anything. */
  fault?: string;
}

/** Pixels on the side of the squares whose means are compared, which hides noise and a GPU's last digits. */
const SQUARE = 6;
/** Levels of 255 by which a square's mean may differ in any channel. */
const TOLERANCE = 10;

/** The most that any square's mean differs between two pictures, in any channel. */
export function worstDifference(a: Uint8Array, b: Uint8Array): number {
  const across = SIDE / SQUARE;
  const sums = new Int32Array(4 * across ** 2);
  for (let at = 0; at < a.length; at++) {
    const [column, row] = [(at >> 2) % SIDE, (at >> 2) / SIDE].map((along) => Math.floor(along / SQUARE));
    sums[4 * (row * across + column) + (at % 4)] += a[at] - b[at];
  }
  return Math.max(...sums.map(Math.abs)) / SQUARE ** 2;
}

async function faultOf(browser: BrowserRenderer, one: PassCase): Promise<string | undefined> {
  try {
    const pixels = await drawCase(browser, one);
    const difference = worstDifference(pixels, PNG.sync.read(readFileSync(picturePathOf(one))).data);
    return difference > TOLERANCE
      ? `Part of its picture is off by ${Math.round(difference)} levels of 255.`
      : undefined;
  } catch (error) {
    if (error instanceof WorkError) return error.message;
    throw error;
  }
}

/** Holds each pass to the picture that ships with the package, up to the first that fails. */
export async function testPasses(browser: BrowserRenderer, cases = CASES): Promise<PassResult[]> {
  const results: PassResult[] = [];
  for (const one of cases) {
    const fault = await faultOf(browser, one);
    // A shader that does not compile fails an earlier case than its own, but its error names it.
    results.push({ pass: /([\w-]+)\.glsl:\d/.exec(fault ?? '')?.[1] ?? one.pass, fault });
    if (fault) break;
  }
  return results;
}

/** Undefined if every pass is right. */
export function problemIn(results: PassResult[], renderer: string): string | undefined {
  const failed = results.find(({ fault }) => fault);
  const remedy = 'Update the graphics driver, or try another DBC_BACKEND; DBC_GPU=0 draws in software.';
  return failed && `The pass "${failed.pass}" draws wrongly on ${renderer}. ${failed.fault}\n${remedy}`;
}
