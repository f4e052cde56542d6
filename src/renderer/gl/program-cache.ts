import { remembered } from '../../core/memo.ts';
import type { Device } from './device.ts';
import { joinSource, type Library } from './glsl.ts';
import { Program } from './program.ts';
import type { ProgramSpec } from './program-spec.ts';

/** Programs by their source text. They outlive a film, since the next film of a batch mostly wants the same ones. */
const linked = new WeakMap<Device, Map<string, Program>>();
const MAX_PROGRAMS_KEPT = 300;

/** Compiles and links a program, unless this device has done so before. */
export function programFor(device: Device, library: Library, { files, defines }: ProgramSpec): Program {
  const source = joinSource(library, files, defines);
  const programs = remembered(linked, device, () => new Map<string, Program>());
  return remembered(programs, source.text, () => {
    const started = performance.now();
    const program = new Program(device.gl, source, device.flatRows);
    device.record('compile', started);
    device.onProgram?.();
    return program;
  });
}

/** Frees the device's programs if there are too many. None of them may be in use. */
export function trimPrograms(device: Device): void {
  const programs = linked.get(device);
  if (!programs || programs.size <= MAX_PROGRAMS_KEPT) return;
  for (const program of programs.values()) program.dispose();
  programs.clear();
}
