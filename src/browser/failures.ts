import { existsSync, readFileSync, realpathSync } from 'node:fs';

/** Chrome, its GPU process or its page died or hung. Another Chrome may succeed. */
export class CrashError extends Error {}

/** Chrome exited before it answered. */
export class StartError extends Error {
  /** `output` is what it printed, and `ending` how it ended. */
  constructor(output: string[], ending: string) {
    super(relevantLines(output).join('\n') || `It printed nothing, and ${ending}.`);
  }
}

/** Why one browser could not be used. */
export interface BrowserFailure {
  path: string;
  /** If true, it ran but gave no acceptable WebGL2 renderer. */
  started: boolean;
  /** Chrome's own output, or what each back end gave. */
  reasons: string[];
}

/** What on this machine may prevent Chrome's sandbox. */
interface Confinement {
  inContainer: boolean;
  underAppArmor: boolean;
}

const MAX_LINES = 4;
const LOG_PREFIX = /^\[[^\]]*:(?:FATAL|ERROR|WARNING|INFO):[^\]]*\]\s*/;
const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const APPARMOR_PROFILE = '/etc/apparmor.d/dicereel-chrome';

const NO_LIBRARY = /error while loading shared libraries: ([^:\s]+)/;
const NO_SANDBOX = /No usable sandbox|Failed to move to new namespace|SUID sandbox helper|credentials\.cc/;
const NO_SNAP = /\bsnapd?\b/;
const NO_HOME = /crashpad_handler: --database is required/;

/** Drops the harmless warnings before a fatal line, and the stack dump after it. */
function relevantLines(output: string[]): string[] {
  const fatal = output.findIndex((line) => line.includes(':FATAL:'));
  const lines = fatal < 0 ? output : output.slice(0, fatal + 1);
  const known = lines.filter(isKnownCause);
  // The only clue in a failed check is the source file in its prefix.
  return (known.length > 0 ? known : lines)
    .slice(-MAX_LINES)
    .map((line) => (line.includes('Check failed') ? line : line.replace(LOG_PREFIX, '')).trim());
}

/** Whether this output names a cause that no other back end would avoid. */
export function isKnownCause(output: string): boolean {
  return [NO_LIBRARY, NO_SANDBOX, NO_SNAP, NO_HOME].some((cause) => cause.test(output));
}

const detectConfinement = (): Confinement => ({
  inContainer: ['/.dockerenv', '/run/.containerenv'].some(existsSync) || 'KUBERNETES_SERVICE_HOST' in process.env,
  underAppArmor: existsSync(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, 'utf8').trim() === '1',
});

function sandboxRemedy(path: string, { inContainer, underAppArmor }: Confinement): string[] {
  const without = 'If you trust the scenes that you render, DBC_NO_SANDBOX=1 runs Chrome without it.';
  // A container shows its host's AppArmor switch, but cannot load a profile, so it is checked first.
  if (inContainer) {
    return [
      'This container denies Chrome its sandbox. Start it with a seccomp profile that allows user namespaces.',
      without,
    ];
  }
  if (!underAppArmor) {
    return ["Chrome's sandbox needs user namespaces, or on Debian the package chromium-sandbox.", without];
  }
  return [
    `AppArmor denies this Chrome its sandbox. Install Google Chrome's .deb, or save this as ${APPARMOR_PROFILE}:`,
    '  abi <abi/4.0>,',
    `  profile dicereel-chrome "${realpathSync(path)}" flags=(unconfined) {`,
    '    userns,',
    '  }',
    `and load it with \`sudo apparmor_parser -r ${APPARMOR_PROFILE}\`.`,
    without,
  ];
}

function remedyFor({ path, reasons }: BrowserFailure, confinement: Confinement): string[] {
  const output = reasons.join('\n');
  const library = NO_LIBRARY.exec(output)?.[1];
  if (library) return [`Install the package that holds ${library}. \`apt-file search ${library}\` names it.`];
  if (NO_SANDBOX.test(output)) return sandboxRemedy(path, confinement);
  if (NO_HOME.test(output)) return ['Chrome cannot write to the home folder. Set HOME to a folder of your own.'];
  if (!NO_SNAP.test(output)) return [];
  return ["This only starts Ubuntu's Chromium snap: `sudo snap install chromium`. No snap runs in a container."];
}

function lastResort(failures: BrowserFailure[]): string {
  if (process.env.CHROME_PATH) return 'To use another browser, change CHROME_PATH or unset it.';
  // `--fix` installs a Chrome only if none runs at all.
  const noneRuns = failures.every(({ reasons }) => reasons.some((line) => NO_LIBRARY.test(line) || NO_SNAP.test(line)));
  return noneRuns
    ? 'dicereel can fetch a Chrome of its own. Run `dicereel doctor --fix`, or set CHROME_PATH.'
    : 'To use another browser, set CHROME_PATH.';
}

/** Each browser that was tried, its output, and the matching remedy. */
export function explainFailures(failures: BrowserFailure[], confinement = detectConfinement()): string {
  if (failures.length === 0) return 'Chrome was not found. Run `dicereel doctor --fix`, or set CHROME_PATH.';
  const explained = failures.flatMap((failure) => [
    `${failure.path} ${failure.started ? 'gave no usable WebGL2' : 'did not start'}:`,
    ...failure.reasons.map((reason) => reason.replace(/^/gm, '  ')),
    ...remedyFor(failure, confinement),
  ]);
  return [...explained, lastResort(failures)].join('\n');
}
