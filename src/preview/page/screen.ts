import type { DebugView } from '../../core/film.ts';
import type { PreviewScene } from '../protocol.ts';
import { resultRows } from './result.ts';

/** What the user has asked to see. */
export interface ViewRequest {
  scene?: PreviewScene;
  debug?: DebugView;
  drawing: number;
  playing: boolean;
}

type Status = 'drawing' | 'draft' | 'sharpening' | 'sharp' | 'failed';

export const element = <T extends HTMLElement = HTMLInputElement>(id: string): T => document.getElementById(id) as T;

function write(id: string, text: string): void {
  // Writing the same text again would undo the user's selection of it.
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** The scene could not be read since the picture was drawn, so no command renders it. */
let isOutdated = false;

function showCommands(commands: { clip: string; still: string }): void {
  for (const [kind, command] of Object.entries(commands)) {
    write(`${kind}-command`, command);
    element(`copy-${kind}`).disabled = command === '';
  }
}

export function withdrawCommands(): void {
  isOutdated = true;
  showCommands({ clip: '', still: '' });
}

/** Shows the seed in use, unless another is being typed. */
function showSeed(seed: string, ownSeed: string): void {
  const field = element('seed');
  if (field.value === field.defaultValue) field.value = seed;
  field.defaultValue = seed;
  write('own-seed', `Use “${ownSeed}”`);
  element('override').hidden = seed === ownSeed;
}

/** Lays the page out for a scene that has just been read. */
export function showScene({ name, film, safeZone, ownSeed, warnings }: PreviewScene): void {
  isOutdated = false;
  document.title = `${name}, seed ${film.report.seed} - dicereel`;
  write('name', name);
  element('result').replaceChildren(...resultRows(film.report));
  write('warnings', warnings.join('\n'));
  showSeed(film.report.seed, ownSeed);
  element('timeline').max = String(film.drawings.length - 1);
  element('stage').style.setProperty('--aspect', String(film.width / film.height));
  const across = (pixels: number): string => `${(100 * pixels) / film.width}%`;
  const down = (pixels: number): string => `${(100 * pixels) / film.height}%`;
  const { x, y, width, height } = safeZone;
  Object.assign(element('guide').style, { left: across(x), top: down(y), width: across(width), height: down(height) });
}

export function showPicture(picture: ImageBitmap): void {
  const canvas = Object.assign(element<HTMLCanvasElement>('picture'), {
    width: picture.width,
    height: picture.height,
  });
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  element('frame').hidden = false;
}

/** Updates the controls after the selection or the status has changed. */
export function refresh({ scene, drawing, playing, debug }: ViewRequest, status: Status): void {
  write('status', status);
  write('play', playing ? 'Pause' : 'Play');
  if (!scene) return;
  const { fps, hold, drawings } = scene.film;
  const seconds = (drawing * hold) / fps;
  const command = scene.command + (debug ? ` --debug ${debug}` : '');
  element('timeline').value = String(drawing);
  write('time', `${seconds.toFixed(2)} s, drawing ${drawing} of 0-${drawings.length - 1}`);
  element('timeline').ariaValueText = `${seconds.toFixed(2)} seconds`;
  if (!isOutdated) showCommands({ clip: command, still: `${command} --at ${Math.ceil(seconds * 1000) / 1000}` });
}

export function showError(message: string): void {
  write('error', message);
  element('error').hidden = message === '';
}
