import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { labelsAsked, OUTSIDE } from '../model/setup.js';
import { pointAt } from '../model/terrain.js';
import type { Camera } from './camera.js';
import { type Frame, font } from './frame.js';

/** Pins stay large enough to read and to grab, however far out the view is. */
export const pinRadius = ({ scale, view }: Camera): number =>
  Math.max(view.width < 300 ? 5 : 9, scale * 0.44);

const isAsked = ({ setup }: Frame, label: string): boolean => labelsAsked(setup).includes(label);

function inView({ view, scale }: Camera, { x, y }: Point): boolean {
  return x > -2 * scale && y > -2 * scale && x < view.width + 2 * scale && y < view.height + 2 * scale;
}

/** The map's edge, and a dashed line beyond it where the outside is a place. */
export function drawBorder(frame: Frame): void {
  const { context, camera, theme } = frame;
  const outline = (gap: number): void => {
    const { left, top, map, scale } = camera;
    context.strokeRect(left - gap, top - gap, map.width * scale + 2 * gap, map.height * scale + 2 * gap);
  };
  context.lineWidth = 1;
  context.strokeStyle = theme.solid;
  outline(0.5);
  if (!isAsked(frame, OUTSIDE)) return;
  context.lineWidth = 1.5;
  context.strokeStyle = COLOURS.pin;
  context.setLineDash([5, 5]);
  outline(exitLength(camera));
  context.setLineDash([]);
}

const exitLength = ({ view }: Camera): number => Math.min(14, view.width / 50);

/** An opened door is a bright square in a dark frame. */
function drawOpened({ context, camera, overlay, setup }: Frame): void {
  const side = Math.max(5, camera.scale);
  // On small cells, frames would merge into one dark line.
  const edge = camera.scale < 8 ? 0 : Math.max(1, side / 14);
  const centres = Array.from(overlay.opened ?? [], (cell) => camera.centreOf(pointAt(setup.terrain, cell)));
  const shown = centres.filter((centre) => inView(camera, centre));
  for (const [colour, width] of [
    [COLOURS.ink, side],
    [COLOURS.opened, side - 2 * edge],
  ] as const) {
    context.fillStyle = colour;
    for (const { x, y } of shown) context.fillRect(x - width / 2, y - width / 2, width, width);
  }
}

export function drawPaths(frame: Frame): void {
  const { context, camera, overlay, theme } = frame;
  const lines = new Path2D();
  for (const path of overlay.paths ?? []) {
    trace(frame, lines, path);
    if (isAsked(frame, OUTSIDE))
      for (const end of [path[0], path[path.length - 1]]) traceExit(frame, lines, end);
  }
  const stroke = (colour: string, lineWidth: number): void => {
    Object.assign(context, { strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' });
    context.stroke(lines);
  };
  const width = Math.max(2, camera.scale * 0.2);
  stroke(theme.rim, width * 1.4 + 1);
  drawOpened(frame);
  stroke(theme.path, width);
}

/** Leaves out what is off the screen, and steps too short to see. */
function trace({ camera, setup }: Frame, lines: Path2D, path: Int32Array): void {
  let last: Point | null = null;
  path.forEach((cell, index) => {
    const centre = camera.centreOf(pointAt(setup.terrain, cell));
    if (!inView(camera, centre)) last = null;
    else if (last === null) lines.moveTo(centre.x, centre.y);
    else if (index < path.length - 1 && Math.abs(centre.x - last.x) + Math.abs(centre.y - last.y) < 3) return;
    else lines.lineTo(centre.x, centre.y);
    if (inView(camera, centre)) last = centre;
  });
}

/** A path that ends on the border goes on to the outside. */
function traceExit({ camera, setup: { terrain } }: Frame, lines: Path2D, end: number): void {
  const point = pointAt(terrain, end);
  const dx = point.x === 0 ? -1 : +(point.x === terrain.width - 1);
  const dy = dx !== 0 ? 0 : point.y === 0 ? -1 : +(point.y === terrain.height - 1);
  if (dx === 0 && dy === 0) return;
  const { x, y } = camera.centreOf(point);
  const reach = camera.scale / 2 + exitLength(camera);
  lines.moveTo(x, y);
  lines.lineTo(x + dx * reach, y + dy * reach);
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

/** A frame around a square of cells, with a rim so that it shows on any ground. */
export function drawSquare(
  { context, camera }: Frame,
  square: Point & { side: number },
  colour: string,
  width: number,
): void {
  const centre = camera.centreOf({
    x: square.x + (square.side - 1) / 2,
    y: square.y + (square.side - 1) / 2,
  });
  const side = Math.max(8, square.side * camera.scale) + width;
  context.beginPath();
  context.roundRect(centre.x - side / 2, centre.y - side / 2, side, side, 3);
  for (const [style, lineWidth] of [
    [COLOURS.paper, width + 2],
    [colour, width],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = lineWidth;
    context.stroke();
  }
}
