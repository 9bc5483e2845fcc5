// Layers as they are delivered: resampling against gdalwarp, the whole command against GDAL's tools, and a study against GRASS.
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { centreOf, openGeoTiff, readGeoTiff, resample } from 'breachway/raster';
import { median, timed } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { here, PYTHON, readDoubles, run, runCommand, worstDifference } from './tools.js';

const TILES = ['00', '01', '10', '11'].map((name) => `tile-${name}.tif`);
const ROUNDS = 5;
const VALLEY =
  'examples/valley-clinics.csv examples/valley-cover.tif --classes examples/valley-speeds.csv ' +
  '--overlay examples/valley-roads.geojson --overlay-field highway --barrier examples/valley-rivers.geojson';

/** Makes some layers in a new folder. Gives the path of a file there, and the script's answer. */
function invent<T>(job: string, ...words: unknown[]): [path: (name: string) => string, answer: T] {
  const folder = scratch(job);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  return [
    (name) => `${folder}/${name}`,
    JSON.parse(run(PYTHON as string, here('layers.py'), job, folder, ...words)),
  ];
}

const sumOf = (values: Iterable<number>): number => [...values].reduce((sum, value) => sum + value, 0);

export async function resampling(): Promise<void> {
  const side = 400;
  const layers = [
    ['degrees, 3 seconds', 'EPSG:4326', 3 / 3600, 500],
    ['degrees, 1 second', 'EPSG:4326', 1 / 3600, 500],
    ['degrees, a third of a second', 'EPSG:4326', 1 / 10_800, 500],
    ['the same zone, 10 m', 'EPSG:32617', 10, 505],
    ['the next zone, 30 m', 'EPSG:32618', 30, 500],
    ['Albers, 50 m', 'EPSG:5070', 50, 500],
    ['Web Mercator, 100 m', 'EPSG:3857', 100, 500],
    ['degrees, 3 seconds, on part of the map', 'EPSG:4326', 3 / 3600, -2000],
  ] as const;
  const rows = [];
  for (const [name, system, cell, margin] of layers) {
    const [path, total] = invent<number>('warped', side, system, cell, margin);
    const map = await openGeoTiff(readFileSync(path('cover.tif')));
    const tiles = await Promise.all(TILES.map((tile) => openGeoTiff(readFileSync(path(tile)))));
    const [heights, classes] = [readDoubles(path('bilinear.raw')), readDoubles(path('near.raw'))];
    const gaps = resample(map, { tiles }, 'bilinear').values.map((height, index) =>
      height === heights[index] ? 0 : Math.abs(height - heights[index]),
    );
    // This frame holds the whole of the layer.
    const [west, across, , north, , down] = map.transform;
    const transform = [west - side * across, 3 * across, 0, north - side * down, 0, 3 * down] as const;
    const counts = resample({ width: side, height: side, transform, crs: map.crs }, { tiles }, 'sum').values;
    rows.push({
      layer: name,
      'bilinear, worst m': gaps.reduce((worst, gap) => Math.max(worst, gap), 0).toExponential(0),
      'nearest, cells that differ': resample(map, { tiles }, 'nearest').values.filter(
        (value, index) => value !== classes[index],
      ).length,
      'sum, share lost': Math.abs(1 - sumOf(counts) / total).toExponential(0),
    });
  }
  table(`Four tiles with voids on ${side} x ${side} cells of 30 m in UTM, against gdalwarp -et 0`, rows);
}

