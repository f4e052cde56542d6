import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const BIN = fileURLToPath(new URL('../../bin/dicereel.js', import.meta.url));

/** Resident megabytes of a process and all that it started. Pages that they share count in each. */
async function megabytesUnder(root) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const total = ([pid, , kilobytes]) =>
    rows.filter(([, parent]) => parent === pid).reduce((sum, row) => sum + total(row), kilobytes / 1024);
  return total(rows.find(([pid]) => pid === root) ?? [Number.NaN, 0, 0]);
}

/** The seconds for which all cores together have been busy. A killed Chrome's time is in no process's account. */
const busySeconds = () => cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.nice, 0) / 1000;

export const startDicereel = (cwd, args, bin = BIN, env = {}) =>
  spawn(process.execPath, [bin, ...args], { cwd, env: { ...process.env, ...env } });

/** Runs the whole command. With `memory`, samples it twice a second, each time with what it had printed by then. */
export async function measure(cwd, args, { memory = false, bin, env } = {}) {
  const [started, busyBefore] = [performance.now(), busySeconds()];
  const child = startDicereel(cwd, [...args, '--json'], bin, env);
  const stdout = child.stdout.toArray();
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  const samples = [];
  const sample = async () => samples.push({ printed: stderr.length, megabytes: await megabytesUnder(child.pid) });
  const timer = memory ? setInterval(sample, 500) : undefined;
  const [code] = await once(child, 'close');
  const seconds = (performance.now() - started) / 1000;
  const busy = busySeconds() - busyBefore;
  clearInterval(timer);
  if (code !== 0) throw new Error(`dicereel ${args.join(' ')} exited ${code}:\n${stderr}`);
  const peak = Math.max(...samples.map(({ megabytes }) => megabytes));
  return { seconds, busy, peak, samples, stderr, report: JSON.parse(Buffer.concat(await stdout)) };
}

/** A line of the results: `first` over `second`. */
export function ratio(label, first, second, unit, goal) {
  const figures = `${first.toFixed(2)} ${unit} / ${second.toFixed(2)} ${unit} = ${(first / second).toFixed(2)}`;
  return `${label}: ${figures} (goal: ${goal})`;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
