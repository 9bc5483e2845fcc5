import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { labelsAsked, OUTSIDE } from '../model/setup.js';
import { pointAt } from '../model/terrain.js';
import type { Camera } from './camera.js';
import { type Frame, font, outline, stroke } from './frame.js';

/** Pins stay large enough to read and to grab, however far out the view is. */
export const pinRadius = ({ scale, view }: Camera): number =>
  Math.max(view.width < 240 ? 5 : 9, scale * 0.44);

/** How far the line that stands for the outside is from the map. */
export const exitLength = ({ margin }: Camera): number => margin / 2;

/** The edge of a map of squares, and a dashed line beyond it where the outside is a place. */
export function drawBorder({ context, camera, setup, theme }: Frame): void {
  const { left, top, lattice, scale } = camera;
  const { width, height } = lattice.extent;
  const frame = (gap: number): void =>
    context.strokeRect(left - gap, top - gap, width * scale + 2 * gap, height * scale + 2 * gap);
  Object.assign(context, { strokeStyle: theme.solid, lineWidth: 1, lineCap: 'butt' });
  if (!lattice.hexagonal) frame(0.5);
  if (!labelsAsked(setup).includes(OUTSIDE)) return;
  context.lineWidth = 1.5;
  context.strokeStyle = COLOURS.pin;
  context.setLineDash([5, 5]);
  frame(exitLength(camera));
  context.setLineDash([]);
}

/** A place that the question is not about is hollow. */
export function drawPins(frame: Frame): void {
  const { context, camera, setup } = frame;
  const radius = pinRadius(camera);
  const asked = labelsAsked(setup);
  context.font = font(radius * 1.15, 700);
  context.lineWidth = Math.max(1.5, radius / 8);
  for (const pin of setup.places) {
    const { x, y } = camera.centreOf(pin);
    const [inner, outer] = asked.includes(pin.label)
      ? [COLOURS.pin, COLOURS.paper]
      : [COLOURS.paper, COLOURS.pin];
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = inner;
    context.fill();
    context.strokeStyle = context.fillStyle = outer;
    context.stroke();
    context.fillText(pin.label, x, y + radius * 0.06);
  }
}

/** The cells or the tile that a sentence is about. */
export function drawFocus(frame: Frame): void {
  const { focus, notes = [] } = frame.overlay;
  const noted = notes.flatMap(({ cell }) => (cell === undefined ? [] : [pointAt(frame.setup.terrain, cell)]));
  for (const { x, y, side } of focus ? [focus] : noted.map((point) => ({ ...point, side: 1 }))) {
    drawFrame(frame, { x: x + (side >> 1), y: y + (side >> 1) }, side, COLOURS.path, 3);
  }
}

/** A frame round a patch of `size` cells across, with a rim so that it shows on any ground. */
export function drawFrame(frame: Frame, cell: Point, size: number, colour: string, width: number): void {
  const { camera } = frame;
  const { scale, lattice } = camera;
  const { x, y } = camera.centreOf(cell);
  const lines = new Path2D();
  if (lattice.hexagonal && size > 1) lines.arc(x, y, ((size + 1) * scale) / 2, 0, 2 * Math.PI);
  else {
    // An even square has its cell below and to the right of its centre.
    const shift = size % 2 === 0 ? scale / 2 : 0;
    outline(frame, lines, { x: x - shift, y: y - shift }, Math.max(8, size * scale) + width);
  }
  stroke(frame, lines, COLOURS.paper, width + 2);
  stroke(frame, lines, colour, width);
}
