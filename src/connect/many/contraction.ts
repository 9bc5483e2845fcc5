import { GridSteps } from '../../steps/steps.js';
import { isLevel } from '../../steps/traits.js';
import type { Clock } from '../steiner/clock.js';
import { type Graph, GraphBuilder } from '../steiner/graph.js';
import { IntList } from '../steiner/int-list.js';
import type { Tree } from '../steiner/tree.js';
import { Groups } from './groups.js';
import type { Territories } from './territories.js';

/** Of a cell in the region that has no node yet. */
const WAITING = -1;

/**
 * Part of a board as a graph. Each stretch of free floor is one node, with the places on it, and so is
 * each cell that has a toll or friction. The stretches with places come first: they are the terminals.
 */
export class Contraction {
  readonly graph: Graph;
  /** For each cell, 1 + its node, or 0 if it is not in the region. */
  private readonly nodes: Int32Array;
  /** The cells of node `v` are those of `members` from `starts[v]` up to `starts[v + 1]`. */
  private readonly members = new IntList();
  private readonly starts = new IntList();
  private readonly steps: GridSteps;

  constructor(
    private readonly territories: Territories,
    region: Int32Array,
    private readonly clock: Clock,
  ) {
    this.steps = new GridSteps(territories.board, 'both');
    this.nodes = new Int32Array(territories.board.shape.size);
    for (let rank = 0; rank < region.length; rank++) {
      this.nodes[region[rank]] = WAITING;
      clock.spend(1);
    }
    const { groups, outside } = this.placeGroups();
    for (const cells of groups) this.addNode(cells);
    for (let rank = 0; rank < region.length; rank++) {
      if (this.nodes[region[rank]] === WAITING) this.addNode([region[rank]]);
    }
    this.starts.push(this.members.length);
    this.graph = this.link(groups.length, outside);
  }

  /** The terminals, and the nodes that `walks` pass. */
  nodesOn(walks: readonly number[][]): number[] {
    const terminals = Array.from({ length: this.graph.terminals }, (_, node) => node);
    return terminals.concat(walks.flat().map((cell) => this.nodes[cell] - 1));
  }

  /** A step for each edge of the tree. Free floor joins them up. */
  walksOf({ nodes, parents, travels }: Tree): number[][] {
    return nodes
      .slice(1)
      .map((node, index) => this.stepBetween(node, nodes[parents[index + 1]], travels[index + 1]));
  }

  private stepBetween(node: number, other: number, travel: number): number[] {
    const { steps } = this;
    for (const cell of this.cellsOf(node)) {
      const count = steps.list(cell);
      for (let step = 0; step < count; step++) {
        const next = steps.cells[step];
        if (this.nodes[next] - 1 === other && steps.travels[step] === travel) return [cell, next];
      }
    }
    // From outside into a door on the border. The door's other edge pays for it.
    return [];
  }

  private cellsOf(node: number): Int32Array {
    return this.members.items.subarray(this.starts.items[node], this.starts.items[node + 1]);
  }

  /** The toll-free cells of the places, grouped where they overlap or free floor joins them. */
  private placeGroups(): { groups: number[][]; outside: number } {
    const { territories } = this;
    const { terminals, overlaps, owners, costs } = territories;
    const joined = new Groups(terminals.length);
    for (let place = 0; place < terminals.length; place++) joined.merge(place, overlaps.leader(place));
    const borders = territories.borders.view();
    for (let index = 0; index < borders.length; index += 2) {
      const cell = borders[index];
      const next = borders[index + 1];
      if (costs[cell] + costs[next] === 0 && this.isFree(cell, next, territories.travel(cell, next))) {
        joined.merge(owners[cell] - 1, owners[next] - 1);
      }
    }
    const groups: number[][] = [];
    const ranks: number[] = [];
    terminals.forEach(({ cells }, place) => {
      const leader = joined.leader(place);
      ranks.push(leader === place ? groups.push([]) - 1 : ranks[leader]);
      for (const cell of cells) if (territories.toll(cell) === 0) groups[ranks[place]].push(cell);
    });
    return { groups, outside: ranks[terminals.findIndex(({ outside }) => outside)] ?? -1 };
  }

  private isFree(cell: number, next: number, travel: number): boolean {
    return travel === 0 && this.territories.toll(cell) + this.territories.toll(next) === 0;
  }

  /** Makes a node of `cells` and all the free floor that they touch. */
  private addNode(cells: readonly number[]): void {
    const { nodes, members, starts, steps } = this;
    const { board } = this.territories;
    let head = members.length;
    starts.push(head);
    for (const cell of cells) this.addMember(cell);
    for (; head < members.length; head++) {
      const cell = members.items[head];
      this.clock.spend(2);
      // Only a link or a slope can lead on from friction for nothing.
      if ((board.friction(cell) > 0 && isLevel(board)) || this.territories.toll(cell) > 0) continue;
      const count = steps.list(cell);
      for (let step = 0; step < count; step++) {
        const next = steps.cells[step];
        if (nodes[next] === WAITING && this.isFree(cell, next, steps.travels[step])) this.addMember(next);
      }
    }
  }

  private addMember(cell: number): void {
    if (this.nodes[cell] !== WAITING) return;
    this.nodes[cell] = this.starts.length;
    this.members.push(cell);
  }

  private link(terminals: number, outside: number): Graph {
    const { nodes, territories, steps, clock } = this;
    const { board } = territories;
    const { moves } = board.shape;
    const [members, starts] = [this.members.view(), this.starts.view()];
    const border = territories.terminals.find((terminal) => terminal.outside)?.cells ?? [];
    const builder = new GraphBuilder(
      starts.length - 1,
      terminals,
      (members.length * moves) / 2 + border.length,
    );
    for (let node = 0; node < starts.length - 1; node++) {
      if (node >= terminals) builder.tolls[node] = territories.toll(members[starts[node]]);
      for (const door of node === outside ? border : []) {
        if (nodes[door] - 1 > node) builder.link(node, nodes[door] - 1, 0);
      }
      for (let rank = starts[node]; rank < starts[node + 1]; rank++) {
        const count = steps.list(members[rank]);
        for (let step = 0; step < count; step++) {
          const other = nodes[steps.cells[step]] - 1;
          if (other > node) builder.link(node, other, steps.travels[step]);
        }
        clock.spend(moves);
      }
    }
    return builder.build(clock);
  }
}
