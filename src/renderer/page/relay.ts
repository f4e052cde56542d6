// A worker that holds the page's socket. A socket moves data only between its thread's tasks, and the page's own
// thread spends its time waiting for the GPU; from here, one drawing leaves while the next is traced.
import { pixelConverter } from '../../core/pixels.ts';
import type { PixelMessage } from './protocol.ts';

const socket = new WebSocket(new URL('socket', location.href).href.replace('http', 'ws'));
const opened = new Promise((resolve) => socket.addEventListener('open', resolve));

socket.binaryType = 'arraybuffer';
socket.addEventListener('message', ({ data }) =>
  postMessage(data, { transfer: typeof data === 'string' ? [] : [data] }),
);

const convert = pixelConverter();

addEventListener('message', async ({ data }: MessageEvent<string | PixelMessage>) => {
  await opened;
  if (typeof data === 'string') return socket.send(data);
  const { pixels, size, format } = data;
  socket.send(convert(format, size, pixels));
  // The socket has made its own copy, so the page can use this again.
  postMessage(pixels, { transfer: [pixels.buffer] });
});
