// A minimum cut by augmenting paths with capacity scaling (Gabow 1985): each round fills the ways that are over a quarter
// as wide as the widest that can be left. With one price for all cells there is one round.

import { Augmenter } from './augmenter.js';
import { entryOf, exitOf, type Residual } from './residual.js';

/** Room on an arc that is under this share of the whole flow is what rounding left of none. */
const ROUNDING = 1e-12;

/** The nodes with a way to a sink, and the arcs into them that were too narrow to count. */
interface SinkSide {
  /** The cells whose exit is in it and whose entry is not. */
  rimCells: number[];
  widestRoom: number;
}

/** The cells of the minimum cut that is nearest to `inside`, in no order. Null if every cut has an infinite price. */
export function minimumCut(
  residual: Residual,
  inside: Int32Array,
  outside: Int32Array,
  onProgress: (share: number) => void,
): number[] | null {
  const sources = outside.map(entryOf);
  const sinks = inside.map(exitOf);
  const reached = new Uint8Array(residual.nodeCount);
  let side = sinkSideOf(residual, sinks, Number.MAX_VALUE, reached);
  if (sources.some((node) => reached[node] === 1)) return null;
  const augmenter = new Augmenter(residual, sources, sinks, onProgress);
  for (;;) {
    // Whole prices leave a room of 1 or none.
    const negligible = Math.min(augmenter.totalFlow * ROUNDING, 0.5);
    // What can still send to a sink lies inside every minimum cut.
    if (side.widestRoom <= negligible) return side.rimCells;
    const least = Math.max(side.widestRoom / 4, negligible);
    augmenter.fillWaysOver(least);
    side = sinkSideOf(residual, sinks, least, reached.fill(0));
  }
}

/** Marks the nodes with a way to a sink over arcs that have more room than `least`. */
function sinkSideOf(residual: Residual, sinks: Int32Array, least: number, reached: Uint8Array): SinkSide {
  const { arcEnds } = residual;
  const narrowEnds: number[] = [];
  const narrowRooms: number[] = [];
  const rimCells: number[] = [];
  let layer: number[] = [];
  for (const sink of sinks) {
    if (reached[sink] === 0) layer.push(sink);
    reached[sink] = 1;
  }
  while (layer.length > 0) {
    const next: number[] = [];
    for (const node of layer) {
      for (let rank = 0, count = residual.listArcs(node, false, 0); rank < count; rank++) {
        const other = arcEnds[rank];
        if (reached[other] === 1) continue;
        const room = residual.roomOn(other, node);
        if (room > least) {
          reached[other] = 1;
          next.push(other);
        } else {
          narrowEnds.push(other);
          narrowRooms.push(room);
        }
      }
      if (reached[entryOf(node >> 1)] === 0) rimCells.push(node >> 1);
    }
    layer = next;
  }
  return {
    rimCells: rimCells.filter((index) => reached[entryOf(index)] === 0),
    widestRoom: narrowRooms.reduce(
      (widest, room, rank) => (reached[narrowEnds[rank]] === 1 ? widest : Math.max(widest, room)),
      0,
    ),
  };
}
