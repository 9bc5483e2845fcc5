import { channelsOf } from '../../src/draw/palette.js';
import type { Terrain } from '../model/terrain.js';
import type { Overlay, Shading } from '../work/answer.js';
import { colourOf, STEPS, type Theme } from './theme.js';

const pixels = new Map<string, number>();
const colours = new Map<number, string>();

/** A colour as the four bytes of an ImageData pixel. */
function pixelOf(colour: string): number {
  if (!pixels.has(colour)) {
    const [pixel] = new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer);
    pixels.set(colour, pixel);
    colours.set(pixel, colour);
  }
  return pixels.get(colour) as number;
}

/** A map at one pixel to a cell. Panning and zooming only scale it, whatever the size of the map. */
export class Bitmap {
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  #image = new ImageData(1, 1);
  #data = new Uint32Array(1);
  #drawn: readonly unknown[] = [];
  #kinds = new Uint32Array(0);

  update(terrain: Terrain, { heat, waiting }: Overlay, theme: Theme): void {
    const { width, height, cells, tolls, frictions } = terrain;
    const inputs = [theme, tolls, terrain, heat, waiting];
    const same = inputs.map((input, index) => input === this.#drawn[index]);
    if (same.every(Boolean)) return;
    this.#drawn = inputs;
    if (!same[0] || !same[1]) {
      this.#kinds = Uint32Array.from(tolls, (toll, kind) =>
        pixelOf(colourOf({ toll, friction: frictions[kind] }, theme)),
      );
    }
    if (this.canvas.width !== width || this.canvas.height !== height || this.#image.width !== width) {
      Object.assign(this.canvas, { width, height });
      this.#image = new ImageData(width, height);
    }
    const data = new Uint32Array(this.#image.data.buffer);
    fill(data, cells, this.#kinds);
    if (waiting) tint(data, { costs: waiting, least: 0, most: 0 }, [theme.waiting], theme);
    if (heat) tint(data, heat, theme.heat, theme);
    this.canvas.getContext('2d')?.putImageData(this.#image, 0, 0);
    this.#data = data;
  }

  /** Of the cell at a row-major index. */
  colourAt(index: number): string {
    return colours.get(this.#data[index]) as string;
  }
}

function fill(data: Uint32Array, cells: Uint32Array, kinds: Uint32Array): void {
  for (let index = 0; index < data.length; index++) data[index] = kinds[cells[index]];
}

/** A wall shows as soon as it is painted, while the costs are still those from before. */
function tint(
  data: Uint32Array,
  { costs, least, most }: Omit<Shading, 'whole'>,
  tints: string[],
  theme: Theme,
): void {
  const ramp = Uint32Array.from(tints, pixelOf);
  const solid = pixelOf(theme.solid);
  const slope = most > least ? (STEPS - 1) / (most - least) : 0;
  for (let index = 0; index < data.length; index++) {
    const cost = costs[index];
    if (cost < Infinity && data[index] !== solid) data[index] = ramp[((cost - least) * slope) | 0];
  }
}
