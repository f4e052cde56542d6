import { existsSync } from 'node:fs';
import { InputError } from '../core/errors.ts';

// Without the last flag, a laptop with two GPUs draws on its slow one.
const GPU = ['--enable-gpu', '--ignore-gpu-blocklist', '--force_high_performance_gpu'];

const FLAGS = {
  'gl-egl': [...GPU, '--use-gl=angle', '--use-angle=gl-egl'],
  vulkan: [...GPU, '--use-angle=vulkan', '--enable-features=Vulkan', '--disable-vulkan-surface'],
  metal: [...GPU, '--use-angle=metal'],
  d3d11: [...GPU, '--use-angle=d3d11'],
  swiftshader: ['--use-gl=angle', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

export type Backend = keyof typeof FLAGS;

/** One way to start Chrome, and the kind of renderer that is accepted from it. */
export interface BackendAttempt {
  backend: Backend;
  accept: 'hardware' | 'software' | 'any';
}

export const isSoftware = (renderer: string): boolean =>
  /swiftshader|llvmpipe|lavapipe|softpipe|basic render driver|software renderer/i.test(renderer);

export const accepts = ({ accept }: BackendAttempt, renderer: string): boolean =>
  accept === 'any' || (accept === 'software') === isSoftware(renderer);

/** The flags to add to puppeteer's defaults. Chrome has no sandbox for root; anyone else must opt out of it. */
export function chromeFlags(backend: Backend, isRoot = process.getuid?.() === 0, env = process.env): string[] {
  return [
    ...FLAGS[backend],
    ...(isRoot || env.DBC_NO_SANDBOX === '1' ? ['--no-sandbox'] : []),
    // Edge would otherwise restart itself under a Windows compatibility layer, and lose its pipes.
    '--edge-skip-compat-layer-relaunch',
    '--no-default-browser-check',
    '--no-proxy-server',
    // Room for the programs of several stages, where the default holds about one's.
    '--gpu-program-cache-size-kb=16384',
    '--gpu-disk-cache-size-kb=16384',
    '--disable-quic',
    '--disable-component-update',
    // Without both, Chrome blocks WebGL after two lost contexts.
    '--disable-gpu-process-crash-limit',
    '--disable-domain-blocking-for-3d-apis',
    // Chrome's watchdog would take a software renderer's slow shader compilation for a hang. Node has its own.
    '--disable-gpu-watchdog',
  ];
}

/** Whether Linux shows a graphics device. Without one, trying Vulkan only wastes a start. */
const hasGpuDevice = (): boolean => ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);

function acceptedKind(setting = ''): BackendAttempt['accept'] {
  if (setting === '') return 'any';
  if (setting === '0' || setting === '1') return setting === '1' ? 'hardware' : 'software';
  throw new InputError(`DBC_GPU is "${setting}". Use 1 for a hardware GPU, 0 for software, or leave it unset.`);
}

/** The ways to start Chrome that DBC_GPU and DBC_BACKEND allow, fastest first. */
export function planAttempts({ platform, env } = process, hasDevice = hasGpuDevice()): BackendAttempt[] {
  const accept = acceptedKind(env.DBC_GPU);
  if (env.DBC_BACKEND) {
    if (Object.hasOwn(FLAGS, env.DBC_BACKEND)) return [{ backend: env.DBC_BACKEND as Backend, accept }];
    throw new InputError(`DBC_BACKEND is "${env.DBC_BACKEND}". Use one of ${Object.keys(FLAGS).join(', ')}.`);
  }
  const native: Backend = platform === 'darwin' ? 'metal' : platform === 'win32' ? 'd3d11' : 'gl-egl';
  const isLinux = native === 'gl-egl';
  const gpus: Backend[] = isLinux && hasDevice ? [native, 'vulkan'] : [native];
  const hardware = gpus.map((backend): BackendAttempt => ({ backend, accept: 'hardware' }));
  const swiftShader: BackendAttempt = { backend: 'swiftshader', accept };
  if (accept === 'hardware') return hardware;
  if (!isLinux) return accept === 'any' ? [...hardware, swiftShader] : [swiftShader];
  return [...(accept === 'any' && hasDevice ? hardware : []), { backend: native, accept }, swiftShader];
}
