import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MachineError } from '../core/errors.ts';
import { findOnPath, outputOf } from './programs.ts';

/** Tells the user what is being done to their machine. */
export type Say = (line: string) => void;

export const hasApt = (): boolean => process.platform === 'linux' && findOnPath('apt-get') !== undefined;

async function aptGet(args: string[], say: Say): Promise<void> {
  const command = ['apt-get', ...args];
  if (process.getuid?.() !== 0) {
    if (!findOnPath('sudo')) throw new MachineError(`This needs root, and there is no sudo: ${command.join(' ')}`);
    command.unshift('sudo');
  }
  say(`Running: ${command.join(' ')}`);
  // apt-get's output goes to standard error, which keeps standard output clean for --json.
  const child = spawn(command[0], command.slice(1), {
    stdio: ['inherit', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new MachineError(`"${command.join(' ')}" failed. Mend what it reports, then try again.`);
}

async function isAvailable(name: string): Promise<boolean> {
  return /^Package:/m.test((await outputOf('apt-cache', ['show', name])) ?? '');
}

/** Installs the system's packages. Each entry lists alternatives, of which the first available is taken. */
export async function installPackages(wanted: string[][], say: Say): Promise<void> {
  // One broken source fails the update, yet the others may still work.
  await aptGet(['update', '-qq'], say).catch((error: Error) => say(error.message));
  const names: string[] = [];
  for (const alternatives of wanted) {
    const available = await Promise.all(alternatives.map(isAvailable));
    names.push(alternatives[available.indexOf(true)] ?? alternatives[0]);
  }
  await aptGet(['install', '-y', '-qq', '--no-install-recommends', ...names], say);
}

/** The packages that let Chrome use Mesa's llvmpipe, which is two to three times as fast as its own SwiftShader. */
export const MESA: string[][] = [['libegl1'], ['libgles2'], ['libgl1-mesa-dri']];
