// A worker that holds the page's socket. A socket moves data only between its thread's tasks, and the page's own
// thread spends its time waiting for the GPU; from here, one drawing leaves while the next is traced.
const socket = new WebSocket(new URL('socket', location.href).href.replace('http', 'ws'));
const opened = new Promise((resolve) => socket.addEventListener('open', resolve));

socket.addEventListener('message', ({ data }) => postMessage(data));
addEventListener('message', async ({ data }) => {
  await opened;
  socket.send(data);
});

export {};
