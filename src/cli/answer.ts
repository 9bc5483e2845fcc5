import type { Network } from '../connect/network.js';
import type { Heat, Scene } from '../draw/scene.js';
import type { Id, MapLine } from '../formats/map-lines.js';
import type { Route } from '../queries/describe-route.js';
import type { Seal } from '../queries/seal/index.js';
import type { CostTable } from './matrix/table.js';
import type { Report } from './progress.js';

/** What a query found, in the grid's own coordinates. */
export type Result =
  | { kind: 'route'; route: Route }
  | { kind: 'alternatives'; routes: Route[] }
  | { kind: 'trade-offs'; routes: Route[] }
  | { kind: 'connect'; network: Network }
  | { kind: 'seal'; wall: Seal }
  | { kind: 'matrix'; table: CostTable }
  | { kind: 'density'; heat: Heat }
  | { kind: 'surface'; heat: Heat }
  | { kind: 'field'; heat: Heat; bands: readonly number[] }
  /** A value is a source's number, from 1 into `ids`. */
  | { kind: 'allocation'; heat: Heat; ids: readonly Id[] }
  /** A mosaic of corridors has no `best`. */
  | { kind: 'corridor'; heat: Heat; best?: number };

/** A result, and how to put it to a person. */
export interface Answer {
  result: Result;
  /** Lines of plain words. */
  summary: string[];
  scene(): Scene;
  /** What a GIS gets of its paths, in batches that are made as they are written. */
  lines?(report: Report): Iterable<MapLine[]>;
  /** What `--allocation` writes. */
  allocation?: Answer;
  /** What `--density` writes. */
  density?: Answer;
  /** The lines that `--table` and `--coverage` write. */
  table?: string[];
  coverage?: string[];
  /** Without `--out`, this is printed in place of the summary and the drawing. */
  text?: Iterable<string>;
}

/** Why there is no result. */
export interface NoWay {
  reason: string;
}

/** A kind of file that `--out` can write. */
export interface Output {
  /** In lower case, each with its dot. */
  extensions: readonly string[];
  /** The results that it can hold. All, if left out. */
  kinds?: readonly Result['kind'][];
  /** Throws, before any search, if `write` would be refused. */
  check?(file: string): Promise<void>;
  write(file: string, answer: Answer): Promise<void>;
  /** The other files that `write` makes for this answer, which the user should hear of. */
  beside?(file: string, answer: Answer): string[];
}
