import { drawPng } from '../../src/draw/png.js';
import type { Legend, Point } from '../../src/index.js';
import { gridOf, joins, type Pin, type Setup } from '../model/setup.js';
import { indexOf, type Kind, kindAt, MUD, PLAIN, pointAt } from '../model/terrain.js';
import { measure, type Overlay } from '../work/answer.js';

export interface TextMap {
  text: string;
  /** The symbols that `parseMap` does not know by itself. */
  legend: Legend;
  /** The places that are left out, because a marker would hide what they stand on. */
  unmarked: Pin[];
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The map as text that `parseMap` reads back to the same cells. */
export function exportText(setup: Setup): TextMap {
  const { terrain, places } = setup;
  const legend: Legend = {};
  const words = new Map<number, string>();
  let invented = 0;
  const wordFor = ({ toll, friction }: Kind): string => {
    if (toll === Infinity) return '*';
    if (friction === PLAIN) return toll === 0 ? '.' : toll === 1 ? '#' : String(toll);
    const word = toll === 0 && friction === MUD ? '~' : (LETTERS[invented++] ?? `k${invented}`);
    legend[word] = toll === 0 ? { friction } : { toll, friction };
    return word;
  };
  const cells = Array.from(terrain.cells, (kind, index) => {
    if (!words.has(kind)) words.set(kind, wordFor(kindAt(terrain, pointAt(terrain, index))));
    return words.get(kind) as string;
  });
  const prisoners = joins(setup) && setup.outside;
  const unmarked: Pin[] = [];
  for (const pin of places) {
    if (cells[indexOf(terrain, pin)] !== '.') unmarked.push(pin);
    else cells[indexOf(terrain, pin)] = prisoners || pin.label.length > 1 ? '$' : pin.label;
  }
  // A column has no separator between its cells, so it gets one after them. The reader needs one to see words.
  const separator = cells.some((word) => word.length > 1) ? ',' : '';
  const rows = Array.from({ length: terrain.height }, (_, y) =>
    cells.slice(y * terrain.width, (y + 1) * terrain.width),
  );
  const end = terrain.width === 1 ? `${separator}\n` : '\n';
  return { text: rows.map((row) => row.join(separator) + end).join(''), legend, unmarked };
}

/** The map and what is shown on it, as the command would draw them. */
export function exportPng({ setup, overlay }: { setup: Setup; overlay: Overlay }): Uint8Array {
  const points = (cells: Int32Array): Point[] => Array.from(cells, (cell) => pointAt(setup.terrain, cell));
  const grid = gridOf(setup);
  return drawPng({
    grid,
    paths: overlay.paths?.map(points),
    opened: overlay.opened && points(overlay.opened),
    pins: setup.places.map((pin) => ({ point: pin, label: pin.label })),
    heat: overlay.heat && measure(grid, overlay.heat.costs),
  });
}
