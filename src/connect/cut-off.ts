import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import { DisjointSets } from '../queries/regions/disjoint-sets.js';
import { Labelling } from '../queries/regions/labelling.js';
import { isBuried, type Terminal, terminalsOf } from './terminals.js';

/** Places that one network can join. */
export interface Group {
  /** Their positions in the list of terminals, ascending. */
  members: number[];
  /** How many cells they can reach. */
  ground: number;
}

/** The places by the network that can join them, in the order of their first members. A place is joined within itself. O(cells). */
export function groupsOf(board: Board, terminals: readonly Terminal[]): Group[] {
  const labelling = new Labelling(board);
  const sets = new DisjointSets();
  const firstInRegion = new Map<number | null, number>();
  const grounds = terminals.map(({ outside }) => (outside ? Infinity : 0));
  terminals.forEach(({ cells }, position) => {
    sets.makeSet(position);
    for (const cell of cells) {
      const region = labelling.regionOf(cell);
      if (!firstInRegion.has(region)) {
        firstInRegion.set(region, position);
        grounds[position] += labelling.sizeOfRegion(cell);
      }
      sets.unite(firstInRegion.get(region) as number, position);
    }
  });
  const groups = new Map<number, Group>();
  for (const position of terminals.keys()) {
    const group = groups.get(sets.rootOf(position)) ?? { members: [], ground: 0 };
    group.members.push(position);
    group.ground += grounds[position];
    groups.set(group.members[0], group);
  }
  return [...groups.values()];
}

/**
 * The index of a place that is cut off from the rest, or -1 if `connect` can join them all.
 * It is a place with only solid cells, or else the first of the smallest group. O(cells).
 */
export function cutOffPlace(grid: Grid, places: readonly Place[]): number {
  const board = boardOf(grid);
  const terminals = terminalsOf(board, places);
  const buried = terminals.find(isBuried);
  if (buried) return buried.index;
  const groups = groupsOf(board, terminals);
  if (groups.length < 2) return -1;
  // Of two groups with as many places, the one with less ground is the one that is walled in.
  const [smallest] = groups.sort((a, b) => a.members.length - b.members.length || a.ground - b.ground);
  return terminals[smallest.members[0]].index;
}
