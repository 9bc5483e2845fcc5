// The true courses of the barriers, which tell what a cell cannot: on which bank a position in it lies.
import { listIn } from '../../base/lists.js';
import { distanceFromChord } from '../../geo/densify.js';
import { segmentsOf, trace } from '../../geo/rasterise.js';
import type { Figure, Frame, Position } from '../../geo/types.js';

export type Segment = [from: Position, to: Position];

/** In cells: what is this near, touches. */
const TOUCH = 1e-6;

/** The side of a bucket, in cells. A list for each cell would take ten times the memory. */
const SIDE = 16;

const placeInBucket = (x: number, y: number): number => (y % SIDE) * SIDE + (x % SIDE);

/** All positions are in columns and rows. */
export class Outlines {
  private readonly edges: Segment[] = [];
  /** Each two numbers are a cell's place in the bucket, and the index of an edge that passes through that cell. */
  private readonly buckets = new Map<number, number[]>();
  /** For each row, the edges of polygons that reach into it. */
  private readonly byRow = new Map<number, { edge: Segment; polygon: Figure }[]>();

  constructor(
    private readonly frame: Frame,
    figures: readonly Figure[],
  ) {
    for (const figure of figures) {
      for (const edge of segmentsOf(figure)) {
        const index = this.edges.push(edge) - 1;
        trace(frame, ...edge, (x, y) =>
          listIn(this.buckets, this.keyOf(x, y)).push(placeInBucket(x, y), index),
        );
        if (!figure.filled) continue;
        const [[, from], [, to]] = edge;
        const side = { edge, polygon: figure };
        const last = Math.min(frame.height, Math.max(from, to));
        for (let y = Math.max(0, Math.floor(Math.min(from, to))); y <= last; y++)
          listIn(this.byRow, y).push(side);
      }
    }
  }

  get hasPolygons(): boolean {
    return this.byRow.size > 0;
  }

  passThrough(x: number, y: number): boolean {
    return this.hasEdge(x, y);
  }

  /** Whether the straight way between two positions meets a barrier's edge. */
  separate(from: Position, to: Position): boolean {
    const { width } = this.frame;
    const way: Segment = [from, to];
    const [top, bottom] = [Math.min(from[1], to[1]) - TOUCH, Math.max(from[1], to[1]) + TOUCH];
    const columnAt = (row: number, otherwise: number): number =>
      from[1] === to[1]
        ? otherwise
        : from[0] + Math.max(0, Math.min(1, (row - from[1]) / (to[1] - from[1]))) * (to[0] - from[0]);
    for (let y = Math.floor(top); y <= bottom; y++) {
      // The cells of this row that the way touches.
      const first = columnAt(y - TOUCH, from[0]);
      const last = columnAt(y + 1 + TOUCH, to[0]);
      const right = Math.min(width - 1, Math.max(first, last) + TOUCH);
      for (let x = Math.max(0, Math.floor(Math.min(first, last) - TOUCH)); x <= right; x++)
        if (this.hasEdge(x, y, way)) return true;
    }
    return false;
  }

  /** Whether a position is inside a polygon: whether an odd number of the polygon's edges lie to its left. */
  cover([x, y]: Position): boolean {
    const odd = new Set<Figure>();
    for (const { edge, polygon } of this.byRow.get(Math.floor(y)) ?? []) {
      const [[x0, y0], [x1, y1]] = edge;
      if (y0 > y === y1 > y || x0 + ((y - y0) / (y1 - y0)) * (x1 - x0) > x) continue;
      if (odd.has(polygon)) odd.delete(polygon);
      else odd.add(polygon);
    }
    return odd.size > 0;
  }

  /** Whether an edge passes through a cell, and meets `way` if that is given. */
  private hasEdge(x: number, y: number, way?: Segment): boolean {
    const bucket = this.buckets.get(this.keyOf(x, y));
    if (bucket === undefined) return false;
    const place = placeInBucket(x, y);
    for (let at = 0; at < bucket.length; at += 2)
      if (bucket[at] === place && (way === undefined || meet(this.edges[bucket[at + 1]], way))) return true;
    return false;
  }

  private keyOf(x: number, y: number): number {
    return Math.floor(y / SIDE) * Math.ceil(this.frame.width / SIDE) + Math.floor(x / SIDE);
  }
}

/** Whether two segments cross or touch. */
export function meet(first: Segment, second: Segment): boolean {
  if (areApart(first, second, 0) || areApart(first, second, 1)) return false;
  if (straddles(first, second) && straddles(second, first)) return true;
  return endsOn(first, second) || endsOn(second, first);
}

function areApart(first: Segment, second: Segment, axis: number): boolean {
  return (
    Math.min(first[0][axis], first[1][axis]) > Math.max(second[0][axis], second[1][axis]) + TOUCH ||
    Math.min(second[0][axis], second[1][axis]) > Math.max(first[0][axis], first[1][axis]) + TOUCH
  );
}

/** Whether the ends of `segment` lie on either side of `line`. */
function straddles(segment: Segment, line: Segment): boolean {
  return sideOf(segment[0], line) * sideOf(segment[1], line) < 0;
}

function sideOf(position: Position, line: Segment): number {
  const from = line[0];
  const to = line[1];
  return (to[0] - from[0]) * (position[1] - from[1]) - (to[1] - from[1]) * (position[0] - from[0]);
}

function endsOn(segment: Segment, other: Segment): boolean {
  return segment.some((end) => distanceFromChord(end, other[0], other[1]) <= TOUCH);
}
