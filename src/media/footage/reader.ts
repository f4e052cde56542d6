import type { FrameSize } from '../../core/camera.ts';
import { WorkError } from '../../core/errors.ts';
import { layOver } from '../../core/lay-over.ts';
import { chunksOf, type Ffmpeg, startFfmpeg } from '../ffmpeg.ts';
import { frameRate, SCALE_FLAGS } from '../raw-video.ts';
import { colorTable, TABLE_INPUT } from './color-table.ts';
import { footageFacts, type VideoFootage } from './facts.ts';

/** Beyond this many frames ahead, it is quicker to start again and let ffmpeg drop them unconverted. */
const MAX_SKIP = 60;

/** Gives a constant frame rate from frame `first` on, without end. */
function timeFilters({ timing, isInterlaced }: VideoFootage, fps: number, first: number): string[] {
  if (!timing) return [];
  return [
    // A picture for each field, so that a film at twice the rate gets them all.
    ...(isInterlaced ? ['bwdif=mode=send_field:deint=interlaced'] : []),
    'tpad=stop=-1:stop_mode=clone',
    // Before `tpad`, this would hide the rate from it, and ffmpeg 7 would hang.
    ...(timing.lacksTimes ? ['setpts=PTS-STARTPTS'] : []),
    `fps=${frameRate(fps)}:start_time=0`,
    `trim=start_frame=${first}`,
    'setpts=PTS-STARTPTS',
  ];
}

/** Gives RGBA in BT.709's colours that fills the size. A colour table is the second input. */
function pictureFilters(facts: VideoFootage, { width, height }: FrameSize): string[] {
  const zoom = Math.max(width / facts.width, height / facts.height);
  const scaled = `${Math.round(facts.width * zoom)}:${Math.round(facts.height * zoom)}`;
  const crop = `crop=${width}:${height}`;
  return [
    `scale=${scaled}:in_color_matrix=${facts.matrix}:flags=bicubic+${SCALE_FLAGS}`,
    ...(facts.colorSpace
      ? ['format=rgba64le', `${crop}[wide];[wide][1:v]haldclut`, 'format=rgba']
      : ['format=rgba', crop]),
  ];
}

const BLACK = Buffer.from([0, 0, 0, 255]);
const overBlack = (rgba: Buffer): Buffer => Buffer.from(layOver(rgba, Buffer.alloc(rgba.length, BLACK), 1).buffer);

/** A video's frames at a constant rate, as RGBA cropped to fill a size. After its end the last frame holds, unless it loops. */
export class FootageReader {
  private decoder?: { ffmpeg: Ffmpeg; frames: AsyncIterator<Buffer>; next: number };
  private last?: { frame: number; pixels: Buffer };

  constructor(
    private readonly path: string,
    private readonly size: FrameSize,
    private readonly fps: number,
    /** If false, transparent pixels are composited over black. */
    private readonly keepsAlpha = false,
  ) {}

  /** Any frame may be asked for, one at a time; in order is quickest. The pixels must not be changed. */
  async frame(wanted: number): Promise<Buffer> {
    const facts = await footageFacts(this.path);
    const frame = facts.timing ? wanted : 0;
    if (this.last?.frame === frame) return this.last.pixels;
    const pixels = await ('pixelsFor' in facts ? facts.pixelsFor(this.size) : this.decode(frame, facts));
    this.last = { frame, pixels: facts.hasAlpha && !this.keepsAlpha ? overBlack(pixels) : pixels };
    return this.last.pixels;
  }

  private async decode(frame: number, facts: VideoFootage): Promise<Buffer> {
    const ahead = this.decoder ? frame - this.decoder.next : -1;
    const decoder = this.decoder && ahead >= 0 && ahead <= MAX_SKIP ? this.decoder : this.start(frame, facts);
    for (;;) {
      const { value: pixels, done } = await decoder.frames.next();
      if (done)
        throw new WorkError(`${this.path} broke off at frame ${decoder.next}. ${await decoder.ffmpeg.finished}`);
      if (decoder.next++ === frame) return pixels;
    }
  }

  close(): void {
    this.decoder?.ffmpeg.kill();
    this.decoder?.ffmpeg.output.destroy();
    this.decoder = undefined;
  }

  private start(next: number, facts: VideoFootage): NonNullable<FootageReader['decoder']> {
    this.close();
    const { width, height } = this.size;
    const { input, colorSpace, isInterlaced } = facts;
    const filters = [...timeFilters(facts, this.fps, next), ...pictureFilters(facts, this.size)];
    const args = [
      // A recording may change size midway. New filters would count frames afresh; `scale` copes, but `bwdif` does not.
      ...(isInterlaced ? [] : ['-reinit_filter', '0']),
      ...(input.loops ? ['-stream_loop', '-1'] : []),
      ...input.open,
      ...(colorSpace ? TABLE_INPUT : []),
      ...['-filter_complex', `[${input.picture}]${filters.join(',')}`, '-an', '-f', 'rawvideo', 'pipe:1'],
      ...input.last,
    ];
    // Nothing comes out while the frames before `next` are decoded and dropped.
    const ffmpeg = startFfmpeg(`Decoding ${this.path}`, args, { silentSeconds: next });
    if (colorSpace) ffmpeg.input.end(colorTable(colorSpace));
    this.decoder = { ffmpeg, frames: chunksOf(ffmpeg.output, width * height * 4), next };
    return this.decoder;
  }
}
