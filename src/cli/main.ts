import { setFlagsFromString } from 'node:v8';
import { CommanderError } from 'commander';
import { DicereelError } from '../core/errors.ts';
import { hidePasswords } from '../jobs/farm/address.ts';
import { buildProgram, escapeDashInputs } from './program.ts';
import { exitOnSignals } from './signals.ts';
import { restoreTerminal } from './terminal.ts';

const BAD_INPUT = 2;
const NO_INPUT = 'Give a roll such as "1d20+5", a scene file or a command. See dicereel --help.';

// Optimising Rapier's WebAssembly takes two seconds of a core, which only a batch of throws earns back.
if (process.argv[2] !== 'batch') {
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  // Optimising most of the JavaScript does not pay either. Later Nodes do not have this flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}

function reportAsJson(message: string, exitCode: number): number {
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: message, exitCode }));
  return exitCode;
}

/** Commander has printed its own error, or the help. */
function failUsage({ exitCode, code, message }: CommanderError): number {
  if (exitCode === 0) return 0;
  const reason = code === 'commander.help' ? NO_INPUT : message.replace(/^error: /, '');
  return reportAsJson(hidePasswords(reason), BAD_INPUT);
}

function fail(error: unknown): number {
  if (error instanceof CommanderError) return failUsage(error);
  restoreTerminal();
  const { message: raw = String(error), stack = '' } = error as Error;
  const message = hidePasswords(raw);
  const isExpected = error instanceof DicereelError;
  const exitCode = isExpected ? error.exitCode : 1;
  console.error(isExpected ? message : `dicereel failed unexpectedly: ${message} (--verbose shows where)`);
  if (process.argv.includes('--verbose')) console.error(hidePasswords(stack));
  return reportAsJson(message, exitCode);
}

exitOnSignals();
process.on('uncaughtException', (error) => process.exit(fail(error)));
// A closed pipe, as `head` leaves, must not stop the work.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  const program = buildProgram();
  await program.parseAsync(escapeDashInputs(program, process.argv.slice(2)), { from: 'user' });
} catch (error) {
  process.exitCode = fail(error);
}
