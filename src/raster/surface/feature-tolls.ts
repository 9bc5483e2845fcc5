// The tolls of features in a window. A cell's share goes by its neighbours, so the window is given a halo, which runs
// on across any edge that wraps.

import { listIn } from '../../base/lists.js';
import type { RasterWindow } from '../../geo/types.js';
import { grown, indexIn, overlapOf, wholeOf } from '../../geo/window.js';
import { valueAt } from '../../grid/layers.js';
import type { Point } from '../../grid/types.js';
import { forEachToll } from '../crossings.js';
import type { Ground } from '../ground.js';
import { cellsIn, type SurfaceCells } from './cells.js';
import type { Plan } from './plan.js';

/** In cells. A share goes by the neighbours, and whether a neighbour plugs a gap goes by its own. */
const HALO = 2;

type Joins = Pick<Ground, 'wrapsX' | 'wrapsY' | 'cutsCorners'>;

/** A window of the map, and what is added to its columns and rows to give those of the halo. */
interface Piece {
  window: RasterWindow;
  shift: Point;
}

/** The tolls of `cells`, which are those of `window`, with those of the plan's features added. */
export function withFeatureTolls(
  plan: Plan,
  window: RasterWindow,
  cells: SurfaceCells,
  joins: Joins,
): SurfaceCells['toll'] {
  if (plan.crossings.length === 0) return cells.toll;
  const { width, height } = grown(window, HALO);
  const pieces = [window, ...stripsAround(window)].flatMap((part) => piecesOf(plan, part, window, joins));
  const open = new Uint8Array(width * height);
  for (const [rank, { window: part, shift }] of pieces.entries()) {
    const { friction, toll = 0 } = rank === 0 ? cells : cellsIn(plan, part, 1);
    for (let y = part.y, index = 0; y < part.y + part.height; y++) {
      for (let x = part.x; x < part.x + part.width; x++, index++)
        open[(y + shift.y) * width + x + shift.x] = Number(
          valueAt(friction, index) + valueAt(toll, index) < Infinity,
        );
    }
  }
  const ground = {
    ...joins,
    width,
    height,
    wrapsX: false,
    wrapsY: false,
    isOpen: (x: number, y: number) => open[y * width + x] === 1,
  };
  const sums = cells.toll ? new Float64Array(cells.toll) : new Float64Array(window.width * window.height);
  const inner = { ...window, x: HALO, y: HALO };
  for (const { cells: index, tolls } of plan.crossings) {
    const runs = new Map<number, number[]>();
    for (const { window: part, shift } of pieces) {
      index.forEachIn(part, (y, left, right, label) => {
        if (tolls[label] < Infinity) listIn(runs, label).push(y + shift.y, left + shift.x, right + shift.x);
      });
    }
    const crossings = [...runs]
      .sort(([a], [b]) => a - b)
      .map(([label, own]) => ({ region: { runs: Int32Array.from(own) }, toll: tolls[label] }));
    forEachToll(ground, crossings, ({ x, y }, toll) => {
      if (x >= HALO && x < width - HALO && y >= HALO && y < height - HALO) sums[indexIn(inner, x, y)] += toll;
    });
  }
  return sums;
}

function stripsAround(window: RasterWindow): RasterWindow[] {
  const { x, y, width, height } = window;
  const outer = grown(window, HALO);
  return [
    { ...outer, height: HALO },
    { ...outer, y: y + height, height: HALO },
    { x: outer.x, y, width: HALO, height },
    { x: x + width, y, width: HALO, height },
  ];
}

/** Where on the map the cells of `part` are, which may lie beyond its edges. */
function piecesOf(
  { frame }: Plan,
  part: RasterWindow,
  window: RasterWindow,
  { wrapsX, wrapsY }: Joins,
): Piece[] {
  const turnsOf = (wraps: boolean, size: number): number[] => (wraps ? [0, size, -size] : [0]);
  return turnsOf(wrapsY, frame.height).flatMap((down) =>
    turnsOf(wrapsX, frame.width).flatMap((across) => {
      const onMap = overlapOf({ ...part, x: part.x + across, y: part.y + down }, wholeOf(frame));
      const shift = { x: HALO - window.x - across, y: HALO - window.y - down };
      return onMap === null ? [] : [{ window: onMap, shift }];
    }),
  );
}
