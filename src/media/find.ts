import { createRequire } from 'node:module';
import { MachineError } from '../core/errors.ts';
import { findOnPath, isProgram, programFromVariable } from '../machine/programs.ts';

const require = createRequire(import.meta.url);

/** ffmpeg-static is optional: npm leaves it out where its download fails. */
export function ffmpegStatic(): { program: string; installer: string } | undefined {
  try {
    const program: string | null = require('ffmpeg-static');
    return program ? { program, installer: require.resolve('ffmpeg-static/install.js') } : undefined;
  } catch {
    return undefined;
  }
}

export function findFfmpeg(): string | undefined {
  const packaged = ffmpegStatic()?.program;
  return programFromVariable('FFMPEG_PATH') ?? (packaged && isProgram(packaged) ? packaged : findOnPath('ffmpeg'));
}

export function requireFfmpeg(): string {
  const ffmpeg = findFfmpeg();
  if (ffmpeg) return ffmpeg;
  throw new MachineError('ffmpeg was not found. Run `dicereel doctor --fix`, or set FFMPEG_PATH.');
}
