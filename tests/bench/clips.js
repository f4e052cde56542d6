import { execSync } from 'node:child_process';
import { measure, ratio } from './measure.js';

/** Each case takes a scratch folder, flags for every render and the yardstick command, and gives one line. */
export const clipCases = {
  async speed({ folder, flags, yardstick }) {
    const { seconds, report } = await measure(folder, ['2d6', '--seed', 'bench', ...flags]);
    if (!yardstick) return `2d6, whole process: ${seconds.toFixed(1)} s (--yardstick gives a ratio)`;
    const { secondsPerDrawing, renderer } = JSON.parse(execSync(yardstick, { encoding: 'utf8' }));
    if (renderer !== report.renderer) throw new Error(`The yardstick ran on ${renderer}, not on ${report.renderer}.`);
    return ratio('yardstick over 2d6', secondsPerDrawing * report.drawings, seconds, 's', 'at least 5');
  },

  async memory({ folder, flags }) {
    const peak = async (seconds) =>
      (await measure(folder, ['2d6', '--seed', 'bench', ...flags, '--duration', seconds], { memory: true })).peak;
    return ratio('peak memory, 40 s clip over 4 s', await peak('40'), await peak('4'), 'MB', 'at most 1.2');
  },

  async gem({ folder, flags }) {
    const time = async (material) =>
      (await measure(folder, ['10d20', '--seed', 'bench', '--set', `dice.material=${material}`, ...flags])).seconds;
    return ratio('ten gem dice over ten plastic', await time('gem'), await time('plastic'), 's', 'at most 3');
  },
};
