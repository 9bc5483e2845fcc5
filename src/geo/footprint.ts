// Where a raster lies on the globe, and in another system, found from a mesh of positions over it.
import { columnsPerTurn } from './cell-size.js';
import { type Box, boxOf, padded } from './clip.js';
import { type Conversion, METRES_PER_DEGREE } from './crs/projection.js';
import { distance, isKnown } from './densify.js';
import { centreOf, toPixel } from './frame.js';
import type { Frame, Position } from './types.js';

/** The positions along each side of the mesh. */
const SIDE = 9;

/** In cells: how far the mesh reaches beyond the raster. */
const MARGIN = 2;

/** In degrees: more than any change of datum moves a position. */
const DATUM_SHIFT = 0.03;

const GLOBE: Box = { west: -180, south: -90, east: 180, north: 90 };

/** Row by row, the longitudes and latitudes of the mesh. Those that are off the globe are NaN. */
export function meshOf(frame: Frame, projector: Conversion): Position[] {
  const along = (rank: number, cells: number): number => (rank / (SIDE - 1)) * (cells + 2 * MARGIN) - MARGIN;
  const turn = columnsPerTurn(frame) || Infinity;
  const spacing = (Math.max(frame.width, frame.height) + 2 * MARGIN) / SIDE;
  return Array.from({ length: SIDE * SIDE }, (_, index): Position => {
    const [column, row] = [along(index % SIDE, frame.width), along(Math.floor(index / SIDE), frame.height)];
    const spot = projector.inverse(centreOf(frame, { x: column - 0.5, y: row - 0.5 }));
    // Off the globe, some formulas give a position all the same. It does not lead back.
    const [x, y] = toPixel(frame, projector.forward(spot));
    const across = Math.abs(x - column) % turn;
    const leadsBack = distance([0, row], [Math.min(across, turn - across), y]) < spacing / 2;
    return leadsBack && Math.abs(spot[1]) <= 90 ? spot : [Number.NaN, Number.NaN];
  });
}

/** Longitudes and latitudes that hold the raster, on any datum. The longitudes may run past 180. */
export function footprintOf(frame: Frame, projector: Conversion, mesh: Position[]): Box {
  if (!mesh.every(isKnown)) return GLOBE;
  const [middle] = mesh[mesh.length >> 1];
  const box = padded(
    boxAroundMesh(mesh.map(([x, y]) => [x - 360 * Math.round((x - middle) / 360), y])),
    0,
    DATUM_SHIFT,
  );
  const [south, north] = [-90, 90].map((pole) => {
    const [column, row] = toPixel(frame, projector.forward([middle, pole]));
    return column >= 0 && column <= frame.width && row >= 0 && row <= frame.height;
  });
  const latitudes = {
    south: south ? -90 : Math.max(-90, box.south),
    north: north ? 90 : Math.min(90, box.north),
  };
  const furthest = Math.max(-latitudes.south, latitudes.north);
  const wide = padded(box, DATUM_SHIFT / Math.cos((furthest * Math.PI) / 180), 0);
  return { ...(wide.east - wide.west < 360 ? wide : GLOBE), ...latitudes };
}

/** A box that holds the raster in the system of `projector`. Null if that cannot show all of it. */
export function extentIn(projector: Conversion, metresPerUnit: number, mesh: Position[]): Box | null {
  const projected = mesh.map(projector.forward);
  const leadsBack = (position: Position, index: number): boolean =>
    Math.abs(projector.inverse(position)[1] - mesh[index][1]) < DATUM_SHIFT;
  if (!projected.every(leadsBack)) return null;
  // A projection may stretch the shift many times over, as Mercator does near a pole.
  const slack = (10 * DATUM_SHIFT * METRES_PER_DEGREE) / metresPerUnit;
  return padded(boxAroundMesh(projected), slack, slack);
}

/** The box around the mesh, with room on each side for its longest step. */
function boxAroundMesh(mesh: Position[]): Box {
  const longestStep = (axis: number): number =>
    mesh.reduce((longest, position, index) => {
      const left = index % SIDE === 0 ? position : mesh[index - 1];
      const above = index < SIDE ? position : mesh[index - SIDE];
      return Math.max(longest, Math.abs(position[axis] - left[axis]), Math.abs(position[axis] - above[axis]));
    }, 0);
  return padded(boxOf([mesh]), longestStep(0), longestStep(1));
}
