import type { Point } from '../../src/grid/types.js';
import { distance } from '../model/lattice.js';
import type { Pair } from '../model/links.js';
import type { Camera } from './camera.js';
import { type Frame, stroke } from './frame.js';

/** The control point of the arc that stands for a link. It bends upwards, whichever way the link is taken. */
export function bendOf(start: Point, end: Point): Point {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const lift = (Math.sign(dx) || Math.sign(dy)) * 0.18;
  return { x: (start.x + end.x) / 2 + dy * lift, y: (start.y + end.y) / 2 - dx * lift };
}

/**
 * Where two cells meet, a bar for a thin wall, an arrowhead for a one-way step and a fine bar for another link.
 * Any other link is a dashed arc, with a ring at each end or an arrowhead at one.
 */
export function drawLinks(frame: Frame, pairs: readonly Pair[]): void {
  const { context, camera, theme } = frame;
  const { scale } = camera;
  const [walls, arcs, marks] = [new Path2D(), new Path2D(), new Path2D()];
  for (const { from, to, kind, arc } of pairs) {
    const [start, end] = [camera.centreOf(from), camera.centreOf(to)];
    if (!arc) {
      const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
      if (kind === 'one-way') arrowhead(marks, start, middle, scale * 0.3);
      else bar(kind === 'wall' ? walls : marks, start, end, camera);
    } else if (kind !== 'wall') {
      const bend = bendOf(start, end);
      const radius = Math.max(2.5, scale * 0.34);
      arcs.moveTo(start.x, start.y);
      arcs.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
      ring(marks, start, radius);
      if (kind === 'both') ring(marks, end, radius);
      else arrowhead(marks, bend, end, radius * 1.2);
    }
  }
  const width = Math.max(1.25, scale / 14);
  stroke(frame, walls, theme.solid, Math.max(1.5, scale * 0.2));
  const rimmed = (lines: Path2D): void => {
    stroke(frame, lines, theme.rim, width * 1.9);
    stroke(frame, lines, theme.link, width);
  };
  rimmed(marks);
  context.setLineDash([2 * width, 4 * width]);
  rimmed(arcs);
  context.setLineDash([]);
}

function ring(lines: Path2D, { x, y }: Point, radius: number): void {
  lines.moveTo(x + radius, y);
  lines.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Its tip is at `tip`, and it points away from `behind`. */
function arrowhead(lines: Path2D, behind: Point, tip: Point, size: number): void {
  const share = size / distance(behind, tip);
  const [dx, dy] = [(tip.x - behind.x) * share, (tip.y - behind.y) * share];
  lines.moveTo(tip.x - dx - dy * 0.8, tip.y - dy + dx * 0.8);
  lines.lineTo(tip.x, tip.y);
  lines.lineTo(tip.x - dx + dy * 0.8, tip.y - dy - dx * 0.8);
}

/** Along the side that two cells share. Cells a diagonal or a knight's step apart share none, so theirs is short. */
function bar(lines: Path2D, start: Point, end: Point, { scale, lattice }: Camera): void {
  const length = distance(start, end);
  const side = distance(lattice.corners[0], lattice.corners[1]) * scale;
  const share = (length > 1.1 * scale ? side / 4 : side / 2) / length;
  const [dx, dy] = [(end.x - start.x) * share, (end.y - start.y) * share];
  const [x, y] = [(start.x + end.x) / 2, (start.y + end.y) / 2];
  lines.moveTo(x - dy, y + dx);
  lines.lineTo(x + dy, y - dx);
}
