import { cutOffPlace } from '../connect/cut-off.js';
import type { Grid } from '../grid/grid.js';
import { forEachCell, unionOf } from '../grid/region.js';
import type { Region } from '../grid/types.js';
import { field } from '../queries/field.js';
import { type NamedPlace, without } from './places.js';

/**
 * The places that one network can join: those that go with `anchor`, or else the most that go together.
 * It lists the rest.
 */
export function joinable(grid: Grid, places: readonly NamedPlace[], anchor?: NamedPlace): NamedPlace[] {
  const firstCutOff = (some: readonly NamedPlace[]): number =>
    cutOffPlace(
      grid,
      some.map(({ place }) => place),
    );
  if (firstCutOff(places) < 0) return [...places];
  const groups = groupsOf(grid, places);
  const most = Math.max(...groups.map(({ length }) => length));
  const kept = groups.find((group) =>
    anchor ? group.includes(anchor) : group.length === most,
  ) as NamedPlace[];
  // A field may take a step that is open one way only, which a network cannot.
  for (let lost = firstCutOff(kept); lost >= 0 && kept[lost] !== anchor; lost = firstCutOff(kept))
    kept.splice(lost, 1);
  const joined = new Set(kept);
  return without(places, (place) => !joined.has(place), 'cut off from the other places');
}

/** A field takes time by the ground that it reaches, so many small islands cost little. */
function groupsOf(grid: Grid, places: readonly NamedPlace[]): NamedPlace[][] {
  // The outside goes first, since no field tells whether it was reached.
  let waiting = [...places].sort((a, b) => Number(b.place === 'outside') - Number(a.place === 'outside'));
  const groups: NamedPlace[][] = [];
  while (waiting.length > 0) {
    const group = waiting.splice(0, 1);
    // A place is joined within itself, so one that is partly reached leads on from the rest of its cells.
    for (let sources = [group[0].place]; sources.length > 0 && waiting.length > 0; ) {
      const costs = field(grid, sources[0] === 'outside' ? 'outside' : unionOf(sources as Region[]));
      const reached = new Set<NamedPlace>();
      const inPart = new Set<NamedPlace>();
      for (const named of waiting) {
        if (named.place === 'outside') continue;
        forEachCell(named.place, (x, y) => (costs.at({ x, y }) < Infinity ? reached : inPart).add(named));
      }
      waiting = waiting.filter((named) => !reached.has(named));
      group.push(...reached);
      sources = [...reached].filter((named) => inPart.has(named)).map(({ place }) => place);
    }
    groups.push(group);
  }
  return groups;
}
