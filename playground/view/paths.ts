import { COLOURS } from '../../src/draw/palette.js';
import type { Point } from '../../src/grid/types.js';
import { labelsAsked, OUTSIDE } from '../model/setup.js';
import { indexOf, pointAt } from '../model/terrain.js';
import { type Frame, outline, stroke } from './frame.js';
import { bendOf } from './links.js';
import { exitLength } from './marks.js';
import { WAY_COLOURS } from './theme.js';

/** How far each of a lesson's ways runs from the middle of its cells, in line widths, so that none hides another. */
const ASIDE = [-1, 1, 0];

/** The answer's paths, or the ways of a lesson, with the doors that they open. Or the walls of a seal. */
export function drawPaths(frame: Frame): void {
  const { camera, overlay, setup, theme } = frame;
  const { paths = [], ways = [], heat } = overlay;
  const width = Math.max(2, camera.scale * (heat || ways.length > 0 ? 0.13 : 0.2));
  const arcs = arcSteps(frame);
  const network = new Path2D();
  const leaves = labelsAsked(setup).includes(OUTSIDE);
  for (const path of paths) trace(frame, arcs, network, path, leaves ? [path[0], path[path.length - 1]] : []);
  const lines = ways.map(({ cells, leaves }, rank) => {
    const [line, shifted] = [new Path2D(), new Path2D()];
    trace(frame, arcs, line, cells, leaves ? [cells[cells.length - 1]] : []);
    shifted.addPath(line, { e: ASIDE[rank] * width, f: ASIDE[rank] * width });
    return shifted;
  });
  stroke(frame, network, theme.rim, width * 1.4 + 1);
  for (const line of lines) stroke(frame, line, COLOURS.paper, width * 1.4 + 1);
  drawFramed(frame, overlay.opened, COLOURS.opened);
  drawFramed(frame, overlay.walls, theme.path);
  stroke(frame, network, theme.path, width);
  for (const [rank, line] of lines.entries()) stroke(frame, line, WAY_COLOURS[rank], width);
}

/** Each cell in a colour, within a dark frame. */
function drawFramed(frame: Frame, cells: Int32Array | undefined, fill: string): void {
  const { context, camera, setup } = frame;
  const side = Math.max(5, camera.scale);
  // On small cells, frames would merge into one dark line.
  const edge = camera.scale < 8 ? 0 : Math.max(1, side / 14);
  const centres = Array.from(cells ?? [], (cell) => camera.centreOf(pointAt(setup.terrain, cell)));
  const shown = centres.filter((centre) => camera.shows(centre, -side));
  for (const [colour, across] of [
    [COLOURS.ink, side],
    [fill, side - 2 * edge],
  ] as const) {
    context.fillStyle = colour;
    context.beginPath();
    for (const centre of shown) outline(frame, context, centre, across);
    context.fill();
  }
}

/** Leaves out what is off the screen, and steps too short to see. Each of `exits` that is on the border leads outside. */
function trace(
  frame: Frame,
  arcs: Set<string>,
  lines: Path2D,
  path: Int32Array,
  exits: readonly number[],
): void {
  const { camera, setup } = frame;
  let last: Point | null = null;
  path.forEach((cell, index) => {
    const point = pointAt(setup.terrain, cell);
    const before = pointAt(setup.terrain, path[index - 1] ?? cell);
    const centre = camera.centreOf(point);
    if (arcs.size > 0 && arcs.has(`${path[index - 1]} ${cell}`)) {
      const start = camera.centreOf(before);
      const bend = bendOf(start, centre);
      lines.moveTo(start.x, start.y);
      lines.quadraticCurveTo(bend.x, bend.y, centre.x, centre.y);
    } else if (!camera.shows(centre, -3 * camera.scale)) {
      last = null;
      return;
    } else if (last === null) lines.moveTo(centre.x, centre.y);
    else if (index < path.length - 1 && Math.abs(centre.x - last.x) + Math.abs(centre.y - last.y) < 3) return;
    else lines.lineTo(centre.x, centre.y);
    last = centre;
  });
  for (const exit of exits) traceExit(frame, lines, pointAt(setup.terrain, exit));
}

/** The steps that are drawn as arcs, each as the indices of its two cells. */
function arcSteps({ pairs, setup: { terrain } }: Frame): Set<string> {
  const steps = pairs
    .filter(({ arc, kind }) => arc && kind !== 'wall')
    .flatMap(({ from, to, kind }) => {
      const [start, end] = [indexOf(terrain, from), indexOf(terrain, to)];
      return kind === 'both' ? [`${start} ${end}`, `${end} ${start}`] : [`${start} ${end}`];
    });
  return new Set(steps);
}

function traceExit({ camera, setup: { terrain } }: Frame, lines: Path2D, cell: Point): void {
  const { left, top, scale, lattice } = camera;
  const { x, y } = camera.centreOf(cell);
  const gap = exitLength(camera);
  lines.moveTo(x, y);
  if (cell.x === 0) lines.lineTo(left - gap, y);
  else if (cell.x === terrain.width - 1) lines.lineTo(left + lattice.extent.width * scale + gap, y);
  else if (cell.y === 0) lines.lineTo(x, top - gap);
  else if (cell.y === terrain.height - 1) lines.lineTo(x, top + lattice.extent.height * scale + gap);
}
