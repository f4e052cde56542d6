import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Socket } from 'node:net';

const TICK_SECONDS = 0.25;

/**
 * Calls `stalled` once a child has taken no input and given no output for `seconds`. Time counts only while the child
 * has input (or its end) to read, and none of its output lies unread.
 */
export function onStall(child: ChildProcessWithoutNullStreams, seconds: number, stalled: () => void): void {
  const [input, output] = [child.stdin, child.stdout] as Socket[];
  let traffic = '';
  let ticks = 0;
  // Time is counted in ticks, so that a busy Node or a sleeping laptop is not taken for a stall.
  const timer = setInterval(() => {
    const isWaitedFor = (input.writableLength > 0 || input.writableEnded) && output.readableLength === 0;
    const now = [input.bytesWritten, input.writableLength, output.bytesRead].join();
    ticks = isWaitedFor && now === traffic ? ticks + 1 : 0;
    traffic = now;
    if (ticks * TICK_SECONDS < seconds) return;
    clearInterval(timer);
    stalled();
  }, TICK_SECONDS * 1000).unref();
  child.on('close', () => clearInterval(timer));
}
