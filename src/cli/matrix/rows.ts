import type { Heat } from '../../draw/scene.js';
import type { View } from '../../grid/view.js';
import type { Route } from '../../queries/describe-route.js';
import type { NamedPlace } from '../places.js';
import type { Job, Search } from './job.js';

/** What the command wants of a matrix. */
export interface Asked {
  from: readonly NamedPlace[];
  to: readonly NamedPlace[];
  /** How many of the rows are this part's. */
  rows: number;
  maxCost?: number;
  keepsWalks: boolean;
  /** Whether it counts the routes on each cell. */
  counts: boolean;
  threads?: number;
  memory?: number;
}

/** A way to work out the rows: on a whole grid, or by blocks. The numbers that stand for places and walks are its own. */
export interface Rows {
  job: Pick<Job, 'sources' | 'targets'>;
  search: Search;
  /** A walk of a row, and a view that has its cells. */
  routeOf(walk: Int32Array, fromOutside: boolean): [View, Route];
  /** An open cell that no route uses holds 0 `withZeros`, and otherwise nothing. */
  density(withZeros: boolean): Promise<Heat>;
}
