import type { Point } from '../grid/types.js';
import { type Figure, rectangle } from './figures.js';
import { Layout } from './layout.js';
import { colourBar } from './legend.js';
import { linkMarks } from './link-marks.js';
import { COLOURS } from './palette.js';
import { pathMarks } from './path-marks.js';
import { pinMarks } from './place-marks.js';
import { Room } from './room.js';
import type { Scene } from './scene.js';
import { shade } from './shades.js';
import { Tiling } from './tiling.js';

/** Figures to draw in order. */
export interface Picture {
  width: number;
  height: number;
  figures: Figure[];
}

/** The least hexagon, in pixels, that has a border. */
const LEAST_BORDERED = 8;

export function pictureOf(scene: Scene, mostTiles: number): Picture {
  const layout = new Layout(scene, mostTiles);
  const tiling = new Tiling(layout, mostTiles);
  const room = new Room(layout);
  const pins = pinMarks(scene, layout, room);
  const width = Math.max(layout.width, scene.heat ? Math.ceil(536 * layout.zoom) : 0);
  const height = layout.height + (scene.heat ? Math.ceil(62 * layout.zoom) : 0);
  const figures = [
    rectangle({ left: 0, top: 0, width, height }, COLOURS.paper),
    shade(scene, tiling),
    ...hexagonBorders(tiling),
    ...pathMarks(scene, layout),
    ...linkMarks(scene, layout, room),
    ...pins,
    ...(scene.heat ? colourBar(scene.heat, layout.height, layout.zoom) : []),
  ];
  return { width, height, figures };
}

/** Without these, hexagons of one colour would not show as hexagons. */
function hexagonBorders(tiling: Tiling): Figure[] {
  const { cell, zoom } = tiling.layout;
  if (!tiling.hexagonal || cell < LEAST_BORDERED * zoom) return [];
  const lines: Point[][] = [];
  for (let row = 0; row < tiling.rows; row++) {
    for (let column = 0; column < tiling.columns; column++) {
      const corners = tiling.outline(column, row);
      const onRim = row === 0 || column === 0 || row === tiling.rows - 1 || column === tiling.columns - 1;
      // Away from the rim, the other three sides are drawn by the neighbours.
      lines.push(onRim ? [...corners, corners[0]] : corners.slice(0, 4));
    }
  }
  return [{ kind: 'stroke', lines, width: 1.2 * zoom, colour: COLOURS.ink, opacity: 0.16 }];
}
