// The cells themselves, and the lines between them.
import type { Point } from '../../src/grid/types.js';
import type { Bitmap } from './bitmap.js';
import { type Frame, forEachVisible, outline } from './frame.js';
import { LEAST_GLYPH_SCALE } from './glyphs.js';
import { stripsOf } from './strips.js';

/** With more cells than this in view, hexagons are drawn as the bitmap's rectangles, which is far quicker. */
const MOST_HEXAGONS = 20_000;

export function drawGround(frame: Frame, bitmap: Bitmap): void {
  const { first, end } = frame.camera.visible();
  const cells = (end.x - first.x) * (end.y - first.y);
  if (frame.camera.lattice.hexagonal && cells <= MOST_HEXAGONS) drawHexagons(frame, bitmap);
  else drawRectangles(frame, bitmap);
}

function drawRectangles(frame: Frame, bitmap: Bitmap): void {
  const { context, camera, theme } = frame;
  const { scale, lattice } = camera;
  context.imageSmoothingEnabled = scale * devicePixelRatio < 1;
  for (const { cells, screen } of stripsOf(camera, devicePixelRatio))
    context.drawImage(bitmap.canvas, ...cells, ...screen);
  if (scale >= LEAST_GLYPH_SCALE && !lattice.hexagonal) drawRules(frame, 1, theme.solid, 0.14);
}

/** The lines between them are the backing, seen through a gap. */
function drawHexagons(frame: Frame, bitmap: Bitmap): void {
  const { context, camera, theme } = frame;
  const { scale } = camera;
  const fill = (colour: string, cells: Point[], across: number): void => {
    context.fillStyle = colour;
    for (const centre of cells) {
      context.beginPath();
      outline(frame, context, centre, across);
      context.fill();
    }
  };
  const byColour = new Map<string, Point[]>();
  forEachVisible(frame, (cell, index) => {
    const colour = bitmap.colourAt(index);
    const centres = byColour.get(colour) ?? [];
    centres.push(camera.centreOf(cell));
    byColour.set(colour, centres);
  });
  const ruled = scale >= LEAST_GLYPH_SCALE;
  if (ruled) fill(theme.rule, [...byColour.values()].flat(), scale + 1);
  for (const [colour, centres] of byColour) {
    fill(colour, centres, ruled && colour !== theme.solid ? scale - 1 : scale + 0.5);
  }
}

/** Lines between square cells, every `gap` of them. */
export function drawRules({ context, camera }: Frame, gap: number, colour: string, alpha: number): void {
  const { first, end } = camera.visible();
  const { scale, left, top } = camera;
  const thickness = gap > 1 && scale >= LEAST_GLYPH_SCALE ? 2 : 1;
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
