import { InputError, show } from '../base/checks.js';
import type { Point } from '../grid/types.js';
import { hasOwnColours } from './catchments.js';
import { type Figure, rectangle, type Text } from './figures.js';
import type { Layout } from './layout.js';
import { type Lettering, nameOf, roomFor, TEXT_SIZE } from './lettering.js';
import { formatNumber } from './numbers.js';
import { blend, CATCHMENTS, COLOURS, HEAT_COLOURS, RAMPS, routeColour, stepsOf } from './palette.js';
import { type FrictionKey, type Heat, isEven, type Range, type Scale, type Scene } from './scene.js';
import { type Terrain, valueAlong } from './terrain.js';
import { rampTicksOf, roundDown, type Tick, ticksOf } from './ticks.js';

/** What is under the map, and the size of the picture with it. */
export interface Legend {
  width: number;
  height: number;
  figures: Figure[];
}

/** A part of a legend, which is a line of text high or, with labels under it, two. */
interface Entry {
  width: number;
  lines: number;
  draw(corner: Point): Figure[];
}

/** These are in multiples of the size of the text. */
const MARGIN = 0.8;
const LINE = 1.5;
const BETWEEN_ENTRIES = 1.5;
const USUAL_BAR = 26;
const TERRAIN_BAR = 9;
const LEAST_WIDTH = 16;

const TERRAIN_STEPS = 16;
const PLAIN_FRICTION: FrictionKey = { title: 'friction', shown: (friction) => friction };

/** Lays the entries out like words, under the map and no wider than it if they allow. */
export function legendOf(scene: Scene, terrain: Terrain, layout: Layout, spell: Lettering): Legend {
  const { heat, scale } = scene;
  const size = TEXT_SIZE * layout.zoom;
  const margin = MARGIN * size;
  const room = Math.max(layout.width - 2 * margin, LEAST_WIDTH * size);
  const entries: Entry[] = [];
  if (heat?.title === 'source') entries.push(...keyOf(heat, scene, size, spell));
  else if (heat && heat.cells > 0) entries.push(colourBar(heatBar(heat, spell), room, size));
  if (scene.ranked)
    entries.push(
      ...(scene.paths ?? []).map((_, rank) => swatch(`route ${rank + 1}`, routeColour(rank), size)),
    );
  entries.push(...terrainEntries(scene, terrain, room, size, spell));
  if (scale) entries.push(scaleBar(scale, layout, size, spell));

  let { width, height } = layout;
  let corner = { x: margin, y: height + margin };
  const figures = entries.flatMap((entry) => {
    if (corner.x > margin && corner.x + entry.width > margin + room) corner = { x: margin, y: height };
    const drawn = entry.draw(corner);
    width = Math.max(width, Math.ceil(corner.x + entry.width + margin));
    height = Math.max(height, Math.ceil(corner.y + (entry.lines * LINE + 0.2) * size));
    corner = { x: corner.x + entry.width + BETWEEN_ENTRIES * size, y: corner.y };
    return drawn;
  });
  return { width, height, figures };
}

function writing(text: string, x: number, top: number, size: number, anchor: Text['anchor']): Text {
  return { kind: 'text', text, at: { x, y: top + size / 2 }, anchor, size, colour: COLOURS.ink };
}

/** A ramp of colours with its title and ticks. One with a single tick is a single value. */
interface Bar {
  title: string;
  colours: readonly string[];
  ticks: Tick[];
  /** In multiples of the size of the text. */
  usualLength: number;
}

function heatBar(heat: Heat, spell: Lettering): Bar {
  const unit = spell(heat.unit ?? '');
  return {
    title: unit ? `${heat.title} (${unit})` : heat.title,
    colours: isEven(heat) ? HEAT_COLOURS.slice(0, 1) : HEAT_COLOURS,
    ticks: ticksOf(heat),
    usualLength: USUAL_BAR,
  };
}

