/** Cells waiting to be expanded, by key. A cell whose key improves is pushed again, not moved. */
export interface Queue {
  /** The cell that `pop` last gave, and all that remain, have keys of at least this. */
  readonly bound: number;
  /** Adds a source. Sources come first, in any order. */
  seed(key: number, cell: number): void;
  /** Adds a cell whose key is no less than that of the cell being expanded. */
  push(key: number, cell: number): void;
  /** The next cell, or -1 when there is none. */
  pop(): number;
}
