import { writeFile } from 'node:fs/promises';
import { writeGeoTiff } from 'breachway/raster';
import { seeded } from '../../playground/maps/families.js';
import { timed } from '../support/measure.js';
import { figure, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { FRICTIONS } from './frictions.js';
import { run } from './tools.js';

const CELL = 30;
const ROADS = 10;
const CASES = [
  { side: 1000, count: 5000, kind: 'points' },
  { side: 1000, count: 5000, kind: 'squares' },
  { side: 1000, count: 20_000, kind: 'points' },
  { side: 2000, count: 5000, kind: 'points' },
  { side: 2000, count: 5000, kind: 'squares' },
  { side: 2000, count: 20_000, kind: 'points' },
];

const geoJsonOf = (geometries: object[]): string =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: geometries.map((geometry) => ({ type: 'Feature', properties: {}, geometry })),
  });

/** Winding lines from edge to edge, half of them each way. */
function roadsAcross(extent: number): object[] {
  return Array.from({ length: ROADS }, (_, road) => ({
    type: 'LineString',
    coordinates: Array.from({ length: 201 }, (_, rank) => {
      const along = (extent * rank) / 200;
      const across = extent * ((road + 0.5) / ROADS + 0.03 * Math.sin(rank / 10 + road));
      return road % 2 === 0 ? [across, along] : [along, across];
    }),
  }));
}

/** Points at random, or squares of 100 m. */
function scatter(extent: number, count: number, kind: string): object[] {
  const random = seeded(4);
  return Array.from({ length: count }, () => {
    const [x, y] = [random(), random()].map((share) => share * (extent - 100));
    const ring = [
      [x, y],
      [x + 100, y],
      [x + 100, y + 100],
      [x, y + 100],
      [x, y],
    ];
    return kind === 'points'
      ? { type: 'Point', coordinates: [x, y] }
      : { type: 'Polygon', coordinates: [ring] };
  });
}

/** The whole of `connect --existing`, files included, against its time limit. */
export async function landings(): Promise<void> {
  const [map, roads, places, out] = ['friction.tif', 'roads.geojson', 'landings.geojson', 'new.geojson'].map(
    scratch,
  );
  const rows = [];
  for (const { side, count, kind } of CASES) {
    const extent = CELL * side;
    const frame = {
      width: side,
      height: side,
      transform: [0, CELL, 0, extent, 0, -CELL] as const,
      crs: null,
    };
    await writeFile(map, writeGeoTiff(frame, FRICTIONS.smooth(side)));
    await writeFile(roads, geoJsonOf(roadsAcross(extent)));
    await writeFile(places, geoJsonOf(scatter(extent, count, kind)));
    const command = ['dist/cli.js', 'connect', map, '--at', places, '--existing', roads, '--out', out];
    const [first, short, usual] = [0, 2, 5].map((limit) =>
      timed(() => run(process.execPath, ...command, '--time-limit', limit)),
    );
    rows.push({
      side,
      landings: `${count} ${kind}`,
      'the first answer, s': figure(first.ms / 1000),
      'with a limit of 2 s': figure(short.ms / 1000),
      'of 5 s': figure(usual.ms / 1000),
      'which gives': usual.result.split('\n')[0],
    });
  }
  table(`Joining landings to ${ROADS} roads, on smooth friction`, rows);
}
