import { isAligned, offsetIn } from '../alignment.js';
import type { Cells, Frame, RasterReader, RasterWindow } from '../types.js';
import { frameIn, frameOf, indexIn, overlapOf } from '../window.js';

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

/** Tiles whose cells line up with those of `frame`. Where they overlap, the last that has a value holds, as in GDAL. */
export function mosaicOn(frame: Frame, tiles: readonly RasterReader[]): RasterReader {
  const header = { ...frameOf(frame), unit: tiles[0].unit };
  if (tiles.length === 1 && isAligned(frame, tiles[0])) return { ...tiles[0], ...header };
  const places = tiles.map((tile) => placeIn(frame, tile));
  const readTile = (rank: number, part: RasterWindow): Cells =>
    tiles[rank].read({ ...part, x: part.x - places[rank].x, y: part.y - places[rank].y });
  const read = (window: RasterWindow): Cells => {
    const parts = places.flatMap((place, rank) => {
      const part = overlapOf(window, place);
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
