import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { namesIn } from '../machine/names-in.ts';
import { allOnPath, isProgram, outputOf, programFromVariable } from '../machine/programs.ts';

/** Where `doctor --fix` keeps the Chrome that it downloads. */
export const downloadFolder = (): string =>
  join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache'), 'dicereel');

const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

function downloadedShells(): string[] {
  const program = process.platform === 'win32' ? 'chrome-headless-shell.exe' : 'chrome-headless-shell';
  const builds = pathsIn(join(downloadFolder(), 'chrome-headless-shell')).reverse();
  return builds.flatMap(pathsIn).map((folder) => join(folder, program));
}

function desktopBrowsers(): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((name) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32, LOCALAPPDATA } = process.env;
  const roots = [PROGRAMFILES, programFiles32, LOCALAPPDATA].filter((root) => root !== undefined);
  return ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap((program) =>
    roots.map((root) => join(root, program)),
  );
}

/** The browsers to try, in order. A headless shell comes first, since it starts in a third of a full browser's time. */
export function findChromes(): string[] {
  const named = programFromVariable('CHROME_PATH');
  if (named) return [named];
  const found = [
    ...allOnPath('chromium-headless-shell', 'chrome-headless-shell'),
    ...downloadedShells().filter(isProgram),
    ...allOnPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'),
    ...desktopBrowsers().filter(isProgram),
  ];
  // One browser often has several names, and /bin is often /usr/bin.
  const files = found.map((path) => realpathSync(path));
  return found.filter((_, index) => files.indexOf(files[index]) === index);
}

/** False for a Chrome that lacks a library, and for Ubuntu's stub without its snap. Only Linux has those. */
export const runsHere = async (chrome: string): Promise<boolean> =>
  process.platform !== 'linux' || (await outputOf(chrome, ['--version'])) !== undefined;
