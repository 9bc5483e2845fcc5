import { boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import type { Joints } from './joints.js';
import { sortLinks, unwrapped } from './legs.js';
import { formatNumber } from './numbers.js';
import { bandOf, type Heat, type Scene } from './scene.js';

type Ink = 'gray' | 'yellow' | 'green' | 'cyan' | 'blue' | 'magenta' | 'red' | 'greenBright' | 'cyanBright';

/** One cell in a terminal: its text, what fills the room beside that, and its entry in the key. */
export interface Glyph {
  text: string;
  filler: string;
  ink: Ink;
  key?: string;
  /** A second mark, for the room beside the text if there is any. */
  aside?: Glyph;
}

const HEAT_INKS: readonly Ink[] = ['yellow', 'green', 'cyan', 'blue', 'magenta'];
const ROUTE_INKS: readonly Ink[] = ['red', 'blue', 'magenta', 'cyan', 'green'];
const ROUTE_NUMBERS = '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳';
/** Digits are tolls, and Latin letters are pins or costs. */
const LINK_LETTERS = 'αβγδεζηθλμξπστφψω';

/** A glyph for each cell, row-major. */
export function terrainGlyphs({ grid }: Scene): Glyph[] {
  const board = boardOf(grid);
  return Array.from({ length: grid.width * grid.height }, (_, index): Glyph => {
    const cell = board.shape.cell(index % grid.width, Math.floor(index / grid.width));
    const toll = board.toll(cell);
    if (!board.isOpen(cell)) return { text: '█', filler: '█', ink: 'gray', key: '█ solid' };
    if (toll === 1) return { text: '#', filler: ' ', ink: 'yellow', key: '# toll 1' };
    if (toll > 0) {
      const digit = Number.isInteger(toll) && toll <= 9;
      return {
        text: digit ? `${toll}` : '+',
        filler: ' ',
        ink: 'yellow',
        key: digit ? '2-9 that toll' : '+ a toll',
      };
    }
    const slow = board.friction(cell) > board.leastFriction;
    return slow
      ? { text: '~', filler: ' ', ink: 'green', key: '~ more friction' }
      : { text: '·', filler: ' ', ink: 'gray' };
  });
}

/** Writes the costs as numbers and returns a cell's width or, if that is more than `room`, as letters. */
export function addCosts(glyphs: Glyph[], heat: Heat, width: number, room: number): number | undefined {
  const costs = glyphs.map((_, index) => heat.at({ x: index % width, y: Math.floor(index / width) }));
  const texts = costs.map((cost) => (cost < Infinity ? formatNumber(cost, 3) : ''));
  const span = 1 + texts.reduce((widest, text) => Math.max(widest, text.length), 1);
  const key = `a-z cost ${formatNumber(heat.least)} to ${formatNumber(heat.most)}`;
  costs.forEach((cost, index) => {
    if (cost === Infinity) {
      // A bare digit would pass for a cost.
      if (/\d/.test(glyphs[index].text)) Object.assign(glyphs[index], { text: '+', key: '+ a toll' });
      return;
    }
    const ink = HEAT_INKS[bandOf(cost, heat, HEAT_INKS.length)];
    const letter = String.fromCharCode(97 + bandOf(cost, heat, 26));
    glyphs[index] =
      span <= room ? { text: texts[index], filler: ' ', ink } : { text: letter, filler: ' ', ink, key };
  });
  return span <= room ? span : undefined;
}

/** Adds the links, paths, opened and built cells, and pins, each over those before. */
export function addMarks(glyphs: Glyph[], scene: Scene, joints: Joints): void {
  const { grid, paths = [], opened = [], built = [], pins = [] } = scene;
  const board = boardOf(grid);
  const { shape } = board;
  const indexOf = ({ x, y }: Point): number => y * grid.width + x;
  const slotOf = ({ x, y }: Point): Point => ({ x: shape.across(x, y), y: shape.down(x, y) });
  const put = (point: Point, text: string, ink: Ink, key?: string): void => {
    const { aside } = glyphs[indexOf(point)];
    glyphs[indexOf(point)] = { text, filler: joints.leavesEast(slotOf(point)) ? '─' : ' ', ink, key, aside };
  };
  const { taken, untaken, walls } = sortLinks(board, paths);
  for (const [from, to] of walls) {
    const beyond = unwrapped(shape, from, to);
    const first = glyphs[indexOf(beyond.x + beyond.y > from.x + from.y ? from : to)];
    const wall: Glyph = { text: '|', filler: ' ', ink: 'gray', key: '| _ thin wall' };
    if (from.y === to.y && !shape.staggersColumns) first.aside = wall;
    const isBelow = from.x === to.x && !shape.staggersRows;
    if (isBelow && first.text === '·') Object.assign(first, wall, { text: '_' });
  }
  for (const end of untaken.flat()) put(end, '◊', 'magenta', '◊ a link');
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const joint = joints.at(slotOf({ x, y }));
      if (joint) put({ x, y }, joint, 'red');
    }
  }
  const drawn = new Set<number>();
  const occupied = new Set([...opened, ...pins.map(({ point }) => point)].map(indexOf));
  for (const [rank, path] of scene.ranked ? paths.entries() : []) {
    const ink = ROUTE_INKS[rank % ROUTE_INKS.length];
    const own = path.filter((point) => !drawn.has(indexOf(point)) && !occupied.has(indexOf(point)));
    for (const point of own) glyphs[indexOf(point)].ink = ink;
    for (const point of own) drawn.add(indexOf(point));
    // The number goes where no other route passes, if there is such a cell.
    const others = new Set(paths.flatMap((other) => (other === path ? [] : other.map(indexOf))));
    const spots = own.filter((point) => !others.has(indexOf(point)));
    const spot = spots[spots.length >> 1] ?? own[0];
    const number = ROUTE_NUMBERS[rank];
    if (spot && number) put(spot, number, ink, `${number} route ${rank + 1}`);
  }
  for (const { point, arrow } of joints.crossings) put(point, arrow, 'red', '←↑↓→ over the edge');
  for (const point of opened) put(point, '○', 'greenBright', '○ opened');
  for (const point of built) put(point, '╳', 'red', '╳ to make solid');
  // Anything but plain ASCII may be two columns wide, or a control character.
  for (const { point, label } of pins) put(point, /^[!-~]$/.test(label) ? label : '@', 'cyanBright');

  taken.forEach((ends, index) => {
    const text = LINK_LETTERS[index % LINK_LETTERS.length];
    const key = `${[...LINK_LETTERS.slice(0, taken.length)].join(' ')} the ends of a link taken`;
    for (const end of ends) {
      if (occupied.has(indexOf(end))) glyphs[indexOf(end)].aside = { text, filler: ' ', ink: 'red', key };
      else put(end, text, 'red', key);
      occupied.add(indexOf(end));
    }
  });
}
