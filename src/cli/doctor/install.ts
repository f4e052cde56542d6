import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findChromes, runsHere } from '../../browser/find.ts';
import { hasApt, installPackages, MESA, type Say } from '../../machine/debian.ts';
import { ffmpegStatic, findFfmpeg } from '../../media/find.ts';

async function downloadFfmpeg(say: Say): Promise<void> {
  const installer = ffmpegStatic()?.installer;
  if (!installer) throw new Error('npm left out ffmpeg-static, as it does when its download fails');
  say('Downloading ffmpeg with ffmpeg-static');
  await promisify(execFile)(process.execPath, [installer]);
}

/** If CHROME_PATH is set, installing a Chrome would not help. */
async function hasChrome(): Promise<boolean> {
  for (const chrome of findChromes()) if (process.env.CHROME_PATH || (await runsHere(chrome))) return true;
  return false;
}

const PROGRAMS = [
  {
    name: 'Chrome',
    find: hasChrome,
    download: async (say: Say) => (await import('../../browser/download.ts')).downloadChrome(say),
    packages: [['chromium-headless-shell', 'chromium', 'chromium-browser'], ...MESA],
  },
  { name: 'ffmpeg', find: findFfmpeg, download: downloadFfmpeg, packages: [['ffmpeg']] },
];

/** Installs whichever of Chrome and ffmpeg is missing: from its maker, or else from Debian's or Ubuntu's packages. */
export async function installMissing(say: Say): Promise<void> {
  const packages: string[][] = [];
  for (const program of PROGRAMS) {
    if (await program.find()) continue;
    await program.download(say).catch((error: Error) => {
      say(`${program.name} could not be downloaded: ${error.message.replace(/\s+/g, ' ').slice(0, 200)}`);
    });
    if (!(await program.find())) packages.push(...program.packages);
  }
  if (packages.length > 0 && hasApt()) await installPackages(packages, say);
}
