import { encode } from 'fast-png';
import type { Point } from '../grid/types.js';
import { Canvas, CHARACTER_WIDTH } from './canvas.js';
import { type Frame, frameOf, type Legend } from './frame.js';
import { channelsOf } from './palette.js';
import type { Scene } from './scene.js';
import { HEAT, SHADE, STEPS, shade, shadeColours } from './shades.js';

/** A scene as a PNG file. A grid with a side over 4096 is sampled; its paths are not. */
export function drawPng(scene: Scene): Uint8Array {
  const shading = shade(scene, 4096);
  const frame = frameOf(scene, shading);
  const { width, height, square, legend } = frame;
  const canvas = new Canvas(width, height);
  for (let y = 0, index = 0; y < shading.rows; y++) {
    for (let x = 0; x < shading.columns; x++, index++) {
      canvas.rectangle(x * square, y * square, square, square, shading.shades[index]);
    }
  }
  drawMarks(canvas, scene, frame);
  if (legend) drawColourBar(canvas, legend);
  const palette = shadeColours().map(channelsOf);
  return encode({ width, height, data: canvas.pixels, depth: 8, channels: 1, palette });
}

function drawMarks(canvas: Canvas, { paths = [], opened = [], pins = [] }: Scene, frame: Frame): void {
  const centre = ({ x, y }: Point): Point => ({ x: (x + 0.5) * frame.cell, y: (y + 0.5) * frame.cell });
  const side = frame.openedSide;
  for (const { x, y } of opened.map(centre))
    canvas.rectangle(x - side / 2, y - side / 2, side, side, SHADE.opened);
  for (const path of paths) {
    for (let index = 1; index < path.length; index++) {
      canvas.line(centre(path[index - 1]), centre(path[index]), frame.pathWidth, SHADE.path);
    }
  }
  // All rims go first, so that neighbouring pins merge into one patch.
  for (const { point } of pins) canvas.disc(centre(point), frame.pinRadius * 1.1, SHADE.paper);
  for (const { point } of pins) canvas.disc(centre(point), frame.pinRadius * 0.9, SHADE.pin);
}

function drawColourBar(canvas: Canvas, { left, top, width, height, title, labels }: Legend): void {
  for (let step = 0; step < STEPS; step++) {
    canvas.rectangle(left + (step * width) / STEPS, top, width / STEPS, height, HEAT + step);
  }
  const scale = height / 7;
  canvas.text(title, left - (title.length + 1) * CHARACTER_WIDTH * scale, top, scale, SHADE.ink);
  for (const { share, text } of labels) {
    const start = left + share * width - (text.length * CHARACTER_WIDTH * scale) / 2;
    canvas.text(text, Math.round(start), top + 1.5 * height, scale, SHADE.ink);
  }
}
