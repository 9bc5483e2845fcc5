import type { Board } from '../../grid/board.js';
import { freeSources, Outside } from '../../grid/places.js';
import { Pairs } from '../../queries/matrix/pairs.js';

/** A matrix as plain data, of which any number of threads take rows. The typed arrays are in shared memory. */
export interface Job {
  /** The open cells of each place. */
  sources: (readonly number[] | 'outside')[];
  targets: (readonly number[])[];
  /** For each source, the indices of the targets that it is asked about. Null for all. */
  partners: number[][] | null;
  limit: number;
  keepsWalks: boolean;
  /** For each cell, how many walks have used it. Null if nobody asked. */
  density: Uint32Array | null;
  /** One number: how many rows have been taken. */
  taken: Int32Array;
}

/** All that was found from one source. */
export interface Row {
  from: number;
  /** One for each target that it was asked about. */
  costs: number[];
  /** The cells of each walk that takes a step, if the job keeps them. */
  walks: { to: number; cells: Int32Array }[];
}

/** Works out the rows of the command's job, with some changes to it. */
export type Search = (changes: Partial<Job>) => Promise<Row[]>;

/** Takes rows that no other thread has taken, and works them out, until there is none left. */
export function* takeRows(board: Board, job: Job, onProgress: (share: number) => void): Generator<Row> {
  const { targets, partners, limit, keepsWalks, density, taken } = job;
  const sources = job.sources.map((cells) => (cells === 'outside' ? new Outside(board) : freeSources(cells)));
  const pairs = new Pairs(board, sources, targets, { limit, onProgress });
  for (let from = Atomics.add(taken, 0, 1); from < sources.length; from = Atomics.add(taken, 0, 1)) {
    const walks: Row['walks'] = [];
    const asked = partners?.[from];
    const onWalk = (cells: number[], rank: number): void => {
      if (cells.length === 1) return;
      if (keepsWalks) walks.push({ to: asked?.[rank] ?? rank, cells: Int32Array.from(cells) });
      if (density !== null) for (const cell of cells) Atomics.add(density, cell, 1);
    };
    const visitor = keepsWalks || density !== null ? onWalk : undefined;
    const few = asked?.map((to) => targets[to]);
    const costs =
      few === undefined
        ? pairs.row(from, visitor)
        : new Pairs(board, [sources[from]], few, { limit, onProgress }).row(0, visitor);
    yield { from, costs, walks };
  }
}
