import { InputError } from '../base/checks.js';
import { converter, obstacleOf } from './crs/convert.js';
import type { Crs, Frame, Position } from './types.js';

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
  const obstacle = obstacleOf(crs);
  const cause =
    obstacle === null
      ? [`the places' system ${obstacleOf(places)}; convert them with ogr2ogr -t_srs EPSG:4326`]
      : [
          `the raster's system ${obstacle}; give the places in that system, or give its PROJ string or WKT, ` +
            'with the shift (+towgs84), to ',
          { option: 'crs' },
        ];
  throw new InputError([`cannot convert between ${places.name} and ${crs.name}: `, ...cause]);
}
