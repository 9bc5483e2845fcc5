import { lowestBit } from '../../../base/bits.js';
import { type Job, QUANTUM } from '../../../base/job.js';
import { beyondTies, rounding } from '../../../base/ties.js';
import { IN_PAGE } from '../../../grid/codes.js';
import { DX, DY, EAST, FIRST_DIAGONAL, NORTH, SIDES, SOUTH, WEST } from '../../../grid/directions.js';
import type { Point } from '../../../grid/types.js';
import type { View } from '../../../grid/view.js';
import { evenTravel, isPlain } from '../../../steps/traits.js';
import type { Workspace } from '../../memory/workspace.js';
import { bucketsOf } from '../../queues/buckets.js';
import type { Queue } from '../../queues/queue.js';
import type { Query, Search } from '../../search.js';
import { type BitLines, bitLinesOf, LONGEST_SCAN } from './bit-lines.js';
import { ARRIVALS, BACK, DIAGONALS, type Nodes, nodesOf, PENDING, STRAIGHTS, X, Y } from './nodes.js';

/** Every jump looks at each target. */
const MOST_TARGETS = 16;

/** What jump point search lacks to serve this query, or null. */
export function jumpNeeds(view: View, { want, sources, targets }: Query): string | null {
  if (view.shape.moves !== 8 || view.shape.corners !== 'avoid') return '8 moves with corners "avoid"';
  if (!isPlain(view) || (view.shape.rules.diagonal ?? Math.SQRT2) !== Math.SQRT2)
    return 'diagonals of √2, and no wrapping, links or elevation';
  if (view.census.tolled > 0 || !(evenTravel(view) > 0))
    return 'square cells of one friction above 0, and no tolls';
  if (want === 'all') return 'a target';
  return sources.cells.length > 1 || targets.length > MOST_TARGETS
    ? `one start and up to ${MOST_TARGETS} targets`
    : null;
}

/** The diagonal direction that goes `dx` across and `dy` down. */
function diagonal(dx: number, dy: number): number {
  return (dx === dy ? 4 : 6) + (dy > 0 ? 0 : 1);
}

const NO_DIAGONAL = 8;

/**
 * A way back from a cell: `run` steps in a straight `direction` and then along a `turn`, or along a diagonal `direction` at
 * once. Of two ways as short, the lower number is the one that takes an earlier direction where they part.
 */
function wayBack(direction: number, run: number, turn: number): number {
  return (direction << 12) | ((255 - run) << 4) | turn;
}

/**
 * Jump point search: A* where all that counts is length. Of all equally short ways it follows only those that take their
 * diagonals first. They turn only where a wall alongside ends, so the cells in between are skipped, 32 at a time, and
 * never queued. Nor are the cells where they leave a diagonal (Harabor and Grastien 2011 and 2014).
 *
 * The first walk is such a way, since going back it takes a straight step wherever it can.
 */
export class JumpPoints implements Search {
  cost = Infinity;
  private arrival = 0;
  private readonly view: View;
  private readonly nodes: Nodes;
  private readonly queue: Queue;
  private readonly rows: BitLines;
  private readonly columns: BitLines;
  /** Like every x and y here, these count the ring. */
  private readonly targets: Point[];
  /** A bit for each of their columns and rows, modulo 32, which rules most cells out at once. */
  private targetColumns = 0;
  private targetRows = 0;
  /** What a step along a row costs. */
  private readonly unit: number;
  /** No key above this is worth expanding. */
  private longest = 0;
  /** The longest jump. Unbounded, a short trip over open ground would scan to the edges of the grid. */
  private readonly reach: number = 0;

  constructor(
    workspace: Workspace,
    private readonly query: Query,
  ) {
    const { view } = workspace;
    const { shape } = view;
    this.view = view;
    ({ rows: this.rows, columns: this.columns } = bitLinesOf(view));
    this.nodes = nodesOf(workspace).clear();
    this.queue = bucketsOf(workspace).reset(0.25, true);
    this.targets = query.targets.map((cell) => ({ x: shape.x(cell) + 1, y: shape.y(cell) + 1 }));
    for (const { x, y } of this.targets) {
      this.targetColumns |= 1 << x;
      this.targetRows |= 1 << y;
    }
    this.unit = evenTravel(view);
    const [source] = query.sources.cells;
    if (source === undefined) return;
    this.longest = beyondTies((query.limit - query.sources.costs[0]) / this.unit);
    const gap = this.estimate(shape.x(source) + 1, shape.y(source) + 1);
    this.reach = Math.min(LONGEST_SCAN, Math.max(16, Math.ceil(gap))) | 0;
    this.offer(shape.x(source) + 1, shape.y(source) + 1, 0, 0, 0, 0b1111_0000);
  }

