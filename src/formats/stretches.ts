import type { Network } from '../connect/network.js';
import type { View } from '../grid/view.js';

/** A part of a network between two places or junctions. */
export interface Stretch {
  cells: number[];
  /** A toll goes to the first stretch that crosses it, so that the stretches add up to the network. */
  toll: number;
}

/** A network's paths, cut wherever another path meets them or `isStop` says so. */
export function stretchesOf(
  view: View,
  { paths, opened }: Network,
  isStop: (cell: number) => boolean,
): Stretch[] {
  const { shape } = view;
  const walks = paths.map((path) => path.map((point) => shape.cellAt(point)));
  const unpaid = new Set(opened.map((point) => shape.cellAt(point)));
  const ends = new Set(walks.flatMap((walk) => [walk[0], walk[walk.length - 1]]));
  const parts = walks.flatMap((walk) => {
    const cuts = walk.flatMap((cell, rank) => (ends.has(cell) || isStop(cell) ? [rank] : []));
    return walk.length === 1 ? [walk] : cuts.slice(1).map((end, rank) => walk.slice(cuts[rank], end + 1));
  });
  return parts.map((cells) => ({
    cells,
    toll: cells.reduce((sum, cell) => sum + (unpaid.delete(cell) ? view.toll(cell) : 0), 0),
  }));
}
