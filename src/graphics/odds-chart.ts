import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { type Bin, histogram, methodOf, roundStep, twoDecimals } from '../roll/odds/histogram.ts';
import type { Odds } from '../roll/odds/odds.ts';
import { openFont } from './type/fonts.ts';
import { missingCharacters, setType, withFallbacks } from './type/type.ts';

const WIDTH = 1600;
const HEIGHT = 900;
const PLOT = { left: 140, right: 1530, top: 240, bottom: 790 };
const COLORS = { paper: '#faf6ee', ink: '#2d211b', faint: '#77675a', rule: '#e3dacb', bar: '#0b7074' };
const MOST_BARS = 100;
const LONGEST_LINE = 130;

function write(context: SKRSContext2D, text: string, [x, y]: [number, number], pixels: number, weight = 400): void {
  const fonts = withFallbacks(openFont('inter', weight), text);
  // A label in a script that the bundled faces lack would come out as boxes.
  const missing = new Set(missingCharacters(fonts, text));
  const drawable = [...text].map((character) => (missing.has(character) ? '?' : character));
  setType(context, fonts, pixels);
  const line = drawable.length > LONGEST_LINE ? `${drawable.slice(0, LONGEST_LINE).join('')}…` : drawable.join('');
  context.fillText(line, x, y, PLOT.right - PLOT.left);
}

function drawHeading(context: SKRSContext2D, odds: Odds): void {
  const { percentiles } = odds;
  const figures = [
    `mean ${twoDecimals(odds.mean)}`,
    `standard deviation ${twoDecimals(odds.standardDeviation)}`,
    `90% of rolls make ${percentiles[5]} to ${percentiles[95]}`,
    methodOf(odds),
  ];
  context.fillStyle = COLORS.ink;
  write(context, odds.roll, [PLOT.left, 96], 54, 700);
  write(context, figures.join('   ·   '), [PLOT.left, 186], 26);
  context.fillStyle = COLORS.faint;
  write(context, odds.reading, [PLOT.left, 142], 26);
}

/** Draws the gridlines, and returns the chance at the top of the plot. */
function drawScale(context: SKRSContext2D, tallest: number): number {
  const step = roundStep((100 * tallest) / 6);
  const lines = Math.ceil((100 * tallest) / step - 1e-9);
  context.textAlign = 'right';
  for (let line = 0; line <= lines; line++) {
    const y = PLOT.bottom - ((PLOT.bottom - PLOT.top) * line) / lines;
    context.fillStyle = line === 0 ? COLORS.faint : COLORS.rule;
    context.fillRect(PLOT.left, Math.round(y), PLOT.right - PLOT.left, 2);
    context.fillStyle = COLORS.faint;
    write(context, `${Number((line * step).toPrecision(6))}%`, [PLOT.left - 16, y + 9], 24);
  }
  return (lines * step) / 100;
}

function drawBars(context: SKRSContext2D, bins: Bin[], top: number): void {
  const slot = (PLOT.right - PLOT.left) / bins.length;
  const digits = Math.max(...bins.map(({ from }) => String(from).length));
  const labelEvery = roundStep(Math.max(1, (16 * digits + 20) / slot));
  const unit = Number.isInteger(bins[0].to) ? 1 : 0.01;
  const span = bins[0].to === bins[0].from ? 1 : Number(twoDecimals(bins[0].to - bins[0].from + unit));
  const firstRound = bins.findIndex(({ from }) => from % (labelEvery * span) === 0);
  const firstLabel = Math.max(0, firstRound) % labelEvery;
  context.textAlign = 'center';
  for (const [i, { from, probability }] of bins.entries()) {
    const height = ((PLOT.bottom - PLOT.top) * probability) / top;
    context.fillStyle = COLORS.bar;
    context.fillRect(PLOT.left + (i + 0.08) * slot, PLOT.bottom - height, 0.84 * slot, height);
    context.fillStyle = COLORS.ink;
    if (i % labelEvery === firstLabel)
      write(context, String(from), [PLOT.left + (i + 0.5) * slot, PLOT.bottom + 38], 24);
  }
  context.fillStyle = COLORS.faint;
  const axis = span !== 1 ? `total, in steps of ${span}` : 'total';
  write(context, axis, [(PLOT.left + PLOT.right) / 2, PLOT.bottom + 80], 24);
}

/** The chance of each total as a bar chart, in a PNG file. */
export function drawChart(odds: Odds): Buffer {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  context.fillStyle = COLORS.paper;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  drawHeading(context, odds);
  const bins = histogram(odds, MOST_BARS);
  drawBars(context, bins, drawScale(context, Math.max(...bins.map(({ probability }) => probability))));
  return canvas.toBuffer('image/png');
}
