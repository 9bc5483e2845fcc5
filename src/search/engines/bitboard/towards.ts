import type { View } from '../../../grid/view.js';
import type { Costs, Query } from '../../search.js';

// A search backwards, by a flood forwards. Among walls and doors, the way to a place costs what the way from it does, but
// for the tolls of its ends. So the flood starts with each goal's toll paid, and a cell's own toll is taken off its cost.

export function withTollsPaid(view: View, query: Query): Query {
  const { cells } = query.sources;
  const costs = query.sources.costs.map((cost, rank) => cost + view.toll(cells[rank]));
  return { ...query, sources: { cells, costs }, limit: query.limit + 1 };
}

export function lessOwnTolls(forwards: Costs, view: View, limit: number): Costs {
  const { shape } = view;
  const corrected = (cell: number, cost: number): number => {
    const onward = cost - (view.code(cell) & 1);
    return onward > limit ? Infinity : onward;
  };
  return {
    extent: forwards.extent,
    at: (cell) => corrected(cell, forwards.at(cell)),
    forEach(visit): void {
      const visitCorrected = (cell: number, cost: number): void => {
        if (corrected(cell, cost) < Infinity) visit(cell, corrected(cell, cost));
      };
      forwards.forEach(visitCorrected);
    },
    readRows(top, bottom, array, offset): void {
      forwards.readRows(top, bottom, array, offset);
      for (let y = top, at = offset; y < bottom; y++) {
        for (
          let x = 0, cell = shape.cell(0, y);
          x < shape.width;
          x++, at++, cell += shape.offsetAcross(cell, 1)
        )
          array[at] = corrected(cell, array[at]);
      }
    },
  };
}