/** What shows of the map's own cells. Plain floor with walls and doors needs no legend. */
function terrainEntries(
  scene: Scene,
  terrain: Terrain,
  room: number,
  size: number,
  spell: Lettering,
): Entry[] {
  const { heat, uncoloured = 'not reached', frictionKey = PLAIN_FRICTION } = scene;
  const { friction, toll, ramp } = terrain;
  const shows = ({ least, most }: Range): boolean => least <= most;
  const barOf = (
    title: string,
    range: Range,
    colours: readonly string[],
    shown: (value: number) => number,
  ): Entry => {
    const ticks = rampTicksOf([0, 0.5, 1].map((share) => shown(valueAlong(range, share))));
    const bar = {
      title: spell(title) ?? '',
      colours: stepsOf(colours, TERRAIN_STEPS),
      ticks,
      usualLength: TERRAIN_BAR,
    };
    return colourBar(bar, room, size);
  };
  const entries: Entry[] = [];
  if (shows(friction) && !isEven(friction)) {
    const title = heat ? `${uncoloured}, by ${frictionKey.title}` : frictionKey.title;
    entries.push(barOf(title, friction, ramp, frictionKey.shown));
  } else if (heat && shows(friction)) entries.push(swatch(uncoloured, ramp[0], size));
  if (entries.length === 0 && !(heat && shows(toll)) && scene.frictionKey === undefined) return [];
  if (shows(toll)) {
    const title = heat ? `${uncoloured}, toll` : 'toll';
    if (isEven(toll))
      entries.push(swatch(`${title} ${formatNumber(toll.least, 3)}`, blend(RAMPS.toll, 0.5), size));
    else entries.push(barOf(title, toll, RAMPS.toll, (value) => value));
  }
  if (terrain.hasSolid) entries.push(swatch('solid', COLOURS.solid, size));
  return entries;
}

/** It is wider than `room` only if the labels of its ticks would touch. */
function colourBar({ title, colours, ticks, usualLength }: Bar, room: number, size: number): Entry {
  const widest = Math.max(...ticks.map(({ text }) => roomFor(text, size)));
  const indent = Math.max(roomFor(title, size) + size / 2, widest / 2);
  const wanted = Math.min(usualLength * size, room - indent - widest / 2);
  const length =
    ticks.length === 1
      ? widest + size
      : Math.max(wanted, (widest + size / 2) / (ticks[1].share - ticks[0].share));
  const draw = ({ x, y }: Point): Figure[] => {
    const along = (share: number): number => x + indent + share * length;
    const step = length / colours.length;
    const notches = ticks.map(({ share }) =>
      [0.7, 1.25].map((depth) => ({ x: along(share), y: y + depth * size })),
    );
    return [
      writing(title, x, y, size, 'start'),
      ...colours.map((colour, index) =>
        rectangle({ left: along(index / colours.length), top: y, width: step, height: size }, colour),
      ),
      { kind: 'stroke', lines: notches, width: size / 12, colour: COLOURS.ink },
      ...ticks.map(({ share, text }) => writing(text, along(share), y + LINE * size, size, 'middle')),
    ];
  };
  return { width: indent + length + widest / 2, lines: 2, draw };
}

/** A swatch and a name for each source, unless they are so many that they share colours. */
function keyOf(allocation: Heat, { places = [] }: Scene, size: number, spell: Lettering): Entry[] {
  if (!hasOwnColours(allocation)) return [];
  return CATCHMENTS.slice(0, allocation.most).map((colour, index) =>
    swatch(nameOf(places, index, spell) || String(index + 1), colour, size),
  );
}

/** It has an edge, since the colour may be nearly that of the paper. */
function swatch(name: string, colour: string, size: number): Entry {
  const indent = 1.4 * size;
  const edge = size / 14;
  const draw = ({ x, y }: Point): Figure[] => [
    rectangle({ left: x, top: y, width: size, height: size }, RAMPS.backdrop[1]),
    rectangle({ left: x + edge, top: y + edge, width: size - 2 * edge, height: size - 2 * edge }, colour),
    writing(name, x + indent, y, size, 'start'),
  ];
  return { width: indent + roomFor(name, size), lines: 1, draw };
}

/** A round length of up to a quarter of the map's longer side. */
function scaleBar({ perCell, unit }: Scale, layout: Layout, size: number, spell: Lettering): Entry {
  if (!(perCell > 0 && perCell < Infinity)) {
    throw new InputError(`the scale of a picture must be more than 0 and finite, got ${show(perCell)}`);
  }
  const perPixel = perCell / layout.cell;
  const distance = roundDown((Math.max(layout.width, layout.height) / 4) * perPixel);
  const length = distance / perPixel;
  const text =
    unit === 'm' && distance >= 1000 ? `${distance / 1000} km` : `${distance} ${spell(unit) ?? ''}`.trim();
  const draw = ({ x, y }: Point): Figure[] => {
    const bracket = [
      { x, y: y + 0.25 * size },
      { x, y: y + 0.75 * size },
      { x: x + length, y: y + 0.75 * size },
      { x: x + length, y: y + 0.25 * size },
    ];
    return [
      { kind: 'stroke', lines: [bracket], width: size / 8, colour: COLOURS.ink },
      writing(text, x + length + size / 2, y, size, 'start'),
    ];
  };
  return { width: length + size / 2 + roomFor(text, size), lines: 1, draw };
}
