import { totalmem } from 'node:os';
import { InputError } from '../core/errors.ts';

function numberFromEnv(
  variable: string,
  fallback: number,
  isAllowed: (value: number) => boolean,
  remedy: string,
): number {
  const value = Number(process.env[variable] || fallback);
  if (isAllowed(value)) return value;
  throw new InputError(`${variable} is "${process.env[variable]}". Use ${remedy}.`);
}

/** How long Chrome or ffmpeg may go without a sign of progress. */
export const hangSeconds = (): number =>
  numberFromEnv('DBC_HANG_SECONDS', 120, (seconds) => seconds > 0 && seconds <= 86_400, 'seconds, up to 86400');

/** How long a silent worker keeps its job, and its place in the list of workers. */
export const lockSeconds = (): number =>
  numberFromEnv('DBC_LOCK_SECONDS', 15, (seconds) => seconds >= 2 && seconds <= 3600, 'seconds, from 2 to 3600');

/** How many bytes of finished clips' drawings a store named by --store keeps. */
export const storeBytes = (): number =>
  1e9 * numberFromEnv('DBC_STORE_GB', 2, (gigabytes) => gigabytes >= 0, 'a number of gigabytes, from 0');

/** How many bytes of compiled shaders are kept between runs. */
export const shaderCacheBytes = (): number =>
  1e6 *
  numberFromEnv('DBC_SHADER_CACHE_MB', 150, (megabytes) => megabytes >= 0, 'a number of megabytes, or 0 for no cache');

/** How many bytes of baked models are kept between runs. */
export const modelCacheBytes = (): number =>
  1e6 *
  numberFromEnv('DBC_MODEL_CACHE_MB', 500, (megabytes) => megabytes >= 0, 'a number of megabytes, or 0 for no cache');

/** The machine's memory, or its container's limit if that is less. Without a limit, Node gives 0 or a huge number. */
const installedBytes = (): number => Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);

/** How many bytes of memory a render may take. */
export const memoryBytes = (): number =>
  1e9 * numberFromEnv('DBC_MEMORY_GB', installedBytes() / 1e9, (gigabytes) => gigabytes > 0, 'a number of gigabytes');
