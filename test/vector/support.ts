import { readFileSync } from 'node:fs';
import type { VectorLayer } from '../../src/formats/vector/index.js';

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/vector/${name}`, import.meta.url));

export const geometriesOf = ({ features }: VectorLayer) => features.map(({ geometry }) => geometry);
export const attributesOf = ({ features }: VectorLayer) => features.map(({ properties }) => properties);

export const point = (x: number, y: number) => ({ type: 'Point', coordinates: [x, y] });

/** Positions from text like `0 0,4 2`. */
export const line = (text: string) => text.split(',').map((position) => position.split(' ').map(Number));

export const SITES = [point(400100, 344100), null, point(401200, 344900)];

export const TRACKS = [
  { type: 'LineString', coordinates: line('0 0,4 2') },
  { type: 'MultiLineString', coordinates: [line('0 0,1 1'), line('2 2,3 3')] },
];

/** A lake with an island, on which is a pond with an island. */
export const LAKES = [
  {
    type: 'MultiPolygon',
    coordinates: [
      [line('0 0,0 9,9 9,9 0,0 0'), line('1 1,8 1,8 8,1 8,1 1')],
      [line('2 2,2 7,7 7,7 2,2 2'), line('3 3,6 3,6 6,3 6,3 3')],
    ],
  },
];
