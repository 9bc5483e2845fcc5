import { listIn } from '../../base/lists.js';
import { isAligned, offsetIn } from '../alignment.js';
import type { Cells, Frame, RasterReader, RasterWindow } from '../types.js';
import { frameIn, frameOf, indexIn, overlapOf, partsOf } from '../window.js';

/** In cells. Tiles are found by buckets as large as the largest of them, and no smaller than this. */
const LEAST_BUCKET = 64;

/** Tiles as few rasters as there can be: one for each set whose cells line up, as large as the box around them. */
export function sheetsOf(tiles: readonly RasterReader[]): RasterReader[] {
  const sets: RasterReader[][] = [];
  for (const tile of tiles) {
    const set = sets.find(([first]) => offsetIn(first, tile) !== null);
    if (set === undefined) sets.push([tile]);
    else set.push(tile);
  }
  return sets.map((set) => {
    const windows = set.map((tile) => placeIn(set[0], tile));
    const [x, y] = [Math.min(...windows.map(({ x }) => x)), Math.min(...windows.map(({ y }) => y))];
    const width = Math.max(...windows.map((window) => window.x + window.width)) - x;
    const height = Math.max(...windows.map((window) => window.y + window.height)) - y;
    return mosaicOn(frameIn(set[0], { x, y, width, height }), set);
  });
}

function placeIn(frame: Frame, tile: Frame): RasterWindow {
  return { x: 0, y: 0, ...offsetIn(frame, tile), width: tile.width, height: tile.height };
}

/** A function that gives, in order, the ranks of the places that may overlap a window. */
function indexOf(places: readonly RasterWindow[]): (window: RasterWindow) => number[] {
  const longest = (side: 'width' | 'height'): number =>
    places.reduce((most, place) => Math.max(most, place[side]), LEAST_BUCKET);
  const [across, down] = [longest('width'), longest('height')];
  const keysOf = (window: RasterWindow): string[] =>
    Array.from(
      partsOf(window, across, down),
      ({ x, y }) => `${Math.floor(x / across)} ${Math.floor(y / down)}`,
    );
  const buckets = new Map<string, number[]>();
  for (const [rank, place] of places.entries()) {
    for (const key of keysOf(place)) {
      listIn(buckets, key).push(rank);
    }
  }
  return (window) =>
    [...new Set(keysOf(window).flatMap((key) => buckets.get(key) ?? []))].sort((a, b) => a - b);
}

/** Tiles whose cells line up with those of `frame`. Where they overlap, the last that has a value holds, as in GDAL. */
export function mosaicOn(frame: Frame, tiles: readonly RasterReader[]): RasterReader {
  const header = { ...frameOf(frame), unit: tiles[0].unit };
  if (tiles.length === 1 && isAligned(frame, tiles[0])) return { ...tiles[0], ...header };
  const places = tiles.map((tile) => placeIn(frame, tile));
  const ranksNear = indexOf(places);
  const readTile = (rank: number, part: RasterWindow): Cells =>
    tiles[rank].read({ ...part, x: part.x - places[rank].x, y: part.y - places[rank].y });
  const read = (window: RasterWindow): Cells => {
    const parts = ranksNear(window).flatMap((rank) => {
      const part = overlapOf(window, places[rank]);
      return part === null ? [] : [{ part, rank }];
    });
    const [only] = parts;
    if (parts.length === 1 && only.part.width === window.width && only.part.height === window.height)
      return readTile(only.rank, window);
    const size = window.width * window.height;
    const values = new Float64Array(size).fill(Infinity);
    const missing = new Uint8Array(size).fill(1);
    let motorised: Uint8Array | undefined;
    for (const { part, rank } of parts) {
      const own = readTile(rank, part);
      if (own.motorised !== undefined) motorised ??= new Uint8Array(size);
      for (let row = 0, from = 0; row < part.height; row++) {
        const start = indexIn(window, part.x, part.y + row);
        for (let to = start; to < start + part.width; to++, from++) {
          if (own.missing !== undefined && own.missing[from] === 1) continue;
          values[to] = own.values[from];
          missing[to] = 0;
          if (motorised !== undefined) motorised[to] = own.motorised?.[from] ?? 0;
        }
      }
    }
    return { values, missing: missing.includes(1) ? missing : undefined, motorised };
  };
  return { ...header, read, findBlankCorners: () => [] };
}