  advance(work: number): boolean {
    const { queue } = this;
    // Another search may have had them follow its own view since the last pause.
    bitLinesOf(this.view);
    for (let done = 0; done < work; done++) {
      const node = queue.pop();
      if (node < 0 || queue.bound > this.longest) return true;
      const { fields } = this.nodes;
      const pending = fields[node + PENDING];
      if (pending === 0) continue;
      fields[node + PENDING] = 0;
      if (this.isTarget(fields[node + X], fields[node + Y])) this.arrive(node);
      else this.expand(node, pending);
    }
    return false;
  }

  /** Follows the first way back, and changes to that of any node on it which comes before. */
  *path(): Job<number[]> {
    const { nodes, arrival } = this;
    const { fields } = nodes;
    const { shape } = this.view;
    let x = fields[arrival + X];
    let y = fields[arrival + Y];
    let straights = fields[arrival + STRAIGHTS];
    let diagonals = fields[arrival + DIAGONALS];
    const { offsets } = shape;
    let cell = shape.cell(x - 1, y - 1);
    const path = new Array<number>(straights + diagonals + 1).fill(cell);
    let way = fields[arrival + BACK];
    while (straights + diagonals > 0) {
      const direction = way >> 12;
      const run = 255 - ((way >> 4) & 255);
      x += DX[direction];
      y += DY[direction];
      cell += offsets[8 * (cell & IN_PAGE) + direction];
      path[straights + diagonals - 1] = cell;
      if (direction >= FIRST_DIAGONAL) diagonals--;
      else {
        straights--;
        way = run > 1 ? wayBack(direction, run - 1, way & 15) : wayBack(way & 15, 0, 0);
      }
      const node = nodes.find(x, y);
      if (node !== 0 && fields[node + STRAIGHTS] === straights && fields[node + DIAGONALS] === diagonals)
        way = Math.min(way, fields[node + BACK]);
      if ((straights + diagonals + 1) % (16 * QUANTUM) === 0) yield;
    }
    return path;
  }

  /** For a walk the search goes on through all ties, since the first may be among them. */
  private arrive(node: number): void {
    const { query, arrival } = this;
    const { fields } = this.nodes;
    const length = this.lengthOf(node);
    const cost = query.sources.costs[0] + length * this.unit;
    const order =
      length - this.lengthOf(arrival) ||
      fields[node + Y] - fields[arrival + Y] ||
      fields[node + X] - fields[arrival + X];
    if (cost > query.limit || (arrival !== 0 && order > 0)) return;
    this.arrival = node;
    this.cost = cost;
    this.longest = query.want === 'path' ? beyondTies(length) : length - 2 * rounding(length);
  }

  private lengthOf(node: number): number {
    const { fields } = this.nodes;
    return fields[node + STRAIGHTS] + fields[node + DIAGONALS] * Math.SQRT2;
  }

  /** `arrivals` has a bit for each direction in which it was come to. The source has all the diagonal ones. */
  private expand(node: number, arrivals: number): void {
    const { rows } = this;
    const { fields } = this.nodes;
    const x = fields[node + X];
    const y = fields[node + Y];
    const straights = fields[node + STRAIGHTS];
    const diagonals = fields[node + DIAGONALS];
    rows.readAround(y, x);
    this.columns.readAround(x, y);
    let onward = arrivals;
    for (let bits = arrivals; bits !== 0; bits &= bits - 1) {
      const direction = lowestBit(bits);
      onward |= SIDES[direction];
      if (direction >= FIRST_DIAGONAL) continue;
      const dx = DX[direction];
      const dy = DY[direction];
      const firstSide = dy === 0 ? SOUTH : EAST;
      for (let side = firstSide; side <= firstSide + 1; side++) {
        const sideX = x + DX[side];
        const sideY = y + DY[side];
        if (rows.isSolid(sideY - dy, sideX - dx) && !rows.isSolid(sideY, sideX))
          onward |= (1 << side) | (1 << diagonal(dx + DX[side], dy + DY[side]));
      }
    }
    for (; onward !== 0; onward &= onward - 1) {
      const direction = lowestBit(onward);
      if (direction < FIRST_DIAGONAL) this.jumpStraight(x, y, straights, diagonals, direction, NO_DIAGONAL);
      else this.jumpDiagonally(x, y, straights, diagonals, direction);
    }
  }

