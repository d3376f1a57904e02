import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Neighbouring seeds start alike.
    this.generator.jump();
  }

  between(low: number, high: number): number {
    return low + (high - low) * uniformFloat64(this.generator);
  }

  around(spread: number): number {
    return this.between(-spread, spread);
  }

  angle(): number {
    return this.around(Math.PI);
  }

  below(count: number): number {
    return Math.floor(this.between(0, count));
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** A smooth field from about -1 to 1, with hills about `wavelength` apart. */
  waves(wavelength: number): (x: number, y: number) => number {
    const parts = Array.from({ length: 4 }, () => {
      const [direction, frequency] = [this.angle(), ((2 * Math.PI) / wavelength) * this.between(0.6, 1.6)];
      return {
        dx: Math.cos(direction) * frequency,
        dy: Math.sin(direction) * frequency,
        phase: this.angle(),
      };
    });
    return (x, y) => parts.reduce((sum, { dx, dy, phase }) => sum + Math.sin(x * dx + y * dy + phase), 0) / 3;
  }

  /** Normally distributed numbers. Drawing millions afresh would take longer than the rest of a photo. */
  noise(count: number): Float32Array {
    const start = this.below(NOISE.length - count);
    return NOISE.subarray(start, start + count);
  }
}

const source = new Random(0);
const NOISE = Float32Array.from(
  { length: 2 ** 18 },
  () => Math.sqrt(-2 * Math.log(1 - source.between(0, 1))) * Math.cos(source.angle()),
);
