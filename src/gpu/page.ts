// The entry of the code that runs inside Chrome: it draws what Node asks for, in order.
import { ContextLostError, Device } from './device.ts';
import type { Reply, Request } from './protocol.ts';
import { Renderer } from './renderer.ts';

const BEAT_MS = 100;

const relay = new Worker('relay.js');
const reply = (message: Reply): void => relay.postMessage(JSON.stringify(message));

let device: Device;
let renderer: Renderer | undefined;
let lastBeat = 0;

function beat(): void {
  if (performance.now() - lastBeat < BEAT_MS) return;
  lastBeat = performance.now();
  reply({ type: 'beat' });
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

async function open(): Promise<void> {
  device = await Device.open();
  device.onBand = beat;
  reply({ type: 'ready', renderer: device.renderer });
}

async function serve(request: Request): Promise<void> {
  if (request.type === 'film') {
    renderer?.dispose();
    renderer = new Renderer(device, request.library, request.film, request.settings);
    return;
  }
  if (!renderer) throw new Error('A drawing was asked for before its film.');
  device.bandRows = request.bandRows;
  device.bandLimit = request.bandLimit ?? Number.POSITIVE_INFINITY;
  const live = request.live && { ...request.live, pixels: fromBase64(request.live.base64) };
  const pixels = (await renderer.draw(request.drawing, live)).slice();
  reply({ type: 'times', passTimes: device.passTimes });
  relay.postMessage(pixels.buffer, [pixels.buffer]);
}

/** After a failure nothing more is drawn: Node ends this Chrome, and starts another if that can help. */
let healthy = true;
let queue = Promise.resolve();

function enqueue(work: () => Promise<void>): void {
  queue = queue
    .then(() => (healthy ? work() : undefined))
    .catch((error: Error) => {
      healthy = false;
      reply({ type: 'failed', message: error.message, contextLost: error instanceof ContextLostError });
    });
}

enqueue(open);
relay.addEventListener('message', ({ data }) => enqueue(() => serve(JSON.parse(data))));
