import { InputError } from '../../grid/checks.js';
import { converter, isAnchored } from '../raster/crs/projection.js';
import type { Crs, Frame, Position } from '../raster/types.js';

/**
 * Converts positions between a raster's system and that of some places, in the direction named.
 * Where the raster or the places are not tied to the earth, coordinates are taken as they are.
 */
export function bridge(
  frame: Frame,
  places: Crs | null,
  toward: 'raster' | 'places',
): (at: Position) => Position {
  const { crs } = frame;
  if (crs === null || places === null || crs.kind === 'plane' || places.kind === 'plane') return (at) => at;
  const convert = toward === 'raster' ? converter(places, crs) : converter(crs, places);
  if (convert !== null) return convert;
  const [unknown, whose, cure] = isAnchored(crs)
    ? [places, "the places'", `convert them with ogr2ogr -t_srs EPSG:4326`]
    : [
        crs,
        "the raster's",
        "give its PROJ string or WKT, with the shift (+towgs84), to `crs`, or give the places in the raster's system",
      ];
  const gap = unknown.definition === undefined ? 'is unknown to us' : 'has no known shift to WGS 84';
  throw new InputError(
    `cannot convert between ${places.name} and ${crs.name}: ${whose} system ${gap}; ${cure}`,
  );
}
