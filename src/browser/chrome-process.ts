import { basename } from 'node:path';
import { type Connection, launch } from 'puppeteer-core';
import { WorkError } from '../core/errors.ts';
import { clearOnExit } from '../machine/leftovers.ts';
import { scratchFolder } from '../machine/scratch.ts';
import type { Reply, Request } from '../renderer/page/protocol.ts';
import { type BackendAttempt, chromeFlags } from './backends.ts';
import { mesaVariables, temporaryFolderFor } from './environment.ts';
import { CrashError } from './failures.ts';
import { type PageServer, servePage } from './page-server.ts';
import { ShaderCache } from './shader-cache.ts';
import { watchLaunch } from './watch-launch.ts';

const START_SECONDS = 60;
const TICK_SECONDS = 0.25;

/**
 * One Chrome with one page. It is never repaired: any failure kills it. It keeps Node from ending only while something
 * waits for it, and is then killed at the exit.
 */
export class ChromeProcess {
  renderer?: string;
  drawingsMade = 0;
  /** Milliseconds by pass, since this Chrome started. */
  passTimes: Record<string, number> = {};
  /** The drawing that the page began last. Earlier ones may still be in transit. */
  started?: number;
  /** Kills Chrome and removes its profile. A request to close would wait for a hung draw. */
  readonly end: () => void;

  private readonly drawings: Uint8Array[] = [];
  private readonly profile = scratchFolder();
  /** Aborted with the first failure, which kills Chrome and closes the server. */
  private readonly life = new AbortController();
  private temporary?: ReturnType<typeof temporaryFolderFor>;
  private connection?: Connection;
  private server?: PageServer;
  private shaders?: ShaderCache;
  /** Called on every message from the page. */
  private wake?: () => void;

  constructor(private readonly hangSeconds: number) {
    this.life.signal.addEventListener('abort', () => this.wake?.());
    this.end = clearOnExit(() => {
      const isHealthy = this.drawingsMade > 0 && !this.hasFailed;
      this.life.abort(new CrashError('Chrome was closed'));
      if (isHealthy) this.shaders?.save();
      this.profile.remove();
      this.temporary?.remove?.();
    });
  }

  get hasFailed(): boolean {
    return this.life.signal.aborted;
  }

  /** Resolves to the WebGL renderer's name. */
  start(path: string, attempt: BackendAttempt): Promise<string> {
    this.launch(path, attempt).catch((error) => this.life.abort(error));
    return this.waitFor(() => this.renderer, START_SECONDS);
  }

  async send(request: Request, attachments: Uint8Array[] = []): Promise<void> {
    const socket = await this.server?.socket;
    for (const message of [...attachments, JSON.stringify(request)]) socket?.send(message);
  }

  /** The oldest drawing not yet taken. Those that arrived before a failure are still returned. */
  async nextDrawing(): Promise<Uint8Array> {
    const pixels = await this.waitFor(() => this.drawings.shift(), this.hangSeconds);
    this.drawingsMade++;
    return pixels;
  }

  /** The graphics driver's name and version, which WebGL does not tell. */
  async driver(): Promise<string> {
    let driver: string | undefined;
    this.connection?.send('SystemInfo.getInfo').then(
      ({ gpu }) => {
        driver = [gpu.auxAttributes?.glVersion, ...gpu.devices.map(({ driverVersion }) => driverVersion)].join(' ');
        this.wake?.();
      },
      (error) => this.life.abort(new CrashError(error.message)),
    );
    return this.waitFor(() => driver, START_SECONDS);
  }

  private async launch(path: string, { backend, accept }: BackendAttempt): Promise<void> {
    const isShell = /headless.shell/.test(basename(path));
    if (!isShell) this.temporary = temporaryFolderFor(this.profile.path);
    this.server = await servePage(this.life.signal);
    this.server.socket.then((socket) => {
      socket.on('message', (data: Buffer, isBinary) => {
        if (isBinary) this.drawings.push(data);
        else this.read(JSON.parse(String(data)));
        this.wake?.();
      });
      socket.on('error', (error) => this.life.abort(new CrashError(error.message)));
      socket.on('close', () => this.life.abort(new CrashError("Chrome's page died")));
    });
    this.shaders = new ShaderCache(this.profile.path, [path, backend]);
    this.shaders.restore();
    const browser = await watchLaunch(this.profile.path, () =>
      launch({
        executablePath: path,
        headless: isShell ? 'shell' : true,
        userDataDir: this.profile.path,
        env: {
          ...process.env,
          ...mesaVariables(),
          TMPDIR: this.temporary?.path ?? this.profile.path,
          ...(accept === 'software' && { LIBGL_ALWAYS_SOFTWARE: '1' }),
        },
        // puppeteer is kept off the page: setting one up takes many round trips, each delayed while Node simulates.
        args: [...chromeFlags(backend), '--no-startup-window'],
        ignoreDefaultArgs: ['about:blank'],
        waitForInitialPage: false,
        targetFilter: (target) => target.type() === 'browser',
        // Chrome exits by itself when Node dies and the pipe closes.
        pipe: true,
        signal: this.life.signal,
        // puppeteer's handlers would leave the profile behind, or Node running.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      }),
    );
    browser.on('disconnected', () => this.life.abort(new CrashError('Chrome died')));
    this.connection = (await browser.target().createCDPSession()).connection();
    this.connection?.on('Target.targetCrashed', () => this.life.abort(new CrashError("Chrome's page died")));
    // The address holds a secret, and other users can read a command line.
    await this.connection?.send('Target.createTarget', { url: this.server.url });
  }

  private read(reply: Reply): void {
    if (reply.type === 'ready') this.renderer = reply.renderer;
    if (reply.type === 'started') this.started = reply.drawing;
    if (reply.type === 'times') this.passTimes = reply.passTimes;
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
