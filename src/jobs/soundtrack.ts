import { decibelsOf, gainOf, indexAt, peakOf } from '../core/audio.ts';
import type { SoundCue } from '../core/film.ts';
import type { Pause } from '../core/pause.ts';
import { clamp } from '../core/vector.ts';
import { createPause } from '../machine/pause.ts';
import { readFootageSound } from '../media/sound/decode.ts';
import { type Measured, measure } from '../media/sound/levels.ts';
import { type Drive, type Goal, master } from '../media/sound/master.ts';
import { readSound } from '../media/sound/sound-file.ts';
import { estimateLoudness } from '../sound/estimate.ts';
import { payoffSound } from '../sound/payoffs.ts';
import { synthesizeSound } from '../sound/synthesize.ts';
import { addTo, cutTo, declicked, duck, type Interval, repeated, spansOf } from '../sound/tracks.ts';
import type { LoadedManifest, SoundSettings } from './manifest.ts';
import { outcomeRole, type SoundRole } from './sound-files.ts';

/** In LUFS: what the platforms play at, and the least for knocks alone, which are too sparse to be as loud. */
const FEED_LOUDNESS = -14;
export const LEAST_LOUDNESS = -23;
export const MAX_TRUE_PEAK = -1;
/** In LUFS: the two about add up to the feed's loudness. */
const MUSIC_LOUDNESS = -15;
const KNOCKS_LOUDNESS = -20.5;
/** How near to a loudness is near enough. */
const TOLERANCE = 0.3;
/** Decibels that stand in for a trial of the encoder, which adds at most 0.3 to a knock. It saves the usual clip time. */
const KNOCKS_HEADROOM = 0.6;
/** Decibels under the true peak at which the limiter is first set. */
const FIRST_LIMIT = 0.6;
const UNDER_VOICE = { decibels: 12, attack: 0.12 };
const UNDER_PAYOFF = { decibels: 6, attack: 0.05 };

/** The parts of a mix that are heard whatever the verdict. */
interface Stems {
  knocks: Omit<Measured, 'truePeak'>;
  music?: Measured;
  voice?: Measured;
  footage?: Measured;
}

/** A stem at its gain. */
interface Fader {
  samples: Float32Array;
  gain: number;
}

/** Undefined for a silent track, which is then no part of the mix. */
async function ifHeard(samples?: Float32Array): Promise<Measured | undefined> {
  const measured = samples && (await measure(samples));
  return measured && Number.isFinite(measured.loudness) ? measured : undefined;
}

async function readStems({ manifest, paths }: LoadedManifest, sound: SoundSettings, pause: Pause): Promise<Stems> {
  const { film, over } = manifest;
  const seconds = film.frames / film.fps;
  const knocks = await synthesizeSound(film, pause);
  const { length } = knocks;
  async function music(path: string): Promise<Float32Array> {
    const file = { path, key: 'sound.music' };
    const { samples } = await readSound(file, seconds, sound.musicStart);
    const isWhole = sound.musicStart === 0 || samples.length >= length;
    return repeated(samples, isWhole ? samples : (await readSound(file, seconds)).samples, length);
  }
  async function placed(samples: Float32Array, gain: number, time = 0): Promise<Float32Array> {
    const track = new Float32Array(length);
    await addTo(track, samples, gain, pause, indexAt(time));
    return track;
  }
  const voice = async (path: string): Promise<Float32Array> =>
    placed(declicked((await readSound({ path, key: 'sound.voice' }, seconds)).samples), 1, sound.voiceAt);
  const footage = over && paths.footage && (await readFootageSound(paths.footage, seconds, over.tracks));
  return {
    knocks: { samples: knocks, loudness: await estimateLoudness(knocks, pause) },
    music: await ifHeard(paths.music && sound.musicVolume > 0 ? await music(paths.music) : undefined),
    voice: await ifHeard(paths.voice ? await voice(paths.voice) : undefined),
    footage: await ifHeard(footage ? await placed(footage, over.volume) : undefined),
  };
}

/** Sets each stem's level against the others. `diceGain` is a factor on the knocks. */
function balance({ knocks, music, voice, footage }: Stems, sound: SoundSettings, diceGain: number): Fader[] {
  // Footage keeps its level, so the rest comes down to it.
  const lead = footage ? clamp(footage.loudness, LEAST_LOUDNESS, FEED_LOUDNESS) - FEED_LOUDNESS : 0;
  const gainTo = (loudness: number, stem: Pick<Measured, 'loudness'>): number =>
    sound.loudness === false ? 1 : gainOf(loudness + lead - stem.loudness);
  const knocksGain = footage || knocks.loudness === -Infinity ? 1 : gainTo(KNOCKS_LOUDNESS, knocks);
  const faders: Fader[] = [{ ...knocks, gain: diceGain * knocksGain }];
  if (music) faders.push({ ...music, gain: sound.musicVolume * gainTo(MUSIC_LOUDNESS, music) });
  if (voice) faders.push({ ...voice, gain: gainTo(FEED_LOUDNESS, voice) });
  if (footage) faders.push({ ...footage, gain: 1 });
  return faders;
}

