import { boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import { type Box, centreOf, squareRound } from './box.js';
import { type Figure, rectangle } from './figures.js';
import type { Layout } from './layout.js';
import { type Ends, sortLinks, unwrapped } from './legs.js';
import { COLOURS } from './palette.js';
import type { Room } from './room.js';
import type { Scene } from './scene.js';

/** The least cells, in pixels, that have room for a mark on a side and for a letter. */
const LEAST_FOR_SIDES = 5;
const LEAST_FOR_LETTERS = 12;

/**
 * Between neighbours, a bar for a thin wall, an arrowhead for a one-way step and a fine bar for another link.
 * Any other link has the same letter at both ends, in the paths' colour if one takes it.
 */
export function linkMarks(scene: Scene, layout: Layout, room: Room): Figure[] {
  const { grid, paths = [], lines = paths } = scene;
  const { taken, untaken, walls, oneWays, gates } = sortLinks(boardOf(grid), lines);
  const { cell, zoom } = layout;
  const figures: Figure[] = [];
  if (cell >= LEAST_FOR_SIDES * zoom) {
    const sides = (links: Ends[]): Side[] => links.flatMap((ends) => sidesOf(ends, layout));
    figures.push(
      { kind: 'stroke', lines: sides(gates).map(bar), width: cell * 0.08, colour: COLOURS.link },
      { kind: 'stroke', lines: sides(walls).map(bar), width: cell * 0.18, colour: COLOURS.solid },
      { kind: 'fill', polygons: sides(oneWays).map(arrowhead), colour: COLOURS.link },
    );
  }
  const lettered = cell >= LEAST_FOR_LETTERS * zoom ? [...taken, ...untaken] : taken;
  const side = Math.max(14 * zoom, cell * 0.62);
  const names = freeLetters(scene, lettered.length);
  const badges = lettered.flatMap((ends, index) =>
    ends.flatMap((end) => {
      const box = squareRound(layout.centre(end), side);
      const colour = index < taken.length ? COLOURS.path : COLOURS.link;
      return badge(room.take([box, ...besideItself(box)]) ?? box, names[index], colour);
    }),
  );
  return [...figures, ...badges];
}

/** Where two neighbours meet: a position `along` the step and `aside` from it, both in lengths of a side. */
type Side = (along: number, aside: number) => Point;

/** Two cells that meet across a wrapped edge have a side at each. */
function sidesOf([from, to]: Ends, layout: Layout): Side[] {
  const { shape, cell, corners } = layout;
  const beyond = unwrapped(shape, from, to);
  const steps = [[from, beyond]];
  if (beyond.x !== to.x || beyond.y !== to.y) steps.push([unwrapped(shape, to, from), to]);
  const wholeSide = Math.hypot(corners[0].x - corners[1].x, corners[0].y - corners[1].y);
  return steps.map((step) => {
    const [start, end] = step.map((point) => layout.centre(point));
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    // Cells a diagonal or a knight's step apart share no side, so their mark is a short one.
    const side = length > 1.1 * cell ? wholeSide / 2 : wholeSide;
    const dx = ((end.x - start.x) / length) * side;
    const dy = ((end.y - start.y) / length) * side;
    return (along, aside) => ({
      x: (start.x + end.x) / 2 + along * dx - aside * dy,
      y: (start.y + end.y) / 2 + along * dy + aside * dx,
    });
  });
}

function bar(side: Side): Point[] {
  return [side(0, -0.5), side(0, 0.5)];
}

function arrowhead(side: Side): Point[] {
  return [side(-0.15, -0.35), side(0.25, 0), side(-0.15, 0.35)];
}

/** Where a badge may go when a pin or another badge has its cell. */
function besideItself(box: Box): Box[] {
  const gap = 1.3 * box.width;
  return [
    { ...box, top: box.top - gap },
    { ...box, left: box.left + gap },
    { ...box, top: box.top + gap },
    { ...box, left: box.left - gap },
  ];
}

function badge(box: Box, text: string, colour: string): Figure[] {
  const at = centreOf(box);
  const size = (1.6 * box.width) / (1 + text.length);
  return [rectangle(box, colour), { kind: 'text', text, at, anchor: 'middle', size, colour: COLOURS.paper }];
}

/** So many names, of those that no place has. */
function freeLetters({ pins = [], places = [] }: Scene, count: number): string[] {
  const used = new Set([...pins.map(({ label }) => label), ...places.map(({ name }) => name)]);
  const names: string[] = [];
  for (let index = 0; names.length < count; index++) {
    if (!used.has(lettersOf(index))) names.push(lettersOf(index));
  }
  return names;
}

/** A to Z, then AA. */
function lettersOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : lettersOf(Math.floor(index / 26) - 1) + last;
}
