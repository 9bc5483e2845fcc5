import { csvRow } from '../../formats/csv/write.js';
import type { Id } from '../../formats/map-lines.js';

/** A matrix with the ids of its places. */
export interface CostTable {
  from: Id[];
  to: Id[];
  /** By `[from][to]`. */
  costs: number[][];
}

/** One row for each ordered pair, with an empty cost where there is no way. */
export function* tableAsCsv({ from, to, costs }: CostTable): Generator<string> {
  yield csvRow(['from', 'to', 'cost']);
  for (const [row, id] of from.entries()) {
    yield costs[row].map((cost, column) => csvRow([id, to[column], cost < Infinity ? cost : ''])).join('');
  }
}

/** `{ from, to, cost }`, with null where there is no way. */
export function* tableAsJson({ from, to, costs }: CostTable): Generator<string> {
  yield `{"from":${JSON.stringify(from)},"to":${JSON.stringify(to)},"cost":[`;
  for (const [index, row] of costs.entries()) yield (index > 0 ? ',' : '') + JSON.stringify(row);
  yield ']}';
}