export async function layers(): Promise<void> {
  const [side, segments] = [4000, 100_000];
  const [path, extent] = invent<number[]>('study', side, segments);
  const middle = [(extent[0] + extent[2]) / 2 + 15, (extent[1] + extent[3]) / 2 + 15].join();
  const field = (map: string, heights: string, out: string, ...more: string[]): number =>
    runCommand(
      'field',
      path(map),
      '--classes',
      path('speeds.csv'),
      '--elevation',
      path(heights),
      '--from',
      middle,
      '--out',
      path(out),
      ...more,
    ).ms;
  // GDAL gets both cores, its quick approximate transformation, and files with no compression.
  const warp = [
    '-overwrite',
    '-multi',
    '-wo',
    'NUM_THREADS=ALL_CPUS',
    '-wm',
    500,
    '-r',
    'bilinear',
    '-ot',
    'Float32',
  ];
  const onto = ['-t_srs', 'EPSG:32617', '-te', ...extent, '-ts', side, side];
  const rounds = Array.from({ length: ROUNDS }, () => {
    copyFileSync(path('cover.tif'), path('burnt.tif'));
    return {
      ours: field(
        'cover.tif',
        'tile-*.tif',
        'ours.tif',
        '--overlay',
        path('roads.gpkg'),
        '--overlay-field',
        'class',
      ),
      warp: timed(() => run('gdalwarp', ...warp, ...onto, ...TILES.map(path), path('warped.tif'))).ms,
      burn: timed(() => run('gdal_rasterize', '-at', '-a', 'class', path('roads.gpkg'), path('burnt.tif')))
        .ms,
      after: field('burnt.tif', 'warped.tif', 'theirs.tif'),
    };
  });
  const [ours, theirs] = await Promise.all(
    ['ours.tif', 'theirs.tif'].map((name) => readGeoTiff(readFileSync(path(name)))),
  );
  const gap =
    ours.values.reduce((sum, cost, index) => sum + Math.abs(cost - theirs.values[index]), 0) /
    sumOf(ours.values);
  // GDAL's heights are approximate and its lines may have diagonal gaps, so the two cannot be equal.
  if (!(gap < 0.01)) throw new Error(`the two fields are ${gap} apart`);
  const [whole, ...steps] = (['ours', 'warp', 'burn', 'after'] as const).map((step) =>
    median(rounds.map((round) => round[step])),
  );
  table(`field on ${side} x ${side}, with heights in degrees in four tiles and ${segments} road segments`, [
    {
      'ours, ms': figure(whole),
      'gdalwarp, ms': figure(steps[0]),
      'gdal_rasterize, ms': figure(steps[1]),
      'ours on those, ms': figure(steps[2]),
      'speed-up': ratio(sumOf(steps) / whole),
      'mean difference': gap.toExponential(0),
    },
  ]);
}

/** `STUDY` is a file of places, a map and its options, with spaces between. r.cost searches what `surface` writes. */
export async function study(): Promise<void> {
  const [places, ...surface] = (process.env.STUDY ?? VALLEY).split(' ');
  const [friction, costs, answer] = ['friction.tif', 'costs.tif', 'answer.raw'].map(scratch);
  runCommand('surface', ...surface, '--out', friction);
  const rows = [];
  for (const corners of ['squeeze', 'cut']) {
    runCommand(
      'field',
      ...surface,
      '--from',
      places,
      '--skip-unreachable',
      '--corners',
      corners,
      '--out',
      costs,
    );
    const ours = await readGeoTiff(readFileSync(costs));
    const starts = [...ours.values.keys()]
      .filter((index) => ours.values[index] === 0)
      .flatMap((index) => centreOf(ours, { x: index % ours.width, y: Math.floor(index / ours.width) }));
    run(
      'grass',
      '--tmp-location',
      friction,
      '--exec',
      PYTHON,
      here('peers.py'),
      'rcost',
      friction,
      answer,
      starts,
    );
    const theirs = readDoubles(answer).map((cost) => (cost < 0 ? Infinity : cost * ours.transform[1]));
    const values = new Float64Array(ours.values);
    if (corners === 'squeeze') worstDifference('r.cost', values, theirs);
    const gaps = values.map((cost, index) =>
      cost === theirs[index] ? 0 : Math.abs(cost - theirs[index]) / theirs[index],
    );
    rows.push({
      corners,
      'cells reached': values.filter(Number.isFinite).length,
      'cells over 1e-9 apart': gaps.filter((gap) => !(gap <= 1e-9)).length,
      'worst relative difference': gaps.reduce((worst, gap) => Math.max(worst, gap), 0).toExponential(0),
    });
  }
  table(`field on ${surface[0]} with its layers, against r.cost on its surface`, rows);
}
