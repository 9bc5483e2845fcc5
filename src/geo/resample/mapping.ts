// From the columns and rows of one raster to those of another.
import { InputError } from '../../base/checks.js';
import { columnsPerTurn } from '../cell-size.js';
import { boxOf, gapBetween } from '../clip.js';
import { obstacleOf, stagesOf } from '../crs/convert.js';
import { type Conversion, type Convert, projectorOf } from '../crs/projection.js';
import { distance, isKnown } from '../densify.js';
import { meshOf } from '../footprint.js';
import { toMap, toPixel } from '../frame.js';
import { degreesPerCell } from '../project.js';
import type { Frame, Position } from '../types.js';

/** In degrees: a position that leads back to within this, or a cell, was converted soundly. */
const SOUND = 0.01;

/** How many positions along each side of a raster stand for it. */
const PROBES = 9;

/** A map counts as no more than this many times as long as it is broad. */
const MOST_ASPECT = 4;

/** `forward` is from `map` to `layer`. If either is not tied to the earth, their coordinates are taken to be the same. */
export function mappingOf(map: Frame, layer: Frame): Conversion & { reprojects: boolean } {
  const systems = conversionOf(map, layer);
  const forward = inPixels(map, layer, systems?.forward);
  const inverse = inPixels(layer, map, systems?.inverse);
  if (systems === null) return { forward, inverse, reprojects: false };
  return {
    forward: checked(map, forward, inverse),
    inverse: checked(layer, inverse, forward),
    reprojects: true,
  };
}

/** Null where the coordinates are the same. */
function conversionOf(map: Frame, layer: Frame): Conversion | null {
  const [from, to] = [map.crs, layer.crs];
  if (from === null || to === null || from.kind === 'plane' || to.kind === 'plane') return null;
  const projector = projectorOf(from);
  const lenders = projector === null ? [] : meshOf(map, projector).filter(isKnown);
  const [there, back] = [stagesOf(from, to, lenders), stagesOf(to, from, lenders)];
  if (there === 'same' || back === 'same') return null;
  if (there === null || back === null) {
    const cause =
      obstacleOf(to) === null ? `the map's system ${obstacleOf(from)}` : `its system ${obstacleOf(to)}`;
    throw new InputError(
      `cannot convert between ${to.name} and ${from.name}: ${cause}; resample it with gdalwarp`,
    );
  }
  return {
    forward: (position) => there.target.forward(there.shift(there.source.inverse(position))),
    inverse: (position) => back.target.forward(back.shift(back.source.inverse(position))),
  };
}

/** Where columns are meridians, it gives the one nearest to the middle of the raster. */
function inPixels(from: Frame, to: Frame, convert: Convert = (position) => position): Convert {
  const turn = columnsPerTurn(to);
  return ([column, row]) => {
    const [x, y] = toPixel(to, convert(toMap(from, column, row)));
    return [turn > 0 ? x - turn * Math.round((x - to.width / 2) / turn) : x, y];
  };
}

/** Far from its own area a projection gives positions all the same. They do not lead back, and become NaN. */
function checked(from: Frame, there: Convert, back: Convert): Convert {
  const turn = columnsPerTurn(from) || Infinity;
  const tolerance = from.crs === null ? 1 : Math.max(1, SOUND / degreesPerCell(from, from.crs));
  return (position) => {
    const converted = there(position);
    const [x, y] = back(converted);
    const across = Math.abs(x - position[0]) % turn;
    // At a pole, every longitude leads back.
    const atPole = from.crs?.kind === 'degrees' && Math.abs(toMap(from, ...position)[1]) > 90 - SOUND;
    const gap = distance([0, position[1]], [atPole ? 0 : Math.min(across, turn - across), y]);
    return gap <= tolerance ? converted : [Number.NaN, Number.NaN];
  };
}

function probesOf({ width, height }: Frame): Position[] {
  const along = (cells: number): number[] =>
    Array.from({ length: PROBES }, (_, rank) => (rank * cells) / (PROBES - 1));
  return along(height).flatMap((row) => along(width).map((column): Position => [column, row]));
}

/** False only if two rasters lie apart. */
export function mayOverlap(map: Frame, layer: Frame, { forward, inverse }: Conversion): boolean {
  const reaches = (from: Frame, to: Frame, convert: Convert): boolean => {
    const box = boxOf([probesOf(from).map(convert).filter(isKnown)]);
    return gapBetween(box, { west: 0, south: 0, east: to.width, north: to.height }) < 0;
  };
  return reaches(map, layer, forward) || reaches(layer, map, inverse);
}

/**
 * How many of the layer's columns and rows there are to one of the map's. As in GDAL, that goes by the box round the
 * map, which is larger where the two are turned. But a long, thin map would then be blurred, so its shape is limited.
 */
export function spanOf(map: Frame, layer: Frame, { forward, inverse }: Conversion): Position {
  const within = (frame: Frame, [x, y]: Position): boolean =>
    x >= 0 && x <= frame.width && y >= 0 && y <= frame.height;
  const shared = probesOf(map).filter((probe) => within(layer, forward(probe)));
  const probes = shared.length > 0 ? shared : probesOf(layer).map(inverse);
  const aspect = Math.max(1 / MOST_ASPECT, Math.min(MOST_ASPECT, map.height / map.width));
  const boxes = probes
    .map(([x, y]) => [y, y + aspect].map((row) => [forward([x, row]), forward([x + 1, row])]))
    .filter((corners) => corners.flat().every(isKnown))
    .map(boxOf);
  const median = (spans: number[]): number => spans.sort((a, b) => a - b)[spans.length >> 1] ?? 1;
  return [
    median(boxes.map((box) => box.east - box.west)),
    median(boxes.map((box) => (box.north - box.south) / aspect)),
  ];
}
