// The entry of the code that runs inside Chrome: it draws what Node asks for, in order.

import { ContextLostError, Device, nextTask } from '../gl/device.ts';
import { programFor } from '../gl/program-cache.ts';
import { Readback } from '../gl/readback.ts';
import { Renderer } from '../renderer.ts';
import type { PixelMessage, Reply, Request } from './protocol.ts';

type RequestTo<Type> = Extract<Request, { type: Type }>;

const HEARTBEAT_MS = 100;

const relay = new Worker('relay.js');
const reply = (message: Reply): void => relay.postMessage(JSON.stringify(message));

let device: Device;
let readback: Readback;
let renderer: Renderer | undefined;

let lastHeartbeat = 0;
/** Requests that have come, and are not done yet. */
let unserved = 0;

function heartbeat(): void {
  if (performance.now() - lastHeartbeat < HEARTBEAT_MS) return;
  lastHeartbeat = performance.now();
  reply({ type: 'heartbeat' });
}

function send(message: PixelMessage): void {
  reply({ type: 'times', passTimes: device.passTimes });
  relay.postMessage(message, [message.pixels.buffer]);
}

async function open(): Promise<void> {
  device = await Device.open();
  device.onBand = heartbeat;
  device.onProgram = heartbeat;
  readback = new Readback(device);
  reply({ type: 'ready', renderer: device.renderer });
}

/** Compiles programs ahead of need. Stops as soon as another request arrives, since the list is only a guess. */
async function compile({ library, programs }: RequestTo<'compile'>): Promise<void> {
  for (const spec of programs) {
    if (unserved > 1) return;
    try {
      programFor(device, library, spec);
    } catch {
      // A fault that matters will show again in the film.
    }
    await nextTask();
  }
}

async function load(request: RequestTo<'film'>, attachments: Uint8Array[]): Promise<void> {
  renderer?.dispose();
  const assets = Object.fromEntries(request.hashes.map((hash, at) => [hash, attachments[at]]));
  renderer = new Renderer(device, request.library, { ...request.film, assets }, request.settings);
  device.forgetBandTimes();
  device.timesPasses = request.timePasses ?? false;
}

async function draw(request: RequestTo<'draw'>, [livePixels]: Uint8Array[]): Promise<void> {
  const { drawing, format, live, bandRows, bandLimit } = request;
  if (!renderer) throw new Error('A drawing was asked for before its film.');
  reply({ type: 'started', drawing });
  device.bandRows = bandRows;
  device.bandLimit = bandLimit ?? Number.POSITIVE_INFINITY;
  const target = await renderer.draw(drawing, live && { ...live, pixels: livePixels });
  await readback.put(target, (pixels, size) => send({ pixels, size, format }));
  if (unserved === 1) await readback.flush();
}

function serve(request: Request, attachments: Uint8Array[]): Promise<void> {
  if (request.type === 'compile') return compile(request);
  return request.type === 'film' ? load(request, attachments) : draw(request, attachments);
}

/** After a failure nothing more is drawn: Node ends this Chrome, and starts another if that can help. */
let healthy = true;
let queue = Promise.resolve();

function enqueue(work: () => Promise<void>): void {
  unserved++;
  queue = queue
    .then(() => (healthy ? work() : undefined))
    .catch((error: Error) => {
      healthy = false;
      reply({ type: 'failed', message: error.message, contextLost: error instanceof ContextLostError });
    })
    .finally(() => unserved--);
}

addEventListener('error', ({ message }) =>
  reply({ type: 'failed', message: `The renderer failed: ${message}`, contextLost: false }),
);
enqueue(open);
/** The attachments of the request that comes next. */
const received: Uint8Array[] = [];
relay.addEventListener('message', ({ data }) => {
  if (data instanceof ArrayBuffer) return received.push(new Uint8Array(data));
  if (typeof data !== 'string') return readback.recycle(data);
  const attachments = received.splice(0);
  enqueue(() => serve(JSON.parse(data), attachments));
});
