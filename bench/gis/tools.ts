import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Point } from 'breachway';
import { timed } from '../support/measure.js';
import { scratch } from '../support/scratch.js';

export const here = (file: string): string => `./bench/gis/${file}`;

const works = (program: string, ...words: string[]): boolean => spawnSync(program, words).status === 0;

/** The first Python that has GDAL and scikit-image. A distribution's packages serve only its own. */
export const PYTHON = ['python3', '/usr/bin/python3'].find((python) =>
  works(python, '-c', 'import osgeo.gdal, skimage.graph'),
);

export const hasGrass = (): boolean => PYTHON !== undefined && works('grass', '--version');

export function run(program: string, ...words: unknown[]): string {
  return execFileSync(program, words.map(String), { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

const peer = (...words: unknown[]): number => JSON.parse(run(PYTHON as string, here('peers.py'), ...words));

export function readDoubles(path: string): Float64Array {
  return new Float64Array(new Uint8Array(readFileSync(path)).buffer);
}

/** A square of friction or of heights, with one source, saved for the other programs. */
export class Problem {
  readonly side: number;
  readonly geoTiff = scratch('friction.tif');
  private readonly raw = scratch('friction.raw');
  private readonly answer = scratch('answer.raw');

  constructor(
    friction: Float32Array,
    readonly source: Point,
    readonly pixel: number,
  ) {
    this.side = Math.sqrt(friction.length);
    writeFileSync(this.raw, friction);
    peer('geotiff', this.raw, this.geoTiff, pixel);
  }

  /** The source in map coordinates. */
  get start(): string {
    return this.placeOf(this.source);
  }

  placeOf({ x, y }: Point): string {
    return `${500000 + (x + 0.5) * this.pixel},${4000000 - (y + 0.5) * this.pixel}`;
  }

  /** The costs between all pairs of points, row by row, and the time of the whole process. */
  skimageMatrix(points: Point[]): { ms: number; costs: Float64Array } {
    const coordinates = points.flatMap(({ x, y }) => [x, y]);
    const { ms } = timed(() => peer('matrix', this.raw, this.answer, this.pixel, ...coordinates));
    return { ms, costs: readDoubles(this.answer) };
  }

  skimage(): { ms: number; costs: Float64Array } {
    const seconds = peer('skimage', this.raw, this.answer, this.source.x, this.source.y, this.pixel);
    return { ms: 1000 * seconds, costs: readDoubles(this.answer) };
  }

  /** r.cost counts per cell, so its costs are scaled by the pixel size. */
  rCost(...flags: string[]): { ms: number; costs: Float64Array } {
    return this.inGrass('rcost', this.pixel, flags);
  }

  /** The values are heights, and there is no friction. */
  rWalk(...flags: string[]): { ms: number; costs: Float64Array } {
    return this.inGrass('rwalk', 1, flags);
  }

  private inGrass(job: string, scale: number, flags: string[]): { ms: number; costs: Float64Array } {
    const script = [PYTHON, here('peers.py'), job, this.geoTiff, this.answer, this.start, ...flags];
    const seconds = Number(run('grass', '--tmp-location', this.geoTiff, '--exec', ...script));
    const costs = readDoubles(this.answer).map((cost) => (cost < 0 ? Infinity : cost * scale));
    return { ms: 1000 * seconds, costs };
  }

  /** A raster as GDAL reads it. */
  read(path: string): Float64Array {
    peer('dump', path, this.answer);
    return readDoubles(this.answer);
  }
}

/** The worst relative difference between two fields. Stops the benchmark if it is over 1e-9. */
export function worstDifference(what: string, ours: Float64Array, theirs: Float64Array): number {
  if (ours.length !== theirs.length) throw new Error(`${what}: the sizes differ`);
  return ours.reduce((worst, cost, index) => {
    const difference = cost === theirs[index] ? 0 : Math.abs(cost - theirs[index]) / cost;
    if (difference <= 1e-9) return Math.max(worst, difference);
    throw new Error(`${what}: at cell ${index} we say ${cost} and the baseline says ${theirs[index]}`);
  }, 0);
}

/** Runs the command from GeoTIFF to GeoTIFF. */
export function runField(
  { geoTiff, start }: Problem,
  ...more: string[]
): { ms: number; bytes: number; out: string } {
  const out = scratch('field.tif');
  const words = ['field', geoTiff, '--from', start, '--corners', 'squeeze', '--out', out, ...more];
  return { ...runCommand(...words), out };
}

/** The time and the peak memory of the command. */
export function runCommand(...words: unknown[]): { ms: number; bytes: number } {
  const preload = ['--require', here('peak-memory.cjs')];
  const { ms, result } = timed(() => run(process.execPath, ...preload, 'dist/cli.js', ...words));
  return { ms, bytes: Number(result.trim().split('\n').at(-1)) };
}

/** A part that runs only where the GIS tools that it needs are there. */
export const given = (canRun: () => boolean, part: () => unknown) => (): unknown =>
  canRun()
    ? part()
    : console.log(`\nSkipped ${part.name}: it needs Debian's grass-core, python3-gdal and python3-skimage.`);
export const hasPython = (): boolean => PYTHON !== undefined;
