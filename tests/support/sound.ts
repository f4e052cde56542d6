import { spawnSync } from 'node:child_process';
import { requireFfmpeg } from '../../src/media/find.ts';

export const RATE = 48000;
export const decibels = (power) => 10 * Math.log10(power);
export const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
export const mono = (stereo) =>
  Float32Array.from({ length: stereo.length / 2 }, (_, i) => (stereo[2 * i] + stereo[2 * i + 1]) / 2);
export const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

/** The Fourier transform of a power of two of samples, as real and imaginary parts. */
function transform(samples) {
  const half = samples.length / 2;
  if (half < 1) return [[samples[0], 0]];
  const [even, odd] = [0, 1].map((side) => transform(samples.filter((_, i) => i % 2 === side)));
  return Array.from(samples, (_, k) => {
    const [[a, b], [c, d]] = [even[k % half], odd[k % half]];
    const [cos, sin] = [Math.cos((Math.PI * k) / half), -Math.sin((Math.PI * k) / half)];
    return [a + c * cos - d * sin, b + c * sin + d * cos];
  });
}

/**
 * A knock, from 2 ms before its peak. `bands` are under 250 Hz and on to 1, 3 and 8 kHz, in dB of the whole first 43 ms; `tail` is
 * from 20 to 80 and on to 250 ms, in dB of the first 20.
 */
export function figuresOf(samples) {
  const peak = samples.reduce((best, sample, i) => (Math.abs(sample) > Math.abs(samples[best]) ? i : best), 0);
  const knock = Float32Array.from({ length: RATE / 4 }, (_, i) => samples[peak + i - 96] ?? 0);
  const powers = transform([...knock.subarray(0, 2048)])
    .slice(0, 1024)
    .map(([real, imaginary]) => real ** 2 + imaginary ** 2);
  const hertz = (bin) => (bin * RATE) / 2048;
  const total = (weight) => powers.reduce((sum, power, bin) => sum + power * weight(hertz(bin)), 0);
  const share = (weight) => total(weight) / total(() => 1);
  const edges = [0, 250, 1000, 3000, 8000];
  const tail = (from, to) => decibels(energy(between(knock, from, to)) / energy(between(knock, 0, 0.02)));
  return {
    centroid: share((hz) => hz),
    bands: edges.slice(1).map((top, i) => decibels(share((hz) => Number(hz >= edges[i] && hz < top)))),
    tail: [tail(0.02, 0.08), tail(0.08, 0.25)],
  };
}

/** A file's integrated loudness in LUFS, and its true peak in dBTP. */
export function levelsIn(path) {
  const args = ['-nostats', '-i', path, '-vn', '-af', 'ebur128=peak=true', '-f', 'null', '-'];
  const summary = spawnSync(requireFfmpeg(), args).stderr.toString().split('Summary')[1];
  const [loudness, truePeak] = [/I: +(\S+)/, /Peak: +(\S+)/].map((pattern) => Number(pattern.exec(summary)[1]));
  return { loudness, truePeak };
}
