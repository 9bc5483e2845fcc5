import { groupsOf } from '../connect/cut-off.js';
import { terminalsOf } from '../connect/terminals.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { type NamedPlace, without } from './places.js';

/**
 * The places that one network can join: those that go with `anchor`, or else the most that go together.
 * It lists the rest.
 */
export function joinable(grid: Grid, places: readonly NamedPlace[], anchor?: NamedPlace): NamedPlace[] {
  const board = boardOf(grid);
  // One at a time, since two places on the same cells would become one terminal.
  const terminals = places.flatMap(({ place }) => terminalsOf(board, [place]));
  const groups = groupsOf(board, terminals).map(({ members }) => members.map((index) => places[index]));
  const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
  const joined = new Set(groups.find((group) => anchor && group.includes(anchor)) ?? largest);
  return without(places, (place) => !joined.has(place), 'cut off from the other places');
}
