import type { Point } from '../grid/types.js';

/** The characters of a legend, 5 x 7: a row is a base-32 digit, with the leftmost pixel highest. */
const FONT: Record<string, string> = {
  0: 'ehhhhhe',
  1: '4c4444e',
  2: 'eh1248v',
  3: 'eh161he',
  4: '26aiv22',
  5: 'vgu11he',
  6: '68guhhe',
  7: 'v124444',
  8: 'ehhehhe',
  9: 'ehhf12c',
  '.': '00000cc',
  '+': '044v440',
  '-': '000v000',
  c: '00fgggf',
  e: '00ehvge',
  o: '00ehhhe',
  r: '00mpggg',
  s: '00fge1u',
  t: '88u8886',
  u: '00hhhjd',
};

/** The pixels from one character to the next, at scale 1. */
export const CHARACTER_WIDTH = 6;

/** A picture with one byte, a shade, to each pixel. What falls outside it is cut off. */
export class Canvas {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  rectangle(left: number, top: number, width: number, height: number, shade: number): void {
    const from = Math.max(0, Math.round(left));
    const to = Math.max(from, Math.min(this.width, Math.round(left + width)));
    const bottom = Math.min(this.height, Math.round(top + height));
    for (let y = Math.max(0, Math.round(top)); y < bottom; y++) {
      for (let x = from; x < to; x++) this.pixels[y * this.width + x] = shade;
    }
  }

  disc({ x, y }: Point, radius: number, shade: number): void {
    for (let row = Math.floor(y - radius); row < y + radius; row++) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
      this.rectangle(x - half, row, 2 * half, 1, shade);
    }
  }

  line(from: Point, to: Point, width: number, shade: number): void {
    const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)));
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      this.disc(
        { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
        width / 2,
        shade,
      );
    }
  }

  /** Writes a number, or a legend's title. */
  text(text: string, left: number, top: number, scale: number, shade: number): void {
    [...text].forEach((character, index) => {
      [...FONT[character]].forEach((digit, row) => {
        for (let column = 0; column < 5; column++) {
          if ((Number.parseInt(digit, 32) & (16 >> column)) === 0) continue;
          this.rectangle(
            left + (index * CHARACTER_WIDTH + column) * scale,
            top + row * scale,
            scale,
            scale,
            shade,
          );
        }
      });
    });
  }
}
