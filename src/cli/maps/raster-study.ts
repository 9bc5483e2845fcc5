// The layers that a study counts by. They change no cost.
import { InputError } from '../../base/checks.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import type { Frame, RasterReader } from '../../geo/types.js';
import { namedReader, onGridOf, tilesOf } from '../../raster/layers/layer.js';
import { checkedCosts } from '../../raster/layers/values.js';
import { tell } from '../console.js';
import type { Site } from './loaded-map.js';
import { openLayer, openMosaic } from './raster-files.js';
import { sitesOf } from './raster-places.js';
import { isVectorFile } from './vector-files.js';

/** A raster of counts, summed into the cells of the map. */
export async function peopleOn(frame: Frame, text: string, options: RasterOptions): Promise<RasterReader> {
  if (isVectorFile(text))
    throw new InputError('a raster of people is needed here; for the cost at each village, use --sample');
  const name = `--population ${text}`;
  const mosaic = await openMosaic(text, (file) => openLayer(file, frame, options));
  const tiles = tilesOf(mosaic, (tile) => checkedCosts(tile, 'population'));
  const people = onGridOf(frame, tiles, 'sum', (note) => tell(`${name}: ${note}`));
  return namedReader(people, name);
}

/** The areas of a file that lie on the map. `field` must name each, while `id` does only if the file has it. */
export async function zonesOn(
  frame: Frame,
  text: string,
  { field, id }: { field: string | undefined; id: string | undefined },
  options: RasterOptions,
): Promise<Site[]> {
  const naming = field === undefined ? { id, mayLackId: true } : { id: field };
  const { sites } = await sitesOf(frame, text, { ...naming, skips: true }, options).catch((error) => {
    throw field !== undefined && error instanceof InputError ? forZoneField(error) : error;
  });
  if (sites.length === 0) throw new InputError('every zone is off the map');
  const point = sites.find(({ pixel }) => pixel !== undefined);
  if (point !== undefined) throw new InputError(`a zone must be an area, and ${point.name} is a point`);
  if (field !== undefined && sites[0].attributes === undefined)
    throw new InputError('a raster has no attribute for --zone-field: its values name the zones');
  return sites;
}

/** The library knows `--zone-field` as its `id`. */
function forZoneField({ wording }: InputError): InputError {
  return new InputError(
    wording.map((part) =>
      typeof part !== 'string' && part.option === 'id' ? { option: 'zoneField' } : part,
    ),
  );
}
