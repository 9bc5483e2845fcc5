import type { Point } from '../grid/types.js';
import { type Box, centreOf, squareRound } from './box.js';
import { aloneAmong, namesCrowd, pinRadius } from './crowding.js';
import type { Figure } from './figures.js';
import type { Layout } from './layout.js';
import { type Lettering, nameOf, roomFor, TEXT_SIZE } from './lettering.js';
import { COLOURS } from './palette.js';
import { type Extent, Regions } from './regions.js';
import type { Room } from './room.js';
import type { Pin, Scene, ShownPlace } from './scene.js';

/** A region that spans no more pixels than this is a pin: its outline would show nothing more. */
const SPECK = 5;
/** Where names crowd, a place has one only if no other is within this many heights of text. */
const ELBOW_ROOM = 5;
/** The least radius, in pixels, of a pin that has room for its character. */
const LEAST_LETTERED = 8;

/** The marks of places: what goes under the paths, and what goes over everything. */
export interface PlaceMarks {
  under: Figure[];
  over: Figure[];
  /** Places the names in what room is left by then. */
  labels(): Figure[];
}

export function placeMarks(scene: Scene, layout: Layout, room: Room, spell: Lettering): PlaceMarks {
  const { places, pins = [] } = scene;
  if (places) return namedPlaces(places, layout, room, spell);
  return { under: [], over: letteredPins(pins, layout, room, spell), labels: () => [] };
}

function letteredPins(pins: readonly Pin[], layout: Layout, room: Room, spell: Lettering): Figure[] {
  const radius = Math.max(6 * layout.zoom, 0.4 * layout.cell);
  const centres = pins.map(({ point }) => layout.centre(point));
  const letters = (radius < LEAST_LETTERED * layout.zoom ? [] : pins).map(
    ({ label }, index): Figure => ({
      kind: 'text',
      text: spell(label) ?? '',
      at: centres[index],
      anchor: 'middle',
      size: 1.3 * radius,
      colour: COLOURS.paper,
    }),
  );
  return [...discs(centres, radius, room), ...letters];
}

function namedPlaces(
  places: readonly ShownPlace[],
  layout: Layout,
  room: Room,
  spell: Lettering,
): PlaceMarks {
  const pins = places.map(({ cells }) => pinOf(cells, layout));
  const centres = pins.filter((pin) => pin !== undefined);
  const radius = pinRadius(centres.length, layout);
  const regions = new Regions(layout);
  const extents = places.map(({ cells }, index): Extent | undefined => {
    const heart = pins[index];
    if (heart) return { heart, bounds: squareRound(heart, 2 * radius) };
    return cells.length > 0 ? regions.add(cells) : undefined;
  });
  const size = TEXT_SIZE * layout.zoom;
  for (const extent of extents) {
    if (extent && isSmall(extent.bounds, size)) room.reserve(extent.bounds);
  }
  const named = extents.flatMap((extent, index): Name[] => {
    const text = extent && nameOf(places, index, spell);
    return text ? [{ extent, text, width: roomFor(text, size) }] : [];
  });
  const labels = (): Figure[] =>
    uncrowded(named, size, layout).flatMap(({ extent, text, width }): Figure[] => {
      const box = room.take(spotsFor(extent, width, size));
      return box ? [label(text, box, extent.heart, size)] : [];
    });
  return { under: regions.figures(), over: discs(centres, radius, room), labels };
}

/** Where a place's pin is, unless it has no cell or is drawn as a region. */
function pinOf(cells: Int32Array, layout: Layout): Point | undefined {
  const { shape, cell, zoom } = layout;
  const mostAcross = Math.max(1, Math.floor((SPECK * zoom) / cell));
  if (cells.length === 0 || cells.length > mostAcross ** 2) return undefined;
  let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
  for (const index of cells) {
    const [x, y] = [index % shape.width, Math.floor(index / shape.width)];
    [left, right, top, bottom] = [
      Math.min(left, x),
      Math.max(right, x),
      Math.min(top, y),
      Math.max(bottom, y),
    ];
  }
  if (Math.max(right - left, bottom - top) >= mostAcross) return undefined;
  return layout.centre({ x: (left + right) >> 1, y: (top + bottom) >> 1 });
}

interface Name {
  extent: Extent;
  text: string;
  width: number;
}

/** All the names or, if they would crowd the map, those of the places that stand alone or have room for one inside. */
function uncrowded(names: Name[], size: number, layout: Layout): Name[] {
  const area = names.reduce((sum, { width }) => sum + width * size, 0);
  if (!namesCrowd(area, layout)) return names;
  const isAlone = aloneAmong(
    names.map(({ extent }) => extent.heart),
    ELBOW_ROOM * size,
  );
  return names.filter(({ extent, width }) => holdsLabel(extent.bounds, width, size) || isAlone(extent.heart));
}

function holdsLabel(bounds: Box, width: number, size: number): boolean {
  return bounds.width > width + size && bounds.height > 3 * size;
}

/** A text may be narrower than its box, so it keeps to the end that is nearest its place. */
function label(text: string, box: Box, heart: Point, size: number): Figure {
  const { x, y } = centreOf(box);
  const style = { kind: 'text', text, size, colour: COLOURS.ink, halo: true } as const;
  const right = box.left + box.width;
  if (heart.x < box.left) return { ...style, at: { x: box.left, y }, anchor: 'start' };
  if (heart.x > right) return { ...style, at: { x: right, y }, anchor: 'end' };
  return { ...style, at: { x, y }, anchor: 'middle' };
}

/** All rims go first, so that neighbouring pins merge into one patch. */
function discs(centres: Point[], radius: number, room: Room): Figure[] {
  for (const centre of centres) room.reserve(squareRound(centre, 2 * radius));
  const lines = centres.map((centre) => [centre, centre]);
  return [
    { kind: 'stroke', lines, width: 2.2 * radius, colour: COLOURS.paper },
    { kind: 'stroke', lines, width: 1.7 * radius, colour: COLOURS.pin },
  ];
}

/** Whether a label of that size would hide a place. */
function isSmall({ width, height }: Box, size: number): boolean {
  return Math.max(width, height) < 3 * size;
}

/** Where a label may go, the best first: on a place that is large enough, and else round it. */
function spotsFor({ bounds, heart }: Extent, width: number, size: number): Box[] {
  const height = 1.2 * size;
  const target = Math.max(bounds.width, bounds.height) < width + 3 * size ? bounds : squareRound(heart, 0);
  const { x, y } = centreOf(target);
  const gap = 0.3 * size;
  const across = (target.width + width) / 2 + gap;
  const down = (target.height + height) / 2 + gap;
  const at = (dx: number, dy: number): Box => ({
    left: x + dx * across - width / 2,
    top: y + dy * down - height / 2,
    width,
    height,
  });
  const round = [at(1, 0), at(-1, 0), at(0, -1), at(0, 1), at(1, -1), at(1, 1), at(-1, -1), at(-1, 1)];
  const upon = { left: heart.x - width / 2, top: heart.y - height / 2, width, height };
  return holdsLabel(bounds, width, size) ? [upon, ...round] : [...round, upon];
}
