// Makes a fresh clone ready: the packages, the build, Chrome and ffmpeg. It needs only Node. Its flags are doctor's.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function packagesAreCurrent() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, locked]) => {
    if (folder === '' || locked.optional) return true;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked.version;
  });
}

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// npm's own script is run with Node, because `npm` is a batch file on Windows.
if (!packagesAreCurrent()) node(process.env.npm_execpath, 'ci', '--include=dev');
node('scripts/build.js');
node('bin/dicereel.js', 'doctor', '--fix', ...process.argv.slice(2));
