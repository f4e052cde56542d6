import { WorkError } from '../core/errors.ts';
import { clearOnExit } from '../machine/leftovers.ts';
import { scratchFolder } from '../machine/scratch.ts';
import type { Reply, Request } from '../renderer/page/protocol.ts';
import type { BackendAttempt } from './backends.ts';
import { CrashError } from './failures.ts';
import { launchChrome } from './launch.ts';
import { type PageServer, servePage } from './page-server.ts';
import { ShaderCache } from './shader-cache.ts';

const START_SECONDS = 60;
const TICK_SECONDS = 0.25;

/** One Chrome with one page. It is never repaired: any failure kills it. */
export class ChromeProcess {
  renderer?: string;
  pid?: number;
  /** Milliseconds by pass, since this Chrome started. */
  passTimes: Record<string, number> = {};
  /** The drawing that the page began last. Earlier ones may still be in transit. */
  started?: number;
  /** Kills Chrome and removes its profile. A request to close would wait for a hung draw. */
  readonly end: () => void;

  private readonly drawings: Uint8Array[] = [];
  private readonly profile = scratchFolder();
  /** Aborted with the first failure. */
  private readonly life = new AbortController();
  private server?: PageServer;
  private shaders?: ShaderCache;
  private hasDrawn = false;
  /** Called on every message from the page. */
  private wake?: () => void;

  constructor(private readonly hangSeconds: number) {
    this.life.signal.addEventListener('abort', () => this.wake?.());
    this.end = clearOnExit(() => {
      const isHealthy = this.hasDrawn && !this.life.signal.aborted;
      this.life.abort(new CrashError('Chrome was closed'));
      this.server?.close();
      if (isHealthy) this.shaders?.save();
      this.profile.remove();
    });
  }

  /** Resolves to the WebGL renderer's name. */
  start(path: string, attempt: BackendAttempt): Promise<string> {
    this.launch(path, attempt).catch((error) => this.life.abort(error));
    return this.waitFor(() => this.renderer, START_SECONDS);
  }

  async send(request: Request): Promise<void> {
    (await this.server?.socket)?.send(JSON.stringify(request));
  }

  /** The oldest drawing not yet taken. Those that arrived before a failure are still returned. */
  nextDrawing(): Promise<Uint8Array> {
    return this.waitFor(() => this.drawings.shift(), this.hangSeconds);
  }

  private async launch(path: string, attempt: BackendAttempt): Promise<void> {
    this.server = await servePage();
    if (this.life.signal.aborted) return this.server.close();
    this.server.socket.then((socket) => {
      socket.on('message', (data: Buffer, isBinary) => {
        if (isBinary) this.drawings.push(data);
        else this.read(JSON.parse(String(data)));
        this.wake?.();
      });
      socket.on('error', (error) => this.life.abort(new CrashError(error.message)));
      socket.on('close', () => this.life.abort(new CrashError("Chrome's page died")));
    });
    this.shaders = new ShaderCache(this.profile.path, [path, attempt.backend]);
    this.shaders.restore();
    this.pid = await launchChrome(path, attempt, this.profile.path, this.server.url, this.life);
  }

  private read(reply: Reply): void {
    if (reply.type === 'ready') this.renderer = reply.renderer;
    if (reply.type === 'started') this.started = reply.drawing;
    if (reply.type === 'times') {
      this.passTimes = reply.passTimes;
      this.hasDrawn = true;
    }
    if (reply.type === 'failed') {
      this.life.abort(reply.contextLost ? new CrashError('the WebGL context was lost') : new WorkError(reply.message));
    }
  }

  /** Fails after `seconds` with no message. It counts ticks, so that a busy Node or a sleeping laptop is not a hang. */
  private async waitFor<T>(poll: () => T | undefined, seconds: number): Promise<T> {
    for (let value = poll(); ; value = poll()) {
      if (value !== undefined) return value;
      this.life.signal.throwIfAborted();
      let ticks = 0;
      const timer = setInterval(() => {
        if (++ticks * TICK_SECONDS > seconds) this.life.abort(new CrashError(`it hung for ${seconds} s`));
      }, TICK_SECONDS * 1000);
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      clearInterval(timer);
    }
  }
}
