import { complete } from '../../base/job.js';
import { beyondTies } from '../../base/ties.js';
import { PAGE_BITS } from '../../grid/codes.js';
import { forEachCell } from '../../grid/region.js';
import { addUp, type Route } from '../../queries/describe-route.js';
import { queryOf } from '../../search/driver.js';
import { labelsOf } from '../../search/memory/labels.js';
import { Workspace } from '../../search/memory/workspace.js';
import { walkOverLabels } from '../../walk/label-walk.js';
import type { StoreReader } from '../memory/store-reader.js';
import { cellsOf, type RasterPlace } from '../places.js';
import type { Atlas } from '../terrain/atlas.js';

/** The route that a search of the whole grid would give, from the costs of one by blocks. The atlas must be new. */
export function routeOver(
  atlas: Atlas,
  costs: StoreReader,
  from: RasterPlace,
  to: RasterPlace,
  least: number,
): Route {
  const { shape } = atlas;
  const workspace = new Workspace(atlas);
  const labels = labelsOf(workspace);
  shape.onPage = (page) => {
    const window = shape.windowOf(page);
    for (let y = 0; window !== null && y < window.height; y++) {
      for (let x = 0; x < window.width; x++) {
        const cost = costs.at(window.x + x, window.y + y);
        if (cost < Infinity) labels.set((page << PAGE_BITS) + 16 * y + x, cost);
      }
    }
  };
  const inTime = (place: RasterPlace): number[] => {
    const cells: number[] = [];
    forEachCell(cellsOf(place, shape), (x, y) => {
      if (costs.at(x, y) <= beyondTies(least)) cells.push(shape.cell(x, y));
    });
    return cells;
  };
  const cells = inTime(from);
  const paysToEnter = from === 'outside' && atlas.census.tolled > 0;
  const sources = { cells, costs: cells.map((cell) => (paysToEnter ? atlas.toll(cell) : 0)) };
  const query = queryOf('path', sources, inTime(to), { limit: Infinity, way: 'forwards' });
  const walk = complete(walkOverLabels(workspace, query, least));
  return complete(addUp(workspace.steps('forwards'), walk, from === 'outside'));
}
