import { encode } from 'fast-png';
import { Canvas } from './canvas.js';
import type { Figure, Text, Tiles } from './figures.js';
import { plainSpelling, strokesOf, widthOf } from './font.js';
import { printable } from './lettering.js';
import { COLOURS } from './palette.js';
import { pictureOf } from './picture.js';
import { quantize } from './quantize.js';
import type { Scene } from './scene.js';

/** How much of a text lies to the left of its position. */
const BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 };

/** A scene as a PNG file. A grid with a side over 4096 is sampled; its paths are not. */
export function drawPng(scene: Scene): Uint8Array {
  const { width, height, figures } = pictureOf(scene, 4096, (text) => plainSpelling(printable(text)));
  const canvas = new Canvas(width, height);
  for (const figure of figures) paint(canvas, figure);
  return encode({ width, height, depth: 8, channels: 1, ...quantize(canvas.pixels) }, { zlib: { level: 6 } });
}

function rgb(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

function paint(canvas: Canvas, figure: Figure): void {
  switch (figure.kind) {
    case 'tiles':
      paintTiles(canvas, figure);
      break;
    case 'fill':
      for (const corners of figure.polygons) canvas.polygon(corners, rgb(figure.colour));
      break;
    case 'stroke':
      canvas.stroke(figure.lines, figure.width, rgb(figure.colour), figure.opacity);
      break;
    case 'text':
      paintText(canvas, figure);
  }
}

function paintTiles(canvas: Canvas, { tiling, shades, colours, opacity = 1 }: Tiles): void {
  const { columns, rows, width, height } = tiling;
  const rgbs = colours.map((colour) => (colour === undefined ? undefined : rgb(colour)));
  for (let row = 0; row < rows; row++) {
    const top = Math.round(row * height);
    const bottom = Math.round((row + 1) * height);
    for (let column = 0; column < columns; column++) {
      const colour = rgbs[shades[row * columns + column]];
      if (colour === undefined) continue;
      if (tiling.hexagonal) canvas.polygon(tiling.outline(column, row), colour, opacity);
      else
        for (let y = top; y < bottom; y++)
          canvas.span(y, column * width, (column + 1) * width, colour, opacity);
    }
  }
}

function paintText(canvas: Canvas, { text, at, anchor, size, colour, halo }: Text): void {
  const left = at.x - BEFORE_ANCHOR[anchor] * widthOf(text, size);
  // On the middle of a row of pixels, the level strokes of the usual size are sharp.
  const strokes = strokesOf(text, { x: left, y: Math.floor(at.y) + 0.5 }, size);
  if (halo) canvas.stroke(strokes, size * 0.36, rgb(COLOURS.paper));
  canvas.stroke(strokes, size * 0.1, rgb(colour));
}
