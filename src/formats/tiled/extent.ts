import { checkSize, InputError } from '../../base/checks.js';
import { type Area, enclosing, overlap, tilesIn } from './area.js';
import type { Fields } from './fields.js';
import { type Lattice, MOST_SPANNED } from './lattice.js';
import type { MapObject } from './objects.js';

/** How many cells objects may add to an infinite map. More is a stray object or vertex. */
const MOST_ADDED = 2 ** 22;

/** Null for an infinite map, whose stated size means nothing. */
export function sizeOf(map: Fields): Area | null {
  if (map.flag('infinite')) return null;
  const size = { x: 0, y: 0, width: map.size('width'), height: map.size('height') };
  checkSize(size.width, size.height);
  return size;
}

/** The least area that holds an infinite map's chunks and objects. Throws, naming it, if an object is far out. */
export function extentOf(chunks: readonly Area[], objects: readonly MapObject[], lattice: Lattice): Area {
  let extent = chunks.length > 0 ? enclosing(chunks) : null;
  if (extent !== null) checkSize(extent.width, extent.height);
  const most = (extent === null ? 0 : tilesIn(extent)) + MOST_ADDED;
  for (const { outline, fields } of objects) {
    const around = lattice.areaAround(outline);
    extent = enclosing([extent ?? around, around]);
    if (tilesIn(extent) <= most) continue;
    throw fields.error(
      `it stretches the map to ${extent.width} x ${extent.height}, and objects may add only ${MOST_ADDED} tiles; ` +
        'move it, or its far vertex, nearer',
    );
  }
  if (extent === null) throw new InputError('the map is infinite and has no tiles');
  return extent;
}

/** Refuses an object that crosses too many of the rows or columns of `area`. */
export function checkSpan({ outline, collision, fields }: MapObject, area: Area, lattice: Lattice): void {
  if (Math.max(area.width, area.height) <= MOST_SPANNED) return;
  for (const shape of [outline, ...collision]) {
    const { width, height } = overlap(lattice.areaAround(shape), area);
    if (Math.max(width, height) <= MOST_SPANNED) continue;
    throw fields.error(`it spans ${width} x ${height} tiles, past the limit of ${MOST_SPANNED} a side`);
  }
}
