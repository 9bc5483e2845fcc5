import type { Point } from '../../src/grid/types.js';
import type { Size } from '../model/lattice.js';
import { pointAt } from '../model/terrain.js';
import type { Overlay } from '../work/answer.js';
import type { Camera } from './camera.js';
import { readableScale } from './numbers.js';

/** Steps of room round what is followed, so that its neighbours show too. */
const SURROUND = 1.5;

/**
 * Keeps a step of a lesson in view: its focus with numbers large enough to read, or else all of its ways.
 * With `keepScale`, it only pans.
 */
export function follow(camera: Camera, overlay: Overlay, keepScale: boolean): void {
  const { lattice, fittingScale } = camera;
  const cells = subjectOf(overlay, lattice.shape);
  const [first, last] = boundsOf(cells).map((cell) => lattice.centreOf(cell));
  const readable = readableScale(overlay);
  const size = { width: last.x - first.x + 2 * SURROUND, height: last.y - first.y + 2 * SURROUND };
  const wanted = overlay.focus ? readable : Math.min(readable, camera.scaleFor(size));
  const scale = keepScale ? camera.scale : wanted;
  const onScreen = ({ x, y }: Point): Point => ({ x: camera.left + x * scale, y: camera.top + y * scale });
  const inSight = [first, last].every((corner) => camera.shows(onScreen(corner), SURROUND * scale));
  // The whole map is worth more than a slightly closer look at its ways.
  const worthwhile = overlay.focus ? fittingScale : 1.25 * fittingScale;
  if (!keepScale && wanted <= worthwhile) camera.fit();
  else if (scale !== camera.scale || !inSight) {
    camera.lookAt({ x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 }, scale);
  }
}

/** With nothing to single out, it is the whole map. */
function subjectOf({ focus, ways, paths = [] }: Overlay, map: Size): Point[] {
  if (focus) return [focus, { x: focus.x + focus.side - 1, y: focus.y + focus.side - 1 }];
  const lines = ways?.map(({ cells }) => cells) ?? paths;
  const cells = lines.length > 0 ? lines.flatMap((line) => [...line]) : [0, map.width * map.height - 1];
  return cells.map((cell) => pointAt(map, cell));
}

/** The top left and the bottom right. */
function boundsOf(cells: readonly Point[]): Point[] {
  return [Math.min, Math.max].map((pick) =>
    cells.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) })),
  );
}
