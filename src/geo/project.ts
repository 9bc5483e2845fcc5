// From a figure in its file's system to a raster's columns and rows. A projection is sound only near its own area, and
// bends straight edges. So a figure is clipped to the raster's surroundings, given more vertices, and only then projected.
import { bridge } from './bridge.js';
import { columnsPerTurn } from './cell-size.js';
import { type Box, boxOf, clip, gapBetween, padded } from './clip.js';
import { type Stages, stagesOf } from './crs/convert.js';
import { centreOfProjection, METRES_PER_DEGREE, metresPerUnitOf, projectorOf } from './crs/projection.js';
import { type Course, densify, isKnown } from './densify.js';
import { extentIn, footprintOf, meshOf } from './footprint.js';
import { cornersOf, toPixel, turnsOf } from './frame.js';
import type { Crs, Figure, Frame, Position } from './types.js';
import { checkEdges, unprojector } from './unproject.js';

/** Gives the parts of a figure that may be on the raster, in its columns and rows. They may overlap. */
export type Project = (figure: Figure) => Figure[];

/** In cells: how far an edge may be drawn from its true course. */
const TOLERANCE = 0.005;

/** In degrees: how far figures keep from the meridian where the map is cut, so that rounding moves none across it. */
const HAIR = 1e-11;

/** In degrees: a piece this small is given up if the projection cannot show all of it, as on its horizon. */
const SMALLEST = 0.2;

/** In degrees: a piece this small is beyond the horizon if its corners and its middle are. */
const HIDDEN = 5;

/** Lays figures in `crs` on a raster, as far as `surroundings` reach. Throws if the two systems cannot be converted. */
export function figureProjector(frame: Frame, crs: Crs | null, surroundings: Frame = frame): Project {
  const convert = bridge(frame, crs, 'raster');
  const projector = frame.crs && projectorOf(frame.crs);
  const mesh = projector === null ? [] : meshOf(surroundings, projector);
  const stages = crs && frame.crs && stagesOf(crs, frame.crs, mesh.filter(isKnown));
  if (crs === null || frame.crs === null || stages === null || stages === 'same') {
    return (figure) =>
      turnsOf(frame).map((turn) => mapped(figure, ([x, y]) => toPixel(frame, [x + turn, y])));
  }
  const footprint = footprintOf(surroundings, stages.target, mesh);
  const projectLines = lineProjector(frame, frame.crs, stages, footprint, surroundings);
  const toDegrees = degreesReader(frame, frame.crs, crs, stages, mesh, footprint);
  const projectPoint = (point: Position): Figure[] => {
    const spot = { filled: false, lines: [[stages.source.inverse(point)]] };
    if (!isKnown(spot.lines[0][0]) || copiesIn(spot, footprint).length === 0) return [];
    const pixel = toPixel(frame, convert(point));
    return isKnown(pixel) ? [{ filled: false, lines: [[pixel]] }] : [];
  };
  // A raster whose columns are meridians may run on past the edge of its projection.
  const turn = columnsPerTurn(frame);
  return (figure) => {
    const isPoint = !figure.filled && figure.lines[0].length === 1;
    const parts = isPoint
      ? projectPoint(figure.lines[0][0])
      : projectLines(toDegrees(figure), crs.kind === 'degrees');
    return turn > 0 ? [0, turn, -turn].flatMap((shift) => parts.map((part) => moved(part, shift))) : parts;
  };
}

function degreesReader(
  frame: Frame,
  own: Crs,
  crs: Crs,
  { source }: Stages,
  mesh: Position[],
  footprint: Box,
): (figure: Figure) => Figure {
  if (crs.kind === 'degrees') {
    const [primeMeridian] = source.inverse([0, 0]);
    return (figure) => {
      checkEdges(figure, footprint);
      return moved(figure, primeMeridian);
    };
  }
  return unprojector(
    crs,
    source,
    extentIn(source, metresPerUnitOf(crs), mesh),
    (TOLERANCE * degreesPerCell(frame, own)) / 4,
  );
}

