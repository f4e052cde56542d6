import { InputError } from '../../core/errors.ts';
import { inputsOf } from '../../jobs/input-files.ts';
import { roundsForOdds } from '../../jobs/odds.ts';
import { readJob } from '../../jobs/read-job.ts';
import { writeFileAtomic } from '../../machine/atomic-write.ts';
import { protectInputs } from '../../machine/overwrite.ts';
import { readingOf } from '../../roll/notation/reading.ts';
import { binLabel, histogram, methodOf, percent, twoDecimals } from '../../roll/odds/histogram.ts';
import { countingFirstSymbol, type Odds, oddsOf } from '../../roll/odds/odds.ts';
import { outcomeChances } from '../../roll/outcomes/chances.ts';
import { hasStakes } from '../../roll/outcomes/outcome.ts';
import { isUnscored } from '../../roll/parts.ts';
import { storyOdds } from '../../roll/story/odds.ts';
import { isStory } from '../../scene/schema/scene.ts';
import { roundWarnings } from '../../throw/rounds/rounds.ts';
import type { SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { withDefaultSignals } from '../signals.ts';
import { chanceLines, headed, storyRows } from '../story-odds.ts';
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
  const rounds = await roundsForOdds(job);
  // The figures at the top, and the chart, are those of the first round.
  const [{ roll, stakes }] = rounds;
  const isWholeStory = rounds.length > 1 && isStory(job.scene);
  for (const warning of [...job.warnings, ...roundWarnings(rounds)]) terminal.warn(warning);
  const odds = await withDefaultSignals(() => ({
    ...oddsOf(roll),
    reading: readingOf({ ...roll, target: stakes.target }),
    ...(hasStakes(stakes) && outcomeChances(roll, stakes)),
  }));
  const story = job.scene.round || isWholeStory ? await withDefaultSignals(() => storyOdds(rounds)) : undefined;
  for (const path of outputs) {
    const { drawChart } = await import('../../graphics/odds-chart.ts');
    await writeFileAtomic(path, drawChart(isUnscored(roll) ? countingFirstSymbol(odds) : odds));
  }
  // The total of dice that are read by their symbols alone means nothing.
  const totals = isUnscored(roll) ? summary(odds).slice(0, 1) : summary(odds);
  const outcomes = chanceLines(odds.outcomes ?? [], odds.outcomesExact ? '' : ' (estimated)');
  const rows = [
    ...(isWholeStory ? [] : [...totals, ...symbolRows(odds), ...headed('outcomes', outcomes)]),
    ...(story && rounds.length > 1 ? storyRows(story) : []),
    ...outputs.map((path) => ['wrote', path]),
  ];
  const hasBars = !isWholeStory && !isUnscored(roll);
  const lines = [...columns(rows), ...(hasBars ? ['', ...bars(odds, stakes.target?.isUnder)] : [])];
  const report = { ...odds, ...story, outputs };
  if (out === undefined) terminal.result(report, flags.quiet ? columns(rows) : lines);
  else terminal.summary(report, lines);
}