  /** Offers the jump point that lies straight ahead, if there is one before a wall. `turn` is the diagonal back from the start. */
  private jumpStraight(
    x: number,
    y: number,
    straights: number,
    diagonals: number,
    direction: number,
    turn: number,
  ): void {
    const { reach } = this;
    const dx = DX[direction];
    const dy = DY[direction];
    const found =
      dy === 0 ? this.rows.scan(y, x, direction & 1, reach) : this.columns.scan(x, y, direction & 1, reach);
    let steps = found < 0 && -found <= reach + 1 ? 0 : Math.min(reach, Math.abs(found));
    if (dy === 0 ? this.targetRows & (1 << y) : this.targetColumns & (1 << x)) {
      const ahead = this.targetAhead(x, y, dx, dy);
      if (ahead <= Math.min(reach, found < 0 ? -found - 1 : found)) steps = ahead;
    }
    if (steps === 0) return;
    const back = wayBack(direction ^ 1, steps, turn);
    this.offer(x + steps * dx, y + steps * dy, straights + steps, diagonals, back, 1 << direction);
  }

  /** Jumps straight on, both ways, from each cell along a diagonal. */
  private jumpDiagonally(
    left: number,
    top: number,
    straights: number,
    diagonals: number,
    direction: number,
  ): void {
    const { rows, columns, targetRows, targetColumns } = this;
    const dx = DX[direction];
    const dy = DY[direction];
    const across = dx > 0 ? EAST : WEST;
    const down = dy > 0 ? SOUTH : NORTH;
    let x = left;
    let y = top;
    for (
      let steps = 1;
      !(rows.isSolid(y, x + dx) || rows.isSolid(y + dy, x) || rows.isSolid(y + dy, x + dx));
      steps++
    ) {
      x += dx;
      y += dy;
      if (steps === this.reach || this.isTarget(x, y)) {
        this.offer(x, y, straights, diagonals + steps, wayBack(direction ^ 1, 0, 0), 1 << direction);
        return;
      }
      rows.readAround(y, x);
      columns.readAround(x, y);
      if (targetRows & (1 << y) || !rows.isDeadEnd(y, x, across & 1))
        this.jumpStraight(x, y, straights, diagonals + steps, across, direction ^ 1);
      if (targetColumns & (1 << x) || !columns.isDeadEnd(x, y, down & 1))
        this.jumpStraight(x, y, straights, diagonals + steps, down, direction ^ 1);
    }
  }

  private offer(
    x: number,
    y: number,
    straights: number,
    diagonals: number,
    back: number,
    arrival: number,
  ): void {
    const { nodes } = this;
    const length = straights + diagonals * Math.SQRT2;
    let node = nodes.find(x, y);
    const known = node === 0 ? Infinity : this.lengthOf(node);
    if (length > known) return;
    if (length === known) {
      const { fields } = nodes;
      fields[node + BACK] = Math.min(fields[node + BACK], back);
      if (fields[node + ARRIVALS] & arrival) return;
    }
    const { bound } = this.query;
    const guided = bound === null ? 0 : bound.at(this.view.shape.cell(x - 1, y - 1), Infinity) / this.unit;
    const key = length + Math.max(this.estimate(x, y), guided);
    if (key > this.longest || key === Infinity) return;
    node ||= nodes.add(x, y);
    const { fields } = nodes;
    if (length < known) {
      fields[node + STRAIGHTS] = straights;
      fields[node + DIAGONALS] = diagonals;
      fields[node + BACK] = back;
      fields[node + ARRIVALS] = 0;
      fields[node + PENDING] = 0;
    }
    fields[node + ARRIVALS] |= arrival;
    fields[node + PENDING] |= arrival;
    this.queue.push(key, node);
  }

  /** The steps to the nearest target straight ahead, or more than any jump. */
  private targetAhead(x: number, y: number, dx: number, dy: number): number {
    let nearest = LONGEST_SCAN + 1;
    for (const target of this.targets) {
      const ahead = Math.imul(target.x - x, dx) + Math.imul(target.y - y, dy);
      if (ahead > 0 && (dy === 0 ? y === target.y : x === target.x)) nearest = Math.min(nearest, ahead);
    }
    return nearest;
  }

  private isTarget(x: number, y: number): boolean {
    return (this.targetColumns & (1 << x)) !== 0 && this.estimate(x, y) === 0;
  }

  private estimate(x: number, y: number): number {
    const { targets } = this;
    let least = Infinity;
    for (let rank = 0; rank < targets.length; rank++) {
      const dx = Math.abs(x - targets[rank].x);
      const dy = Math.abs(y - targets[rank].y);
      least = Math.min(least, Math.max(dx, dy) + Math.min(dx, dy) * (Math.SQRT2 - 1));
    }
    return least;
  }
}
