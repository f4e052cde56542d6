import type { Vec2 } from '../../core/vector.ts';

const STEPS = 720;

/** An ellipse about the origin, walked clockwise from its top. As in a picture, y runs down. */
export class Oval {
  readonly perimeter: number;
  private readonly walked = [0];

  constructor(readonly radii: Vec2) {
    for (let step = 1; step <= STEPS; step++) {
      const [[ax, ay], [bx, by]] = [this.atStep(step - 1), this.atStep(step)];
      this.walked.push(this.walked[step - 1] + Math.hypot(bx - ax, by - ay));
    }
    this.perimeter = this.walked[STEPS];
  }

  /** The point at any distance along the rail, forward or back. */
  at(arc: number): Vec2 {
    const along = arc - this.perimeter * Math.floor(arc / this.perimeter);
    let [low, high] = [0, STEPS];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.walked[middle] <= along) low = middle;
      else high = middle;
    }
    return this.atStep(low + (along - this.walked[low]) / (this.walked[high] - this.walked[low]));
  }

  /** How much rail a box centred at `arc` covers in one direction (1 or -1). */
  covered(arc: number, [width, height]: Vec2, direction: number): number {
    const [x, y] = this.at(arc);
    let [inside, outside] = [0, this.perimeter / 2];
    for (let iteration = 0; iteration < 24; iteration++) {
      const middle = (inside + outside) / 2;
      const [px, py] = this.at(arc + direction * middle);
      if (Math.abs(px - x) < width / 2 && Math.abs(py - y) < height / 2) inside = middle;
      else outside = middle;
    }
    return inside;
  }

  /** 0 where the rail runs across the picture, and 1 where it runs down it. */
  steepness(arc: number): number {
    const [[ax, ay], [bx, by]] = [this.at(arc - this.perimeter / 200), this.at(arc + this.perimeter / 200)];
    return (by - ay) ** 2 / ((bx - ax) ** 2 + (by - ay) ** 2);
  }

  private atStep(step: number): Vec2 {
    const angle = (2 * Math.PI * step) / STEPS;
    return [this.radii[0] * Math.sin(angle), -this.radii[1] * Math.cos(angle)];
  }
}
