import picocolors from 'picocolors';
import { DX, DY } from '../grid/directions.js';
import { boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import { formatNumber } from './numbers.js';
import { bandOf, type Heat, type Scene } from './scene.js';

/** What a terminal can show. */
export interface Screen {
  columns: number;
  rows: number;
  colour: boolean;
}

type Ink = 'gray' | 'yellow' | 'green' | 'cyan' | 'blue' | 'magenta' | 'red' | 'greenBright' | 'cyanBright';

/** One cell: its text, what fills the room beside that, and its entry in the key. */
interface Glyph {
  text: string;
  filler: string;
  ink: Ink;
  key?: string;
}

const HEAT_INKS: readonly Ink[] = ['yellow', 'green', 'cyan', 'blue', 'magenta'];
/** Indexed by a cell's straight links: 1 east, 2 west, 4 south, 8 north. */
const JOINTS = '•───│┌┐┬│└┘┴│├┤┼';

/**
 * A scene as lines of text with a key under them, or null if it does not fit. Shapes carry the meaning,
 * and colour only repeats it. A cell is two columns wide where there is room, which makes it square.
 */
export function drawText(scene: Scene, screen: Screen): string | null {
  const { grid, heat } = scene;
  if (grid.width > screen.columns || grid.height > screen.rows) return null;
  const glyphs = terrainGlyphs(scene);
  const room = Math.floor(screen.columns / grid.width);
  const numberWidth = heat && addCosts(glyphs, heat, grid.width, room);
  if (numberWidth === undefined) addMarks(glyphs, scene);
  const width = numberWidth ?? Math.min(room, 2);

  const colours = picocolors.createColors(screen.colour);
  const paint = ({ text, filler, ink }: Glyph): string =>
    colours[ink](heat ? text.padStart(width, filler) : text.padEnd(width, filler));
  const lines = Array.from({ length: grid.height }, (_, y) =>
    glyphs
      .slice(y * grid.width, (y + 1) * grid.width)
      .map(paint)
      .join('')
      .trimEnd(),
  );
  const keys = new Map(glyphs.map(({ key, ink }) => [key, ink]));
  const entries = [...keys].flatMap(([key, ink]) => (key ? colours[ink](key) : []));
  return [...lines, ...(entries.length > 0 ? [entries.join('   ')] : [])].join('\n');
}

function terrainGlyphs({ grid }: Scene): Glyph[] {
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
function addCosts(glyphs: Glyph[], heat: Heat, width: number, room: number): number | undefined {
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

function addMarks(glyphs: Glyph[], { grid, paths = [], opened = [], pins = [] }: Scene): void {
  const indexOf = ({ x, y }: Point): number => y * grid.width + x;
  const links = new Uint8Array(glyphs.length);
  for (const path of paths) {
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [path[step - 1], path[step]];
      const direction = DX.findIndex((dx, index) => dx === to.x - from.x && DY[index] === to.y - from.y);
      links[indexOf(from)] |= 1 << direction;
      links[indexOf(to)] |= 1 << (direction ^ 1);
    }
  }
  const put = (index: number, text: string, ink: Ink, key?: string): void => {
    glyphs[index] = { text, filler: links[index] & 1 ? '─' : ' ', ink, key };
  };
  links.forEach((bits, index) => {
    if (bits !== 0) put(index, jointOf(bits), 'red');
  });
  for (const point of opened) put(indexOf(point), '○', 'greenBright', '○ opened');
  // Anything but plain ASCII may be two columns wide, or a control character.
  for (const { point, label } of pins) put(indexOf(point), /^[!-~]$/.test(label) ? label : '@', 'cyanBright');
}

function jointOf(links: number): string {
  if (links < 16) return JOINTS[links];
  if ((links & ~0b0011_0000) === 0) return '╲';
  return (links & ~0b1100_0000) === 0 ? '╱' : '•';
}