/** Takes a line or polygon from longitude and latitude. Unless its rings are `inOneTurn`, each may be in any. */
function lineProjector(
  frame: Frame,
  crs: Crs,
  { shift, target }: Stages,
  footprint: Box,
  surroundings: Frame,
): (figure: Figure, inOneTurn: boolean) => Figure[] {
  const { longitude, antipode } = centreOfProjection(crs);
  const [west, east] = [longitude - 180 + HAIR, longitude + 180 - HAIR];
  const [from, to] = footprint.east - footprint.west < 360 ? [footprint.west, footprint.east] : [west, east];
  const boxes = (to - from < 360 - 4 * HAIR ? [-720, -360, 0, 360, 720] : [0])
    .map((turn) => ({ ...footprint, west: Math.max(west, from + turn), east: Math.min(east, to + turn) }))
    .filter((box) => box.west < box.east);
  const sheet = boxOf([cornersOf(surroundings).map((corner) => toPixel(frame, corner))]);
  const cell = degreesPerCell(frame, crs);
  const course: Course = {
    convert: (position) => {
      const [x, y] = shift(position);
      const unturned = x - 360 * Math.round((x - position[0]) / 360);
      return toPixel(frame, target.forward([Math.max(west, Math.min(east, unturned)), y]));
    },
    longitudes: false,
    degreesOf: (given, converted) => Math.max(given, converted * cell),
    // Far from the raster, any course will do that stays off it.
    toleranceAt: (positions) => Math.max(TOLERANCE, gapBetween(boxOf([positions]), sheet) / 100),
  };
  const tears =
    antipode === null ? [] : [-360, 0, 360].map((turn) => boxOf([[[antipode[0] + turn, antipode[1]]]]));
  const project = (figure: Figure): Figure[] => {
    if (figure.lines.length === 0) return [];
    const box = boxOf(figure.lines);
    if (tears.every((tear) => gapBetween(tear, box) > SMALLEST / 10)) {
      const lines = figure.lines.map((line) => densify(figure.filled ? [...line, line[0]] : line, course));
      if (lines.every((line) => line !== null)) return [{ filled: figure.filled, lines }];
    }
    const size = Math.max(box.east - box.west, box.north - box.south);
    if (size < SMALLEST || (size < HIDDEN && !probesOf(box).map(course.convert).some(isKnown))) return [];
    return halvesOf(box).flatMap((half) => project(clip(figure, half)));
  };
  return (figure, inOneTurn) => {
    // Most figures of a large file need no cutting.
    if (boxes.length === 1 && isWithin(boxOf(figure.lines), boxes[0])) return project(figure);
    return boxes.flatMap((box) => {
      const copies = copiesIn(figure, box);
      if (inOneTurn) return copies.flatMap(project);
      return project({ filled: figure.filled, lines: copies.flatMap(({ lines }) => lines) });
    });
  };
}

function isWithin(inner: Box, outer: Box): boolean {
  return (
    inner.west >= outer.west &&
    inner.east <= outer.east &&
    inner.south >= outer.south &&
    inner.north <= outer.north
  );
}

/** About how much of the globe a cell's side covers. */
export function degreesPerCell({ transform: t }: Frame, crs: Crs): number {
  const side = Math.sqrt(Math.abs(t[1] * t[5] - t[2] * t[4]));
  return crs.kind === 'degrees' ? side : (side * metresPerUnitOf(crs)) / METRES_PER_DEGREE;
}

/** What is in the box of a figure in degrees, for each whole turn that brings some of it there. */
function copiesIn(figure: Figure, box: Box): Figure[] {
  const own = boxOf(figure.lines);
  const copies: Figure[] = [];
  // No file's longitudes go round more often, and the work must not grow with a wild one.
  const first = Math.max(-3, Math.ceil((box.west - own.east) / 360));
  const last = Math.min(3, Math.floor((box.east - own.west) / 360));
  for (let turns = first; turns <= last; turns++) copies.push(clip(moved(figure, 360 * turns), box));
  return copies.filter(({ lines }) => lines.length > 0);
}

function probesOf({ west, south, east, north }: Box): Position[] {
  return [south, (south + north) / 2, north].flatMap((y) =>
    [west, (west + east) / 2, east].map((x): Position => [x, y]),
  );
}

/** They overlap, since each gets its own vertices along the cut and no cell may fall between them. */
function halvesOf(box: Box): Box[] {
  const { west, south, east, north } = box;
  const halves =
    east - west > north - south
      ? [
          { ...box, east: (west + east) / 2 },
          { ...box, west: (west + east) / 2 },
        ]
      : [
          { ...box, north: (south + north) / 2 },
          { ...box, south: (south + north) / 2 },
        ];
  const overlap = Math.max(east - west, north - south) / 100;
  return halves.map((half) => padded(half, overlap, overlap));
}

function moved(figure: Figure, across: number): Figure {
  return across === 0 ? figure : mapped(figure, ([x, y]) => [x + across, y]);
}

function mapped({ filled, lines }: Figure, move: (position: Position) => Position): Figure {
  return { filled, lines: lines.map((line) => line.map(move)) };
}
