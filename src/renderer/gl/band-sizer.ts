/** Far below any driver's watchdog, and long enough that waiting for a band costs nothing. */
const BAND_MILLISECONDS = 120;
/** llvmpipe has no watchdog. It readies a program while it draws with the one before, but only within a band. */
export const LLVMPIPE_BAND_MILLISECONDS = 800;
/** A driver may compile a program at its first draw, and many such waits in one band would look like a hang. */
const MILLISECONDS_PER_COMPILE = 100;
/** What a pass is taken to cost until it has been timed: slow even for a CPU. */
const INITIAL_MILLISECONDS_PER_TEXEL = 6e-4;
/** A pass's cost varies over the frame, so one quick band lets the next grow by at most this factor. */
const MAX_GROWTH = 4;
const MAX_TEXELS = 20_000_000;

/** Sizes bands from measured time: a slow pass is cut into several, and quick passes share one. */
export class BandSizer {
  private readonly rates = new Map<string, number>();
  /** Texels by the name of their pass, since the last band ended. */
  private readonly pending = new Map<string, number>();
  private compiles = 0;

  constructor(private readonly bandMilliseconds = BAND_MILLISECONDS) {}

  /** How many texels of a pass fill a band. */
  texelsInBand(pass: string): number {
    return Math.min(this.bandMilliseconds / this.rateOf(pass), MAX_TEXELS);
  }

  /** Counts texels, and the programs that are new to them, into the band, and says whether it should end now. */
  add(pass: string, texels: number, compiles = 0): boolean {
    this.compiles += compiles;
    this.pending.set(pass, (this.pending.get(pass) ?? 0) + Math.max(texels, 1));
    return this.expected() + this.compiles * MILLISECONDS_PER_COMPILE > this.bandMilliseconds / 2;
  }

  /** Updates each pass's rate from a finished band. A slow band slows all its passes, but none past the band's time. */
  learn(milliseconds: number): void {
    const overrun = Math.max(1, milliseconds / this.expected());
    for (const [pass, texels] of this.pending) {
      const rate = this.rateOf(pass);
      this.rates.set(pass, Math.max(Math.min(rate * overrun, milliseconds / texels), rate / MAX_GROWTH));
    }
    this.pending.clear();
    this.compiles = 0;
  }

  private rateOf(pass: string): number {
    return this.rates.get(pass) ?? INITIAL_MILLISECONDS_PER_TEXEL;
  }

  private expected(): number {
    return [...this.pending].reduce((sum, [pass, texels]) => sum + this.rateOf(pass) * texels, 0);
  }
}
