import type { Point } from '../grid/types.js';

/** How many parts of a pixel a smooth edge tells apart. More would only make the file larger. */
const LEVELS = 6;

/** A picture with a colour, 0xrrggbb, to each pixel. What falls outside it is cut off. */
export class Canvas {
  readonly pixels: Int32Array;
  /** How much of each pixel the stroke under way covers, so that it is painted once where it meets itself. */
  private readonly cover: Uint8Array;
  private readonly covered: number[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
    this.cover = new Uint8Array(width * height);
  }

  /** Paints the pixels of row `y` whose centres are from `left` to `right`. */
  span(y: number, left: number, right: number, colour: number, opacity: number): void {
    const end = y * this.width + Math.min(this.width, Math.round(right));
    for (let pixel = y * this.width + Math.max(0, Math.round(left)); pixel < end; pixel++) {
      this.pixels[pixel] = opacity === 1 ? colour : mix(this.pixels[pixel], colour, opacity);
    }
  }

  /** Fills a convex polygon. Its edges are sharp, so that tiles meet without a seam. */
  polygon(corners: readonly Point[], colour: number, opacity = 1): void {
    const heights = corners.map(({ y }) => y);
    const bottom = Math.min(this.height, Math.round(Math.max(...heights)));
    for (let row = Math.max(0, Math.round(Math.min(...heights))); row < bottom; row++) {
      const y = row + 0.5;
      let left = Infinity;
      let right = -Infinity;
      for (let index = 0; index < corners.length; index++) {
        const from = corners[index];
        const to = corners[(index + 1) % corners.length];
        if (from.y < y === to.y < y) continue;
        const x = from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      // Neighbours work out a shared edge a rounding error apart, which must not leave a pixel to neither.
      this.span(row, left + 1e-6, right + 1e-6, colour, opacity);
    }
  }

  /** Draws smooth lines with round ends. */
  stroke(lines: readonly (readonly Point[])[], width: number, colour: number, opacity = 1): void {
    for (const line of lines) {
      for (let index = 1; index < line.length; index++)
        this.coverSegment(line[index - 1], line[index], width / 2);
    }
    for (const pixel of this.covered) {
      this.pixels[pixel] = mix(this.pixels[pixel], colour, (opacity * this.cover[pixel]) / LEVELS);
      this.cover[pixel] = 0;
    }
    this.covered.length = 0;
  }

  private coverSegment(from: Point, to: Point, radius: number): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const squaredLength = dx * dx + dy * dy || 1;
    const reach = radius + 0.5;
    const bottom = Math.min(this.height, Math.max(from.y, to.y) + reach);
    for (let row = Math.max(0, Math.floor(Math.min(from.y, to.y) - reach)); row < bottom; row++) {
      const y = row + 0.5 - from.y;
      // Only the stretch of the segment within reach of this row can cover any of it.
      const first = dy === 0 ? 0 : dx * clamp((y - reach) / dy);
      const last = dy === 0 ? dx : dx * clamp((y + reach) / dy);
      const left = Math.max(0, Math.floor(from.x + Math.min(first, last) - reach));
      const right = Math.min(this.width, from.x + Math.max(first, last) + reach);
      for (let column = left; column < right; column++) {
        const x = column + 0.5 - from.x;
        const share = clamp((x * dx + y * dy) / squaredLength);
        const distance = Math.sqrt((x - share * dx) ** 2 + (y - share * dy) ** 2);
        const level = Math.round(LEVELS * clamp(reach - distance));
        const pixel = row * this.width + column;
        if (level <= this.cover[pixel]) continue;
        if (this.cover[pixel] === 0) this.covered.push(pixel);
        this.cover[pixel] = level;
      }
    }
  }
}

function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}

function mix(under: number, over: number, opacity: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const low = (under >> shift) & 255;
    const high = (over >> shift) & 255;
    mixed |= Math.round(low + (high - low) * opacity) << shift;
  }
  return mixed;
}
