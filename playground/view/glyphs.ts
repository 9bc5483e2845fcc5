// What tells cells apart without colour, once they are large enough: bars, waves and tolls.
import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { PLAIN } from '../model/terrain.js';
import { type Frame, forEachVisible } from './frame.js';
import { fitNumber, numberFont } from './numbers.js';

export const LEAST_GLYPH_SCALE = 10;

/** The middle of a cell that has a cost is left for that. */
export function drawGlyphs(frame: Frame): void {
  const { context, camera, setup, overlay, theme } = frame;
  if (camera.scale < LEAST_GLYPH_SCALE) return;
  const { cells, tolls, frictions } = setup.terrain;
  context.font = numberFont(camera.scale);
  forEachVisible(frame, (cell, index) => {
    const toll = tolls[cells[index]];
    const muddy = frictions[cells[index]] !== PLAIN;
    if (toll === Infinity || (toll === 0 && !muddy)) return;
    const centre = camera.centreOf(cell);
    const settled = (overlay.heat?.costs[index] ?? Infinity) < Infinity;
    const costed = settled || (overlay.waiting?.[index] ?? Infinity) < Infinity;
    context.fillStyle = settled || toll > 0 ? COLOURS.ink : theme.ink;
    if (toll === 0) drawWaves(frame, centre, costed ? 0.34 : 0.14);
    else if (!costed) drawToll(frame, centre, toll);
  });
}

function drawToll(frame: Frame, centre: Point, toll: number): void {
  const { context, camera } = frame;
  const text = toll === 1 ? null : fitNumber(toll, camera.scale);
  if (text === null) drawBars(frame, centre);
  else context.fillText(text, centre.x, centre.y + camera.scale * 0.04, camera.scale * 0.86);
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
