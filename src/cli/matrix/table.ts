import { csvRow } from '../../formats/csv/write.js';
import type { Id } from '../../formats/map-lines.js';

/** A matrix with the ids of its places. */
export interface CostTable {
  from: Id[];
  to: Id[];
  /** By `[from][to]` or, with `partners`, one for each of those. */
  costs: number[][];
  /** In a table of only some pairs, the indices into `to` that each row has. */
  partners?: number[][];
}

/** One row for each ordered pair, with an empty cost where there is no way. */
export function* tableAsCsv({ from, to, costs, partners }: CostTable, hasHeader: boolean): Generator<string> {
  if (hasHeader) yield csvRow(['from', 'to', 'cost']);
  for (const [row, id] of from.entries()) {
    const ends = partners?.[row].map((column) => to[column]) ?? to;
    yield costs[row].map((cost, rank) => csvRow([id, ends[rank], cost < Infinity ? cost : ''])).join('');
  }
}

/** `{ from, to, cost }`, with null where there is no way, and for a pair that is not in the table. */
export function* tableAsJson({ from, to, costs, partners }: CostTable): Generator<string> {
  yield `{"from":${JSON.stringify(from)},"to":${JSON.stringify(to)},"cost":[`;
  for (const [index, row] of costs.entries()) {
    const whole = partners === undefined ? row : to.map((_, column) => row[partners[index].indexOf(column)]);
    yield (index > 0 ? ',' : '') + JSON.stringify(whole);
  }
  yield ']}';
}
