// What tells cells apart without colour, once they are large enough: bars, waves and digits.
import { formatNumber } from '../../src/draw/numbers.js';
import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { PLAIN } from '../model/terrain.js';
import { type Frame, font } from './frame.js';

const LEAST_SCALE = 10;
const LEAST_DIGIT_SCALE = 18;

export function drawGlyphs(frame: Frame): void {
  const { context, camera, setup, overlay, theme } = frame;
  if (camera.scale < LEAST_SCALE) return;
  drawRules(frame, 1, theme.solid, 0.14);
  const { width, cells, tolls, frictions } = setup.terrain;
  const { first, end } = camera.visible();
  context.font = font(camera.scale * 0.42, 500);
  context.lineWidth = Math.max(1, camera.scale / 22);
  for (let y = first.y; y < end.y; y++) {
    for (let x = first.x, index = y * width + x; x < end.x; x++, index++) {
      const toll = tolls[cells[index]];
      if (toll === Infinity) continue;
      const settled = overlay.heat?.costs[index] ?? Infinity;
      const waiting = overlay.waiting?.[index] ?? Infinity;
      const muddy = frictions[cells[index]] !== PLAIN;
      if (toll === 0 && !muddy && Math.min(settled, waiting) === Infinity) continue;
      const centre = camera.centreOf({ x, y });
      context.fillStyle = settled < Infinity || (toll > 0 && waiting === Infinity) ? COLOURS.ink : theme.ink;
      const costed = Math.min(settled, waiting) < Infinity;
      if (muddy && toll === 0) drawWaves(frame, centre, costed ? 0.32 : 0.14);
      if (costed) drawCost(frame, centre, toll, settled, waiting);
      else if (toll === 1 || (toll > 0 && !drawNumber(frame, centre, toll))) drawBars(frame, centre);
    }
  }
}

/** Lines between the cells, every `gap` of them. */
export function drawRules({ context, camera }: Frame, gap: number, colour: string, alpha: number): void {
  const { first, end } = camera.visible();
  const { scale, left, top } = camera;
  const thickness = gap > 1 && scale >= LEAST_SCALE ? 2 : 1;
  const at = (origin: number, cell: number): number => Math.round(origin + cell * scale - thickness / 2);
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  for (let x = (Math.floor(first.x / gap) + 1) * gap; x < end.x; x += gap) {
    context.fillRect(at(left, x), top + first.y * scale, thickness, (end.y - first.y) * scale);
  }
  for (let y = (Math.floor(first.y / gap) + 1) * gap; y < end.y; y += gap) {
    context.fillRect(left + first.x * scale, at(top, y), (end.x - first.x) * scale, thickness);
  }
  context.globalAlpha = 1;
}

/** A cell that waits is ringed, and a door is framed. */
function drawCost(frame: Frame, centre: Point, toll: number, settled: number, waiting: number): void {
  const { context, camera } = frame;
  const { scale } = camera;
  drawNumber(frame, centre, Math.min(settled, waiting));
  context.strokeStyle = context.fillStyle;
  if (toll > 0) context.strokeRect(centre.x - 0.4 * scale, centre.y - 0.4 * scale, 0.8 * scale, 0.8 * scale);
  if (settled < Infinity) return;
  context.globalAlpha = 0.55;
  context.beginPath();
  context.arc(centre.x, centre.y, scale * 0.32, 0, 2 * Math.PI);
  context.stroke();
  context.globalAlpha = 1;
}

/** False if it does not fit. */
function drawNumber({ context, camera: { scale } }: Frame, { x, y }: Point, value: number): boolean {
  if (scale < LEAST_DIGIT_SCALE) return false;
  const text = formatNumber(value, scale < 40 ? 2 : 3);
  if (text.length > scale / 6) return false;
  context.fillText(text, x, y + scale * 0.03, scale * 0.8);
  return true;
}

function drawBars({ context, camera: { scale } }: Frame, { x, y }: Point): void {
  const bar = Math.max(1, Math.round(scale / 14));
  context.globalAlpha = 0.6;
  for (const offset of [-0.2, 0, 0.2]) {
    context.fillRect(
      Math.round(x + offset * scale - bar / 2),
      Math.round(y - scale * 0.3),
      bar,
      Math.round(scale * 0.6),
    );
  }
  context.globalAlpha = 1;
}

/** Two dashes, each `spread` of a cell from its middle, which leaves room for a number if need be. */
function drawWaves({ context, camera: { scale } }: Frame, { x, y }: Point, spread: number): void {
  const dash = Math.max(1, Math.round(scale / 18));
  context.globalAlpha = 0.4;
  for (const side of [-1, 1]) {
    context.fillRect(
      Math.round(x + (side * 0.14 - 0.16) * scale),
      Math.round(y + side * spread * scale),
      Math.round(scale * 0.32),
      dash,
    );
  }
  context.globalAlpha = 1;
}
