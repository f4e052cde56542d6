import { gainOf, panGains, peakOf, SAMPLE_RATE } from '../core/audio.ts';
import { project } from '../core/camera.ts';
import type { Film, Impact, PropLanding } from '../core/film.ts';
import { inBlocks, neverPause, type Pause } from '../core/pause.ts';
import { stream } from '../core/random.ts';
import { clamp } from '../core/vector.ts';
import { Foley } from './knock.ts';
import { addReverb, REVERB_SECONDS } from './reverb.ts';

const PEAK = gainOf(-3);
/** How far a knock at the frame's edge is panned, where 1 is wholly in one speaker. */
const SPREAD = 0.7;
const FADE_SAMPLES = 480;

type Contact = Impact | PropLanding;

/** Each contact, with a function that makes its sound. */
function contactsOf({ impacts, landings = [], rolling }: Film, foley: Foley): [Contact, () => Float32Array][] {
  const each = <Kind extends Contact>(all: Kind[], make: (one: Kind) => Float32Array) =>
    all.map((one): [Contact, () => Float32Array] => [one, () => make(one)]);
  return [
    ...each(impacts, (impact) => foley.knock(impact)),
    ...each(rolling?.ticks ?? [], (tick) => foley.knock(tick, false)),
    ...each(rolling?.slides ?? [], (slide) => foley.slide(slide)),
    ...each(landings, (landing) => foley.landing(landing)),
  ];
}

/** The sound of the film's dice and props as interleaved stereo at 48 kHz, exactly as long as the clip and the same on every run. */
export async function synthesizeSound(film: Film, pause: Pause = neverPause): Promise<Float32Array> {
  const length = Math.round((film.frames / film.fps) * SAMPLE_RATE);
  const stereo = new Float32Array(2 * length);
  const sent = new Float32Array(length);
  const foley = new Foley(film.dice, film.rolling?.isInTray ?? false, stream(film.report.seed, 'sound'));
  let from = length;
  let to = 0;
  for (const [contact, make] of contactsOf(film, foley)) {
    await pause();
    const start = Math.round(contact.time * SAMPLE_RATE);
    if (start < 0 || start >= length) continue;
    const samples = make().subarray(0, length - start);
    place(samples, stereo.subarray(2 * start), pan(film, contact), sent.subarray(start), foley.sendOf(contact));
    from = Math.min(from, start);
    to = Math.max(to, start + samples.length);
  }

  const end = Math.min(length, to + 1.5 * REVERB_SECONDS * SAMPLE_RATE);
  const sounding = stereo.subarray(2 * from, 2 * end);
  await addReverb(sounding, sent.subarray(from, end), pause);
  const peak = await peakOf(sounding, pause);
  await inBlocks(peak > 0 ? sounding.length : 0, pause, (first, end) => {
    for (let i = first; i < end; i++) {
      // A clip that ends on a ringing die must not end on a click.
      sounding[i] *= (PEAK / peak) * Math.min(1, (sounding.length - i) / (2 * FADE_SAMPLES));
    }
  });
  return stereo;
}

/** Adds mono samples to the start of the stereo mix, and to that of the room's send. */
function place(samples: Float32Array, stereo: Float32Array, panned: number, sent: Float32Array, send: number): void {
  const [left, right] = panGains(panned);
  for (let i = 0; i < samples.length; i++) {
    stereo[2 * i] += left * samples[i];
    stereo[2 * i + 1] += right * samples[i];
    sent[i] += send * samples[i];
  }
}

/** A knock's pan, from -1 (left) to 1, by its place in the drawing that shows at that moment. */
function pan(film: Film, { time, position }: Contact): number {
  const drawing = film.drawings[Math.min(film.drawings.length - 1, Math.floor((time * film.fps) / film.hold))];
  const [x, , depth] = project(film.setups[drawing.setup].camera, film, position);
  return depth > 0 ? SPREAD * clamp((2 * x) / film.width - 1, -1.2, 1.2) : 0;
}