function loudnessFor({ music, voice, footage }: Stems, sound: SoundSettings, diceGain: number): Goal['loudness'] {
  const around = (loudness: number): Goal['loudness'] => [loudness - TOLERANCE, loudness + TOLERANCE];
  if (typeof sound.loudness === 'number') return around(sound.loudness);
  if (sound.loudness === false || footage) return undefined;
  if (voice) return around(FEED_LOUDNESS);
  if (!music) return diceGain < 1 ? undefined : [LEAST_LOUDNESS + TOLERANCE, FEED_LOUDNESS];
  // Knocks cannot make up for music that is turned down, and to raise the mix would only turn it up again.
  const together = Math.hypot(sound.musicVolume * gainOf(MUSIC_LOUDNESS), gainOf(KNOCKS_LOUDNESS));
  return around(Math.min(FEED_LOUDNESS, decibelsOf(together)));
}

/** Sound that keeps its own level may also keep its own peak. */
function truePeakFor({ music, voice, footage }: Stems, { loudness }: SoundSettings): number {
  const kept = loudness === false ? [music, voice, footage] : loudness === undefined ? [footage] : [];
  return Math.min(0, Math.max(MAX_TRUE_PEAK, ...kept.map((stem) => stem?.truePeak ?? -Infinity)));
}

async function mixDown(faders: Fader[], pause: Pause): Promise<Float32Array> {
  const mix = new Float32Array(faders[0].samples.length);
  for (const { samples, gain } of faders) await addTo(mix, samples, gain, pause);
  return mix;
}

/** The pay-offs on one track, each as loud as `loudness` if that is given. Each gives way to the next. */
async function payoffTrack(
  { manifest: { film }, paths }: LoadedManifest,
  cues: SoundCue[],
  loudness: number | undefined,
  pause: Pause,
): Promise<Float32Array> {
  const seconds = film.frames / film.fps;
  const track = new Float32Array(indexAt(seconds));
  const sounds = new Map<string, Measured | undefined>();
  const read = async (key: SoundRole): Promise<Float32Array> =>
    (await readSound({ path: paths[key] as string, key }, seconds - cues[0].time)).samples;
  for (const [at, cue] of cues.entries()) {
    const name = 'effect' in cue ? cue.effect : outcomeRole(cue.outcome);
    if (!sounds.has(name))
      sounds.set(name, await ifHeard('effect' in cue ? payoffSound(cue.effect) : await read(outcomeRole(cue.outcome))));
    const sound = sounds.get(name);
    if (!sound) continue;
    const start = indexAt(cue.time);
    const fitted = cutTo(sound.samples, indexAt(cues[at + 1]?.time ?? seconds) - start);
    await addTo(track, fitted, loudness === undefined ? 1 : gainOf(loudness - sound.loudness), pause, start);
  }
  return track;
}

/**
 * The clip's whole sound, at its loudness once it has been through `encoder`. Undefined for a silent scene. The gain is
 * set without the pay-offs, so that nothing before the first gives its verdict away.
 */
export async function soundtrack(loaded: LoadedManifest, encoder?: string[]): Promise<Float32Array | undefined> {
  const { film, sound, over } = loaded.manifest;
  if (!sound) return undefined;
  const pause = createPause();
  const diceGain = over?.mix ?? 1;
  const stems = await readStems(loaded, sound, pause);
  const speech = stems.voice ? await spansOf(stems.voice.samples, 28, pause) : [];
  if (stems.music) await duck(stems.music.samples, speech, UNDER_VOICE, pause);
  const faders = balance(stems, sound, diceGain);
  const isKnocksAlone = faders.length === 1 && sound.loudness === undefined;
  const tried = { truePeak: truePeakFor(stems, sound), encoder };
  const peak = isKnocksAlone ? { truePeak: MAX_TRUE_PEAK - KNOCKS_HEADROOM } : tried;
  const goal = { ...peak, loudness: loudnessFor(stems, sound, diceGain) };
  async function finish(all: Fader[], drive: Drive, aim: Goal): Promise<Measured & Drive> {
    const mix = await mixDown(all, pause);
    return master(mix, decibelsOf(await peakOf(mix, pause)), drive, aim);
  }

  const bed = await finish(faders, { gain: 0, limit: goal.truePeak - FIRST_LIMIT }, goal);
  const cues = film.cues ?? [];
  if (cues.length === 0) return bed.samples;

  // Beside knocks alone a pay-off stands out. In a mix with a set loudness, it takes the music's place.
  const lift = isKnocksAlone ? 2 : -1;
  const loudness = Math.max(bed.loudness, goal.loudness?.[0] ?? LEAST_LOUDNESS) + lift - bed.gain;
  const payoffs = await payoffTrack(loaded, cues, sound.loudness === false ? undefined : loudness, pause);
  const ringing = (await spansOf(payoffs, 14, pause)).map(([from, to]): Interval => [from + UNDER_PAYOFF.attack, to]);
  await duck(payoffs, speech, { ...UNDER_VOICE, decibels: UNDER_PAYOFF.decibels }, pause);
  if (stems.music) await duck(stems.music.samples, ringing, UNDER_PAYOFF, pause);
  const ending = {
    ...(cues.some((cue) => 'outcome' in cue) ? tried : peak),
    opening: bed.samples.subarray(0, indexAt(cues[0].time)),
  };
  return (await finish([...faders, { samples: payoffs, gain: diceGain }], bed, ending)).samples;
}
