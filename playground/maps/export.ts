import { drawPng } from '../../src/draw/png.js';
import { writeMap } from '../../src/formats/text/write-map.js';
import type { Point } from '../../src/index.js';
import { gridOf, type Setup } from '../model/setup.js';
import { pointAt } from '../model/terrain.js';
import { measure, type Overlay } from '../work/answer.js';
import { tollLimitOf } from '../work/trade-offs.js';
import { questionOf, shownOf } from './question.js';

/** One file, to which Import, the command and `parseMap` all give the page's answer. */
export function exportText(setup: Setup): string {
  return writeMap({
    grid: gridOf(setup),
    friction: setup.friction,
    markers: Object.fromEntries(setup.places.map(({ label, x, y }) => [label, [{ x, y }]])),
    question: questionOf(setup.mode === 'budget' ? { ...setup, budget: tollLimitOf(setup) } : setup),
    playground: shownOf(setup),
  });
}

/** The map and what is shown on it, as the command would draw them. */
export function exportPng({ setup, overlay }: { setup: Setup; overlay: Overlay }): Uint8Array {
  const points = (cells: Int32Array): Point[] => Array.from(cells, (cell) => pointAt(setup.terrain, cell));
  const grid = gridOf(setup);
  return drawPng({
    grid,
    paths: (overlay.ways?.map(({ cells }) => cells) ?? overlay.paths)?.map(points),
    opened: overlay.opened && points(overlay.opened),
    built: overlay.walls && points(overlay.walls),
    pins: setup.places.map((pin) => ({ point: pin, label: pin.label })),
    heat: overlay.heat && measure(grid, overlay.heat.costs),
  });
}
