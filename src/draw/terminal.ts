import picocolors from 'picocolors';
import { boardOf } from '../grid/grid.js';
import { addCosts, addMarks, type Glyph, terrainGlyphs } from './glyphs.js';
import { Joints } from './joints.js';
import type { Scene } from './scene.js';

/** What a terminal can show. */
export interface Screen {
  columns: number;
  rows: number;
  colour: boolean;
}

/**
 * A scene as lines of text with a key under them, or null if it does not fit. Shapes carry the meaning,
 * and colour only repeats it. A cell is two columns wide where there is room, which makes it square.
 * Hexagons in rows need both columns, and those in columns need two lines.
 */
export function drawText(scene: Scene, screen: Screen): string | null {
  const { grid, heat } = scene;
  const board = boardOf(grid);
  const { shape } = board;
  const { staggersRows, staggersColumns } = shape;
  const lineCount = staggersColumns ? 2 * grid.height + 1 : grid.height;
  // Half of a hexagon in a row is a whole number of columns.
  const room = staggersRows
    ? 2 * Math.floor(screen.columns / (2 * grid.width + 1))
    : Math.floor(screen.columns / grid.width);
  if (room === 0 || lineCount > screen.rows) return null;

  const glyphs = terrainGlyphs(scene);
  const numberWidth = heat && addCosts(glyphs, heat, grid.width, room);
  const joints = new Joints(board, numberWidth === undefined ? (scene.paths ?? []) : []);
  if (numberWidth === undefined) addMarks(glyphs, scene, joints);
  const least = numberWidth ?? Math.min(room, staggersColumns ? 3 : 2);
  const width = staggersRows ? least + (least % 2) : least;

  const colours = picocolors.createColors(screen.colour);
  const keys = new Set<string>();
  const paint = ({ text, filler, ink, key, aside }: Glyph, columns = width): string => {
    if (key) keys.add(colours[ink](key));
    if (aside && columns > 1) return colours[ink](text) + paint(aside, columns - 1);
    return colours[ink](numberWidth ? text.padStart(columns, filler) : text.padEnd(columns, filler));
  };
  const jointAt = (x: number, y: number): Glyph | undefined => {
    const text = joints.at({ x, y });
    return text ? { text, filler: joints.leavesEast({ x, y }) ? '─' : ' ', ink: 'red' } : undefined;
  };
  const lines = Array.from({ length: lineCount }, () =>
    new Array<string>(grid.width).fill(' '.repeat(width)),
  );
  glyphs.forEach((glyph, index) => {
    const [x, y] = [index % grid.width, Math.floor(index / grid.width)];
    const [across, down] = [shape.across(x, y), shape.down(x, y)];
    if (staggersRows) {
      const indent = across === 1 ? ' '.repeat(width / 2) : '';
      lines[y][x] = indent + paint({ ...glyph, aside: glyph.aside ?? jointAt(across + 1, y) });
    } else {
      lines[down][x] = paint(glyph);
    }
    if (staggersColumns) {
      const lowerHalf: Glyph = { text: '', filler: glyph.text === '█' ? '█' : ' ', ink: 'gray' };
      lines[down + 1][x] = paint(jointAt(x, down + 1) ?? lowerHalf);
    }
  });
  const key = keys.size > 0 ? [[...keys].join('   ')] : [];
  return [...lines.map((line) => line.join('').trimEnd()), ...key].join('\n');
}
