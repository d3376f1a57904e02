import { type Grey, sample } from './grey';

const ONE = 65536;

/** In 16.16 fixed point and apart from its caller, so that it compiles to integer arithmetic. */
function sampleInside(
  data: Uint8Array,
  width: number,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
  into: Uint8Array,
  start: number,
  end: number,
): void {
  let left = x;
  let top = y;
  for (let index = start; index < end; index++) {
    const at = (Math.imul(top >> 16, width) + (left >> 16)) | 0;
    const under = (at + width) | 0;
    const share = (left >> 8) & 255;
    const upper = ((data[at] << 8) + Math.imul(data[(at + 1) | 0] - data[at], share)) | 0;
    const lower = ((data[under] << 8) + Math.imul(data[(under + 1) | 0] - data[under], share)) | 0;
    into[index] = ((upper << 8) + Math.imul(lower - upper, (top >> 8) & 255) + ONE / 2) >> 16;
    left = (left + stepX) | 0;
    top = (top + stepY) | 0;
  }
}

/** A straight run of samples. Callers change one in place, since there are tens of thousands to a photo. */
export class Run {
  x = 0.5;
  y = 0.5;
  stepX = 0.5;
  stepY = 0.5;

  constructor(private readonly image: Grey) {}

  fill(into: Uint8Array, start: number, end: number): void {
    const { x, y, stepX, stepY } = this;
    const { data, width, height } = this.image;
    const lastX = x + stepX * (end - start);
    const lastY = y + stepY * (end - start);
    if (
      x > 1 &&
      y > 1 &&
      lastX > 1 &&
      lastY > 1 &&
      x < width - 1 &&
      lastX < width - 1 &&
      y < height - 1 &&
      lastY < height - 1
    ) {
      sampleInside(
        data,
        width | 0,
        ((x - 0.5) * ONE) | 0,
        ((y - 0.5) * ONE) | 0,
        (stepX * ONE) | 0,
        (stepY * ONE) | 0,
        into,
        start | 0,
        end | 0,
      );
    } else this.fillAcrossEdge(into, start, end);
  }

  private fillAcrossEdge(into: Uint8Array, start: number, end: number): void {
    for (let step = 0; step < end - start; step++) {
      into[start + step] = sample(this.image, this.x + this.stepX * step, this.y + this.stepY * step) + 0.5;
    }
  }
}
