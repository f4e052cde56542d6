import { InputError } from '../../core/errors.ts';
import { inputsOf } from '../../jobs/input-files.ts';
import { roundForOdds } from '../../jobs/odds.ts';
import { readJob } from '../../jobs/read-job.ts';
import { writeFileAtomic } from '../../machine/atomic-write.ts';
import { protectInputs } from '../../machine/overwrite.ts';
import { binLabel, histogram, methodOf, percent, twoDecimals } from '../../roll/odds/histogram.ts';
import { countingFirstSymbol, type Odds, oddsOf } from '../../roll/odds/odds.ts';
import { type OutcomeChance, outcomeChances } from '../../roll/outcomes/chances.ts';
import { hasStakes } from '../../roll/outcomes/outcome.ts';
import { isUnscored } from '../../roll/parts.ts';
import { roundWarnings } from '../../throw/rounds/rounds.ts';
import type { SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { withDefaultSignals } from '../signals.ts';
import { Terminal } from '../terminal.ts';
import { columns, oneLine } from '../wording.ts';

const MAX_ROWS = 32;
const MAX_COUNTS = 6;
const BAR_WIDTH = 40;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

function summary(odds: Odds): string[][] {
  const percentiles = Object.entries(odds.percentiles).map(([percentile, total]) => `${percentile}%: ${total}`);
  return [
    ['roll', `${odds.roll}: ${odds.reading}`],
    ['method', methodOf(odds)],
    ['range', odds.min === null ? 'open, since the dice explode' : `${odds.min} to ${odds.max}`],
    ['mean', twoDecimals(odds.mean)],
    ['spread', `${twoDecimals(odds.standardDeviation)} (standard deviation)`],
    ['percentiles', percentiles.join(', ')],
  ];
}

function outcomeRows(outcomes: OutcomeChance[] = [], outcomesExact?: boolean): string[][] {
  return outcomes.map(({ text, probability }, at) => [
    at > 0 ? '' : 'outcomes',
    `${percent(probability).padStart(7)}  ${oneLine(text)}${outcomesExact ? '' : ' (estimated)'}`,
  ]);
}

/** For each symbol, its mean and the chance of at least each count. */
function symbolRows({ symbols = {} }: Odds): string[][] {
  return Object.entries(symbols).map(([symbol, { exact, mean, probabilities }]) => {
    const first = Math.max(1, Math.round(mean) - MAX_COUNTS / 2);
    const counts = probabilities.filter(({ count }) => count >= first).slice(0, MAX_COUNTS);
    const chances = counts.map(({ count }) => {
      const atLeast = probabilities.reduce((sum, one) => sum + (one.count >= count ? one.probability : 0), 0);
      return `${count}: ${percent(atLeast)}`;
    });
    return [oneLine(symbol), `mean ${twoDecimals(mean)}; at least ${chances.join(', ')}${exact ? '' : ' (estimated)'}`];
  });
}

/** The running total goes the way that the target does. */
function bars(odds: Odds, isUnder = false): string[] {
  const bins = histogram(odds, MAX_ROWS);
  const tallest = Math.max(...bins.map(({ probability }) => probability));
  const width = Math.max('total'.length, ...bins.map((bin) => binLabel(bin).length));
  const row = (total: string, chance: string, running: string, bar = ''): string =>
    `${total.padStart(width)}  ${chance.padStart(7)}  ${running.padStart(8)}  ${bar}`.trimEnd();
  const rows = bins.map((bin) => {
    const eighths = Math.round((8 * BAR_WIDTH * bin.probability) / tallest);
    const bar = '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    const running = isUnder ? 1 - bin.atLeast + bin.probability : bin.atLeast;
    return row(binLabel(bin), percent(bin.probability), percent(running), bar);
  });
  return [row('total', 'chance', isUnder ? 'at most' : 'at least'), ...rows];
}

type OddsFlags = TerminalFlags & Pick<SceneFlags, 'dialect' | 'set' | 'encoding'> & { out?: string };

export async function run(input: string | undefined, { out, ...flags }: OddsFlags): Promise<void> {
  if (out !== undefined && !/\.png$/i.test(out))
    throw new InputError(`-o ${out} is not a chart's name. End it in .png.`);
  const terminal = new Terminal(flags);
  const job = await readJob(input, sceneSettings(flags), flags);
  const outputs = out === undefined ? [] : [out];
  protectInputs(inputsOf(job), outputs);
  const round = await roundForOdds(job);
  const { roll, stakes } = round;
  for (const warning of [...job.warnings, ...roundWarnings([round])]) terminal.warn(warning);
  const odds = await withDefaultSignals(() => ({
    ...oddsOf(roll),
    ...(hasStakes(stakes) && outcomeChances(roll, stakes)),
  }));
  for (const path of outputs) {
    const { drawChart } = await import('../../graphics/odds-chart.ts');
    await writeFileAtomic(path, drawChart(isUnscored(roll) ? countingFirstSymbol(odds) : odds));
  }
  // The total of dice that are read by their symbols alone means nothing.
  const totals = isUnscored(roll) ? summary(odds).slice(0, 1) : summary(odds);
  const rows = [
    ...totals,
    ...symbolRows(odds),
    ...outcomeRows(odds.outcomes, odds.outcomesExact),
    ...outputs.map((path) => ['wrote', path]),
  ];
  const lines = [...columns(rows), ...(isUnscored(roll) ? [] : ['', ...bars(odds, stakes.target?.isUnder)])];
  if (out === undefined) terminal.result({ ...odds, outputs }, flags.quiet ? columns(rows) : lines);
  else terminal.summary({ ...odds, outputs }, lines);
}
