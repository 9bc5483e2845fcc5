import { GridSteps } from '../../steps/steps.js';
import { isLevel } from '../../steps/traits.js';
import type { Clock } from '../graph/clock.js';
import { IntList } from '../graph/int-list.js';
import type { Instance } from './instance.js';
import type { Partition } from './quotient.js';

/** The owner of a cell that is in no part yet. That of a site's cell is lower by 1 + the site. */
const WAITING = -1;

/**
 * Contracts the edges that cost nothing: each stretch of free floor in `region` is one part, with the sites on it,
 * and so is each cell that has a toll or friction.
 */
export function contractFreeFloor(instance: Instance, region: Int32Array, clock: Clock): Partition {
  const { board } = instance;
  const sites = instance.sites.map((cells) => cells.filter((cell) => instance.toll(cell) === 0));
  const steps = new GridSteps(board, 'both');
  const owners = new Int32Array(board.shape.size);
  const members = new IntList();
  const starts = new IntList();
  const siteParts = sites.map(() => -1);

  const add = (cell: number): void => {
    owners[cell] = starts.length;
    members.push(cell);
  };
  const addSite = (site: number): void => {
    siteParts[site] = starts.length - 1;
    sites[site].forEach(add);
  };
  const flood = (): void => {
    for (let head = starts.items[starts.length - 1]; head < members.length; head++) {
      const cell = members.items[head];
      clock.spend(2);
      // Only a link or a slope can lead on from friction for nothing.
      if ((board.friction(cell) > 0 && isLevel(board)) || instance.toll(cell) > 0) continue;
      const count = steps.list(cell);
      for (let step = 0; step < count; step++) {
        const next = steps.cells[step];
        if (owners[next] >= 0 || steps.travels[step] + instance.toll(next) > 0) continue;
        if (owners[next] === WAITING) add(next);
        else addSite(WAITING - 1 - owners[next]);
      }
    }
  };

  for (let rank = 0; rank < region.length; rank++) owners[region[rank]] = WAITING;
  for (const [site, cells] of sites.entries()) for (const cell of cells) owners[cell] = WAITING - 1 - site;
  for (const site of sites.keys()) {
    if (siteParts[site] >= 0) continue;
    starts.push(members.length);
    addSite(site);
    flood();
  }
  const terminals = starts.length;
  for (let rank = 0; rank < region.length; rank++) {
    if (owners[region[rank]] !== WAITING) continue;
    starts.push(members.length);
    add(region[rank]);
    flood();
  }
  starts.push(members.length);
  return {
    terminals,
    outside: siteParts[instance.outside],
    partOf: (cell) => owners[cell] - 1,
    members: members.view(),
    starts: starts.view(),
    toll: (part) => instance.toll(members.items[starts.items[part]]),
    walkHome: (cell) => [cell],
    costHome: () => 0,
  };
}
